"""How much points matter to a fit: leverage, outliers, and what removing them would change."""

from dataclasses import dataclass
from math import copysign, inf, sqrt

import numpy as np
from numpy.typing import ArrayLike

from sandbox.engine.fit import PERFECT_FIT, Fit, fit_of, least_squares, leverage
from sandbox.engine.line import X
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.models.straight import as_model
from sandbox.engine.points import Floats, Points
from sandbox.engine.undefined import Measure, Undefined, or_none

FULL_LEVERAGE = Undefined("this point alone sets the slope")
THREE_POINTS = Undefined("without this point there is no scatter to measure")

OUTLIER_LIMIT = 3.0  # on the deleted studentised residual
R_LIMIT = 0.1  # on the change in r
LEAST_FREEDOM = 1e-10  # below this, 1 − h is rounding error


def leverages(fit: FittedModel, x: Floats) -> Floats:
    found = fit.leverage(x)
    if isinstance(found, Undefined):
        raise ValueError(found.reason)
    return found


def high_leverage_limit(n: int, coefficients: int = 2) -> float:
    """Twice the mean leverage."""
    return 2 * coefficients / n


@dataclass(frozen=True, slots=True)
class Influence:
    residual: float
    leverage: float
    cooks_distance: Measure
    deleted_residual: Measure  # studentised; infinite when the others lie exactly on a line
    high_leverage: bool

    @property
    def outlier(self) -> bool:
        residual = self.deleted_residual
        return not isinstance(residual, Undefined) and abs(residual) > OUTLIER_LIMIT

    @property
    def unusual(self) -> bool:
        return self.outlier or self.high_leverage


@dataclass(frozen=True, slots=True)
class Removal:
    """The fit with and without some points, and which of its figures move substantially."""

    before: Fit
    after: Fit | Undefined
    moves_slope: bool = False  # by over one standard error of `after`
    moves_height: bool = False  # likewise, at the x̄ of `after`
    moves_r: bool = False

    @property
    def substantial(self) -> bool:
        no_line_left = isinstance(self.after, Undefined)
        return no_line_left or self.moves_slope or self.moves_height or self.moves_r


def removal(points: Points, rows: ArrayLike) -> Removal:
    """For a cloud that has a line. Refitted, as subtracting a gross outlier would cost digits."""
    before, after = fit_of(points), least_squares(points.removed(rows))
    if isinstance(after, Undefined) or before.perfect:
        return Removal(before, after)
    # Each part of the excess is s² times the square of that move in standard errors.
    moved = after.excess(before.line)
    variance = inf if isinstance(after.s, Undefined) else after.s**2
    limit = max(variance, after.n * before.rounding**2)
    old, new = or_none(before.r), or_none(after.r)
    moves_r = old is not None and new is not None and abs(new - old) > R_LIMIT
    return Removal(before, after, moved.tilt > limit, moved.height > limit, moves_r)


def is_influential(points: Points, row: int) -> bool:
    """An outlier or a point of high leverage, whose removal changes the fit substantially.

    Cook's distance has no say: a gross outlier inflates s, and so hides itself.
    """
    return influence(fit_of(points), *points[row]).unusual and removal(points, row).substantial


def influence(fit: Fit | FittedModel, x: float, y: float) -> Influence:
    """The influence of (x, y), which is one of the points of a least-squares fit."""
    fit = as_model(fit)
    h = min(float(leverages(fit, np.array([x]))[0]), 1.0)
    high = h > high_leverage_limit(fit.n, len(fit.powers))
    if undefined := _why_no_influence(fit):
        return Influence(0.0, h, undefined, undefined, high)
    if 1 - h < LEAST_FREEDOM:
        return Influence(0.0, 1.0, FULL_LEVERAGE, FULL_LEVERAGE, high)
    residual = y - fit.at(x)
    sse_without = fit.sse - residual * residual / (1 - h)
    deleted: Measure
    if fit.df == 1:
        deleted = THREE_POINTS
    elif sse_without <= 1e-12 * fit.sse:
        deleted = copysign(inf, residual)
    else:
        deleted = residual / sqrt(sse_without / (fit.df - 1) * (1 - h))
    return Influence(residual, h, _cooks(fit, residual, h), deleted, high)


def cooks_distances(fit: Fit | FittedModel, points: Points) -> Floats | Undefined:
    """Every point's distance, for sizing markers; 0 stands in where the leverage is 1."""
    fit = as_model(fit)
    if undefined := _why_no_influence(fit):
        return undefined
    h = leverages(fit, points.x)
    return _cooks(fit, fit.residuals(points), np.where(1 - h < LEAST_FREEDOM, 0.0, h))


def slope_changes_on_removal(fit: Fit, points: Points) -> Floats:
    """For each point, the slope without it less the slope with it; 0 where no line is left."""
    freedom = 1 - leverage(fit, points.x)
    pull = (points.x - fit.mean_x) * fit.line.residuals(points) / fit.sxx
    return -pull / np.where(freedom < LEAST_FREEDOM, inf, freedom)


def slope_change_on_adding(fit: Fit, x: Floats, y: Floats) -> Floats:
    """How much one more point at (x, y) would turn the slope. The arrays broadcast."""
    return (x - fit.mean_x) * (y - fit.line.at(x)) / (fit.sxx * (1 + leverage(fit, x)))


def _why_no_influence(fit: FittedModel) -> Undefined | None:
    return fit.s if isinstance(fit.s, Undefined) else PERFECT_FIT if fit.perfect else None


def _cooks(fit: FittedModel, residual: X, h: X) -> X:
    return residual * residual / fit.sse * fit.df * h / (len(fit.powers) * (1 - h) ** 2)
