"""Both errors against degree, on a log axis with a floor and a ceiling."""

from functools import partial
from math import ceil

import numpy as np

from sandbox.engine import Bounds, Floats, Points, Variable
from sandbox.scenes.overfit.model import SEEN, OverfitState
from sandbox.ui import Page, Rect
from sandbox.ui.clouds import Dots
from sandbox.ui.numbers import number
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import Ticks
from sandbox.ui.spoken import Spoken

FLOOR, CEILING = -2, 2  # powers of ten; an error of zero has no logarithm
VIEW = Bounds(-0.5, SEEN - 0.5, FLOOR, CEILING)


def draw_errors(page: Page, rect: Rect, state: OverfitState, revealed: float) -> Plot:
    """`revealed` is the share of the new points' errors that is on show."""
    theme, size = page.theme, page.sizes.small
    # The degrees are written here, since round ticks would skip half of them.
    axes = rect.trimmed(bottom=size * (1.7 if page.compact else 3.2) + 2)
    title = Variable("Error" if page.compact else "Error: mean squared miss, log scale")
    plot = Plot.with_axes(page, axes, VIEW, y=title, x_labels=False, y_ticks=_log_ticks)
    plot.lists_points, since = False, len(page.reading)  # their heights are logarithms
    degrees, middle = np.arange(state.top_degree + 1.0), plot.rect.bottom + size * 1.2
    column = plot.rect._replace(left=plot.scale.across(min(state.asked, state.top_degree) - 0.5))
    page.box(column._replace(width=plot.scale.per_x), theme.text.faded(0.07), 6)
    if page.compact:
        page.text("degree", (plot.rect.left - 6, middle), size, align="right")
    else:
        page.text("degree", (plot.rect.centre[0], middle + size * 1.4), size + 1, align="centre")
    for degree in range(state.top_degree + 1):
        chosen, at = degree == state.degree, (plot.scale.across(float(degree)), middle)
        ink = None if chosen else theme.quiet
        page.text(str(degree), at, size, ink, bold=chosen, align="centre")

    seen = _heights(state.seen_errors)
    plot.curve(degrees, seen, theme.best, 2.5)
    plot.points(Points(degrees, seen), theme.best, 4 * plot.weight)
    if count := ceil(revealed * len(degrees)):
        new = _heights(state.new_errors)
        plot.curve(degrees[:count], new[:count], theme.rival, 2.5)
        draw_rings(plot, Points(degrees[:count], new[:count]))
        plot.label("new points", VIEW.x_min, CEILING, theme.rival)
    plot.label("fitted points", VIEW.x_min, FLOOR, theme.best)
    page.speak(partial(_spoken, state, count), since)
    return plot


def _spoken(state: OverfitState, revealed: int) -> Spoken:
    rows = [
        (str(degree), number(seen), number(new) if degree < revealed else "hidden")
        for degree, (seen, new) in enumerate(zip(state.seen_errors, state.new_errors, strict=True))
    ]
    return Spoken("table", "Errors", rows=[("Degree", "Fitted points", "New points"), *rows])


def draw_rings(plot: Plot, points: Points) -> None:
    """New points are hollow, so that colour is not all that sets them apart."""
    theme = plot.page.theme
    plot.page.add(Dots(points, plot.scale, 3.5 * plot.weight, theme.card, theme.rival))


def _heights(errors: Floats) -> Floats:
    return np.asarray(np.log10(errors.clip(10.0**FLOOR, 10.0**CEILING)))


def _log_ticks(low: float, high: float, most: int) -> Ticks:
    signs, powers = {FLOOR: "≤", CEILING: "≥"}, range(FLOOR, CEILING + 1, 1 if most > 3 else 2)
    return tuple((power, signs.get(power, "") + number(10.0**power, trim=True)) for power in powers)
