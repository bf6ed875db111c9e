"""A table as CSV that a spreadsheet opens with every name as text and every digit kept."""

import re
from collections.abc import Callable, Iterable, Sequence
from functools import partial
from io import BytesIO
from math import isfinite
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.dataset import SECONDS_IN, Calendar, Variable
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats
from sandbox.steps import Steps

EXCLUDED = "Excluded"  # the column by which the reader knows an export
CELLS_AT_ONCE = 3000  # a frame waits while this many are written
ROWS_SCANNED_AT_ONCE = 50_000
# Where lists are separated by semicolons, a spreadsheet starts a new cell even inside quotes.
_CELL_START, _OPERATOR = r"(?:^|(?<=[;\t\r\n]))", r"(?=[\s']*[=+\-@])"
_FORMULA, _GUARD = re.compile(_CELL_START + _OPERATOR), re.compile(f"{_CELL_START}'{_OPERATOR}")
_MICROSECONDS_IN = {"D": 86_400_000_000, "s": 1_000_000, "ms": 1000, "us": 1}
_DATE_RANGE = np.array(["0002", "9999"], "M8[us]").astype(np.int64)  # what the reader takes
_CLOCK_RANGE = 0, 1000 * 3_600_000_000

Numbers = Callable[[Rows], Floats]  # NaN is an empty cell


class CsvColumn(NamedTuple):
    heading: str
    cells: Callable[[Rows], list[str]]  # as they stand in the file


def csv_bytes(columns: Sequence[CsvColumn], rows: Rows) -> Steps[bytes]:
    heading = ",".join(_quoted(column.heading) for column in columns)
    file = BytesIO()
    file.write(f"{heading}\r\n".encode("utf-8-sig", "replace"))  # the mark tells Excel it is UTF-8
    block = CELLS_AT_ONCE // len(columns) + 1
    for start in range(0, len(rows), block):
        yield start / len(rows)
        cells = (column.cells(rows[start : start + block]) for column in columns)
        lines = "\r\n".join(map(",".join, zip(*cells, strict=True))) + "\r\n"
        file.write(lines.encode("utf-8", "replace"))
    return file.getvalue()


def as_text(name: str) -> str:
    """A spreadsheet runs a cell that starts like a formula, unless an apostrophe comes first."""
    return _FORMULA.sub("'", name)


def from_text(cell: str) -> str:
    """What `as_text` was given."""
    return _GUARD.sub("", cell) if "'" in cell else cell


def text_column(heading: str, texts: Callable[[Rows], Iterable[str]]) -> CsvColumn:
    return CsvColumn(heading, lambda rows: [text and _quoted(text) for text in texts(rows)])


def number_column(variable: Variable, numbers: Numbers, rows: Rows) -> Steps[CsvColumn]:
    """Dates are written as dates, all as finely as the finest needs. If any lies outside the
    calendar, they stay counts, which their unit explains."""
    counts = CsvColumn(variable.label, lambda some: _number_cells(numbers(some)))
    if not (calendar := variable.calendar):
        return counts
    least, most = _CLOCK_RANGE if calendar.clock_only else _DATE_RANGE
    units = list(_MICROSECONDS_IN)[calendar.clock_only :]
    for start in range(0, len(rows), ROWS_SCANNED_AT_ONCE):
        yield 0.0
        values = numbers(rows[start : start + ROWS_SCANNED_AT_ONCE])
        offsets = _offsets(values[np.isfinite(values)], calendar)
        moments = _moments(offsets, calendar, "us")
        if ((moments < least) | (moments >= most)).any():
            return counts
        noise = np.abs(offsets) * 2.0**-50  # from counting in days or years
        while (np.abs(_moments(offsets, calendar, units[0]) - moments) > noise).any():
            del units[0]
    write = partial(_date_cells, calendar, units[0])
    return CsvColumn(variable.name, lambda some: write(numbers(some)))


def _quoted(text: str) -> str:
    return '"' + as_text(text).replace('"', '""') + '"'


def _number_cells(values: Floats) -> list[str]:
    return [repr(value).removesuffix(".0") if isfinite(value) else "" for value in values.tolist()]


def _offsets(values: Floats, calendar: Calendar) -> Floats:
    """Microseconds from the origin, held short of overflowing an integer."""
    step = SECONDS_IN[calendar.unit] * 1e6
    return np.clip(values, -1e18 / step, 1e18 / step) * step


def _moments(offsets: Floats, calendar: Calendar, unit: str) -> NDArray[np.int64]:
    """Microseconds from 1970, or for a clock from midnight, rounded to the unit."""
    origin, step = (
        int(np.datetime64(calendar.origin, "us").astype(np.int64)),
        _MICROSECONDS_IN[unit],
    )
    origin = origin % _MICROSECONDS_IN["D"] if calendar.clock_only else origin
    return (origin + np.rint(offsets).astype(np.int64) + step // 2) // step * step


def _date_cells(calendar: Calendar, unit: str, values: Floats) -> list[str]:
    present = np.isfinite(values)
    moments = _moments(_offsets(values[present], calendar), calendar, unit)
    texts = np.datetime_as_string(moments.astype("M8[us]").astype(f"M8[{unit}]")).tolist()
    cells = np.full(len(values), "", object)
    if calendar.clock_only:  # the hours run on past midnight, so that the order is kept
        hours = (moments // 3_600_000_000).tolist()
        cells[present] = [f"{hour:02}{text[13:]}" for hour, text in zip(hours, texts, strict=True)]
    else:
        cells[present] = [text.replace("T", " ") for text in texts]  # as spreadsheets read it
    return list(cells)
