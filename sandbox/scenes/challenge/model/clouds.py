"""The raw material of rounds.

A code must give the same round everywhere. So values come from seeded draws and plain arithmetic,
and are rounded to a grid before use. Fits, whose last bit varies by system, only accept or reject.
"""

from collections.abc import Callable, Sequence
from typing import TypeVar

import numpy as np

from sandbox.engine import Fit, Floats, Line, Points, SeededRandom, fit_of
from sandbox.scenes.challenge.model.rules import (
    LINE_STARS,
    TOP_STARS,
    VIEW,
    Score,
    handle_xs,
    line_from_handles,
)
from sandbox.scenes.challenge.model.subjects import NAMELESS, Subject
from sandbox.scenes.challenge.model.variety import CloudShape, Variety, chance
from sandbox.steps import Steps, finish

T = TypeVar("T")

MARGIN = 0.0333  # of the plot; off the grid, so that no point sits exactly on the limit
NO_STAR = LINE_STARS[0] + 0.05  # over par by this much is clearly short of a star
USUAL_ATTEMPTS = 300
START_GAP = 2.505  # in y, and off the grid too


class FittedRound:
    """Every round has points, and the machine's fit to them."""

    points: Points
    subject: Subject = NAMELESS

    @property
    def fit(self) -> Fit:
        return fit_of(self.points)


def first_fair(attempt: Callable[[], T | None]) -> T:
    return finish(seeking(attempt))


def seeking(attempt: Callable[[], T | None]) -> Steps[T]:
    """For a search that can take thousands of attempts. Its progress is a guess."""
    tried = 0
    while (found := attempt()) is None:
        tried += 1
        yield tried / (tried + USUAL_ATTEMPTS)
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


def laid_out(
    rng: SeededRandom, shape: CloudShape, count: int, low: float = 0.5, high: float = 9.5
) -> Floats:
    """The x values of a cloud of that shape."""
    if shape not in (CloudShape.CLUMPS, CloudShape.TAIL, CloudShape.HEAP, CloudShape.LONER):
        return spread(rng, count, low, high)
    along = spread(rng, count, 0.0, 1.0)
    if shape is CloudShape.CLUMPS:
        along = 0.6 * along + 0.4 * (along > rng.uniform(0.3, 0.5))
    elif shape is CloudShape.TAIL:
        along = along * (0.35 + 0.65 * along * along)
    elif shape is CloudShape.HEAP:
        along = 0.5 + (along - 0.5) * (0.45 + 2.2 * (along - 0.5) * (along - 0.5))
    else:
        along = np.append(0.6 * along[:-1], along[-1])
    return low + (high - low) * (along if either_sign(rng) > 0 else 1 - along[::-1])


def scattered(
    rng: SeededRandom, line: Line, x: Floats, noise: float, shape: CloudShape = CloudShape.EVEN
) -> Points:
    misses, arm = rng.normals(len(x)), (x - 5) / 4.5
    if shape is CloudShape.FAN:
        misses = misses * (1 + 0.8 * either_sign(rng) * arm)
    elif shape is CloudShape.BEND:
        misses = 0.5 * misses + 2.8 * either_sign(rng) * (arm * arm - 0.33)
    elif shape is CloudShape.LOPSIDED:
        misses = 0.7 * either_sign(rng) * (misses * misses - 1) + 0.25 * rng.normals(len(x))
    return on_grid(x, line.at(x) + noise * misses)


def loose_start(rng: SeededRandom, best: Line, score: Callable[[Line], Score]) -> Line:
    """A line that says nothing of the answer: both ends, the height and the tilt are all wrong."""

    def attempt() -> Line | None:
        heights = np.rint(rng.uniforms(2, 30, 290)) / 10
        line = line_from_handles(float(heights[0]), float(heights[1]))
        left, right = (line.at(x) - best.at(x) for x in handle_xs())
        gaps = left, right, (left + right) / 2, left - right
        wrong = min(map(abs, gaps)) > START_GAP and (score(line).over_par or 0) > NO_STAR
        return line if wrong else None

    return first_fair(attempt)


def barred(rng: SeededRandom, variety: Variety, shortcuts: Sequence[T]) -> list[T]:
    """Those that must fail this round. Each may work now and then, or avoiding it would be one."""
    return [each for each in shortcuts if not chance(rng, variety.shortcut_share)]


def aces(score: Score) -> bool:
    return score.stars == TOP_STARS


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
    return int((squared_gaps(points) < gap * gap).sum()) == len(points)


def squared_gaps(points: Points) -> Floats:
    """Between every two points, in fractions of the plot."""
    across = (points.x[:, None] - points.x) / VIEW.x_span
    up = (points.y[:, None] - points.y) / VIEW.y_span
    return across * across + up * up
