"""Counting the points in each cell and the rectangles over it, at a cost of points plus cells."""

from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sandbox.engine.numbering import Rows
from sandbox.engine.points import Points
from sandbox.memo import memoised
from sandbox.render.primitives import Counts, Raster, Shading, peaks_of

Weights = Counts | np.int32  # how many points each stands for
BAND = 16  # rows that are summed together


class Boxes(NamedTuple):
    """Rectangles by two opposite corners, in cells. One that runs left or up, but not both, counts
    against the others, unless its weight is negative too."""

    column: Rows
    row: Rows
    far_column: Rows
    far_row: Rows
    weights: Weights

    @property
    def area(self) -> float:
        areas = (self.far_column - self.column) * (self.far_row - self.row)
        return float(np.add.reduce(np.abs(areas), dtype=np.float64))  # whole numbers could overflow


def covered(groups: Iterable[Boxes], width: int, height: int) -> Counts:
    """Add ±1 at each rectangle's corners; running sums along both axes then fill it in."""
    stride = width + 1
    grid = np.zeros((height // BAND + 1, BAND, stride), np.int32)
    flat = grid.reshape(-1)
    for column, row, far_column, far_row, weights in groups:
        near, far = row * stride, far_row * stride
        np.add.at(flat, near + column, weights)
        np.add.at(flat, far + far_column, weights)
        np.subtract.at(flat, np.add(near, far_column, out=near), weights)
        np.subtract.at(flat, np.add(far, column, out=far), weights)
    # Each row sums to zero, so one run over the flat grid serves them all.
    np.add.accumulate(flat, dtype=np.int32, out=flat)
    # Whole-row additions are several times faster than numpy's cumsum down columns.
    for above, rows in pairwise(grid.swapaxes(0, 1)):
        rows += above
    for above, band in pairwise(grid):
        band += above[-1]
    return grid.reshape(-1, stride)[:height, :width]


def deepened(under: Shading, boxes: list[list[int]]) -> Iterator[Shading]:
    """For each box of cells in turn, a patch that makes them look one count deeper."""
    clear = 255.0 - under.alphas
    steps = np.zeros(len(clear) + len(boxes), np.uint8)  # none past the deepest shade
    steps[1 : len(clear)] = 255.5 - 255 * np.minimum(clear[1:] / np.maximum(clear[:-1], 1), 1)
    (x, y, _, _), cell = under.rect, under.cell
    for at, (left, top, right, bottom) in enumerate(boxes):
        if right > left and bottom > top:
            counts = under.counts[top:bottom, left:right] + np.int32(1)
            for earlier in boxes[:at]:
                a, b, c, d = (
                    max(side - start, 0)
                    for side, start in zip(earlier, (left, top) * 2, strict=True)
                )
                counts[b:d, a:c] += 1
            rect = x + left * cell, y + top * cell, (right - left) * cell, (bottom - top) * cell
            yield Shading(rect, counts, steps, under.colour, peaks_of(counts))


@memoised
def binned(points: Points, raster: Raster) -> tuple[Counts, Points, Counts]:
    """The count in each cell; then a point for each filled cell or out of view, and its weight."""
    (width, height), scale, view = raster.size, raster.scale, raster.scale.view
    flat = np.zeros(width * height, np.int32)
    outside_x, outside_y = [], []
    for x, y in points.blocks():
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
    return flat.reshape(height, width), merged, weights


@memoised
def at_corners(points: Points, fine: Raster, coarse: Raster) -> tuple[Points, Counts]:
    """The cloud as binned for its dots, merged again where its squares' corners would coincide."""
    counts, merged, weights = binned(points, fine)
    inside, (width, height), scale = np.count_nonzero(counts), coarse.size, coarse.scale
    # A cell's centre can lie half way between two corners, so alternate to keep the mean in place.
    half = (np.arange(inside) & 1) * 0.02 + 0.49
    column = (scale.across(merged.x[:inside]) + half).clip(0, width).astype(np.intp)
    row = (scale.down(merged.y[:inside]) + half).clip(0, height).astype(np.intp)
    flat = np.zeros((width + 1) * (height + 1), np.int32)
    np.add.at(flat, row * (width + 1) + column, weights[:inside])
    filled = np.flatnonzero(flat != 0)
    row, column = np.divmod(filled, width + 1)
    x = np.concatenate([scale.view.x_min + column / scale.per_x, merged.x[inside:]])
    y = np.concatenate([scale.view.y_max - row / scale.per_y, merged.y[inside:]])
    return Points(x, y), np.concatenate([flat[filled], weights[inside:]])
