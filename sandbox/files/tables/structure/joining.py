"""A timestamp that a logger spreads over columns: its date, its time, and AM or PM."""

import re
from dataclasses import replace
from itertools import pairwise
from statistics import mode

from sandbox.engine.dataset import SECONDS_IN, Variable
from sandbox.files.tables.cell_kinds import CellKind
from sandbox.files.tables.date_formats import DateFormat, date_format
from sandbox.files.tables.structure.columns import FileColumn
from sandbox.input.digit_patterns import digit_pattern, plain

MOST_SEARCHED = 80  # columns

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
    """One for each column of days that stands beside a column of clock times."""
    joined: list[FileColumn] = []
    for pair in pairwise(columns[:MOST_SEARCHED]):
        taken = joined[-1].parts if joined else ()
        if any(column.kind is not CellKind.DATE or column in taken for column in pair):
            continue
        for day, clock in pair, pair[::-1]:
            if _holds_days(day) and _holds_times_of_day(clock):
                name = f"{day.variable.name} and {clock.variable.name}"
                both = replace(day, name=name, variable=Variable(name), aliases=frozenset())
                joined.append(replace(both, index=len(columns) + len(joined), parts=(day, clock)))
    return tuple(joined)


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
