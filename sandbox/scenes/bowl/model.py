"""A cloud, a line, the way x is measured, and the race that they make."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt

import numpy as np

from sandbox.engine import Bounds, Fit, Line, Points, Undefined, least_squares
from sandbox.engine.descent import Bowl, BowlPosition, Descent, XScale, descend

VIEW = Bounds(0.0, 2.0, 0.0, 10.0)
STACK_X = 1.2
LEAST_STEP, MOST_STEP = 0.01, 1.2

# The spread of x is near a half, so the centred bowl is plainly oval until x is scaled too.
_X = 0.2, 0.38, 0.6, 0.78, 0.95, 1.15, 1.38, 1.58, 1.8
_Y = 3.3, 2.2, 4.6, 3.4, 5.9, 4.7, 7.0, 5.9, 8.0

# How far each choice centres x, and how far it scales it.
MEASURES = {"raw": (0.0, 0.0), "centred": (1.0, 0.0), "scaled": (1.0, 1.0)}


OPENING_POINTS = Points(_X, _Y)


@dataclass(frozen=True)
class Race:
    points: Points
    line: Line  # the player's, from which both racers start
    centring: float = 0.0  # these two pass between 0 and 1 while the bowl changes shape
    scaling: float = 0.0
    step_size: float = 0.35
    raced: bool = False  # from then on, the trail follows every change
    following: bool = False  # the squares and numbers are those of descent's line

    @staticmethod
    def opening() -> "Race":
        return Race(OPENING_POINTS, Line.of(-2.5, 5.5))

    @property
    def measure(self) -> str:
        return "scaled" if self.scaling > 0.5 else "centred" if self.centring > 0.5 else "raw"

    @property
    def fit(self) -> Fit | Undefined:
        return least_squares(self.points)

    @cached_property
    def x_scale(self) -> XScale:
        fit = self.fit
        if isinstance(fit, Undefined):  # there is no spread to divide by
            return XScale(self.centring * self.points[0][0])
        return XScale(self.centring * fit.mean_x, sqrt(fit.sxx / fit.n) ** self.scaling)

    @cached_property
    def bowl(self) -> Bowl:
        return Bowl.of(self.points, self.x_scale)

    @property
    def start(self) -> BowlPosition:
        return self.x_scale.position_of(self.line)

    @cached_property
    def descent(self) -> Descent:
        return descend(self.bowl, self.start, self.step_size)

    def place_after(self, steps: float) -> BowlPosition:
        """Where descent is, part of the way through a step."""
        path, whole = self.descent.path, min(int(steps), self.descent.steps)
        (a1, b1), (a2, b2) = path[whole], path[min(whole + 1, len(path) - 1)]
        return a1 + (a2 - a1) * (steps - whole), b1 + (b2 - b1) * (steps - whole)

    def measured(self, measure: str) -> "Race":
        centring, scaling = MEASURES[measure]
        return replace(self, centring=centring, scaling=scaling, following=False)

    def with_line(self, line: Line) -> "Race":
        return replace(self, line=line, following=False)

    def with_point(self, row: int, x: float, y: float) -> "Race":
        # Rounding leaves no spread so small that only the arithmetic could see it.
        return replace(self, points=self.points.moved(row, round(x, 3), y))

    def stacked(self) -> "Race":
        return replace(self, points=Points(np.full(len(self.points), STACK_X), self.points.y))

    def spread_out(self) -> "Race":
        return replace(self, points=Points(_X, self.points.y))
