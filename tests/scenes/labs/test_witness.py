import pytest

from sandbox.scenes.witness.model import KNOWN_CLOUDS, WitnessState, faulty_fit
from sandbox.testing import Driver
from tests.looks import assert_looks_finished


def values(app, *names):
    return tuple(app.readouts[name] for name in names)


def test_the_fault_turns_the_witness_red_in_the_same_frame_and_back():
    app = Driver("witness")
    assert values(app, "n", "sum_x", "sum_y", "sum_xx", "sum_xy") == (3, 6, 6, 14, 14)
    assert values(app, "slope", "intercept", "sse", "checks_failed") == (1, 0, 0, 0)
    assert app.says("All 4 checks pass") and app.says("3 × 14 − 6 × 6")
    app.click("fault")
    assert values(app, "slope", "intercept", "sse") == pytest.approx((1 / 7, 12 / 7, 72 / 49))
    assert values(app, "checks_failed", "engine_checked") == (4, False)
    assert app.says("Failed") and app.says("m ≈ 0.143") and app.says("Engine fault")
    app.click("fault")
    assert values(app, "slope", "checks_failed", "engine_checked") == (1, 0, True)


def test_the_checks_compute_and_do_not_read_the_switch(monkeypatch):
    monkeypatch.setattr(WitnessState, "fit_function", staticmethod(faulty_fit))
    assert Driver("witness").readouts["checks_failed"] == 4


def test_the_last_check_passes_the_fault_where_it_gives_the_right_line():
    app = Driver("witness")
    app.key("f")
    app.click("check.minimum")
    app.drag("point.5", to=app.at(-5, 9))
    assert values(app, "sum_x", "checks_failed") == (0, 3)
    assert app.says("the fault hides")


def test_the_fault_reaches_no_other_scene_and_is_not_saved(tmp_path):
    honest = Driver("lever").readouts["slope"]
    app = Driver("witness", data_folder=tmp_path)
    app.click("fault")
    app.click("tab.lever")
    assert values(app, "slope", "engine_checked") == (honest, True)
    app.close()
    assert Driver("witness", data_folder=tmp_path).readouts["checks_failed"] == 0


def test_the_sums_follow_a_drag_and_an_undefined_fit_passes():
    app = Driver("witness")
    app.drag("point.0", to=app.at(2, 1))
    assert values(app, "sum_x", "sum_xx", "sum_xy", "checks_failed") == (7, 17, 15, 0)
    app.drag("point.2", to=app.at(2, 3))
    assert values(app, "slope", "checks_failed") == (None, 0)
    assert app.says("every x is the same")


def test_it_looks_finished(look):
    app = Driver("witness", **look)
    for cloud in KNOWN_CLOUDS:
        app.click(f"check.{cloud}")
        assert_looks_finished(app)
        app.click("fault")
        app.drag("point.0", by=(-37, 23))
        assert_looks_finished(app)
