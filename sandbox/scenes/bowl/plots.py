"""One moment of the race, drawn twice: as lines through the data, and as places in the bowl."""

from typing import NamedTuple

import numpy as np

from sandbox.engine.dataset import Variable
from sandbox.engine.descent import BowlPosition, Ending
from sandbox.engine.fit import Fit
from sandbox.engine.line import Line
from sandbox.scenes.bowl.landscape import draw_bowl, draw_level, draw_trail
from sandbox.scenes.bowl.model import VIEW, Race
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import number
from sandbox.ui.page import Page
from sandbox.ui.plot.plot import Plot
from sandbox.ui.targets import Handler
from sandbox.ui.theme import Colour, Theme
from sandbox.ui.tween import ease_out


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
    plot.handle("marker", *start, theme.player, move_marker)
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
