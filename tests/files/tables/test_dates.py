from datetime import datetime

import pytest

from sandbox.engine.dataset import Calendar
from sandbox.files.tables import AmbiguityError, Choices, TableError, TableSource, read_table
from sandbox.steps import finish


def read(*cells, name="when", **choices):
    text = f"{name}\ty\n" + "".join(f"{cell}\t{3 * at}\n" for at, cell in enumerate(cells))
    return finish(read_table(TableSource("", text), Choices(**choices))).dataset


@pytest.mark.parametrize(
    "cells",
    [
        ("2024-01-31", "2024-02-02"),
        ("2024/1/31", "2024/2/2"),
        ("31/01/2024", "02/02/2024"),
        ("1/31/24", "2/2/24"),
        ("31.01.2024", "2.2.2024"),
        ("31 Jan 2024", "2nd February 2024"),
        ("31-JAN-24", "02-FEB-24"),
        ("Wed, January 31, 2024", "Feb. 2, 2024"),
        ("31. Januar 2024", "2 févr. 2024"),
        ("2024年1月31日", "2024年2月2日"),
        ("2024-01-31T01:00:00+01:00", "2024-02-01T19:00:00-05:00"),
        ("20240131", "20240202"),
    ],
)
def test_date_formats(cells):
    data = read(*cells, name="date")
    assert data.x.calendar == Calendar(datetime(2024, 1, 31), "day")
    assert data.points.x.tolist() == [0, 2]
    assert data.x.label == "date (days from 2024-01-31)"


@pytest.mark.parametrize(
    "cells", [("2024-01", "2024-04"), ("Jan 2024", "Apr 2024"), ("2024 Q1", "2024 Q2")]
)
def test_months_and_quarters_count_from_their_first_day(cells):
    assert read(*cells).points.x.tolist() == [0, 91]


@pytest.mark.parametrize(
    ("last", "unit", "x"),
    [
        ("2024-01-01 09:00:30.25", "second", 30.25),
        ("2024-01-01 09:45", "minute", 45),
        ("2024-01-01 3:30 PM", "hour", 6.5),
        ("2024-01-11 12:00", "day", 10.5),
        ("2028-01-01 00:00", "year", 4),
    ],
)
def test_the_unit_suits_the_span(last, unit, x):
    data = read("2024-01-01 09:00", last)
    assert (data.x.calendar.unit, data.points.x[1]) == (unit, x)


def test_times_of_day_run_on_past_midnight():
    data = read("23:50", "23:58", "00:05")
    assert data.x.calendar.clock_only
    assert (data.x.unit, data.points.x.tolist()) == ("minutes from 23:50", [0, 8, 15])


def test_day_or_month_first_is_asked_only_when_it_matters():
    with pytest.raises(AmbiguityError, match="3 April 2024 or 4 March 2024"):
        read("03/04/2024", "05/04/2024")
    assert read("03/04/2024", "05/04/2024", dates="dmy").points.x[1] == 2
    assert read("03/04/2024", "05/04/2024", dates="mdy").points.x[1] == 61
    assert read("01/01/2023", "01/01/2024").points.x[1] == 365


def test_a_stopwatch_time_is_asked_about_and_read_in_seconds():
    with pytest.raises(AmbiguityError, match="minutes and seconds"):
        read("3:47", "4:02")
    assert read("3:47", "4:02", times="m:s").points.x.tolist() == [227, 242]
    assert read("3:47.5", "4:02.25").points.x.tolist() == [227.5, 242.25]
    assert read("59:10", "1:00:05", times="m:s").points.x.tolist() == [0, 55]


@pytest.mark.parametrize("cells", [("13/01/2024", "01/14/2024"), ("2024-01-13", "14/01/2024")])
def test_a_column_keeps_to_one_format(cells):
    with pytest.raises(TableError, match=r"mixes .* in row 2 and .* in row 3"):
        read(*cells)


def test_a_day_that_never_was_is_left_out_by_name():
    data = read("2023-02-27", "2023-02-29", "2023-03-01")
    assert data.points.x.tolist() == [0, 2]
    assert "is not a date" in data.note and "row 3: " in data.note and "02-29" not in data.note
