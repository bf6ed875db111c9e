"""Hiding, editing, and how every screen looks."""

import re

import pytest
from pytest import approx

from sandbox.scenes.sandbox.saving.lessons import shipped_lessons
from sandbox.ui.clouds import Dots, Residuals, SizedDots
from sandbox.ui.shapes import Polygon, Stroke
from tests.looks import assert_looks_finished

TABS = ["panel.show", "panel.table", "panel.predict", "panel.output", "words"]


def with_everything_on(app):
    app.choose("real", "data.cars")
    app.click("panel.predict")
    app.click("show.confidence")
    app.click("show.prediction")
    app.click("tool")
    app.click("size.cook")
    app.click("point.22")
    app.key("x")
    app.click("point.48")
    for key in "590":
        app.key(key)


def test_a_hidden_line_shows_in_no_panel(app):
    with_everything_on(app)
    app.key("1")
    app.click("panel.show")
    assert not [*app.shapes(Stroke), *app.shapes(Residuals), *app.shapes(SizedDots)]
    assert all(shape.fill.alpha == 255 for shape in app.shapes(Polygon))
    for tab in TABS:
        app.click(tab)
        assert set(app.readouts) <= {
            *("n", "mean_x", "mean_y", "sx", "sy", "total.x", "total.y", "engine_checked")
        }
        assert not any("ŷ =" in text or "predicts" in text for text in app.texts)
    app.key("ctrl+c")
    assert app.clipboard == ""


def test_hidden_numbers_show_in_no_panel(app):
    with_everything_on(app)
    app.key("2")
    app.key("8")
    for tab in TABS:
        app.click(tab)
        assert set(app.readouts) <= {"n", "engine_checked"}
        assert not [text for text in app.texts if re.search(r"\d\.\d|\d,\d{3}", text)]


def test_hidden_points_show_in_no_panel(app):
    with_everything_on(app)
    app.key("7")
    app.click("panel.table")
    assert not [*app.shapes(Dots), *app.shapes(SizedDots), *app.shapes(Residuals)]
    assert not any(name.startswith(("point.", "row.", "residual.")) for name in app.targets)


def test_opening_other_data_does_not_reveal_its_line(app):
    app.key("1")
    app.choose("real", "data.faithful")
    assert "slope" not in app.readouts


def test_with_the_best_line_hidden_the_table_is_about_mine(app):
    app.enter_points((1, 2), (2, 5), (3, 4), (6, 9))
    app.click("panel.table")
    assert (app.readouts["total.e"], app.readouts["total.e2"]) == (0, approx(20 / 7))
    app.key("1")
    app.key("2")
    app.fill("my.slope", 1)
    app.fill("my.intercept", 0)
    assert [app.readouts[f"total.{name}"] for name in ("fitted", "e", "e2")] == approx([12, 8, 20])


def test_the_lock_stops_every_edit(app):
    app.choose("real", "data.cars")
    table = app.document.table
    app.click(app.at(5, 100))
    app.drag("point.48", by=(-80, 40))
    app.key("ctrl+a")
    app.key("delete")
    app.tool("clear")
    app.tool("tool.spray")
    app.drag("plot", by=(60, 0))
    assert app.document.table is table and app.says("This data is locked")
    app.click("lock")
    app.click("plot")
    assert app.readouts["n"] == 58 and app.says("Braking cars, 1920s (edited)")


def test_several_points_are_selected_moved_and_deleted_together(app):
    app.drag(app.at(0.5, 5.5), to=app.at(3.5, 0.5))
    app.click("point.8", shift=True)
    start, end = app.at(0, 0), app.at(0, 1)
    app.drag("point.0", by=(0, end[1] - start[1]))
    assert app.points.y[[0, 1, 2, 3, 8]] == approx([3.6, 2.8, 5.6, 3.4, 8.2])
    app.click("delete")
    assert app.points.x.tolist() == [4, 5, 6, 7, 8]


def test_a_spray_follows_the_pointer_and_is_one_undo(app):
    app.tool("clear")
    app.key("s")
    app.drag(app.at(1, 9), to=app.at(9, 1), steps=30)
    assert app.readouts["n"] > 60 and app.readouts["slope"] == approx(-1, abs=0.15)
    app.key("ctrl+z")
    assert app.readouts["n"] == 0


def test_a_typed_value_is_exact_and_brought_into_view(app):
    app.click("panel.table")
    app.fill("cell.2.y", "123.456789012")
    assert app.document.point(2) == (3, 123.456789012) and "point.2" in app.targets
    app.fill("cell.2.y", "twelve")
    assert app.document.point(2) == (3, 123.456789012) and app.says("is not a number")


def test_coinciding_points_show_their_count(app):
    app.enter_points(*[(100, 100)] * 7, (150, 300), (200, 200))
    before = app.texts.count("7")
    app.click("point.0")
    assert app.says("7 points are here")
    app.key("delete")
    assert app.texts.count("7") == before - 1


def test_pan_zoom_and_fit(app):
    spot = app.at(2, 8)
    app.wheel(spot, 5)
    assert app.at(2, 8) == approx(spot, abs=12) and app.document.display.view.x_span < 6
    app.tool("tool.pan")
    app.drag("plot", by=(-3000, 0))
    app.tool("tool.add")
    assert "point.0" not in app.targets
    app.tool("zoom.fit")
    assert {f"point.{row}" for row in range(9)} <= set(app.targets)


def test_points_that_cannot_be_transformed_are_named(app):
    app.enter_points((1, 2), (2, 0), (3, 8), (4, -1), (5, 32))
    app.click("axis.y")
    app.click("scale.y.ln")
    assert app.says("2 points left out, as ln needs a value above 0: row 2 (y = 0), row 4 (y = −1)")
    app.click("point.1")
    app.key("delete")
    assert app.points.x.tolist() == [1, 2, 4, 5]


def test_points_can_be_sized_by_leverage(app):
    app.click("tool")
    app.click("size.leverage")
    (dots,) = app.shapes(SizedDots)
    assert (dots.radii[0] / dots.radii[4]) ** 2 == approx((1 / 9 + 16 / 60) / (1 / 9))


def test_names_and_units_reach_the_axes_and_the_words(app):
    app.act("names")
    for field, text in ("x.name", "Age"), ("x.unit", "yr"), ("y.name", "Height"), ("y.unit", "m"):
        app.fill(f"name.{field}", text)
    app.click("done")
    app.key("w")
    assert app.says("Age (yr)") and app.says("1 yr of age, the predicted height rises by 0.7 m")


def test_axes_hold_still_under_a_drag(app):
    app.key("2")
    app.key("0")
    before = app.app.page.plots
    app.press("point.8")
    app.move(app.at(0.2, 9.9))
    assert app.app.page.plots == before


@pytest.mark.parametrize(("action", "scene"), [("playground", "playground"), ("par", "challenge")])
def test_the_points_that_count_are_carried_to_another_scene(app, action, scene):
    app.click("point.0")
    app.key("x")
    app.act(f"carry.{action}")
    assert app.scene == scene and app.shapes(Dots)[0].points.x.tolist() == list(range(2, 10))


@pytest.mark.parametrize(
    "look",
    [
        {"theme": "dark"},
        {"size": (1024, 600), "theme": "light"},
        {"size": (1024, 768), "projector": True},
    ],
)
def test_every_screen_looks_finished(launch, look):
    app = launch(**look)
    for name in "actions", "names", "done", "actions", "lesson", "done", "gallery":
        app.click(name)
        assert_looks_finished(app)
    for group in "traps", "shapes", "lessons", "yours":
        app.click(f"group.{group}")
        assert_looks_finished(app)
    app.key("escape")
    with_everything_on(app)
    app.key("2")
    for tab in TABS:
        app.click(tab)
        assert_looks_finished(app)
    for key, lesson in shipped_lessons().items():
        app.choose("lessons", f"lesson.{key}")
        for _ in lesson.steps:
            assert_looks_finished(app)
            app.key("pagedown")


def test_a_close_fit_does_not_pass_as_perfect(app):
    app.enter_points((0, 0), (100, 100.5), (200, 200))
    assert "0.99999" in app.texts and "1.0000" not in app.texts


def test_a_guess_can_be_pinned_while_the_numbers_are_hidden(app):
    for key in "128":
        app.key(key)
    app.click("pin")
    app.drag("handle.right", by=(0, -80))
    app.key("8")
    assert app.readouts["pinned.slope"] == 0 < app.readouts["my.slope"]


def test_the_two_plots_keep_their_ticks_apart_on_a_projector(launch):
    app = launch(size=(1024, 768), projector=True)
    app.choose("real", "data.faithful")
    app.key("1")
    app.key("2")
    assert_looks_finished(app)
