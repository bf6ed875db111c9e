"""How dots and residual squares look at any size of cloud."""

from math import log10

import numpy as np

from sandbox.engine.points import Floats
from sandbox.memo import memoised

SQUARE_OPACITY = 0.16
OUTLINE_OPACITY = 0.45
STICK_WIDTH = 2.0
RING_WIDTH = 1.5
MOST_WITH_EDGES = 400  # past this many squares, outlines and sticks are only noise
MOST_AS_DISCS = 20_000  # past this many dots, they are counted into pixels


def edge_strength(count: int) -> float:
    """1 while each square's outline can be followed, falling smoothly to 0."""
    return min(max(log10(MOST_WITH_EDGES / max(count, 1)) / log10(MOST_WITH_EDGES / 60), 0.0), 1.0)


def stick_width(count: int) -> float:
    return 1 + (STICK_WIDTH - 1) * edge_strength(count)


def stick_opacity(count: int, with_squares: bool) -> float:
    """Beside squares, sticks fade away with the outlines; alone, they must stay in sight."""
    edges = edge_strength(count)
    return edges if with_squares else 0.5 + 0.5 * edges


def square_opacity(count: int, load: float = 0.0) -> float:
    """`load` is how many times over the squares would cover the plot."""
    return SQUARE_OPACITY * min(1.0, (60 / max(count, 1)) ** 0.5, (0.7 / max(load, 0.7)) ** 0.7)


def dot_opacity(count: int) -> float:
    return 1 - min(max(log10(max(count, 1)) - 2.8, 0.0), 1.5) / 3


def ring_width(count: int) -> float:
    return RING_WIDTH * min(max(3 - log10(max(count, 1)), 0.0), 1.0)


def square_shades(count: int, load: float, deepest: int) -> Floats:
    """The opacity of a place under 0, 1… `deepest` squares."""
    each = square_opacity(min(count, MOST_WITH_EDGES), load)
    return _shades(deepest, each, 0.07, 0.68, count / MOST_WITH_EDGES)


def stick_shades(count: int, deepest: int) -> Floats:
    """The opacity of a place under 0, 1… `deepest` sticks."""
    return _shades(deepest, 0.5, 0.25, 0.6, count / MOST_WITH_EDGES)


def dot_shades(count: int, deepest: int) -> Floats:
    """The opacity of a place under 0, 1… `deepest` dots."""
    return _shades(deepest, dot_opacity(count), 0.16, 0.52, count / MOST_AS_DISCS)


def _shades(deepest: int, each: float, least: float, gain: float, crowding: float) -> Floats:
    # Plain layering turns a crowd into a solid slab, so it gives way to shades scaled to the
    # deepest place as the cloud grows fourfold.
    rising = _rising(int(deepest).bit_length())[: deepest + 1]
    shades: Floats = least + rising * (gain / rising[-1])
    if (share := max(log10(crowding) / log10(4), 0.0)) < 1:
        layered = 1 - (1 - each) ** np.arange(deepest + 1)
        shades = layered + (shades - layered) * share
    shades[0] = 0
    return shades


@memoised
def _rising(bits: int) -> Floats:
    """Under a bad line most of a cloud overlaps, and so many powers would take a whole frame."""
    return np.arange(2.0**bits) ** 0.6
