"""A plot's rectangle as whole pixels, or as coarser cells."""

from typing import NamedTuple

import numpy as np

from sandbox.engine.points import Floats
from sandbox.render.primitives import Counts, PixelRect, Shading
from sandbox.ui import Colour, Rect, Scale


class Raster(NamedTuple):
    scale: Scale  # data to cells, from (0, 0)
    size: tuple[int, int]  # in cells
    cell: int  # pixels along a cell's side
    rect: PixelRect

    @staticmethod
    def over(scale: Scale, zoom: float, units: int = 0) -> "Raster":
        """Cells are pixels, or `units` layout units wide, which costs the same on any screen."""
        rect, cell = pixel_rect(scale.rect, zoom), max(round(units * zoom), 1)
        size = max(round(rect[2] / cell), 1), max(round(rect[3] / cell), 1)
        return Raster(Scale(scale.view, Rect(0, 0, *size)), size, cell, rect)

    def shaded(self, counts: Counts, shades: Floats, colour: Colour) -> Shading:
        return Shading(self.rect, counts, (shades * colour.alpha + 0.5).astype(np.uint8), colour)


def pixel_rect(rect: Rect, zoom: float) -> PixelRect:
    left, top = round(rect.left * zoom), round(rect.top * zoom)
    # A hairline keeps one thickness wherever it falls.
    width = rect.width * zoom if rect.width < 3 else round(rect.right * zoom) - left
    height = rect.height * zoom if rect.height < 3 else round(rect.bottom * zoom) - top
    return left, top, max(round(width), 1), max(round(height), 1)
