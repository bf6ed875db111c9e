"""Residual squares and sticks: one by one while that is cheap, by counting after."""

import numpy as np

from sandbox.engine import Floats, Line, Points
from sandbox.engine.misses import to_nearest
from sandbox.engine.models.fitted import Drawable, FittedModel, straight
from sandbox.memo import memoised
from sandbox.render import style
from sandbox.render.coverage import Sides, Weights, at_corners, covered, deepened
from sandbox.render.primitives import Primitive, Raster, Rectangles, Shading
from sandbox.ui.clouds import UNSEEN_SHIFT, Residuals

COUNTING_COST = 10  # counting a pixel takes about as long as tinting it this many times
LEAST_KEPT = 2000  # a point in a smaller cloud moves the line too far for its picture to be kept
MOST_LAID_OVER = 12  # edited points


@memoised
def residuals(shape: Residuals, zoom: float) -> list[Primitive]:
    count, colour, pixels = len(shape.points), shape.colour, Raster.over(shape.scale, zoom)
    if count > style.MOST_WITH_EDGES:
        return _over_the_rest(shape, zoom) or [_counted(shape, zoom)]
    corner, ends = np.array(pixels.rect[:2] * 2), _ends(shape.points, shape.fitted, pixels)
    parts: list[Primitive] = []
    if shape.squares:
        sides, fill = _sides(ends, pixels), None
        if (load := _load(sides, pixels)) < COUNTING_COST:
            fill = colour.faded(style.square_opacity(count, load))
        else:
            parts.append(_counted(shape, zoom))
        outline = colour.faded(style.OUTLINE_OPACITY * style.edge_strength(count))
        parts.append(Rectangles(np.array(sides).T + corner, fill, outline, max(round(zoom), 1)))
    if shape.sticks:
        width = max(round(style.stick_width(count) * zoom), 1)
        sticks = np.array(_sides(ends, pixels, width)).T + corner
        parts.append(Rectangles(sticks, colour.faded(style.stick_opacity(count, shape.squares))))
    return parts


def _over_the_rest(shape: Residuals, zoom: float) -> list[Primitive] | None:
    """A few edited points, each deepening a picture of the rest that lasts through a drag."""
    if len(shape.points) < LEAST_KEPT or not isinstance(shape.fitted, Line | FittedModel):
        return None
    (steady, edited), line = shape.points.steady_and_edited(), straight(shape.fitted)
    if not 0 < len(edited) <= MOST_LAID_OVER:
        return None
    span, step = (steady.bounds.x_min, steady.bounds.x_max), UNSEEN_SHIFT / shape.scale.per_y
    rounded = to_nearest(line or shape.fitted, *span, step)
    if rounded is None or (line and isinstance(rounded, Line) and line.slope < 0 <= rounded.slope):
        return None  # the slope's sign settles which side the squares are on
    rest, cells = _counted(shape._replace(points=steady, fitted=rounded), zoom), _cells(shape, zoom)
    sides = _sides(_ends(edited, shape.fitted, cells), cells, 0 if shape.squares else 1)
    return [rest, *deepened(rest, (np.array(sides).T + 0.5).astype(np.intp).tolist())]


def _cells(shape: Residuals, zoom: float) -> Raster:
    """Squares with no outline can have cells twice as wide unnoticed."""
    bare = shape.squares and len(shape.points) > style.MOST_WITH_EDGES
    return Raster.over(shape.scale, zoom, 1 + bare)


@memoised
def _counted(shape: Residuals, zoom: float) -> Shading:
    count, cells = len(shape.points), _cells(shape, zoom)
    parts: list[tuple[Points, Weights]] = [(shape.points, np.int32(1))]
    if count > style.MOST_AS_DISCS and not isinstance(shape.fitted, Points):
        # Points that share a cell share a square, so a large cloud is counted cell by cell.
        steady, edited = shape.points.steady_and_edited()
        parts = [
            at_corners(steady, Raster.over(shape.scale, zoom, 1), cells),
            (edited, np.int32(1)),
        ]
    ends = ((_ends(part, shape.fitted, cells), weights) for part, weights in parts if len(part))
    groups = [(_sides(each, cells, 0 if shape.squares else 1), weights) for each, weights in ends]
    counts = covered(groups, *cells.size)
    deepest = max(int(counts.max()), 1)
    if not shape.squares:
        return cells.shaded(counts, style.stick_shades(count, deepest), shape.colour)
    load = _load(groups[0][0], cells) if count <= style.MOST_AS_DISCS else 0.0
    return cells.shaded(counts, style.square_shades(count, load, deepest), shape.colour)


def _ends(points: Points, fitted: Drawable | Points, raster: Raster) -> list[Floats]:
    """Each stick's x, that of its square's far side (away from the line), its top and bottom."""
    scale, values = raster.scale, fitted.y if isinstance(fitted, Points) else fitted.at(points.x)
    if not (isinstance(fitted, Points) or straight(fitted)):  # a curve may have gaps
        values = np.where(np.isfinite(values), values.clip(-1e200, 1e200), points.y)
    across, point, foot = scale.across(points.x), scale.down(points.y), scale.down(values)
    ends = (_within(end(point, foot), raster.size[1]) for end in (np.minimum, np.maximum))
    return [
        across,
        across + (point - foot) * _rising(fitted, points.x, values, 1 / scale.per_x),
        *ends,
    ]


def _rising(fitted: Drawable | Points, x: Floats, values: Floats, step: float) -> Floats | float:
    """1 where the trend rises, and −1 where it falls."""
    if isinstance(fitted, Points):
        return 1.0
    if line := straight(fitted):
        return -1.0 if line.slope < 0 else 1.0
    return np.copysign(1.0, fitted.at(x + step) - values)


def _sides(ends: list[Floats], raster: Raster, stick_width: int = 0) -> Sides:
    """Sticks of the given width, or else squares."""
    across, far, top, bottom = ends
    if stick_width:
        left, right = across - stick_width / 2, across + stick_width / 2
    else:
        left, right = np.minimum(across, far), np.maximum(across, far)
    return _within(left, raster.size[0]), top, _within(right, raster.size[0]), bottom


def _within(side: Floats, limit: float) -> Floats:
    """Clipping in floats tames any size."""
    return np.minimum(np.maximum(side, 0.0, out=side), limit, out=side)


def _load(sides: Sides, raster: Raster) -> float:
    """How many times over they would cover the plot. Whole numbers could overflow here."""
    left, top, right, bottom = sides
    return float(((right - left) * (bottom - top)).sum()) / (raster.size[0] * raster.size[1])
