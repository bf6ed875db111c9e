"""Reading a column of times that have no date: a clock's, or a stopwatch's."""

import re

import numpy as np

from sandbox.files.tables.choices import AmbiguityError, Answer, Choices
from sandbox.files.tables.moments import DAY, HOUR, SECOND, Fields, time_of_day
from sandbox.files.tables.stamps import Stamp
from sandbox.files.tables.values import Cells, Values


def read_clock_times(
    cells: Cells, stamps: dict[str, Stamp], fields: Fields, choices: Choices
) -> Values:
    times, remarks = time_of_day(fields), []
    short = {s for s, found in stamps.items() if "second" not in found.fields and not found.words}
    if short and len(short) == len(stamps):
        if (choices.times or _short_clock(cells, stamps, fields)) == "m:s":
            times = (times - fields["fraction"]) / 60 + fields["fraction"]
            return Values(times / SECOND, ("times as minutes:seconds",), unit="s")
        remarks.append("times as hours:minutes")
    elif short and choices.times != "h:m":
        if choices.times is None:
            raise _clock_question(cells, cells.first(short))
        is_short = cells.having(short)
        times[is_short] = ((times - fields["fraction"]) / 60 + fields["fraction"])[is_short]
    # A log that runs past midnight goes on into the next day.
    present = np.flatnonzero(~np.isnan(times))
    steps = np.diff(times[present])
    if (steps < 0).any() and (steps % DAY <= 3 * HOUR).all():
        times[present[1:]] += DAY * np.cumsum(steps < 0)
        remarks.append("times run past midnight")
    return Values(times, tuple(remarks), is_date=True, clock_only=True)


def _short_clock(cells: Cells, stamps: dict[str, Stamp], fields: Fields) -> str:
    """Whether 12:30 is a time of day or a stopwatch's minutes and seconds."""
    label = cells.column.variable.label.casefold()
    if fields["fraction"].any() or re.search(r"m(in)?:s|\b(lap|pace|split)\b", label):
        return "m:s"
    padded = all(shape.strip().startswith("99") for shape in stamps)
    like_a_day = fields["hour"].max() <= 24 and (padded or not (fields["minute"] % 5).any())
    if re.search(r"h:m|hour|clock", label) or (like_a_day and not re.search(r"\bmin|dur", label)):
        return "h:m"
    raise _clock_question(cells, cells.first(set(stamps)))


def _clock_question(cells: Cells, place: int) -> AmbiguityError:
    return AmbiguityError(
        cells.asking(place, "hours and minutes, or minutes and seconds"),
        "times",
        Answer("h:m", "Hours and minutes"),
        Answer("m:s", "Minutes and seconds"),
    )
