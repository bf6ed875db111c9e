"""Every cell of a file or sheet, as text.

A block of rows holds each column as one joined string. That takes no more memory than the
file, lets string methods work on thousands of cells at once, and keeps each step short.
"""

from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import accumulate, islice, zip_longest
from math import inf
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.files.tables import limits
from sandbox.steps import Steps

JOINT = "\0"
BLOCK_CELLS = 16_000

GridRow = Sequence[str]
CellTest = Callable[[str], object]


class Block(NamedTuple):
    columns: list[str]
    lengths: NDArray[np.int32]  # how many cells each row had
    filled: NDArray[np.bool_]  # which rows are not blank


def blocks_of(rows: Iterator[GridRow]) -> Iterator[Block]:
    size = 16
    while block := list(islice(rows, size)):
        lengths = np.fromiter(map(len, block), np.int32, len(block))
        width = max(int(lengths.max()), 1)
        limits.check_extent(len(block), width)
        columns = [JOINT.join(cells) for cells in zip_longest(*block, fillvalue="")]
        yield Block(columns, lengths, np.fromiter(map(any, block), np.bool_, len(block)))
        size = min(2 * size, max(BLOCK_CELLS // width, 16), 2000)


def grid_of(blocks: Iterable[Block], separator: str, expected_height: int) -> Steps["CellGrid"]:
    kept, height, width = [], 0, 1
    for block in blocks:
        height, width = height + len(block.lengths), max(width, len(block.columns))
        limits.check_extent(height, width)
        kept.append(block)
        yield min(height / expected_height, 1.0)
    return CellGrid(kept, separator)


class CellGrid:
    def __init__(self, blocks: list[Block], separator: str, turned: bool = False) -> None:
        """`separator` is empty for a sheet."""
        self.separator, self.turned = separator, turned
        self.has_quotes = False  # so its writer would have quoted a comma inside a number
        self.code_page = ""  # if the text was not Unicode
        self.letters_in_doubt = False  # that code page was assumed, and gave letters beyond ASCII
        self._starts = [0, *accumulate(len(block.lengths) for block in blocks)]
        self._blocks = [block.columns for block in blocks]
        self._unpacked: tuple[int, list[tuple[str, ...]]] = (-1, [])
        self.height, self.width = self._starts[-1], max([1, *map(len, self._blocks)])
        self.lengths = np.concatenate([np.empty(0, np.int32), *(b.lengths for b in blocks)])
        self.filled = np.concatenate([np.empty(0, np.bool_), *(b.filled for b in blocks)])

    def row(self, index: int) -> GridRow:
        """One row, padded to the grid's width."""
        block = bisect_right(self._starts, index) - 1
        unpacked = self._unpacked
        if unpacked[0] != block:
            columns = (self._text(block, column).split(JOINT) for column in range(self.width))
            unpacked = self._unpacked = (block, list(zip(*columns, strict=True)))
        return unpacked[1][index - self._starts[block]]

    def cell(self, row: int, column: int) -> str:
        """For scattered cells, as in a sorted table, where `row` would unpack a block for each."""
        block = bisect_right(self._starts, row) - 1
        at = row - self._starts[block]
        return self._text(block, column).split(JOINT, at + 1)[at]

    def search(
        self, column: int, rows: range, hints: Sequence[str], test: CellTest, enough: float = inf
    ) -> Steps[list[int]]:
        """The places among `rows` of cells that pass a test, which only those with a hint can."""
        places, start = list[int](), 0
        for run in self.column(column, rows):
            if len(places) < enough and any(map(run.lower().__contains__, hints)):
                places += [at for at, cell in enumerate(run.split(JOINT), start) if test(cell)]
            start += run.count(JOINT) + 1
            yield 1.0  # searches are the last checks of a larger work
        return places

    def column(self, column: int, rows: range) -> Iterator[str]:
        """Some rows of one column, as runs of cells joined by JOINT."""
        for block in range(bisect_right(self._starts, rows.start) - 1, len(self._blocks)):
            start, stop = self._starts[block : block + 2]
            if start >= rows.stop:
                return
            text = self._text(block, column)
            if start < rows.start or stop > rows.stop:
                text = JOINT.join(text.split(JOINT)[max(rows.start - start, 0) : rows.stop - start])
            yield text

    def _text(self, block: int, column: int) -> str:
        columns = self._blocks[block]
        if column < len(columns):
            return columns[column]
        return JOINT * (self._starts[block + 1] - self._starts[block] - 1)
