"""Draws a forgery: the machine's line, the honest one, and what was done to each point."""

from functools import partial

import numpy as np

from sandbox.engine import Fit, Line, Undefined, least_squares
from sandbox.engine.absolute import least_absolute_line
from sandbox.engine.models import Model, fit_model
from sandbox.input.events import Position
from sandbox.scenes.challenge.forger.model.conditions import CURVE_GAIN, CURVE_R2, ROBUST_SLOPE
from sandbox.scenes.challenge.forger.model.forgery import Forgery
from sandbox.scenes.challenge.forger.model.puzzle import Puzzle
from sandbox.scenes.challenge.parts import bare_plot
from sandbox.ui import Colour, Page, Rect
from sandbox.ui.plot.plot import Plot
from sandbox.ui.shapes import Polygon
from sandbox.ui.widgets import Drawing, Label, Row, Widget, icon

RADIUS = 7.0


def sketch(page: Page, rect: Rect, puzzle: Puzzle, forgery: Forgery, weight: float) -> None:
    """A small picture with no words."""
    plot = bare_plot(page, rect.inset(4), forgery.view)
    if isinstance(fit := forgery.fit, Fit):
        plot.line(fit.line, page.theme.best, 2.5 * weight)
    _points(plot, puzzle, forgery, 3.5 * weight)


def draw(plot: Plot, puzzle: Puzzle, forgery: Forgery) -> None:
    theme, honest, fit = plot.page.theme, puzzle.start.fit, forgery.fit
    named: list[tuple[str, Line, Colour]] = []
    if isinstance(fit, Fit):
        plot.residuals(forgery.points, fit.line, theme.best.faded(0.6), squares=False)
        if forgery.touched and isinstance(honest, Fit):
            plot.ghost(honest.line, theme.quiet)
            named.append(("original line", honest.line, theme.quiet))
        plot.line(fit.line, theme.best)
        named.append(("the machine", fit.line, theme.best))
    gauges = {condition.gauge for condition in puzzle.conditions}
    if gauges & {CURVE_GAIN, CURVE_R2}:
        _parabola(plot, forgery)
    if ROBUST_SLOPE in gauges:
        robust = least_absolute_line(forgery.points)
        if isinstance(robust, Line):
            plot.line(robust, theme.rival)
            named.append(("robust line", robust, theme.rival))
    for group in range(len(puzzle.groups)):
        _group_line(plot, forgery, group)
    _forecast_targets(plot, puzzle)
    _points(plot, puzzle, forgery, RADIUS * plot.weight)
    for row in puzzle.sealed:
        x, y = plot.scale.to_screen(*forgery.honest[row])
        icon(plot.page, "lock", (x, y - 2.6 * RADIUS), RADIUS, theme.quiet)
    for words, line, colour in named:
        plot.label_line(words, line, colour)


def outline(plot: Plot, forgery: Forgery, words: str) -> None:
    """Another solution, as rings over the one on show."""
    page, green = plot.page, plot.page.theme.passed
    for start, end in forgery.journeys:
        ends = plot.scale.to_screen(*start), plot.scale.to_screen(*end)
        page.stroke(*ends, colour=green, width=2, dash=3)
    spots = [spot for row in forgery.touched if (spot := forgery.spots[row] or forgery.home(row))]
    for spot in spots:
        centre = plot.scale.to_screen(*spot)
        page.disc(centre, 2 * RADIUS * plot.weight, None, green, 2.5)
        plot.reserve(Rect.around(centre, 4 * RADIUS, 4 * RADIUS))
    plot.label(words, *spots[0], green)


def title_row(page: Page, puzzle: Puzzle) -> Widget:
    def key(group: int, page: Page, rect: Rect) -> None:
        _mark(page, rect.centre, 5.5, _colour(page, group), group)

    size, keys = page.sizes.small, list[Widget]()
    for group, name in enumerate(puzzle.groups):
        keys += Drawing(partial(key, group), 12, width=12), Label(name, size, hug=True)
    note = "Made up" if page.compact and keys else "Made-up data"
    heading = Label(puzzle.title, page.sizes.heading, bold=True)
    return Row(heading, *keys, Label(note, size, page.theme.quiet, hug=True))


def _colour(page: Page, group: int) -> Colour:
    return page.theme.rival if group else page.theme.text


def _mark(page: Page, centre: Position, radius: float, colour: Colour, group: int) -> None:
    """A disc, or for the second group a triangle."""
    if not group:
        page.disc(centre, radius, colour)
        return
    (x, y), r = centre, radius * 1.35
    page.add(Polygon(((x, y - r), (x + 0.9 * r, y + 0.6 * r), (x - 0.9 * r, y + 0.6 * r)), colour))


def _points(plot: Plot, puzzle: Puzzle, forgery: Forgery, radius: float) -> None:
    page, theme, place = plot.page, plot.page.theme, plot.scale.to_screen
    trail = theme.selected.mixed(theme.card, 0.35)
    for start, end in forgery.journeys:
        page.stroke(place(*start), place(*end), colour=trail, width=1.5, dash=4)
    for row, spot in enumerate(forgery.spots):
        group = forgery.groups[row] if forgery.groups else 0
        touched, home = row in forgery.touched, forgery.home(row)
        if touched and home:
            page.disc(place(*home), radius * (0.8 if spot else 1.4), theme.card, trail, 1.5)
        if spot:
            colour = theme.quiet if row in puzzle.sealed else _colour(page, group)
            size = radius * (1.2 if touched else 1)
            _mark(page, place(*spot), size, theme.selected if touched else colour, group)
        elif home:
            icon(page, "close", place(*home), radius * 0.75, theme.selected)
        for taken in filter(None, {spot, home}):
            plot.reserve(Rect.around(place(*taken), 3 * radius, 3 * radius))


def _group_line(plot: Plot, forgery: Forgery, group: int) -> None:
    points = forgery.group(group)
    if isinstance(fit := least_squares(points), Fit):
        reach, bounds = forgery.view.x_span * 0.04, points.bounds
        ends = np.array([bounds.x_min - reach, bounds.x_max + reach])
        plot.curve(ends, fit.line.at(ends), _colour(plot.page, group), 2)


def _parabola(plot: Plot, forgery: Forgery) -> None:
    curve, bounds = fit_model(Model.QUADRATIC, forgery.points), forgery.points.bounds
    if not isinstance(curve, Undefined):
        x, colour = np.linspace(bounds.x_min, bounds.x_max, 60), plot.page.theme.rival
        y = curve.at(x)
        plot.curve(x, y, colour, 2)
        plot.label("a curve", float(x[22]), float(y[22]), colour)


def _forecast_targets(plot: Plot, puzzle: Puzzle) -> None:
    """A bar where the line has to pass."""
    for condition in puzzle.conditions:
        if (x := condition.gauge.at_x) is not None:
            low, high = (plot.view.clamp(x, y) for y in (condition.low, condition.high))
            bar = Rect.between(plot.scale.to_screen(*low), plot.scale.to_screen(*high))
            plot.page.box(bar.inset(-5, 0), plot.page.theme.passed.faded(0.4), 3)
