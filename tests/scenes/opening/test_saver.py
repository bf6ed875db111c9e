import pytest

from sandbox.shell.desktop.disk.saver import ask_where
from tests.looks import assert_looks_finished


def ask(app, name="Week 1"):
    chosen = []
    app.app.perform(ask_where(app.app.context, "Save", name, ".csv", chosen.append))
    app.app.finish_work()
    return chosen


def test_a_typed_name_is_saved_on_enter_in_the_folder_used_last(app, home):
    (home / "class").mkdir()
    chosen = ask(app)
    assert_looks_finished(app)
    app.type("marks.CSV")
    app.click("item.class")
    assert not chosen
    app.click("save")
    assert chosen == [home / "class" / "marks.csv"]
    chosen = ask(app)
    app.key("enter")
    assert chosen == [home / "class" / "Week 1.csv"]


@pytest.mark.parametrize(
    ("answer", "names"),
    [("answer.replace", ["Week 1.csv"]), ("answer.keep", ["Week 1 2.csv"]), ("close", [])],
)
def test_a_file_is_never_replaced_unasked(app, home, answer, names):
    (home / "Week 1.csv").touch()
    chosen = ask(app)
    app.key("enter")
    app.key("enter")
    assert not chosen
    app.click(answer)
    assert [path.name for path in chosen] == names


def test_a_title_cannot_steer_the_file_elsewhere(app, home):
    chosen = ask(app, "../up: m/s\n")
    app.click("save")
    assert chosen == [home / "up m s.csv"]


@pytest.mark.parametrize(("name", "why"), [("a/b", "cannot have /"), (" ", "Type a name")])
def test_an_impossible_name_is_explained(app, name, why):
    chosen = ask(app)
    app.type(name + "\n")
    assert app.says(why) and not chosen
