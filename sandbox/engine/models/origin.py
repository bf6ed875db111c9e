"""The least-squares line through (0, 0)."""

from math import isfinite, sqrt

import numpy as np

from sandbox.engine.fit import (
    EPSILON,
    FEW_ULP,
    SAME_X,
    TOO_FEW_POINTS,
    TOO_LARGE,
    Fit,
    least_squares,
)
from sandbox.engine.line import Line, X
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Floats, Points
from sandbox.engine.undefined import Undefined

AT_THE_ORIGIN = Undefined("every x is 0, so no slope is best")


class FittedThroughOrigin(FittedModel):
    powers = (1,)

    def __init__(self, n: int, slope: float, sum_xx: float, sse: float, sst: float) -> None:
        self.n, self.sst, self._sum_xx = n, sst, sum_xx
        self.line, self.coefficients = Line.of(slope, 0.0), (0.0, slope)
        self.rounding = FEW_ULP * EPSILON * abs(slope) * sqrt(sum_xx / n)
        self.sse = 0.0 if sqrt(sse / n) <= self.rounding else sse

    def at(self, x: X) -> X:
        return self.coefficients[1] * x

    def leverage(self, x: Floats) -> Floats:
        return x * x / self._sum_xx

    def errors_per_s(self) -> tuple[float]:
        return (1 / sqrt(self._sum_xx),)


def fit_through_origin(points: Points) -> FittedThroughOrigin | Undefined:
    fit = least_squares(points)
    if isinstance(fit, Fit):  # its sums spare a drag a pass over the data
        sum_xx = fit.sxx + fit.n * fit.mean_x * fit.mean_x
        slope = (fit.sxy + fit.n * fit.mean_x * fit.mean_y) / sum_xx
        sse, sst = fit.sse_of(Line.of(slope, 0.0)), fit.sst
    elif len(points) and fit in (SAME_X, TOO_FEW_POINTS):  # the origin is the second point
        with np.errstate(all="ignore"):
            if not (sum_xx := float(points.x @ points.x)):
                return AT_THE_ORIGIN
            slope = float(points.x @ points.y) / sum_xx
            sse, sst = (
                Line.of(slope, 0.0).sse(points),
                float((points.y - points.y[0]).var()) * len(points),
            )
    else:
        return fit
    if not isfinite(sum_xx + slope + sse + sst):
        return TOO_LARGE
    return FittedThroughOrigin(len(points), slope, sum_xx, sse, sst)
