"""The least-squares line as a model."""

from math import hypot, sqrt

from sandbox.engine.fit import Fit, least_squares
from sandbox.engine.line import X
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Floats, Points
from sandbox.engine.undefined import Undefined


class FittedLine(FittedModel):
    powers = (0, 1)

    def __init__(self, fit: Fit) -> None:
        self.fit, self.line = fit, fit.line
        self.n, self.sse, self.sst = fit.n, fit.sse, fit.sst
        self.coefficients = fit.intercept, fit.slope

    def predict(self, x: X) -> X:
        return self.fit.line.at(x)

    def leverage(self, x: Floats) -> Floats:
        arm = (x - self.fit.mean_x) - self.fit.mean_x_remainder
        return 1 / self.n + arm * arm / self.fit.sxx

    def errors_per_s(self) -> tuple[float, float]:
        spread = sqrt(self.fit.sxx)
        return hypot(1 / sqrt(self.n), self.fit.mean_x / spread), 1 / spread

    @property
    def ssr(self) -> float:
        return self.fit.excess(self.fit.flat).total  # SST − SSE loses digits on a weak fit


def fit_line(points: Points) -> FittedLine | Undefined:
    fit = least_squares(points)
    return fit if isinstance(fit, Undefined) else FittedLine(fit)
