"""All that the sandbox says of the data, in its own names and units. Nothing claims a cause."""

import numpy as np

from sandbox.engine.fit import TOO_FEW_POINTS, least_squares
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.points import Points
from sandbox.engine.undefined import Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.group_remarks import group_remark
from sandbox.scenes.sandbox.model.analysis import as_given
from sandbox.scenes.sandbox.model.display import Layer, Tab
from sandbox.scenes.sandbox.model.prediction import prediction
from sandbox.scenes.sandbox.model.tools import LAYER_KEYS, Tool
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model.workspace import Workspace
from sandbox.scenes.sandbox.model_words import comparison, model_remark, r2_label
from sandbox.scenes.sandbox.printing import (
    amount,
    digits_of,
    given_digits,
    name_and_unit,
    noun,
    reading,
)
from sandbox.scenes.sandbox.pull import influential_remark, without_selection
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import count, fixed, number

MOST_NAMED = 3
IS = "\u00a0=\u00a0"  # never split across lines
POINTS_HIDDEN = (
    f"The points are hidden. Switch them on under Show, or press {LAYER_KEYS[Layer.POINTS]}."
)
LOCKED = "This data is locked. To change it, click the padlock or press L."
LAYER_NAMES = {
    Layer.BEST: "best-fit line",
    Layer.MINE: "my line",
    Layer.RESIDUALS: "residuals",
    Layer.SQUARES: "squares",
    Layer.MEAN: "mean point",
    Layer.RESIDUAL_PLOT: "residual plot",
    Layer.POINTS: "points",
    Layer.NUMBERS: "numbers",
    Layer.CONFIDENCE: "confidence band",
    Layer.PREDICTION: "prediction band",
}
MOST_REFITTED_IN_A_DRAG = 20_000  # for several points; one point costs nothing in any cloud
TOOL_HINTS = {
    Tool.ADD: "Click empty space to add a point. Drag a point, and the line follows.",
    Tool.SELECT: "Click points, or drag a box around them, to select several.",
    Tool.SPRAY: "Drag across the plot to spray a cloud of points.",
    Tool.PAN: "Drag to move the axes. The wheel or a pinch zooms, and Fit shows all the data.",
}


def caption(visible: VisibleResults, workspace: Workspace, tool: Tool, dragging: bool) -> str:
    """The sentence under the plot, which follows what was just done."""
    document, fit = visible.document, visible.analysis.fit
    if not visible.sees(Layer.POINTS):
        return POINTS_HIDDEN
    if not len(document.table):
        return "Click the plot to add a point, or click the title for a gallery of data."
    if visible.analysis.focus and isinstance(fit, Undefined):
        return group_remark(visible)
    if fit is TOO_FEW_POINTS:
        return "Add another point: a best line needs at least two."
    if isinstance(fit, Undefined):
        return f"No {document.spec.model.shape}: {fit.reason}." if visible.sees(Layer.BEST) else ""
    if document.display.tab is Tab.PREDICT and visible.line:
        return _prediction(visible)
    if told := _selection(visible, dragging) or _exclusion(visible) or _my_line(visible):
        return told
    if tool is not Tool.ADD:
        return TOOL_HINTS[tool]
    if told := group_remark(visible):
        return told
    if workspace.lesson and workspace.step is not None:
        last = workspace.step + 1 == len(workspace.lesson.steps)
        onward = (
            "This is the last step" if last else "The arrow in the panel, or Page Down, goes on"
        )
        return f"{workspace.lesson.title.rstrip('.')}. {onward}."
    if told := comparison(visible) or model_remark(visible):
        return told
    if document.story:
        return f"{document.story} ({document.credit})" if document.credit else document.story
    idle = "Click a point to see its residual." if document.display.locked else TOOL_HINTS[Tool.ADD]
    return _remark(visible, fit) or idle


def residual_sentence(visible: VisibleResults, row: int) -> str:
    """Empty if the residual is not on show."""
    document, point = visible.document, visible.analysis.point(row)
    miss = visible.residual(*point) if point else None
    if miss is None:
        return ""
    name, unit = name_and_unit(document.y.variable, document.spec.y_scale, "y")
    who = f"{document.name_of(row)}:" if document.name_of(row) else f"This {document.subject}’s"
    gap = f"{amount(number(abs(miss), 3, trim=True), unit)} {'more' if miss > 0 else 'less'} than"
    at = place(visible, document.point(row)[0])
    return f"{who} {name} is {gap if miss else 'just what'} {visible.line_name} predicts for {at}."


def place(visible: VisibleResults, x: float) -> str:
    """`24 mph`, or `x = 24` where there is no unit to say what the number is."""
    variable = visible.document.x.variable
    text = reading(given_digits(visible).x_value(x), variable)
    return text if variable.unit or variable.calendar else f"{noun(variable, 'x')}{IS}{text}"


def data_range(visible: VisibleResults) -> str:
    document = visible.document
    bounds = as_given(document).picked.points.bounds
    low, high = map(given_digits(visible).x_value, (bounds.x_min, bounds.x_max))
    return f"{low} to {reading(high, document.x.variable)}"


def refused_sentence(visible: VisibleResults) -> str:
    """Names the points that a scale cannot take."""
    document, rows = visible.document, visible.analysis.refused
    named, rules = [], {}
    for row in rows[:MOST_NAMED].tolist():
        x, y = document.point(row)
        x_fails = isinstance(document.spec.x_scale.of(x), Undefined)
        letter, value, scale = (
            ("x", x, document.spec.x_scale) if x_fails else ("y", y, document.spec.y_scale)
        )
        named.append(
            f"{document.name_of(row) or f'row {row + 1}'} ({letter} = {number(value, trim=True)})"
        )
        rules[scale.rule] = True
    more = f" and {len(rows) - MOST_NAMED:,} more" if len(rows) > MOST_NAMED else ""
    which = f": {', '.join(named)}{more}" if visible.sees(Layer.POINTS) else ""
    return f"{count(len(rows), 'point')} left out, as {' and '.join(rules)}{which}."


def _prediction(visible: VisibleResults) -> str:
    found, document = prediction(visible), visible.document
    if isinstance(found, Undefined):
        return f"No prediction: {found.reason}."
    known, outside = data_range(visible), visible.analysis.outside(found.x)
    if (y := document.display.predict_from_y) is not None:
        at = reading(given_digits(visible).y_value(y), document.y.variable)
        if outside:
            return f"Reading back from {at} is extrapolation: the data only runs from {known}."
        return f"Go across from {at} to {visible.line_name}, then down to the x axis."
    if outside:
        at = place(visible, visible.predict_at)
        return f"Predicting for {at} is extrapolation: the data only runs from {known}."
    return f"The data runs from {known}. Drag a marker along its axis, or type a value."


def _selection(visible: VisibleResults, dragging: bool) -> str:
    document, row = visible.document, visible.document.only_selected
    if document.selection_is_excluded or not document.display.selected:
        return ""
    if row is None:
        slow = dragging and len(visible.analysis.used) > MOST_REFITTED_IN_A_DRAG
        several = f"{count(len(document.display.selected), 'point')} selected."
        without = "" if slow else without_selection(visible)[0]
        return " ".join(filter(None, (several, without, "X excludes them from the fit.")))
    if (point := visible.analysis.point(row)) is None:
        why = "lacks a value" if np.isnan(document.point(row)).any() else "cannot be transformed"
        return f"This row {why}, so it is not on the plot."
    pull, (without, influential) = visible.influence_of(row), without_selection(visible)
    if influential:
        return f"{document.name_of(row) or f'This {document.subject}'} is influential. {without}"
    if pull and isinstance(pull.cooks_distance, Undefined):
        return f"Cook’s distance is undefined: {pull.cooks_distance.reason}."
    x, y = document.point(row)
    at = f"({given_digits(visible).x_value(x)}, {given_digits(visible).y_value(y)})"
    told = residual_sentence(visible, row) or f"{document.name_of(row) or 'This point'}: {at}."
    twins = _sharing(visible.analysis.plotted, point)
    here = f"{twins:,} points are here." if twins > 1 else ""
    return " ".join(filter(None, (told, here, without)))


@memoised
def _sharing(points: Points, point: tuple[float, float]) -> int:
    x, y = point
    return sum(int(np.count_nonzero(ys[xs == x] == y)) for xs, ys in points.blocks())


def _exclusion(visible: VisibleResults) -> str:
    before, after, gone = visible.with_all, visible.figures, len(visible.analysis.excluded)
    if not gone:
        return ""
    if not (isinstance(before, FittedModel) and isinstance(after, FittedModel)):
        return f"{count(gone, 'point')} excluded: hollow points do not count in the fit."
    r2s = f"{r2_label(visible)} from {fixed(before.r2, 3)} to {fixed(after.r2, 3)}"
    if after.line is None:
        return f"Excluding {count(gone, 'point')} takes {r2s}."
    was = Digits.of(visible.analysis.plotted).slope(before)
    if (now := digits_of(visible).slope(after)) == was:
        return f"Excluding {count(gone, 'point')} leaves the slope at {now}, and takes {r2s}."
    return f"Excluding {count(gone, 'point')} takes the slope from {was} to {now}, and {r2s}."


def _my_line(visible: VisibleResults) -> str:
    mine, pinned, fit = visible.mine, visible.pinned, least_squares(visible.analysis.picked.points)
    if mine is None or isinstance(fit, Undefined):
        return ""
    if pinned and pinned != mine and visible.sees(Layer.NUMBERS):
        gap = fit.sse_of(mine) - fit.sse_of(pinned)
        verdict = "better" if gap < 0 else "worse"
        told = f"Your line is {verdict} than the pinned one, by {number(abs(gap))} of SSE."
        return told if gap else "Your line and the pinned one have the same SSE."
    if visible.figures and not isinstance(over := fit.over_par(mine), Undefined):
        if over < 0.0005:
            return "Your line is as good as the least-squares line, to within 0.05%."
        if over >= 1:
            return (
                f"Your line’s SSE is {number(1 + over, 3)} times the least that any line can have."
            )
        return f"Your line’s SSE is {fixed(100 * over, 1)}% above the least that any line can have."
    return "Drag a white handle, or the line itself, until it fits the points."


def _remark(visible: VisibleResults, fit: FittedModel) -> str:
    if visible.figures is None:
        return ""
    if isinstance(fit.r2, Undefined):
        return f"r and r² are undefined: {fit.r2.reason}."
    if fit.n == 2 and isinstance(fit, FittedLine):
        return "A line always passes exactly through two points. Add a third."
    return influential_remark(visible)
