"""A timestamp that a logger spreads over columns: a date and a time, or a year, month and day."""

import re
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise, takewhile
from statistics import mode

from sandbox.engine.dataset import SECONDS_IN, Variable
from sandbox.files.tables.cell_kinds import CellKind, kind_of
from sandbox.files.tables.date_formats import DateFormat, date_format
from sandbox.files.tables.structure.columns import MOST_SEARCHED, FileColumn
from sandbox.input.digit_patterns import digit_pattern, plain

# Each part of a date: the names of its column, and the values that it may have.
CALENDAR = {
    "year": ("y|yr|yy|yyyy|year|jahr|ann[ée]e|a[ñn]n?o|jaar", range(1000, 3000)),
    "month": ("m|m[mno]|mon|month|monat|mois|m[eê]se?|maand", range(1, 13)),
    "day": ("d|d[day]|day|tag|jour|d[ií]a|giorno|dag", range(1, 32)),
    "hour": ("hh|hr|hour|stunde|heure|hora", range(25)),
    "minute": ("mm|mn|min|minute", range(60)),
}
_DURATION = re.compile(r"\b(lap|pace|split|elapsed|duration)\b|m(in)?:s", re.IGNORECASE)


def with_halves_of_day(columns: tuple[FileColumn, ...]) -> tuple[FileColumn, ...]:
    """Times learn of a column of AM and PM that follows them."""
    changed = list(columns)
    for times, after in pairwise(columns[:MOST_SEARCHED]):
        if times.kind is CellKind.DATE and after.kind is CellKind.TEXT:
            halves = {cell.strip().casefold() for cell in map(plain, after.first_cells())} - {""}
            formats = [found for _, found in _sample(times)]
            bare = all("hour" in found.fields and "half" not in found.words for found in formats)
            if halves and halves <= {"am", "pm", "a.m.", "p.m."} and bare:
                changed[times.index] = replace(times, half_follows=True)
    return tuple(changed)


def joined_columns(columns: tuple[FileColumn, ...]) -> tuple[FileColumn, ...]:
    """One for each column of days that stands beside one of clock times, and one for a
    year's column with its month's, and any day's, hour's and minute's."""
    joined: list[FileColumn] = []
    for pair in pairwise(columns[:MOST_SEARCHED]):
        taken = joined[-1].parts if joined else ()
        if any(column.kind is not CellKind.DATE or column in taken for column in pair):
            continue
        for day, clock in pair, pair[::-1]:
            if _holds_days(day) and _holds_times_of_day(clock):
                joined.append(_joining((day, clock), len(columns) + len(joined)))
    if len(parts := tuple(takewhile(bool, map(calendar_columns(columns).get, CALENDAR)))) > 1:
        joined.append(_joining(tuple(filter(None, parts)), len(columns) + len(joined)))
    return tuple(joined)


def calendar_columns(columns: Sequence[FileColumn]) -> dict[str, FileColumn]:
    """The first column that has each part's name and values."""
    found: dict[str, FileColumn] = {}
    numbers = [c for c in columns[:MOST_SEARCHED] if c.kind is CellKind.NUMBER]
    for part, (names, allowed) in CALENDAR.items():
        for column in (c for c in numbers if c not in found.values()):
            named = re.fullmatch(names, column.bare_name, re.IGNORECASE)
            if named or (column.month_names and part == "month"):
                cells = [c.strip() for c in column.first_cells() if kind_of(c) is CellKind.NUMBER]
                if all(cell.isdecimal() and int(cell) in allowed for cell in cells):
                    found.setdefault(part, column)
    # One letter is a part of a date only in company.
    whole = {"year", "month", "day"} <= found.keys()
    return {part: c for part, c in found.items() if whole or c.month_names or len(c.name) > 1}


def _joining(parts: tuple[FileColumn, ...], index: int) -> FileColumn:
    *others, last = (part.variable.name for part in parts)
    name, first = f"{', '.join(others)} and {last}", parts[0]
    kind, aliases = CellKind.DATE, frozenset[str]()
    return FileColumn(index, name, Variable(name), aliases, kind, first.grid, first.rows, parts)


def has_several_a_day(joined: FileColumn) -> bool:
    """If so, the date alone would pile different times on one x."""
    days = [cell for cell, _ in _sample(joined.parts[0])]
    return len(set(days)) < len(days)


def ticks_evenly(column: FileColumn) -> bool:
    """A logger's times do, and the times at which people sent in a form do not."""
    seconds = [
        3600 * _part(cell, found, "hour")
        + 60 * _part(cell, found, "minute")
        + _part(cell, found, "second")
        for cell, found in _sample(column)
    ]
    steps = [(later - earlier) % SECONDS_IN["day"] for earlier, later in pairwise(seconds)]
    usual = mode(steps) if len(steps) > 2 else 0
    return usual > 0 and steps.count(usual) > 0.75 * len(steps)


def _holds_days(column: FileColumn) -> bool:
    sample = _sample(column)
    return bool(sample) and all(
        found.family in ("year first", "numeric", "named") and not _part(cell, found, "hour")
        for cell, found in sample
    )


def _holds_times_of_day(column: FileColumn) -> bool:
    sample = [] if _DURATION.search(column.name) else _sample(column)
    return bool(sample) and all(
        found.family == "clock"
        and _part(cell, found, "hour") <= 24
        and ("second" in found.fields or "fraction" not in found.fields)  # 3:47.5 is a stopwatch's
        for cell, found in sample
    )


def _sample(column: FileColumn) -> list[tuple[str, DateFormat]]:
    cells = map(plain, column.first_cells())
    return [(cell, found) for cell in cells if (found := date_format(digit_pattern(cell)))]


def _part(cell: str, found: DateFormat, name: str) -> int:
    return int(cell[found.fields[name]]) if name in found.fields else 0
