"""What leaves the sandbox in a file: all that was asked for, and not a byte more."""

import csv
import json
import struct
from datetime import datetime, timedelta
from io import StringIO
from math import log
from random import Random

import pytest

from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.testing import Driver
from tests.looks import assert_looks_finished

MARKS = """Pupil,Hours,Score,Notes,Allowance
Zelda,1.5,52,dyslexia,913.25
Yusuf,2,absent - hospital,,914.25
Xavier,3,61,free meals,915.25
Wilma,2.5,0,,916.25
Vikram,7,73.125,,917.25
Ursula,6,80,,918.25
"""
PRIVATE = "9B", "marks", "hospital", "Zelda", "Wilma", "Pupil", "Notes", "dyslexia", "913.25"
KINDS = "lesson", "csv", "svg", "png"


def begin_saving(app, kind):
    if kind == "lesson":
        app.key("ctrl+s")
        app.click("lesson.save")
    else:
        app.act(f"export.{kind}")


def finish_saving(app, folder, kind):
    path = folder / f"out.{kind}"
    app.click("name")
    app.key("ctrl+a")
    app.type("out\n")
    app.advance(1)
    if kind == "lesson":
        app.click("done")
    content = path.read_bytes()
    path.unlink()
    return content


def saved(app, folder, kind):
    begin_saving(app, kind)
    return finish_saving(app, folder, kind)


def rows_of(content):
    return list(csv.reader(content.decode("utf-8-sig").splitlines()))


def key_of(app, name):
    return next(c.key for c in app.document.table.columns if c.variable.name == name)


def change(app, document):
    app.app.perform(app.app.scene.edit(document))


def opened(app, path, text):
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    app.drop(path)
    app.advance(1)
    return app


@pytest.fixture
def marks(app, tmp_path):
    opened(app, tmp_path / "9B marks.csv", MARKS)
    assert (app.document.x.variable.name, app.document.y.variable.name) == ("Hours", "Score")
    return app


@pytest.mark.parametrize("kind", KINDS[:3])
def test_a_mark_book_gives_away_only_the_columns_in_use(marks, tmp_path, kind):
    content = saved(marks, tmp_path, kind).decode()
    assert "Score" in content
    assert not [word for word in PRIVATE if word in content]


def test_a_png_holds_pixels_and_nothing_else(marks, tmp_path):
    content, chunks = saved(marks, tmp_path, "png")[8:], set()
    while content:
        length, name = struct.unpack(">I4s", content[:8])
        content = content[length + 12 :]
        chunks.add(name)
    assert chunks == {b"IHDR", b"IDAT", b"IEND"}


@pytest.mark.parametrize(
    ("kind", "said"),
    [
        ("lesson", "“Score against Hours”: 6 rows of Hours, Score."),
        ("csv", "6 rows of Hours, Score, Predicted Score, Residual of Score,"),
        ("svg", "titled “Score against Hours”"),
        ("png", "titled “Score against Hours”"),
    ],
)
def test_the_save_dialog_says_what_the_file_will_hold(marks, kind, said):
    begin_saving(marks, kind)
    assert "save" in marks.targets and marks.says(said)


@pytest.mark.parametrize("kind", KINDS[:2])
def test_a_ticked_column_goes_along_and_ticking_shows_no_cell(marks, tmp_path, kind):
    marks.key("ctrl+s") if kind == "lesson" else marks.act("export.csv")
    marks.click("ticks")
    for name in "Pupil", "Allowance":
        marks.click(f"tick.{key_of(marks, name)}")
    assert not marks.says("Zelda") and not marks.says("913")
    marks.click("tick.done")
    assert marks.says("Pupil,") and marks.says("Allowance")
    if kind == "lesson":
        marks.click("lesson.save")
    content = finish_saving(marks, tmp_path, kind).decode()
    assert "Zelda" in content and "913.25" in content and "dyslexia" not in content


@pytest.mark.parametrize("kind", KINDS[:2])
def test_deleted_rows_and_text_that_was_typed_over_stay_behind(marks, tmp_path, kind):
    pupil = key_of(marks, "Pupil")
    marks.app.perform(marks.app.scene.reading([pupil], lambda: None))
    document = marks.document.named_by(pupil)
    renamed = document.table[pupil].with_texts([0], ["Pupil one"])
    document = document.with_table(document.table.with_columns(renamed))
    change(marks, document.selecting(RowSet.of([4])).without_selected())
    content = saved(marks, tmp_path, kind).decode()
    assert "Pupil one" in content and "Ursula" in content
    assert not [word for word in ("Zelda", "Vikram", "73.125") if word in content]


def test_a_picture_names_no_point_that_a_scale_leaves_out(marks, tmp_path):
    pupil = key_of(marks, "Pupil")
    marks.app.perform(marks.app.scene.reading([pupil], lambda: None))
    change(marks, marks.document.named_by(pupil).rescaled(Transform.PLAIN, Transform.LN))
    assert marks.says("Wilma")
    picture = saved(marks, tmp_path, "svg").decode()
    assert "left out" in picture and "Wilma" not in picture
    marks.key("7")
    assert marks.says("left out") and not marks.says("Wilma")


@pytest.mark.parametrize("name", ["9B marks.csv", "9B marks.log"])
def test_a_version_1_lesson_saved_again_drops_the_files_name_and_cell(app, tmp_path, name):
    story = "Read 3 rows, 1 left out (row 3: “absent - hospital” is not a number); by commas."
    data = {"title": name, "story": story, "x": [1, 2, 3], "y": [2, 5, 4]}
    lesson = {"format": "least-squares lesson", "version": 1, "steps": [{"data": "a"}]}
    opened(app, tmp_path / "old.lesson", json.dumps({**lesson, "data": {"a": data}}))
    for kind in KINDS[:3]:
        content = saved(app, tmp_path, kind).decode()
        assert not [word for word in PRIVATE if word in content]


def test_columns_are_offered_only_where_there_are_more(app):
    app.choose("real", "data.cars")
    app.key("ctrl+s")
    assert "ticks" not in app.targets
    app.click("done")
    app.act("export.csv")
    assert "ticks" not in app.targets


def test_fifty_columns_can_be_ticked_on_a_small_projector(launch, tmp_path):
    names = [f"Question number {at}" for at in range(50)]
    lines = [names, *([str(row * row + at) for at in range(50)] for row in range(4))]
    app = launch(projector=True, size=(1024, 600))
    opened(app, tmp_path / "wide.csv", "\n".join(map(",".join, lines))).act("export.csv")
    app.click("ticks")
    assert_looks_finished(app)
    app.click("tick.all")
    app.advance(1)
    app.click("tick.done")
    assert_looks_finished(app)
    assert set(names) <= set(rows_of(finish_saving(app, tmp_path, "csv"))[0])


def test_worked_columns_say_their_scale_and_unit(app, tmp_path):
    app.choose("real", "data.mammals")
    assert rows_of(saved(app, tmp_path, "csv"))[0] == [
        *("Body mass (kg)", "Brain mass (g)", "Name", "Predicted Brain mass (g)"),
        *("Residual of Brain mass (g)", "Squared residual of Brain mass (g²)", "Excluded"),
    ]
    change(app, app.document.rescaled(Transform.PLAIN, Transform.LN))
    heading, first, *_ = rows_of(saved(app, tmp_path, "csv"))
    assert heading[3:5] == ["ln(Brain mass in g)", "Predicted ln(Brain mass in g)"]
    ln_y, predicted, residual, square = map(float, first[3:7])
    assert (ln_y, residual, square) == pytest.approx((log(44.5), ln_y - predicted, residual**2))


def test_predicted_dates_are_dates_and_a_missing_value_is_empty(app, tmp_path):
    opened(app, tmp_path / "a.csv", "Lot,Due\n1,2024-01-31\n2,2024-02-10\n3,\n4,2024-03-01\n")
    change(app, app.document.plotting(key_of(app, "Lot"), key_of(app, "Due")))
    heading, *rows = rows_of(saved(app, tmp_path, "csv"))
    assert heading[:4] == ["Lot", "Due", "Predicted Due", "Residual of Due (days)"]
    assert rows[2][:4] == ["3", "", "2024-02-20", ""]


def test_the_giant_stars_open_again_excluded(app, tmp_path):
    app.choose("real", "data.stars")
    change(app, app.document.excluding(RowSet.of([10, 19, 29, 33])))
    (path := tmp_path / "stars.csv").write_bytes(saved(app, tmp_path, "csv"))
    readouts = Driver(file=path).readouts
    assert (round(readouts["slope"], 3), round(readouts["all.slope"], 3)) == (2.047, -0.413)


MOMENTS = {
    "days": lambda at: f"{datetime(2020, 1, 1) + timedelta(days=at):%Y-%m-%d}",
    "years": lambda at: f"{datetime(1800, 1, 1) + timedelta(days=at * 71):%Y-%m-%d}",
    "seconds": lambda at: str(datetime(2020, 1, 1, 5) + timedelta(seconds=at * 997)),
    "clock": lambda at: f"{datetime(2020, 1, 1, 6) + timedelta(seconds=at * 7):%H:%M:%S}",
}


@pytest.mark.parametrize("seed", range(16))
def test_any_table_opens_again_as_it_was(launch, tmp_path, seed):
    rng, size = Random(seed), 12
    moment, scale = list(MOMENTS.values())[seed % 4], 10.0 ** rng.randint(-9, 12)
    words = "=1+1", "-", "a, b", 'say "hi"', "Zoë", "x;@y", ""
    columns = {
        "When": [moment(at) for at in sorted(rng.sample(range(1000), size))],
        "Mass (kg)": [repr(rng.gauss(0, scale)) for _ in range(size)],
        "=Speed (m/s)": [str(rng.randint(-99, 99)) if at != 5 else "" for at in range(size)],
        "Note": [f"word {at}" if at < 6 else rng.choice(words) for at in range(size)],
    }
    csv.writer(text := StringIO()).writerows([columns, *zip(*columns.values(), strict=True)])

    def read_whole(app):
        app.app.perform(app.app.scene.reading([0, 1, 2, 3], lambda: None))
        table = app.document.table
        return {
            (c.variable, c.kind): c.texts(table.rows)
            if c.kind is ColumnKind.TEXT
            else repr(c.values.at(table.rows).tolist())
            for c in table.columns[:4]
        }

    app = opened(launch(), tmp_path / "first.csv", text.getvalue())
    before, excluded = read_whole(app), RowSet.of(sorted(rng.sample(range(size), seed % 3)))
    first = app.document.plotting(*rng.sample(range(3), 2)).excluding(excluded).ticking_all()
    change(app, first)
    opened(app, tmp_path / "second.csv", saved(app, tmp_path, "csv"))
    second = app.document
    assert second.file.name == "second.csv" and second.spec.excluded == excluded
    assert (second.x.variable, second.y.variable) == (first.x.variable, first.y.variable)
    assert read_whole(app) == before
