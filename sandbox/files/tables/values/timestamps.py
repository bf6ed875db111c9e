"""From the digits of a column's dates to timestamps, all its cells at once."""

from collections import defaultdict
from datetime import datetime

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.files.tables.date_formats import DateFormat, date_format
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.values.column_cells import ColumnCells
from sandbox.input.digit_patterns import digit_pattern
from sandbox.steps import Steps

EPOCH = datetime(1970, 1, 1)
SECOND = 1e6  # timestamps count microseconds, which a float holds exactly
HOUR, DAY = 3600 * SECOND, 86400 * SECOND
CENTURY_PIVOT = 69  # as in POSIX: 68 is 2068 and 69 is 1969

DateParts = dict[str, NDArray[np.int32]]


def formats_of(cells: ColumnCells, family: str | None = None) -> dict[str, DateFormat]:
    known = {pattern: found for pattern in cells.patterns if (found := date_format(pattern))}
    return {pattern: found for pattern, found in known.items() if family in (None, found.family)}


def fields_of(cells: ColumnCells, formats: dict[str, DateFormat]) -> Steps[DateParts]:
    """Each part of every date as an integer, cut from all the cells of one pattern at once."""
    size = len(cells.table.body.rows)
    fields: DateParts = defaultdict(lambda: np.zeros(size, np.int32))
    start = 0
    for run in cells.runs:
        codes = np.frombuffer((run + JOINT).encode("utf-32-le", "replace"), np.int32)
        starts = np.concatenate([[0], np.flatnonzero(codes == 0)[:-1] + 1])
        places = defaultdict(list)
        for place, pattern in enumerate(digit_pattern(run).split(JOINT)):
            places[pattern].append(place)
        for pattern in places.keys() & formats.keys():
            rows = np.array(places[pattern])
            for name, value in _parts(formats[pattern], codes, starts[rows]).items():
                fields[name][start + rows] = value
        start += len(starts)
        yield start / size
    return fields


def _parts(
    found: DateFormat, codes: NDArray[np.int32], starts: NDArray[np.intp]
) -> dict[str, NDArray[np.int64] | int]:
    parts: dict[str, NDArray[np.int64] | int] = {"present": 1, "month": found.month, "day": 1}
    for name, span in found.fields.items():
        width = min(span.stop - span.start, 6)
        digits = codes[starts[:, None] + span.start + np.arange(width)] - ord("0")
        highest = 5 if name == "fraction" else width - 1
        parts[name] = digits @ 10 ** (highest - np.arange(width))
        if name == "year":
            parts["short_year"] = width == 2
    if "quarter" in parts:
        parts["month"] = 3 * parts.pop("quarter") - 2
    if "half" in found.words:
        parts["hour"] = parts["hour"] % 12 + 12 * (found.words["half"] == "p")
    if "east" in found.words:
        offset = 60 * parts.pop("zone_hour") + parts.pop("zone_minute", 0)
        parts["offset"] = offset if found.words["east"] == "+" else -offset
    return parts


def timestamps_of(fields: DateParts, order: str) -> Floats:
    """Microseconds from 1970, or NaN where there is no such date."""
    day, month, year = {
        "": ("day", "month", "year"),
        "dmy": ("first", "next", "year"),
        "mdy": ("next", "first", "year"),
        "ymd": ("year", "next", "first"),
    }[order]
    days, months, years = fields[day], fields[month], fields[year]
    years = years + fields["short_year"] * np.where(years < CENTURY_PIVOT, 2000, 1900)
    month_index = ((years - 1970) * 12 + months - 1).astype("M8[M]")
    dates = month_index.astype("M8[D]") + (days - 1).astype("m8[D]")
    real = (dates.astype("M8[M]") == month_index) & (months >= 1) & (months <= 12)
    real &= (years > 1) & (years < 9999) & (fields["hour"] <= 24)
    return np.where(real, dates.astype(np.float64) * DAY + time_of_day(fields), np.nan)


def time_of_day(fields: DateParts) -> Floats:
    minutes = fields["hour"] * 60.0 + fields["minute"] - fields["offset"]
    real = (fields["present"] > 0) & (fields["minute"] < 60) & (fields["second"] <= 60)
    return np.where(real, (minutes * 60 + fields["second"]) * SECOND + fields["fraction"], np.nan)
