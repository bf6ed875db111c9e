"""A column's cells as shapes, on the way to its values."""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.files.tables.choices import TableError, quoted
from sandbox.files.tables.columns import Column
from sandbox.files.tables.grid import JOINT
from sandbox.files.tables.shapes import plain, shape_of
from sandbox.files.tables.table import FoundTable
from sandbox.steps import Steps

MOST_SHAPES = 20_000  # only prose has so many
MOST_WITNESSES = 50


@dataclass(frozen=True, slots=True)
class Values:
    numbers: Floats  # one for each row of the body, NaN for none; dates in µs from 1970
    remarks: tuple[str, ...] = ()  # what was assumed, for the note
    unit: str = ""
    is_date: bool = False
    clock_only: bool = False


def _runs(table: FoundTable, column: Column) -> Iterator[str]:
    runs = table.grid.column(column.index, table.body.rows)
    if not column.half_follows:
        yield from runs
        return
    for run, halves in zip(runs, table.grid.column(column.index + 1, table.body.rows), strict=True):
        pairs = zip(run.split(JOINT), halves.split(JOINT), strict=True)
        yield JOINT.join(f"{time.strip()} {half.strip()}" for time, half in pairs)


def scan(table: FoundTable, column: Column) -> Steps["Cells"]:
    cells, done = Cells(table, column, [], [], set()), 0
    for run in map(plain, _runs(table, column)):
        shapes = shape_of(run).split(JOINT)
        cells.runs.append(run)
        cells.run_shapes.append(set(shapes))
        cells.shapes.update(cells.run_shapes[-1])
        if len(cells.shapes) > MOST_SHAPES:
            raise TableError(f"{quoted(column.name)} turns into text further down.")
        done += len(shapes)
        yield done / len(table.body.rows)
    return cells


@dataclass(frozen=True, slots=True)
class Cells:
    table: FoundTable
    column: Column
    runs: list[str]
    run_shapes: list[set[str]]
    shapes: set[str]

    def others(self) -> list[Column]:
        """The table's other columns of this kind, which may settle what this one cannot."""
        alike = [c for c in self.table.columns if c.kind is self.column.kind and c != self.column]
        return [c for c in alike if not c.parts][:MOST_WITNESSES]

    def first(self, shapes: set[str]) -> int:
        """The place in the body of the first cell with one of these shapes."""
        start = 0
        for run, present in zip(self.runs, self.run_shapes, strict=True):
            if present & shapes:
                listed = shape_of(run).split(JOINT)
                return start + next(at for at, shape in enumerate(listed) if shape in shapes)
            start += run.count(JOINT) + 1
        raise LookupError(shapes)

    def having(self, shapes: set[str]) -> NDArray[np.bool_]:
        """Which cells have one of these shapes."""
        listed = (shape_of(run).split(JOINT) for run in self.runs)
        return np.concatenate([[shape in shapes for shape in run] for run in listed])

    def text(self, place: int) -> str:
        return self.table.grid.cell(self.table.body.rows[place], self.column.index)

    def cite(self, place: int) -> str:
        return f"{quoted(self.text(place))} in row {self.table.body.rows[place] + 1:,}"

    def asking(self, place: int, what: str) -> str:
        return f"{quoted(self.column.name)} has {self.cite(place)}. Is that {what}?"

    def mixture(self, what: str, one: int, other: int) -> str:
        first, second = (self.cite(place) for place in sorted((one, other)))
        return f"{quoted(self.column.name)} mixes {what}: {first} and {second}."
