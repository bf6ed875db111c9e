"""Every column of a table. A row's id is its place in the body, and a column's key its index."""

from contextlib import suppress
from dataclasses import dataclass, field, replace

import numpy as np

from sandbox.engine.numbering import Rows, union
from sandbox.engine.rows import NO_ROWS, RowSet
from sandbox.engine.table import ColumnKind, ColumnValues, DataColumn, Original, Table, coded
from sandbox.files.csv_export import from_text
from sandbox.files.tables.cell_kinds import CellKind, kind_of, wordless
from sandbox.files.tables.choices import Choices, TableError, one_line
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.reading import Reading, column_values, measured, read_pair
from sandbox.files.tables.structure.columns import FileColumn, find
from sandbox.files.tables.structure.exported import exclusion_column
from sandbox.files.tables.structure.pairing import with_values
from sandbox.files.tables.structure.table import FoundTable
from sandbox.files.tables.values.column_cells import Values
from sandbox.steps import Steps, stage

# A table up to this size is read at once, which nobody waits for.
SMALL_CELLS, SMALL_COLUMNS = 20_000, 100

_KINDS = {CellKind.NUMBER: ColumnKind.NUMBER, CellKind.DATE: ColumnKind.DATE}


@dataclass(eq=False)
class TableReader:
    """It reads each column once, and an answer about one column holds for those read later."""

    found: FoundTable
    choices: Choices
    _known: dict[int, Values] = field(default_factory=dict)
    _gone: Rows = field(default_factory=lambda: NO_ROWS)  # a total stays one for every pair

    def pair(self, x: int | None = None, y: int | None = None) -> Steps[Reading]:
        """The columns with these keys, as `fit` reads them; otherwise the opening pair."""
        choices = self.choices
        if x is not None and y is not None:
            choices = replace(choices, x=x + 1, y=y + 1)
        reading = yield from read_pair(self.found, choices, self._known, self._gone)
        self._gone = union(self._gone, np.flatnonzero(reading.set_aside))
        return reading

    def table(self, reading: Reading, only_copy: bool) -> Steps[Table]:
        """If the table is to be the only copy, all of it is read, and what is in doubt is text."""
        columns = yield from self.columns({c.key: c for c in reading.columns}, only_copy)
        return Table(columns, len(self.found.body.rows), RowSet.where(reading.set_aside))

    def columns(
        self, given: dict[int, DataColumn], only_copy: bool = False
    ) -> Steps[tuple[DataColumn, ...]]:
        found, columns = self.found, []
        count, flags = len(found.columns), exclusion_column(found)
        small = count <= SMALL_COLUMNS and count * len(found.body.rows) <= SMALL_CELLS
        for at, each in enumerate(found.columns):
            yield at / count
            if at in given:
                columns.append(given[at])
            elif each is not flags and (cells := self._cells(each)):
                column = cells.placeholder()
                share = at / count, (at + 1) / count
                try:
                    if small or only_copy:
                        column = yield from stage(cells.read(), *share)
                except TableError:
                    if only_copy:
                        column = yield from stage(cells.read_as_text(), *share)
                columns.append(column)
        return tuple(columns)

    def category(self, wanted: str) -> Steps[DataColumn]:
        """The cells of a column, given by its name or number, as text."""
        columns = self.found.columns
        at = find(wanted, [c.name for c in columns], "column", [c.aliases for c in columns])
        return FileCells(self, columns[at]).read_as_text()

    def values(self, column: FileColumn) -> Steps[Values]:
        return column_values(self.found, column, self.choices, self._known)

    def _cells(self, column: FileColumn) -> "FileCells | None":
        """None for a gap between columns, which has neither a name nor a cell."""
        if column.kind is CellKind.TEXT and not any(column.first_cells()):
            unnamed = column.name == f"Column {column.index + 1}"
            if unnamed and not any(run.strip(JOINT) for run in column.runs()):
                return None
            with suppress(TableError):
                column = with_values(column)
        return FileCells(self, column)


@dataclass(frozen=True, eq=False)
class FileCells:
    """A column's `UnreadCells`."""

    reader: TableReader
    column: FileColumn

    def placeholder(self) -> DataColumn:
        column, kind = self.column, _KINDS.get(self.column.kind, ColumnKind.TEXT)
        hidden = kind is ColumnKind.TEXT
        return DataColumn(column.index, column.variable, kind, unread=self, hidden=hidden)

    def text(self, row: int) -> str:
        """Among numbers or dates, a remark such as "absent" is an empty cell."""
        column = self.column
        if row >= len(column.rows):
            return ""
        parts = column.parts or (column,)
        cells = [part.cell(row) for part in parts]
        if column.kind is CellKind.TEXT:
            return _label(cells[0])
        if any(kind_of(cell) is not parts[0].kind for cell in cells):
            return ""
        text = " ".join(cells)
        return one_line(wordless(text) if column.kind is CellKind.NUMBER else text)

    def read(self) -> Steps[DataColumn]:
        """Raises TableError, or asks with AmbiguityError."""
        if self.column.kind is CellKind.TEXT:
            return (yield from self.read_as_text())
        values = yield from self.reader.values(self.column)
        return measured(values, ~np.isnan(values.numbers), self.column)

    def read_as_text(self) -> Steps[DataColumn]:
        column, places, codes = self.column, dict[str, int](), []
        parts = (part.runs() for part in column.parts or (column,))
        done = 0
        for runs in zip(*parts, strict=True):
            rows = zip(*(run.split(JOINT) for run in runs), strict=True)
            codes.append(np.array(coded((_label(" ".join(row)) for row in rows), places)))
            done += len(codes[-1])
            yield done / len(column.rows)
        values = ColumnValues(Original(np.concatenate(codes)))
        return DataColumn(
            column.index, column.variable, ColumnKind.TEXT, values, tuple(places), hidden=True
        )


def _label(cell: str) -> str:
    return from_text(one_line(cell))
