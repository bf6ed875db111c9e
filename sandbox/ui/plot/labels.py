"""Finding room on a plot for words, clear of its points, lines, handles and other words."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats, Points
from sandbox.input.events import Position
from sandbox.memo import memoised
from sandbox.ui import Colour, Page, Rect, Scale, Segment, text_width
from sandbox.ui.spoken import Spoken

MOST_LINES = 64  # of a large class's answers, a sample shows where they are thick


class LabelledArea:
    """The part of a plot that remembers what is drawn where."""

    def __init__(self, page: Page, scale: Scale) -> None:
        self.page, self.scale, self.rect = page, scale, scale.rect
        self._taken: list[Rect] = []
        self._clouds: list[Points] = []
        self._segments: list[Segment] = []

    def reserve(self, rect: Rect) -> None:
        """Keep later words off this."""
        self._taken.append(rect)

    def is_clear(
        self, across: Floats, down: Floats, width: float, height: float
    ) -> NDArray[np.bool_]:
        """Which of the boxes of this size, around these centres, miss all that is reserved."""
        clear = np.ones(len(across), bool)
        for taken in self._taken:
            x, y = taken.centre
            beside = abs(across - x) > (taken.width + width) / 2
            clear &= beside | (abs(down - y) > (taken.height + height) / 2)
        return clear

    def _label(
        self, text: str, colour: Colour, places: list[Position], at: tuple[Position, ...] = ()
    ) -> None:
        """Beside the first of `places` that has clear room, or else where it hides least."""
        page, size = self.page, self.page.sizes.small
        width = min(text_width(text, size, True) + 12, self.rect.width)
        best, least = None, float("inf")
        for box in self._boxes_beside(places, width, size * 1.5):
            if (crowding := self.crowding(box)) < least:
                best, least = box, crowding
                if not crowding:
                    break
        if best:
            self.reserve(best)
            page.box(best, page.theme.card.faded(0.88), 6)
            since = len(page.reading)
            page.text(text, best.centre, size, colour, bold=True, align="centre", room=width - 11)
            page.speak(Spoken("text", text, place=best, at=at), since)

    def _boxes_beside(self, places: list[Position], width: float, height: float) -> Iterator[Rect]:
        for away in 12, 24, 48, 76:
            dx, dy = width / 2 + away, height / 2 + away
            for x, y in places:
                for u, v in (0, -1), (0, 1), (-1, -1), (1, 1), (1, 0), (-1, 0), (1, -1), (-1, 1):
                    slant = 0.8 if u and v else 1.0
                    centre = x + u * dx * slant, y + v * dy * slant
                    yield Rect.around(centre, width, height).moved_into(self.rect)

    def crowding(self, box: Rect, lines: bool = True) -> float:
        """How much words in this box would hide."""
        if any(map(box.overlaps, self._taken)):
            return 1000.0
        some = self._segments[:: -1 - len(self._segments) // MOST_LINES] if lines else []
        crowding = sum([segment.within(box) is not None for segment in some])
        # A large cloud leaves no gaps worth searching for.
        if clouds := [cloud for cloud in self._clouds if len(cloud) <= 200]:
            left, top = self.scale.to_data((box.left - 6, box.top - 6))
            right, bottom = self.scale.to_data((box.right + 6, box.bottom + 6))
            for x, y in map(_by_x, clouds):
                near = y[bisect_right(x, left) : bisect_left(x, right)]
                crowding += 2 * any(bottom < each < top for each in near)
        return crowding


@memoised
def _by_x(cloud: Points) -> tuple[list[float], list[float]]:
    order = cloud.x.argsort()
    return cloud.x[order].tolist(), cloud.y[order].tolist()
