from itertools import combinations

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from sandbox.engine import absolute
from sandbox.engine.absolute import absolute_error, least_absolute_line
from sandbox.engine.fit import SAME_X, TOO_FEW_POINTS
from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom


def brute_force(points):
    pairs = combinations([points[row] for row in range(len(points))], 2)
    return min(absolute_error(Line.through(a, b), points) for a, b in pairs if a[0] != b[0])


def clouds(values):
    pairs = st.lists(st.tuples(values, values), min_size=2, max_size=14)
    return pairs.filter(lambda pairs: len({x for x, _ in pairs}) > 1)


@settings(max_examples=300, deadline=None, derandomize=True)
@given(
    clouds(st.integers(0, 3)) | clouds(st.integers(-1000, 1000)),
    st.sampled_from([1, 0.1, 1e-7, 3e8]),
    st.sampled_from([0, 1.7e9]),
)
def test_no_line_through_two_points_does_better(pairs, scale, offset):
    points = Points.of(*[(offset + x * 0.1, y * scale) for x, y in pairs])
    error = absolute_error(least_absolute_line(points), points)
    assert error == pytest.approx(brute_force(points), rel=1e-9, abs=1e-9 * scale)


def test_an_outlier_does_not_move_it():
    line = least_absolute_line(Points([1, 2, 3, 4, 5, 6], [3, 5, 7, 1e15, 11, 13]))
    assert (line.slope, line.intercept) == (2, 1)


def test_degenerate_clouds_have_no_line():
    assert least_absolute_line(Points.of((1, 2))) == TOO_FEW_POINTS
    assert least_absolute_line(Points([0.7] * 3, [1, 2, 4])) == SAME_X


@pytest.mark.parametrize("shape", ["bell", "repeats", "heavy", "periodic"])
def test_large_clouds_agree_with_plain_sorting(shape, monkeypatch):
    rng = SeededRandom(shape)
    x, noise = rng.normals(9000), rng.normals(9000)
    if shape == "heavy":
        x, noise = x / rng.uniforms(9000), noise / rng.uniforms(9000)
    if shape == "periodic":
        x = np.arange(9000.0) % 144 // 9 * (np.arange(9000) % 9 > 0)
    x, y = (x.round(), (x + noise).round()) if shape == "repeats" else (x, x + noise)
    points = Points(x, y)
    quick = absolute_error(least_absolute_line(points), points)
    monkeypatch.setattr(absolute, "SORTABLE", 10_000)
    assert quick == pytest.approx(absolute_error(least_absolute_line(Points(x, y)), points), 1e-12)
