"""Fields, held keys and hover, where they meet shortcuts, scrolling and changes of page."""

import pytest

from sandbox.input import events
from sandbox.testing import Driver


@pytest.fixture
def table():
    """The sandbox's table, with the field for a new point's x open."""
    app = Driver("sandbox")
    app.key("n")
    app.wheel("cell.8.x", 5)  # back to the first row
    return app


def first_x(app):
    return app.app.scene.cloud[0][0]


def buffer(app):
    typing = app.app.page.interaction.buffer
    return typing and typing.text


def test_the_key_that_opens_a_field_is_not_typed_into_it():
    app = Driver("sandbox")
    count = app.readouts["n"]
    app.type("n3\n4\n")
    assert app.readouts["n"] == count + 1


def test_space_opens_a_field_without_wiping_it(table):
    table.click("cell.0.x")
    table.key("tab")
    value = buffer(table)
    table.key("escape")
    table.type(" ")
    assert buffer(table) == value


def test_undo_in_a_field_takes_back_the_typing_and_then_the_last_change(table):
    before = first_x(table)
    table.click("cell.0.x")
    table.type("7.25\n")
    table.click("cell.0.x")
    table.type("99")
    table.key("ctrl+z")
    assert (buffer(table), first_x(table)) == ("7.25", 7.25)
    table.key("ctrl+z")
    table.advance(1)
    assert float(buffer(table)) == pytest.approx(before)
    table.key("tab")
    assert first_x(table) == before


@pytest.mark.parametrize("interruption", ["drop", "wheel", "shortcut"])
def test_typing_is_kept_when_the_field_is_taken_away(table, interruption, tmp_path):
    table.key("escape")
    table.paste("x,y\n" + "".join(f"{row},{row % 7}\n" for row in range(80)))
    table.key("l")
    table.click("panel.table")
    table.click("cell.0.x")
    table.type("7.25")
    if interruption == "drop":
        table.waits = False
        table.drop(tmp_path / "missing.csv")
        assert "cell.0.x" not in table.targets
        table.app.finish_work()
    elif interruption == "wheel":
        table.wheel("cell.1.x", -20)
    else:
        table.key("ctrl+o")
        assert "cell.0.x" not in table.targets
    assert first_x(table) == 7.25


def test_a_refused_entry_leaves_the_field_open_for_another_try(table):
    table.click("cell.0.x")
    table.type("oops\n")
    assert table.says("is not a number")
    table.type("7.25\n")
    assert first_x(table) == 7.25


@pytest.mark.parametrize(("typed", "value"), [("12,345.5", 12345.5), ("1,234,567", 1234567)])
def test_a_number_can_be_typed_as_it_is_printed(table, typed, value):
    table.click("cell.0.x")
    table.type(f"{typed}\n")
    assert first_x(table) == value


def test_the_click_that_ends_typing_adds_no_point(table):
    count = table.readouts["n"]
    table.click("cell.0.x")
    table.type("2.25")
    table.click((150, 200))
    assert (first_x(table), table.readouts["n"]) == (2.25, count)


@pytest.mark.parametrize("key", ["enter", "space", "t", "?"])
def test_a_held_key_acts_once(key):
    app = Driver("challenge")
    app.key(key)
    shapes = app.app.page.shapes
    for _ in range(3):
        app.send(events.Key(key, repeat=True))
    assert app.app.page.shapes == shapes


def test_held_arrows_and_backspace_repeat(table):
    table.type("123")
    table.send(events.Key("backspace", repeat=True))
    assert buffer(table) == "12"
    app = Driver("playground")
    app.click("handle.right")
    app.send(events.Key("up", repeat=True))
    assert app.readouts["slope"] > 0


@pytest.mark.parametrize("key", ["s", "?", "ctrl+2"])
def test_hover_ends_when_its_target_leaves_the_pointer(key):
    app = Driver("playground")
    app.move("handle.right")
    assert app.app.cursor == "vertical"
    app.key(key)
    app.advance(2)
    assert not app.app.page.hovered("handle.right")
    assert app.app.cursor != "vertical"
