"""Lessons as people write them by hand, and as a student then uses them."""

import json
from datetime import datetime

import pytest

from sandbox.files.lesson_file import LessonError
from sandbox.files.local import file_at
from sandbox.scenes.sandbox.saving.gallery import gallery_document
from sandbox.scenes.sandbox.saving.lessons import lesson_file_content, read_lesson

AGE = {"name": "Age", "unit": "days", "values": [1, 2, 3, 6, 7]}
HEIGHT = {"name": "Height", "values": [2, 5, 4, 9, None]}
WATER = {"name": "Water", "values": [4, 9, 8, 18, 3]}
POT = {"name": "Pot", "text": ["Red", None, "Blue", "", "Green"]}


@pytest.fixture
def written(tmp_path):
    def write(step=(), columns=(POT, AGE, HEIGHT, WATER), version=2, data=None):
        content = {"format": "least-squares lesson", "version": version}
        content["steps"] = [{"data": "beans", **dict(step)}]
        content["data"] = {"beans": data or {"columns": columns}}
        (path := tmp_path / "beans.lesson").write_text(json.dumps(content))
        return path

    return write


def test_columns_are_chosen_by_name_or_number_and_null_is_empty(launch, written):
    app = launch(file=written())
    assert (app.readouts["n"], app.readouts["slope"]) == (4, pytest.approx(9 / 7))
    app = launch(file=written({"x": "Water", "y": 3, "label": "Pot", "selected": [3]}))
    assert app.readouts["slope"] == pytest.approx(52 / 104.75) and app.says("Blue")
    assert [app.document.name_of(row) for row in range(4)] == ["Red", "", "Blue", ""]


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize("origin", ["2024-01-31T00:00:00Z", "2024-01-31T02:00:00+02:00"])
def test_an_origin_may_name_its_time_zone(launch, written, version, origin):
    dates = {"calendar": {"origin": origin, "unit": "day"}}
    old = {"x axis": dates, "x": [1, 2, 3], "y": [2, 5, 4]} if version == 1 else None
    app = launch(file=written({"predict at": 2}, [AGE | dates, WATER], version, old))
    assert app.document.x.variable.calendar.origin == datetime(2024, 1, 31)
    assert app.says("2024-02-02")


@pytest.mark.parametrize(
    ("step", "columns", "problem"),
    [
        ({"x": "Agee"}, [AGE, WATER], "“x” in step 1 must be the name or number of a column"),
        ({"y": "Pot"}, [AGE, WATER, POT], "“y” in step 1 .* numbers or dates"),
        ({"label": "Age"}, [AGE, WATER], "“label” in step 1 .* of text"),
        ({"x": 2}, [AGE, WATER], "another column than “x”"),
        ({"excluded": [6]}, [AGE, WATER], "row numbers from 1 to 5"),
        ({}, [AGE, POT], "must have two with “values”"),
        ({}, [AGE, {"values": [1]}], "column 1 has 5 rows, column 2 has 1"),
        ({}, [AGE, {"values": ["a"]}], "“values” in column 2 must be a list of numbers"),
        ({}, [AGE, WATER, {"text": [1]}], "“text” in column 3 must be text in quotes"),
        ({}, [AGE, WATER, AGE | POT], "“text” in column 3 cannot stand beside “values”"),
        ({}, [AGE, {"value": [1]}], "“value” in column 2 is not a known field"),
    ],
)
def test_a_slip_is_named(written, step, columns, problem):
    with pytest.raises(LessonError, match=problem):
        read_lesson(file_at(written(step, columns)))


def test_untitled_data_is_called_after_its_axes_even_once_saved_again(written):
    path = written()
    path.write_bytes(lesson_file_content(read_lesson(file_at(path))))
    (step,) = read_lesson(file_at(path)).steps
    assert (step.heading, step.plotting(3, 2).heading) == (
        "Height against Age",
        "Height against Water",
    )


def test_a_student_changes_x_in_a_lesson_and_points_keep_their_names(app, launch, tmp_path):
    app.app.perform(app.app.scene.open(gallery_document("baseball")))
    app.key("ctrl+s")
    for name in "ticks", "tick.all", "tick.done", "lesson.save", "save":
        app.click(name)
    app.advance(1)
    student = launch(file=tmp_path / "My lesson.lesson")
    assert round(student.readouts["slope"], 4) == 0.6305
    columns = {c.variable.name: c.key for c in student.document.table.columns}
    student.click("axis.x")
    student.click(f"pick.{columns['Hits']}")
    student.advance(1)
    assert round(student.readouts["r2"], 3) == 0.642
    student.click("point.3")
    assert student.says("Boston Red Sox")


def test_a_step_can_be_started_afresh_and_the_work_is_kept(app):
    app.choose("lessons", "lesson.first-fit")
    app.key("pagedown")
    app.key("pagedown")
    app.key("ctrl+s")
    assert "step.restart" not in app.targets
    app.click("done")
    app.advance(1)
    written = app.readouts["my.slope"]
    app.drag("handle.right", by=(0, -40))
    placed = app.readouts["my.slope"]
    app.key("ctrl+s")
    app.click("step.restart")
    app.click("done")
    app.advance(1)
    assert app.readouts["my.slope"] == written != placed
    app.choose("yours", "yours.0")
    assert app.readouts["my.slope"] == placed


def test_gallery_sets_bring_their_other_columns_in_sight():
    table = gallery_document("penguin-bills").table
    species = next(column for column in table.columns if column.variable.name == "Species")
    names = species.texts(table.rows)
    assert [names.count(name) for name in ("Adelie", "Chinstrap", "Gentoo")] == [151, 68, 123]
    assert not species.hidden
