"""Reading a column of times that have no date: a clock's, or a stopwatch's."""

import re

import numpy as np

from sandbox.files.tables.choices import AmbiguityError, Choices
from sandbox.files.tables.date_formats import DateFormat
from sandbox.files.tables.values.column_cells import ColumnCells, Values
from sandbox.files.tables.values.timestamps import DAY, HOUR, SECOND, DateParts, time_of_day


def read_clock_times(
    cells: ColumnCells, formats: dict[str, DateFormat], fields: DateParts, choices: Choices
) -> Values:
    times, remarks = time_of_day(fields), []
    stopwatch = (times - fields["fraction"]) / 60 + fields["fraction"]
    short = {s for s, found in formats.items() if "second" not in found.fields and not found.words}
    if short and len(short) == len(formats):
        if (choices.times or _short_clock(cells, formats, fields)) == "m:s":
            return Values(stopwatch / SECOND, ("times as minutes:seconds",), unit="s")
        remarks.append("times as hours:minutes")
    elif short and choices.times != "h:m":
        if choices.times is None:
            raise _clock_question(cells, cells.first(short))
        times = np.where(cells.having(short), stopwatch, times)
    # A log that runs past midnight goes on into the next day.
    present = np.flatnonzero(~np.isnan(times))
    steps = np.diff(times[present])
    if (steps < 0).any() and (steps % DAY <= 3 * HOUR).all():
        times[present[1:]] += DAY * np.cumsum(steps < 0)
        remarks.append("times run past midnight")
    return Values(times, tuple(remarks), is_date=True, clock_only=True)


def _short_clock(cells: ColumnCells, formats: dict[str, DateFormat], fields: DateParts) -> str:
    """Whether 12:30 is a time of day or a stopwatch's minutes and seconds."""
    label = cells.column.variable.label.casefold()
    if fields["fraction"].any() or re.search(r"m(in)?:s|\b(lap|pace|split)\b", label):
        return "m:s"
    padded = all(pattern.strip().startswith("99") for pattern in formats)
    like_a_day = fields["hour"].max() <= 24 and (padded or not (fields["minute"] % 5).any())
    if re.search(r"h:m|hour|clock", label) or (like_a_day and not re.search(r"\bmin|dur", label)):
        return "h:m"
    raise _clock_question(cells, cells.first(set(formats)))


def _clock_question(cells: ColumnCells, place: int) -> AmbiguityError:
    question = cells.asking(place, "hours and minutes, or minutes and seconds")
    labels = {"h:m": "Hours and minutes", "m:s": "Minutes and seconds"}
    return AmbiguityError(question, "times", labels)
