import numpy as np
import pytest
from pytest import approx

from sandbox.scenes.lever.model import FIXED_POINTS, VIEW, fit_without
from sandbox.testing import Driver


def test_the_cloud_leaves_room_and_the_point_starts_on_its_trend():
    bounds, app = FIXED_POINTS.bounds, Driver("lever")
    assert len(FIXED_POINTS) == 13
    assert VIEW.x_span / 4 <= bounds.x_min and bounds.x_max <= VIEW.x_span * 3 / 4
    assert bounds.y_span <= VIEW.y_span / 4
    assert app.readouts["slope"] == approx(fit_without().slope)
    assert app.says("Ordinary")


def test_each_mission_is_done_by_dragging():
    app = Driver("lever")
    app.drag("point", to=app.at(20, 20))
    assert app.readouts["missions_done"] == 0
    app.drag("point", to=app.at(20, 32))
    assert app.readouts["missions_done"] == 1
    app.drag("point", to=app.at(39, 30))
    assert app.readouts["missions_done"] == 1
    app.drag("point", to=app.at(39, 40))
    assert app.readouts["missions_done"] == 2
    assert app.readouts["centre_turn"] < 0.01 < 0.15 < app.readouts["edge_turn"]
    app.drag("point", to=app.at(39, 2))
    assert app.readouts["slope"] < 0
    assert app.readouts["missions_done"] == 3
    assert app.sounds == ["success", "success", "win"]


@pytest.mark.parametrize("fall", [9, 30])
def test_a_wiggle_is_reported_for_one_standard_rise_however_wild_it_was(fall):
    app = Driver("lever")
    app.drag("point", to=app.at(38, 31))
    app.drag("point", to=app.at(38, 31 - fall), steps=1)
    x = np.append(FIXED_POINTS.x, 38)
    low, high = (np.polyfit(x, np.append(FIXED_POINTS.y, y), 1)[0] for y in (10, 18))
    assert app.readouts["edge_turn"] == approx(high - low, rel=0.01)
    assert app.says("Edge: it turns") and not app.says("Centre: it lifts")


def test_a_vertical_drag_leaves_leverage_alone():
    app = Driver("lever")
    before = app.readouts
    app.drag("point", by=(0, 120))
    assert app.readouts["leverage"] == approx(before["leverage"])
    assert app.readouts["cooks"] > before["cooks"]


@pytest.mark.parametrize(
    ("place", "name"),
    [
        ((21, 21), "Ordinary"),
        ((20, 24), "An outlier"),
        ((20, 35), "Influential"),
        ((40, 30), "High"),
        ((40, 5), "Influential"),
    ],
)
def test_the_sentence_names_the_point(place, name):
    app = Driver("lever")
    app.drag("point", to=app.at(*place))
    assert any(text.startswith(name) for text in app.texts)


def test_a_point_dropped_on_the_panel_can_still_be_grabbed():
    app = Driver("lever")
    app.drag("point", to=(1200, 10))
    assert app.targets["point"] == approx(app.at(40, 40))
    app.drag("point", by=(-100, 100))
    assert app.readouts["arm"] < 15


def test_a_gross_outlier_on_a_short_arm_is_influential_whatever_cooks_distance_says():
    app = Driver("lever")
    app.drag("point", to=app.at(24.5, 2))
    x, y = FIXED_POINTS.x, FIXED_POINTS.y
    without, with_it = np.polyfit(x, y, 1)[0], np.polyfit([*x, 24.5], [*y, 2], 1)[0]
    assert with_it < 0.51 * without and app.readouts["cooks"] < 1
    assert app.says(f"Influential (an outlier). Without it, the slope goes from {with_it:.3f}")
    assert app.says(f"to {without:.3f} and r goes from")
