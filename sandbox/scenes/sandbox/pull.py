"""What the sandbox says of the points' influence. It says nothing while the answer is hidden."""

import numpy as np

from sandbox.engine import Points
from sandbox.engine.influence import Removal, cooks_distances, is_influential, removal
from sandbox.engine.models import Model
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.numbering import Rows
from sandbox.engine.refit import Refit, refit_without
from sandbox.engine.rows import RowSet
from sandbox.engine.undefined import Undefined
from sandbox.memo import memoised
from sandbox.scenes.common.removal import change, effect
from sandbox.scenes.sandbox.model.analysis import Analysis, NamedFit
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_of, reading
from sandbox.ui.numbers import decimal

MOST_SEARCHED = 500  # in a larger cloud, one point seldom decides the fit


def without_selection(visible: VisibleResults) -> tuple[str, bool]:
    """What removing the selected points would do, and whether they are one influential point."""
    document = visible.document
    if not isinstance(visible.figures, FittedModel):
        return "", False
    found = _removing(visible.analysis, document.display.selected)
    if found is None:
        return "", False
    them = "it" if len(document.display.selected) == 1 else "them"
    return f"Without {them}, {_effect(visible, found[0])}.", found[1]


def influential_remark(visible: VisibleResults) -> str:
    """Points out an influential point that nobody has selected."""
    picked, fit = visible.analysis.picked, visible.figures
    points = picked.points
    if not isinstance(fit, FittedModel) or len(points) > MOST_SEARCHED:
        return ""
    if (place := _suspect(picked, fit)) is None:
        return ""
    x, y = points[place]
    digits = digits_of(visible)
    x_text = reading(digits.x_value(x), visible.x_axis)
    where = f"({x_text}, {reading(digits.y_value(y), visible.y_axis)})"
    without = _effect(visible, _without(picked.kind, points, np.array([place]))[0])
    return f"The point at {where} is influential. Without it, {without}."


def _effect(visible: VisibleResults, found: Removal | Refit) -> str:
    def height(y: float, least: int) -> str:
        return reading(digits_of(visible).prediction(y, least=least), visible.y_axis)

    if isinstance(found, Removal):
        return effect(found, digits_of(visible), height)
    before, after, digits = found.before, found.after, digits_of(visible)
    if isinstance(after, Undefined):
        return f"there is no {visible.document.spec.model.shape}"
    if before.line:
        moved = change("the slope", *(digits.slope(f) for f in (before, after)))
    else:
        where = f"the curve at {reading(digits.x_value(found.x), visible.x_axis)}"
        moved = change(where, *(height(fit.at(found.x), 3) for fit in (before, after)))
    return f"{moved} and {change('R²', decimal(before.r2, 2), decimal(after.r2, 2))}"


def _without(kind: Model, points: Points, places: Rows) -> tuple[Removal | Refit, bool]:
    """The fit without these points, and whether they are one influential point."""
    if kind is Model.LINE:
        return removal(points, places), len(places) == 1 and is_influential(points, int(places[0]))
    refit = refit_without(kind, points, places)
    return refit, refit.influential


@memoised
def _removing(analysis: Analysis, rows: RowSet) -> tuple[Removal | Refit, bool] | None:
    if not len(places := analysis.places_in_use(rows)):
        return None
    found, influential = _without(analysis.picked.kind, analysis.used, places)
    return found, influential and len(rows) == 1


@memoised
def _suspect(picked: NamedFit, fit: FittedModel) -> int | None:
    """Of the point that pulls hardest and the one furthest out, the first that is influential."""
    points = picked.points
    measures = cooks_distances(fit, points), fit.leverage(points.x)
    places = (int(each.argmax()) for each in measures if isinstance(each, np.ndarray))
    return next((at for at in places if _without(picked.kind, points, np.array([at]))[1]), None)
