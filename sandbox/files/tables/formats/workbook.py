"""The sheets of an xlsx, xls or ods workbook, as grids."""

import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta
from typing import Any

from sandbox.files.tables import limits
from sandbox.files.tables.choices import TableError
from sandbox.files.tables.formats.grid import JOINT, CellGrid, blocks_of, grid_of
from sandbox.files.tables.formats.sheet_size import LOCKED, check_archive, check_xls
from sandbox.input.numerals import EXACT
from sandbox.steps import Steps, stage

_ZIP, _COMPOUND = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"

# calamine reports these as an unknown format when it is given bytes: the stream that holds
# an encrypted xlsx, and the FilePass record that follows the start of an encrypted xls.
_ENCRYPTED = re.compile(
    "EncryptedPackage".encode("utf-16-le")
    + rb"|\x09\x08\x10\x00\x00\x06\x05\x00.{12}(?:\x86\x00\x00\x00)?\x2f\x00",
    re.DOTALL,
)


def is_workbook(content: bytes) -> bool:
    return content.startswith((_ZIP, _COMPOUND))


def open_workbook(content: bytes) -> Steps[tuple[Any, dict[str, bool]]]:
    """calamine's book, and the names of its sheets of cells with whether each is visible."""
    from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

    with _explained():
        if content.startswith(_ZIP):
            yield from check_archive(content)
        elif _ENCRYPTED.search(content):
            raise TableError(LOCKED)
        else:
            check_xls(content)
        book = CalamineWorkbook.from_filelike(io.BytesIO(content))
    sheets = [sheet for sheet in book.sheets_metadata if sheet.typ == SheetTypeEnum.WorkSheet]
    return book, {sheet.name: sheet.visible == SheetVisibleEnum.Visible for sheet in sheets}


def sheet_grid(book: Any, name: str) -> Steps[CellGrid]:
    yield 0.0
    with _explained():
        sheet = book.get_sheet_by_name(name, load_merged_cells=False)
        if sheet.start is None or sheet.end is None:
            raise TableError("It is empty.")
        height = sheet.end[0] + 1
        limits.check_extent(height, sheet.width, limits.MAX_SHEET_CELLS)
        rows = ([_text(cell) for cell in row] for row in sheet.iter_rows(preserve_errors=True))
        return (yield from stage(grid_of(blocks_of(rows), "", height), 0.4, 1.0))


@contextmanager
def _explained() -> Iterator[None]:
    from zipfile import BadZipFile
    from zlib import error as ZlibError

    from python_calamine import CalamineError

    damage = (CalamineError, BadZipFile, ZlibError, OSError, EOFError, RuntimeError, ValueError)
    try:
        yield
    except BaseException as error:
        # A panic in calamine arrives as a class that cannot be imported.
        if not isinstance(error, (*damage, OverflowError)) and "Panic" not in type(error).__name__:
            raise
        raise TableError("It is a damaged workbook, or not a workbook at all.") from None


def _text(cell: Any) -> str:
    kind = type(cell)
    if kind is float or kind is int:
        return EXACT + repr(cell).removesuffix(".0")
    if kind is str:
        return str(cell).replace(JOINT, " ").replace(EXACT, " ").strip()
    if kind is timedelta:
        minutes, seconds = divmod(cell.total_seconds(), 60)
        return f"{minutes // 60:.0f}:{minutes % 60:02.0f}:{seconds:09.6f}"
    return str(getattr(cell, "value", cell))  # an error has a value; dates print as ISO 8601
