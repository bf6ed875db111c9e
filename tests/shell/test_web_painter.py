"""What the browser's canvas is sent, and how its keys are read."""

import json

import pytest

from sandbox.shell.web.keys import spelling
from sandbox.shell.web.painter import Painter
from sandbox.testing import Driver


def draw(painter, app):
    return painter.draw(app.app.page.shapes, (2560, 1440), 2 * app.app.zoom)


def test_only_what_changed_is_sent_and_a_crowd_is_sent_once():
    app, painter = Driver("sandbox"), Painter()
    app.paste("".join(f"{row % 97},{row * 31 % 89}\n" for row in range(3000)))
    app.key("2")
    app.advance(9)
    whole = json.loads(draw(painter, app).changes)
    assert draw(painter, app) is None
    app.app.perform(None)  # an equal page
    assert draw(painter, app) is None

    app.drag("handle.left", by=(0, 30))
    moved = json.loads(draw(painter, app).changes)
    assert 0 < len(moved["changed"]) < len(whole["changed"]) and moved["size"] is None
    assert "crowd" in {part[0] for _, part in whole["kept"]} - {p[0] for _, p in moved["kept"]}


def test_the_canvas_is_told_to_drop_what_python_has_let_go():
    app, painter, held = Driver("playground"), Painter(), set()
    for _ in range(40):
        app.drag("handle.left", by=(0, 2), steps=1)
        changes = json.loads(draw(painter, app).changes)
        held = (held | {number for number, _ in changes["kept"]}) - set(changes["dropped"])
    assert 0 < len(held) < 15


@pytest.mark.parametrize(
    ("key", "code", "held", "spelt"),
    [
        ("?", "Slash", "shift", "?"),
        ("1", "Digit1", "shift", "1"),  # a French keyboard
        ("Z", "KeyZ", "ctrl shift", "ctrl+shift+z"),
        ("я", "KeyZ", "ctrl", "ctrl+z"),
        ("ArrowLeft", "ArrowLeft", "shift", "shift+left"),
        (" ", "Space", "", "space"),
        ("Dead", "BracketLeft", "", ""),
    ],
)
def test_keys_are_spelt_as_in_the_window(key, code, held, spelt):
    assert spelling(key, code, "ctrl" in held, "alt" in held, "shift" in held) == spelt


def test_nothing_on_show_is_dropped_while_other_things_change():
    app, painter = Driver("playground"), Painter()
    shown = {number for number, _ in json.loads(draw(painter, app).changes)["kept"]}
    for place in ["snap", (0, 0)] * 3:
        app.move(place)
        assert shown and not shown & set(json.loads(draw(painter, app).changes)["dropped"])


def test_a_drag_sends_no_picture_of_any_group_again():
    app, painter = Driver("sandbox"), Painter()
    rows = (f"{row % 97},{row * 31 % 89},{'abcdefgh'[row % 8]}\n" for row in range(4000))
    app.paste("x,y,kind\n" + "".join(rows))
    for name in "colour", "colour.2":
        app.click(name)
    app.key("l")
    app.advance(9)
    x, y = app.targets["point.0"]
    app.press((x, y))
    crowds = []
    for lift in 20, 21, 22:
        app.move((x, y - lift))
        kept = json.loads(draw(painter, app).changes)["kept"]
        crowds.append(sum(part[0] == "crowd" for _, part in kept))
    assert crowds[0] >= 8 and crowds[1:] == [0, 0]
