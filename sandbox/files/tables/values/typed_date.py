"""One date or time with no column to explain it, in any form that a file may hold."""

from datetime import datetime, time, timedelta

import numpy as np

from sandbox.engine.dataset import SECONDS_IN, Calendar
from sandbox.files.tables.date_formats import date_format
from sandbox.files.tables.values.timestamps import DAY, EPOCH, TimeParts, cut
from sandbox.input.digit_patterns import digit_pattern, plain


def typed_date(typed: str) -> tuple[datetime, bool]:
    """The moment, and whether it is only a time of day. A ValueError's message is for the user."""
    text = plain(typed).strip()
    found, stamps = date_format(digit_pattern(text)), set()
    if found:
        parts, codes = TimeParts(1), np.array([ord(letter) for letter in text], np.int32)
        for name, value in cut(found, codes, np.zeros(1, np.intp)).items():
            parts[name][:] = value
        if found.family == "clock":
            if (since := float(parts.time_of_day()[0])) <= DAY:
                return EPOCH + timedelta(microseconds=since), True
        else:
            orders = {None: [""], ".": ["dmy"]}.get(found.words.get("mark"), ["dmy", "mdy"])
            stamps = {float(parts.timestamps(order)[0]) for order in orders}
    moments = sorted(EPOCH + timedelta(microseconds=at) for at in stamps if not np.isnan(at))
    if len(moments) > 1:
        ways = " or ".join(str(moment.date()) for moment in moments)
        raise ValueError(f"“{text}” can be read two ways. Type {ways}.")
    if not moments:
        raise ValueError(f"“{text}” is not a date. Type one like 2024-01-31.")
    return moments[0], False


def typed_count(typed: str, calendar: Calendar) -> float:
    """A date or time as a column with this calendar holds it. It raises as `typed_date` does."""
    if calendar.clock_only and not date_format(digit_pattern(plain(typed))):
        raise ValueError(f"“{typed}” is not a time. Type one like 14:30.")
    moment, clock_only = typed_date(typed)
    if clock_only != calendar.clock_only:
        held = "times of day" if calendar.clock_only else "dates"
        raise ValueError(f"“{typed}” does not suit a column of {held}.")
    if clock_only:
        moment = datetime.combine(calendar.origin, time()) + (moment - EPOCH)
    return (moment - calendar.origin).total_seconds() / SECONDS_IN[calendar.unit]
