"""Labelled numbers that may be hidden, and a row of them that never cuts one short."""

from collections.abc import Callable, Sequence
from functools import partial

from sandbox.engine.undefined import Measure
from sandbox.scenes.sandbox.printing import HIDDEN
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import fixed, number
from sandbox.ui.page import Page
from sandbox.ui.widgets.layout import Column, Row, Widget
from sandbox.ui.widgets.text import Stat

whole = partial(fixed, decimals=0)


def figure(
    label: str,
    name: str,
    value: Measure | None,
    written: Callable[[Measure], str] = number,
    *,
    size: float | None = None,
    inline: bool = False,
    indent: float = 0.0,
    term: str = "",
) -> Stat:
    """None is a hidden value, which has no readout."""
    if value is None:
        return Stat(label, "", 0.0, HIDDEN, size=size, inline=inline, indent=indent, term=term)
    return Stat(
        label, name, value, written(value), size=size, inline=inline, indent=indent, term=term
    )


class Figures(Widget):
    """Statistics in a row. If one outgrows its share, each takes what it needs, and they wrap."""

    def __init__(self, *stats: Stat, gap: float, weights: Sequence[float] = ()) -> None:
        self.stats, self.gap, self.weights = stats, gap, weights or [1.0] * len(stats)

    def height(self, page: Page, width: float) -> float:
        return self._rows(page, width).height(page, width)

    def place(self, page: Page, rect: Rect) -> None:
        self._rows(page, rect.width).place(page, rect)

    def _rows(self, page: Page, width: float) -> Widget:
        needs = [_least_width(page, stat) for stat in self.stats]
        share = (width - self.gap * (len(needs) - 1)) / sum(self.weights)
        if all(need <= share * weight for need, weight in zip(needs, self.weights, strict=True)):
            return Row(*self.stats, gap=self.gap, weights=self.weights)
        rows, start = [], 0
        for end in range(1, len(needs) + 1):
            if end == len(needs) or sum(needs[start : end + 1]) + self.gap * (end - start) > width:
                rows.append(Row(*self.stats[start:end], gap=self.gap, weights=needs[start:end]))
                start = end
        return Column(*rows, gap=1)


def _least_width(page: Page, stat: Stat) -> float:
    label = text_width(stat.label, page.sizes.small)
    value = text_width(stat.text, page.sizes.least, True) + 0.1
    return max(label + 8, stat.indent) + value if stat.inline else max(label, value)
