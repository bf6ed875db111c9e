"""The raw material of rounds.

A code must give the same round everywhere. So values come from seeded draws and plain arithmetic,
and are rounded to a grid before use. Fits, whose last bit varies by system, only accept or reject.
"""

from collections.abc import Callable
from typing import TypeVar

import numpy as np

from sandbox.engine import Fit, Floats, Line, Points, SeededRandom, fit_of
from sandbox.scenes.challenge.model.rules import LINE_STARS, VIEW, handle_xs

T = TypeVar("T")

MARGIN = 0.0333  # of the plot; off the grid, so that no point sits exactly on the limit
NO_STAR = LINE_STARS[0] + 0.05  # over par by this much is clearly short of a star


class FittedRound:
    """Every round has points, and the machine's fit to them."""

    points: Points

    @property
    def fit(self) -> Fit:
        return fit_of(self.points)


def first_fair(attempt: Callable[[], T | None]) -> T:
    while (found := attempt()) is None:
        pass
    return found


def between(easy: float, hard: float, difficulty: float) -> float:
    return easy + (hard - easy) * difficulty


def either_sign(rng: SeededRandom) -> int:
    return rng.choice((-1, 1))


def spread(rng: SeededRandom, count: int, low: float = 0.5, high: float = 9.5) -> Floats:
    """One x in each of `count` equal strips, so that points seldom hide each other."""
    return low + (high - low) * (np.arange(count) + rng.uniforms(count, 0.15, 0.85)) / count


def trend(rng: SeededRandom, gentlest: float, steepest: float) -> Line:
    slope = either_sign(rng) * rng.uniform(gentlest, steepest)
    return Line(slope, 5.0, rng.uniform(13.0, 19.0))


def scattered(rng: SeededRandom, line: Line, x: Floats, noise: float) -> Points:
    return on_grid(x, line.at(x) + noise * rng.normals(len(x)))


def on_grid(x: Floats, y: Floats) -> Points:
    return Points(np.rint(x * 100) / 100, np.rint(y * 100) / 100)


def joined(first: Points, second: Points) -> Points:
    return Points(np.concatenate([first.x, second.x]), np.concatenate([first.y, second.y]))


def left_to_right(points: Points) -> Points:
    """In the order that the keyboard visits them, which must not give a planted point away."""
    return points.subset(np.argsort(points.x, kind="stable"))


def in_view(x: float, y: float) -> bool:
    across, up = x / VIEW.x_span, y / VIEW.y_span
    return MARGIN < across < 1 - MARGIN and MARGIN < up < 1 - MARGIN


def fits_on_screen(points: Points) -> bool:
    extent = points.bounds
    return in_view(extent.x_min, extent.y_min) and in_view(extent.x_max, extent.y_max)


def reachable(line: Line) -> bool:
    return all(in_view(x, line.at(x)) for x in handle_xs())


def well_apart(points: Points, gap: float = 0.0205) -> bool:
    """No point is within `gap` of another, in fractions of the plot."""
    across = (points.x[:, None] - points.x) / VIEW.x_span
    up = (points.y[:, None] - points.y) / VIEW.y_span
    return int((across * across + up * up < gap * gap).sum()) == len(points)
