"""A few points from a gentle curve, more that are held back, and a polynomial's degree."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sandbox.engine import Bounds, Floats, Points, SeededRandom
from sandbox.engine.polynomial import Polynomials, fit_polynomials
from sandbox.memo import memoised

VIEW = Bounds(0.0, 10.0, 0.0, 10.0)
SEEN, NEW = 12, 40
OPENING_SEED = 3  # the first sample is always this typical one; by luck, a few teach little
FIRST_X, LAST_X = 0.6, 9.4
NOISE = 1.0
SAME_X_REACH = 0.04  # a point dragged this near another's x takes that x


def _sampled(rng: SeededRandom, count: int) -> Points:
    """Every sample spans the same x, so that new points never ask a curve to extrapolate."""
    x = np.linspace(FIRST_X, LAST_X, count)
    x[1:-1] += (x[1] - x[0]) * rng.uniforms(count - 2, -0.35, 0.35)
    y = 7 - 0.12 * (x - 6.5) ** 2 + NOISE * rng.normals(count)
    return Points(x, y.clip(VIEW.y_min, VIEW.y_max))


_polynomials = memoised(fit_polynomials)


@dataclass(frozen=True)
class OverfitState:
    points: Points
    new_points: Points
    dealt: int
    asked: float = 1  # the degree; a fraction while one curve eases into another
    revealed: bool = False

    @staticmethod
    def deal(seed: int, dealt: int = 0) -> "OverfitState":
        rng = SeededRandom("overfit", seed if dealt else OPENING_SEED, dealt)
        return OverfitState(_sampled(rng, SEEN), _sampled(rng, NEW), dealt)

    @property
    def polynomials(self) -> Polynomials:
        return _polynomials(self.points)

    @property
    def top_degree(self) -> int:
        return self.polynomials.top_degree

    @property
    def degree(self) -> int:
        """Repeated x values may allow less than was asked; it returns when they part again."""
        return min(round(self.asked), self.top_degree)

    @property
    def sse(self) -> float:
        return self.polynomials.sse[self.degree]

    @property
    def seen_errors(self) -> Floats:
        """For each degree. These are means, so that few points compare fairly with many."""
        return np.asarray(np.divide(self.polynomials.sse, len(self.points)))

    @cached_property
    def new_errors(self) -> Floats:
        return self.polynomials.mean_squared_errors(self.new_points)

    @property
    def best_degree(self) -> int:
        return int(self.new_errors.argmin())

    def curve(self, x: Floats) -> Floats:
        curves, degree = self.polynomials.at(x), min(self.asked, self.top_degree)
        lower, upper = curves[int(degree)], curves[min(int(degree) + 1, self.top_degree)]
        return np.asarray(lower + (upper - lower) * (degree % 1))

    def with_degree(self, degree: float) -> "OverfitState":
        return replace(self, asked=min(max(round(degree), 0), self.top_degree))

    def with_point(self, row: int, x: float, y: float) -> "OverfitState":
        others = np.delete(self.points.x, row)
        nearest = float(others[np.abs(others - x).argmin()])
        x = nearest if abs(nearest - x) <= SAME_X_REACH else x
        return replace(self, points=self.points.moved(row, x, y))

    def redealt(self, seed: int) -> "OverfitState":
        fresh = OverfitState.deal(seed, self.dealt + 1)
        return replace(fresh, asked=self.asked, revealed=self.revealed)
