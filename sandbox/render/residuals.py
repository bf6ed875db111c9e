"""Residual squares and sticks: one by one while that is cheap, by counting after."""

from functools import lru_cache

import numpy as np

from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.render import style
from sandbox.render.coverage import Sides, Weights, at_corners, covered
from sandbox.render.primitives import Primitive, Rectangles, Shading
from sandbox.render.raster import Raster
from sandbox.ui.clouds import Residuals

COUNTING_COST = 10  # counting a pixel takes about as long as tinting it this many times


@lru_cache(maxsize=3)
def residuals(shape: Residuals, zoom: float) -> list[Primitive]:
    count, colour, pixels = len(shape.points), shape.colour, Raster.over(shape.scale, zoom)
    if count > style.MOST_WITH_EDGES:
        return [_counted(shape, zoom)]
    corner = pixels.rect[:2] * 2
    parts: list[Primitive] = []
    if shape.squares:
        sides, fill = _sides(shape.points, shape.fitted, pixels), None
        if (load := _load(sides, pixels)) < COUNTING_COST:
            fill = colour.faded(style.square_opacity(count, load))
        else:
            parts.append(_counted(shape, zoom))
        outline = colour.faded(style.OUTLINE_OPACITY * style.edge_strength(count))
        parts.append(Rectangles(np.transpose(sides) + corner, fill, outline, max(round(zoom), 1)))
    if shape.sticks:
        width = max(round(style.stick_width(count) * zoom), 1)
        sticks = np.transpose(_sides(shape.points, shape.fitted, pixels, width)) + corner
        parts.append(Rectangles(sticks, colour.faded(style.stick_opacity(count, shape.squares))))
    return parts


def _counted(shape: Residuals, zoom: float) -> Shading:
    count = len(shape.points)
    # Squares with no outline can have cells twice as wide unnoticed.
    cells = Raster.over(shape.scale, zoom, 1 + (shape.squares and count > style.MOST_WITH_EDGES))
    parts: list[tuple[Points, Weights]] = [(shape.points, np.int32(1))]
    if count > style.MOST_AS_DISCS and isinstance(shape.fitted, Line):
        # Points that share a cell share a square, so a large cloud is counted cell by cell.
        steady, edited = shape.points.steady_and_edited()
        parts = [
            at_corners(steady, Raster.over(shape.scale, zoom, 1), cells),
            (edited, np.int32(1)),
        ]
    width = 0 if shape.squares else 1
    groups = [(_sides(part, shape.fitted, cells, width), each) for part, each in parts if len(part)]
    counts = covered(groups, *cells.size)
    deepest = max(int(counts.max()), 1)
    if not shape.squares:
        return cells.shaded(counts, style.stick_shades(count, deepest), shape.colour)
    load = _load(groups[0][0], cells) if count <= style.MOST_AS_DISCS else 0.0
    return cells.shaded(counts, style.square_shades(count, load, deepest), shape.colour)


def _sides(points: Points, fitted: Line | Points, raster: Raster, stick_width: int = 0) -> Sides:
    """Sticks of the given width, or else squares, on the side that is away from the line."""
    if isinstance(fitted, Line):
        values, rising = fitted.at(points.x), fitted.slope >= 0
    else:
        values, rising = fitted.y, True
    scale = raster.scale
    across, point, foot = scale.across(points.x), scale.down(points.y), scale.down(values)
    if stick_width:
        left, right = across - stick_width / 2, across + stick_width / 2
    else:
        far = across + (point - foot if rising else foot - point)
        left, right = np.minimum(across, far), np.maximum(across, far)
    sides = left, np.minimum(point, foot), right, np.maximum(point, foot)
    for side, limit in zip(sides, raster.size * 2, strict=True):  # in floats, which tames any size
        np.minimum(np.maximum(side, 0, out=side), limit, out=side)
    return sides


def _load(sides: Sides, raster: Raster) -> float:
    """How many times over they would cover the plot. Whole numbers could overflow here."""
    left, top, right, bottom = sides
    return float(((right - left) * (bottom - top)).sum()) / (raster.size[0] * raster.size[1])
