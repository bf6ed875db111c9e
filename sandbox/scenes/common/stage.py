"""The shape of nearly every scene: a plot, one panel beside it, one sentence under it."""

from typing import NamedTuple

from sandbox.engine.fit import Fit
from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.ui.digits import Digits
from sandbox.ui.font import LINE_HEIGHT, wrapped
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.theme import Colour
from sandbox.ui.widgets.layout import Column, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Text, Whole


class Stage(NamedTuple):
    page: Page
    plot: Rect
    side: Rect
    caption: Rect

    @staticmethod
    def of(page: Page, rect: Rect, card: bool = True) -> "Stage":
        """Part a scene's rectangle, and unless told not to, put a card under the plot."""
        sizes = page.sizes
        body, caption = rect.inset(sizes.margin, 0).split_y(-sizes.caption)
        plot, side = body.split_x(-sizes.panel, sizes.gap * 4 / 3)
        if card:
            page.card(plot)
        return Stage(page, plot, side, caption.inset(sizes.padding * 0.4, 2))

    def panel(self, *cards: Widget | None) -> None:
        """Fill the side with cards. They scroll if they do not fit."""
        Scroll("panel", Column(*cards)).place(self.page, self.side)

    def say(self, sentence: str, colour: Colour | None = None) -> None:
        say(self.page, self.caption, sentence, colour)


def inside_margins(page: Page, rect: Rect) -> Rect:
    margin = page.sizes.margin
    return rect.trimmed(margin, 0, margin, margin)


def say(
    page: Page, rect: Rect, sentence: str, colour: Colour | None = None, abridge: bool = False
) -> None:
    """A sentence, centred down `rect`, at the largest size that fits.

    With `abridge`, whole sentences go from its end if there is no room for them.
    """
    size = page.sizes.sentence
    while True:
        lines = wrapped(sentence, rect.width, size, False)
        room = max(int(rect.height / (size * LINE_HEIGHT)), 1)
        if len(lines) <= room or size <= page.sizes.least:
            break
        size -= 1
    if abridge and len(lines) > room and (start := sentence.rpartition(". ")[0]):
        say(page, rect, f"{start}.", colour, abridge)
        return
    height = min(len(lines), room) * size * LINE_HEIGHT
    place = Rect.around(rect.centre, rect.width, height)
    Text(sentence, size, colour, most_lines=room).place(page, place)


def equation_label(
    page: Page, line: Line | Fit, points: Points, colour: Colour, prefix: str = ""
) -> Widget:
    """A line's equation in the chosen notation, with the readouts `slope` and `intercept`."""
    page.readout(f"{prefix}slope", line.slope)
    page.readout(f"{prefix}intercept", line.intercept)
    text = Digits.of(points).equation(line, page.settings.notation)
    return Whole(text, page.sizes.figure, colour, bold=True)
