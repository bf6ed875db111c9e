from fractions import Fraction
from unittest import mock

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

from sandbox.engine import fit as engine
from sandbox.engine.fit import least_squares
from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.engine.undefined import Undefined

BLOCK = 500


@pytest.fixture(autouse=True, scope="module")
def short_blocks():
    """So that clouds small enough for exact arithmetic still span several."""
    with mock.patch("sandbox.engine.sums.BLOCK", BLOCK):
        yield


hundredths = st.integers(-10_000, 10_000).map(lambda value: value / 100)
offsets = st.sampled_from([0, 2000, 1.7e9, -1.7e12])


@st.composite
def clouds(draw):
    pairs = draw(st.lists(st.tuples(hundredths, hundredths), min_size=3, max_size=30))
    dx, dy = draw(offsets), draw(st.sampled_from([0, 1e9]))
    points = Points.of(*((x + dx, y + dy) for x, y in pairs))
    assume(points.bounds.x_span > 0.5 and points.bounds.y_span > 0.5)
    return points


def exact(points):
    """Slope, intercept, SSE and SST in rational arithmetic."""
    x, y = ([Fraction(value) for value in column.tolist()] for column in (points.x, points.y))
    mean_x, mean_y = sum(x) / len(x), sum(y) / len(y)
    sxx, sst = sum((u - mean_x) ** 2 for u in x), sum((v - mean_y) ** 2 for v in y)
    slope = sum((u - mean_x) * (v - mean_y) for u, v in zip(x, y, strict=True)) / sxx
    return tuple(map(float, (slope, mean_y - slope * mean_x, sst - slope**2 * sxx, sst)))


@given(clouds())
def test_agrees_with_exact_arithmetic(points):
    fit, (slope, _, sse, sst) = least_squares(points), exact(points)
    assert fit.slope == approx(slope, rel=1e-14, abs=1e-14 * fit.sy / fit.sx)
    assert fit.sse == approx(sse, rel=1e-12, abs=1e-10 * sst)
    assert fit.r2 == approx(1 - sse / sst, abs=1e-9)


@pytest.mark.parametrize("count", [30, 2 * BLOCK + 1])
@pytest.mark.parametrize(("start", "step"), [(1995, 1), (1.7e9, 0.01), (1.7e12, 10), (1.7e15, 1)])
def test_timestamps_keep_fourteen_digits(start, step, count):
    rows = np.arange(count)
    points = Points(start + step * rows, 20 + 15 * rows / count + SeededRandom(1).normals(count))
    fit, (slope, intercept, sse, _) = least_squares(points), exact(points)
    assert (fit.slope, fit.intercept) == approx((slope, intercept), rel=1e-14, abs=0)
    assert fit.sse == approx(sse, rel=1e-13)


def test_an_edited_cloud_fits_as_a_fresh_one_does():
    rows = np.arange(2000)
    points = Points(1.7e9 + rows / 100, SeededRandom(5).normals(2000) + rows / 500)
    for edit in range(3):
        points = points.moved(edit, 1.7e9 + 50, 9).removed(100).added(1.7e9, -edit)
        fit, (slope, _, sse, _) = least_squares(points), exact(points)
        assert (fit.n, fit.slope, fit.sse) == approx((2000, slope, sse), rel=1e-14)


def test_a_near_perfect_fit_keeps_its_sse():
    x = np.arange(30.0)
    points = Points(x, 20 + x / 2 + 1e-9 * SeededRandom(2).normals(30))
    assert least_squares(points).sse == approx(exact(points)[2], rel=1e-5, abs=0)


def test_blocks_that_each_hold_one_x_still_pool():
    points = Points(np.repeat([1.0, 2.0, 4.0], BLOCK), SeededRandom(3).normals(3 * BLOCK))
    fit, (slope, _, sse, _) = least_squares(points), exact(points)
    assert (fit.slope, fit.sse) == approx((slope, sse), rel=1e-11)


@given(clouds(), hundredths, hundredths)
def test_no_line_beats_the_fit_and_its_sse_is_the_real_one(points, tilt, height):
    fit = least_squares(points)
    line = Line(fit.slope + tilt, fit.mean_x, fit.mean_y + height)
    assert fit.sse_of(line) >= fit.sse == fit.sse_of(fit.line)
    assert fit.sse_of(line) == approx(line.sse(points), rel=1e-4, abs=1e-5 * fit.sst)


@given(clouds())
def test_the_flat_line_scores_exactly_zero(points):
    fit = least_squares(points)
    assert fit.r2_of(fit.flat) == 0
    assert 0 <= fit.r2 <= 1
    assert fit.r2_of(fit.flat.raised(5)) < 0


@pytest.mark.parametrize(
    ("pairs", "why"),
    [
        ([], engine.TOO_FEW_POINTS),
        ([(1, 2)], engine.TOO_FEW_POINTS),
        ([(0.7, 1), (0.7, 2), (0.7, 4)], engine.SAME_X),
        ([(0.1, y) for y in range(7)], engine.SAME_X),
        ([(0.3, 1), (0.1 + 0.2, 2)], engine.SAME_X),
        ([(0, 1), (0, 2)], engine.SAME_X),
        ([(1e200, 1), (2e200, 2), (4e200, 1)], engine.TOO_LARGE),
        ([(1, 1e200), (2, -1e200), (3, 1e200)], engine.TOO_LARGE),
        ([(1e-200, 1), (2e-200, 2)], engine.TOO_SMALL),
    ],
)
def test_no_line_comes_with_its_reason(pairs, why):
    assert least_squares(Points.of(*pairs)) == why


def test_equal_y_has_a_line_but_no_r():
    fit = least_squares(Points([1.2, 2.3, 4.1, 5, 6, 7, 9], [0.1] * 7))
    assert (fit.slope, fit.intercept, fit.sse) == (0, 0.1, 0)
    assert fit.r == fit.r2 == engine.SAME_Y


def test_two_points_have_an_exact_line_and_no_s():
    fit = least_squares(Points.of((1, 1), (2, 3)))
    assert (fit.slope, fit.intercept, fit.sse, fit.s) == (2, -1, 0, engine.TWO_POINTS)


@given(st.lists(hundredths, min_size=3, max_size=20, unique=True), hundredths, hundredths)
def test_points_on_a_line_fit_perfectly(xs, slope, intercept):
    ys = [float(Fraction(str(slope)) * Fraction(str(x)) + Fraction(str(intercept))) for x in xs]
    fit = least_squares(Points(xs, ys))
    assert fit.sse == 0
    assert isinstance(fit.over_par(fit.flat), Undefined)
    assert (fit.tidy.intercept == 0) == (intercept == 0)


def test_the_four_point_set():
    fit = least_squares(Points.of((1, 2), (2, 5), (3, 4), (6, 9)))
    assert (fit.slope, fit.intercept, fit.sse) == approx((9 / 7, 8 / 7, 20 / 7), rel=1e-14)


@pytest.mark.parametrize("bad", [float("nan"), float("inf"), float("-inf")])
def test_a_value_that_is_not_finite_is_named_as_the_cause(bad):
    points = Points([1, 2, bad], [1, 2, 4])
    for cloud in points, points.swapped():
        assert least_squares(cloud).reason == "a value is missing or infinite"
