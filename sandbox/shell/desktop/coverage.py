"""Counting how many rectangles cover each pixel, at a cost of points plus pixels."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.engine.points import Floats, Points
from sandbox.ui.scale import Scale
from sandbox.ui.theme import Colour

Counts = NDArray[np.int32]
Cells = NDArray[np.intp]
BAND = 16  # rows that are summed together


class Boxes(NamedTuple):
    """Rectangles of whole cells, with right and bottom excluded."""

    left: Cells
    right: Cells
    top: Cells
    bottom: Cells
    weights: Counts | np.int32


def cells(edges: Floats, limit: int) -> Cells:
    """The nearest cell boundaries from 0 to `limit`. Clipping in floats tames any size."""
    edges = edges + 0.5
    np.maximum(edges, 0, out=edges)
    return np.minimum(edges, limit, out=edges).astype(np.intp)


def covered(groups: Sequence[Boxes], width: int, height: int) -> Counts:
    """Add ±1 at each rectangle's corners; running sums along both axes then fill it in."""
    stride = width + 1
    grid = np.zeros((height // BAND + 1, BAND, stride), np.int32)
    flat = grid.reshape(-1)
    for left, right, top, bottom, weights in groups:
        upper, lower = top * stride, bottom * stride
        np.add.at(flat, upper + left, weights)
        np.add.at(flat, lower + right, weights)
        np.subtract.at(flat, upper + right, weights)
        np.subtract.at(flat, lower + left, weights)
    # Each row sums to zero, so one run over the flat grid serves them all.
    np.cumsum(flat, dtype=np.int32, out=flat)
    # Whole-row additions are several times faster than numpy's cumsum down columns.
    for row in range(1, BAND):
        grid[:, row] += grid[:, row - 1]
    for band in range(1, len(grid)):
        grid[band] += grid[band - 1, -1]
    return grid.reshape(-1, stride)[:height]


def shaded(counts: Counts, shades: Floats, colour: Colour) -> pygame.Surface:
    """A surface in one colour, as opaque at each pixel as `shades` says for its count."""
    alphas = (shades * colour.alpha + 0.5).astype(np.uint32)
    table = alphas << 24 | colour.red << 16 | colour.green << 8 | colour.blue
    pixels = table.take(counts, mode="wrap")  # the mode with the cheapest range check
    return pygame.image.frombuffer(pixels.data, (counts.shape[1], counts.shape[0]), "BGRA")


class Binned(NamedTuple):
    """A cloud with the points of each cell merged. Points out of view stay as they are."""

    counts: Counts  # rows, then columns
    points: Points
    weights: Counts


@lru_cache(maxsize=4)
def binned(points: Points, scale: Scale) -> Binned:
    """`scale` maps onto cells, from (0, 0)."""
    width, height, view = int(scale.rect.width), int(scale.rect.height), scale.view
    flat = np.zeros(width * height, np.int32)
    outside_x, outside_y = [], []
    for start in range(0, len(points), 1 << 15):  # pieces that fit the processor's cache
        x, y = points.x[start : start + (1 << 15)], points.y[start : start + (1 << 15)]
        inside = (x >= view.x_min) & (x <= view.x_max) & (y >= view.y_min) & (y <= view.y_max)
        if not inside.all():
            outside_x.append(x[~inside])
            outside_y.append(y[~inside])
            x, y = x[inside], y[inside]
        column = np.minimum(scale.across(x).astype(np.intp), width - 1)
        row = np.minimum(scale.down(y).astype(np.intp), height - 1)
        np.add.at(flat, row * width + column, np.int32(1))
    filled = np.flatnonzero(flat != 0)
    row = filled // width
    merged = Points(
        np.concatenate([view.x_min + (filled - row * width + 0.5) / scale.per_x, *outside_x]),
        np.concatenate([view.y_max - (row + 0.5) / scale.per_y, *outside_y]),
    )
    weights = np.concatenate([flat[filled], np.ones(len(merged) - len(filled), np.int32)])
    return Binned(flat.reshape(height, width), merged, weights)


@lru_cache(maxsize=2)
def at_corners(points: Points, fine: Scale, coarse: Scale) -> tuple[Points, Counts]:
    """The cloud as binned for its dots, merged again where its squares' corners would coincide."""
    counts, merged, weights = binned(points, fine)
    inside, view = np.count_nonzero(counts), coarse.view
    width, height = int(coarse.rect.width), int(coarse.rect.height)
    # A cell's centre can lie half way between two corners, so alternate to keep the mean in place.
    nudge = (np.arange(inside) & 1) * 0.02 - 0.01
    column = cells(coarse.across(merged.x[:inside]) + nudge, width)
    row = cells(coarse.down(merged.y[:inside]) + nudge, height)
    flat = np.zeros((width + 1) * (height + 1), np.int32)
    np.add.at(flat, row * (width + 1) + column, weights[:inside])
    filled = np.flatnonzero(flat != 0)
    row, column = np.divmod(filled, width + 1)
    x = np.concatenate([view.x_min + column / coarse.per_x, merged.x[inside:]])
    y = np.concatenate([view.y_max - row / coarse.per_y, merged.y[inside:]])
    return Points(x, y), np.concatenate([flat[filled], weights[inside:]])
