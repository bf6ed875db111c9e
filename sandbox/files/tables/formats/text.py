"""A text file or a paste, cut into a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice
from math import inf

import numpy as np

from sandbox.files.tables import limits
from sandbox.files.tables.cell_kinds import count_values
from sandbox.files.tables.choices import TableError
from sandbox.files.tables.formats.grid import JOINT, Block, CellGrid, blocks_of, grid_of
from sandbox.files.tables.formats.separator import delimited, sample_of, separator_of
from sandbox.files.tables.formats.spaced import SPACE, Spacing
from sandbox.input.numerals import EXACT
from sandbox.steps import Steps

PIECE_SIZE = 65_536

_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_MARKUP = re.compile(r'\s*(?:\{\s*["\\]|\[\s*[\[{]|<[?!]|<(?:html|table|svg))', re.IGNORECASE)


def text_grid(content: bytes | str) -> Steps[CellGrid]:
    if isinstance(content, bytes):
        height = content.count(b"\n") or content.count(b"\r")
    else:
        height = content.count("\n") or content.count("\r")
    limits.check_extent(height, 1)
    yield 0.0
    text = _decoded(content) if isinstance(content, bytes) else content
    if not text or text.isspace():
        raise TableError("It is empty.")
    head = text[:PIECE_SIZE]
    if text.startswith("%PDF") or len(_CONTROL.findall(head)) > 2 + len(head) // 50:
        raise TableError("It is not a table: it holds binary data. Save it as CSV or xlsx.")
    if _MARKUP.match(head):
        raise TableError("It is JSON, HTML or other markup, not a table. Save it as CSV or xlsx.")

    sample = sample_of(islice(filter(str.strip, _lines(text)), 10_000))
    separator = separator_of(sample)
    if separator == SPACE:
        blocks = blocks_of(Spacing(sample).rows(_lines(text)))
    elif '"' in text:
        blocks = blocks_of(delimited(_lines(text), separator))
    else:
        blocks = _unquoted_blocks(text, separator)
    try:
        grid = yield from grid_of(blocks, separator, height + 1)
    except csv.Error:
        raise TableError(
            f"A cell runs past {csv.field_size_limit():,} characters. "
            "Look for a quotation mark that is never closed."
        ) from None
    if separator != SPACE and '"' in text:
        yield from _check_quotes(grid)
    return grid


def _decoded(content: bytes) -> str:
    from charset_normalizer import from_bytes

    # A table is not prose, and judged as prose a UTF-8 minus loses to its Windows-1252 garble.
    # With no text to judge and no threshold, the first encoding that is valid wins.
    encodings = ["ascii", "utf_8", "utf_16", "cp1252"]
    match = from_bytes(content, steps=1, chunk_size=1, threshold=inf, cp_isolation=encodings).best()
    if match is None:
        raise TableError(
            "It is not a table: it holds binary data, or text that is not UTF-8, UTF-16 or "
            "Windows-1252. Save it as CSV UTF-8 or xlsx."
        )
    return str(match)


def _pieces(text: str) -> Iterator[str]:
    """Whole lines, each ending in a line feed, in pieces small enough to copy freely."""
    line_end = re.compile(r"\r\n?|\n")
    start, size = int(text.startswith("\ufeff")), PIECE_SIZE
    while start < len(text):
        reach = start + size + limits.MAX_LINE
        found = line_end.search(text, start + size, reach)
        if not found and reach < len(text):
            raise TableError(f"It has a line of more than {limits.MAX_LINE:,} characters.")
        stop = found.end() if found else len(text)
        piece = text[start:stop].replace(JOINT, " ").replace(EXACT, " ").replace("\x1a", "")
        piece = piece.replace("\r\n", "\n").replace("\r", "\n")
        yield piece
        # A piece of one long line would be stored as a string for every cell.
        start, size = stop, max(PIECE_SIZE, 16 * len(piece) // (piece.count("\n") + 1))


def _lines(text: str) -> Iterator[str]:
    return chain.from_iterable(map(io.StringIO, _pieces(text)))


def _unquoted_blocks(text: str, separator: str) -> Iterator[Block]:
    """Most of a large file is rows of one length, which need no list for each row."""
    others = bytes(set(range(256)) - set(f"{separator}\n".encode()))
    for piece in _pieces(text):
        skeleton = piece.encode("utf-8", "replace").translate(None, others).decode()
        bare_row = skeleton[: skeleton.find("\n") + 1]
        height, width = skeleton.count("\n"), len(bare_row)
        run = JOINT + piece.replace(separator, JOINT).replace("\n", JOINT)
        regular = piece.endswith("\n") and skeleton == bare_row * height
        if regular and f"{JOINT} " not in run and f"\n{bare_row}" not in f"\n{piece}":
            limits.check_extent(height, width)
            cells = run[1:-1].split(JOINT)
            columns = [JOINT.join(cells[column::width]) for column in range(width)]
            yield Block(columns, np.full(height, width, np.int32), np.ones(height, np.bool_))
        else:
            yield from blocks_of(delimited(io.StringIO(piece), separator))


def _check_quotes(grid: CellGrid) -> Steps[None]:
    """A quotation mark left open swallows the rows after it, which must not pass unnoticed."""
    usual = int(max(Counter(grid.lengths[:1000].tolist()).items(), key=lambda item: item[::-1])[0])

    def holds_rows(cell: str) -> bool:
        rows = (line.split(grid.separator) for line in cell.split("\n")[1:])
        return any(len(row) >= max(usual, 2) and count_values(row) >= 2 for row in rows)

    for column in range(grid.width):
        if found := (yield from grid.search(column, range(grid.height), "\n", holds_rows, 1)):
            raise TableError(
                f"A quotation mark in row {found[0] + 1:,} is never closed, "
                "so it swallows the rows after it."
            )
