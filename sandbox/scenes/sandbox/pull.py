"""What the sandbox says of the points' influence. It says nothing while the answer is hidden."""

import numpy as np

from sandbox.engine import Points, fit_of
from sandbox.engine.fit import leverage
from sandbox.engine.influence import Removal, cooks_distances, is_influential, removal
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.points import after_removal
from sandbox.engine.rows import RowSet
from sandbox.memo import memoised
from sandbox.scenes.common.removal import effect
from sandbox.scenes.sandbox.model.analysis import Analysis
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_of, reading

MOST_SEARCHED = 500  # in a larger cloud, one point seldom decides the fit


def without_selection(visible: VisibleResults) -> tuple[str, bool]:
    """What removing the selected points would do, and whether they are one influential point."""
    document = visible.document
    if not isinstance(visible.figures, FittedLine):
        return "", False
    found = _removing(visible.analysis, document.display.selected, document.spec.excluded)
    if found is None:
        return "", False
    them = "it" if len(document.display.selected) == 1 else "them"
    return f"Without {them}, {_effect(visible, found[0])}.", found[1]


def influential_remark(visible: VisibleResults) -> str:
    """Points out an influential point that nobody has selected."""
    points = visible.analysis.used
    if not isinstance(visible.figures, FittedLine) or len(points) > MOST_SEARCHED:
        return ""
    if (place := _suspect(points)) is None:
        return ""
    x, y = points[place]
    digits = digits_of(visible)
    x_text = reading(digits.x_value(x), visible.x_axis)
    where = f"({x_text}, {reading(digits.y_value(y), visible.y_axis)})"
    without = _effect(visible, _removal(points, place))
    return f"The point at {where} is influential. Without it, {without}."


def _effect(visible: VisibleResults, found: Removal) -> str:
    def height(y: float, least: int) -> str:
        return reading(digits_of(visible).prediction(y, least=least), visible.y_axis)

    return effect(found, digits_of(visible), height)


_removal = memoised(removal)


@memoised
def _removing(analysis: Analysis, rows: RowSet, excluded: RowSet) -> tuple[Removal, bool] | None:
    counted = analysis.places_of((rows - excluded if excluded else rows).rows)
    if not len(counted):
        return None
    places = after_removal(counted, analysis.places_of(excluded.rows))
    alone = len(rows) == 1 and is_influential(analysis.used, int(places[0]))
    return removal(analysis.used, places), alone


@memoised
def _suspect(points: Points) -> int | None:
    """Of the point that pulls hardest and the one furthest out, the first that is influential."""
    fit = fit_of(points)
    measures = cooks_distances(fit, points), leverage(fit, points.x)
    places = (int(each.argmax()) for each in measures if isinstance(each, np.ndarray))
    return next((place for place in places if is_influential(points, place)), None)
