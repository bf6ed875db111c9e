"""The least-squares line as a model."""

from math import hypot, sqrt

from sandbox.engine.fit import Fit, least_squares, leverage
from sandbox.engine.line import X
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Floats, Points
from sandbox.engine.undefined import Measure, Undefined


class FittedLine(FittedModel):
    powers = (0, 1)

    def __init__(self, fit: Fit) -> None:
        self.fit, self.line = fit, fit.line
        self.n, self.sse, self.sst = fit.n, fit.sse, fit.sst
        self.coefficients = fit.intercept, fit.slope
        self.rounding = fit.rounding

    def at(self, x: X) -> X:
        return self.fit.line.at(x)

    def leverage(self, x: Floats) -> Floats:
        return leverage(self.fit, x)

    def errors_per_s(self) -> tuple[float, float]:
        spread = sqrt(self.fit.sxx)
        return hypot(1 / sqrt(self.n), self.fit.mean_x / spread), 1 / spread

    @property
    def r(self) -> Measure:
        return self.fit.r

    @property
    def s(self) -> Measure:
        return self.fit.s

    @property
    def ssr(self) -> float:
        return self.fit.ssr


def as_model(fit: Fit | FittedModel) -> FittedModel:
    return FittedLine(fit) if isinstance(fit, Fit) else fit


def fit_line(points: Points) -> FittedLine | Undefined:
    fit = least_squares(points)
    return fit if isinstance(fit, Undefined) else FittedLine(fit)
