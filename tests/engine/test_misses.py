import numpy as np
import pytest

from sandbox.engine.line import Line
from sandbox.engine.misses import Misses
from sandbox.engine.points import Points

CLOUD = Points(*np.random.default_rng(1).uniform(0, 10, (2, 1000)))
EDITED = CLOUD.moved(3, 5.0, 40.0).removed([7])
LINE = Line.of(0.3141, 2.7182)


@pytest.mark.parametrize("points", [CLOUD, EDITED])
def test_misses_are_the_residuals_however_they_are_read(points):
    misses, exact = Misses(points, LINE), LINE.residuals(points)
    assert len(misses) == len(points) and (misses.x == points.x).all()
    assert (misses.y == exact).all()
    assert misses[3] == (points.x[3], exact[3])
    assert (misses.subset(np.array([3, 9])).y == exact[[3, 9]]).all()
    assert (misses.bounds.y_min, misses.bounds.y_max) == (exact.min(), exact.max())


def test_rounding_moves_no_miss_by_over_half_a_step_and_only_in_an_edited_cloud():
    shifts = Misses(EDITED, LINE).to_nearest(0.1).y - LINE.residuals(EDITED)
    assert 0 < abs(shifts).max() <= 0.05
    assert (Misses(CLOUD, LINE).to_nearest(0.1).y == LINE.residuals(CLOUD)).all()


def test_a_line_that_barely_moves_leaves_the_unedited_misses_the_same_object():
    first, second = (
        Misses(EDITED, line).to_nearest(0.1).steady_and_edited()[0]
        for line in (LINE, LINE.raised(0.001))
    )
    assert first is second


@pytest.mark.parametrize("size", [1, 7, 5000])
def test_blocks_hold_every_point_once(size):
    edited = EDITED.removed(np.arange(14, 30)).added([1.0, 2.0], [3.0, 4.0])
    steady, _ = edited.steady_and_edited()
    for cloud in CLOUD, edited, steady, Misses(edited, LINE), Misses(edited, LINE).to_nearest(0.1):
        blocks = list(cloud.blocks(size))
        assert all(0 < len(x) <= size for x, _ in blocks)
        found = sorted(pair for x, y in blocks for pair in zip(x, y, strict=True))
        assert found == sorted(zip(cloud.x, cloud.y, strict=True))
        assert [cloud[row] for row in (0, 3, 20, -1)] == [
            (cloud.x[row], cloud.y[row]) for row in (0, 3, 20, -1)
        ]
