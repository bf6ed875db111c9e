"""What clouds become. Unlike shapes, these are measured in the back end's pixels.

They compare by identity, and one that has not changed stays the same object from frame to frame,
so a back end can keep what it made of it for as long as it lives.
"""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.ui import Colour, Rect, Scale
from sandbox.ui.geometry import Marker
from sandbox.ui.shapes import Box

Counts = NDArray[np.int32]
PixelRect = tuple[int, int, int, int]  # left, top, width, height
STRIP = 32  # rows of a shading
_ENDS = np.minimum.reduce, np.maximum.reduce  # `min` and `max`, less their wrappers


@dataclass(frozen=True, eq=False)
class Rectangles:
    sides: Floats  # a row for each: left, top, right, bottom
    fill: Colour | None
    outline: Colour | None = None
    outline_width: int = 0

    @property
    def rect(self) -> Rect:
        return _around(self.sides[:, ::2], self.sides[:, 1::2], 0)


@dataclass(frozen=True, eq=False)
class Discs:
    x: Floats
    y: Floats
    radii: Floats | float  # a crowd shares one radius, and may be placed on whole pixels
    fill: Colour
    ring: Colour
    ring_width: float  # outside the radius
    marker: Marker = ()

    @property
    def rect(self) -> Rect:
        reach = 1.5 * float(
            np.maximum.reduce(self.radii, None, initial=0)
        )  # as far as any marker's corner
        return _around(self.x, self.y, reach + 2 * self.ring_width + 1)


@dataclass(frozen=True, eq=False)
class Shading:
    """Square cells of whole pixels and one colour, each as opaque as `alphas[count]`."""

    rect: PixelRect
    counts: Counts  # rows, then columns
    alphas: NDArray[np.uint8]
    colour: Colour
    peaks: list[Counts]  # from `peaks_of`

    @property
    def cell(self) -> int:
        return self.rect[3] // len(self.counts)

    def strips(self) -> Iterator[tuple[int, int, Counts]]:
        """The parts with anything in them, each with its first column and row. A cloud leaves
        most of its plot empty."""
        for top, peaks in zip(range(0, len(self.counts), STRIP), self.peaks, strict=True):
            if len(filled := peaks.nonzero()[0]):
                yield (
                    int(filled[0]),
                    top,
                    self.counts[top : top + STRIP, filled[0] : filled[-1] + 1],
                )


def peaks_of(counts: Counts) -> list[Counts]:
    """For each strip of rows, the greatest count in each column."""
    return [np.maximum.reduce(counts[top : top + STRIP]) for top in range(0, len(counts), STRIP)]


Primitive = Rectangles | Discs | Shading


def _around(x: Floats, y: Floats, margin: float) -> Rect:
    if not x.size:
        return Rect(-9, -9, 0, 0)
    left, right, top, bottom = (float(end(each, None)) for each in (x, y) for end in _ENDS)
    return Rect(left - margin, top - margin, right - left + 2 * margin, bottom - top + 2 * margin)


class Raster(NamedTuple):
    scale: Scale  # data to cells, from (0, 0)
    size: tuple[int, int]  # in cells
    cell: int  # pixels along a cell's side
    rect: PixelRect

    @staticmethod
    @lru_cache(maxsize=16)
    def over(scale: Scale, zoom: float, units: int = 0) -> "Raster":
        """Cells are pixels, or `units` layout units wide, which costs the same on any screen."""
        rect, cell = pixel_rect(scale.rect, zoom), max(round(units * zoom), 1)
        size = max(round(rect[2] / cell), 1), max(round(rect[3] / cell), 1)
        return Raster(
            Scale(scale.view, Rect(0, 0, rect[2] / cell, rect[3] / cell)), size, cell, rect
        )

    def shaded(self, counts: Counts, shades: Callable[[int], Floats], colour: Colour) -> Shading:
        """`shades` is given the greatest count."""
        (left, top, _, _), (columns, rows), peaks = self.rect, self.size, peaks_of(counts)
        rect = left, top, columns * self.cell, rows * self.cell
        alphas = shades(max(int(np.max(peaks)), 1)) * colour.alpha + 0.5
        return Shading(rect, counts, alphas.astype(np.uint8), colour, peaks)


def pixel_rect(rect: Rect, zoom: float) -> PixelRect:
    x, y, across, down = rect
    left, top = round(x * zoom), round(y * zoom)
    # A hairline keeps one thickness wherever it falls.
    width = round(across * zoom) if across < 3 else round((x + across) * zoom) - left
    height = round(down * zoom) if down < 3 else round((y + down) * zoom) - top
    return left, top, width if width > 1 else 1, height if height > 1 else 1


def pixel_box(box: Box, zoom: float) -> tuple[PixelRect, float, int]:
    """Its rectangle, its radius and the width of its outline."""
    left, top, width, height = pixel_rect(box.rect, zoom)
    if not box.rect.width > 0 < box.rect.height:
        width = height = 0
    elif box.rect.width == box.rect.height and box.radius:
        width = height = max(round(box.rect.width * zoom), 1)  # a disc stays round
    radius = max(min(box.radius * zoom, width / 2, height / 2), 0)
    edge = max(round(box.outline_width * zoom), 1) if box.outline else 0
    return (left, top, width, height), radius, edge
