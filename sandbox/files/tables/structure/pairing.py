"""Which columns are x and y: those asked for, or the pair that a teacher most likely means."""

import re
from dataclasses import replace

from sandbox.files.tables.cell_kinds import VALUES, CellKind, kind_of
from sandbox.files.tables.choices import Choices, TableError, quoted
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.structure.columns import FileColumn, find
from sandbox.files.tables.structure.exported import is_exported
from sandbox.files.tables.structure.joining import has_several_a_day, ticks_evenly
from sandbox.files.tables.structure.table import FoundTable

MOST_CANDIDATES = 80

_LABELS = re.compile(
    r"#|id|no\.?|nr\.?|n°|index|row|obs|rownames|unnamed: 0|.*[ _]id|zip|.*code|phone"
    r"|(student|pupil|candidate|participant|subject|roll|serial)( ?(number|no\.?|#))?",
    re.IGNORECASE,
)
# When a form was filled in, as Google's and Microsoft's forms name it.
_FORM_TIMES = re.compile(
    "Timestamp|Zeitstempel|Horodateur|Marca temporal|(Start|Completion|Last modified) time"
)


def choose_pair(table: FoundTable, choices: Choices) -> tuple[FileColumn, FileColumn]:
    x, y = (None if c is None else _chosen(table, c) for c in (choices.x, choices.y))
    if x and y:
        return x, y
    if not (x or y) and is_exported(table):
        return table.columns[0], table.columns[1]
    free = _candidates(table, x or y)
    free.sort(key=lambda column: _dullness(table, column))
    by_name = {column.variable.name.casefold(): column for column in reversed(free)}
    if (x or "x" in by_name) and (y or "y" in by_name):
        return x or by_name["x"], y or by_name["y"]
    numbers = [column for column in free if column.kind is CellKind.NUMBER]
    if x:
        return x, (numbers or free)[0]
    dates = [c for c in free if c.kind is CellKind.DATE and not _dullness(table, c)]
    if y:
        return (dates or free)[0], y
    if dates and numbers and dates[0] in free[:2]:
        return dates[0], numbers[0]
    first = free[0]
    second = next((column for column in numbers if column is not first), free[1])
    is_earlier = second.index < first.index and first.kind is CellKind.NUMBER
    if second.kind is CellKind.DATE or is_earlier:
        return second, first
    return first, second


def _candidates(table: FoundTable, taken: FileColumn | None) -> list[FileColumn]:
    """Where a log has several readings a day, its joined column stands in for its two parts."""
    free = [c for c in table.usable if c != taken and not c.parts][:MOST_CANDIDATES]
    if all(column.kind is CellKind.DATE for column in table.usable):
        return free
    for joined in (column for column in table.usable if column.parts):
        day, clock = joined.parts
        if day in free and clock in free and has_several_a_day(joined):
            free[free.index(day)] = joined
            free.remove(clock)
    return free


def _chosen(table: FoundTable, wanted: str | int) -> FileColumn:
    names, aliases = [c.name for c in table.columns], [c.aliases for c in table.columns]
    return with_values(table.columns[find(wanted, names, "column", aliases)])


def with_values(column: FileColumn) -> FileColumn:
    """The column as one of numbers or dates. Raises TableError if it is neither."""
    if column.kind in VALUES:
        return column
    # Values that start far down the file are not in the sample that gave the column its kind.
    for run in column.runs():
        for cell in run.split(JOINT) if run.strip(JOINT) else ():
            kind = kind_of(cell)
            if kind is CellKind.TEXT:
                holds = f"{quoted(column.name)} holds text"
                raise TableError(
                    f"{holds} such as {quoted(cell)}, not numbers.", f"{holds}, not numbers."
                )
            if kind in VALUES:
                return replace(column, kind=kind)
    raise TableError(f"{quoted(column.name)} has no values.")


def _dullness(table: FoundTable, column: FileColumn) -> int:
    """0 for a measurement; more for a form's timestamp, a counter, a label or a constant."""
    if column.parts:
        return 0
    sample = column.first_cells()
    cells = [cell.strip() for cell in sample if kind_of(cell) is column.kind]
    if len(set(cells)) < 2 and len(sample) > 1:
        return 4
    if _LABELS.fullmatch(column.name) or 4 * len(cells) < len(sample):
        return 3
    counts = any(cells == [str(start + step) for step in range(len(cells))] for start in (0, 1))
    if counts and len(cells) > 2:
        return 2
    of_a_form = _FORM_TIMES.fullmatch(column.name) and table.columns[-1].index > 1
    return int(bool(of_a_form) and not ticks_evenly(column))
