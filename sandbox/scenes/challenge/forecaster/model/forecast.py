"""A method applied to measurements. Every fit is the engine's."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

import numpy as np

from sandbox.engine import Floats, Line, Points, Undefined
from sandbox.engine.inference import critical_t
from sandbox.engine.models import Model, fit_model
from sandbox.engine.models.fitted import FittedModel

from .source import Measurement
from .tools import ForecastTool, Method

LEVEL = 0.95
HEAVIEST = 1000  # the most copies that stand for one measurement's weight
TOO_FEW = {
    Model.ORIGIN: Undefined("it needs a point away from zero"),
    Model.QUADRATIC: Undefined("it needs points at three different places"),
    Model.CUBIC: Undefined("it needs points at four different places"),
}
TWO_PLACES = Undefined("it needs points at two different places")


@dataclass(frozen=True, slots=True)
class Forecast:
    fitted: FittedModel | Line
    logged: bool = False
    df: int = 0

    def at(self, x: Floats) -> Floats:
        return self._as_plotted(self.fitted.at(x))

    def band(self, x: Floats) -> tuple[Floats, Floats] | None:
        """The confidence band for the mean. Only least squares with scatter to spare has one."""
        fitted = self.fitted
        if isinstance(fitted, Line) or self.df < 1:
            return None
        if isinstance(leverage := fitted.leverage(x), Undefined):
            return None
        half = critical_t(LEVEL, self.df) * sqrt(fitted.sse / self.df) * np.sqrt(leverage)
        middle = fitted.at(x)
        return self._as_plotted(middle - half), self._as_plotted(middle + half)

    def _as_plotted(self, y: Floats) -> Floats:
        return np.exp(np.minimum(y, 10.0)) if self.logged else y


def forecast_from(
    measurements: Sequence[Measurement], method: Method, two_kinds: bool = False
) -> Forecast | Undefined:
    if method.line:
        return Forecast(method.line)
    kept = [each for row, each in enumerate(measurements) if row not in method.left_out]
    too_few = TOO_FEW.get(method.model, TWO_PLACES)
    if not kept:
        return too_few
    x, y, scatter, stray = np.array(kept, float).T
    if logged := ForecastTool.LOG in method.using:
        y, scatter = np.log(y).round(8), scatter / y
    if ForecastTool.WEIGHTS in method.using:
        # A whole-number weight is the same as that many copies of the point.
        scatter = np.maximum(scatter, 1e-3)
        weights = np.round((scatter.min() / scatter) ** 2 * HEAVIEST, 6)
        x, y, stray = np.repeat([x, y, stray], np.maximum(weights.round(), 1).astype(int), axis=1)
    gap = None
    if two_kinds and ForecastTool.SORTER in method.using:
        gap = _gap_between_kinds(x, y, stray, method.model)
        if gap is None and stray.any():
            x, y, kept = x[stray == 0], y[stray == 0], [each for each in kept if not each.stray]
    fitted = fit_model(method.model, Points(x, y if gap is None else y - gap * stray))
    if isinstance(fitted, Undefined):
        return too_few
    return Forecast(fitted, logged, len(kept) - len(fitted.powers) - (gap is not None))


def _gap_between_kinds(x: Floats, y: Floats, kind: Floats, model: Model) -> float | None:
    """The least-squares distance between two parallel fits, if the points can tell it."""
    model = Model.LINE if model in (Model.ABSOLUTE, Model.ORIGIN) else model
    kinds = Points(x, kind)
    if isinstance(fitted := fit_model(model, kinds), Undefined):
        return None
    unexplained = fitted.residuals(kinds)
    size = float(unexplained @ unexplained)
    return float(unexplained @ y) / size if size > 1e-9 else None
