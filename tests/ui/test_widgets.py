"""The router and widgets together, on a scene made for the purpose."""

from dataclasses import dataclass, replace

import pytest

from sandbox.input.events import Move, Press, Release
from sandbox.scenes.catalogue import Listing
from sandbox.scenes.common.scene import UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.testing import Driver
from sandbox.ui.widgets.buttons import Button, IconButton
from sandbox.ui.widgets.inputs import Field, Slider, taking_number
from sandbox.ui.widgets.layout import Card, Row


@dataclass(frozen=True)
class Values:
    level: float = 2
    pressed: str = ""


class Form(UndoableScene):
    def layout(self, page, rect):
        now = self.shown

        def pressing(name):
            return lambda: self.commit(replace(now, pressed=name))

        def preview(level):
            self.preview(replace(self.state, level=level))

        typed = taking_number(lambda level: self.commit(replace(self.state, level=level)))
        page.readout("pressed", now.pressed)
        first = "after" if now.pressed == "before" else "before"
        Stage.of(page, rect).panel(
            Card(
                Slider("level", "Level", now.level, "", 0, 10, preview, step=1),
                Field("field", f"{now.level:g}", typed),
                Row(IconButton("small", "plus", pressing("small"), "More")),
                Button(first, first, pressing(first)),
                *(Button(f"b{n}", "Button", pressing(f"b{n}")) for n in range(20)),
            )
        )


@pytest.fixture
def app(monkeypatch):
    monkeypatch.setattr(Listing, "make", lambda _, context: Form(context, Values()))
    return Driver("lever", size=(1024, 600))


def test_a_slider_answers_clicks_drags_and_arrows(app):
    x, y = app.targets["level"]
    app.click((x + 65, y))
    assert app.readouts["level"] == 5
    app.key("right")
    assert app.readouts["level"] == 6
    app.drag("level", by=(900, 200))
    assert app.readouts["level"] == 10
    app.key("ctrl+z")
    assert app.readouts["level"] == 6


@pytest.mark.parametrize(
    ("typed", "level"), [("7\n", 7), ("−1,5\n", -1.5), ("1e1\n", 10), ("0,8×10¹\n", 8)]
)
def test_a_field_takes_numbers_as_people_type_them(app, typed, level):
    app.click("field")
    app.type(typed)
    assert app.readouts["level"] == level


@pytest.mark.parametrize(("typed", "why"), [("1,234", "two ways"), ("tp", "not a number")])
def test_a_field_refuses_the_rest_and_mutes_letter_shortcuts(app, typed, why):
    app.click("field")
    app.type(typed + "\n")
    assert app.says(why) and app.readouts["level"] == 2
    assert app.app.page.theme.name == "dark"


def test_leaving_a_field_commits_it_and_escape_does_not(app):
    app.click("field")
    app.type("8")
    app.key("escape")
    app.click("field")
    assert app.readouts["level"] == 2
    app.type("9")
    app.key("tab")
    assert (app.readouts["level"], app.focus) == (9, "small")


def test_a_small_control_answers_within_44_pixels(app):
    x, y = app.targets["small"]
    app.click((x - 24, y))
    assert app.readouts["pressed"] == ""
    app.click((x - 21, y))
    assert app.readouts["pressed"] == "small"


def test_sliding_off_a_button_does_not_press_it(app):
    app.drag("b0", by=(-400, 0))
    assert app.readouts["pressed"] == ""


def test_a_double_click_does_not_land_on_what_replaces_its_target(app):
    place = app.targets["before"]
    app.click(place)
    for event in Move(place), Press(place, double=True), Release(place):
        app.send(event)
    assert app.readouts["pressed"] == "before"


def test_the_wheel_and_tab_reach_what_is_scrolled_out_of_view(app):
    assert "b19" not in app.targets
    app.wheel("b0", -50)
    assert "b19" in app.targets and "level" not in app.targets
    while app.focus != "level":
        app.key("tab")
    assert "level" in app.targets
