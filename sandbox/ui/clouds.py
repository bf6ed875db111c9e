"""The shapes that stand for a whole cloud. Only `sandbox.render` knows how they are drawn."""

from dataclasses import dataclass
from functools import lru_cache
from math import log10
from typing import NamedTuple

import numpy as np

from sandbox.engine import Floats, Points
from sandbox.engine.models.fitted import Drawable
from sandbox.ui.geometry import Marker
from sandbox.ui.scale import Scale
from sandbox.ui.theme import Colour

UNSEEN_SHIFT = 0.25  # layout units by which a crowd's trend is rounded, so that it seldom moves
_UP: Marker = (0, -1.45), (1.35, 0.9), (-1.35, 0.9)
MARKERS: tuple[Marker, ...] = (
    (),
    _UP,
    ((0, -1.3), (1.3, 0), (0, 1.3), (-1.3, 0)),
    ((-0.9, -0.9), (0.9, -0.9), (0.9, 0.9), (-0.9, 0.9)),
    tuple((-x, -y) for x, y in _UP),
    ((-1.45, -0.55), (1.45, -0.55), (1.45, 0.55), (-1.45, 0.55)),
    tuple((-y, x) for x, y in _UP),
    ((-0.55, -1.45), (0.55, -1.45), (0.55, 1.45), (-0.55, 1.45)),
)


class Dots(NamedTuple):
    """Every point of a cloud that is in view."""

    points: Points
    scale: Scale
    radius: float
    fill: Colour
    ring: Colour  # a thin edge that parts neighbouring dots
    marker: Marker = ()
    crowd: int = 0  # the size of the whole cloud, if these are one group of it
    groups: int = 0  # how many share the plot

    @property
    def in_part(self) -> bool:
        return self.crowd > len(self.points)


class Residuals(NamedTuple):
    """Every point's miss from a line or from fitted values, as squares, sticks or both."""

    points: Points
    fitted: Drawable | Points  # or the fitted value at each of the points' x
    scale: Scale
    colour: Colour
    squares: bool = True
    sticks: bool = True


@dataclass(frozen=True, eq=False, slots=True)
class SizedDots:
    """Dots with a radius each."""

    dots: Dots
    radii: Floats


@lru_cache(maxsize=32)
def dot_radius(count: int) -> float:
    size = log10(max(count, 1))
    return float(np.interp(size, (1.5, 2, 3, 4, 5), (6.0, 4.6, 3.0, 1.7, 1.0)))
