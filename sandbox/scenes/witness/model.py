"""The witness's state: a few points, the textbook's raw sums, and a fault that can be planted."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

from sandbox.engine import SAME_X, Bounds, Line, Points, Undefined, least_squares
from sandbox.engine.checks import KNOWN, Check, FitFunction, all_checks, fitted_line

DECIMALS = 2  # a dragged point keeps this many, so that its sums can be followed on paper


class KnownCloud(NamedTuple):
    pairs: tuple[tuple[float, float], ...]
    view: Bounds


# One for each check. The last straddles x = 0, since the fault hides whenever x̄ is 0.
KNOWN_CLOUDS = {
    "diagonal": KnownCloud(KNOWN[0].pairs, Bounds(0, 4, 0, 4)),
    "collinear": KnownCloud(KNOWN[1].pairs, Bounds(0, 5, 0, 10)),
    "scattered": KnownCloud(KNOWN[2].pairs, Bounds(0, 7, 0, 10)),
    "minimum": KnownCloud(((-2, 1), (-1, 4), (1, 3), (3, 7), (4, 6), (7, 9)), Bounds(-8, 8, 0, 10)),
}


class RawSums(NamedTuple):
    """For showing only: on data far from zero, these sums lose every digit of the slope."""

    n: int
    x: float
    y: float
    xx: float
    xy: float

    @staticmethod
    def of(points: Points) -> "RawSums":
        x, y = points.x, points.y
        return RawSums(len(x), float(x.sum()), float(y.sum()), float(x @ x), float(x @ y))


def faulty_fit(points: Points) -> Line | Undefined:
    """The raw-sums formula with −(Σx)² dropped from its denominator."""
    sums = RawSums.of(points)
    if not sums.xx:
        return SAME_X
    slope = (sums.n * sums.xy - sums.x * sums.y) / (sums.n * sums.xx)
    return Line(slope, sums.x / sums.n, sums.y / sums.n)


@dataclass(frozen=True)
class WitnessState:
    cloud: str
    pairs: tuple[tuple[float, float], ...]
    planted: bool = False

    @staticmethod
    def showing(cloud: str, planted: bool = False) -> "WitnessState":
        return WitnessState(cloud, KNOWN_CLOUDS[cloud].pairs, planted)

    @property
    def view(self) -> Bounds:
        return KNOWN_CLOUDS[self.cloud].view

    @property
    def on_show(self) -> str:
        """The check whose points these are. Once moved, only the last check speaks of them."""
        return self.cloud if self.pairs == KNOWN_CLOUDS[self.cloud].pairs else "minimum"

    @cached_property
    def points(self) -> Points:
        return Points.of(*self.pairs)

    @property
    def fit_function(self) -> FitFunction:
        return faulty_fit if self.planted else least_squares

    @cached_property
    def line(self) -> Line | Undefined:
        return fitted_line(self.fit_function, self.points)

    @cached_property
    def checks(self) -> list[Check]:
        return all_checks(self.fit_function, self.points)

    @property
    def failures(self) -> int:
        return sum(not check.passed for check in self.checks)

    def with_point(self, row: int, x: float, y: float) -> "WitnessState":
        pair = round(x, DECIMALS), round(y, DECIMALS)
        return replace(self, pairs=(*self.pairs[:row], pair, *self.pairs[row + 1 :]))
