"""Tasks from real courses, done as set on a projector. The figures are from statsmodels.

Five more are with their subjects: the slope's test, its shuffle and the analysis of variance in
test_inference.py, Simpson's paradox in test_groups.py, and an unknown's x in test_models.py.
"""

import pytest
from pytest import approx

from sandbox.ui.clouds import Residuals
from tests.looks import assert_looks_finished
from tests.scenes.sandbox.test_models import BALL, GROWTH, PENDULUM, clicks, scaled


@pytest.fixture
def app(launch):
    return launch(size=(1366, 768), projector=True)


def shows(app, *figures):
    app.advance(1)
    assert_looks_finished(app)
    assert not [figure for figure in figures if not app.says(figure)], app.texts


def type_in(app, x, y):
    app.enter_points(*zip(x, y, strict=True))


def test_algebra_how_many_bands_for_a_bungee_drop(app):
    type_in(app, range(1, 9), [41, 55, 66, 81, 92, 108, 118, 133])
    shows(app, "ŷ = 13.05x + 28.0", "0.9993")
    app.act("names")
    app.fill("name.x.name", "Bands")
    clicks(app, "done", "panel.table")
    assert app.texts.count("Bands") == 2  # the axis and the table's heading
    app.key("w")
    shows(app, "strong, positive, linear association")
    app.click("panel.predict")
    app.fill("predict.y", 500)
    shows(app, "x = 36.17", "Extrapolation")


def test_ap_statistics_the_conditions_are_checked_beside_the_test(app):
    app.choose("real", "data.cars")
    app.click("panel.test")
    for kind, title in ("x", "Residuals against"), ("histogram", "Histogram"), ("normal", "Normal"):
        clicks(app, "lower", f"lower.{kind}")
        shows(app, title, "t = 9.46", "3.097 to 4.768")


def test_openintro_the_best_predictor_and_the_furthest_team_in_a_handed_out_lesson(app, tmp_path):
    app.choose("real", "data.baseball")
    app.key("ctrl+s")
    clicks(app, "ticks", "tick.all", "tick.done", "step.add")
    clicks(app, "lesson.save", "path")
    app.key("ctrl+a")
    app.type(f"{tmp_path / 'runs.lesson'}\n")
    app.click("save")
    student = type(app)(file=tmp_path / "runs.lesson", size=(1366, 768), projector=True)
    for screen in app, student:
        screen.key("escape")
        columns = {column.variable.name: column.key for column in screen.document.table.columns}
        assert screen.readouts["r2"] == approx(0.3729, abs=1e-4)
        screen.click("axis.x")
        screen.type("plus\n")
        assert screen.document.spec.x == columns["On-base plus slugging"]
        assert screen.readouts["r2"] == approx(0.9349, abs=1e-4)
        screen.key("ctrl+z")
        clicks(screen, "axis.x", f"pick.{columns['Hits']}")
        assert screen.readouts["r2"] == approx(0.6419, abs=1e-4)
        screen.key("ctrl+z")
        misses = screen.points.y - screen.readouts["slope"] * screen.points.x
        screen.click(f"point.{misses.argmax()}")
        shows(screen, "Yankees")


def test_physics_g_from_a_pendulum_and_then_the_power_law(app):
    type_in(app, *PENDULUM)
    clicks(app, "axis.y", "scale.y.square", "model", "model.origin", "panel.output")
    shows(app, "4.027", "0.0179")
    clicks(app, "model", "model.line")
    scaled(app, "ln", "ln")
    clicks(app, "axis.y", "plain_axes")
    shows(app, "ŷ = 2.004 × x^0.4944")
    (marks,) = app.shapes(Residuals)
    assert marks.fitted.at(0.25) == approx(2.004 * 0.25**0.4944, abs=1e-3)


def test_a_level_an_exponential_from_mx_plus_c(app):
    type_in(app, *GROWTH)
    clicks(app, "equation", "notation.mx_c", "axis.y", "scale.y.log10")
    app.key("w")
    shows(app, "log₁₀ ŷ = 0.4947x + 0.600", "Gradient")
    app.click("panel.output")
    shows(app, "0.4947", "0.6002")
    clicks(app, "axis.y", "plain_axes")
    shows(app, "ŷ = 3.983 × 3.124ˣ")


def test_physics_boyles_law(app):
    type_in(app, [10, 15, 20, 25, 30, 40], [205, 135, 103, 81, 68, 52])
    clicks(app, "axis.x", "scale.x.reciprocal", "panel.output")
    shows(app, "2043", "0.08")
    assert app.readouts["intercept"] == approx(0.081, abs=5e-4)


def test_algebra_a_line_and_a_parabola_for_a_thrown_ball(app):
    type_in(app, *BALL)
    clicks(app, "model", "pin.line", "model.quadratic")
    shows(app, "ŷ = −4.890x² + 4.991x + 1.010", "0.9981", "Residuals against x", "0.2109")
