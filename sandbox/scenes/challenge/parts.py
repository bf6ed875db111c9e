"""Small pieces that the challenge's screens share."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from sandbox.engine import Floats, Points
from sandbox.engine.points import Bounds
from sandbox.scenes.challenge.model.rules import TOP_STARS
from sandbox.scenes.challenge.model.subjects import Subject
from sandbox.ui import Colour, Page, PlaySound, Rect, Scale, Screen, Theme
from sandbox.ui.plot.axes import place_axes
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Drawing, Label, Row, Stars, Text, Widget


@dataclass
class TintedNote(Widget):
    """A few words on a tinted strip."""

    text: str
    colour: Colour
    bold: bool = False

    def _words(self, page: Page) -> Text:
        return Text(self.text, bold=self.bold, align="centre")

    def height(self, page: Page, width: float) -> float:
        gap = page.sizes.gap
        return self._words(page).height(page, width - 2 * gap) + 1.4 * gap

    def place(self, page: Page, rect: Rect) -> None:
        gap = page.sizes.gap
        page.box(rect, self.colour.faded(0.14), 8, self.colour.faded(0.6))
        self._words(page).place(page, rect.inset(gap, 0.7 * gap))


class SmallStars(Stars):
    """Stars that keep their own width in a row."""

    def width(self, page: Page) -> float:
        return self.radius * 2.3 * self.out_of


def quiet(page: Page, text: str, *, centred: bool = False) -> Label:
    return Label(text, page.sizes.small, page.theme.quiet, align="centre" if centred else "left")


def step_dots(colours: Sequence[Colour], pitch: float) -> Widget:
    """A dot for each round or contract."""

    def draw(page: Page, rect: Rect) -> None:
        for index, colour in enumerate(colours):
            page.disc((rect.left + (index + 0.65) * pitch, rect.centre[1]), 0.35 * pitch, colour)

    return Drawing(draw, 12, width=pitch * len(colours))


def falling(points: Points, top: float, progress: float, fall: float, turns: Floats) -> Points:
    """Rain from `top`. Each point takes `fall` of the time, and has its turn from 0 to 1."""
    if progress >= 1:
        return points
    fallen = np.clip((progress - turns * (1 - fall)) / fall, 0, 1) ** 2
    return Points(points.x, points.y + (top - points.y) * (1 - fallen))


def scattered_turns(points: Points) -> Floats:
    return np.asarray(np.arange(len(points)) * 0.618 % 1)


def chime_stars(screen: Screen, stars: int, start: float, end: float) -> None:
    """A note as each lands, when three would take from `start` to `end` seconds."""
    for star in range(stars):
        seconds = start + (end - start) * (star + 0.3) / TOP_STARS
        screen.animate(seconds, partial(PlaySound, f"star{star + 1}"))


def stars_of(won: int, rounds: int) -> str:
    return f"★ {won} of {TOP_STARS * rounds}"


def team_colours(theme: Theme) -> tuple[Colour, ...]:
    """Pink comes last, because Tomorrow's strays are pink too."""
    return theme.player, theme.passed, theme.text, theme.selected


def team_name(team: int) -> str:
    return f"Team {team + 1}"


def subject_plot(page: Page, rect: Rect, view: Bounds, subject: Subject) -> Plot:
    """A plot that takes the units of `view`, on axes that show the subject's."""
    sizes = page.sizes
    head, rest = rect.split_y(sizes.small * 1.3 + sizes.padding * 0.6)
    head = head.trimmed(sizes.padding, sizes.padding * 0.6, sizes.padding, 0)
    made_up = Label("Made-up data", sizes.small, page.theme.quiet, hug=True)
    Row(Label(subject.title, sizes.body, bold=True), made_up).place(page, head)
    titles = subject.x.variable, subject.y.variable
    axes = place_axes(page, rest, subject.bounds(view), *titles, True, 0.0, None, "", False)
    return Plot(page, Scale(view, axes.rect))


def bare_plot(page: Page, rect: Rect, view: Bounds) -> Plot:
    return Plot(page, Scale(view, Rect(*map(round, rect))))


def grid(rect: Rect, count: int, columns: int, gap: float) -> list[Rect]:
    """Equal cells, row by row. A short last row is centred."""
    rows = -(-count // columns)
    across, down = (rect.width + gap) / columns, (rect.height + gap) / rows
    cells = []
    for index in range(count):
        row, column = divmod(index, columns)
        indent = max((row + 1) * columns - count, 0) / 2
        left, top = rect.left + (column + indent) * across, rect.top + row * down
        cells.append(Rect(left, top, across - gap, down - gap))
    return cells
