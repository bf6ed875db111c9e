"""Every column of a file or paste: choosing, keeping them private, and reading them again."""

import json

import numpy as np
import pytest

from sandbox.cli import main
from sandbox.engine.rows import RowSet
from sandbox.files.tables import whole
from sandbox.input.file import File
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving.lessons import lesson_file_content, read_lesson
from sandbox.steps import finish
from sandbox.ui.shapes import Words
from tests.looks import assert_looks_finished

MARKS = (
    "Name,Hours,Test,Exam,Reading age,Comment\n"
    "Ada Quill,1,40,52,7301.25,bereaved\n"
    "Ben Yarrow,2,absent - hospital,61,7302.25,\n"
    "Cy Zephyr,4,58,64,7305.25,dyslexic\n"
    "Di Wren,7,71,80,7304.25,\n"
    "Ed Vole,8,75,,7309.25,\n"
)
SECRETS = "Quill", "Yarrow", "hospital", "bereaved", "dyslexic"


@pytest.fixture(params=["small", "large"])
def size(request, monkeypatch):
    """A large table's columns are read only when they are needed."""
    if request.param == "large":
        monkeypatch.setattr(whole, "SMALL_CELLS", 0)


@pytest.fixture
def marks(tmp_path):
    (path := tmp_path / "9B marks.csv").write_text(MARKS)
    return path


def pick(app, axis, key):
    app.click(f"axis.{axis}")
    app.click(f"pick.{key}")


def names(app):
    return [column.variable.name for column in app.document.table.columns]


def yours(app):
    return [listed.item.heading for listed in finish(app.app.scene.saved_work.listing())]


def resume(app):
    editor = app.app.scene
    (listed,) = finish(editor.saved_work.listing())
    app.app.perform(editor.resume(editor.saved_work.item_of(listed)))
    app.advance(1)


def stored(app):
    app.advance(1)
    return b"".join(path.read_bytes() for path in app.data_folder.rglob("*") if path.is_file())


def fit(capsys, path, *options):
    assert main(["fit", str(path), "--json", *options]) == 0
    return json.loads(capsys.readouterr().out)


def test_a_title_lists_columns_only_when_there_is_a_choice(app, marks):
    app.paste("name,a,b\nk,1,2\nl,2,5\nm,4,6\n")
    app.click("axis.x")
    assert "scale.x.ln" in app.targets and "pick.1" not in app.targets
    app.key("escape")
    app.drop(marks)
    app.click("axis.x")
    assert any(name.startswith("pick.") for name in app.targets)


def test_two_clicks_change_a_column_and_the_note_follows(app, marks, size):
    app.drop(marks)
    assert names(app) == ["Name", "Hours", "Test", "Exam", "Reading age", "Comment"]
    assert app.says("Read 4 rows, 1 left out (row 3: “Test” is not a number)")
    assert app.says("n = 4, 1 lacks a value")
    pick(app, "y", 4)
    assert app.says("Read 5 rows, none left out") and app.readouts["n"] == 5
    pick(app, "x", 4)
    assert (app.document.spec.x, app.document.spec.y) == (4, 1)


def test_selection_exclusions_and_edits_stay_with_their_rows(app, marks, size):
    app.drop(marks)
    app.key("l")
    app.drag("point.0", by=(20, 0))
    hours = app.document.point(0)[0]
    app.click("point.2")  # the fourth row, as the second has no test
    app.key("x")
    pick(app, "y", 3)
    document = app.document
    assert document.spec.excluded.rows.tolist() == document.display.selected.rows.tolist() == [3]
    assert app.readouts["slope"] == pytest.approx(np.polyfit([hours, 2, 4], [52, 61, 64], 1)[0])


def test_reading_is_no_step_and_undo_does_not_repeat_it(app, marks, monkeypatch):
    monkeypatch.setattr(whole, "SMALL_CELLS", 0)
    app.drop(marks)
    assert [app.document.table[2 + at].unread is None for at in (0, 1)] == [True, False]
    pick(app, "y", 3)
    app.key("ctrl+z")
    assert app.document.spec.y == 2 and app.document.table[3].value(0) == 52
    assert not app.document.yours and not app.document.edited
    app.key("ctrl+z")
    assert app.document.file is None


def test_a_doubtful_column_asks_and_a_bad_one_says_why(app, tmp_path, size):
    (path := tmp_path / "a.csv").write_text("a;b;c;d\n1;2;1,250;2 kg\n3;5;2,750;3 lb\n")
    app.drop(path)
    pick(app, "y", 3)
    assert app.says("“d” mixes units, as in rows 2 and 3") and app.document.spec.y == 1
    pick(app, "y", 2)
    app.click("answer.point")
    assert app.readouts["slope"] == pytest.approx(750)


def test_a_paste_is_read_whole_and_outlasts_a_file_and_its_columns(launch, marks, size):
    app = launch()
    app.paste("a\tb\tc\td\n1\t2\t9\t2 kg\n3\t5\t4\t300 g\n")
    app.drop(marks)
    for key in 3, 4, 2:
        pick(app, "y", key)
    app.close()
    later = launch()
    assert yours(later) == ["Pasted data"]
    resume(later)
    table = later.document.table
    assert len(table.columns) == 4 and table[2].values.at(table.rows).tolist() == [9, 4]


def test_a_doubtful_column_of_a_paste_is_hidden_text(app):
    app.paste("a\tb\td\n1\t2\t2 kg\n3\t5\t300 g\n")
    table = app.document.table
    assert table[2].hidden and table[2].texts(table.rows) == ["2 kg", "300 g"]


LOG = (
    "Group,Day,Rain,Sun,Wind,Start\n"
    "a,2024-01-01,1,,3,08:10\na,2024-01-09,4,2,5,09:30\n# checked\n\na,2024-03-01,2,7,6,11:00\n"
    "a,2028-05-01,,9,1,12:45\nb,2024-04-01,9,3,8,16:20\n,,,21,23,\n"
)


@pytest.mark.parametrize("pair", [(1, 3), (1, 4), (3, 1), (2, 5), (5, 2), (3, 4)])
def test_the_window_and_fit_agree(app, tmp_path, capsys, size, pair):
    (path := tmp_path / "log.csv").write_text(LOG)
    app.drop(path)
    pick(app, "y", pair[1])
    pick(app, "x", pair[0])
    key = fit(capsys, path, "--x", str(pair[0] + 1), "--y", str(pair[1] + 1))
    assert app.says(key["note"]) and app.readouts["n"] == key["n"]
    days = {"day": 1, "year": 365.25, "hour": 1 / 24}
    x, y = (c.variable.calendar for c in (app.document.x, app.document.y))
    x_days, y_days = (days[calendar.unit] if calendar else 1 for calendar in (x, y))
    assert app.readouts["slope"] * y_days / x_days == pytest.approx(key["slope"])
    assert app.readouts["intercept"] * y_days == pytest.approx(key["intercept"])


def test_a_subtotal_stays_out_where_another_column_does_not_add_up(app):
    app.paste("k,a,b,mean\nu,2,3,5\nv,7,4,9\nTotal,9,7,7\nw,4,8,1\nz,5,2,3\n")
    pick(app, "y", 3)
    assert app.readouts["n"] == 4 and app.says("Read 4 rows") and app.says("summary in row 4")


def test_an_excluded_row_that_proves_a_total_excludes_no_other(app):
    app.paste("k,a,b,c\nu,2,3,5\nv,7,4,9\nw,4,8,1\n,13,2,15\n")
    app.click("point.3")
    app.key("x")
    pick(app, "y", 3)
    assert app.readouts["n"] == 3 and not app.document.spec.excluded
    content = lesson_file_content(Lesson(steps=(app.document.as_step(),)))
    assert not read_lesson(File("a.lesson", lambda _: content)).steps[0].spec.excluded


def test_a_second_table_that_only_another_column_shows_can_be_left_out(app):
    app.paste("a,b,c\n1,2,7\n3,5,4\n4,4,9\nmass,,load\n50,,60\n70,,90\n")
    pick(app, "y", 2)
    app.click("answer.4")
    assert app.readouts["n"] == 3 and app.says("Read 3 rows")


def test_a_date_to_read_from_does_not_move_with_the_origin(app):
    app.paste("a,day,b\n1,2024-01-01,\n3,2024-01-09,4\n4,2024-01-20,9\n6,2024-01-25,7\n")
    pick(app, "y", 1)
    editor = app.app.scene
    app.app.perform(editor.edit(editor.document.showing(predict_from_y=10.0)))
    pick(app, "x", 2)
    assert app.document.y.variable.unit == "days from 2024-01-09"
    assert app.document.display.predict_from_y is None


def test_the_keyboard_finds_one_of_thousands(app, tmp_path):
    rows = [[f"Q{at}" for at in range(5000)], range(5000), range(3, 15003, 3)]
    (path := tmp_path / "wide.csv").write_text("\n".join(",".join(map(str, r)) for r in rows))
    app.drop(path)
    for _ in range(60):
        app.key("tab")
        if app.focus == "axis.y":
            break
    app.key("enter")
    app.type("q432")
    app.key("down")
    app.key("enter")
    assert app.document.y.variable.name == "Q4320"


@pytest.mark.parametrize(
    "look", [{}, {"theme": "light", "size": (1024, 600)}, {"projector": True, "size": (1024, 768)}]
)
def test_whole_questions_are_listed(launch, look):
    app = launch(**look)
    heading = ",".join(f"How many hours did you spend on subject {n} last week?" for n in range(12))
    app.paste(f"{heading}\n" + "".join(f"{n * n},{n + 3}" + ",4" * 10 + "\n" for n in range(4)))
    assert_looks_finished(app)
    app.click("axis.x")
    assert not [words.text for words in app.shapes(Words) if words.cut]
    assert_looks_finished(app)


def test_the_titles_work_in_a_lesson(app, marks):
    app.drop(marks)
    editor = app.app.scene
    app.app.perform(editor.edit(editor.document.showing(ticked=frozenset({3}))))
    app.app.perform(editor.commit(editor.state.with_step_added().with_step_restarted()))
    pick(app, "y", 3)
    assert editor.state.step == 0 and app.document.file is None
    assert app.readouts["slope"] == pytest.approx(np.polyfit([1, 2, 4, 7], [52, 61, 64, 80], 1)[0])


def test_text_is_out_of_sight_until_it_names_the_points(app, marks, size):
    app.drop(marks)
    for target in "point.0", "panel.table", "actions", "reading", "close":
        app.click(target)
        assert not [secret for secret in SECRETS if app.says(secret)]
    app.act("names")
    for target in "named.by", "pick.0", "done":
        app.click(target)
    assert app.says("Ada Quill") and not app.says("bereaved")


def test_an_unread_number_column_shows_no_words(app, tmp_path, monkeypatch):
    monkeypatch.setattr(whole, "SMALL_CELLS", 0)
    (path := tmp_path / "a.csv").write_text("a,b,c\n1,2,7\n3,5,ill\n4,4,8 resit\n6,1,9\n")
    app.drop(path)
    assert [app.document.table[2].unread.text(row) for row in range(5)] == ["7", "", "8", "9", ""]


@pytest.mark.parametrize(
    "text",
    [
        "Name,Score\nQuill,1\nYarrow,2\n",
        "a,b\n1,2 Quill\n2,3 Yarrow\n",
        "Quill,10,20\nYarrow,13,7\nWren,4,9\n",
    ],
)
def test_no_question_or_refusal_quotes_text(app, text):
    app.paste(text)
    assert app.says("row") and not app.says("Quill") and not app.says("Yarrow")


def test_the_data_folder_holds_only_the_columns_in_use(app, marks, size):
    app.drop(marks)
    assert b"7301.25" not in stored(app)
    pick(app, "x", 4)
    assert b"7301.25" in stored(app)
    pick(app, "x", 3)
    assert not [secret for secret in (*SECRETS, "7301.25") if secret.encode() in stored(app)]
    assert yours(app) == []
    app.key("l")
    app.drag("point.0", by=(20, 0))
    assert b"7301.25" not in stored(app) and yours(app) == ["9B marks.csv (edited)"]


def test_the_other_columns_are_read_again(launch, marks, size):
    app = launch()
    app.drop(marks)
    app.act("names")
    app.fill("name.y.name", "Quiz")
    app.click("done")
    pick(app, "y", 3)
    app.close()
    later = launch()
    assert names(later) == ["Name", "Hours", "Quiz", "Exam", "Reading age", "Comment"]
    assert not later.document.edited and not later.app.scene.can_undo
    assert later.document.table[0].hidden
    pick(later, "y", 2)
    assert later.says("Read 4 rows, 1 left out (row 3")


def test_an_edited_file_opens_whole_from_yours_and_is_not_changed_by_it(launch, marks, size):
    app = launch()
    app.drop(marks)
    app.click("point.0")
    app.key("x")
    app.choose("real", "blank")
    app.close()
    later = launch()
    (before,) = finish(later.app.scene.saved_work.listing())
    resume(later)
    assert len(names(later)) == 6 and later.readouts["n"] == 3
    assert [each.changed for each in finish(later.app.scene.saved_work.listing())] == [
        before.changed
    ]


@pytest.mark.parametrize(("text", "why"), [(MARKS + "Flo,1,2,3,4,\n", "changed"), (None, "moved")])
def test_work_opens_without_the_columns_of_a_file_that_is_not_the_same(launch, marks, text, why):
    app = launch()
    app.drop(marks)
    slope = app.readouts["slope"]
    app.close()
    marks.write_text(text) if text else marks.unlink()
    later = launch()
    assert later.says(f"Opened without the other columns of 9B marks.csv: it has {why}")
    assert names(later) == ["Hours", "Test"] and later.readouts["slope"] == slope


def test_an_export_opens_with_its_exclusions(app, tmp_path, capsys):
    app.choose("real", "data.stars")
    editor = app.app.scene
    app.app.perform(editor.edit(editor.document.excluding(RowSet.where(app.points.x < 3.6))))
    app.act("export.csv")
    app.click("save")
    app.advance(1)
    (path,) = tmp_path.glob("*.csv")
    app.drop(path)
    key = fit(capsys, path)
    assert app.document.file and "Excluded" not in names(app)
    assert [round(each["slope"], 3) for each in (app.readouts, key)] == [2.047, 2.047]
    assert "4 excluded" in key["note"] and app.says(key["note"])
    assert len(app.document.spec.excluded) == 4


def test_an_export_opens_with_its_dates_and_its_pair(app, tmp_path):
    app.paste("n,-day,Excluded\n1,2024-03-01,No\n2,2024-03-09,Yes\n3,2024-05-02,No\n4,,No\n")
    app.click("axis.x")
    app.click("swap")
    app.click("point.1")
    app.key("x")
    editor = app.app.scene
    app.app.perform(editor.edit(editor.document.ticking_all()))
    before, figures = app.document, app.readouts["slope"]
    app.act("export.csv")
    app.click("save")
    app.advance(1)
    app.drop(next(tmp_path.glob("*.csv")))
    after = app.document
    assert after.file.digest and after.y.variable.calendar
    assert (after.x.variable, after.y.variable) == (before.x.variable, before.y.variable)
    assert (after.spec.excluded, app.readouts["slope"]) == (before.spec.excluded, figures)


def test_an_export_of_the_first_release_keeps_its_pair_and_its_names(app):
    app.paste(
        '"\'=a","b","Predicted","Residual","Residual squared","Excluded","Name"\n'
        '1.0,2.0,2.0,0.0,0.0,"no","\'+k"\n2.0,4.0,4.0,0.0,0.0,"no","l"\n3.0,0.0,6.0,-6.0,36.0,"yes",""\n'
    )
    assert (app.document.x.variable.name, app.readouts["slope"]) == ("=a", 2)
    assert app.document.table[6].texts(np.arange(2)) == ["+k", "l"]


def test_a_register_s_own_excluded_column_excludes_nothing(app):
    app.paste("a,b,Excluded\n1,2,No\n3,4,Yes\n4,9,No\n")
    assert app.readouts["n"] == 3
