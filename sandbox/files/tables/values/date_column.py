"""Reading a column of dates or times in the one format that all its cells share."""

import re
from contextlib import suppress
from datetime import datetime, timedelta

import numpy as np

from sandbox.engine.points import Floats
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError
from sandbox.files.tables.date_formats import DateFormat, date_format
from sandbox.files.tables.structure.joining import CALENDAR
from sandbox.input.numerals import EXACT
from sandbox.steps import Steps, finish, stage

from .column_cells import ColumnCells, Values, scan
from .timestamps import CENTURY_PIVOT, DAY, EPOCH, HOUR, SECOND, DateParts, TimeParts, parts_of

LEAP_YEAR, LEAP_DAY = 2000, 59  # 29 February, counted from 0
ROWS_A_STEP = 50_000
_ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}


def read_dates(
    cells: ColumnCells, choices: Choices, formats: dict[str, DateFormat] | None = None
) -> Steps[Values]:
    formats = formats or _formats(cells)
    # Among whole dates, one with no year lacks a value.
    formats = {p: found for p, found in formats.items() if found.family != "no year"} or formats
    families: dict[str, set[str]] = {}
    for pattern, found in formats.items():
        families.setdefault(found.family, set()).add(pattern)
    if len(families) > 1:
        raise cells.mixture("date formats", *map(cells.first, families.values()))
    fields = yield from parts_of(cells, formats)
    if "clock" in families:
        return read_clock_times(fields, choices)
    if "no year" in families:
        return (yield from _days_with_no_year(fields, choices))
    if "month" in families and (years := _spans_of_years(fields)):
        return years
    order = (yield from _order(fields, choices)) if "numeric" in families else ""
    remarks = [f"dates {_ORDERS[order]}"] if order else []
    if fields["short_year"].any():
        remarks.append(f"two-digit years as {1900 + CENTURY_PIVOT}–{1999 + CENTURY_PIVOT}")
    if fields.zoned:
        remarks.append("times in UTC")
    return Values(fields.timestamps(order), tuple(remarks), is_date=True)


def _formats(cells: ColumnCells, family: str | None = None) -> dict[str, DateFormat]:
    known = {pattern: found for pattern in cells.patterns if (found := date_format(pattern))}
    return {pattern: found for pattern, found in known.items() if family in (None, found.family)}


def read_joined(days: ColumnCells, clock: ColumnCells, choices: Choices) -> Steps[Values]:
    dates = yield from stage(read_dates(days, choices), 0.0, 0.5)
    fields = yield from stage(parts_of(clock, _formats(clock, "clock")), 0.5, 1.0)
    times = fields.time_of_day()
    if len(late := np.flatnonzero(times > 2 * DAY)):
        raise TableError(f"{clock.cite(late[0])} is not a time of day.")
    remarks = (*dates.remarks, "date and time joined")
    if fields.zoned:
        remarks += ("times in UTC",)
    return Values(dates.numbers - dates.numbers % DAY + times, remarks, is_date=True)


def read_calendar_parts(parts: list[Floats]) -> Steps[Values]:
    """From columns of years and months, and perhaps of days, hours and minutes."""
    count, stamps = len(parts[0]), []
    for start in range(0, count, ROWS_A_STEP):
        some = [numbers[start : start + ROWS_A_STEP] for numbers in parts]
        fields = TimeParts(len(some[0]))
        fields["day"][:] = fields["present"][:] = 1
        for name, numbers in zip(CALENDAR, some, strict=False):
            fields[name][:] = np.nan_to_num(numbers).clip(0, 9999)
            fields["present"] &= fields[name] == numbers
        stamps.append(fields.timestamps(""))
        yield 1.0
    return Values(np.concatenate(stamps), ("date joined from its parts",), is_date=True)


def read_months(months: Floats) -> Values:
    return Values(_running_on(months, 12), ("months as numbers, with January as 1",))


def _days_with_no_year(fields: DateParts, choices: Choices) -> Steps[Values]:
    """A count of days, since an axis of dates would have to invent a year."""
    fields["year"][:] = LEAP_YEAR
    slashed = any(found.words.get("mark") for found in fields.formats.values())
    order = (yield from _order(fields, choices)) if slashed else ""
    start = datetime(LEAP_YEAR, 1, 1)
    days = fields.timestamps(order) / DAY - (start - EPOCH).days
    if np.isnan(days).all():
        return Values(days)
    leap = bool((days // 1 == LEAP_DAY).any())
    counted = _running_on(days - (days > LEAP_DAY) * (not leap), 365 + leap)
    first = int(np.nanargmin(counted))
    day = start + timedelta(days=days[first])
    remarks = [f"dates {_ORDERS[order]}"] if order else []
    remarks.append(f"dates with no year, in a year of {365 + leap} days")
    return Values(counted - counted[first] // 1, tuple(remarks), f"days from {day.day} {day:%b}")


def _running_on(times: Floats, year: int) -> Floats:
    """Rows in order from autumn to spring go on into the next year."""
    present = np.flatnonzero(~np.isnan(times))
    steps = np.diff(times[present])
    if np.count_nonzero(steps < 0) != 1 or times[present[-1]] >= times[present[0]]:
        return times
    if (steps % year).max() > year / 3:
        return times
    return np.where(np.arange(len(times)) > present[steps.argmin()], times + year, times)


def read_compact_dates(cells: ColumnCells) -> Steps[Values | None]:
    """Numbers such as 20240131, if the column is named as dates and every one is a date."""
    patterns = {pattern for pattern in cells.patterns if "9" in pattern}
    if len(patterns) != 1 or not re.search("date|datum|fecha|day|ymd", cells.column.name, re.I):
        return None
    (pattern,) = patterns
    for form in ("yyyymmdd", "yyyymm", "yymmdd"):
        if pattern.removeprefix(EXACT) != "9" * len(form):
            continue
        placed = form.rjust(len(pattern))
        names = (name for name in ("year", "month", "day") if name[0] in form)
        spans = {name: slice(placed.index(name[0]), placed.rindex(name[0]) + 1) for name in names}
        fields = yield from parts_of(cells, {pattern: DateFormat("compact", spans, {}, 0)})
        present = fields["present"] > 0
        years = fields["year"][present]
        if form == "yymmdd" and years[-1] < years[0]:  # it runs through 1999 into 2000
            fields["year"] += np.where(fields["year"] < years[0], 2000, 1900)
            fields["short_year"][:] = 0
        timestamps = fields.timestamps("")
        likely = not np.isnan(timestamps[present]).any()
        if form == "yyyymm":
            likely = likely and years.min() >= 1700 and years.max() <= 2100
        elif form == "yymmdd":  # ddmmyy and mmddyy are out of order, or all end alike
            in_order = (np.diff(timestamps[present]) >= 0).all()
            likely = bool(likely and in_order and np.ptp(fields["day"][present]))
        if likely:
            return Values(timestamps, (f"dates as {form}",), is_date=True)
    return None


def _spans_of_years(fields: DateParts) -> Values | None:
    """Two things look like months but are not: the school year 2009-10, and the day Jan-05."""
    present = fields["present"] > 0
    years, months = fields["year"][present], fields["month"][present]
    if np.ptp(years) and (months == (years + 1) % 100).all():
        return Values(np.where(present, fields["year"], np.nan), ("each span as its first year",))
    daily = (np.diff(months) == 0) & (np.diff(years) != 0)
    if fields["short_year"].any() and years.max() <= 31 and 2 * daily.sum() > len(daily):
        cell = fields.cells.cite(int(present.argmax()))
        raise TableError(f"{cell} could end in a day or a year. Write the years in full.")
    return None


def _order(fields: DateParts, choices: Choices) -> Steps[str]:
    cells, marks = fields.cells, {found.words["mark"] for found in fields.formats.values()}
    short = bool(fields["short_year"][fields["present"] > 0].all())
    orders = _possible_orders(fields, short)
    if "ymd" in orders and len(orders) > 1 and marks != {"-"} and choices.dates != "ymd":
        orders.remove("ymd")
    if choices.dates and (choices.dates in orders or not orders):
        return choices.dates
    if not orders:
        one, other = (int((fields[name] > 12).argmax()) for name in ("first", "next"))
        if one == other:
            raise TableError(f"{cells.cite(one)} is not a date.")
        raise cells.mixture("day-first and month-first dates", one, other)
    if len(orders) == 1 or (marks == {"."} and "dmy" in orders):
        return orders[0]
    for column in cells.others():
        with suppress(TableError):
            witness = yield from stage(scan(cells.table, column), 1.0, 1.0)
            theirs = yield from stage(parts_of(witness, _formats(witness, "numeric")), 1.0, 1.0)
            proven = _possible_orders(theirs, False)
            if len(proven) == 1 and proven[0] in orders:
                return proven[0]
    readings = np.array([fields.timestamps(order) for order in orders])
    differs = np.flatnonzero(np.ptp(readings, axis=0) > 0)
    if not len(differs):
        return orders[0]
    days = [EPOCH + timedelta(microseconds=reading[differs[0]]) for reading in readings]
    has_year = all("year" in found.fields for found in fields.formats.values())
    labels = [f"{day.day} {day:%B}" + f" {day.year}" * has_year for day in days]
    question = cells.asking(differs[0], " or ".join(labels))
    raise AmbiguityError(question, "dates", dict(zip(orders, labels, strict=True)))


def _possible_orders(fields: DateParts, short_years: bool) -> list[str]:
    fits = {
        "dmy": fields["next"].max() <= 12 and (fields["first"].max() <= 31 or not short_years),
        "mdy": fields["first"].max() <= 12,
        "ymd": short_years and fields["next"].max() <= 12 and fields["year"].max() <= 31,
    }
    return [order for order, possible in fits.items() if possible]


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
        times = np.where(finish(cells.having(short)), stopwatch, times)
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
