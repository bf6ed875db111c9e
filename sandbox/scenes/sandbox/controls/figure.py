"""A labelled number that may be hidden."""

from dataclasses import dataclass, replace

from sandbox.engine.undefined import Measure
from sandbox.scenes.sandbox.printing import HIDDEN, squeezed
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import decimal, number
from sandbox.ui.page import Page
from sandbox.ui.widgets.text import Stat


@dataclass
class Figure(Stat):
    """A statistic that gives up digits to fit, and records no readout while it is hidden."""

    def place(self, page: Page, rect: Rect) -> None:
        size = page.sizes.body
        room = rect.width - (text_width(self.label, page.sizes.small) + 8) * self.inline
        text = self.text
        if text_width(text, size, True) > room:
            text = squeezed(self.value, room * 0.94, size)
        Stat.place(replace(self, text=text), page, rect)
        if self.text == HIDDEN:
            del page.readouts[self.name]


def figure(
    label: str,
    name: str,
    value: Measure | None,
    *,
    decimals: int | None = None,
    size: float | None = None,
    inline: bool = False,
    term: str = "",
) -> Figure:
    """None is a hidden value."""
    if value is None:
        return Figure(label, name, 0.0, HIDDEN, size=size, inline=inline, term=term)
    text = number(value) if decimals is None else decimal(value, decimals)
    return Figure(label, name, value, text, size=size, inline=inline, term=term)
