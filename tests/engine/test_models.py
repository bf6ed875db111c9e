from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from sandbox.engine.models import Model, fit_model
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.engine.undefined import Undefined

POWERS = {
    Model.LINE: (0, 1),
    Model.ORIGIN: (1,),
    Model.QUADRATIC: (0, 1, 2),
    Model.CUBIC: (0, 1, 2, 3),
}


def exact(points, powers):
    """The coefficients, the SSE and the diagonal of (XᵀX)⁻¹, in rational arithmetic."""
    design = np.array([[Fraction(x) ** power for power in powers] for x in points.x.tolist()])
    y, size = np.array([Fraction(y) for y in points.y.tolist()]), len(powers)
    rows = np.column_stack([design.T @ design, np.eye(size, dtype=object)])
    for at in range(size):
        rows[at] /= rows[at, at]
        for other in set(range(size)) - {at}:
            rows[other] -= rows[other, at] * rows[at]
    coefficients = rows[:, size:] @ design.T @ y
    misses = y - design @ coefficients
    return (
        coefficients.astype(float),
        float(misses @ misses),
        rows[:, size:].diagonal().astype(float),
    )


@given(
    st.sampled_from(list(POWERS)),
    st.integers(6, 30),
    st.sampled_from([0, 2e3, 1.7e9]),
    st.integers(0, 99),
)
def test_a_model_agrees_with_exact_arithmetic(model, count, offset, seed):
    rng = SeededRandom(seed)
    u = rng.uniforms(count, -3, 8)
    points = Points(offset + u, 5 + u - 0.4 * u**2 + 0.05 * u**3 + rng.normals(count))
    fitted = fit_model(model, points)
    coefficients, sse, variances = exact(points, POWERS[model])
    terms = fitted.terms.values()
    assert [term.estimate for term in terms] == approx(coefficients, rel=1e-9)
    assert [term.se for term in terms] == approx(np.sqrt(variances * sse / fitted.df), rel=1e-9)
    assert (
        fitted.sse
        == approx(sse, rel=1e-9)
        == approx((fitted.residuals(points) ** 2).sum(), rel=1e-6)
    )
    assert fitted.leverage(points.x).sum() == approx(len(terms))


@pytest.mark.parametrize("model", POWERS)
def test_a_dragged_point_gives_the_same_fit_as_fresh_data(model):
    rng = SeededRandom("drag")
    moved = Points(rng.uniforms(900), rng.normals(900)).moved(3, 2.0, 9.0).removed(7)
    fresh = fit_model(model, Points(moved.x, moved.y))
    assert fit_model(model, moved).coefficients == approx(fresh.coefficients, rel=1e-10)


@given(
    st.sampled_from(list(Model)),
    st.lists(st.tuples(st.integers(-2, 2), st.integers(-2, 2)), max_size=6),
)
def test_degenerate_data_get_a_reason_and_never_a_nan(model, pairs):
    fitted = fit_model(model, Points.of(*pairs))
    if model in (Model.QUADRATIC, Model.CUBIC):
        assert isinstance(fitted, Undefined) == (len({x for x, _ in pairs}) < len(POWERS[model]))
    if not isinstance(fitted, Undefined):
        anova = fitted.anova
        figures = [
            fitted.s,
            fitted.r2,
            *(m for t in fitted.terms.values() for m in (t.se, t.t, t.p)),
        ]
        figures += [] if isinstance(anova, Undefined) else [anova.f, anova.p]
        assert all(isinstance(each, Undefined) or np.isfinite(each) for each in figures)


def test_a_perfect_curve_has_no_scatter():
    x = np.arange(9) / 10
    fitted = fit_model(Model.QUADRATIC, Points(x, 3 - x + 0.7 * x * x))
    assert (fitted.sse, fitted.r2) == (0, 1) and isinstance(fitted.terms[2].t, Undefined)


def test_x_from_y_gives_the_chemists_interval():
    points = Points(range(0, 11, 2), [0.004, 0.118, 0.243, 0.351, 0.478, 0.590])
    unknown = fit_model(Model.LINE, points).x_from_y(0.3)
    assert (unknown.estimate, unknown.se) == approx((5.045, 0.080), abs=5e-4)
    assert unknown.interval(0.95) == approx((4.824, 5.266), abs=5e-4)
