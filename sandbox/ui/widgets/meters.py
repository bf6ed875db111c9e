"""Amounts as pictures: a bar, a row of stars, a tick, and confetti for a win."""

from dataclasses import dataclass
from math import cos, pi, sin

from sandbox.input.events import Position
from sandbox.ui import Colour, Page, Rect, ease_out, overshoot
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets.icons import icon
from sandbox.ui.widgets.layout import Drawing, Widget

GOLDEN = 0.6180339887


@dataclass
class Bar(Widget):
    share: float
    colour: Colour
    track: Colour | None = None

    def height(self, page: Page, width: float) -> float:
        return page.sizes.gap + 1

    def place(self, page: Page, rect: Rect) -> None:
        page.box(rect, self.track or page.theme.rule, rect.height / 2)
        if self.share > 0:
            filled = rect._replace(width=rect.width * min(self.share, 1.0))
            page.box(filled, self.colour, rect.height / 2)


@dataclass
class Stars(Widget):
    """A fraction in `earned` is a star that is still landing."""

    earned: float
    radius: float
    out_of: int = 3

    def height(self, page: Page, width: float) -> float:
        return 2 * self.radius

    def place(self, page: Page, rect: Rect) -> None:
        x, y = rect.centre
        words, large = f"{int(self.earned)} of {self.out_of} stars", self.radius > page.sizes.small
        page.speak(Spoken("text", words, place=rect, live=large))
        for index in range(self.out_of):
            centre = x + (index - (self.out_of - 1) / 2) * self.radius * 2.3, y
            if self.earned < index + 1:
                icon(page, "star", centre, self.radius, page.theme.rule)
            if self.earned > index:
                radius = self.radius * overshoot(self.earned - index)
                icon(page, "star", centre, radius, page.theme.player)


def tick_mark(page: Page, done: bool, spoken: str) -> Widget:
    """A ring that is ticked once its row of a checklist is done."""
    theme, radius = page.theme, page.sizes.body * 0.65

    def draw(page: Page, rect: Rect) -> None:
        ring = None if done else theme.quiet
        page.disc(rect.centre, radius, theme.passed if done else None, ring)
        if done:
            icon(page, "tick", rect.centre, radius * 0.65, theme.on_accent)
        page.speak(Spoken("text", spoken))

    return Drawing(draw, 2 * radius, width=2 * radius)


def confetti(page: Page, origin: Position, progress: float, reach: float = 220) -> None:
    """A burst of small squares. It shows only while progress is between 0 and 1."""
    if not 0 < progress < 1:
        return
    theme = page.theme
    colours = theme.player, theme.best, theme.selected, theme.passed
    for piece in range(48):
        angle, speed = piece * GOLDEN * 2 * pi, 0.35 + 0.65 * (piece * 0.7549 % 1)
        distance = reach * speed * ease_out(progress)
        x = origin[0] + cos(angle) * distance
        y = origin[1] + sin(angle) * distance * 0.8 + reach * 0.55 * progress**2
        side = (6 + piece % 5 * 1.5) * min((1 - progress) * 3, 1)
        page.box(Rect.around((x, y), side, side), colours[piece % 4])
