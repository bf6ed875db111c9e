"""A column's cells as patterns, on the way to its values."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.files.tables.cell_kinds import CellKind, wordless
from sandbox.files.tables.choices import TableError, quoted
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.structure.columns import FileColumn
from sandbox.files.tables.structure.table import FoundTable
from sandbox.input.digit_patterns import digit_pattern, plain
from sandbox.steps import Steps

MOST_PATTERNS = 20_000  # only prose has so many
MOST_WITNESSES = 50


@dataclass(frozen=True, slots=True)
class Values:
    numbers: Floats  # one for each row of the body, NaN for none; dates in µs from 1970
    remarks: tuple[str, ...] = ()  # what was assumed, for the note
    unit: str = ""
    is_date: bool = False
    clock_only: bool = False
    has_codes: bool = False  # numbers such as −999 were taken as missing


def _with_halves(times: str, halves: str) -> str:
    pairs = zip(times.split(JOINT), halves.split(JOINT), strict=True)
    return JOINT.join(f"{time.strip()} {half.strip()}" for time, half in pairs)


def scan(table: FoundTable, column: FileColumn) -> Steps["ColumnCells"]:
    cells, done = ColumnCells(table, column, [], [], set()), 0
    runs = column.runs()
    if column.half_follows:
        runs = map(_with_halves, runs, table.columns[column.index + 1].runs())
    for run in map(plain, runs):
        patterns = digit_pattern(run).split(JOINT)
        cells.runs.append(run)
        cells.run_patterns.append(set(patterns))
        cells.patterns.update(cells.run_patterns[-1])
        if len(cells.patterns) > MOST_PATTERNS:
            raise TableError(f"{quoted(column.name)} turns into text further down.")
        done += len(patterns)
        yield done / len(table.body.rows)
    return cells


@dataclass(frozen=True, slots=True)
class ColumnCells:
    table: FoundTable
    column: FileColumn
    runs: list[str]
    run_patterns: list[set[str]]
    patterns: set[str]

    def others(self) -> list[FileColumn]:
        """The table's other columns of this kind, which may settle what this one cannot."""
        alike = [c for c in self.table.columns if c.kind is self.column.kind and c != self.column]
        return [c for c in alike if not c.parts][:MOST_WITNESSES]

    def first(self, patterns: set[str]) -> int:
        """The place in the body of the first cell with one of these patterns."""
        start = 0
        for run, present in zip(self.runs, self.run_patterns, strict=True):
            if present & patterns:
                listed = digit_pattern(run).split(JOINT)
                return start + next(at for at, pattern in enumerate(listed) if pattern in patterns)
            start += run.count(JOINT) + 1
        raise LookupError(patterns)

    def having(self, patterns: set[str]) -> Steps[NDArray[np.bool_]]:
        """Which cells have one of these patterns."""
        found = []
        for run in self.runs:
            found.append(np.array([cell in patterns for cell in digit_pattern(run).split(JOINT)]))
            yield 1.0  # it is among the last checks of a larger work
        return np.concatenate(found)

    def text(self, place: int) -> str:
        return self.column.cell(place)

    def cite(self, place: int) -> str:
        """A number is quoted without any words beside it."""
        text = self.text(place)
        text = wordless(text) if self.column.kind is CellKind.NUMBER else text
        return f"{quoted(text)} in row {self._row(place)}"

    def asking(self, place: int, what: str) -> str:
        return f"{quoted(self.column.name)} has {self.cite(place)}. Is that {what}?"

    def mixture(self, what: str, *places: int) -> TableError:
        mixes, two = f"{quoted(self.column.name)} mixes {what}", sorted(places)[:2]
        cells = " and ".join(f"{quoted(self.text(at))} in row {self._row(at)}" for at in two)
        rows = " and ".join(map(self._row, two))
        return TableError(f"{mixes}: {cells}.", f"{mixes}, as in rows {rows}.")

    def _row(self, place: int) -> str:
        return f"{self.column.rows[place] + 1:,}"
