"""What clouds become. Unlike shapes, these are measured in the back end's pixels.

They compare by identity, and one that has not changed stays the same object from frame to frame,
so a back end can keep what it made of it for as long as it lives.
"""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.ui.theme import Colour

Counts = NDArray[np.int32]
PixelRect = tuple[int, int, int, int]  # left, top, width, height


@dataclass(frozen=True, eq=False)
class Rectangles:
    sides: Floats  # a row for each: left, top, right, bottom
    fill: Colour | None
    outline: Colour | None = None
    outline_width: int = 0


@dataclass(frozen=True, eq=False)
class Discs:
    x: Floats
    y: Floats
    radii: Floats | float  # a crowd shares one radius, and may be placed on whole pixels
    fill: Colour
    ring: Colour
    ring_width: float  # outside the radius


@dataclass(frozen=True, eq=False)
class Shading:
    """Cells of one colour stretched over `rect`, each as opaque as `alphas[count]`."""

    rect: PixelRect
    counts: Counts  # rows, then columns
    alphas: NDArray[np.uint8]
    colour: Colour


Primitive = Rectangles | Discs | Shading
