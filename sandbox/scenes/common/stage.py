"""The shape of nearly every scene: a plot, one panel beside it, one sentence under it.

On an upright page the panel comes under them both.
"""

from typing import NamedTuple

from sandbox.engine.fit import Fit
from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.ui.digits import Digits
from sandbox.ui.font import LINE_HEIGHT, wrapped
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.spoken import Spoken
from sandbox.ui.theme import Colour
from sandbox.ui.widgets.buttons import Button
from sandbox.ui.widgets.layout import Card, Column, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Text, Whole

# On an upright page the panel takes what the plot can spare, between these heights.
LOWEST_PANEL, TALLEST_PANEL = 230, 340
LEAST_PLOT = 330


class Stage(NamedTuple):
    page: Page
    plot: Rect
    side: Rect
    caption: Rect

    @staticmethod
    def of(page: Page, rect: Rect, card: bool = True, share: float | None = None) -> "Stage":
        """Part a scene's rectangle, and unless told not to, put a card under the plot.

        `share` is the panel's part of an upright page, where the usual one does not suit.
        """
        plot, side, caption = parted(page, rect, page.sizes.panel, page.sizes.caption, share)
        sizes = page.sizes
        if card:
            page.card(plot)
        return Stage(page, plot, side, caption.inset(sizes.padding * 0.4, 2))

    def panel(self, *cards: Widget | None) -> None:
        """Fill the side with cards. They scroll if they do not fit."""
        page, side, content = self.page, self.side, Column(*cards)
        if page.handheld and content.height(page, side.width) > side.height + 0.5:
            if len(content.children) > 1 and page.upright and not page.narrow:
                first, *rest = content.children
                left, side = side.split_x((side.width - page.sizes.gap) / 2, page.sizes.gap)
                Scroll("panel.first", first).place(page, left)
                content = Column(*rest)
            if content.height(page, side.width) > side.height + 0.5:
                _with_buttons_in_view(content).place(page, side)
                return
        Scroll("panel", content).place(page, side)

    def say(self, sentence: str, colour: Colour | None = None) -> None:
        say(self.page, self.caption, sentence, colour)


def parted(
    page: Page, rect: Rect, panel: float, caption: float, share: float | None = None
) -> tuple[Rect, Rect, Rect]:
    """Places for the plot, a panel of this width and a caption of this height."""
    if page.upright:
        spare = rect.height - page.sizes.margin - caption - LEAST_PLOT
        height = rect.height * share if share else min(max(spare, LOWEST_PANEL), TALLEST_PANEL)
        body, side = inside_margins(page, rect).split_y(-height)
        plot, under = body.split_y(-caption)
    else:
        body, under = rect.inset(page.sizes.margin, 0).split_y(-caption)
        plot, side = body.split_x(-panel, page.sizes.gap * 4 / 3)
    return plot, side, under


def titled(page: Page, rect: Rect, width: float) -> tuple[Rect, Rect]:
    """Places for a shelf's title and its things: beside each other, or upright, one above."""
    if page.upright:
        return rect.split_y(page.sizes.body * 1.7)
    return rect.split_x(width, page.sizes.gap)


def _with_buttons_in_view(panel: Column) -> Widget:
    """The buttons that end a panel lead on, so only what comes before them scrolls."""
    *cards, last = panel.children
    if not (isinstance(last, Card) and _has_button(last.children[-1])):
        return Scroll("panel", panel)
    *rows, buttons = last.children
    if rows and isinstance(rows[-1], Button) and isinstance(buttons, Button):
        buttons = Row(rows.pop(), buttons)
    rest = Column(*cards, Card(*rows, gap=last.gap) if rows else None)
    return Column(Scroll("panel", rest), buttons)


def _has_button(widget: Widget) -> bool:
    if isinstance(widget, Row | Column):
        return all(map(_has_button, widget.children))
    return isinstance(widget, Button)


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
    since = len(page.reading)
    Text(sentence, size, colour, most_lines=room).place(page, place)
    page.speak(Spoken("news", sentence) if sentence else None, since)


def equation_label(page: Page, line: Line | Fit, points: Points, colour: Colour) -> Widget:
    """A line's equation in the chosen notation, with the readouts `slope` and `intercept`."""
    page.readouts_of(slope=line.slope, intercept=line.intercept)
    text = Digits.of(points).equation(line, page.settings.notation)
    return Whole(text, page.sizes.figure, colour, bold=True)
