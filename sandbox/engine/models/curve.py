"""A least-squares polynomial, solved in a centred and scaled x so that large x costs no digits."""

from decimal import Decimal
from math import comb, hypot, sqrt
from typing import NamedTuple

import numpy as np

from sandbox.engine.fit import EPSILON, TOO_LARGE, Fit, least_squares
from sandbox.engine.line import X
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import BLOCK, Floats, Points
from sandbox.engine.undefined import Undefined
from sandbox.memo import memoised

DEPENDENT = 1e-11  # a power of x this near the lower ones adds nothing but rounding error


class _Basis(NamedTuple):
    """Powers of u = (x − centre) / unit, for y measured from `height`."""

    degree: int
    centre: float
    unit: float
    height: float

    def at(self, x: Floats) -> Floats:
        return np.vander((x - self.centre) / self.unit, self.degree + 1, increasing=True)

    def to_powers_of_x(self) -> Floats:
        sizes, shift = range(self.degree + 1), np.float64(-self.centre / self.unit)
        per_x = 1 / np.float64(self.unit)
        return np.array(
            [[comb(j, i) * shift ** max(j - i, 0) * per_x**i for j in sizes] for i in sizes]
        )


class FittedCurve(FittedModel):
    def __init__(self, straight: Fit, basis: _Basis, triangle: Floats) -> None:
        """`triangle` is the R of the QR factorisation of the basis with y as one more column."""
        size = basis.degree + 1
        self.n, self.sst, self.powers = straight.n, straight.sst, tuple(range(size))
        self._basis, self._inverse = basis, np.linalg.inv(triangle[:size, :size])
        shares = triangle[:size, size] if self.sst else np.zeros(size)
        self._in_basis = self._inverse @ shares
        self._ssr, left = float(shares[1:] @ shares[1:]), float(triangle[size, size]) ** 2
        size_of_y = hypot(straight.mean_y, sqrt(self.sst / self.n))
        self.rounding = max(straight.rounding, 32 * EPSILON * size_of_y)
        self.sse = 0.0 if self.df == 0 or sqrt(left / self.n) <= self.rounding else left
        to_powers = basis.to_powers_of_x()
        constant, *others = (to_powers @ self._in_basis).tolist()
        self.coefficients = constant + basis.height, *others
        self._errors = tuple(np.linalg.norm(to_powers @ self._inverse, axis=1).tolist())

    def at(self, x: X) -> X:
        u, fitted = (x - self._basis.centre) / self._basis.unit, x * 0.0
        for coefficient in self._in_basis[::-1].tolist():
            fitted = fitted * u + coefficient
        return fitted + self._basis.height

    def long_coefficients(self) -> list[Decimal]:
        centre, unit, terms = Decimal(self._basis.centre), Decimal(self._basis.unit), [Decimal(0)]
        for share in self._in_basis[::-1].tolist():  # Horner's rule, on polynomials
            pairs = zip([Decimal(0), *terms], [*terms, Decimal(0)], strict=True)
            terms = [(higher - centre * same) / unit for higher, same in pairs]
            terms[0] += Decimal(share)
        return [terms[0] + Decimal(self._basis.height), *terms[1:-1]]

    def leverage(self, x: Floats) -> Floats:
        scaled = self._basis.at(x) @ self._inverse
        return np.asarray(np.vecdot(scaled, scaled))

    def errors_per_s(self) -> tuple[float, ...]:
        return self._errors

    @property
    def ssr(self) -> float:
        return self.sst if self.perfect else min(self._ssr, self.sst)


def fit_curve(degree: int, points: Points) -> FittedCurve | Undefined:
    too_few = Undefined(f"this curve needs points at {degree + 1} different x values")
    if len(points) <= degree:
        return too_few
    if isinstance(straight := least_squares(points), Undefined):
        return straight
    # A drag changes only a few rows, so the rest are factorised once.
    steady, edited = points.steady_and_edited()
    with np.errstate(all="ignore"):
        if not isinstance(least_squares(steady), Fit):
            steady, edited = points, Points()
        basis, triangle = _factorised(degree, steady)
        triangle = _with_rows(triangle, basis, edited.x, edited.y)
        if not np.isfinite(triangle).all():
            return TOO_LARGE
        lengths = np.linalg.norm(triangle, axis=0)
        if (np.abs(triangle.diagonal()) <= DEPENDENT * lengths)[:-1].any():
            return too_few
        curve = FittedCurve(straight, basis, triangle)
    return curve if np.isfinite([*curve.coefficients, *curve.errors_per_s()]).all() else TOO_LARGE


def turning_points(curve: FittedModel, low: float, high: float) -> list[tuple[float, bool]]:
    """Each x between these at which the curve is level, and whether it is a peak."""
    # Taken again on −1…1, where the roots are well conditioned.
    middle, half, u = (low + high) / 2, (high - low) / 2, np.linspace(-1, 1, len(curve.powers))
    heights = curve.at(middle + half * u)
    slope = np.polyder(np.linalg.solve(np.vander(u), heights))
    slope[np.abs(slope) <= 1e-12 * np.abs(heights).max()] = 0
    roots = sorted(root.real for root in np.roots(slope).tolist() if not root.imag)
    bends = np.polyval(np.polyder(slope), roots).tolist()
    turns = zip(roots, bends, strict=True)
    return [(middle + half * root, bend < 0) for root, bend in turns if bend and abs(root) <= 1]


@memoised
def _factorised(degree: int, points: Points) -> tuple[_Basis, Floats]:
    fit = least_squares(points)
    assert isinstance(fit, Fit)
    basis = _Basis(degree, fit.mean_x, sqrt(fit.sxx / fit.n), fit.mean_y)
    triangle = np.zeros((degree + 2, degree + 2))
    for start in range(0, len(points), BLOCK):
        rows = slice(start, start + BLOCK)
        triangle = _with_rows(triangle, basis, points.x[rows], points.y[rows])
    return basis, triangle


def _with_rows(triangle: Floats, basis: _Basis, x: Floats, y: Floats) -> Floats:
    rows = np.column_stack([basis.at(x), y - basis.height])
    return np.asarray(np.linalg.qr(np.vstack([rows, triangle]), mode="r")) if len(x) else triangle
