"""A cloud's points: discs while they can be told apart, density after."""

from functools import partial

import numpy as np

from sandbox.engine.misses import Misses
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats, Points
from sandbox.memo import memoised
from sandbox.render import style
from sandbox.render.coverage import binned
from sandbox.render.primitives import Counts, Discs, Primitive, Raster
from sandbox.ui.clouds import MARKERS, UNSEEN_SHIFT, Dots, SizedDots

MOST_DRAWN_AFRESH = 300  # a larger cloud is a crowd, which is kept while a few points move
MOST_FINE_GROUPS = 3
LONELY_CELL = 12  # a point alone in a cell this many layout units wide is drawn larger
LONELY_RADIUS = 2.4
DOT_MARGIN = 9  # layout units around the plot, so that a dot on its edge stays whole


@memoised
def dots(shape: Dots, zoom: float) -> list[Primitive]:
    count = len(shape.points)
    if count <= MOST_DRAWN_AFRESH:
        return [_each(shape, shape.points, np.full(count, shape.radius), zoom)]
    if isinstance(shape.points, Misses):
        step = UNSEEN_SHIFT / shape.scale.per_y
        shape = shape._replace(points=shape.points.to_nearest(step, shape.in_part))
    steady, edited = shape.points.steady_and_edited()
    if len(edited) > MOST_DRAWN_AFRESH:
        return _crowd(shape, count, zoom)
    crowd = _crowd(shape._replace(points=steady), count, zoom)
    radii = np.full(len(edited), max(shape.radius, LONELY_RADIUS))
    return [*crowd, _each(shape, edited, radii, zoom)] if len(edited) else crowd


@memoised
def sized_dots(shape: SizedDots, zoom: float) -> list[Primitive]:
    radii, rows, crowd = shape.radii, np.arange(len(shape.radii)), []
    if len(radii) > 10 * MOST_DRAWN_AFRESH:
        # Every point still shows; in a crowd only the largest could be seen to differ.
        crowd = dots(shape.dots, zoom)
        rows = np.argpartition(radii, -MOST_DRAWN_AFRESH)[-MOST_DRAWN_AFRESH:]
    rows = rows[np.argsort(-radii[rows], kind="stable")]  # small dots stay on top
    return [*crowd, _each(shape.dots, shape.dots.points.subset(rows), radii[rows], zoom)]


def _each(shape: Dots, points: Points, radii: Floats, zoom: float) -> Discs:
    count, (x, y, rows) = len(shape.points), _in_view(points, Raster.over(shape.scale, zoom))
    if count > MOST_DRAWN_AFRESH:  # on whole pixels, like the crowd that they will rejoin
        x, y = np.floor(x) + 0.5, np.floor(y) + 0.5
    fill = shape.fill.faded(style.dot_opacity(min(count, 1000)))
    radii = np.rint(radii[rows] * 4) / 4  # few sizes need few sprites
    return Discs(x, y, radii * zoom, fill, shape.ring, style.ring_width(count) * zoom, shape.marker)


@memoised
def _crowd(shape: Dots, count: int, zoom: float) -> list[Primitive]:
    pixels = Raster.over(shape.scale, zoom)
    parts: list[Primitive]
    # The groups of a large cloud share one allowance of discs.
    if max(count, min(shape.crowd, count * len(MARKERS))) > style.MOST_AS_DISCS:
        # Each of many groups has a picture of its own, so all their cells are as wide as a dot.
        cells = Raster.over(shape.scale, zoom, 2 if shape.groups > MOST_FINE_GROUPS else 1)
        counts, merged, _ = binned(shape.points, cells)
        side, depth = max(round(2 * shape.radius * zoom / cells.cell), 1), np.zeros_like(counts)
        filled = _filled_part(counts, side)
        depth[filled] = _spread(counts[filled], side)
        parts = [cells.shaded(depth, partial(style.dot_shades, count), shape.fill)]
        x, y, _ = _in_view(merged, pixels)
    else:
        x, y, _ = _in_view(shape.points, pixels)
        fill, ring = shape.fill.faded(style.dot_opacity(count)), style.ring_width(count) * zoom
        parts = [Discs(x, y, shape.radius * zoom, fill, shape.ring, ring, shape.marker)]
    if shape.radius < LONELY_RADIUS:
        rows = _lonely(x, y, pixels, zoom)
        parts.append(Discs(x[rows], y[rows], LONELY_RADIUS * zoom, shape.fill, shape.ring, 0))
    return parts


def _in_view(points: Points, pixels: Raster) -> tuple[Floats, Floats, Rows]:
    """The positions and rows of the points on the plot."""
    across, down = pixels.scale.across(points.x), pixels.scale.down(points.y)
    left, top, width, height = pixels.rect
    inside = (across >= -0.5) & (across <= width + 0.5) & (down >= -0.5) & (down <= height + 0.5)
    return across[inside] + left, down[inside] + top, inside.nonzero()[0]


def _filled_part(counts: Counts, margin: int) -> tuple[slice, ...]:
    lines = (np.maximum.reduce(counts, axis).nonzero()[0] for axis in (1, 0))
    return tuple(
        slice(max(each[0] - margin, 0), each[-1] + margin + 1) if len(each) else slice(0)
        for each in lines
    )


def _spread(counts: Counts, side: int) -> Counts:
    """Each count as a block `side` cells wide."""
    for _ in range(2):
        spread = counts.copy(order="K")
        for shift in range(1, side):
            step = (shift + 1) // 2
            if shift % 2:
                spread[step:] += counts[:-step]
            else:
                spread[:-step] += counts[step:]
        counts = spread.T
    return counts


def _lonely(x: Floats, y: Floats, pixels: Raster, zoom: float) -> Rows:
    """Which dots have next to no company, so that an outlier never fades from sight."""
    side, margin = round(LONELY_CELL * zoom), np.ceil(DOT_MARGIN * zoom)
    left, top, width, height = pixels.rect
    columns, rows = width // side + 3, height // side + 3
    cell = (y + (margin - top)).astype(np.intp) // side * columns
    cell += (x + (margin - left)).astype(np.intp) // side
    counts = np.bincount(cell, minlength=columns * rows).astype(np.int32).reshape(rows, columns)
    return np.flatnonzero(_spread(counts, 3).reshape(-1)[cell] <= 3)
