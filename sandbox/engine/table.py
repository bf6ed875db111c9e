"""An immutable table of named columns. A row keeps its id whatever is done to the others."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import Enum
from functools import cached_property
from math import isnan, nan
from typing import Protocol

import numpy as np
from numpy.typing import ArrayLike

from sandbox.engine.dataset import Variable
from sandbox.engine.numbering import Rows, after_removal, before_removal
from sandbox.engine.points import Floats, frozen, worth_a_patch
from sandbox.engine.rows import NO_ROWS, RowSet


class ColumnKind(Enum):
    NUMBER = "number"
    DATE = "date"
    TEXT = "text"


class Original:
    """A column's values before its edits. It compares by identity, so that it can key the memo."""

    def __init__(self, values: ArrayLike = ()) -> None:
        self.array = frozen(values)


@dataclass(frozen=True, eq=False, slots=True)
class ColumnValues:
    """A float for each row id; NaN, or a row past the end, is an empty cell.

    A long column shares its original with every state before it and holds only the rows that
    changed, so that undo and the autosave cost little.
    """

    original: Original = field(default_factory=Original)
    changed_rows: Rows = field(default_factory=lambda: NO_ROWS)  # in rising order
    changes: Floats = field(default_factory=lambda: frozen(()))

    def at(self, rows: Rows) -> Floats:
        original = self.original.array
        values = original.take(rows, mode="clip") if len(original) else np.empty(len(rows))
        values[rows >= len(original)] = nan
        if len(self.changed_rows):
            place = np.minimum(self.changed_rows.searchsorted(rows), len(self.changed_rows) - 1)
            changed = self.changed_rows[place] == rows
            values[changed] = self.changes[place[changed]]
        return values

    def setting(self, rows: Rows, values: ArrayLike) -> ColumnValues:
        length = len(self.original.array)
        if len(rows) == 1 and rows[0] < length and not len(self.changes):  # quickly, for a drag
            if worth_a_patch(length, 1):
                return ColumnValues(self.original, rows.copy(), np.full(1, values, np.float64))
            copy = self.original.array.copy()
            copy[rows] = values
            return ColumnValues(Original(copy))
        # np.unique keeps the first of each row, so the new values go in front.
        merged, first = np.unique(np.concatenate([rows, self.changed_rows]), return_index=True)
        changes = np.concatenate([np.broadcast_to(values, rows.shape), self.changes])[first]
        patched = ColumnValues(self.original, merged, changes)
        if worth_a_patch(length, len(merged)):
            return patched
        return ColumnValues(
            Original(patched.at(np.arange(max(length, merged.max(initial=-1) + 1))))
        )


class UnreadCells(Protocol):
    """A column that is still its file's text, because nothing has needed its values yet."""

    def text(self, row: int) -> str: ...


@dataclass(frozen=True, slots=True)
class DataColumn:
    key: int  # it stays through renaming, and through the coming and going of other columns
    variable: Variable
    kind: ColumnKind = ColumnKind.NUMBER
    values: ColumnValues = field(default_factory=ColumnValues)  # dates count from their calendar
    labels: tuple[str, ...] = field(default=(), compare=False)  # in text, a value is a place here
    unread: UnreadCells | None = None
    hidden: bool = False  # a file's text is out of sight until someone asks for it
    edited: bool = False  # it holds something that its file does not

    @staticmethod
    def of_numbers(key: int, variable: Variable, values: ArrayLike) -> DataColumn:
        kind = ColumnKind.DATE if variable.calendar else ColumnKind.NUMBER
        return DataColumn(key, variable, kind, ColumnValues(Original(values)))

    @staticmethod
    def of_texts(key: int, variable: Variable, texts: Iterable[str]) -> DataColumn:
        places: dict[str, int] = {}
        values = ColumnValues(Original(coded(texts, places)))
        return DataColumn(key, variable, ColumnKind.TEXT, values, tuple(places))

    def value(self, row: int) -> float:
        values = self.values
        place = int(values.changed_rows.searchsorted(row)) if len(values.changes) else 0
        if place < len(values.changes) and values.changed_rows[place] == row:
            return float(values.changes[place])
        return float(values.original.array[row]) if row < len(values.original.array) else nan

    def texts(self, rows: Rows) -> list[str]:
        """Of a text column. Write these, never `labels`, which remembers what was typed over."""
        return ["" if isnan(at) else self.labels[int(at)] for at in self.values.at(rows).tolist()]

    def with_values(self, rows: ArrayLike, values: ArrayLike) -> DataColumn:
        assert self.unread is None, "a column is read before it is edited"
        changed = self.values.setting(np.atleast_1d(np.asarray(rows, np.intp)), values)
        return replace(self, values=changed, edited=True)

    def with_texts(self, rows: ArrayLike, texts: Sequence[str]) -> DataColumn:
        places = {label: place for place, label in enumerate(self.labels)}
        codes = coded(texts, places)
        return replace(self.with_values(rows, codes), labels=tuple(places))


@dataclass(frozen=True, eq=False)
class Table:
    """Tables compare by identity, so that one can key the memo however wide it is."""

    columns: tuple[DataColumn, ...] = ()
    size: int = 0  # every row id is less than this
    deleted: RowSet = field(default_factory=RowSet)

    def __len__(self) -> int:
        return self.size - len(self.deleted)

    def __getitem__(self, key: int) -> DataColumn:
        return self._by_key[key]

    def __contains__(self, key: int) -> bool:
        return key in self._by_key

    @cached_property
    def _by_key(self) -> dict[int, DataColumn]:
        return {column.key: column for column in self.columns}

    @property
    def rows(self) -> Rows:
        return np.flatnonzero(~self.deleted.mask(self.size))

    def has_row(self, row: int) -> bool:
        return 0 <= row < self.size and row not in self.deleted

    def rows_at(self, positions: Rows) -> Rows:
        """The ids of the rows that stand at these positions, from 0, among those not deleted."""
        return before_removal(positions, self.deleted.rows)

    def positions_of(self, rows: Rows) -> Rows:
        return after_removal(rows, self.deleted.rows)

    def with_columns(self, *columns: DataColumn) -> Table:
        """Each takes the place of the column with its key, or else goes at the end."""
        by_key = {column.key: column for column in (*self.columns, *columns)}
        return replace(self, columns=tuple(by_key.values()))

    def keeping_columns(self, keys: Iterable[int]) -> Table:
        wanted = set(keys)
        return replace(self, columns=tuple(c for c in self.columns if c.key in wanted))

    def with_new_rows(self, count: int) -> tuple[Table, Rows]:
        """Empty rows at the end, and their ids."""
        return replace(self, size=self.size + count), np.arange(self.size, self.size + count)

    def without_rows(self, rows: RowSet) -> Table:
        return replace(self, deleted=self.deleted | rows)


def coded(texts: Iterable[str], places: dict[str, int]) -> list[float]:
    """The place of each text among the labels, to which new ones are added."""
    return [places.setdefault(text, len(places)) if text else nan for text in texts]
