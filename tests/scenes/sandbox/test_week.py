"""The examples of docs/teaching.md, against figures that textbooks and R print."""

import math

import pytest
from pytest import approx

from sandbox.ui.clouds import Dots


@pytest.fixture
def cars(app):
    app.choose("real", "data.cars")
    return app


def type_line(app, slope, intercept):
    app.fill("my.slope", slope)
    app.fill("my.intercept", intercept)


def test_fit_by_eye_then_reveal(app):
    app.choose("lessons", "lesson.first-fit")
    for _ in range(3):
        app.key("pagedown")
    assert "slope" not in app.readouts and app.readouts["step"] == 4
    first_try = app.readouts["my.sse"]
    app.drag("handle.left", to=app.at(4.5, 0))
    app.drag("handle.right", to=app.at(25.5, 83))
    app.key("1")
    assert app.readouts["sse"] == approx(11353.52)
    assert app.readouts["sse"] < app.readouts["my.sse"] < 1.01 * app.readouts["sse"] < first_try
    assert app.says("ŷ = 3.93x − 17.58") and app.says("(best 11,354)")


def test_compare_two_typed_lines(cars):
    cars.key("2")
    type_line(cars, 3, 0)
    cars.click("pin")
    type_line(cars, 4, -20)
    x, y = cars.points.x, cars.points.y
    assert cars.readouts["pinned.sse"] == approx(((y - 3 * x) ** 2).sum())
    assert cars.readouts["my.sse"] == approx(((y - 4 * x + 20) ** 2).sum())
    assert cars.says("Mine: ŷ = 4x − 20") and cars.says("better than the pinned one")


def test_predict_and_extrapolate(cars):
    cars.click("panel.predict")
    cars.click("show.confidence")
    cars.click("show.prediction")
    cars.fill("predict.x", 21)
    shown = cars.readouts
    assert shown["prediction"] == approx(65.00149)
    assert (shown["confidence.low"], shown["confidence.high"]) == approx((58.59738, 71.40559))
    assert (shown["prediction.low"], shown["prediction.high"]) == approx((33.42257, 96.58040))
    assert cars.says("ŷ = 3.9324 × 21 − 17.579") and not cars.says("is extrapolation")
    cars.drag("predict.handle", to=cars.at(2, -20))
    assert cars.readouts["prediction"] == approx(-9.714277)
    assert cars.says("Predicting for 2 mph is extrapolation: the data only runs from 4 to 25 mph.")
    cars.fill("predict.x", 70)
    assert cars.document.display.view.contains(70, cars.readouts["prediction"])


def test_read_the_output_table(app):
    app.choose("real", "data.elmhurst")
    app.click("panel.output")
    assert {"24.319", "1.2915", "18.83", "−0.043072", "−3.98", "0.0002"} <= set(app.texts)
    assert app.readouts["se_slope"] == approx(0.0108, abs=5e-5)
    assert app.readouts["r"] == approx(-0.499, abs=5e-4)
    app.click("copy")
    assert "Family income  -0.043072" in app.clipboard


def test_the_numbers_in_words(cars):
    cars.click("point.48")
    cars.key("w")
    for sentence in (
        "This car’s stopping distance is 43.2 ft more than the line predicts for 24 mph.",
        "For each extra 1 mph of speed, the predicted stopping distance rises by 3.93 ft.",
        "At a speed of 0 mph the predicted stopping distance is −17.58 ft, but no car’s speed was",
        "There is a strong, positive, linear association between speed and stopping distance.",
        "65.1% of the variation in stopping distance is accounted for by its linear relationship",
    ):
        assert cars.says(sentence)
    cars.wheel("words.list", -9)
    assert cars.says("about 15.4 ft from the prediction")


def test_anscombes_residual_plots(app):
    app.choose("lessons", "lesson.always-plot-the-residuals")
    assert not app.shapes(Dots)
    residuals = []
    for _ in range(4):
        app.key("pagedown")
        shown = app.readouts
        assert (shown["slope"], shown["intercept"], shown["r2"]) == approx(
            (0.5, 3, 2 / 3), abs=3e-3
        )
        plotted = app.shapes(Dots)[-1].points
        residuals.append(dict(zip(plotted.x, plotted.y, strict=True)))
    _, curve, stray, lever = residuals
    assert curve[4] < -1.8 and curve[9] > 1.2 and curve[14] < -1.8
    assert stray[13] > 3 and lever[19] == approx(0, abs=1e-9)
    app.click("residual.7")
    assert (app.readouts["leverage"], app.readouts["cooks"]) == (approx(1), None)
    app.click("exclude")
    assert app.readouts["slope"] is None and app.readouts["all.slope"] == approx(0.5, abs=1e-3)


def test_exclude_influential_points(app):
    app.choose("real", "data.stars")
    app.drag(app.at(3.45, 6.38), to=app.at(3.6, 5.5))
    app.click("exclude")
    shown = app.readouts
    assert (shown["n"], shown["all.slope"], shown["slope"]) == approx(
        (43, -0.4133, 2.0467), abs=1e-4
    )
    assert app.says("Excluding 4 points takes the slope from −0.413 to 2.047")
    app.click("exclude")
    assert app.readouts["n"] == 47 and "all.slope" not in app.readouts


def test_straighten_a_curve_with_logs(app):
    app.choose("real", "data.mammals")
    app.click("axis.x")
    app.click("scale.x.ln")
    app.click("axis.y")
    app.click("scale.y.ln")
    shown = app.readouts
    assert (shown["slope"], shown["intercept"]) == approx((0.75169, 2.13479), abs=1e-5)
    assert app.says("ln ŷ = 0.752 ln x + 2.135")
    app.click("panel.predict")
    app.fill("predict.x", 62)
    assert app.readouts["prediction"] == approx(math.exp(2.13479) * 62**0.75169, rel=1e-4)
    app.key("w")
    assert app.says("each doubling of body mass, the predicted brain mass is multiplied by 1.684")


def test_least_squares_is_not_symmetric(cars):
    cars.key("9")
    slope, r2, x_on_y = (cars.readouts[name] for name in ("slope", "r2", "x_on_y.slope"))
    cars.click("axis.x")
    cars.click("swap")
    assert cars.readouts["slope"] == approx(x_on_y) == approx(r2 / slope)


def test_one_outlier_drags_least_squares_and_not_least_absolute(app):
    app.choose("shapes", "data.perfect")
    app.key("0")
    app.drag("point.8", by=(0, 200))
    assert app.readouts["absolute.slope"] == approx(0.75) and app.readouts["slope"] < 0.45
