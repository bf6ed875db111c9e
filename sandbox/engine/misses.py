"""The cloud that a residual plot shows."""

from functools import cached_property
from math import isfinite

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.line import Line
from sandbox.engine.points import Floats, Points, Rows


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

    def to_nearest(self, step: float, left: float, right: float) -> Points:
        """For drawing: the misses from a line that is rounded to `step` at these two x.

        One dragged point barely moves a large cloud's line, so its other misses then stay the
        same object from frame to frame. A cloud with no edited points is left exact.
        """
        with np.errstate(all="ignore"):
            low, high = (np.rint(self.line.at(np.array([left, right])) / step) * step).tolist()
        if not (len(self.points.steady_and_edited()[1]) and isfinite(high - low)):
            return self
        return Misses(self.points, Line.through((left, low), (right, high)))


def _misses(points: Points, line: Line) -> Points:
    with np.errstate(over="ignore", invalid="ignore"):
        misses = line.residuals(points)
    misses.flags.writeable = False
    return Points(points.x, misses)
