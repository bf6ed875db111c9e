"""Measuring a workbook before it is opened.

calamine allocates a sheet's whole rectangle at once, and ends the process if it cannot. Two
far-apart cells in a 5 kB file are enough, and the size that a sheet declares may be false.
"""

import io
import re
from collections.abc import Iterable, Iterator
from typing import IO

from sandbox.files.tables import limits
from sandbox.files.tables.choices import TableError
from sandbox.steps import Steps

LOCKED = "It is password-protected. Save a copy without the password."

_XLSX_ROW = re.compile(rb"""row r=["'](\d{1,12})""")
_XLSX_CELL = re.compile(rb""" r=["']([A-Z]{1,7})(\d{1,12})["'][^<>/]*>(?!</)""")
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)([ /][^>]*)?>")
_ODS_REPEAT = re.compile(rb"""-repeated=["'](\d{1,12})""")

# The Dimensions record of an xls sheet: its first and last row, then its first and last column.
_XLS_SIZE = re.compile(rb"(?s)\x00\x02\x0e\x00..\0\0(..[\0\1]\0).\0(.[\0\1])\0\0")


def check_xls(content: bytes) -> None:
    for size in _XLS_SIZE.findall(content):
        rows, columns = (int.from_bytes(side, "little") for side in size)
        limits.check_extent(rows, columns, limits.MAX_SHEET_CELLS)


def check_archive(content: bytes) -> Steps[None]:
    from zipfile import ZipFile

    with ZipFile(io.BytesIO(content)) as archive:
        members = archive.infolist()
        names = {member.filename.lower() for member in members}
        if "encrypted-package" in names or any(member.flag_bits & 1 for member in members):
            raise TableError(LOCKED)
        if not names & {"xl/workbook.xml", "content.xml"}:
            raise TableError("It is an archive or a document, not a workbook in xlsx, xls or ods.")
        total = sum(member.file_size for member in members)
        if total > limits.MAX_UNPACKED_BYTES:
            limit = limits.MAX_UNPACKED_BYTES // 10**6
            raise TableError(f"It unpacks to more than the limit of {limit} MB.")
        manifest = "META-INF/manifest.xml"
        if manifest in archive.namelist() and b"encryption-data" in archive.read(manifest):
            raise TableError(LOCKED)
        done = 0
        for member in members:
            is_ods = member.filename == "content.xml"
            if is_ods or "worksheets/" in member.filename.lower():
                with archive.open(member) as file:
                    for rows, columns in (_ods_reach if is_ods else _xlsx_reach)(_pieces(file)):
                        limits.check_extent(rows, columns, limits.MAX_SHEET_CELLS)
                        yield (done + file.tell()) / total
            done += member.file_size


def _pieces(file: IO[bytes]) -> Iterator[bytes]:
    """XML in pieces that end before an opening tag."""
    rest = b""
    while piece := file.read(1 << 17):
        piece = rest + piece
        cut = piece.rfind(b"<", 0, max(piece.rfind(b"<"), 0))
        cut = cut if cut > 0 else len(piece)
        yield piece[:cut]
        rest = piece[cut:]
    yield rest


def _xlsx_reach(pieces: Iterable[bytes]) -> Iterator[tuple[int, int]]:
    """The farthest row and column so far. Cells that are only formatted do not count."""
    rows = columns = 0
    for piece in pieces:
        if cells := _XLSX_CELL.findall(piece):
            letters, numbers = zip(*cells, strict=True)
            rows = max(rows, *map(int, numbers))
            columns = max(columns, *map(_column_number, set(letters)))
        elif b"</c>" in piece:  # cells may leave out their places, and simply follow each other
            rows = max(rows + piece.count(b"</row>"), 0, *map(int, _XLSX_ROW.findall(piece)))
            columns = max(columns, *(row.count(b"<c") for row in piece.split(b"</row>")))
        yield rows, columns


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))


def _ods_reach(pieces: Iterable[bytes]) -> Iterator[tuple[int, int]]:
    row = column = rows = columns = 0
    for piece in pieces:
        for tag, attributes in _ODS_TAG.findall(piece):
            repeat = _ODS_REPEAT.search(attributes) if b"-repeated" in attributes else None
            step = int(repeat[1]) if repeat else 1
            if tag == b"table":
                yield rows, columns
                row = rows = columns = 0
            elif tag == b"table-row":
                row, column = row + step, 0
            else:
                column += step
                if b"value" in attributes:
                    rows, columns = row, max(columns, column)
        yield rows, columns
