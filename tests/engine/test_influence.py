import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from sandbox.engine import influence as engine
from sandbox.engine.fit import PERFECT_FIT, TWO_POINTS, least_squares
from sandbox.engine.inference import (
    critical_t,
    two_sided_p,
)
from sandbox.engine.influence import influence, is_influential, leverage, removal
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.files.gallery import gallery


def cloud(seed, count=9):
    rng = SeededRandom(seed)
    return Points(rng.uniforms(count, 0, 10), rng.normals(count))


@given(st.integers(), st.integers(0, 8))
def test_closed_forms_match_really_leaving_the_point_out(seed, row):
    points = cloud(seed)
    fit, without = least_squares(points), least_squares(points.removed(row))
    x, y = points[row]
    point = influence(fit, x, y)
    moved = fit.line.at(points.x) - without.line.at(points.x)
    assert point.cooks_distance == approx(moved @ moved / (2 * fit.s**2), abs=1e-12)
    assert engine.cooks_distances(fit, points)[row] == approx(point.cooks_distance)
    spread = without.s * np.sqrt(1 + leverage(without, x))
    assert point.deleted_residual == approx((y - without.line.at(x)) / spread)
    turn = without.slope - fit.slope
    assert engine.slope_changes_on_removal(fit, points)[row] == approx(turn)
    assert engine.slope_change_on_adding(without, x, y) == approx(-turn)
    assert leverage(fit, points.x).sum() == approx(2)


@pytest.mark.parametrize(
    ("pairs", "why"),
    [
        ([(1, 1), (2, 3)], TWO_POINTS),
        ([(1, 1), (2, 2), (3, 3)], PERFECT_FIT),
        ([(0.1, 1), (0.1, 2), (0.1, 4), (0.7, 9)], engine.FULL_LEVERAGE),
    ],
)
def test_cooks_distance_can_be_undefined(pairs, why):
    assert influence(least_squares(Points.of(*pairs)), *pairs[-1]).cooks_distance == why


def test_the_one_point_off_a_perfect_line_is_an_outlier():
    points = Points.of((1, 1), (2, 2), (4, 4), (5, 5), (3, 3.5))
    assert influence(least_squares(points), 3, 3.5).outlier


def test_standard_errors_match_the_matrix_form():
    points = cloud(4)
    fit, design = least_squares(points), np.column_stack([np.ones(9), points.x])
    covariance = fit.s**2 * np.linalg.inv(design.T @ design)
    found = tuple(term.se for term in FittedLine(fit).terms.values())
    assert found == approx(np.sqrt(np.diag(covariance)))
    at_zero = FittedLine(fit).band(np.zeros(1), 0.95, new_point=False)
    assert at_zero == approx(2.364624 * found[0])
    wider = FittedLine(fit).band(np.zeros(1), 0.95, new_point=True)
    assert wider == approx(2.364624 * np.hypot(found[0], fit.s))


@given(st.floats(0, 1e6))
def test_p_matches_the_closed_forms(t):
    assert two_sided_p(t, 1) == approx(2 / np.pi * np.arctan2(1, t), abs=1e-7)
    assert two_sided_p(t, 2) == approx(1 - t / np.sqrt(2 + t * t), abs=1e-7)


def test_extreme_t():
    assert two_sided_p(1e4, 1_000_000) == 0
    assert critical_t(0.95, 1) == approx(12.7062047)
    assert critical_t(0.95, 2_000_000) == approx(1.959965)


@given(st.integers(), st.integers(0, 8), st.floats(-8, 8), st.floats(0, 20))
def test_the_rule_matches_two_fits_by_another_route(seed, row, lift, reach):
    points = cloud(seed)
    points = points.moved(row, points[row][0] + reach, points[row][1] + lift)
    x, y = np.delete(points.x, row), np.delete(points.y, row)
    others, covariance = np.polyfit(x - x.mean(), y, 1, cov=True)
    everyone = np.polyfit(points.x - x.mean(), points.y, 1)
    slope, height = np.abs(everyone - others) > np.sqrt(np.diag(covariance))
    r = abs(np.corrcoef(x, y)[0, 1] - np.corrcoef(points.x, points.y)[0, 1]) > 0.1
    found, point = removal(points, row), influence(least_squares(points), *points[row])
    assert (found.moves_slope, found.moves_height, found.moves_r) == (slope, height, r)
    unusual = point.outlier or point.high_leverage
    assert is_influential(points, row) == (unusual and (slope or height or r))


@pytest.mark.parametrize(
    ("name", "numbers"),
    [
        ("outlier", [9]),
        ("far-point", [5]),
        ("anscombe-3", [3]),
        ("anscombe-4", [8]),
        ("stars", [30, 34]),
        ("no-trend", []),
        ("cars", []),
        ("perfect", []),
    ],
)
def test_the_influential_points_of_the_gallery(name, numbers):
    points = gallery()[name].dataset.points
    assert [row + 1 for row in range(len(points)) if is_influential(points, row)] == numbers


def test_rounding_error_is_no_move():
    x = [0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7]
    on_a_line = Points(x, [0.3 * each for each in x])
    assert not is_influential(on_a_line.added(9.7, 0.3 * 9.7), 7)
    found = removal(on_a_line.added(0.4, 5), 7)
    assert found.moves_height and not found.moves_slope


def test_a_huge_typing_slip_costs_the_fit_without_it_no_digits():
    points = cloud(3, 1000)
    after = removal(points.added(5, 1e15), 1000).after
    assert (after.slope, after.s) == approx((least_squares(points).slope, least_squares(points).s))
