"""One date or time with no column to explain it, in any form that a file may hold."""

from datetime import datetime, timedelta

import numpy as np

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
            if (time := float(parts.time_of_day()[0])) <= DAY:
                return EPOCH + timedelta(microseconds=time), True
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
