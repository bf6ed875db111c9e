"""A straight line, held as a slope through an anchor so that large x costs no digits."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TypeVar

from sandbox.engine.points import LARGEST_VALUE, Floats, Points
from sandbox.engine.undefined import Measure, Undefined

X = TypeVar("X", float, Floats)


@dataclass(frozen=True, slots=True)
class Line:
    slope: float
    anchor_x: float
    anchor_y: float

    @staticmethod
    def of(slope: float, intercept: float) -> Line:
        return Line(slope, 0.0, intercept)

    @staticmethod
    def through(first: tuple[float, float], second: tuple[float, float]) -> Line:
        return Line((second[1] - first[1]) / (second[0] - first[0]), *first)

    @property
    def intercept(self) -> float:
        return self.at(0.0)

    def at(self, x: X) -> X:
        return self.anchor_y + self.slope * (x - self.anchor_x)

    def reaches(self, y: float) -> Measure:
        """The x at which it has this height."""
        if self.slope == 0:
            return Undefined("a flat line gives the same y at every x")
        x = self.anchor_x + (y - self.anchor_y) / self.slope
        return x if abs(x) < LARGEST_VALUE else Undefined("the line reaches that y too far away")

    def residuals(self, points: Points) -> Floats:
        return (points.y - self.anchor_y) - self.slope * (points.x - self.anchor_x)

    def sse(self, points: Points) -> float:
        """Summed point by point. `Fit.sse_of` gives the same without a pass over the data."""
        residuals = self.residuals(points)
        return float(residuals @ residuals)

    def raised(self, height: float) -> Line:
        return Line(self.slope, self.anchor_x, self.anchor_y + height)

    def towards(self, other: Line, share: float) -> Line:
        """The line that lies `share` of the way to `other` at every x."""
        if share >= 1:
            return other
        height = self.at(other.anchor_x)
        slope = self.slope + (other.slope - self.slope) * share
        return Line(slope, other.anchor_x, height + (other.anchor_y - height) * share)
