"""Small inputs and awkward gestures that have tripped up similar tools."""

import pytest
from pytest import approx

from sandbox.files.gallery import gallery
from sandbox.render.frame import to_paint
from sandbox.ui.clouds import Residuals
from sandbox.ui.shapes import Stroke


def test_clear_then_add_one_point(app):
    app.key("2")
    app.tool("clear")
    app.click(app.at(5, 8))
    assert app.says("Add another point") and app.readouts["slope"] is None
    assert app.readouts["my.sse"] == 9


@pytest.mark.parametrize("pairs", [[(0.7, 1), (0.7, 2), (0.7, 4)], [(0.1, y) for y in range(7)]])
def test_a_column_of_points_has_no_line(app, pairs):
    app.enter_points(*pairs)
    assert app.readouts["slope"] is None and app.says("every x is the same")


def test_line_squares_and_numbers_vanish_and_return_together(app):
    app.enter_points((1 / 3, 1), (2, 3))
    across, down = app.targets["point.0"][0], app.targets["point.1"][1]
    app.press("point.1")
    for offset, defined in (0.8, False), (40, True):
        app.move((across + offset, down))
        assert [app.readouts[name] is not None for name in ("slope", "sse")] == [defined] * 2
        assert bool(app.shapes(Residuals)) == bool(app.shapes(Stroke)) == defined


def test_flat_data(app):
    app.enter_points((1, 5), (2, 5), (3, 5))
    app.click("panel.output")
    assert "ŷ = 5" in app.texts and app.readouts["r"] is app.readouts["r2"] is None


def test_two_points(app):
    app.enter_points((1, 1), (2, 3))
    app.click("point.0")
    shown = app.readouts
    assert (shown["sse"], shown["leverage"], shown["s"], shown["cooks"]) == (0, 1, None, None)


@pytest.mark.parametrize(
    ("pairs", "equation"),
    [
        ([(0, -3), (1, -1)], "ŷ = 2x − 3"),
        ([(0, 0), (10000, 2)], "ŷ = 0.0002x"),
        ([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)], "ŷ = 3x"),
    ],
)
def test_equations_read_like_a_textbook(app, pairs, equation):
    app.enter_points(*pairs)
    for tab in "table", "predict", "output":
        app.click(f"panel.{tab}")
        assert equation in app.texts and not app.says("−0.00") and not app.says("×10⁻1")


def test_squares_stay_square_after_a_resize(app):
    app.enter_points((0, 0.1), (300, 0.8), (700, 0.2), (1000, 0.9))
    app.resize((1500, 640))
    (shape,) = app.shapes(Residuals)
    left, top, right, bottom = to_paint(shape, 1)[0].sides.T
    assert right - left == approx(bottom - top) and min(bottom - top) > 20


def test_a_nearly_upright_line_is_clipped(app):
    app.choose("real", "blank")
    app.key("n")
    app.type("1\n0\n1.000001\n10\n")
    line, plot = app.shapes(Stroke)[0], app.app.page.plots[0].rect
    assert app.readouts["slope"] == approx(1e7)
    assert all(plot.inset(-0.01).contains(end) for end in line.path)


def test_a_handle_dragged_out_of_the_window_stays_in_reach(app):
    app.key("2")
    right = app.targets["handle.right"]
    app.drag("handle.left", to=(3000, -900))
    assert app.app.page.plots[0].rect.inset(-0.01).contains(app.targets["handle.left"])
    assert app.targets["handle.right"] == approx(right)


@pytest.mark.parametrize(
    "upset",
    [
        lambda app: app.press(),
        lambda app: app.wheel(app.at(4, 8), 3),
        lambda app: app.resize((1400, 800)),
        lambda app: app.lose_focus(),
    ],
)
def test_an_upset_drag_leaves_nothing_stuck_or_stray(app, upset):
    app.press("point.3")
    app.move(app.at(4, 8))
    upset(app)
    app.release()
    slope = app.readouts["slope"]
    app.move(app.at(1, 9))
    assert (app.readouts["n"], app.readouts["slope"]) == (9, slope)


def test_numbers_follow_a_drag_and_one_undo_takes_it_back(app):
    start, seen = app.readouts, set()
    app.press("point.0")
    for step in range(100):
        app.move(app.at(1.5, 3 + step / 20))
        seen.add(app.readouts["sse"])
    app.release()
    app.key("ctrl+z")
    assert len(seen) == 100 and app.readouts == start


def test_a_point_dropped_over_the_panel_can_be_grabbed_again(app):
    app.drag("point.4", to=(1100, 20))
    assert app.document.point(4) == (10, 10)
    app.drag("point.4", to=app.at(5, 5))
    assert app.document.point(4) == (5, 5)


def test_points_are_still_there_after_a_preset(app):
    app.click(app.at(2, 8))
    mine = app.readouts
    app.choose("shapes", "data.curve")
    app.choose("real", "data.cars")
    app.choose("yours", "yours.0")
    assert app.readouts == mine and mine["n"] == 10


def test_every_point_of_every_preset_is_inside_the_axes(app):
    for key, entry in gallery().items():
        app.choose(entry.group, f"data.{key}")
        view, extent = app.app.page.plots[0].view, entry.dataset.points.bounds
        assert view.contains(extent.x_min, extent.y_min) and view.contains(
            extent.x_max, extent.y_max
        )
        assert app.says(entry.question) and app.readouts["n"] == len(entry.dataset.points)


def test_points_can_be_edited_without_a_mouse(app):
    app.key("tab")
    app.key("]")
    assert app.focus == "point.1"
    app.key("up")
    assert app.document.point(1)[0] == 2 and app.document.point(1)[1] > 1.8
    app.key("]")
    app.key("delete")
    assert app.points.x.tolist() == [1, 2, 4, 5, 6, 7, 8, 9]


def test_decimal_commas_are_read_and_said(app):
    app.paste("x;y\n0,435;2,87\n1,286;4\n")
    assert app.points.x.tolist() == [0.435, 1.286] and app.says("decimal comma")


def test_dates_are_counted_in_days(app):
    app.paste("2024-01-01,1\n2024-01-02,3\n")
    assert app.readouts["slope"] == 2 and app.says("from 2024-01-01")
    app.click("panel.predict")
    app.fill("predict.x", "2024-01-11")
    assert app.readouts["prediction"] == 21


def test_the_jump_in_r2_from_one_far_point_is_explained(app):
    app.choose("real", "blank")
    for place in (1, 1), (1, 2), (2, 1), (2, 2):
        app.click(app.at(*place))
    assert app.readouts["r2"] == 0
    app.click(app.at(10, 10))
    assert app.says(
        "is influential. Without it, the slope goes from 0.983 to 0 and r goes from 0.98"
    )
