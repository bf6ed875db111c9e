"""A text file or a paste, cut into a grid."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import chain, islice

import numpy as np

from sandbox.files.tables import limits
from sandbox.files.tables.cell_kinds import count_values
from sandbox.files.tables.choices import TableError
from sandbox.files.tables.formats.decoding import decoded
from sandbox.files.tables.formats.grid import JOINT, Block, CellGrid, blocks_of, grid_of
from sandbox.files.tables.formats.separator import delimited, sample_of, separator_of
from sandbox.files.tables.formats.spaced import SPACE, Spacing
from sandbox.files.tables.formats.wrapped import unwrapper
from sandbox.input.numerals import EXACT
from sandbox.steps import Steps

PIECE_SIZE = 65_536

_CONTROL = re.compile("[\x01-\x08\x0e-\x19\x1c-\x1f]")
_LETTER = re.compile(r"[^\W\x00-\x7f²³¹¼½¾]")
_MARKUP = re.compile(r'\s*(?:\{\s*["\\]|\[\s*[\[{]|<[?!]|<(?:html|table|svg))', re.IGNORECASE)


def text_grid(content: bytes | str, encoding: str | None, usual: str) -> Steps[CellGrid]:
    if isinstance(content, bytes):
        height = content.count(b"\n") or content.count(b"\r")
    else:
        height = content.count("\n") or content.count("\r")
    limits.check_extent(height, 1)
    yield 0.0
    head = content[:PIECE_SIZE]
    head = head.decode("latin-1") if isinstance(head, bytes) else head
    wide = head.startswith(("\xff\xfe", "\xfe\xff")) or encoding  # any byte may be half a letter
    _check_not_binary("" if wide else head)
    text, page = decoded(content, encoding, usual) if isinstance(content, bytes) else (content, "")
    yield 0.0
    if not text or text.isspace():
        raise TableError("It is empty.")
    _check_not_binary(text[:PIECE_SIZE])
    if _MARKUP.match(text[:PIECE_SIZE]):
        raise TableError("It is JSON, HTML or other markup, not a table. Save it as CSV or xlsx.")

    if unwrap := unwrapper(sample := _sample(text)):
        pieces = []
        for piece in _pieces(text):
            pieces.append(unwrap(piece))
            yield 0.0
        sample = _sample(text := "".join(pieces))
    separator = separator_of(sample)
    yield 0.0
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
    grid.has_quotes, grid.code_page = '"' in text, page
    if separator != SPACE and grid.has_quotes:
        yield from _check_quotes(grid)
    for start in range(0, len(text), PIECE_SIZE) if page and not encoding else ():
        if not (piece := text[start : start + PIECE_SIZE]).isascii() and _LETTER.search(piece):
            grid.letters_in_doubt = True
            break
        yield 1.0
    return grid


def _check_not_binary(head: str) -> None:
    if head.startswith("%PDF") or len(_CONTROL.findall(head)) > 2 + len(head) // 50:
        raise TableError("It is not a table: it holds binary data. Save it as CSV or xlsx.")


def _sample(text: str) -> list[str]:
    return sample_of(islice(filter(str.strip, _lines(text)), 10_000))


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
