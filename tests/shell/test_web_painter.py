"""What the browser's canvas is sent, and how its keys are read."""

import json

import pytest

from sandbox.render.dots import dots
from sandbox.render.residuals import residuals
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


def test_nothing_on_show_is_dropped_when_the_renderer_forgets_it():
    app, painter = Driver("playground"), Painter()
    shown = {number for number, _ in json.loads(draw(painter, app).changes)["kept"]}
    dots.cache_clear()
    residuals.cache_clear()
    app.move("snap")
    assert shown and not shown & set(json.loads(draw(painter, app).changes)["dropped"])
