"""The Table tab as a spreadsheet."""

import re
from datetime import datetime

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.engine.dataset import Variable
from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind, DataColumn, Table
from sandbox.files.local import file_at
from sandbox.files.tables.values.typed_date import typed_date
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.sorting import SortedRows, row_order
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving.lessons import lesson_file_content, read_lesson
from sandbox.testing import Driver
from tests.looks import assert_looks_finished


@pytest.fixture
def blank(app):
    app.choose("real", "blank")
    app.key("n")
    return app


@pytest.fixture
def pupils(blank):
    blank.paste("Hours\tMark\tPupil\n3\t52\tcara\n1\t40\tAbe\n2\t61\tBo\n")
    return blank


def column(app, key):
    table = app.document.table
    if table[key].kind is ColumnKind.TEXT:
        return table[key].texts(table.rows)
    return [None if np.isnan(value) else value for value in table[key].values.at(table.rows)]


def rows_on_screen(app):
    return [int(name[4:]) for name in app.targets if name.startswith("row.")]


def choose(app, heading, choice):
    app.click(f"heading.{heading}")
    app.click(choice)


def test_tab_goes_across_and_wraps_and_no_digit_toggles_a_layer(blank):
    layers = blank.document.display.layers
    blank.type("0\t30\t1\t41.5\n")
    assert (column(blank, 0), column(blank, 1)) == ([0, 1], [30, 41.5])
    assert (blank.readouts["n"], blank.focus) == (2, "new.x")
    assert blank.document.display.layers == layers and {"30.0", "41.5"} <= set(blank.texts)


def test_keys_move_as_in_a_spreadsheet(pupils):
    pupils.click("cell.0.y")
    walk = {
        "tab enter": "cell.1.y",
        "enter": "cell.2.y",
        "shift+enter up up": "cell.0.y",
        "down shift+tab shift+tab": "cell.0.2",
        "down down down down": "new.2",
    }
    for keys, cell in walk.items():
        for key in keys.split():
            pupils.key(key)
        assert pupils.focus == cell
    assert len(pupils.document.table) == 3


def test_the_table_follows_the_typing_and_escape_leaves_it(blank):
    for x in range(30):
        blank.type(f"{x}\t{x * x}\t")
        assert f"cell.{x}.y" in blank.targets
    blank.key("escape")
    for _ in range(4):
        blank.key("tab")
    assert not blank.focus.startswith(("new.", "cell."))


def test_the_keyboard_reaches_every_row_and_cell(pupils):
    pupils.key("escape")
    pupils.click("heading.x")
    pupils.key("escape")
    reached = set()
    for key in ["tab"] * 4 + ["down", "down", "up", "up"] + ["tab"] * 12:
        pupils.key(key)
        reached.add(pupils.focus)
    assert {
        name for name in pupils.targets if name.startswith(("row.", "cell.", "new."))
    } <= reached


def test_a_cell_that_is_scrolled_away_still_takes_the_digits(blank):
    blank.paste("".join(f"{x}\t{x % 7}\n" for x in range(80)))
    blank.wheel("cell.79.x", 99)
    blank.click("cell.0.y")
    blank.wheel("cell.0.y", -20)
    assert "cell.0.y" not in blank.targets
    blank.type("17")
    assert "cell.0.y" in blank.targets
    blank.key("enter")
    assert column(blank, 1)[0] == 17


def test_a_half_typed_row_is_saved_and_an_emptied_cell_is_empty(blank):
    blank.type("1\t2\t3\t4\t5.125\t")
    blank.click("cell.0.x")
    blank.key("delete")
    blank.key("enter")
    blank.close()
    later = Driver("sandbox", data_folder=blank.data_folder)
    later.document = later.app.scene.state.document
    assert (column(later, 0), column(later, 1)) == ([None, 3, 5.125], [2, 4, None])
    assert later.readouts["n"] == 1 and "5.125" in later.texts


@pytest.mark.parametrize("key", ["tab", "enter", "down"])
def test_a_bad_value_gets_a_reason_and_stays_to_be_mended(pupils, key):
    pupils.click("cell.1.y")
    pupils.type("4o")
    pupils.key(key)
    assert pupils.says("is not a number") and column(pupils, 1)[1] == 40
    pupils.key("end")
    pupils.key("backspace")
    pupils.type("5\n")
    assert column(pupils, 1)[1] == 45


@pytest.mark.parametrize(
    ("typed", "kind", "shown"),
    [
        ("1.5\n2\n", ColumnKind.NUMBER, "2.0"),
        ("31 Jan 2024\n13/2/2024\n", ColumnKind.DATE, "2024-02-13"),
        ("9B\n10\n", ColumnKind.TEXT, "9B"),
    ],
)
def test_a_new_column_takes_its_kind_from_what_is_typed(blank, typed, kind, shown):
    blank.type("1\t2\t3\t5\t")
    blank.click("column.add")
    blank.type(typed)
    assert blank.document.table[2].kind is kind and shown in blank.texts


def test_dates_can_be_typed_as_x(blank):
    blank.type("2024-01-01\t5\t2024-01-11\t25\t")
    assert blank.readouts["slope"] == 2 and "2024-01-11" in blank.texts


def test_a_typed_date_is_never_guessed():
    assert typed_date("3.4.2024 2:30 pm") == (datetime(2024, 4, 3, 14, 30), False)
    for text, reason in ("3/4/2024", "2024-03-04 or 2024-04-03"), ("2023-02-29", "not a date"):
        with pytest.raises(ValueError, match=reason):
            typed_date(text)


def test_a_block_fills_from_the_cell_in_focus_as_one_step(pupils):
    before = pupils.document.table
    pupils.click("cell.2.y")
    pupils.paste('7\t"Di\nAnn"\t1.234,5\r\nNA\tEd\t2×10³\r\n')
    assert column(pupils, 1) == [52, 40, 7, None]
    assert column(pupils, 2) == ["cara", "Abe", "Di Ann", "Ed"]
    assert column(pupils, 3) == [None, None, 1234.5, 2000]
    pupils.key("ctrl+z")
    assert pupils.document.table is before and before[1].variable.name == "Mark"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("1\nabsent\n", "row 2"),
        ("1\t2\n" * 10_001, "20,000"),
        ("\t" * 17_000 + "1", "16,384"),
    ],
    ids=["text", "long", "wide"],
)
def test_a_bad_block_changes_nothing(pupils, text, reason):
    before = pupils.document.table
    pupils.click("cell.0.y")
    pupils.paste(text)
    assert pupils.says(reason) and pupils.document.table is before and pupils.focus == "cell.0.y"


def test_a_paste_outside_any_cell_opens_a_new_table(pupils):
    pupils.key("escape")
    pupils.paste("a\tb\n1\t2\n2\t5\n")
    assert column(pupils, 1) == [2, 5]


def test_sorting_changes_only_the_display_and_is_saved(pupils, tmp_path):
    pupils.click("row.0")
    pupils.key("x")
    before = pupils.document
    choose(pupils, 2, "sort.up")
    assert rows_on_screen(pupils) == [1, 2, 0]
    choose(pupils, "y", "sort.down")
    assert rows_on_screen(pupils) == [2, 0, 1]
    assert pupils.document.showing(sort=None) == before
    assert rows_on_screen(Driver("sandbox", data_folder=pupils.data_folder)) == [2, 0, 1]
    path = tmp_path / "sorted.lesson"
    path.write_bytes(lesson_file_content(Lesson(steps=(pupils.document.as_step(),))))
    (step,) = read_lesson(file_at(path)).steps
    assert row_order(step).rows_at(np.arange(3)).tolist() == [
        2,
        0,
        1,
    ]
    choose(pupils, "x", "sort.none")
    assert rows_on_screen(pupils) == [0, 1, 2]


def test_sorted_rows_keep_still_until_the_typing_ends(pupils):
    choose(pupils, "x", "sort.up")
    pupils.click("cell.1.x")
    pupils.type("9\t")
    pupils.click("new.x")
    pupils.type("0\t1\t")
    assert rows_on_screen(pupils) == [1, 2, 0, 3]
    pupils.key("escape")
    assert rows_on_screen(pupils) == [3, 2, 0, 1]


def test_a_drag_sorts_nothing_until_it_ends(pupils):
    choose(pupils, "x", "sort.up")
    pupils.press("point.1")
    pupils.move(pupils.at(2.5, 50))
    assert rows_on_screen(pupils) == [1, 2, 0]
    pupils.release()
    assert rows_on_screen(pupils) == [2, 1, 0]


@given(st.lists(st.sampled_from([np.nan, -1, 0, 2.5]), min_size=2), st.booleans())
def test_a_sort_is_stable_with_empty_cells_last(values, descending):
    data = DataColumn.of_numbers(0, Variable(), values)
    order = SortedRows(data, descending, len(values), RowSet.of(1))
    keys = np.nan_to_num(np.array(values) * (-1 if descending else 1), nan=np.inf)
    wanted = sorted(set(range(len(values))) - {1}, key=lambda row: (keys[row], row))
    assert order.rows_at(np.arange(len(wanted))).tolist() == wanted
    assert order.positions_of(np.array(wanted)).tolist() == list(range(len(wanted)))


def test_a_heading_renames_hides_and_removes(pupils):
    pupils.click("heading.y")
    assert "column.remove" not in pupils.targets
    pupils.fill("column.name", "Score")
    pupils.fill("column.unit", "%")
    pupils.click("sort.up")
    assert pupils.says("Score (%)")
    choose(pupils, 2, "column.hide")
    assert pupils.says("Pupil") and not pupils.says("Abe")
    pupils.click("reveal.2")
    assert pupils.says("Abe")
    choose(pupils, 2, "column.remove")
    assert not pupils.says("Pupil")
    pupils.key("ctrl+z")
    assert pupils.says("Abe")


def test_locked_data_can_be_sorted_but_not_changed(pupils):
    pupils.key("escape")
    pupils.key("l")
    assert not {"cell.0.x", "new.x", "column.add"} & set(pupils.targets)
    choose(pupils, "x", "sort.up")
    assert rows_on_screen(pupils) == [1, 2, 0]
    choose(pupils, 2, "column.remove")
    assert pupils.says("is locked") and 2 in pupils.document.table


@pytest.mark.parametrize("look", [{"size": (1024, 600)}, {"size": (1366, 768), "projector": True}])
def test_a_wide_table_lays_out_only_what_is_in_view(look):
    app, rng = Driver("sandbox", **look), np.random.default_rng(1)
    columns = (
        DataColumn.of_numbers(key, Variable(f"c{key}"), rng.normal(size=60).round(3))
        for key in range(5000)
    )
    app.app.perform(app.app.scene.open(Document(Table(tuple(columns), 60))))
    app.click("panel.table")
    assert sum(name.startswith("cell.") for name in app.targets) < 100
    assert_looks_finished(app)
    app.drag("table.across", by=(2000, 0))
    assert "heading.4999" in app.targets and "heading.2" not in app.targets
    assert "heading.x" in app.targets or "projector" in look
    assert_looks_finished(app)
    app.key("n")
    assert "new.x" in app.targets


def test_a_projector_shows_one_format_down_a_column():
    app = Driver("sandbox", (1366, 768), projector=True)
    app.key("n")
    app.type("1\t-0.095\t2\t0.034\t3\t0.0012\t")
    assert {"−0.0950", "0.0340", "0.0012"} <= set(app.texts)
    assert_looks_finished(app)


@pytest.fixture
def marks(tmp_path):
    path = tmp_path / "marks.csv"
    path.write_text("Hours,Mark,Pupil,Age\n3,52,Cara,15\n1,40,Abe,16\n2,61,Bo,14\n")
    app = Driver("sandbox", file=path)
    app.click("panel.table")
    app.drag("table.across", by=(300, 0))
    return app


def test_a_files_text_shows_only_when_it_is_asked_for(marks):
    assert marks.says("Pupil") and not marks.says("Cara")
    marks.click("reveal.2")
    assert marks.says("Cara")


def test_a_sort_by_a_column_that_stays_in_its_file_comes_back(marks):
    choose(marks, 3, "sort.up")
    assert rows_on_screen(marks) == [2, 0, 1]
    assert rows_on_screen(Driver("sandbox", data_folder=marks.data_folder)) == [2, 0, 1]


def test_a_files_other_columns_can_be_typed_in_and_added_to(marks):
    marks.key("l")
    marks.click("cell.0.3")
    marks.type("17\t")
    assert marks.focus == "cell.1.x"
    marks.click("column.add")
    marks.type("6\n2\n4\n")
    scene = marks.app.scene
    assert scene.document.table[3].value(0) == 17
    marks.app.perform(scene.plot(0, scene.document.table.columns[-1].key))
    marks.advance(1)
    assert marks.readouts["slope"] == 2


def test_the_columns_keep_their_places_and_decimals_through_a_drag(app):
    app.click("panel.table")
    app.press("point.3")
    places = set()
    for x, y in (4.23, 3.57), (4.3, 3.6), (5, 4), (4.71, 3.14):
        app.move(app.at(x, y))
        assert {f"{x:.2f}", f"{y:.2f}", "1.00", "2.60"} <= set(app.texts)
        places.add((app.targets["heading.x"], app.targets["heading.y"]))
    assert len(places) == 1


@pytest.mark.parametrize(("size", "form"), [(1e6, r"\d,\d{3},\d{3}"), (1e-12, r"\d\.\d+×10⁻¹²")])
def test_a_spray_into_an_emptied_table_is_written_for_its_axes(app, size, form):
    app.paste(f"a\tb\n{2 * size}\t1\n{4 * size}\t3\n{8 * size}\t2\n")
    for key in "l", "ctrl+a", "delete", "s":
        app.key(key)
    app.click("panel.table")
    app.press(app.at(4 * size, 2))
    app.move(app.at(5 * size, 2))
    axis = {words.text for words in app.app.page.shapes if getattr(words, "align", "") == "centre"}
    assert sum(bool(re.fullmatch(form, text)) for text in set(app.texts) - axis) > 3
