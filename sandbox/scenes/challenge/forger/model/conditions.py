"""What a puzzle can ask for: a figure from the engine, between two limits."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from sandbox.engine import Fit, Line, Measure, Points, Undefined, fit_of, least_squares
from sandbox.engine.absolute import least_absolute_line
from sandbox.engine.influence import cooks_distances, influence, is_influential
from sandbox.engine.models import Model, fit_model
from sandbox.engine.models.straight import FittedLine
from sandbox.scenes.challenge.forger.model.forgery import Forgery

NO_CURVE = Undefined("these points leave no curve to measure")
UNTOUCHED = Undefined("no point has been touched")


@dataclass(frozen=True)
class Gauge:
    """One figure of a forgery that has a line."""

    label: str
    measure: Callable[[Forgery, Fit], Measure]
    decimals: int = 2
    at_x: float | None = None  # for a forecast

    def read(self, forgery: Forgery) -> Measure:
        fit = forgery.fit
        return fit if isinstance(fit, Undefined) else self.measure(forgery, fit)


@dataclass(frozen=True)
class Condition:
    gauge: Gauge
    low: float = -inf
    high: float = inf
    kept: bool = False  # the limits are either side of the honest figure

    def settled(self, honest: Forgery) -> "Condition":
        """With the limits as plain values."""
        start = self.gauge.read(honest)
        if not self.kept or isinstance(start, Undefined):
            return self
        start = round(start, self.gauge.decimals)
        return replace(self, low=start + self.low, high=start + self.high)

    def slack(self, value: Measure) -> float:
        """Positive if met. The figure counts as printed, so a tick never contradicts it."""
        if isinstance(value, Undefined):
            return -inf
        return min(value - self.low, self.high - value) + 0.5 / 10.0**self.gauge.decimals


def at_least(gauge: Gauge, low: float) -> Condition:
    return Condition(gauge, low=low)


def at_most(gauge: Gauge, high: float) -> Condition:
    return Condition(gauge, high=high)


def near_zero(gauge: Gauge, within: float) -> Condition:
    return Condition(gauge, -within, within)


def kept(gauge: Gauge, within: float) -> Condition:
    return Condition(gauge, -within, within, kept=True)


def forecast(x: float, label: str) -> Gauge:
    return Gauge(label, lambda _, fit: fit.line.at(x), 0, x)


def group_slope(group: int, name: str) -> Gauge:
    return Gauge(f"{name} slope", lambda forgery, _: _slope(least_squares(forgery.group(group))))


def _slope(line: Fit | Line | Undefined) -> Measure:
    return line if isinstance(line, Undefined) else line.slope


def _worst_miss(line: Line, points: Points) -> Measure:
    return float(abs(line.residuals(points)).max()) if len(points) else UNTOUCHED


def _deleted_miss(forgery: Forgery, _: Fit) -> Measure:
    deleted = Points.of(*filter(None, map(forgery.home, forgery.touched)))
    return _worst_miss(fit_of(Points.of(*forgery.honest)).line, deleted)


def _forged_miss(forgery: Forgery, fit: Fit) -> Measure:
    return _worst_miss(fit.line, Points.of(*(spot for _, spot in forgery.journeys)))


def _cooks(forgery: Forgery, fit: Fit) -> Measure:
    distances = cooks_distances(fit, forgery.points)
    return distances if isinstance(distances, Undefined) else float(distances.max())


def _oddest(forgery: Forgery, fit: Fit) -> Measure:
    """The largest deleted studentised residual, by which an outlier is judged."""
    each = [influence(fit, *spot).deleted_residual for spot in forgery.spots if spot]
    sizes = [abs(size) for size in each if not isinstance(size, Undefined)]
    return max(sizes) if sizes else each[0]


def _influential(forgery: Forgery, fit: Fit) -> Measure:
    return sum(is_influential(forgery.points, row) for row in range(fit.n))


def _curve_gain(forgery: Forgery, against: float, whole: int = 1) -> Measure:
    """The share of a sum of squares that a parabola does away with."""
    curve = fit_model(Model.QUADRATIC, forgery.points)
    if isinstance(curve, Undefined) or not against:
        return NO_CURVE
    return whole * (1 - curve.sse / against)


SLOPE = Gauge("Slope", lambda _, fit: fit.slope)
FINE_SLOPE = replace(SLOPE, decimals=3)
R = Gauge("Correlation, r", lambda _, fit: fit.r)
R2 = Gauge("Fit, R²", lambda _, fit: fit.r2)
P = Gauge("Slope’s p", lambda _, fit: FittedLine(fit).terms[1].p, 3)
S = Gauge("Typical miss, s", lambda _, fit: fit.s, 1)
MEAN_X = Gauge("Mean x", lambda _, fit: fit.mean_x, 1)
MEAN_Y = Gauge("Mean y", lambda _, fit: fit.mean_y, 1)
SPREAD_Y = Gauge("SD of y", lambda _, fit: fit.sy, 1)
DELETED_MISS = Gauge("Worst miss deleted", _deleted_miss, 1)
FORGED_MISS = Gauge("Your point’s miss", _forged_miss, 1)
HONEST_MISS = Gauge(
    "Worst honest miss", lambda f, fit: _worst_miss(fit.line, Points.of(*f.honest)), 1
)
FURTHEST = Gauge(
    "% from a real point", lambda f, _: max(f.distances) if f.journeys else UNTOUCHED, 1
)
LONGEST_MOVE = replace(FURTHEST, label="Longest move, %")
COOKS = Gauge("Largest Cook’s D", _cooks)
ODDEST = Gauge("Oddest point, in SEs", _oddest, 1)
INFLUENTIAL = Gauge("Influential points", _influential, 0)
ROBUST_SLOPE = Gauge("Robust slope", lambda f, _: _slope(least_absolute_line(f.points)))
CURVE_R2 = Gauge("A curve’s R²", lambda f, fit: _curve_gain(f, fit.sst))
CURVE_GAIN = Gauge("SSE a curve saves, %", lambda f, fit: _curve_gain(f, fit.sse, 100), 0)
