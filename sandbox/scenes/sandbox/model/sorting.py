"""The order in which the table shows its rows. Their ids never change."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats
from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind, DataColumn, Original, Table
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.display import Sort
from sandbox.scenes.sandbox.model.document import Document


class SortedRows:
    """Empty cells come last either way, and equal ones keep their order."""

    def __init__(self, column: DataColumn, descending: bool, size: int, deleted: RowSet) -> None:
        sign, rows = -1 if descending else 1, np.arange(size)
        if column.kind is ColumnKind.TEXT:
            keys = _alphabetical(column, rows)
        else:
            # Rows that are nearly in order sort quickly, so an edit to a long column costs little.
            unedited = _unedited_order(column.values.original, sign)
            rows = np.concatenate([unedited[unedited < size], rows[len(unedited) :]])
            keys = column.values.at(rows)
        rows = rows[np.argsort(sign * keys, kind="stable")]
        self._rows, self._size = rows[~deleted.mask(size)[rows]], size

    def rows_at(self, positions: Rows) -> Rows:
        return self._rows[positions]

    def positions_of(self, rows: Rows) -> Rows:
        return self._positions[rows]

    @cached_property
    def _positions(self) -> Rows:
        positions = np.zeros(self._size, np.intp)
        positions[self._rows] = np.arange(len(self._rows))
        return positions


@dataclass(frozen=True, slots=True)
class HeldOrder:
    """The sorted column as it was before an edit. Rows stay in its order, with new ones last."""

    document: str
    sort: Sort
    column: DataColumn


def hold_order(document: Document, earlier: HeldOrder | None = None) -> HeldOrder | None:
    sort = document.sort
    if earlier and (earlier.document, earlier.sort) == (document.id, sort):
        return earlier
    return HeldOrder(document.id, sort, document.table[sort.key]) if sort else None


def row_order(document: Document, held: HeldOrder | None = None) -> SortedRows | Table:
    table, held = document.table, hold_order(document, held)
    if held is None:
        return table
    return _sorted_rows(held.column, held.sort.descending, table.size, table.deleted)


_sorted_rows = memoised(SortedRows)


@memoised
def _unedited_order(original: Original, sign: int) -> Rows:
    return np.argsort(sign * original.array, kind="stable")


def _alphabetical(column: DataColumn, rows: Rows) -> Floats:
    return _ranks(column)[np.nan_to_num(column.values.at(rows), nan=-1).astype(np.intp)]


@memoised
def _ranks(column: DataColumn) -> Floats:
    folded = list(map(str.casefold, column.labels))
    ranks = np.full(len(folded) + 1, np.nan)  # the last is for empty cells
    ranks[sorted(range(len(folded)), key=folded.__getitem__)] = np.arange(len(folded))
    return ranks
