"""Under the plot: the question for the class, a sentence that follows the work, and one point."""

from functools import lru_cache

import numpy as np

from sandbox.engine.fit import TOO_FEW_POINTS, Fit, least_squares
from sandbox.engine.influence import cooks_distances, leverage
from sandbox.engine.points import Points
from sandbox.engine.undefined import Undefined
from sandbox.scenes.common.stage import say
from sandbox.scenes.sandbox import words
from sandbox.scenes.sandbox.editor import POINTS_HIDDEN, Editor, Tool
from sandbox.scenes.sandbox.model.document import Layer, Origin, Tab
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.view.figures import figure
from sandbox.ui.font import LINE_HEIGHT
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import count, fixed, number
from sandbox.ui.page import Page
from sandbox.ui.widgets.layout import Row
from sandbox.ui.widgets.text import Text

MOST_SEARCHED = 500  # in a larger cloud, one point seldom decides the fit
R2_JUMP = 0.4
TOOL_HINTS = {
    Tool.ADD: "Click empty space to add a point. Drag a point, and the line follows.",
    Tool.SELECT: "Click points, or drag a box around them, to select several.",
    Tool.SPRAY: "Drag across the plot to spray a cloud of points.",
    Tool.PAN: "Drag to move the axes. The wheel zooms, and F fits the data.",
}


class Caption:
    def __init__(self, editor: Editor, page: Page) -> None:
        self.editor, self.page, self.visible = editor, page, editor.visible
        document, sizes = editor.visible_before_drag.document, page.sizes
        self.lead: Text | None = None
        if document.prompt:
            self.lead = Text(document.prompt, sizes.sentence, bold=True, most_lines=4)
        elif document.data.note and document.origin is not Origin.SHIPPED:  # how its file was read
            self.lead = Text(document.data.note, sizes.small, page.theme.quiet, most_lines=4)

    def height(self, width: float) -> float:
        sizes = self.page.sizes
        lead = self.lead.height(self.page, width) if self.lead else 0.0
        return max(lead + 2 * sizes.sentence * LINE_HEIGHT + sizes.gap, sizes.caption)

    def place(self, rect: Rect) -> None:
        page, visible = self.page, self.visible
        if self.lead:
            top, rect = rect.trimmed(top=page.sizes.gap * 0.7).split_y(
                self.lead.height(page, rect.width)
            )
            self.lead.place(page, top)
        row = visible.document.only_selected
        if row is not None and visible.sees(Layer.POINTS, Layer.NUMBERS) and visible.line:
            rect, side = rect.split_x(page.sizes.padding - page.sizes.panel, page.sizes.padding)
            _point_figures(page, visible, row).place(page, side)
        refusal = self.editor.refusal
        say(page, rect, refusal or self._sentence(), page.theme.failed if refusal else None)

    def _sentence(self) -> str:
        visible, document, fit = self.visible, self.visible.document, self.visible.analysis.fit
        if not visible.sees(Layer.POINTS):
            return POINTS_HIDDEN
        if not len(document.points):
            return "Click the plot to add a point, or click the title for a gallery of data."
        if fit is TOO_FEW_POINTS:
            return "Add another point: a best line needs at least two."
        if isinstance(fit, Undefined):
            return f"No line: {fit.reason}." if visible.sees(Layer.BEST) else ""
        if document.tab is Tab.PREDICT and visible.line:
            return _prediction(visible)
        if told := _selection(visible) or _exclusion(visible) or _my_line(visible, fit):
            return told
        workspace = self.editor.state
        if self.editor.tool is not Tool.ADD:
            return TOOL_HINTS[self.editor.tool]
        if workspace.lesson and workspace.step is not None:
            last = workspace.step + 1 == len(workspace.lesson.steps)
            onward = "This is the last step" if last else "Press Page Down for the next step"
            return f"{workspace.lesson.title.rstrip('.')}. {onward}."
        if document.origin is Origin.SHIPPED and document.data.note:
            return (
                f"{document.data.note} ({document.source})"
                if document.source
                else document.data.note
            )
        idle = "Click a point to see its residual." if document.locked else TOOL_HINTS[Tool.ADD]
        return _remark(visible, fit) or idle


def _point_figures(page: Page, visible: VisibleResults, row: int) -> Row:
    point, pull, size = visible.analysis.point(row), visible.influence_of(row), page.sizes.body
    residual = visible.residual(*point) if point else Undefined("it is not plotted")
    missing = None if visible.figures is None else Undefined("there is no line")
    return Row(
        figure("Residual", "residual", residual, size=size, term="residual"),
        figure("Leverage", "leverage", pull.leverage if pull else missing, decimals=3, size=size),
        figure(
            "Cook’s D", "cooks", pull.cooks_distance if pull else missing, decimals=3, size=size
        ),
    )


def _prediction(visible: VisibleResults) -> str:
    x = visible.document.x_scale.of(visible.predict_at)
    if isinstance(x, Undefined):
        return f"No prediction: {x.reason}."
    at, known = words.place(visible.predict_at, visible.document.data.x), words.data_range(visible)
    if visible.analysis.outside(x):
        return f"Predicting for {at} is extrapolation: the data only runs from {known}."
    return f"The data runs from {known}. Drag the marker along the x axis, or type an x."


def _selection(visible: VisibleResults) -> str:
    document, row = visible.document, visible.document.only_selected
    if document.selection_is_excluded or not document.selected:
        return ""
    if row is None:
        return f"{count(len(document.selected), 'point')} selected. X excludes them from the fit."
    if visible.analysis.point(row) is None:
        return "This point cannot be transformed, so it is not on the plot."
    pull, decisive = visible.influence_of(row), _decisive_point(visible)
    if decisive and decisive[0] == row:
        return decisive[1]
    if pull and isinstance(pull.cooks_distance, Undefined):
        return f"Cook’s distance is undefined: {pull.cooks_distance.reason}."
    x, y = (number(value, 7, trim=True) for value in document.points[row])
    told = (
        words.residual_sentence(visible, row)
        or f"{document.name_of(row) or 'This point'}: ({x}, {y})."
    )
    twins = _sharing(document.points, row)
    return f"{told} {twins:,} points are here." if twins > 1 else told


@lru_cache(maxsize=1)
def _sharing(points: Points, row: int) -> int:
    x, y = points[row]
    return int(np.count_nonzero(points.y[points.x == x] == y))


def _exclusion(visible: VisibleResults) -> str:
    before, after, gone = visible.with_all, visible.figures, len(visible.analysis.excluded)
    if not gone:
        return ""
    if not (isinstance(before, Fit) and isinstance(after, Fit)):
        return f"{count(gone, 'point')} excluded: hollow points do not count in the fit."
    slopes = f"{number(before.tidy.slope)} to {number(after.tidy.slope)}"
    r2s = f"{fixed(before.r2, 3)} to {fixed(after.r2, 3)}"
    return f"Excluding {count(gone, 'point')} takes the slope from {slopes}, and r² from {r2s}."


def _my_line(visible: VisibleResults, fit: Fit) -> str:
    mine, pinned = visible.mine, visible.pinned
    if mine is None:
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


def _remark(visible: VisibleResults, fit: Fit) -> str:
    if visible.figures is None:
        return ""
    if isinstance(fit.r2, Undefined):
        return f"r and r² are undefined: {fit.r2.reason}."
    if fit.n == 2:
        return "A line always passes exactly through two points. Add a third."
    decisive = _decisive_point(visible)
    return decisive[1] if decisive else ""


def _decisive_point(visible: VisibleResults) -> tuple[int, str] | None:
    """The row of a point that makes r² by itself, and a sentence that says so."""
    analysis = visible.analysis
    if not isinstance(visible.figures, Fit) or analysis.used is not analysis.plotted:
        return None
    found = _r2_maker(analysis.used) if 4 <= len(analysis.used) <= MOST_SEARCHED else None
    return found and (int(analysis.rows_of(np.array([found[0]]))[0]), found[1])


@lru_cache(maxsize=2)
def _r2_maker(points: Points) -> tuple[int, str] | None:
    fit = least_squares(points)
    if isinstance(fit, Undefined) or isinstance(cooks_distances(fit, points), Undefined):
        return None
    place = int(np.argmax(leverage(fit, points.x)))
    others = least_squares(points.removed([place]))
    if isinstance(others, Undefined):
        return None
    with_it, without = fit.r2, others.r2
    if isinstance(with_it, Undefined) or isinstance(without, Undefined):
        return None
    if with_it - without < R2_JUMP:
        return None
    jump = f"{fixed(without, 2)} to {fixed(with_it, 2)}"
    return place, f"One far point lifts r² from {jump}: it has the leverage to set the line alone."
