"""Residuals as dots: against x, against ŷ, or against their normal scores."""

from dataclasses import replace
from math import floor, log10

import numpy as np

from sandbox.engine.distribution import normal_scores
from sandbox.engine.line import Line
from sandbox.engine.misses import same_misses
from sandbox.engine.models import LEAST_SQUARES
from sandbox.engine.models.fitted import FittedModel, straight
from sandbox.engine.points import LARGEST_VALUE, NO_POINTS, Bounds, Floats, Points
from sandbox.engine.rows import RowSet
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.analysis import Analysis
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model_words import incomparable
from sandbox.scenes.sandbox.view.groups import colour_of, coloured_clouds
from sandbox.scenes.sandbox.view.lower.chart import LowerChart, Selectable
from sandbox.scenes.sandbox.view.marks import MarkedPlot
from sandbox.ui.clouds import MARKERS
from sandbox.ui.numbers import number
from sandbox.ui.plot.ticks import Ticks, padded, view_around
from sandbox.ui.theme import Colour, Theme

MOST_LIVE = 5000  # for more points, a plot that must sort or count them waits for a drag to end
DIAMOND = MARKERS[2]
OFF_THE_PLOT = -1e200


class ResidualChart(LowerChart):
    def __init__(self, visible: VisibleResults, before_drag: VisibleResults) -> None:
        """The axes come from `before_drag`, so that they hold still under a drag."""
        live = self.shares_x or len(before_drag.analysis.plotted) <= MOST_LIVE
        self.visible, self.before_drag = visible if live else before_drag, before_drag
        self.view = self._view()

    def _view(self) -> Bounds:
        reach = _reach(self.before_drag)
        if self.shares_x and len(pinned := _pinned_residuals(self.before_drag)):
            reach = max(reach, 1.2 * float(np.abs(pinned.y).max()))
        return replace(self.visible.view, y_min=-reach, y_max=reach)

    @staticmethod
    @memoised
    def y_ticks(low: float, high: float, most: int) -> Ticks:
        """Zero, and one round value on each side of it."""
        power = 10.0 ** floor(log10(high))
        step = floor(high / power) * power
        return tuple((value, number(value, 1)) for value in (-step, 0.0, step))

    def line_colour(self, theme: Theme) -> Colour:
        return colour_of(theme, self.visible.analysis.picked) if self.visible.best else theme.player


class AgainstX(ResidualChart):
    title, shares_x, height_share = "Residuals against x", True, 0.24
    heights = "residual"

    def paint(self, plot: MarkedPlot) -> Selectable | None:
        visible, analysis, drawn = self.visible, self.visible.analysis, self.visible.drawn
        if visible.line is None:
            return None
        plot.line(Line.of(0.0, 0.0), self.line_colour(plot.page.theme), 2.5)
        plot.weight *= 0.75
        if self.shares_x:
            plot.points(_pinned_residuals(visible), plot.page.theme.rival, marker=DIAMOND)
        plot.hollow_points(self._dots(analysis.excluded, drawn.excluded), len(drawn.plotted))
        clouds = (coloured_clouds(each, plot.page.theme) for each in (analysis, drawn))
        for cloud, on_axes in zip(*clouds, strict=True):
            dots = self._dots(cloud.points, on_axes.points)
            plot.points(dots, cloud.colour, marker=cloud.marker, crowd=len(analysis.used))
        if analysis.focus and visible is self.before_drag:  # the others must not be picked here
            own = self._dots(analysis.with_excluded, drawn.with_excluded)
            everyone = _among_plotted(own, analysis, True)
        else:
            everyone = self._dots(analysis.plotted, drawn.plotted)
        plot.selection(everyone, visible)
        return Selectable(analysis, everyone)

    def _dots(self, points: Points, drawn: Points) -> Points:
        """Under the same points on the main plot, whose x axis may not be the fit's."""
        residuals, document = residuals_of(self.visible, points), self.visible.document
        same = document.axis_scales[0] is document.spec.x_scale
        return residuals if same else _under(drawn, residuals)


class AgainstFitted(AgainstX):
    title, shares_x, height_share = "Residuals against ŷ", False, LowerChart.height_share

    def _view(self) -> Bounds:
        before = self.before_drag
        points = before.analysis.with_excluded
        dots = _against_fitted(points, residuals_of(before, points))
        ends = before.view.y_min, before.view.y_max
        if len(dots) and dots.bounds.x_span > 1e-9 * fitted_y_span(before):
            ends = padded(dots.bounds.x_min, dots.bounds.x_max)
        elif len(dots):  # a flat line
            ends = padded(dots.bounds.x_min, dots.bounds.x_min)
        return replace(super()._view(), x_min=ends[0], x_max=ends[1])

    def _dots(self, points: Points, drawn: Points) -> Points:
        return _against_fitted(points, residuals_of(self.visible, points))


class NormalPlot(ResidualChart):
    title, height_share = "Normal plot of residuals", 0.36
    heights = "residual"

    def _view(self) -> Bounds:
        dots = _normal_dots(counted_residuals(self.before_drag))
        reach = max(dots.bounds.x_max if len(dots) else 0.0, 1.0) + 0.3
        return replace(super()._view(), x_min=-reach, x_max=reach)

    def paint(self, plot: MarkedPlot) -> Selectable | None:
        visible, dots = self.visible, _normal_dots(counted_residuals(self.visible))
        if not len(dots):
            return None
        if line := _if_normal(dots):
            plot.line(line, plot.page.theme.quiet, 2, dash=7)
        plot.weight *= 0.75
        for cloud in coloured_clouds(visible.analysis, plot.page.theme):
            own = part_of(dots, visible.analysis, cloud.group.rows) if cloud.group else dots
            plot.points(own, cloud.colour, marker=cloud.marker, crowd=len(dots))
        plot.selection(everyone := _among_plotted(dots, visible.analysis, False), visible)
        return Selectable(visible.analysis, everyone)


def residuals_of(visible: VisibleResults, points: Points) -> Points:
    """Each point's x and its residual from the line on show."""
    line = visible.line
    if line is None or not len(points):
        return NO_POINTS
    exact = visible.best and points is visible.analysis.used and visible.best.perfect
    return points.mapped(_on_zero) if exact else same_misses(points, straight(line) or line)


def counted_residuals(visible: VisibleResults) -> Points:
    return residuals_of(visible, visible.analysis.used)


@memoised
def part_of(dots: Points, analysis: Analysis, rows: RowSet) -> Points:
    """Of a dot for each point that counts, those of these rows."""
    return dots.subset(analysis.places_in_use(rows)) if rows else NO_POINTS


def fitted_y_span(visible: VisibleResults) -> float:
    """The height of the view, on the scale that the residuals are on."""
    turned = visible.document.turned_back
    return (view_around(visible.analysis.plotted) if turned else visible.view).y_span


def clipped(residuals: Floats) -> Floats:
    """A line of the player's own can miss by more than a float holds."""
    return np.clip(np.nan_to_num(residuals), OFF_THE_PLOT, -OFF_THE_PLOT)


@memoised
def _under(drawn: Points, residuals: Points) -> Points:
    return Points(drawn.x, residuals.y)


@memoised
def _pinned_residuals(visible: VisibleResults) -> Points:
    """Of the last least-squares model that is pinned, if they compare with the fit's."""
    if len(visible.analysis.used) <= MOST_LIVE:
        for pin, pinned in reversed(visible.pins.items()):
            if pin.model in LEAST_SQUARES and not incomparable(visible, pin, pinned):
                fit = pinned.fit
                if isinstance(fit, FittedModel) and not fit.perfect:
                    return Points(visible.drawn.used.x, clipped(fit.residuals(pinned.used)))
    return NO_POINTS


def _on_zero(points: Points) -> Points:
    return Points(points.x, np.zeros(len(points)))


@memoised
def _reach(visible: VisibleResults) -> float:
    """Half the residual axis. Rounding error is never blown up to look like a pattern."""
    residuals, span = residuals_of(visible, visible.analysis.with_excluded), fitted_y_span(visible)
    largest = max(-residuals.bounds.y_min, residuals.bounds.y_max) if len(residuals) else 0.0
    if not span * 1e-9 < largest < 1e300:
        largest = span / 10
    return 1.2 * largest


@memoised
def _against_fitted(points: Points, residuals: Points) -> Points:
    if not len(residuals):
        return NO_POINTS
    misses = clipped(residuals.y)
    return Points(points.y - misses, misses)


@memoised
def _normal_dots(residuals: Points) -> Points:
    return Points(normal_scores(residuals.y), clipped(residuals.y))


@memoised
def _if_normal(dots: Points) -> Line | None:
    """Where normal residuals with this mean and standard deviation would lie."""
    if len(dots) < 2 or max(-dots.bounds.y_min, dots.bounds.y_max) > LARGEST_VALUE:
        return None
    return Line.of(float(dots.y.std(ddof=1)), float(dots.y.mean()))


@memoised
def _among_plotted(dots: Points, analysis: Analysis, with_excluded: bool) -> Points:
    """The picked fit's dots, place for place with all the plotted points."""
    if len(dots) == len(analysis.plotted):
        return dots
    x, y = np.full((2, len(analysis.plotted)), OFF_THE_PLOT)
    places = analysis.picked_places if with_excluded else analysis.used_places
    x[places], y[places] = dots.x, dots.y
    return Points(x, y)
