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
    """A statistic that gives up digits to fit."""

    def place(self, page: Page, rect: Rect) -> None:
        size = page.sizes.body
        room = rect.width - (text_width(self.label, page.sizes.small) + 8) * self.inline
        if text_width(self.text, size, True) > room:
            Stat.place(replace(self, text=squeezed(self.value, room * 0.94, size)), page, rect)
        else:
            super().place(page, rect)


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
    """None is a hidden value, which has no readout."""
    if value is None:
        return Figure(label, "", 0.0, HIDDEN, size=size, inline=inline, term=term)
    text = number(value) if decimals is None else decimal(value, decimals)
    return Figure(label, name, value, text, size=size, inline=inline, term=term)
