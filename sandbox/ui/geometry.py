"""Rectangles and segments, in layout units."""

from __future__ import annotations

from collections.abc import Sequence
from math import hypot
from typing import NamedTuple

from sandbox.input.events import Position

# A dot's shape: the corners of a convex outline, clockwise, in radii. With none it is a disc.
Marker = tuple[tuple[float, float], ...]
_new = tuple.__new__  # a frame makes hundreds of rectangles, and this halves the cost of each


class Rect(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @staticmethod
    def around(centre: Position, width: float = 0.0, height: float = 0.0) -> Rect:
        return _new(Rect, (centre[0] - width / 2, centre[1] - height / 2, width, height))

    @staticmethod
    def between(first: Position, second: Position) -> Rect:
        (x1, y1), (x2, y2) = first, second
        return _new(
            Rect, (x1 if x1 < x2 else x2, y1 if y1 < y2 else y2, abs(x2 - x1), abs(y2 - y1))
        )

    @staticmethod
    def holding(positions: Sequence[Position]) -> Rect:
        xs, ys = zip(*positions or [(0.0, 0.0)], strict=True)
        return Rect.between((min(xs), min(ys)), (max(xs), max(ys)))

    @property
    def right(self) -> float:
        return self.left + self.width

    @property
    def bottom(self) -> float:
        return self.top + self.height

    @property
    def centre(self) -> Position:
        return self.left + self.width / 2, self.top + self.height / 2

    def inset(self, across: float, down: float | None = None) -> Rect:
        down = across if down is None else down
        return self.trimmed(across, down, across, down)

    def trimmed(self, left: float = 0, top: float = 0, right: float = 0, bottom: float = 0) -> Rect:
        x, y, width, height = self
        width, height = width - left - right, height - top - bottom
        width, height = 0.0 if width < 0 else width, 0.0 if height < 0 else height  # beats `max`
        return _new(Rect, (x + left, y + top, width, height))

    def split_x(self, width: float, gap: float = 0.0) -> tuple[Rect, Rect]:
        """Left and right parts. A negative width is that of the right part."""
        left = width if width >= 0 else self.width + width - gap
        return _new(Rect, (self.left, self.top, left, self.height)), self.trimmed(left + gap)

    def split_y(self, height: float, gap: float = 0.0) -> tuple[Rect, Rect]:
        """Upper and lower parts. A negative height is that of the lower part."""
        upper = height if height >= 0 else self.height + height - gap
        return _new(Rect, (self.left, self.top, self.width, upper)), self.trimmed(0, upper + gap)

    def contains(self, position: Position) -> bool:
        left, top, width, height = self
        return left <= position[0] <= left + width and top <= position[1] <= top + height

    def clamp(self, position: Position) -> Position:
        (x, y), (left, top, width, height) = position, self
        x, y, right, bottom = (
            left if x < left else x,
            top if y < top else y,
            left + width,
            top + height,
        )
        return right if x > right else x, bottom if y > bottom else y

    def distance(self, position: Position) -> float:
        x, y = self.clamp(position)
        return hypot(position[0] - x, position[1] - y)

    def overlaps(self, other: Rect) -> bool:
        (left, top, width, height), (x, y, across, down) = self, other
        return left < x + across and x < left + width and top < y + down and y < top + height

    def within(self, other: Rect) -> Rect:
        """The part of this rectangle that lies in the other."""
        corner = other.clamp((self.left, self.top))
        return Rect.between(corner, other.clamp((self.right, self.bottom)))

    def moved_into(self, other: Rect) -> Rect:
        (left, top, width, height), (x, y, across, down) = self, other
        left, top = max(min(left, x + across - width), x), max(min(top, y + down - height), y)
        return _new(Rect, (left, top, width, height))


class Segment(NamedTuple):
    start: Position
    end: Position

    @property
    def centre(self) -> Position:
        return self.at(0.5)

    def at(self, share: float) -> Position:
        (x1, y1), (x2, y2) = self
        return x1 + (x2 - x1) * share, y1 + (y2 - y1) * share

    def distance(self, position: Position) -> float:
        (x1, y1), (x2, y2) = self
        dx, dy = x2 - x1, y2 - y1
        along = ((position[0] - x1) * dx + (position[1] - y1) * dy) / (dx * dx + dy * dy or 1.0)
        x, y = self.at(min(max(along, 0.0), 1.0))
        return hypot(position[0] - x, position[1] - y)

    def within(self, rect: Rect) -> Segment | None:
        (x1, y1), (x2, y2) = self
        enter, leave = 0.0, 1.0
        for start, step, low, high in (
            (x1, x2 - x1, rect.left, rect.right),
            (y1, y2 - y1, rect.top, rect.bottom),
        ):
            if step:
                first, second = (low - start) / step, (high - start) / step
                enter, leave = max(enter, min(first, second)), min(leave, max(first, second))
            elif not low <= start <= high:
                return None
        if enter > leave:
            return None
        return Segment(rect.clamp(self.at(enter)), rect.clamp(self.at(leave)))
