import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.engine.descent import Bowl, Ending, XScale, descend
from sandbox.engine.fit import least_squares
from sandbox.engine.points import Points

thorough = settings(max_examples=60)
places = st.tuples(st.floats(-10, 10), st.floats(-10, 10))
rulers = st.builds(XScale, st.floats(-1, 2), st.floats(0.5, 2))


@st.composite
def clouds(draw):
    y = draw(st.lists(st.floats(0, 10).map(lambda y: round(y, 3)), min_size=3, max_size=12))
    inner = st.lists(st.floats(0, 2), min_size=len(y) - 2, max_size=len(y) - 2)
    return Points([0, 2, *draw(inner)], y)


@thorough
@given(clouds(), rulers, places)
def test_the_bowl_has_the_sse_and_gradient_of_the_points(points, x_scale, place):
    bowl, line = Bowl.of(points, x_scale), x_scale.line_at(place)
    e, u = line.residuals(points), (points.x - x_scale.centre) / x_scale.unit
    assert x_scale.position_of(line) == pytest.approx(place)
    assert bowl.sse(place) == pytest.approx(e @ e, abs=1e-9)
    assert bowl.gradient(place) == pytest.approx((-2 * (u * e).mean(), -2 * e.mean()), abs=1e-9)


@thorough
@given(clouds(), rulers)
def test_every_ruler_has_the_least_squares_line_at_the_bottom(points, x_scale):
    line, fit = x_scale.line_at(Bowl.of(points, x_scale).bottom), least_squares(points)
    assert (line.slope, line.intercept) == pytest.approx((fit.slope, fit.intercept), abs=1e-9)


@thorough
@given(clouds(), places, st.floats(0.5, 0.95))
def test_below_the_limit_descent_only_falls_and_arrives(points, start, share):
    bowl = Bowl.of(points, XScale(1.0))
    descent = descend(bowl, start, share * bowl.step_limit)
    assert descent.ending is Ending.ARRIVED
    assert descent.path[-1] == pytest.approx(bowl.bottom, abs=1e-3)
    assert (np.diff([bowl.sse(place) for place in descent.path]) <= 1e-9).all()


@thorough
@given(clouds(), rulers, st.floats(1.02, 100))
def test_above_the_limit_descent_diverges_without_overflow(points, x_scale, share):
    bowl = Bowl.of(points, x_scale)
    descent = descend(bowl, (-12.345, 6.789), share * bowl.step_limit)
    assert descent.ending is Ending.DIVERGED
    assert bowl.sse(descent.path[0]) < bowl.sse(descent.path[-1]) < 1e30


@thorough
@given(clouds(), rulers, st.floats(0.01, 100))
def test_a_contour_is_level_and_keeps_to_its_slopes(points, x_scale, rise):
    bowl = Bowl.of(points, x_scale)
    low, high = bowl.bottom[0] - 1, bowl.bottom[0] + 3
    upper, lower = bowl.contour(rise, low, high, 10)
    for slopes, intercepts in upper, lower:
        assert bowl.rise(slopes, intercepts) == pytest.approx(rise)
        assert low - 1e-9 <= slopes.min() < slopes.max() <= high + 1e-9


def test_equal_x_make_a_trough_where_the_end_depends_on_the_start():
    points = Points.of((2, 1), (2, 2), (2, 6))
    bowl = Bowl.of(points, XScale())
    assert bowl.bottom is None and bowl.least_sse == 14
    ends = [XScale().line_at(descend(bowl, (slope, 0), 0.1).path[-1]) for slope in (-4, 4)]
    assert [line.at(2) for line in ends] == pytest.approx([3, 3], abs=0.01)
    assert ends[1].slope - ends[0].slope > 1


def test_a_tiny_step_is_unfinished_and_the_limit_itself_never_settles():
    bowl = Bowl.of(Points.of((-1, 0), (1, 2)), XScale())
    assert descend(bowl, (5, 5), 1e-5).ending is Ending.UNFINISHED
    assert descend(bowl, (5, 5), bowl.step_limit).ending is Ending.DIVERGED
    assert descend(bowl, (5, 5), 0.5).steps == 1
