"""The cloud that a residual plot shows."""

from collections.abc import Iterator
from functools import cached_property
from math import nan

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.line import Line
from sandbox.engine.models.curve import fit_curve
from sandbox.engine.models.fitted import Trend
from sandbox.engine.numbering import Rows
from sandbox.engine.points import BLOCK, EditedPoints, Floats, Points
from sandbox.engine.undefined import Undefined
from sandbox.memo import memoised


class Misses(Points):
    """Each point's x and its miss from a trend, worked out only for the rows that are read."""

    def __init__(self, points: Points, line: Trend) -> None:
        self.points, self.line = points, line

    @property
    def x(self) -> Floats:
        return self.points.x

    @cached_property
    def y(self) -> Floats:
        return _misses(self.points, self.line).y

    def __len__(self) -> int:
        return len(self.points)

    def __getitem__(self, row: int) -> tuple[float, float]:
        return _misses(Points.of(self.points[row]), self.line)[0]

    def subset(self, rows: Rows | NDArray[np.bool_]) -> Points:
        return _misses(self.points.subset(rows), self.line)

    def blocks(self, size: int = BLOCK) -> Iterator[tuple[Floats, Floats]]:
        for x, y in self.points.blocks(size):
            yield x, _misses(Points(x, y), self.line).y

    def steady_and_edited(self) -> tuple[Points, Points]:
        steady, edited = self.points.steady_and_edited()
        return same_misses(steady, self.line), _misses(edited, self.line)

    def to_nearest(self, step: float, in_part: bool = False) -> Points:
        """For drawing: an edited cloud's other misses come from a line rounded to `step`.

        One dragged point barely moves a large cloud's line, so they then stay the same object
        from frame to frame. `in_part` says that this is one group, and the point may be in another.
        """
        points = self.points
        if not (in_part or isinstance(points, EditedPoints)):
            return self
        bounds = (points.original if isinstance(points, EditedPoints) else points).bounds
        if (rounded := to_nearest(self.line, bounds.x_min, bounds.x_max, step)) is None:
            return self
        if not isinstance(points, EditedPoints):
            return same_misses(points, rounded)
        others = same_misses(points.original, rounded)
        return EditedPoints(others, points.slots, _misses(points.values, self.line), points.gone)


def to_nearest(trend: Trend, left: float, right: float, step: float) -> Trend | None:
    """The trend with its heights over a span of x rounded to `step`, if that can be done."""
    count = 2 if isinstance(trend, Line) else max(trend.powers) + 1
    x = [left + (right - left) * (each / (count - 1)) for each in range(count)]
    heights = [round(trend.at(each) / step, 0) * step for each in x] if step else [nan]
    if len(set(x)) < count or not all(abs(y - heights[0]) < 1e9 * step for y in heights):
        return None  # heights so far apart would blur those between them
    return _through(*zip(x, heights, strict=True))


@memoised
def _through(*places: tuple[float, float]) -> Trend | None:
    if len(places) == 2:
        return Line.through(*places)
    curve = fit_curve(len(places) - 1, Points.of(*places))
    return None if isinstance(curve, Undefined) else curve


same_misses = memoised(Misses)  # one object, by which its picture is kept


def _misses(points: Points, line: Trend) -> Points:
    with np.errstate(over="ignore", invalid="ignore"):
        misses = line.residuals(points)
    misses.flags.writeable = False
    return Points(points.x, misses)
