"""Reading a column of dates or times in the one format that all its cells share."""

import re
from contextlib import suppress
from datetime import timedelta

import numpy as np

from sandbox.files.tables.choices import AmbiguityError, Answer, Choices, TableError
from sandbox.files.tables.clock_column import read_clock_times
from sandbox.files.tables.grid import EXACT
from sandbox.files.tables.moments import (
    CENTURY_PIVOT,
    DAY,
    EPOCH,
    Fields,
    fields_of,
    moments_of,
    time_of_day,
)
from sandbox.files.tables.stamps import COMPACT, Stamp, stamp
from sandbox.files.tables.values import Cells, Values, scan
from sandbox.steps import Steps, stage

_ORDERS = {"dmy": "day first", "mdy": "month first", "ymd": "year first"}


def read_dates(cells: Cells, choices: Choices) -> Steps[Values]:
    stamps = {shape: found for shape in cells.shapes if (found := stamp(shape))}
    families: dict[str, set[str]] = {}
    for shape, found in stamps.items():
        families.setdefault(found.family, set()).add(shape)
    if len(families) > 1:
        places = sorted(map(cells.first, families.values()))
        raise TableError(cells.mixture("date formats", *places[:2]))
    fields = yield from fields_of(cells, stamps)
    if "clock" in families:
        return read_clock_times(cells, stamps, fields, choices)
    if "month" in families and (years := _spans_of_years(cells, fields)):
        return years
    order = (yield from _order(cells, stamps, fields, choices)) if "numeric" in families else ""
    remarks = [f"dates {_ORDERS[order]}"] if order else []
    if fields["short_year"].any():
        remarks.append(f"two-digit years as {1900 + CENTURY_PIVOT}–{1999 + CENTURY_PIVOT}")
    if any("east" in found.words for found in stamps.values()):
        remarks.append("times in UTC")
    return Values(moments_of(fields, order), tuple(remarks), is_date=True)


def read_joined(days: Cells, clock: Cells, choices: Choices) -> Steps[Values]:
    dates = yield from stage(read_dates(days, choices), 0.0, 0.5)
    stamps = {s: found for s in clock.shapes if (found := stamp(s)) and found.family == "clock"}
    times = time_of_day((yield from stage(fields_of(clock, stamps), 0.5, 1.0)))
    if len(late := np.flatnonzero(times > 2 * DAY)):
        raise TableError(f"{clock.cite(late[0])} is not a time of day.")
    remarks = (*dates.remarks, "date and time joined")
    if any("east" in found.words for found in stamps.values()):
        remarks += ("times in UTC",)
    return Values(dates.numbers - dates.numbers % DAY + times, remarks, is_date=True)


def read_compact_dates(cells: Cells) -> Steps[Values | None]:
    """Numbers such as 20240131, if the column is named as dates and every one is a date."""
    shapes = {shape for shape in cells.shapes if "9" in shape}
    named = re.search("date|datum|fecha|day|ymd", cells.column.name, re.IGNORECASE)
    if not named or shapes not in ({"9" * 8}, {EXACT + "9" * 8}):
        return None
    shift = len(shape := shapes.pop()) - 8
    spans = {name: slice(s.start + shift, s.stop + shift) for name, s in COMPACT.fields.items()}
    fields = yield from fields_of(cells, {shape: COMPACT._replace(fields=spans)})
    moments = moments_of(fields, "")
    if np.isnan(moments[fields["present"] > 0]).any():
        return None
    return Values(moments, ("dates as yyyymmdd",), is_date=True)


def _spans_of_years(cells: Cells, fields: Fields) -> Values | None:
    """Two things look like months but are not: the school year 2009-10, and the day Jan-05."""
    present = fields["present"] > 0
    years, months = fields["year"][present], fields["month"][present]
    if np.ptp(years) and (months == (years + 1) % 100).all():
        return Values(np.where(present, fields["year"], np.nan), ("each span as its first year",))
    daily = (np.diff(months) == 0) & (np.diff(years) != 0)
    if fields["short_year"].any() and years.max() <= 31 and 2 * daily.sum() > len(daily):
        cell = cells.cite(int(present.argmax()))
        raise TableError(f"{cell} could end in a day or a year. Write the years in full.")
    return None


def _order(cells: Cells, stamps: dict[str, Stamp], fields: Fields, choices: Choices) -> Steps[str]:
    marks = {found.words["mark"] for found in stamps.values()}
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
        raise TableError(cells.mixture("day-first and month-first dates", one, other))
    if len(orders) == 1 or (marks == {"."} and "dmy" in orders):
        return orders[0]
    for column in cells.others():
        with suppress(TableError):
            witness = yield from stage(scan(cells.table, column), 1.0, 1.0)
            theirs = {s: f for s in witness.shapes if (f := stamp(s)) and f.family == "numeric"}
            their_fields = yield from stage(fields_of(witness, theirs), 1.0, 1.0)
            proven = _possible_orders(their_fields, False)
            if len(proven) == 1 and proven[0] in orders:
                return proven[0]
    readings = np.array([moments_of(fields, order) for order in orders])
    differs = np.flatnonzero(np.ptp(readings, axis=0) > 0)
    if not len(differs):
        return orders[0]
    days = [EPOCH + timedelta(microseconds=reading[differs[0]]) for reading in readings]
    labels = [f"{day.day} {day:%B} {day.year}" for day in days]
    raise AmbiguityError(
        cells.asking(differs[0], " or ".join(labels)),
        "dates",
        *map(Answer, orders, labels),
    )


def _possible_orders(fields: Fields, short_years: bool) -> list[str]:
    fits = {
        "dmy": fields["next"].max() <= 12 and (fields["first"].max() <= 31 or not short_years),
        "mdy": fields["first"].max() <= 12,
        "ymd": short_years and fields["next"].max() <= 12 and fields["year"].max() <= 31,
    }
    return [order for order, possible in fits.items() if possible]
