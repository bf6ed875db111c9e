"""Knowing a table that Least Squares exported: x and y come first, and exclusions are marked."""

import numpy as np
from numpy.typing import NDArray

from sandbox.files.csv_export import EXCLUDED
from sandbox.files.tables.cell_kinds import VALUES
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.structure.columns import FileColumn
from sandbox.files.tables.structure.table import FoundTable
from sandbox.steps import Steps


def exclusion_column(table: FoundTable) -> FileColumn | None:
    """Only our own spelling counts: a register's "Excluded" of Y and N is about something else."""
    # An export that took such a column along has two of the name, and ours is the last.
    named = (c for c in table.columns[:1:-1] if c.name.partition(" (column ")[0] == EXCLUDED)
    flags = (c for c in named if set(c.first_cells()) - {""} in ({"yes"}, {"no"}, {"yes", "no"}))
    return next(flags, None) if _starts_with_a_pair(table) else None


def is_exported(table: FoundTable) -> bool:
    worked = ("Predicted", "Residual squared")  # the first release may have no Excluded column
    has_working = all(any(c.name.startswith(name) for c in table.columns[2:]) for name in worked)
    return (has_working and _starts_with_a_pair(table)) or exclusion_column(table) is not None


def excluded_rows(table: FoundTable) -> Steps[NDArray[np.bool_]]:
    """A mask over the body."""
    mask, start = np.zeros(len(table.body.rows), bool), 0
    for run in column.runs() if (column := exclusion_column(table)) else ():
        cells = run.split(JOINT)
        mask[start : start + len(cells)] = [cell == "yes" for cell in cells]
        start += len(cells)
        yield 1.0  # it is among the last checks of a larger work
    return mask


def _starts_with_a_pair(table: FoundTable) -> bool:
    return all(column.kind in VALUES for column in table.columns[:2])
