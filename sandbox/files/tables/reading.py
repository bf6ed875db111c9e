"""Two columns of a table as a data set, with one line that says how they were read."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import timedelta

import numpy as np
from numpy.typing import NDArray

from sandbox.engine import SECONDS_IN, Calendar, Dataset, Points, Variable
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats
from sandbox.engine.rows import NO_ROWS, Mask
from sandbox.engine.table import DataColumn
from sandbox.files.csv_export import EXCLUDED
from sandbox.files.tables.cell_kinds import CellKind, kind_of
from sandbox.files.tables.choices import Choices, TableError, quoted
from sandbox.files.tables.formats.decoding import page_name
from sandbox.files.tables.formats.separator import SEPARATORS
from sandbox.files.tables.structure.columns import FileColumn
from sandbox.files.tables.structure.exported import excluded_rows
from sandbox.files.tables.structure.joining import has_several_a_day
from sandbox.files.tables.structure.omissions import Omissions, omissions
from sandbox.files.tables.structure.pairing import choose_pair
from sandbox.files.tables.structure.table import FoundTable, TableSource, open_table
from sandbox.files.tables.values.column_cells import Values, scan
from sandbox.files.tables.values.date_column import (
    read_calendar_parts,
    read_compact_dates,
    read_dates,
    read_joined,
    read_months,
)
from sandbox.files.tables.values.number_column import read_numbers
from sandbox.files.tables.values.slashed import slashed_reading
from sandbox.files.tables.values.timestamps import DAY, EPOCH, SECOND
from sandbox.steps import Steps, stage

_NOUNS = {CellKind.NUMBER: "number", CellKind.DATE: "date"}
ROWS_NAMED = 5
COLUMNS_ADDED_UP = 8  # beside x and y, to tell a subtotal from a row that is only called Total
OPENING_SHARE = 0.55  # of a load's time, roughly


@dataclass(frozen=True, slots=True)
class Reading:
    dataset: Dataset
    table: FoundTable
    x: FileColumn
    y: FileColumn
    skipped: NDArray[np.intp]  # rows that lack x or y, numbered as a spreadsheet shows them
    tally: str  # how many rows were read, and which were left out
    columns: tuple[DataColumn, DataColumn]  # x and y for every row of the body
    set_aside: Mask  # totals, comments and blank rows
    excluded: Mask
    used: Mask  # the rows that gave a point


def read_table(source: TableSource, choices: Choices | None = None) -> Steps[Reading]:
    table = yield from stage(open_table(source, choices), 0.0, OPENING_SHARE)
    return (yield from stage(read_pair(table, choices), OPENING_SHARE, 1.0))


def read_pair(
    table: FoundTable,
    choices: Choices | None = None,
    known: dict[int, Values] | None = None,
    gone: Rows = NO_ROWS,
) -> Steps[Reading]:
    """Read x and y from a table that is already open. `known` keeps the columns read so far."""
    choices, known = choices or Choices(), {} if known is None else known
    x_column, y_column = choose_pair(table, choices)
    x = yield from stage(column_values(table, x_column, choices, known), 0.0, 0.5)
    y = yield from stage(column_values(table, y_column, choices, known), 0.5, 1.0)
    beside = [c for c in (x_column, *table.usable[:COLUMNS_ADDED_UP]) if c.kind is CellKind.NUMBER]
    others = (
        _numbers_if_plain(table, column, choices, dict(known))
        for column in dict.fromkeys(beside)
        if column != y_column
    )
    left = yield from omissions(table, x.numbers, y.numbers, choices, gone, others)
    if not left.kept.any():
        raise TableError(f"No row has both {quoted(x_column.name)} and {quoted(y_column.name)}.")
    excluded = (yield from excluded_rows(table)) & ~left.set_aside
    pair = measured(x, left.kept, x_column), measured(y, left.kept, y_column, from_zero=True)
    skipped = left.lacking + table.body.rows.start + 1
    columns = {x_column: x, y_column: y}
    omitted = "none left out"
    if len(skipped):
        omitted = f"{len(skipped):,} left out ({_rows(skipped)}{_culprit(table, left, columns)})"
    count, used = np.count_nonzero(left.kept), left.kept & ~excluded
    if marked := count - np.count_nonzero(used):
        omitted += f", {marked:,} excluded by its {quoted(EXCLUDED)} column"
    tally = f"Read {count:,} row{'s' * (int(count) != 1)}, {omitted}"
    note = f"{tally}; {_method(table, left, columns)}."
    arrays = (column.values.original.array for column in pair)
    points = Points(*(array if used.all() else array[used] for array in arrays))
    dataset = Dataset(points, table.name, pair[0].variable, pair[1].variable, note)
    return Reading(
        dataset, table, x_column, y_column, skipped, tally, pair, left.set_aside, excluded, used
    )


def column_values(
    table: FoundTable, column: FileColumn, choices: Choices, known: dict[int, Values]
) -> Steps[Values]:
    if column.index not in known:
        values = yield from _values(table, column, choices)
        values.numbers.flags.writeable = False  # so that a table can share them
        known[column.index] = values
    return known[column.index]


def _numbers_if_plain(
    table: FoundTable, column: FileColumn, choices: Choices, known: dict[int, Values]
) -> Steps[Floats]:
    """A column that was not asked for must raise no error or question."""
    try:
        return (yield from stage(column_values(table, column, choices, known), 1.0, 1.0)).numbers
    except TableError:
        return np.full(len(table.body.rows), np.nan)


def _values(table: FoundTable, column: FileColumn, choices: Choices) -> Steps[Values]:
    if column.parts and column.parts[0].kind is CellKind.NUMBER:
        parts = []
        for at, part in enumerate(column.parts):
            share = at / len(column.parts), (at + 1) / len(column.parts)
            cells = yield from stage(scan(table, part), share[0], share[0])
            parts.append((yield from stage(read_numbers(cells, choices), *share)).numbers)
        return (yield from read_calendar_parts(parts))
    if column.parts:
        days = yield from stage(scan(table, column.parts[0]), 0.0, 0.15)
        clock = yield from stage(scan(table, column.parts[1]), 0.15, 0.3)
        return (yield from stage(read_joined(days, clock, choices), 0.3, 1.0))
    cells = yield from stage(scan(table, column), 0.0, 0.3)
    if column.kind is CellKind.DATE:
        return (yield from stage(read_dates(cells, choices), 0.3, 1.0))
    slashed = yield from stage(slashed_reading(cells, choices), 0.3, 0.3)
    if isinstance(slashed, dict):
        return (yield from stage(read_dates(cells, choices, slashed), 0.3, 1.0))
    dates = yield from stage(read_compact_dates(cells), 0.3, 0.3)
    values = dates or (yield from stage(read_numbers(cells, choices, slashed), 0.3, 1.0))
    return read_months(values.numbers) if column.month_names else values


def measured(values: Values, kept: Mask, column: FileColumn, from_zero: bool = False) -> DataColumn:
    """Dates are counted from the earliest kept, in the largest unit that their span holds thrice.

    `from_zero` counts clock times from 00:00 instead, as suits a duration.
    """
    variable = column.variable
    if not (values.is_date and kept.any()):
        variable = replace(variable, unit=variable.unit or values.unit)
        return DataColumn.of_numbers(column.index, variable, values.numbers)
    numbers = values.numbers[kept]
    span = float(np.ptp(numbers))
    units = [unit for unit, seconds in SECONDS_IN.items() if 3 * seconds * SECOND <= span]
    unit = units[-1] if units else "second"
    if unit != "year" and not values.clock_only and not (numbers % DAY).any():
        unit = "day"
    step = SECONDS_IN[unit] * SECOND
    origin = float(numbers.min() - numbers.min() % min(step, DAY))
    if from_zero and values.clock_only:
        origin = 0.0
    start = EPOCH + timedelta(microseconds=origin)
    since = start.time().isoformat("seconds" if start.second else "minutes")
    if not values.clock_only:
        since = f"{start.date()} {since}" if origin % DAY else f"{start.date()}"
    calendar = Calendar(start, unit, values.clock_only)
    variable = Variable(variable.name, f"{unit}s from {since}", calendar)
    return DataColumn.of_numbers(column.index, variable, (values.numbers - origin) / step)


def _method(table: FoundTable, left: Omissions, columns: dict[FileColumn, Values]) -> str:
    how = [f"sheet {quoted(table.sheets[table.sheet])}"] if table.sheets else []
    if table.grid.separator:
        how.append(f"separated by {SEPARATORS[table.grid.separator]}")
    if table.grid.letters_in_doubt:
        page = page_name(table.grid.code_page)
        how.append(f"letters read as {page} (if they look wrong, choose another encoding)")
    if table.grid.turned:
        how.append("turned on its side, so each row here is a column of the file")
    if not table.header:
        how.append("no column names")
    if table.body.rows.start > 1 or table.grid.filled[table.body.rows.stop :].any():
        how.append(f"data in rows {table.body.rows.start + 1:,}–{table.body.rows.stop:,}")
    how += dict.fromkeys(remark for values in columns.values() for remark in values.remarks)
    for joined in (column for column in table.columns if column.parts):
        alone = [part for part in joined.parts if part in columns]
        if len(alone) == 1 and has_several_a_day(joined):
            how.append(f"{quoted(alone[0].name)} alone, where {quoted(joined.name)} has both")
    if left.totals:
        how.append(f"summary in {_rows([row + 1 for row in left.totals])} set aside")
    if table.body.next_table is not None:
        how.append(f"another table at row {table.body.next_table + 1:,} not read")
    return "; ".join(how)


def _rows(rows: Sequence[int] | NDArray[np.intp]) -> str:
    listed = ", ".join(map(str, rows[:ROWS_NAMED])) + ("…" if len(rows) > ROWS_NAMED else "")
    return f"row{'s' * (len(rows) > 1)} {listed}"


def _culprit(table: FoundTable, left: Omissions, columns: dict[FileColumn, Values]) -> str:
    """Where the first cell is that is neither a value nor missing. It is private, so not quoted."""
    for place in left.lacking[: 10 * ROWS_NAMED]:
        for column, values in columns.items():
            parts = column.parts or (column,)
            cells = [part.cell(place) for part in parts]
            cell = next((c for c in cells if kind_of(c) is not parts[0].kind), " ".join(cells))
            kind = kind_of(cell)
            coded = kind is CellKind.NUMBER and values.has_codes
            missing = coded or kind in (CellKind.EMPTY, CellKind.MISSING)
            if np.isnan(values.numbers[place]) and not missing:
                where = f" in row {table.body.rows[place] + 1}" * (len(left.lacking) > 1)
                return f": {quoted(column.name)}{where} is not a {_NOUNS[column.kind]}"
    return ""
