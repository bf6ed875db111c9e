import pytest
from openpyxl import Workbook

from sandbox.app.launch import LaunchError
from sandbox.cli import main
from sandbox.shell.desktop.disk.recent import recent_store
from sandbox.shell.desktop.disk.storage import DiskStorage
from sandbox.testing import Driver
from tests.looks import assert_looks_finished

TABLE = "n,age,height,mass\n1,4,100,16\n2,6,115,21\n3,8,,25\n4,10,139,33\n"


@pytest.fixture
def app(home, tmp_path):
    return Driver("playground", data_folder=tmp_path / "saved")


def best_slope(app):
    app.click("snap")
    app.advance(2)
    return app.readouts["slope"]


def written(path, text=TABLE):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, "utf-8")
    return path


def workbook(path):
    book = Workbook()
    book.active.append(["Read me first"])
    for name, rows in ("Spring", [[1, 2], [2, 4]]), ("Autumn", [[1, 3], [2, 6]]):
        sheet = book.create_sheet(name)
        for row in ["week", name], *rows:
            sheet.append(row)
    book.save(path)
    return path


def test_a_dropped_file_is_plotted_at_once_and_says_how_it_was_read(app, home):
    app.drop(written(home / "class.csv"))
    assert {"age", "height"} <= set(app.texts)
    assert app.says("Read 3 rows, 1 left out (row 4)")


def test_other_columns_can_be_chosen_afterwards_and_that_can_be_undone(app):
    app.paste(TABLE.replace(",", "\t"))
    app.click("columns")
    app.click("plot.y.4")
    assert app.says("Read 4 rows, none left out")
    app.click("plot.x.4")  # y's column, so the two swap
    app.click("plot.x.2")
    app.click("plot")
    assert best_slope(app) == pytest.approx(2.75)
    app.key("ctrl+z")
    app.key("ctrl+z")
    app.advance(1)
    assert "height" in app.texts


def test_another_sheet_can_be_chosen_even_after_one_with_no_table(app, home):
    app.drop(workbook(home / "terms.xlsx"))
    assert "Spring" in app.texts
    app.click("columns")
    app.click("sheet.1")
    assert app.says("no rows of numbers") and "plot" not in app.targets
    app.click("sheet.3")
    app.key("enter")
    assert best_slope(app) == pytest.approx(3)


def test_a_first_row_of_numbers_can_be_made_the_names(app):
    app.paste("50,25\n1,2\n2,4.5\n")
    app.click("columns")
    app.click("names.1")
    app.click("plot")
    assert best_slope(app) == pytest.approx(2.5)


def test_a_question_has_two_buttons_and_can_be_answered_again(app):
    app.paste("x\ty\n1\t1,250\n2\t2,750\n")
    assert [name for name in app.targets if "answer" in name] == ["answer.point", "answer.comma"]
    app.click("answer.point")
    assert best_slope(app) == pytest.approx(1500)
    for target in "columns", "again", "answer.comma", "plot":
        app.click(target)
    assert best_slope(app) == pytest.approx(1.5)


def test_dates_are_on_the_axis(app):
    app.paste("day,y\n2024-01-01,1\n2024-01-20,3\n")
    assert {"8 Jan", "day (days from 2024-01-01)"} <= {t.removesuffix(" 2024") for t in app.texts}


def test_a_bad_default_column_offers_the_others(app):
    app.paste("a,b,c\n1,2 kg,5\n3,300 g,9\n")
    assert app.says("mixes units")
    app.click("plot.y.3")
    app.click("plot")
    assert best_slope(app) == pytest.approx(2)


def test_a_failed_or_abandoned_load_leaves_the_work_alone(app, home):
    app.drag("handle.left", by=(0, 40))
    before = app.readouts
    for path, cause in (home, "folder"), (written(home / "a.lesson", "{"), "damaged"):
        app.drop(path)
        assert app.says(cause)
    app.paste("x,y\n03/04/2024,1\n05/04/2024,2\n")
    app.key("escape")
    assert (app.scene, app.readouts) == ("playground", before)


def test_an_unreadable_file_at_launch_is_an_error(home):
    with pytest.raises(LaunchError, match=r"Could not open a\.csv\. It is empty"):
        Driver("playground", file=written(home / "a.csv", ""))


def test_the_picker_walks_folders_and_remembers_files(app, home):
    path = written(home / "term 1" / "class.CSV")
    for name in "photo.png", ".hidden.csv", "run 10.csv", "run 2.csv":
        written(home / name)
    app.key("ctrl+o")
    listed = [name[5:] for name in app.targets if name.startswith("item.")]
    assert listed == ["term 1", "run 2.csv", "run 10.csv"]
    app.click("item.term 1")
    app.click("item.class.CSV")
    assert app.says("Read 3 rows")

    later = Driver("playground", data_folder=app.data_folder)
    later.key("ctrl+o")
    later.click("recent.0")
    assert later.says("Read 3 rows")
    path.unlink()
    later.key("ctrl+o")
    assert "recent.0" not in later.targets


def test_a_typed_path_opens_on_enter_only(app, home):
    written(home / "deep" / "a.csv")
    app.key("ctrl+o")
    for ending, opened in ("tab", False), ("enter", True):
        app.click("path")
        app.type("~/deep/a.csv")
        app.key(ending)
        assert app.says("Read 3 rows") is opened


def test_version_1_of_the_recent_list_still_opens(tmp_path):
    written(tmp_path / "recent.json", '{"version": 1, "files": ["/a/b.csv"], "saved_in": "/a"}')
    recent, problem = recent_store(DiskStorage(tmp_path)).load()
    assert (recent.files[0].name, recent.saved_in.name, problem) == ("b.csv", "a", "")


def test_any_name_can_be_drawn(app, home):
    app.drop(written(home / "身長.csv", f'"\x00\x1b\u202eطول\n身",{"W" * 5000}\n1,2\n2,5\n'))
    app.click("columns")
    app.render()
    assert app.says("Read 2 rows")


@pytest.mark.parametrize(
    "look",
    [
        {},
        {"theme": "light", "size": (1024, 600)},
        {"projector": True, "size": (1024, 768)},
        {"size": (390, 844)},
        {"size": (844, 390)},
    ],
)
def test_every_dialog_looks_finished(home, look):
    app = Driver("playground", **look)
    workbook(home / "terms.xlsx")
    app.key("ctrl+o")
    assert_looks_finished(app)
    for target in "item.terms.xlsx", "columns", "sheet.1", "close":
        app.click(target)
        assert_looks_finished(app)
    for text in "x;y\n1;1.250\n2;2.750\n", "x,y\n10-11-12,1\n11-11-12,2\n":
        app.paste(text)
        assert_looks_finished(app)
        app.key("escape")


BAD_LESSON = '{"format": "least-squares lesson", "version": 1, "steps": [{"data": "carz"}]}'


def test_a_lesson_with_a_bad_field_stops_the_launch(home, capsys):
    path, picture = written(home / "a.lesson", BAD_LESSON), home / "out.png"
    assert main([str(path), "--screenshot", str(picture)]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert "a.lesson" in line
    assert "“data”" in line
    assert not picture.exists()


def test_a_lesson_with_a_bad_field_changes_nothing(app, home):
    app.drop(written(home / "a.lesson", BAD_LESSON))
    assert any("“data”" in text for text in app.texts)
    assert "snap" in app.targets
    assert not recent_store(app.host.storage).load()[0].files


def test_the_picker_starts_where_the_program_was_started(app, home, monkeypatch):
    monkeypatch.chdir(written(home / "Documents" / "marks.csv").parent)
    app.key("ctrl+o")
    assert "item.marks.csv" in app.targets
