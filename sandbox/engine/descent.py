"""SSE as a bowl over slope and intercept, and gradient descent down it."""

from __future__ import annotations

from dataclasses import dataclass
from enum import Enum, auto
from math import dist, hypot, sqrt

import numpy as np

from sandbox.engine.fit import Fit, least_squares
from sandbox.engine.line import Line, X
from sandbox.engine.points import Floats, Points

BowlPosition = tuple[float, float]  # a slope and an intercept, for x in the units of an XScale

FINISH = 1e-4  # descent has arrived once it is this near the bottom
RUNAWAY = 5  # and is stopped once it is this many times further off than it began
MOST_STEPS = 2000


@dataclass(frozen=True, slots=True)
class XScale:
    """Measures x as u = (x − centre) / unit. That changes the bowl's shape, but no line's SSE."""

    centre: float = 0.0
    unit: float = 1.0

    def position_of(self, line: Line) -> BowlPosition:
        return line.slope * self.unit, line.at(self.centre)

    def line_at(self, place: BowlPosition) -> Line:
        return Line(place[0] / self.unit, self.centre, place[1])


@dataclass(frozen=True, slots=True)
class Bowl:
    """Five moments fix every line's SSE. With no variance in u, the bowl is a trough."""

    n: int
    mean_u: float
    mean_y: float
    variance: float  # of u
    covariance: float  # of u and y
    least_sse: float

    @staticmethod
    def of(points: Points, x_scale: XScale) -> Bowl:
        """The bowl of one point or more."""
        fit, n, unit = least_squares(points), len(points), x_scale.unit
        if isinstance(fit, Fit):
            mean_u = (fit.mean_x - x_scale.centre) / unit
            return Bowl(n, mean_u, fit.mean_y, fit.sxx / n / unit**2, fit.sxy / n / unit, fit.sse)
        mean_y = float(points.y.mean())
        mean_u = (points[0][0] - x_scale.centre) / unit
        return Bowl(n, mean_u, mean_y, 0.0, 0.0, Line.of(0, mean_y).sse(points))

    @property
    def bottom(self) -> BowlPosition | None:
        """The closed form. A trough has no single bottom."""
        if not self.variance:
            return None
        slope = self.covariance / self.variance
        return slope, self.mean_y - slope * self.mean_u

    @property
    def step_limit(self) -> float:
        """Descent settles only with a smaller step size than this: one over the top curvature."""
        along_slope = self.variance + self.mean_u**2
        return 2 / (along_slope + 1 + hypot(along_slope - 1, 2 * self.mean_u))

    def rise(self, slope: X, intercept: X) -> X:
        """The mean squared error above the least."""
        height = intercept + slope * self.mean_u - self.mean_y
        tilt = slope - (self.covariance / self.variance if self.variance else 0.0)
        return height * height + self.variance * tilt * tilt

    def sse(self, place: BowlPosition) -> float:
        return self.least_sse + self.n * self.rise(*place)

    def gradient(self, place: BowlPosition) -> BowlPosition:
        """Of the mean squared error, so that a step size means the same for any n."""
        slope, intercept = place
        by_intercept = 2 * (intercept + slope * self.mean_u - self.mean_y)
        by_slope = self.mean_u * by_intercept + 2 * (slope * self.variance - self.covariance)
        return by_slope, by_intercept

    def distance(self, place: BowlPosition) -> float:
        """To the bottom, or to the floor of a trough."""
        bottom = self.bottom
        return dist(place, bottom) if bottom else sqrt(self.rise(*place)) / hypot(1, self.mean_u)

    def contour(self, rise: float, low: float, high: float, pieces: int) -> list[Floats]:
        """The upper and lower paths of equal SSE between two slopes, as slopes and intercepts."""
        radius, bottom = sqrt(rise), self.bottom
        if bottom is None:
            slopes, heights = np.array([low, high]), np.full(2, radius)
        else:
            reach = radius / sqrt(self.variance)
            if not (reach and bottom[0] - reach < high and low < bottom[0] + reach):
                return []
            ends = np.arccos([min(max((end - bottom[0]) / reach, -1), 1) for end in (low, high)])
            angles = ends[0] + (ends[1] - ends[0]) / pieces * np.arange(pieces + 1)
            slopes, heights = bottom[0] + reach * np.cos(angles), radius * np.sin(angles)
        floor = self.mean_y - slopes * self.mean_u
        return [np.array([slopes, floor + heights]), np.array([slopes, floor - heights])]


class Ending(Enum):
    ARRIVED = auto()
    DIVERGED = auto()  # the step size is at or over the limit, so it would never settle
    UNFINISHED = auto()


@dataclass(frozen=True, slots=True)
class Descent:
    path: tuple[BowlPosition, ...]  # the start, then the place after each step
    ending: Ending

    @property
    def steps(self) -> int:
        return len(self.path) - 1


def descend(bowl: Bowl, start: BowlPosition, step_size: float) -> Descent:
    """Steps follow the gradient alone; the bottom serves only as the finish line."""
    path, place = [start], start
    distance = bowl.distance(start)
    too_far = RUNAWAY * max(distance, 1.0)
    while FINISH < distance < too_far and len(path) <= MOST_STEPS:
        by_slope, by_intercept = bowl.gradient(place)
        place = place[0] - step_size * by_slope, place[1] - step_size * by_intercept
        path.append(place)
        distance = bowl.distance(place)
    if distance <= FINISH:
        return Descent(tuple(path), Ending.ARRIVED)
    unstable = step_size >= bowl.step_limit * (1 - 1e-12)
    return Descent(tuple(path), Ending.DIVERGED if unstable else Ending.UNFINISHED)
