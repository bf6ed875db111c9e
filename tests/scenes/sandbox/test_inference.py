import numpy as np
import pytest
from pytest import approx

from sandbox.engine.dataset import Dataset
from sandbox.engine.points import Points
from sandbox.scenes.sandbox.saving.records import DisplayRecord, display_record
from sandbox.scenes.sandbox.view.worksheet import worksheet
from sandbox.ui.clouds import Dots, Residuals
from sandbox.ui.requests import ChangeSetting, OpenScene
from sandbox.ui.shapes import Words
from tests.fresh import assert_fresh
from tests.looks import assert_looks_finished
from tests.tour import appearances

ROWS = np.repeat([1, 2, 3, 4], 3), [88, 79, 92, 81, 85, 72, 77, 83, 68, 74, 80, 66]
KINDS = ["x", "fitted", "histogram", "normal"]
FIGURES = {"ci_slope", "p_test", "t_slope", "df", "ssr", "f", "shuffles", "trial_slope"}


def clicks(app, names):
    for name in names.split():
        app.click(name)


def give(app, x, y):
    app.app.perform(OpenScene("sandbox", Dataset(Points(x, y))))
    app.click("panel.test")
    return app


def large(count):
    random = np.random.default_rng(1)
    x = random.uniform(0, 10, count)
    return x, x + random.normal(0, 3, count)


def lower_dots(app, colour=None):
    below = app.app.page.plots[0].rect.bottom
    dots = (s for s in app.app.page.shapes if isinstance(s, Dots) and s.scale.rect.top > below)
    return [each.points for each in dots if colour in (None, each.fill)]


@pytest.fixture
def cars(app):
    app.choose("real", "data.cars")
    app.click("panel.test")
    return app


@pytest.fixture
def rows(app):
    return give(app, *ROWS)


def test_the_slope_has_a_test_and_an_interval_at_the_chosen_level(cars):
    assert cars.says("t = 9.46    df = 48    p < 0.0001") and cars.says("Two-sided")
    assert cars.says("3.097 to 4.768")
    assert cars.says(
        "We are 95% confident that the true slope is between 3.10 and 4.77 ft for each mph."
    )
    clicks(cars, "test.level level.90")
    assert cars.says("3.236 to 4.629") and cars.says("We are 90% confident")
    cars.key("ctrl+z")
    assert cars.readouts["ci_slope"] == approx((3.097, 4.768), abs=5e-4)


def test_the_variance_is_split_for_a_line_and_for_a_curve(cars):
    cars.click("anova")
    assert all(map(cars.says, ["21,185.5", "11,353.5", "32,539.0", "F = 89.57"]))
    clicks(cars, "anova model model.quadratic")
    shown = cars.readouts
    assert cars.says("a curve has no one slope") and "shuffle.many" not in cars.targets
    assert (shown["df_model"], shown["df"], shown["f"]) == (2, 47, approx(47.14, abs=0.005))
    assert shown["ssr"] + shown["sse"] == approx(shown["sst"])


def test_a_thousand_shuffles_pile_up_and_follow_the_side(rows):
    clicks(rows, "test.side side.lower shuffle.many")
    assert rows.says("One-sided") and rows.says("p = 0.0138")
    rows.advance(2)
    assert 10 < rows.readouts["shuffles"] < 500
    rows.advance(3)
    low = rows.readouts["shuffles_as_extreme"]
    assert 5 <= low <= 28 and rows.says(f"{low} of 1,000 shuffles gave a slope as low")
    assert [len(dots) for dots in lower_dots(rows)] == [1000 - low, low]
    clicks(rows, "test.side side.higher")
    assert 1000 - low <= rows.readouts["shuffles_as_extreme"] <= 1000 - low + 8  # and the ties
    clicks(rows, "test.side side.two-sided")
    assert low < rows.readouts["shuffles_as_extreme"] < 60


def test_no_shuffle_as_extreme_is_not_called_a_p_of_zero(cars):
    cars.click("shuffle.many")
    cars.advance(5)
    assert cars.says("0 of 1,000") and cars.says("too small") and not cars.says("p is about")


def test_one_shuffle_flies_with_its_line_and_leaves_the_data_alone(rows):
    document = rows.document
    rows.click("shuffle.once")
    seen = []
    for _ in range(3):
        rows.advance(0.8)
        (squares,) = (shape for shape in rows.app.page.shapes if isinstance(shape, Residuals))
        assert squares.fitted.slope == approx(np.polyfit(ROWS[0], squares.points.y, 1)[0])
        seen.append(tuple(squares.points.y))
    assert len(set(seen)) == 3 and sorted(seen[-1]) == sorted(ROWS[1])
    assert rows.readouts["trial_slope"] == approx(squares.fitted.slope)
    assert rows.says("Shuffle 1") and "point.0" not in rows.targets
    rows.key("escape")
    rows.advance(1)
    assert "point.0" in rows.targets and rows.document is document
    rows.click("shuffle.many")
    rows.advance(5)
    assert rows.readouts["shuffles"] == 1000


def test_a_bootstrap_counts_the_samples_with_no_line(app):
    give(app, [1, 1, 2, 3], [2, 3, 5, 4]).click("resample.many")
    app.advance(5)
    lost = app.readouts["resamples_without_line"]
    assert 45 < lost < 100 and app.says(f"{lost} had no line")  # 18 samples in 256 have none
    assert sum(map(len, lower_dots(app))) == 1000 - lost


def test_the_bootstrap_interval_follows_the_level_and_works_through_the_origin(cars):
    clicks(cars, "model model.origin resample.many")
    cars.advance(5)
    low, high = cars.readouts["bootstrap_interval"]
    assert (low, high) == approx(cars.readouts["ci_slope"], abs=0.08)
    clicks(cars, "test.level level.80")
    assert low < cars.readouts["bootstrap_interval"][0] < cars.readouts["slope"] < high


@pytest.mark.parametrize("change", ["point.0 exclude", "model model.origin", "axis.x scale.x.ln"])
def test_a_pile_goes_when_its_fit_changes(rows, change):
    rows.click("shuffle.many")
    rows.advance(5)
    clicks(rows, "lower lower.normal lower lower.pile")
    assert rows.readouts["shuffles"] == 1000
    clicks(rows, change + " lower")
    assert "shuffles" not in rows.readouts and "lower.pile" not in rows.targets


def test_the_axes_hold_still_when_a_drag_outdates_the_pile(rows):
    rows.key("l")
    rows.click("shuffle.many")
    rows.advance(5)
    scale, (x, y) = rows.app.page.plots[0], rows.targets["point.1"]
    rows.press("point.1")
    rows.move((x, y + 30))
    assert rows.app.page.plots[0] == scale and "shuffles" not in rows.readouts


def test_reduced_motion_shows_the_end_at_once(rows):
    rows.app.perform(ChangeSetting("reduced_motion", True))
    rows.click("shuffle.once")
    assert "trial_slope" in rows.readouts
    rows.click("shuffle.many")
    assert rows.readouts["shuffles"] == 1000 and "point.0" in rows.targets


def test_a_large_pile_shows_progress_and_stops_with_no_threads(app):
    give(app, *large(100_000)).waits = False
    app.click("shuffle.many")
    for _ in range(30):
        app.advance(0.2)
    assert 0 < app.readouts["pile_progress"] < 0.1
    app.click("pile.stop")
    stopped = app.readouts["shuffles"]
    for _ in range(10):
        app.advance(0.2)
    assert app.readouts["shuffles"] == stopped > 0 and not app.app.busy


@pytest.mark.parametrize("key", "18")
@pytest.mark.parametrize("path", ["shuffle.once", "resample.many", "anova"])
def test_hiding_the_answer_hides_every_figure(cars, key, path):
    cars.click(path)
    cars.advance(5)
    assert FIGURES & set(cars.readouts)
    cars.key(key)
    assert not FIGURES & set(cars.readouts)
    assert not any(map(cars.says, ["3.93", "3.097", "21,185", "9.46", "slopes", "confident"]))


@pytest.mark.parametrize(
    ("x", "y", "model", "reason"),
    [
        ([1, 2], [1, 3], "line", "no scatter"),
        ([1, 2, 3], [2, 4, 6], "line", "the fit is perfect"),
        ([1, 2, 3], [5, 5, 5], "line", "every y is the same"),
        ([2, 2, 2], [1, 2, 4], "line", "every x is the same"),
        (*ROWS, "absolute", "does not minimise"),
    ],
)
def test_what_cannot_be_tested_has_a_reason(app, x, y, model, reason):
    clicks(give(app, x, y), f"model model.{model}")
    for kind in KINDS:
        clicks(app, f"lower lower.{kind}")
        assert app.says(reason)
        assert_looks_finished(app)
        app.click("anova")


def test_each_lower_plot_shows_the_residuals_of_the_points_that_count(rows):
    clicks(rows, "point.0 exclude")
    x, y = (np.array(values[1:], float) for values in ROWS)
    fitted = np.polyval(np.polyfit(x, y, 1), x)
    ink = rows.app.page.theme.text
    clicks(rows, "lower lower.fitted")
    (dots,) = lower_dots(rows, ink)
    assert (dots.x, dots.y) == (approx(fitted), approx(y - fitted))
    clicks(rows, "lower lower.normal")
    (dots,) = lower_dots(rows, ink)
    assert dots.y[np.argsort(dots.x)] == approx(np.sort(y - fitted))
    rows.click("residual.2")
    assert list(rows.document.display.selected.rows) == [2] and "residual.0" not in rows.targets
    clicks(rows, "lower lower.histogram")
    counts, ends = rows.readouts["histogram"], rows.readouts["histogram_range"]
    assert list(counts) == list(np.histogram(y - fitted, len(counts), ends)[0])


def test_a_bar_selects_its_points_and_they_show_in_every_plot(cars):
    clicks(cars, "lower lower.histogram")
    cars.click(cars.at(45, 1, plot=1))
    assert list(cars.document.display.selected.rows) == [22, 48]
    assert sum(cars.readouts["histogram_selected"]) == 2
    for kind in "x", "fitted", "normal":
        clicks(cars, f"lower lower.{kind}")
        (chosen,) = lower_dots(cars, cars.app.page.theme.selected)
        assert chosen.y == approx([42.525, 43.201], abs=1e-3)


def test_a_large_normal_plot_waits_for_the_drag_to_end(app):
    give(app, *large(20_000)).key("l")
    clicks(app, "lower lower.normal")
    (before,), (x, y) = lower_dots(app), app.targets["point.0"]
    app.press("point.0")
    app.move((x, y + 40))
    assert lower_dots(app) == [before]
    app.release()
    assert not np.array_equal(lower_dots(app)[0].y, before.y)


def test_the_choices_are_saved_and_exported(rows):
    data = rows.document
    clicks(rows, "test.side side.lower test.level level.99 lower lower.normal anova")
    record = display_record(DisplayRecord, rows.document)
    assert record.displaying(data).display == rows.document.display != data.display
    clicks(rows, "anova shuffle.many")
    rows.advance(5)
    scene, low = rows.app.scene, rows.readouts["shuffles_as_extreme"]
    for pile, title in (None, "Normal plot of residuals"), (scene.pile, f"{low} of 1,000"):
        shapes = worksheet(scene.visible, rows.app.settings.notation, pile)
        assert any(title in shape.text for shape in shapes if isinstance(shape, Words))


@pytest.mark.parametrize(
    "path",
    [
        "shuffle.once",
        "resample.once",
        "shuffle.many",
        "resample.many",
        "anova lower lower.normal",
        "model model.cubic lower lower.fitted",
        "lower lower.histogram",
    ],
)
def test_every_view_looks_finished(cars, path):
    clicks(cars, path)
    for _ in range(2):
        cars.advance(2.5)
        assert_fresh(cars)
        for _ in appearances(cars):
            assert_looks_finished(cars)


def test_the_picked_group_has_the_test_the_pile_and_the_lower_plots(app):
    app.choose("real", "data.penguins")
    app.click("colour")
    app.click(next(n for n in app.targets if n.startswith("colour.") and n[7:].isdecimal()))
    clicks(app, "panel.test shuffle.many group.group2")
    assert "shuffles" not in app.readouts and app.readouts["df"] == 66
    for kind in "x", "fitted", "normal":
        clicks(app, f"lower lower.{kind}")
        assert sum(name.startswith("residual.") for name in app.targets) == 68
    clicks(app, "lower lower.histogram")
    low, high = app.readouts["histogram_range"]
    app.drag(app.at(low * 0.95, 1, plot=1), to=app.at(high * 0.95, 1, plot=1))
    assert sum(app.readouts["histogram"]) == sum(app.readouts["histogram_selected"]) == 68
