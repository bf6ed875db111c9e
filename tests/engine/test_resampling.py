from fractions import Fraction
from itertools import permutations
from statistics import NormalDist

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from pytest import approx

from sandbox.engine.distribution import Bins, normal_scores
from sandbox.engine.inference import Side
from sandbox.engine.models import Model, fit_model
from sandbox.engine.points import Points
from sandbox.engine.resampling import Resampling, Shuffling, percentile_interval
from sandbox.engine.seeded_random import SeededRandom
from sandbox.engine.undefined import Undefined
from sandbox.steps import finish

ROWS = Points(np.repeat([1, 2, 3, 4], 3), [88, 79, 92, 81, 85, 72, 77, 83, 68, 74, 80, 66])
small_pairs = st.lists(st.tuples(st.integers(-4, 4), st.integers(-4, 4)), min_size=2, max_size=9)
straight = st.sampled_from([Model.LINE, Model.ORIGIN])


def simulation(kind, points, model=Model.LINE, seed=1):
    fit = fit_model(model, points)
    assume(not isinstance(fit, Undefined) and not kind.obstacle(points, fit))
    return kind(points, fit, seed)


def test_one_sided_p_is_half_on_the_side_of_the_slope():
    slope = fit_model(Model.LINE, ROWS).slope
    assert slope.p_on(Side.LOWER) == approx(0.0138, abs=5e-5)
    assert slope.p_on(Side.HIGHER) == approx(1 - slope.p_on(Side.LOWER))
    assert slope.p_on(Side.BOTH) == approx(2 * slope.p_on(Side.LOWER))


@given(small_pairs, straight, st.sampled_from([Shuffling, Resampling]), st.integers(0, 999))
def test_a_trials_slope_is_that_of_its_cloud(pairs, model, kind, trial):
    trials = simulation(kind, Points.of(*pairs), model)
    cloud = trials.cloud(trial)
    fit = fit_model(model, cloud)
    expected = np.nan if isinstance(fit, Undefined) else fit.coefficients[1]
    assert trials.slope(trial) == approx(expected, abs=1e-12, nan_ok=True)
    if kind is Shuffling:
        assert (list(cloud.x), sorted(cloud.y)) == (list(trials.points.x), sorted(trials.points.y))
    else:
        assert len(cloud) == len(pairs) and set(zip(cloud.x, cloud.y, strict=True)) <= set(pairs)


@given(small_pairs, straight, st.sampled_from(Side), st.sampled_from([0, 100]))
def test_ties_count_as_they_do_in_exact_arithmetic(pairs, model, side, offset):
    x, y = np.array(pairs).T
    shuffles = simulation(Shuffling, Points(offset + x / 10, offset + y / 10), model)

    def gap(heights):
        tenths = np.rint((heights - offset) * 10).astype(int)
        return int(x @ tenths) - Fraction(int(x.sum() * y.sum()), len(x))

    key = {Side.BOTH: abs, Side.LOWER: lambda value: -value, Side.HIGHER: lambda value: value}[side]
    exact = [key(gap(shuffles.cloud(t).y)) >= key(gap(shuffles.points.y)) for t in range(12)]
    assert list(shuffles.as_extreme(finish(shuffles.slopes(range(12))), side)) == exact


@pytest.mark.parametrize("model", [Model.LINE, Model.ORIGIN])
def test_shuffles_have_the_centre_and_spread_of_every_order(model):
    points = Points([1, 2, 4, 7, 8], [3, 1, 4, 9, 6])
    every = [fit_model(model, Points(points.x, y)).coefficients[1] for y in permutations(points.y)]
    shuffles = Shuffling(points, fit_model(model, points), 1)
    assert (shuffles.centre, shuffles.spread) == approx((np.mean(every), np.std(every)))
    assert len({tuple(shuffles.cloud(trial).y) for trial in range(1500)}) == 120


def test_trials_follow_the_seed_however_they_are_batched():
    first, again, other = (Shuffling(ROWS, fit_model(Model.LINE, ROWS), seed) for seed in (1, 1, 2))
    slopes = list(finish(first.slopes(range(30))))
    assert slopes == [*finish(again.slopes(range(7))), *finish(again.slopes(range(7, 30)))]
    assert slopes != list(finish(other.slopes(range(30))))


def test_a_bootstrap_interval_is_near_the_t_interval_on_well_behaved_data():
    random = SeededRandom("bootstrap")
    x = random.uniforms(400, 0, 10)
    points = Points(x, 2 * x + random.normals(400))
    fit = fit_model(Model.LINE, points)
    slopes = finish(Resampling(points, fit, 1).slopes(range(1000)))
    assert percentile_interval(slopes, 0.9) == approx(fit.slope.interval(0.9), abs=fit.slope.se / 3)


def test_samples_with_no_line_are_left_out_of_the_interval():
    slopes = np.concatenate([np.arange(101.0), np.full(50, np.nan)])
    assert percentile_interval(slopes, 0.9) == approx((5, 95))
    assert isinstance(percentile_interval(slopes[90:], 0.9), Undefined)


@pytest.mark.parametrize(
    ("kind", "model", "points", "words"),
    [
        (Shuffling, Model.QUADRATIC, ROWS, "no one slope"),
        (Resampling, Model.ABSOLUTE, ROWS, "does not minimise"),
        (Shuffling, Model.LINE, Points([1, 2, 3], [4, 4, 4]), "every y is the same"),
        (Shuffling, Model.ORIGIN, Points([2, 2, 2], [1, 4, 5]), "every x is the same"),
        (Resampling, Model.LINE, Points([1, 2, 3], [2, 4, 6]), "perfect"),
        (Resampling, Model.LINE, Points([1, 2], [2, 5]), "no scatter"),
    ],
)
def test_what_cannot_be_simulated_has_a_reason(kind, model, points, words):
    assert words in kind.obstacle(points, fit_model(model, points)).reason


@pytest.mark.parametrize("count", [1, 2, 7, 50, 30_001])
def test_normal_scores_follow_the_ranks(count):
    values = np.random.default_rng(count).permutation(count) + 1.0
    expected = [NormalDist().inv_cdf((rank - 3 / 8) / (count + 1 / 4)) for rank in values]
    assert np.abs(normal_scores(values) - expected).max() < (1e-12 if count < 4000 else 1e-5)


@given(st.lists(st.integers(-300, 300), min_size=1), st.sampled_from([1, 2, 5, 50]))
def test_every_value_is_in_the_bin_that_starts_at_or_below_it(tenths, width):
    values = np.array(tenths) / 10
    bins = Bins.holding(values.min(), values.max(), width / 10)
    assert list(bins.of(values) + bins.first) == [each // width for each in tenths]
    assert bins.counts(np.append(values, [-1e300, 1e300])).sum() == len(values)
