"""Residual squares and sticks: one by one while that is cheap, by counting after."""

from functools import partial
from typing import NamedTuple

import numpy as np

from sandbox.engine import Floats, Line, Points
from sandbox.engine.misses import to_nearest
from sandbox.engine.models.fitted import Drawable, FittedModel, straight
from sandbox.engine.numbering import Rows
from sandbox.engine.points import clamped
from sandbox.memo import memoised
from sandbox.render import style
from sandbox.render.coverage import Boxes, Weights, at_corners, covered, deepened
from sandbox.render.primitives import Primitive, Raster, Rectangles, Shading
from sandbox.ui.clouds import UNSEEN_SHIFT, Residuals

COUNTING_COST = 10  # counting a pixel takes about as long as tinting it this many times
MOST_LAID_OVER = 12  # edited points

Sides = tuple[Floats, Floats, Floats, Floats]  # lefts, tops, rights and bottoms, within a raster


class _Ends(NamedTuple):
    """In a raster's cells, and perhaps far outside it."""

    across: Floats
    point: Floats  # how far down it is
    foot: Floats  # and its fitted value
    rising: Floats | float  # 1 where the trend rises, and −1 where it falls

    @property
    def far(self) -> Floats:
        """Across, to the square's other side, which is away from the line."""
        misses = self.point - self.foot
        misses *= self.rising
        return np.add(misses, self.across, out=misses)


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
    if not isinstance(shape.fitted, Line | FittedModel):
        return None
    (steady, edited), line = shape.points.steady_and_edited(), straight(shape.fitted)
    if not 0 < len(edited) <= MOST_LAID_OVER or len(steady) <= style.MOST_WITH_EDGES:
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
    groups = [_boxes(part, weights, shape, cells) for part, weights in parts if len(part)]
    counts = covered(groups, *cells.size)
    if not shape.squares:
        return cells.shaded(counts, partial(style.stick_shades, count), shape.colour)
    load = groups[0].area / counts.size if count <= style.MOST_AS_DISCS else 0.0
    return cells.shaded(counts, partial(style.square_shades, count, load), shape.colour)


def _boxes(points: Points, weights: Weights, shape: Residuals, cells: Raster) -> Boxes:
    """A square runs from its point, so that corner is kept while the line moves."""
    ends, (column, row), (width, height) = (
        _ends(points, shape.fitted, cells),
        _corners(points, cells),
        cells.size,
    )
    if shape.squares:
        far, signs = _nearest(ends.far, width), np.negative(ends.rising).astype(np.int32)
    else:
        column, far = (_nearest(ends.across + side, width) for side in (-0.5, 0.5))
        signs = np.where(ends.foot < ends.point, np.int32(-1), np.int32(1))
    return Boxes(column, row, far, _nearest(ends.foot, height), weights * signs)


@memoised
def _placed(points: Points, raster: Raster) -> tuple[Floats, Floats]:
    return raster.scale.across(points.x), raster.scale.down(points.y)


@memoised
def _corners(points: Points, cells: Raster) -> tuple[Rows, Rows]:
    across, down = _placed(points, cells)
    return _nearest(across.copy(), cells.size[0]), _nearest(down.copy(), cells.size[1])


def _nearest(places: Floats, limit: int) -> Rows:
    """The edges of cells. It overwrites `places`."""
    return np.add(_within(places, limit), 0.5, out=places).astype(np.intp)


def _ends(points: Points, fitted: Drawable | Points, raster: Raster) -> _Ends:
    scale, values = raster.scale, fitted.y if isinstance(fitted, Points) else fitted.at(points.x)
    if not (isinstance(fitted, Points) or straight(fitted)):  # a curve may have gaps
        values = np.where(np.isfinite(values), values.clip(-1e200, 1e200), points.y)
    rising = _rising(fitted, points.x, values, 1 / scale.per_x)
    return _Ends(*_placed(points, raster), scale.down(values), rising)


def _rising(fitted: Drawable | Points, x: Floats, values: Floats, step: float) -> Floats | float:
    if isinstance(fitted, Points):
        return 1.0
    if line := straight(fitted):
        return -1.0 if line.slope < 0 else 1.0
    return np.copysign(1.0, fitted.at(x + step) - values)


def _sides(ends: _Ends, raster: Raster, stick_width: int = 0) -> Sides:
    """Sticks of the given width, or else squares."""
    (across, point, foot, _), (width, height) = ends, raster.size
    if stick_width:
        left, right = across - stick_width / 2, across + stick_width / 2
    else:
        left, right = np.minimum(across, far := ends.far), np.maximum(across, far)
    top, bottom = (_within(end(point, foot), height) for end in (np.minimum, np.maximum))
    return _within(left, width), top, _within(right, width), bottom


def _within(side: Floats, limit: float) -> Floats:
    """Clipping in floats tames any size."""
    return clamped(side, 0.0, limit, out=side)


def _load(sides: Sides, raster: Raster) -> float:
    """How many times over they would cover the plot."""
    left, top, right, bottom = sides
    return float(((right - left) * (bottom - top)).sum()) / (raster.size[0] * raster.size[1])
