"""One moment of the race, drawn twice: as lines through the data, and as places in the bowl."""

from math import ceil, dist
from typing import NamedTuple

import numpy as np

from sandbox.engine import Bounds, Fit, Floats, Line, Points, Variable
from sandbox.engine.descent import Bowl, BowlPosition, Ending
from sandbox.memo import memoised
from sandbox.scenes.bowl.model import VIEW, Race
from sandbox.ui import Colour, Handler, Page, Rect, Scale, Theme, ease_out
from sandbox.ui.numbers import number
from sandbox.ui.plot.plot import Plot
from sandbox.ui.shapes import Pixels, Stroke

MIDDLE, REACH = (2.0, 4.5), 6.5  # the view holds at least this square of slopes and intercepts
RINGS = 0.5, 1.2, 2.1, 3.3, 4.9, 7, 9.6, 13  # as the root of the rise above the bottom
STEPS_DRAWN_SINGLY = 50
LEAST_GAP = 8  # layout units between the steps that a trail marks
TITLES = {
    "raw": ("slope", "intercept"),
    "centred": ("slope", "height at x̄"),
    "scaled": ("slope × spread of x", "height at x̄"),
}


class RaceMoment(NamedTuple):
    race: Race
    steps: float  # that descent has taken
    jumped: float  # the share of its one move that the closed form has made
    following: bool  # whether the squares and numbers are descent's, not the player's

    @staticmethod
    def of(race: Race, steps: float | None) -> "RaceMoment":
        """Part of the way through a race, or with None, at rest."""
        if not race.raced:
            return RaceMoment(race, 0, 0, False)
        if steps is not None:
            return RaceMoment(race, min(steps, race.descent.steps), ease_out(steps), True)
        lost = race.descent.ending is Ending.DIVERGED
        return RaceMoment(race, race.descent.steps, 1, race.following and not lost)

    @property
    def roller(self) -> BowlPosition:
        return self.race.place_after(self.steps)

    @property
    def line(self) -> Line:
        return self.race.x_scale.line_at(self.roller) if self.following else self.race.line

    def colour(self, theme: Theme) -> Colour:
        return theme.rival if self.following else theme.player


def draw_data(page: Page, rect: Rect, moment: RaceMoment) -> Plot:
    race, theme, colour = moment.race, page.theme, moment.colour(page.theme)
    plot, fit = Plot.with_axes(page, rect, VIEW, Variable("x"), Variable("y")), race.fit
    plot.residuals(race.points, moment.line, colour)
    if moment.following:
        plot.ghost(race.line, theme.player)
    plot.line(moment.line, colour)
    if race.raced and isinstance(fit, Fit):
        plot.line(race.line.towards(fit.line, moment.jumped), theme.best, 3, dash=11)
    plot.points(race.points)
    if race.raced and isinstance(fit, Fit):
        plot.label("- - closed form", VIEW.x_min, VIEW.y_max, theme.best)
    if moment.following:
        second_row = VIEW.y_max - page.sizes.small * 3.9 / plot.scale.per_y
        plot.label("— descent", VIEW.x_min, second_row, colour)
    return plot


def draw_race(plot: Plot, moment: RaceMoment, move_marker: Handler) -> None:
    race, theme = moment.race, plot.page.theme
    bowl, start, bottom = race.bowl, race.start, race.bowl.bottom
    draw_bowl(plot, bowl)
    draw_level(plot, bowl, moment.roller if moment.following else start, moment.colour(theme))
    if bottom is None:
        floor = Line(-bowl.mean_u, 0, bowl.mean_y)
        plot.line(floor, theme.text, 2, dash=7)
    if race.raced:
        if bottom:
            (a1, b1), (a2, b2), share = start, bottom, np.array([0, moment.jumped])
            plot.curve(a1 + (a2 - a1) * share, b1 + (b2 - b1) * share, theme.best, 2.5, dash=8)
        trail = (*race.descent.path[: int(moment.steps) + 1], moment.roller)
        draw_trail(plot, trail, theme.rival)
    if bottom:
        plot.marker(*bottom, theme.text, 10 if race.raced else 5)
    if race.raced:
        plot.marker(*moment.roller, theme.rival, 6.5)
    plot.handle("marker", *start, theme.player, move_marker, label="Your line’s marker in the bowl")
    plot.page.readout("marker_slope", start[0])
    plot.page.readout("marker_intercept", start[1])

    if not plot.page.compact:
        plot.label("The SSE of every line", plot.view.x_max, plot.view.y_max, theme.quiet)
    _name(plot, f"yours: {number(bowl.sse(start), 3)}", start, theme.player)
    if bottom:
        _name(plot, f"least: {number(bowl.least_sse, 3)}", bottom, theme.best, start[1] > bottom[1])
    else:
        plot.label_line("all these tie", floor, theme.text)


def _name(plot: Plot, words: str, place: BowlPosition, colour: Colour, below: bool = False) -> None:
    """`below` keeps the words off a trail that comes from above."""
    if not plot.view.contains(*place):
        plot.label(f"{words}, off the map", *place, colour)
    else:
        plot.label(words, place[0], place[1] - below * 50 / plot.scale.per_y, colour)


def bowl_plot(page: Page, rect: Rect, measure: str) -> Plot:
    """Axes with one scale for both, or a round bowl would not look round."""
    x, y = map(Variable, TITLES[measure])
    gutter = page.sizes.small * 3.6 + page.sizes.padding * 0.45
    trial = Plot.with_axes(
        Page(rect, page.settings, sizes=page.sizes), rect, Bounds(0, 1, 0, 1), x, y, gutter=gutter
    )
    per_unit = min(trial.rect.width, trial.rect.height) / REACH
    across, down = trial.rect.width / per_unit, trial.rect.height / per_unit
    view = Bounds(MIDDLE[0] - across, MIDDLE[0] + across, MIDDLE[1] - down, MIDDLE[1] + down)
    return Plot.with_axes(page, rect, view, x, y, gutter=gutter)


def draw_bowl(plot: Plot, bowl: Bowl) -> None:
    shading, contours = _relief(bowl, plot.scale, plot.page.theme)
    plot.shading(shading)
    with plot.page.clipped(plot.rect):
        plot.page.add(*contours)


def draw_level(plot: Plot, bowl: Bowl, place: BowlPosition, colour: Colour) -> None:
    """The contour of all the lines that have the same SSE as this one."""
    with plot.page.clipped(plot.rect):
        plot.page.add(*_contour(bowl, bowl.rise(*place), plot.scale, colour, 1.5))


def draw_trail(plot: Plot, path: tuple[BowlPosition, ...], colour: Colour) -> None:
    """Later steps are thinned by an odd stride, which keeps a zigzag's two sides."""
    stride = ceil(len(path) / STEPS_DRAWN_SINGLY) | 1
    stops, apart = [path[0]], LEAST_GAP / plot.scale.per_x
    for place in *path[1:STEPS_DRAWN_SINGLY], *path[STEPS_DRAWN_SINGLY::stride]:
        if dist(place, stops[-1]) > apart:
            stops.append(place)
    slopes, intercepts = np.array([*stops, path[-1]]).T
    plot.curve(slopes, intercepts, colour, 2)
    plot.points(Points.of(*stops[1:]), colour, 3 * plot.weight, name="Steps")


def _depth(root_rise: Floats | float) -> Floats:
    """The shading's opacity: deepest at the bottom."""
    return np.asarray(0.62 / (1 + (root_rise / 2.3) ** 1.6))


@memoised
def _relief(bowl: Bowl, scale: Scale, theme: Theme) -> tuple[Pixels, list[Stroke]]:
    view = scale.view
    slopes = np.linspace(view.x_min, view.x_max, 132)
    intercepts = np.linspace(view.y_max, view.y_min, 88)[:, None]
    rgba = np.empty((len(intercepts), len(slopes), 4), np.uint8)
    rgba[..., :3] = theme.best[:3]
    rgba[..., 3] = 255 * _depth(np.sqrt(bowl.rise(slopes, intercepts)))
    contours = []
    for ring in RINGS:
        ink = theme.card.mixed(theme.best, float(_depth(ring)) + 0.3)
        contours += _contour(bowl, ring * ring, scale, ink, 1)
    return Pixels(rgba), contours


def _contour(bowl: Bowl, rise: float, scale: Scale, colour: Colour, width: float) -> list[Stroke]:
    view, strokes = scale.view, []
    for slopes, intercepts in bowl.contour(rise, view.x_min, view.x_max, pieces=22):
        # Only the pieces that reach the view are worth drawing.
        above, below = intercepts > view.y_max, intercepts < view.y_min
        seen = np.flatnonzero(~((above[1:] & above[:-1]) | (below[1:] & below[:-1])))
        if len(seen):
            part = slice(seen[0], seen[-1] + 2)
            across, down = scale.across(slopes[part]), scale.down(intercepts[part])
            path = tuple(zip(across.tolist(), down.tolist(), strict=True))
            strokes.append(Stroke(path, colour, width))
    return strokes
