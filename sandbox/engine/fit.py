"""Ordinary least squares: the best line through a cloud, and how any other line compares."""

from __future__ import annotations

import sys
from dataclasses import astuple, dataclass
from functools import cached_property
from math import copysign, hypot, isfinite, sqrt, ulp
from weakref import WeakKeyDictionary

from sandbox.engine.line import Line, X
from sandbox.engine.points import Points
from sandbox.engine.sums import centred_sums
from sandbox.engine.undefined import Measure, Undefined

TOO_FEW_POINTS = Undefined("add another point")
SAME_X = Undefined("every x is the same, so no slope is best")
SAME_Y = Undefined("every y is the same, so there is no variation to explain")
TWO_POINTS = Undefined("two points leave no scatter to measure")
PERFECT_FIT = Undefined("the fit is perfect, so there is no scatter to compare with")
NOT_FINITE = Undefined("a value is missing or infinite")
TOO_LARGE = Undefined("the values are so large that their squares overflow")
TOO_SMALL = Undefined("the values are so close together that their squares vanish")

EPSILON = sys.float_info.epsilon
FEW_ULP = 4


@dataclass(frozen=True, slots=True)
class Excess:
    """What a line costs above the minimum SSE. Neither part can be negative."""

    height: float  # n·(height error at x̄)²
    tilt: float  # Sxx·(slope error)²

    @property
    def total(self) -> float:
        return self.height + self.tilt


@dataclass(frozen=True)
class Fit:
    n: int
    line: Line
    mean_x: float
    mean_y: float
    sxx: float
    sse: float
    mean_x_remainder: float = 0.0  # the true x̄ less the nearest float; it matters for timestamps
    rounding: float = 0.0  # a height that the rounding of the data alone could explain

    @property
    def slope(self) -> float:
        return self.line.slope

    @property
    def intercept(self) -> float:
        return self.line.intercept

    @property
    def tidy(self) -> Line:
        """The line for printing: a coefficient that is only rounding error is zero."""
        spread = sqrt(self.sxx / self.n)
        flat = abs(self.slope) * spread <= self.rounding
        intercept = self.mean_y if flat else self.intercept
        reach = 1 if flat else 1 + abs(self.mean_x) / spread
        through_origin = abs(intercept) <= self.rounding * reach
        return Line.of(0.0 if flat else self.slope, 0.0 if through_origin else intercept)

    @property
    def flat(self) -> Line:
        """The line ŷ = ȳ, which ignores x."""
        return Line(0.0, self.mean_x, self.mean_y)

    @property
    def sxy(self) -> float:
        return self.slope * self.sxx

    @cached_property
    def ssr(self) -> float:
        """How much of the flat line's squares it removes. SST − SSE loses digits on a weak fit."""
        return self.excess(self.flat).total

    @property
    def sst(self) -> float:
        return self.sse + self.ssr

    @property
    def perfect(self) -> bool:
        return self.sse == 0

    @property
    def r2(self) -> Measure:
        return self.ssr / sst if (sst := self.sst) else SAME_Y

    @property
    def r(self) -> Measure:
        r2 = self.r2
        return r2 if isinstance(r2, Undefined) else copysign(sqrt(r2), self.slope)

    @property
    def sx(self) -> float:
        return sqrt(self.sxx / (self.n - 1))

    @property
    def sy(self) -> float:
        return sqrt(self.sst / (self.n - 1))

    @property
    def s(self) -> Measure:
        """The residual standard deviation."""
        return sqrt(self.sse / (self.n - 2)) if self.n > 2 else TWO_POINTS

    def height_error(self, line: Line) -> float:
        """How far above the best line `line` passes at x̄."""
        gap = line.at(self.mean_x) - self.line.at(self.mean_x)
        return gap + (line.slope - self.slope) * self.mean_x_remainder

    def excess(self, line: Line) -> Excess:
        height, tilt = self.height_error(line), line.slope - self.slope
        return Excess(self.n * height * height, self.sxx * tilt * tilt)

    def sse_of(self, line: Line) -> float:
        """Any line's SSE. As the minimum plus the excess, rounding cannot take it below par."""
        return self.sse + self.excess(line).total

    def r2_of(self, line: Line) -> Measure:
        """1 − SSE/SST: exactly 0 for the flat line, and negative for a worse one."""
        return (self.ssr - self.excess(line).total) / sst if (sst := self.sst) else SAME_Y

    def over_par(self, line: Line) -> Measure:
        """The excess as a share of the minimum: 0.1 is 10% over par."""
        return PERFECT_FIT if self.perfect else self.excess(line).total / self.sse


def leverage(fit: Fit, x: X) -> X:
    arm = (x - fit.mean_x) - fit.mean_x_remainder
    return 1 / fit.n + arm * arm / fit.sxx


_fits: WeakKeyDictionary[Points, Fit | Undefined] = WeakKeyDictionary()


def least_squares(points: Points) -> Fit | Undefined:
    """The fit of a cloud. Clouds never change, so asking again every frame costs nothing."""
    fit = _fits.get(points)
    if fit is None:
        fit = _fits[points] = _solve(points)
    return fit


def fit_of(points: Points) -> Fit:
    """For a cloud that is known to have a line, such as one that a scene made up."""
    fit = least_squares(points)
    if isinstance(fit, Undefined):
        raise ValueError(fit.reason)
    return fit


def _solve(points: Points) -> Fit | Undefined:
    if len(points) < 2:
        return TOO_FEW_POINTS
    (first_x, first_y), (n, mean_dx, mean_dy, sxx, slope, sse) = centred_sums(points)
    mean_x, mean_y = first_x + mean_dx, first_y + mean_dy
    sst = sse + sxx * slope * slope
    spread_x, spread_y = sqrt(sxx / n), sqrt(sst / n)

    if not isfinite(sxx + sst) and not all(map(isfinite, astuple(points.bounds))):
        return NOT_FINITE
    # The spreads only spare most clouds a search for their extremes; the range decides.
    if not spread_x > 1e-12 * abs(mean_x) and _equal(points.bounds.x_min, points.bounds.x_max):
        return SAME_X
    if not isfinite(sxx + sst):
        return TOO_LARGE
    if sxx < 1e-290:
        return TOO_SMALL
    if spread_y <= 1e-12 * abs(mean_y) and _equal(points.bounds.y_min, points.bounds.y_max):
        return Fit(n, Line(0.0, mean_x, mean_y), mean_x, mean_y, sxx, 0.0)
    if sst < 1e-290:
        return TOO_SMALL

    rounding = EPSILON * (
        FEW_ULP * hypot(mean_y, spread_y)
        + abs(slope) * (abs(mean_x) + FEW_ULP * spread_x)
        + spread_y * abs(mean_x) / spread_x * sqrt(sse / sst)
    )
    # Data recorded to their last bit, such as microsecond clocks, can have real scatter that small.
    rounding = min(rounding, 1e-5 * spread_y)
    if n == 2 or sqrt(sse / n) <= rounding:
        sse = 0.0
    remainder = mean_dx - (mean_x - first_x)
    line = Line(slope, mean_x, mean_y - slope * remainder)
    return Fit(n, line, mean_x, mean_y, sxx, sse, remainder, rounding)


def _equal(lowest: float, highest: float) -> bool:
    return highest - lowest <= FEW_ULP * ulp(max(abs(lowest), abs(highest)))
