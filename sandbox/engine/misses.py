"""The cloud that a residual plot shows."""

from functools import cached_property
from math import isfinite

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, EditedPoints, Floats, Points, Rows


class Misses(Points):
    """Each point's x and its miss from a line, worked out only for the rows that are read."""

    def __init__(self, points: Points, line: Line) -> None:
        self.points, self.line = points, line

    @cached_property
    def _worked_out(self) -> Points:
        return self.points.mapped(_misses, self.line)

    @property
    def x(self) -> Floats:
        return self.points.x

    @property
    def y(self) -> Floats:
        return self._worked_out.y

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, row: int) -> tuple[float, float]:
        return _misses(Points.of(self.points[row]), self.line)[0]

    def subset(self, rows: Rows | NDArray[np.bool_]) -> Points:
        return _misses(self.points.subset(rows), self.line)

    def steady_and_edited(self) -> tuple[Points, Points]:
        return self._worked_out.steady_and_edited()

    @cached_property
    def bounds(self) -> Bounds:
        return self._worked_out.bounds

    def to_nearest(self, step: float) -> Points:
        """For drawing: an edited cloud's other misses come from a line rounded to `step`.

        One dragged point barely moves a large cloud's line, so they then stay the same object
        from frame to frame.
        """
        points = self.points
        if not (isinstance(points, EditedPoints) and len(points.slots)):
            return self
        left, right = points.original.bounds.x_min, points.original.bounds.x_max
        with np.errstate(all="ignore"):
            low, high = (np.rint(self.line.at(np.array([left, right])) / step) * step).tolist()
        if left == right or not isfinite(high - low):
            return self
        others = points.original.mapped(_misses, Line.through((left, low), (right, high)))
        return EditedPoints(others, points.slots, _misses(points.values, self.line), points.gone)


def _misses(points: Points, line: Line) -> Points:
    with np.errstate(over="ignore", invalid="ignore"):
        misses = line.residuals(points)
    misses.flags.writeable = False
    return Points(points.x, misses)
