"""Sums of squares drawn as single squares that share a corner, so that areas can be compared."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import sqrt

from sandbox.ui import Colour, Page, Rect, text_width
from sandbox.ui.widgets.layout import Widget


@dataclass(frozen=True)
class LabelledSquare:
    label: str
    area: float
    colour: Colour
    filled: bool = True


@dataclass
class NestedSquares(Widget):
    squares: Sequence[LabelledSquare]
    least_height: float = 70
    grows = True

    def height(self, page: Page, width: float) -> float:
        return self.least_height

    def place(self, page: Page, rect: Rect) -> None:
        size = page.sizes.small
        labels = max(text_width(each.label, size) for each in self.squares) + 12
        full = max(min(rect.height, rect.width - labels), 1.0)
        largest = max(each.area for each in self.squares) or 1.0
        bottom = rect.centre[1] + full / 2
        pitch, lowest_label = size * 1.25, -1e9
        ordered = sorted(self.squares, key=lambda each: -each.area)
        for index, each in enumerate(ordered):
            side = full * sqrt(each.area / largest)
            square = Rect(rect.left, bottom - side, side, side)
            page.box(square, each.colour.faded(0.3) if each.filled else None, 0, each.colour, 1.5)
            # Each label sits by its square's top, but clear of the others and inside the picture.
            latest = bottom - size / 2 - pitch * (len(ordered) - 1 - index)
            lowest_label = min(max(square.top + size / 2, lowest_label + pitch), latest)
            page.text(each.label, (rect.left + full + 12, lowest_label), size, each.colour)
