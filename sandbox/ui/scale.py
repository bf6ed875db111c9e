"""The one mapping between data units and the screen."""

from __future__ import annotations

from typing import NamedTuple

from sandbox.engine import Bounds, Line, X
from sandbox.input.events import Position
from sandbox.ui.geometry import Rect, Segment


class Scale(NamedTuple):
    view: Bounds
    rect: Rect

    @property
    def per_x(self) -> float:
        """Screen units in one unit of x."""
        return self.rect.width / (self.view.x_max - self.view.x_min)

    @property
    def per_y(self) -> float:
        return self.rect.height / (self.view.y_max - self.view.y_min)

    def across(self, x: X) -> X:
        return (x - self.view.x_min) * self.per_x + self.rect.left

    def down(self, y: X) -> X:
        return (self.view.y_max - y) * self.per_y + self.rect.top

    def to_screen(self, x: float, y: float) -> Position:
        return self.across(x), self.down(y)

    def to_data(self, position: Position) -> tuple[float, float]:
        return (
            self.view.x_min + (position[0] - self.rect.left) / self.per_x,
            self.view.y_max - (position[1] - self.rect.top) / self.per_y,
        )

    def to_data_in_view(self, position: Position) -> tuple[float, float]:
        """Where a dragged thing lands: never outside the axes, so that it stays in reach."""
        return self.view.clamp(*self.to_data(position))

    def segment(self, line: Line, span: tuple[float, float] | None = None) -> Segment | None:
        """The part of a line that is in view, from left to right."""
        view = self.view
        (left, right), ends = span or (view.x_min, view.x_max), []
        for x in left, right:
            y = line.at(x)
            inside = min(max(y, view.y_min), view.y_max)
            if inside != y:
                if line.slope == 0:
                    return None
                # Clipping in data units keeps a near-vertical line exact.
                x = line.anchor_x + (inside - line.anchor_y) / line.slope
            if not left <= x <= right:
                return None
            ends.append(self.to_screen(x, inside))
        return Segment(*ends)
