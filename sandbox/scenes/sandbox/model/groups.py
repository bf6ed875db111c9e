"""A table's rows, parted by a column that holds a category."""

from typing import NamedTuple

import numpy as np

from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind, DataColumn, Table
from sandbox.memo import memoised

MOST_GROUPS = 8  # that have their own look and line; the eye cannot tell more apart
SAMPLE = 1000  # rows, to judge whether a column is a category
GOLDEN = (5**0.5 - 1) / 2


class Group(NamedTuple):
    name: str
    value: float  # in its column
    rows: RowSet
    outsiders: RowSet  # every other row id, the deleted ones included


class Grouping(NamedTuple):
    groups: tuple[Group, ...]  # the largest, in the order of their names
    rest: Group  # the rows that count only in the fit of all the points
    smaller: int  # how many more groups there are among the rest
    lacking: int  # how many of the rest have no category

    def named(self, name: str | None) -> Group | None:
        return next((group for group in self.groups if group.name == name), None)


def grouping(table: Table, key: int, most: int = MOST_GROUPS) -> Grouping:
    return _grouping(table[key], table.size, table.deleted, most)


@memoised
def categories(table: Table, x: int, y: int) -> tuple[int, ...]:
    """The keys of the columns whose values repeat enough to part the rows into groups."""
    # From all down the table, which may be sorted by its groups. The steps are uneven, since
    # its groups may also take turns.
    count = len(table)
    spread = (np.arange(SAMPLE) * GOLDEN % 1 * count).astype(np.intp)
    rows = table.rows_at(np.unique(spread) if count > SAMPLE else np.arange(count))

    def repeats(column: DataColumn) -> bool:
        if column.unread:
            return column.kind is ColumnKind.TEXT
        values = column.values.at(rows)
        values = values[~np.isnan(values)]
        most = len(values) * 2 // 3
        most = most if column.kind is ColumnKind.TEXT else min(most // 2, MOST_GROUPS)
        return 2 <= len(np.unique(values)) <= most

    others = (c for c in table.columns if c.key not in (x, y) and c.kind is not ColumnKind.DATE)
    return tuple(column.key for column in others if repeats(column))


@memoised
def _grouping(column: DataColumn, size: int, deleted: RowSet, most: int) -> Grouping:
    present = ~deleted.mask(size)
    values = np.where(present, column.values.at(np.arange(size)), np.nan)
    distinct, sizes = np.unique(values[~np.isnan(values)], return_counts=True)
    largest = np.sort(distinct[np.argsort(-sizes, kind="stable")[:most]])

    def group(name: str, value: float, members: np.typing.NDArray[np.bool_]) -> Group:
        return Group(name, value, RowSet.where(members), RowSet.where(~members))

    if column.kind is ColumnKind.TEXT:
        named = [(column.labels[int(value)], value) for value in largest.tolist()]
        named.sort(key=lambda each: each[0].casefold())
    else:
        named = [(repr(value + 0.0).removesuffix(".0"), value) for value in largest.tolist()]
    groups = tuple(group(name, value, values == value) for name, value in named)
    rest = group("", np.nan, present & ~np.isin(values, largest))
    return Grouping(groups, rest, len(distinct) - len(groups), int(present.sum() - sizes.sum()))
