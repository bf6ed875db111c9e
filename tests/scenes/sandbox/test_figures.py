"""Figures are good as printed, wherever they are on screen and whatever room they have."""

import re
from collections import defaultdict
from datetime import date, timedelta

import numpy as np
import pytest
from hypothesis import Phase, given, settings
from hypothesis import strategies as st

from sandbox.engine.fit import fit_of
from sandbox.engine.points import Points
from sandbox.fit_command import main as fit_command
from sandbox.testing import Driver
from sandbox.ui.shapes import Words
from tests import printed
from tests.looks import assert_looks_finished
from tests.printed import NUMBER, assert_reproduces, read, read_equation, read_sum

SCREENS = [((1280, 720), False), ((1024, 600), False), ((1366, 768), True), ((1024, 768), True)]
NOISE = np.random.default_rng(0).normal(size=20)
STEPS = np.arange(20.0)
PRESSURES = Points(STEPS, np.round(1013.25 - 0.036 * STEPS + 0.02 * NOISE, 3))
TIMESTAMPS = Points(1.7e9 + 30 * STEPS, np.round(20 + 0.39 * STEPS + 0.2 * NOISE, 2))


def as_csv(points):
    return "x,y\n" + "".join(f"{x!r},{y!r}\n" for x, y in points)


def opened(text, size=(1280, 720), projector=False):
    app = Driver("sandbox", size, projector=projector)
    app.paste(text)
    app.advance(30)
    return app


def headline(app):
    return next(text for text in app.texts if re.match("ŷ = ", text))


def predict(app, x):
    app.click("panel.predict")
    app.click("predict.x")
    app.type(f"{x}\n")
    for band in "confidence", "prediction":
        app.click(f"show.{band}")
    app.advance(1)


def everything(app):
    """The strings on the page, with those that the panel has to scroll to."""
    texts = [whole.replace("\u00a0", " ") for _, whole in app.app.page.paragraphs.values()]
    return list(dict.fromkeys(app.texts + texts))


def ends(app, band):
    return (
        next(text for text in everything(app) if text.startswith(band)).split(": ")[1].split(" to ")
    )


def check_every_figure(points, size, projector):
    """Returns what was printed, so that screens can be compared."""
    app, fit = opened(as_csv(points), size, projector), fit_of(points)
    equation = headline(app)
    assert_reproduces(read_equation(equation), points, fit)
    assert_looks_finished(app)

    app.click("panel.output")
    assert_looks_finished(app)
    app.click("copy")
    estimates = [read(line.split()[1]) for line in app.clipboard.splitlines()[1:3]]
    assert_reproduces(estimates, points, fit)
    app.wheel("copy", 30)
    app.advance(30)
    assert estimates[0] in [read(text) for text in app.texts if re.fullmatch(NUMBER, text)]

    x = points[len(points) // 2][0]
    predict(app, repr(x))
    assert_looks_finished(app)
    working = [text[4:] for text in everything(app) if re.match("ŷ = .* × ", text)]
    low, high = map(read, ends(app, "Mean"))
    assert low < read_sum(working[0]) < high
    assert abs(read_sum(working[0]) - printed.height(fit.line, x)) <= fit.s / 5

    app.key("2")
    app.wheel(app.at(*points[0]), 6)
    app.advance(1)
    assert_looks_finished(app)
    assert headline(app) == equation and [low, high] == list(map(read, ends(app, "Mean")))
    return equation, app.clipboard, working, low, high


@settings(max_examples=12, phases=[Phase.generate])  # shrinking takes minutes
@given(st.integers(0, 99), printed.placings(), printed.placings(), st.sampled_from([0.1, 3]))
def test_every_screen_prints_the_same_good_figures(seed, across, up, noise):
    points = printed.cloud(seed, *across, *up, noise=noise)
    first, *others = (check_every_figure(points, *screen) for screen in SCREENS)
    assert all(other == first for other in others)


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize(
    "points", [PRESSURES, TIMESTAMPS, printed.cloud(1, 1e12, 1, -1e3, 1e-9)], ids=range(3)
)
def test_figures_far_from_zero(points, screen):
    check_every_figure(points, *screen)


def test_pressures_have_an_interval_with_two_ends():
    app = opened(as_csv(PRESSURES))
    predict(app, 10)
    low, high = app.readouts["confidence.low"], app.readouts["confidence.high"]
    assert ends(app, "Mean") == [f"{low:.4f}", f"{high:.4f}"]
    assert f"ŷ = {app.readouts['prediction']:.4f}" in app.texts


@pytest.mark.parametrize("points", [PRESSURES, TIMESTAMPS], ids=range(2))
def test_the_playground_the_sandbox_and_fit_agree(points, tmp_path, capsys):
    (path := tmp_path / "data.csv").write_text(as_csv(points))
    sandbox, playground = Driver("sandbox", file=path), Driver("playground", file=path)
    playground.click("snap")
    playground.advance(1)
    sandbox.click("panel.output")
    sandbox.click("copy")
    fit_command([str(path)])
    out = capsys.readouterr().out
    assert out.splitlines()[0] == headline(sandbox) == headline(playground)
    assert sandbox.clipboard in out


@pytest.mark.parametrize("screen", SCREENS)
def test_dates_as_y_are_dates_throughout(screen):
    ordered = [date(2015, 1, 1) + timedelta(200 * i) for i in range(20)]
    ready = (day + timedelta(round(90 + 30 * e)) for day, e in zip(ordered, NOISE, strict=True))
    app = opened("ordered,ready\n" + "".join(map("{},{}\n".format, ordered, ready)), *screen)
    predict(app, "2020-10-31")
    assert_looks_finished(app)
    bands = [ends(app, "Mean"), ends(app, "One new point")]
    (low, high), (lowest, highest) = (map(date.fromisoformat, band) for band in bands)
    answer = next(text[4:] for text in everything(app) if re.fullmatch(r"ŷ = \d+-\d+-\d+", text))
    assert lowest < low < date.fromisoformat(answer) < high < highest


def test_the_axes_follow_typed_data_and_the_digits_stay(app):
    app.choose("real", "blank")
    app.key("n")
    pairs = (0.012, 0.49), (0.025, 1.02), (0.041, 1.61), (0.058, 2.35), (0.073, 2.92)
    for x, y in pairs:
        app.type(f"{x}\n{y}\n")
    app.key("escape")
    view, equation = app.app.page.plots[0].view, headline(app)
    assert all(view.contains(*pair) for pair in pairs) and view.x_span < 4 * 0.061
    app.key("f")
    assert headline(app) == equation


def test_clicking_points_close_together_leaves_the_axes_alone(app):
    app.choose("real", "blank")
    view = app.app.page.plots[0].view
    for place in (5, 5), (5.5, 6), (5.2, 7), (5.7, 4):
        app.click(app.at(*place))
    assert app.readouts["n"] == 4 and app.app.page.plots[0].view == view


def test_zoom_does_not_move_the_first_prediction(app):
    app.click("panel.predict")
    at = app.readouts["predict.x"]
    app.wheel(app.at(5, 20), 8)
    assert app.readouts["predict.x"] == at


def test_a_name_that_is_a_formula_is_copied_as_text():
    app = opened('"=HYPERLINK(""a"")",y\n1,2\n2,5\n3,4\n')
    app.click("panel.output")
    app.click("copy")
    assert app.clipboard.splitlines()[2].startswith("'=HYPERLINK")


@pytest.mark.parametrize("screen", SCREENS)
@pytest.mark.parametrize("points", [PRESSURES, TIMESTAMPS], ids=range(2))
def test_the_table_adds_up_in_one_format(points, screen):
    app, fit = opened(as_csv(points), *screen), fit_of(points)
    app.click("panel.table")
    assert_looks_finished(app)
    lines = defaultdict(list)
    for words in app.app.page.shapes:
        in_panel = isinstance(words, Words) and words.rect.left > app.app.page.plots[0].rect.right
        if in_panel and re.fullmatch(NUMBER, words.text):
            lines[round(words.rect.centre[1])].append((words.rect.left, words.text))
    texts = [[text for _, text in sorted(line)] for line in lines.values()]
    rows = [row[1:] for row in texts if row[0] in ("1", "2", "3") and len(row) > 2]
    assert [(float(read(x)), float(read(y))) for x, y, *_ in rows] == list(points)[:3]
    assert all(len(set(map(printed.shape, column))) == 1 for column in zip(*rows, strict=True))
    for x, y, *worked in ([read(text) for text in row] for row in rows):
        assert worked or screen[1]  # a projector may have to scroll to ŷ and e
        assert all(abs(height - printed.height(fit.line, x)) < fit.s / 5 for height in worked[:1])
        assert all(y - worked[0] == e for e in worked[1:2])


def test_a_spread_is_given_where_its_square_would_overflow():
    app = Driver("sandbox")
    app.paste("x,y\n1,1e140\n2,2e140\n3,3e140\n")
    for name in "axis.y", "scale.y.square", "panel.output":
        app.click(name)
    assert app.readouts["sy"] == pytest.approx(np.std([1, 4, 9], ddof=1) * 1e280)
