"""From the digits of a column's dates to timestamps, all its cells at once."""

from collections import defaultdict
from datetime import datetime
from typing import Any

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.files.tables.date_formats import DateFormat
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.values.column_cells import ColumnCells
from sandbox.input.digit_patterns import digit_pattern
from sandbox.steps import Steps

EPOCH = datetime(1970, 1, 1)
SECOND = 1e6  # timestamps count microseconds, which a float holds exactly
HOUR, DAY = 3600 * SECOND, 86400 * SECOND
CENTURY_PIVOT = 69  # as in POSIX: 68 is 2068 and 69 is 1969


class TimeParts(dict[str, NDArray[np.int32]]):
    """Each part of some dates as integers, which are 0 where a date has no such part."""

    def __init__(self, count: int) -> None:
        self._count = count

    def __missing__(self, name: str) -> NDArray[np.int32]:
        return self.setdefault(name, np.zeros(self._count, np.int32))

    def timestamps(self, order: str) -> Floats:
        """Microseconds from 1970, or NaN where there is no such date."""
        day, month, year = {
            "": ("day", "month", "year"),
            "dmy": ("first", "next", "year"),
            "mdy": ("next", "first", "year"),
            "ymd": ("year", "next", "first"),
        }[order]
        days, months, years = self[day], self[month], self[year]
        years = years + self["short_year"] * np.where(years < CENTURY_PIVOT, 2000, 1900)
        month_index = ((years - 1970) * 12 + months - 1).astype("M8[M]")
        dates = month_index.astype("M8[D]") + (days - 1).astype("m8[D]")
        real = (dates.astype("M8[M]") == month_index) & (months >= 1) & (months <= 12)
        real &= (years > 1) & (years < 9999) & (self["hour"] <= 24)
        return np.where(real, dates.astype(np.float64) * DAY + self.time_of_day(), np.nan)

    def time_of_day(self) -> Floats:
        minutes = self["hour"] * 60.0 + self["minute"] - self["offset"]
        real = (self["present"] > 0) & (self["minute"] < 60) & (self["second"] <= 60)
        return np.where(real, (minutes * 60 + self["second"]) * SECOND + self["fraction"], np.nan)


class DateParts(TimeParts):
    """Those of a column's cells."""

    def __init__(self, cells: ColumnCells, formats: dict[str, DateFormat]) -> None:
        super().__init__(len(cells.column.rows))
        self.cells, self.formats = cells, formats
        self.zoned = any("east" in found.words for found in formats.values())


def parts_of(cells: ColumnCells, formats: dict[str, DateFormat]) -> Steps[DateParts]:
    """The parts are cut from all the cells of one pattern at once."""
    fields, start = DateParts(cells, formats), 0
    for run in cells.runs:
        codes = np.frombuffer((run + JOINT).encode("utf-32-le", "replace"), np.int32)
        starts = np.concatenate([[0], np.flatnonzero(codes == 0)[:-1] + 1])
        places = defaultdict(list)
        for place, pattern in enumerate(digit_pattern(run).split(JOINT)):
            places[pattern].append(place)
        for pattern in places.keys() & formats.keys():
            rows = np.array(places[pattern])
            for name, value in cut(formats[pattern], codes, starts[rows]).items():
                fields[name][start + rows] = value
        start += len(starts)
        yield start / len(cells.column.rows)
    return fields


def cut(found: DateFormat, codes: NDArray[np.int32], starts: NDArray[np.intp]) -> dict[str, Any]:
    parts: dict[str, Any] = {"present": 1, "month": found.month, "day": 1}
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
