"""Finding points of a cloud on screen."""

import numpy as np

from sandbox.engine.numbering import Rows
from sandbox.engine.points import Points
from sandbox.input.events import Position
from sandbox.ui import Rect, Scale


def rows_within(points: Points, scale: Scale, rect: Rect) -> Rows:
    """The rows of the points that are in view and inside a rectangle of the screen."""
    area = scale.rect.inset(-0.01)
    if not rect.inset(-0.01).overlaps(area):
        return np.empty(0, np.intp)
    rect = rect.within(area)
    left, top = scale.to_data((rect.left, rect.top))
    right, bottom = scale.to_data((rect.right, rect.bottom))
    x = points.x
    rows = np.flatnonzero((x >= left) & (x <= right))
    y = points.y[rows]
    return rows[(y >= bottom) & (y <= top)]


def nearest_row(points: Points, scale: Scale, position: Position, reach: float) -> int | None:
    rows = rows_within(points, scale, Rect.around(position, 2 * reach, 2 * reach))
    if not len(rows):
        return None
    dx, dy = scale.across(points.x[rows]) - position[0], scale.down(points.y[rows]) - position[1]
    return int(rows[np.argmin(dx * dx + dy * dy)])


def neighbour_row(points: Points, scale: Scale, row: int | None, step: int) -> int | None:
    """The next point in view from left to right, or the previous one; it wraps around."""
    rows = rows_within(points, scale, scale.rect.inset(-1))
    if not len(rows):
        return None
    x, order = points.x[rows] * step, rows * step
    if row is not None:
        here = points.x[row] * step
        ahead = (x > here) | ((x == here) & (order > row * step))
        if ahead.any():
            x, order = x[ahead], order[ahead]
    return int(order[x == x.min()].min()) * step
