"""Reading a column of times that have no date: a clock's, or a stopwatch's."""

import re

import numpy as np

from sandbox.files.tables.choices import AmbiguityError, Choices
from sandbox.files.tables.values.column_cells import Values
from sandbox.files.tables.values.timestamps import DAY, HOUR, SECOND, DateParts


def read_clock_times(fields: DateParts, choices: Choices) -> Values:
    cells, formats, times, remarks = fields.cells, fields.formats, fields.time_of_day(), []
    short = {p for p, found in formats.items() if "second" not in found.fields and not found.words}
    all_short = len(short) == len(formats)
    meaning = choices.times or (_short_clock(fields) if all_short else None)
    if short and not meaning:
        question = cells.asking(cells.first(short), "hours and minutes, or minutes and seconds")
        labels = {"h:m": "Hours and minutes", "m:s": "Minutes and seconds"}
        raise AmbiguityError(question, "times", labels)
    if short and meaning == "m:s":
        stopwatch = (times - fields["fraction"]) / 60 + fields["fraction"]
        if all_short:
            return Values(stopwatch / SECOND, ("times as minutes:seconds",), unit="s")
        times = np.where(cells.having(short), stopwatch, times)
    elif all_short:
        remarks.append("times as hours:minutes")
    # A log that runs past midnight goes on into the next day.
    present = np.flatnonzero(~np.isnan(times))
    steps = np.diff(times[present])
    if (steps < 0).any() and (steps % DAY <= 3 * HOUR).all():
        times[present[1:]] += DAY * np.cumsum(steps < 0)
        remarks.append("times run past midnight")
    return Values(times, tuple(remarks), is_date=True, clock_only=True)


def _short_clock(fields: DateParts) -> str | None:
    """Whether 12:30 is a time of day or a stopwatch's minutes and seconds."""
    label = fields.cells.column.variable.label.casefold()
    if fields["fraction"].any() or re.search(r"m(in)?:s|\b(lap|pace|split)\b", label):
        return "m:s"
    padded = all(pattern.strip().startswith("99") for pattern in fields.formats)
    like_a_day = fields["hour"].max() <= 24 and (padded or not (fields["minute"] % 5).any())
    if re.search(r"h:m|hour|clock", label) or (like_a_day and not re.search(r"\bmin|dur", label)):
        return "h:m"
    return None
