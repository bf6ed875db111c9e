"""Ticks for an axis that counts time: on round years, months, days or times of day."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from math import ceil, floor

from sandbox.engine.dataset import SECONDS_IN, Calendar
from sandbox.memo import memoised
from sandbox.ui.plot.ticks import Ticks, round_step, round_ticks

MINUTE, HOUR, DAY, YEAR = (SECONDS_IN[unit] for unit in ("minute", "hour", "day", "year"))
MONTH = YEAR / 12

_EVEN_STEPS = (
    *(count * unit for unit in (1, MINUTE) for count in (1, 2, 5, 10, 15, 30)),
    *(count * HOUR for count in (1, 2, 3, 6, 12)),
    *(count * DAY for count in (1, 2, 7, 14)),
)
_MONDAY = datetime(2001, 1, 1)


@memoised
def date_ticks(low: float, high: float, most: int, calendar: Calendar) -> Ticks:
    """Beyond the calendar's reach, or within one second, the ticks are plain numbers."""
    unit = timedelta(seconds=SECONDS_IN[calendar.unit])
    least = (high - low) * unit.total_seconds() / most
    try:
        start, end = calendar.origin + low * unit, calendar.origin + high * unit
    except OverflowError:
        return round_ticks(low, high, most)
    if least < 0.3 or (calendar.clock_only and least > 12 * HOUR):
        return round_ticks(low, high, most)
    step = next((step for step in _EVEN_STEPS if step >= least), None)
    marks = _evenly(start, end, step, calendar) if step else _monthly(start, end, least)
    return tuple(((moment - calendar.origin) / unit, label) for moment, label in marks)


def _evenly(
    start: datetime, end: datetime, seconds: float, calendar: Calendar
) -> Iterator[tuple[datetime, str]]:
    step = timedelta(seconds=seconds)
    for count in range(ceil((start - _MONDAY) / step), floor((end - _MONDAY) / step) + 1):
        moment = _MONDAY + count * step
        if calendar.clock_only or moment.time() != _MONDAY.time():
            yield moment, f"{moment:%H:%M:%S}" if seconds < MINUTE else f"{moment:%H:%M}"
        else:
            year = f" {moment.year}" if start.year != end.year else ""
            yield moment, f"{moment.day} {moment:%b}{year}"


def _monthly(start: datetime, end: datetime, least: float) -> Iterator[tuple[datetime, str]]:
    months = next((count for count in (1, 2, 3, 6) if count * MONTH >= least), 0)
    months = months or 12 * round(round_step(max(least / YEAR, 1)))
    for count in range(12 * start.year // months * months, 12 * end.year + end.month, months):
        year, month = divmod(count, 12)
        if year and start <= (moment := datetime(year, month + 1, 1)):
            yield moment, str(year) if months >= 12 else f"{moment:%b} {year}"
