"""Shuffles and resamples on the scatter plot: one in full, or the lines of many."""

import numpy as np

from sandbox.engine.models import fit_model
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Points
from sandbox.engine.resampling import Trials
from sandbox.memo import memoised
from sandbox.scenes.common.gliding import MOST_GLIDING
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.pile import Flight, Pile
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_of
from sandbox.scenes.sandbox.view.groups import colour_of
from sandbox.scenes.sandbox.view.marks import MarkedPlot, usual_radius
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.plot.nearest import rows_within
from sandbox.ui.scale import Scale

WAVE = 0.45  # the share of a flight for which the rightmost point waits
FAN_LINES, FAN_EVERY = 25, 40


def paint_trial(plot: MarkedPlot, visible: VisibleResults, pile: Pile, flight: Flight) -> None:
    """In a colour and a frame of its own, so that it is never taken for the data."""
    page, theme, trials = plot.page, plot.page.theme, pile.trials
    points = _in_flight(trials, flight)
    fit, arrived = fit_model(trials.model, points), flight.share == 1
    if isinstance(fit, FittedModel) and fit.line:
        squares, sticks = visible.sees(Layer.SQUARES), visible.sees(Layer.RESIDUALS)
        plot.residuals(points, fit.line, theme.rival, squares=squares, sticks=sticks)
    own = colour_of(theme, visible.analysis.picked)
    plot.trend(trials.fit, own, 2.5, 7.0)
    if isinstance(fit, FittedModel):
        plot.trend(fit, theme.rival)
    if not pile.shuffled:
        plot.hollow_points(trials.points)
    plot.points(points, theme.rival, usual_radius(trials.points) * plot.weight)
    page.box(plot.rect.inset(-2), None, 4, theme.rival, 2)
    if flight.end is None:
        return
    text = f"{pile.noun.capitalize()} {flight.end + 1:,}"
    if arrived and isinstance(fit, FittedModel):
        slope = digits_of(visible).slope(fit)
        text += f": {plot.page.settings.notation.worded('slope')} {slope}"
    elif arrived:
        text += ": no line"
    if arrived:
        page.readout("trial_slope", fit.coefficients[1] if isinstance(fit, FittedModel) else fit)
    size = page.sizes.small
    width = text_width(text, size, True) + size
    tag = _clearest(_cloud(trials, flight.end), plot.scale, width, size * 1.4)
    page.box(tag, theme.rival, 4)
    page.text(text, tag.centre, size, theme.on_accent, bold=True, align="centre")
    plot.reserve(tag)
    if arrived:
        named = [("real data", trials.fit, own)]
        if isinstance(fit, FittedModel):
            named.append((f"{pile.noun}d", fit, theme.rival))
        plot.name_lines(named)
        plot.counts(points, sized=False)


def paint_fan(plot: MarkedPlot, visible: VisibleResults, pile: Pile) -> None:
    """A few of the trials' lines, as their slopes join the pile."""
    trials, theme = pile.trials, plot.page.theme
    if pile.outdated or len(trials.points) > MOST_GLIDING:
        return
    for trial in range(0, len(pile.landed), FAN_EVERY)[-FAN_LINES:]:
        if isinstance(fit := fit_model(trials.model, _cloud(trials, trial)), FittedModel):
            plot.trend(visible.on_axes(fit), theme.card.mixed(theme.rival, 0.35), 1.2)


@memoised
def _clearest(points: Points, scale: Scale, width: float, height: float) -> Rect:
    """The corner of the plot where a tag hides the fewest points."""
    rect = scale.rect.inset(-2)
    corners = (
        Rect(left, top, width, height)
        for top in (rect.top - height * 0.3, rect.bottom - height)
        for left in (rect.left, rect.right - width)
    )
    return min(corners, key=lambda tag: len(rows_within(points, scale, tag.inset(-4))))


@memoised
def _cloud(trials: Trials, trial: int | None) -> Points:
    return trials.points if trial is None else trials.cloud(trial)


@memoised
def _in_flight(trials: Trials, flight: Flight) -> Points:
    """They set off from left to right; all at once, they would pinch together half way."""
    end = _cloud(trials, flight.end)
    if flight.share == 1 or len(end) > MOST_GLIDING:
        return end
    start, bounds = _cloud(trials, flight.start), trials.points.bounds
    wait = WAVE * (start.x - bounds.x_min) / (bounds.x_span or 1.0)
    share = np.clip((flight.share - wait) / (1 - WAVE), 0.0, 1.0)
    eased = share * share * (3 - 2 * share)
    return Points(start.x + (end.x - start.x) * eased, start.y + (end.y - start.y) * eased)
