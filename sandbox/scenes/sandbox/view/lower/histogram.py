"""A histogram of the residuals, with the selected points' share of each bar."""

from functools import partial

import numpy as np

from sandbox.engine.distribution import Bins, bins_wanted
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Bounds, Points
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.analysis import Analysis
from sandbox.scenes.sandbox.view.groups import coloured_clouds
from sandbox.scenes.sandbox.view.lower.chart import Selectable
from sandbox.scenes.sandbox.view.lower.residuals import (
    ResidualChart,
    clipped,
    counted_residuals,
    fitted_y_span,
    part_of,
)
from sandbox.scenes.sandbox.view.marks import MarkedPlot
from sandbox.ui.geometry import Rect
from sandbox.ui.plot.ticks import Ticks, round_step, round_ticks
from sandbox.ui.theme import Colour

THINNEST = 2.0  # a bar of one point in a million still shows


class ResidualHistogram(ResidualChart):
    title = "Histogram of residuals"

    def _view(self) -> Bounds:
        residuals = counted_residuals(self.before_drag)
        self.bins = bins = _bins(residuals, fitted_y_span(self.before_drag))
        tallest = max(int(_counts(residuals, bins).max()), 2)
        return Bounds(bins.edge(0), bins.edge(bins.size), 0.0, tallest * 1.15)

    @staticmethod
    def y_ticks(low: float, high: float, most: int) -> Ticks:
        return round_ticks(low, high, 2 if high < 4 else 3)

    def paint(self, plot: MarkedPlot) -> Selectable | None:
        visible, theme, bins = self.visible, plot.page.theme, self.bins
        if not len(residuals := counted_residuals(visible)):
            return None
        counts, analysis = _counts(residuals, bins), visible.analysis
        stacked = counts
        for cloud in reversed(coloured_clouds(analysis, theme)):  # from the top of the stack down
            colour = cloud.colour if cloud.group else self.line_colour(theme)
            self._bars(plot, stacked, theme.card.mixed(colour, 0.75))
            if cloud.group:
                stacked = stacked - _counts(part_of(residuals, analysis, cloud.group.rows), bins)
        chosen = _counts(part_of(residuals, analysis, visible.document.display.selected), bins)
        self._bars(plot, chosen, theme.selected)
        plot.page.readouts_of(
            histogram=tuple(counts.tolist()),
            histogram_selected=tuple(chosen.tolist()),
            histogram_range=(bins.edge(0), bins.edge(bins.size)),
        )
        return Selectable(analysis, places_between=partial(_between, residuals, bins, analysis))

    def _bars(self, plot: MarkedPlot, counts: Rows, colour: Colour) -> None:
        scale, rect = plot.scale, plot.rect
        width = self.bins.width * scale.per_x
        for index in np.flatnonzero(counts).tolist():
            height = min(max(int(counts[index]) * scale.per_y, THINNEST), rect.height)
            bar = Rect(scale.across(self.bins.edge(index)), rect.bottom - height, width, height)
            plot.page.box(bar.inset(min(width / 10, 1.0), 0), colour)


@memoised
def _bins(residuals: Points, y_span: float) -> Bins:
    """With an empty bin at each end, for a drag to move a point into."""
    values = clipped(residuals.y) if len(residuals) else np.zeros(1)
    low, high = float(values.min()), float(values.max())
    span = high - low
    if span <= 1e-9 * max(y_span, -low, high):
        span = max(y_span / 5, -low, high)
    width = round_step(0.7 * span / bins_wanted(len(values)))
    return Bins.holding(low - width, high + width, width)


@memoised
def _counts(residuals: Points, bins: Bins) -> Rows:
    return bins.counts(clipped(residuals.y))


def _between(residuals: Points, bins: Bins, analysis: Analysis, low: float, high: float) -> Rows:
    (first, last), each = bins.of(np.array([low, high])), bins.of(clipped(residuals.y))
    places: Rows = analysis.used_places[(first <= each) & (each <= last)]
    return places
