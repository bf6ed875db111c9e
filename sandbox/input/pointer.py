"""Telling a click from a drag, and keeping the grab offset."""

from dataclasses import dataclass
from math import dist

from sandbox.input.events import Position

NEAREST_FINGERS = 20.0  # any nearer, and the least movement would be a huge zoom


@dataclass(frozen=True, slots=True)
class Gesture:
    """A click, a drag so far, or an arrow-key nudge, in layout units."""

    start: Position  # where the pointer went down
    pointer: Position  # where it is now
    anchor: Position  # where the grabbed thing was at the start
    shift: bool = False
    by_key: bool = False
    spread: float = 1.0  # how many times further apart two fingers are than at the start

    @property
    def offset(self) -> Position:
        return self.pointer[0] - self.start[0], self.pointer[1] - self.start[1]

    @property
    def position(self) -> Position:
        """Where the grabbed thing belongs now. It does not jump to the pointer."""
        dx, dy = self.offset
        return self.anchor[0] + dx, self.anchor[1] + dy

    def travelled(self, distance: float) -> bool:
        return dist(self.start, self.pointer) > distance


@dataclass(frozen=True, slots=True)
class Pinch:
    """Two fingers, which make one gesture from the place between them."""

    starts: tuple[Position, Position]
    fingers: tuple[Position, Position]

    @property
    def gesture(self) -> Gesture:
        start, pointer = (
            ((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in (self.starts, self.fingers)
        )
        before, now = (max(dist(*pair), NEAREST_FINGERS) for pair in (self.starts, self.fingers))
        return Gesture(start, pointer, start, spread=now / before)
