import pytest

from sandbox.steps import at_once
from sandbox.testing import Driver
from sandbox.ui.requests import SaveFile
from tests.looks import assert_looks_finished


@pytest.fixture
def app(home, tmp_path):
    return Driver("playground", data_folder=tmp_path / "saved")


def ask(app, name="Week 1"):
    app.app.perform(SaveFile("Save", name, ".csv", lambda write: write(at_once(lambda: b"new"))))
    app.app.finish_work()


def saved(home):
    return sorted(path for path in home.parent.rglob("*.csv") if path.read_bytes() == b"new")


def test_a_typed_name_is_saved_on_enter_in_the_folder_used_last(app, home):
    (home / "class").mkdir()
    ask(app)
    assert_looks_finished(app)
    app.type("marks.CSV")
    app.click("item.class")
    assert not saved(home)
    app.click("save")
    assert saved(home) == [home / "class" / "marks.csv"]
    ask(app)
    app.key("enter")
    assert home / "class" / "Week 1.csv" in saved(home)


@pytest.mark.parametrize(
    ("answer", "names"),
    [("answer.replace", ["Week 1.csv"]), ("answer.keep", ["Week 1 2.csv"]), ("close", [])],
)
def test_a_file_is_never_replaced_unasked(app, home, answer, names):
    (home / "Week 1.csv").touch()
    ask(app)
    app.key("enter")
    app.key("enter")
    assert not saved(home)
    app.click(answer)
    assert [path.name for path in saved(home)] == names


def test_a_title_cannot_steer_the_file_elsewhere(app, home):
    ask(app, "../up: m/s\n")
    app.click("save")
    assert saved(home) == [home / "up m s.csv"]


@pytest.mark.parametrize(("name", "why"), [("a/b", "cannot have /"), (" ", "Type a name")])
def test_an_impossible_name_is_explained(app, home, name, why):
    ask(app)
    app.type(name + "\n")
    assert app.says(why) and not saved(home)


@pytest.mark.parametrize("then", ["quit", "open another file", "cancel"])
def test_only_its_cancel_button_stops_an_export(app, home, then):
    def slowly():
        yield from [0.5] * 20
        return b"new"

    app.app.perform(SaveFile("Save", "Week 1", ".csv", lambda write: write(slowly())))
    app.app.finish_work()
    app.waits = False
    app.key("enter")
    app.advance(0.2)
    if then == "cancel":
        app.click("cancel")
    elif then == "open another file":
        (home / "other.txt").write_text("1,2\n2,3\n")
        app.drop(home / "other.txt")
    app.close()
    assert bool(saved(home)) == (then != "cancel")


def test_stray_typing_goes_to_the_name(app, home):
    (home / "class").mkdir()
    ask(app)
    app.click("item.class")
    app.type("top marks\n")
    assert saved(home) == [home / "class" / "top marks.csv"]


def test_a_long_path_keeps_its_end_in_a_narrow_window(app, home):
    (home / (folder := "a long name for a folder " * 3 + "end")).mkdir()
    app.resize((390, 844))
    ask(app)
    app.click("path")
    app.type(f"{home / folder}\n")
    app.click("name")
    assert any(text.startswith("…") and text.endswith("end") for text in app.texts)
    assert_looks_finished(app)
