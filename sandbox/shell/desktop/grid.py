"""A plot's rectangle as whole pixels, or as coarser cells."""

from typing import NamedTuple

import pygame

from sandbox.ui.geometry import Rect
from sandbox.ui.scale import Scale


class Grid(NamedTuple):
    scale: Scale  # data to cells, from (0, 0)
    left: int
    top: int
    cell: int  # pixels along a cell's side
    pixel_size: tuple[int, int]

    @staticmethod
    def over(scale: Scale, zoom: float, cell: int = 1) -> "Grid":
        rect = pixel_rect(scale.rect, zoom)
        cells = Rect(0, 0, max(round(rect.width / cell), 1), max(round(rect.height / cell), 1))
        return Grid(Scale(scale.view, cells), rect.left, rect.top, cell, rect.size)

    @staticmethod
    def in_units(scale: Scale, zoom: float, units: int = 1) -> "Grid":
        """Cells sized in layout units, which cost the same on any screen."""
        return Grid.over(scale, zoom, cell=max(round(units * zoom), 1))

    @property
    def size(self) -> tuple[int, int]:
        return int(self.scale.rect.width), int(self.scale.rect.height)

    def enlarged(self, picture: pygame.Surface) -> pygame.Surface:
        """A picture of the cells, at the size of the pixels."""
        exact = picture.subsurface((0, 0), self.size)
        return exact if self.cell == 1 else pygame.transform.scale(exact, self.pixel_size)


def pixel_rect(rect: Rect, zoom: float) -> pygame.Rect:
    left, top = round(rect.left * zoom), round(rect.top * zoom)
    # A hairline keeps one thickness wherever it falls.
    width = rect.width * zoom if rect.width < 3 else round(rect.right * zoom) - left
    height = rect.height * zoom if rect.height < 3 else round(rect.bottom * zoom) - top
    return pygame.Rect(left, top, max(round(width), 1), max(round(height), 1))
