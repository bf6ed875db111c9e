"""Models, scales, pins and x from y, as a teacher meets them."""

import csv
import json
import re

import numpy as np
import pytest
from pytest import approx

from sandbox.cli import main
from sandbox.engine.models import Model
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.ui.clouds import Dots, Residuals
from tests.looks import assert_looks_finished
from tests.released.screen import exported

BALL = [0, 0.2, 0.4, 0.6, 0.8, 1, 1.2], [1.02, 1.78, 2.26, 2.21, 1.92, 1.07, -0.03]
PENDULUM = [0.2, 0.4, 0.6, 0.8, 1, 1.2], [0.91, 1.26, 1.56, 1.79, 2.02, 2.19]
GROWTH = [1, 2, 3, 4, 5, 6], [12, 41, 118, 395, 1150, 3700]
STANDARDS = [0, 2, 4, 6, 8, 10], [0.004, 0.118, 0.243, 0.351, 0.478, 0.590]
AWKWARD = {
    "two": ([1, 2], [3, 5]),
    "signs": ([-2, -1, 0, 1, 2, 3], [-4, 0, 3, -1, 2, 9]),
    "perfect": ([1, 2, 3, 4, 5], [1, 4, 9, 16, 25]),
    "flat": ([1, 2, 3, 4, 5], [7, 7, 7, 7, 7]),
    "upright": ([3, 3, 3, 3], [1, 2, 4, 8]),
    "huge": ([1e100, 2e100, 3e100, 5e100, 6e100], [1e-90, 3e-90, 2e-90, 9e-90, 4e-90]),
    "years": ([2001, 2002, 2003, 2004, 2005, 2006], [12, 41, 118, 395, 1150, 3700]),
}


def table(data):
    return "x,y\n" + "".join(f"{x},{y}\n" for x, y in zip(*data, strict=True))


def clicks(app, *names):
    for name in names:
        app.click(name)


def scaled(app, x="plain", y="plain"):
    clicks(app, "axis.x", f"scale.x.{x}", "axis.y", f"scale.y.{y}")


@pytest.fixture
def fit(tmp_path, capsys):
    def run(data, *options):
        (path := tmp_path / "data.csv").write_text(table(data))
        status = main(["fit", str(path), "--x", "x", "--y", "y", *options])
        out, err = capsys.readouterr()
        return err if status else json.loads(out) if "--json" in options else out

    return run


@pytest.mark.parametrize(("model", "degree"), [("line", 1), ("quadratic", 2), ("cubic", 3)])
def test_the_window_the_csv_and_fit_agree_with_polyfit(app, fit, model, degree):
    x, y = map(np.array, BALL)
    expected = np.polyfit(x, y, degree)
    app.paste(table(BALL))
    clicks(app, "model", f"model.{model}")
    keys = fit(BALL, "--model", model, "--json")
    assert keys["coefficients"] == approx(expected[::-1]) and keys["df"] == 6 - degree
    assert keys["coefficients"] == [app.readouts[f"b{power}"] for power in range(degree + 1)]
    assert (keys["slope"] is None) == (keys["ci_slope"] is None) == (degree > 1)
    assert app.says(fit(BALL, "--model", model).splitlines()[0])
    rows = csv.DictReader(exported(app, "csv").splitlines())
    assert [float(row["Residual of y"]) for row in rows] == approx(y - np.polyval(expected, x))


def test_fit_takes_scales_and_a_level(fit):
    keys = fit(PENDULUM, "--model", "origin", "--y-scale", "square", "--level", "0.9", "--json")
    assert (keys["slope"], keys["se_slope"]) == approx((4.0274, 0.0179), abs=1e-4)
    assert keys["ci_slope"][1] - keys["slope"] == approx(2.015048 * keys["se_slope"])
    assert (keys["df"], keys["f"], keys["se_intercept"]) == (5, None, None)
    assert "ŷ = 3.983 × 3.124ˣ" in fit(GROWTH, "--y-scale", "log10")


def test_fit_gives_reasons_and_fits_the_rest(fit):
    keys = fit(BALL, "--x-scale", "reciprocal", "--y-scale", "ln", "--json")
    assert (keys["n"], keys["off_scale"]) == (5, 2)
    assert "0 has no reciprocal and ln needs a value above 0" in keys["note"]
    assert "needs points at 4 different x" in fit(AWKWARD["two"], "--model", "cubic")
    assert fit(AWKWARD["perfect"], "--model", "quadratic", "--json")["f"] is None
    with pytest.raises(SystemExit):
        fit(BALL, "--level", "95")


def test_a_pinned_model_is_compared_and_follows_a_drag(app):
    app.paste(table(BALL))
    clicks(app, "model", "pin.line", "model.quadratic")
    assert (app.readouts["r2"], app.readouts["line.r2"]) == approx((0.9981, 0.2109), abs=1e-4)
    (misses,) = (dots.points.y for dots in app.shapes(Dots) if dots.marker)
    assert misses @ misses == approx(app.readouts["line.sse"])
    app.key("l")
    app.drag("point.6", by=(0, -80))
    assert app.readouts["line.slope"] == approx(np.polyfit(app.points.x, app.points.y, 1)[0])
    app.key("1")
    assert not any(name.startswith(("line.", "b1")) for name in app.readouts)


def test_r2_is_not_compared_across_scales_of_y(app):
    app.paste(table(GROWTH))
    app.click("model")
    app.click("pin.line")
    app.key("escape")
    scaled(app, x="square")
    assert "line.plain.plain.r2" in app.readouts
    scaled(app, y="ln")
    assert "line.plain.plain.slope" in app.readouts and "line.plain.plain.r2" not in app.readouts
    assert app.says("fitted to another scale of y")


@pytest.mark.parametrize(("x", "y"), [("ln", "ln"), ("log10", "ln"), ("ln", "log10")])
def test_a_power_law_is_the_same_whatever_the_bases(app, x, y):
    app.paste(table(PENDULUM))
    scaled(app, x, y)
    clicks(app, "model", "plain_axes")
    assert app.says("ŷ = 2.004 × x^0.4944")


def test_plain_axes_have_squares_only_if_y_is_plain_and_drag_in_their_own_units(app):
    app.paste(table(PENDULUM))
    scaled(app, x="sqrt")
    clicks(app, "model", "plain_axes")
    assert [shape.squares for shape in app.shapes(Residuals)] == [True]
    scaled(app, "sqrt", "ln")
    (marks,) = app.shapes(Residuals)
    slope, intercept = np.polyfit(np.sqrt(PENDULUM[0]), np.log(PENDULUM[1]), 1)
    assert not marks.squares and marks.fitted.at(0.25) == approx(np.exp(intercept + slope / 2))
    app.key("l")
    app.drag("point.2", to=app.at(0.5, 2))
    assert app.points[2] == approx((0.5, 2), abs=0.01)


def test_a_drag_on_a_squared_axis_keeps_the_sign(app):
    app.paste(table(AWKWARD["signs"]))
    scaled(app, x="square")
    app.key("l")
    app.drag("point.0", by=(30, 0))
    assert app.points.x[0] < -2


def test_x_from_y_by_typing_and_by_dragging(app):
    app.paste(table(STANDARDS))
    app.click("panel.predict")
    app.fill("predict.y", 0.3)
    found = [app.readouts[name] for name in ("prediction", "inverse.se", "inverse.low")]
    assert found == approx([5.045, 0.080, 4.824], abs=5e-4) and app.says("4.824 to 5.266")
    app.drag("predict.y.handle", to=app.at(0, 0.5))
    assert app.readouts["prediction"] == approx(8.445, abs=0.05) and not app.says(
        "outside the data"
    )
    app.fill("predict.y", 0.9)
    assert app.says("outside the data")
    app.key("8")
    assert {"prediction", "inverse.low"}.isdisjoint(app.readouts)
    app.key("8")
    app.fill("predict.x", 4)
    assert app.readouts["prediction"] == approx(0.2385, abs=1e-4)


def test_x_from_y_gives_its_reasons(app):
    app.paste(table(BALL))
    app.click("panel.predict")
    app.fill("predict.y", 1.5)
    assert app.says("interval holds 0") and "inverse.low" not in app.readouts
    clicks(app, "model", "model.quadratic")
    assert app.says("a curve has no one slope") and "prediction" not in app.readouts


def test_an_interval_from_a_reciprocal_has_its_lower_end_first(app):
    app.paste(table(PENDULUM))
    scaled(app, y="reciprocal")
    clicks(app, "panel.predict", "show.confidence")
    shown = app.readouts
    assert shown["confidence.low"] < shown["prediction"] < shown["confidence.high"]


def test_a_curve_and_a_logarithm_are_put_in_words(app):
    app.paste(table(BALL))
    clicks(app, "model", "model.quadratic")
    app.key("w")
    assert app.says("peaks at 2.283 for x") and app.says("0.5103")
    assert app.says("99.8% of the variation in y is accounted for by the curve")
    app.paste(table(GROWTH))
    scaled(app, y="log10")
    assert app.says("the predicted y is multiplied by 3.124")


@pytest.mark.parametrize("start", [2000, 1_700_000_000, 1_700_000_000_000])
def test_a_cubic_far_from_zero_prints_the_right_prediction(app, start):
    steps = np.arange(6) * 100
    app.resize(1280, 1400)
    app.paste(table((start + steps, PENDULUM[1])))
    clicks(app, "model", "model.cubic", "panel.predict")
    app.fill("predict.x", start + 250)
    expected = np.polyval(np.polyfit(steps, PENDULUM[1], 3), 250)
    printed = [text for text in app.texts if re.fullmatch(r"ŷ = [\d.]+", text)]
    assert float(printed[-1].removeprefix("ŷ = ")) == approx(expected, abs=1e-4)


def test_a_point_can_be_influential_on_a_curve(app):
    x = np.arange(10.0)
    y = x * x + np.cos(3 * x) - 40 * (x == 9)
    app.paste(table((x, y)))
    clicks(app, "model", "model.quadratic", "point.9")
    basis = np.vander(x, 3)
    assert app.readouts["leverage"] == approx((basis @ np.linalg.pinv(basis))[9, 9])
    assert app.says("is influential. Without it, the curve at 9 goes from")


@pytest.mark.parametrize("name", AWKWARD)
def test_awkward_data_never_shows_nan(app, name):
    app.paste(table(AWKWARD[name]))
    for key in "590":
        app.key(key)
    clicks(app, "panel.predict", "show.confidence", "show.prediction", "tool", "size.cook")
    app.click("point.1")
    scales, rng = [scale.value for scale in Transform], np.random.default_rng(0)
    for model in [*Model, *Model]:
        scaled(app, *rng.choice(scales, 2))
        clicks(app, "model", f"model.{model.name.lower()}")
        if app.document.spec.transformed:
            clicks(app, "axis.y", "plain_axes")
        for tab in "panel.table", "panel.output", "words", "panel.predict":
            app.click(tab)
            assert not re.search(r"\b(nan|inf)\b", " ".join(app.texts), re.IGNORECASE)
        app.fill(rng.choice(["predict.x", "predict.y"]), 2)
        app.advance(1)
        assert not re.search(r'[" ,](nan|inf)\b', exported(app, "svg"))


@pytest.mark.parametrize(
    "options", [{"size": (1024, 600)}, {"size": (1366, 768), "projector": True}]
)
def test_the_lists_and_a_busy_plot_look_finished(launch, options):
    app = launch(**options)
    app.paste(table(PENDULUM))
    clicks(app, "model", "pin.origin", "model.cubic")
    scaled(app, "reciprocal", "log10")
    for names in ["model"], ["plain_axes"], ["panel.output"], ["point.2"], ["axis.x"]:
        clicks(app, *names)
        app.advance(9)
        assert_looks_finished(app)
