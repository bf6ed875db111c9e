"""What a frame is made of. A back end turns a list of shapes into pixels or SVG.

Shapes are values: a frame whose shapes equal the last one's need not be drawn again. Those that
hold arrays compare by identity, so keep the same object for as long as nothing changes.
"""

from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np
from numpy.typing import NDArray

from sandbox.input.events import Position
from sandbox.ui.clouds import Dots, Residuals, SizedDots
from sandbox.ui.geometry import Rect
from sandbox.ui.theme import Colour

Align = Literal["left", "centre", "right"]
ALONG = {"left": 0.0, "centre": 0.5, "right": 1.0}  # the share of a width that lies to the left
DASH_GAP = 0.8  # in dash lengths


class Box(NamedTuple):
    """A rectangle; a disc when its radius is half its side. The outline lies inside the rect."""

    rect: Rect
    fill: Colour | None
    radius: float = 0.0
    outline: Colour | None = None
    outline_width: float = 1.0


class Words(NamedTuple):
    """One line of text. `rect` is its measured extent; `align` is the edge that must not move."""

    text: str
    rect: Rect
    size: float
    colour: Colour
    bold: bool = False
    align: Align = "left"
    upright: bool = True  # otherwise it reads from the bottom up
    cut: bool = False  # it did not fit, and ends in an ellipsis


class Stroke(NamedTuple):
    """A path in an opaque colour; to fade one, mix its colour with the card's."""

    path: tuple[Position, ...]
    colour: Colour
    width: float = 1.0
    dash: float = 0.0  # the length of a dash; 0 is solid


class Polygon(NamedTuple):
    corners: tuple[Position, ...]
    fill: Colour


class Clip(NamedTuple):
    """Confines the shapes that follow. None lifts it."""

    rect: Rect | None


@dataclass(frozen=True, eq=False)
class Pixels:
    rgba: NDArray[np.uint8]  # rows from the top, then columns, then red, green, blue and alpha


class Picture(NamedTuple):
    """Pixels stretched smoothly over a rectangle, for shading."""

    rect: Rect
    pixels: Pixels


PlainShape = Box | Words | Stroke | Polygon | Clip | Picture
Shape = PlainShape | Dots | SizedDots | Residuals
