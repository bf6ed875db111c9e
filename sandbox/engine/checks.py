"""The engine's witness: checks that a fit function must pass, whatever is inside it."""

from collections.abc import Callable
from math import sqrt, ulp
from typing import NamedTuple

import numpy as np

from sandbox.engine.fit import TOO_FEW_POINTS, Fit, least_squares
from sandbox.engine.line import Line
from sandbox.engine.points import NO_POINTS, Points
from sandbox.engine.undefined import Measure, Undefined

FitFunction = Callable[[Points], Fit | Line | Undefined]

TOLERANCE = 1e-9  # as a share of the data's spread
ROUNDING_ULP = 16  # of the data's size, which decides when they sit far from zero


class Known(NamedTuple):
    """Points whose line can be worked out on paper."""

    name: str
    pairs: tuple[tuple[float, float], ...]
    slope: float
    intercept: float


KNOWN = (
    Known("diagonal", ((1, 1), (2, 2), (3, 3)), 1, 0),
    Known("collinear", ((1, 8), (2, 6), (4, 2)), -2, 10),
    # Points on a line let some wrong engines through, such as x on y. These do not.
    Known("scattered", ((1, 2), (2, 5), (3, 4), (6, 9)), 9 / 7, 8 / 7),
)


class Finding(NamedTuple):
    quantity: str
    expected: float
    found: Measure
    passed: bool


class Check(NamedTuple):
    name: str
    findings: tuple[Finding, ...]

    @property
    def passed(self) -> bool:
        return all(finding.passed for finding in self.findings)


class SelfCheckError(Exception):
    """A fit function gave a wrong answer."""


def self_check(fit_function: FitFunction = least_squares, points: Points = NO_POINTS) -> None:
    """Raise SelfCheckError unless it finds the known lines, and the minimum for `points`."""
    faults = [
        f"{check.name}: expected {quantity} = {expected:.6g}, found "
        + (f"no line ({found.reason})" if isinstance(found, Undefined) else f"{found:.6g}")
        for check in all_checks(fit_function, points)
        for quantity, expected, found, passed in check.findings
        if not passed
    ]
    if faults:
        raise SelfCheckError("; ".join(faults))


def all_checks(fit_function: FitFunction, points: Points) -> list[Check]:
    return [*known_checks(fit_function), minimum_check(fit_function, points)]


def known_checks(fit_function: FitFunction) -> list[Check]:
    return [_known_check(fit_function, known) for known in KNOWN]


def minimum_check(fit_function: FitFunction, points: Points) -> Check:
    """SSE is least exactly where Σe and Σ(x − x̄)e both vanish. An undefined fit passes."""
    line = fitted_line(fit_function, points) if len(points) else TOO_FEW_POINTS
    if isinstance(line, Undefined):
        return Check("minimum", (Finding("Σe", 0, line, True), Finding("Σ(x − x̄)e", 0, line, True)))
    n = len(points)
    mean_x, sxx, total, moment, sse = _residual_sums(points, line)
    spread_x, size = sqrt(sxx / n), abs(line.at(mean_x)) + abs(line.slope * mean_x)
    height = TOLERANCE * (sqrt(sse / n) + abs(line.slope) * spread_x) + ROUNDING_ULP * ulp(size)
    level = _finding("Σe", 0, total, n * height)
    return Check("minimum", (level, _finding("Σ(x − x̄)e", 0, moment, n * (height * spread_x))))


def fitted_line(fit_function: FitFunction, points: Points) -> Line | Undefined:
    result = fit_function(points)
    return result.line if isinstance(result, Fit) else result


def _known_check(fit_function: FitFunction, known: Known) -> Check:
    line = fitted_line(fit_function, Points.of(*known.pairs))
    slope, intercept = (line, line) if isinstance(line, Undefined) else (line.slope, line.intercept)
    tilt = _finding("slope", known.slope, slope, TOLERANCE)
    return Check(known.name, (tilt, _finding("intercept", known.intercept, intercept, TOLERANCE)))


def _finding(quantity: str, expected: float, found: Measure, tolerance: float) -> Finding:
    # Written so that a NaN fails, and so does an infinite miss, whose tolerance is infinite too.
    passed = not isinstance(found, Undefined) and abs(found - expected) - tolerance <= 0
    return Finding(quantity, expected, found, passed)


def _residual_sums(points: Points, line: Line) -> tuple[float, float, float, float, float]:
    """x̄, Sxx, Σe, Σ(x − x̄)e and Σe², from the points and the line alone."""
    n = len(points)
    sum_dx = sxx = total = moment = sse = 0.0
    with np.errstate(all="ignore"):
        centre = sum(float(np.add.reduce(xs)) for xs, _ in points.blocks()) / n
        for xs, ys in points.blocks():
            dx, e = xs - centre, (ys - line.anchor_y) - line.slope * (xs - line.anchor_x)
            sum_dx += float(np.add.reduce(dx))
            total += float(np.add.reduce(e))
            sxx += float(dx.dot(dx))
            moment += float(dx.dot(e))
            sse += float(e.dot(e))
    return centre, sxx, total, moment - sum_dx / n * total, sse
