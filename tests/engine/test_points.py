import tracemalloc

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom

edits = st.tuples(st.sampled_from(["move", "add", "remove", "swap"]), st.integers(-4, 4))


@given(st.sampled_from([30, 1200]), st.lists(edits, max_size=12))
def test_edits_match_a_plain_list_and_leave_earlier_clouds_alone(count, steps):
    pairs = [(float(row), -float(row)) for row in range(count)]
    history = [(Points.of(*pairs), pairs)]
    for step, (kind, row) in enumerate(steps):
        points, pairs = history[-1][0], list(history[-1][1])
        row, new = row % len(pairs), (step + 0.5, step + 0.25)
        if kind == "move":
            points, pairs[row] = points.moved(row, *new), new
        elif kind == "add":
            points, pairs = points.added(*new), [*pairs, new]
        elif kind == "swap":
            points, pairs = points.swapped(), [(y, x) for x, y in pairs]
        else:
            points = points.removed(row)
            del pairs[row]
        history.append((points, pairs))
    for points, pairs in history:
        assert list(zip(points.x, points.y, strict=True)) == pairs
        assert [points[row] for row in (0, 3, -1, -2)] == [pairs[row] for row in (0, 3, -1, -2)]
        assert points.bounds == Points.of(*pairs).bounds
        parts = points.steady_and_edited()
        assert sorted(p for part in parts for p in zip(part.x, part.y, strict=True)) == sorted(
            pairs
        )


def test_a_long_history_of_a_large_cloud_stays_small():
    history = [Points(np.arange(200_000), np.arange(200_000))]
    tracemalloc.start()
    for row in range(100):
        history.append(history[-1].moved(row, 0, 0).removed(1000 + row).added(1, 1))
        assert history[-1].x[row] == 0
    used, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert used < 4 * 2 * history[0].x.nbytes


def test_a_cloud_cannot_be_changed_from_outside():
    x = np.arange(3.0)
    points = Points(x, x)
    x[0] = 9
    assert points[0] == (0, 0)
    with pytest.raises(ValueError, match="read-only"):
        points.x[0] = 9


def test_chance_is_standard_normal_and_differs_by_key():
    draws = SeededRandom("a", 1).normals(20_000)
    assert abs(draws.mean()) < 0.03
    assert abs(draws.std() - 1) < 0.03
    assert (
        SeededRandom("a", 1).uniform()
        == SeededRandom("a", 1).uniform()
        != SeededRandom("a", 2).uniform()
    )


def test_a_table_is_not_taken_for_a_column():
    with pytest.raises(ValueError, match="flat list"):
        Points([[1], [2]], [[3], [4]])
