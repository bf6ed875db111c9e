"""Mark books, forms and loggers, as their programs save them."""

from datetime import datetime, timedelta

import pytest
from openpyxl import Workbook

from sandbox.files.tables import (
    AmbiguityError,
    Choices,
    TableError,
    TableSource,
    open_table,
    read_dataset,
    read_table,
)
from sandbox.steps import finish

MOMENTS = [datetime(2026, 3, 13, 11) + timedelta(hours=5 * step) for step in range(6)]
HOURS = [0, 5, 10, 15, 20, 25]
PUPILS = "Al,30,55\nBo,41,66\nCy,22,31\n"


def read(text, **choices):
    return finish(read_table(TableSource("", text), Choices(**choices))).dataset


def log(names="Date,Time,T", form="%d/%m/%Y,%H:%M:%S,", moments=MOMENTS):
    return names + "".join(f"\n{moment:{form}}{at * at}" for at, moment in enumerate(moments))


@pytest.mark.parametrize(
    ("names", "form"),
    [
        ("Date,Time,T", "%d/%m/%Y,%H:%M:%S,"),
        ("Time,Date,T", "%H:%M,%Y-%m-%d,"),
        ("Datum;Uhrzeit;T", "%d.%m.%Y;%H:%M;"),
        ("Date,Time,T", "%m/%d/%Y,%I:%M %p,"),
        ("Date,Time,AM/PM,T", "%m/%d/%Y,%I:%M,%p,"),
        ("Date Time T", "%Y-%m-%d %H:%M:%S "),
    ],
)
def test_a_logger_opens_with_its_date_and_time_joined(names, form):
    data = read(log(names, form))
    assert data.points.x.tolist() == HOURS
    assert (data.x.unit, data.y.name) == ("hours from 2026-03-13 11:00", "T")


def test_a_workbook_joins_them_too(tmp_path):
    book = Workbook()
    for row in [("Date", "Time", "T"), *((m.date(), m.time(), m.hour) for m in MOMENTS)]:
        book.active.append(row)
    book.save(tmp_path / "log.xlsx")
    assert read_dataset(tmp_path / "log.xlsx").points.x.tolist() == HOURS


def test_the_joined_column_has_a_name_and_the_last_number():
    for x in "date and time", 4:
        assert read(log(), x=x).points.x.tolist() == HOURS
    assert "“Date” alone, where “Date and Time” has both" in read(log(), x="Date").note


def test_a_joined_row_lacks_x_if_either_part_is_missing():
    data = read(log().replace("16:00:00", "soon"))
    assert data.points.x.tolist() == [0, 10, 15, 20, 25]
    assert "1 left out (row 3: “Date and Time” is not a date)" in data.note


def test_a_joined_date_can_still_be_a_question():
    with pytest.raises(AmbiguityError):
        read(log(moments=[moment.replace(day=moment.day - 9) for moment in MOMENTS]))


def test_a_time_that_is_a_result_is_not_joined_unasked():
    runs = "Date,Time,Distance\n2026-03-01,0:25:31,5\n2026-03-03,0:31:31,6\n2026-03-06,0:52:00,10"
    assert read(runs).x.name == "Date"
    laps = finish(open_table(TableSource("", log("Date,Lap time,T"))))
    assert [column.name for column in laps.usable] == ["Date", "Lap time", "T"]


@pytest.mark.parametrize("label", ["Out of", "Max mark", "    Points Possible", "Full marks:"])
def test_full_marks_are_not_a_pupil(label):
    for rows, number in (f"{label},50,80\n{PUPILS}", 2), (f"{PUPILS}{label},50,80\n", 5):
        data = read(f"Name,Test 1,Test 2\n{rows}")
        assert data.points.x.tolist() == [30, 41, 22]
        assert f"row {number} set aside" in data.note


@pytest.mark.parametrize(
    "foot", ["Highest,41,66\nLowest,22,31", "Average mark,31,50.7\nClass median,30,55"]
)
def test_a_class_summary_is_not_a_pupil(foot):
    assert len(read(f"Name,Test 1,Test 2\n{PUPILS}{foot}").points) == 3


def test_names_that_only_look_like_summaries_stay():
    assert len(read(f"Name,Test 1,Test 2\nMax,40,80\n{PUPILS}").points) == 4
    assert len(read("Fifth,Income,Spent\nLowest,1,2\nMiddle,4,4\nHighest,9,7").points) == 3


@pytest.mark.parametrize(
    ("names", "form"),
    [
        ("Student number", "20{}7"),
        ("Start time,Completion time", "3/13/26 9:0{0}:02,3/13/26 9:1{0}:02"),
        ("Zeitstempel", "13.03.2026 09:0{}:02"),
    ],
)
def test_the_first_pair_skips_who_answered_and_when(names, form):
    rows = "".join(f"\n{form.format(at)},{150 + at * at},{40 + at}" for at in (1, 4, 6))
    data = read(f"{names},Height,Shoe{rows}")
    assert (data.x.name, data.y.name) == ("Height", "Shoe")


def test_a_timestamp_that_ticks_evenly_is_a_loggers():
    rows = "".join(f"\n{moment},{moment.hour},{moment.day}" for moment in MOMENTS)
    assert read(f"Timestamp,T,Humidity{rows}").points.x.tolist() == HOURS


def test_an_answer_may_repeat_the_unit_that_its_question_names():
    form = 'Hours of sleep?,"Reaction time, in ms?"\n6,300\n7 hours,250ms\n9,240\n8,260'
    points = read(form).points
    assert (points.x.tolist(), points.y.tolist()) == ([6, 7, 9, 8], [300, 250, 240, 260])
    with pytest.raises(TableError, match="mixes units"):
        read(form.replace("250ms", "0.25s"))


def test_a_word_of_a_name_finds_its_column_if_no_other_has_it():
    text = "Hours revised,Mock score,Final score,Score\n1,2,3,4\n2,5,7,9\n4,6,8,11"
    data = read(text, x="hours", y="score")
    assert (data.x.name, data.y.name) == ("Hours revised", "Score")
    with pytest.raises(TableError, match="names columns 2 and 3"):
        read(text.replace(",Score", ",Age"), y="score")
    with pytest.raises(TableError, match="no column"):
        read(text, x="our")


def test_a_number_in_brackets_is_not_a_unit():
    data = read("Quiz (20),Mass (kg)\n1,2\n4,5\n6,9")
    assert (data.x.name, data.x.unit, data.y.unit) == ("Quiz (20)", "", "kg")


def test_the_refusal_quotes_the_column_that_was_meant():
    with pytest.raises(TableError, match="“Score” holds text such as “12/25”"):
        read("Name,Hours,Score\nAl,1,12/25\nBo,2,15/20\nCy,4,18/20")
