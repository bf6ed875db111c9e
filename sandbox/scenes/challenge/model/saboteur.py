"""Saboteur: move one point, as little as you can, to drag the machine's line."""

from dataclasses import dataclass
from math import hypot
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Points, SeededRandom, fit_of

from . import clouds
from .rules import MOVE_STARS, VIEW, Answer, PointMove, RoundKind, Score

SHORTEST_PAR = 0.2  # of the plot, so that the third star is at least ten pixels wide
RUNNER_UP = 1.15  # the second-best point needs a move this much longer
HAIR = 1e-7  # keeps the best move inside the goal whatever the rounding


@dataclass(frozen=True, slots=True)
class Limit:
    """The line's heights at the plot's two edges must keep left·L + right·R ≥ least."""

    left: float
    right: float
    least: float

    def met_by(self, line: Line) -> bool:
        return self.left * line.at(VIEW.x_min) + self.right * line.at(VIEW.x_max) >= self.least


@dataclass(frozen=True, slots=True)
class Band:
    middle: Line
    half_height: float

    @property
    def limits(self) -> list[Limit]:
        left, right = self.middle.at(VIEW.x_min), self.middle.at(VIEW.x_max)
        edges = ((1, 0, left), (-1, 0, -left), (0, 1, right), (0, -1, -right))
        return [Limit(a, b, height - self.half_height) for a, b, height in edges]


@dataclass(frozen=True, slots=True)
class Flip:
    sign: int  # of the slope wanted

    @property
    def way(self) -> str:
        return "rise" if self.sign > 0 else "fall"

    @property
    def limits(self) -> list[Limit]:
        return [Limit(-self.sign, self.sign, HAIR)]


@dataclass(frozen=True, eq=False)
class Saboteur(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.SABOTEUR
    view: ClassVar[Bounds] = VIEW
    start: ClassVar[None] = None
    points: Points
    goal: Band | Flip
    best: PointMove
    budget: float

    @property
    def par(self) -> float:
        return self.length(self.best)

    def length(self, move: PointMove) -> float:
        return move_length(self.points, move)

    def after(self, move: PointMove) -> Points:
        return self.points.moved(move.row, move.x, move.y)

    def reaches_goal(self, move: PointMove) -> bool:
        line = fit_of(self.after(move)).line
        return all(limit.met_by(line) for limit in self.goal.limits)

    def scaled(self, move: PointMove, factor: float) -> PointMove:
        x, y = self.points[move.row]
        return PointMove(move.row, x + (move.x - x) * factor, y + (move.y - y) * factor)

    def allowed(self, move: PointMove) -> PointMove:
        """The move, cut short at the plot's edge and at the budget."""
        move = PointMove(move.row, *VIEW.clamp(move.x, move.y))
        length = self.length(move)
        return move if length <= self.budget else self.scaled(move, self.budget / length)

    def score(self, answer: Answer) -> Score:
        if not isinstance(answer, PointMove) or not self.reaches_goal(answer):
            return Score()
        return Score.graded(self.length(answer) / self.par - 1, MOVE_STARS)


def move_length(points: Points, move: PointMove) -> float:
    """In fractions of the plot, so that it is the same at every window size."""
    x, y = points[move.row]
    return hypot((move.x - x) / VIEW.x_span, (move.y - y) / VIEW.y_span)


def shortest_moves(points: Points, goal: Band | Flip) -> list[PointMove]:
    """The shortest winning move of each point that has one, best first.

    At a given new x the fit is linear in the new y, so the y that win form an interval. That
    leaves a search along x, on a grid that closes in on the best place.
    """
    rows = np.arange(len(points))
    centres, reach = np.full(len(points), VIEW.x_span / 2), VIEW.x_span / 2
    for steps in (201, 41, 41, 41):
        x = (centres[:, None] + np.linspace(-reach, reach, steps)).clip(VIEW.x_min, VIEW.x_max)
        low, high = _winning_heights(points, goal, x)
        y = points.y[:, None].clip(low, high)
        across, up = (x - points.x[:, None]) / VIEW.x_span, (y - points.y[:, None]) / VIEW.y_span
        squares = np.where(low <= high, across * across + up * up, np.inf)
        best = squares.argmin(axis=1)
        centres, reach = x[rows, best], 2 * reach / (steps - 1)
    shortest = squares[rows, best]
    order = [int(row) for row in np.argsort(shortest) if np.isfinite(shortest[row])]
    return [PointMove(row, float(centres[row]), float(y[row, best[row]])) for row in order]


def _winning_heights(points: Points, goal: Band | Flip, x: Floats) -> tuple[Floats, Floats]:
    """For each point (a row) moved to each x (a column), the lowest and highest y that win."""
    n, own_x, own_y = len(points), points.x[:, None], points.y[:, None]
    mean_x = (points.x.sum() - own_x + x) / n
    sxx = (points.x**2).sum() - own_x**2 + x * x - n * mean_x * mean_x
    others_y = points.y.sum() - own_y
    others_pull = ((points.x * points.y).sum() - own_x * own_y - mean_x * others_y) / sxx
    low, high = np.full_like(x, VIEW.y_min), np.full_like(x, VIEW.y_max)
    for limit in goal.limits:
        weight = (limit.left + limit.right) / n
        arm = limit.left * (VIEW.x_min - mean_x) + limit.right * (VIEW.x_max - mean_x)
        gain = weight + arm * (x - mean_x) / sxx
        needed = limit.least + HAIR - weight * others_y - arm * others_pull
        edge = needed / np.where(gain == 0, 1e-300, gain)
        low = np.where(gain >= 0, np.maximum(low, edge), low)
        high = np.where(gain < 0, np.minimum(high, edge), high)
    return low, high


def deal_saboteur(rng: SeededRandom, difficulty: float, flip: bool | None = None) -> Saboteur:
    flipping = rng.uniform() < 0.4 if flip is None else flip
    count = round(clouds.between(6, 10, difficulty))

    def attempt() -> Saboteur | None:
        noise = clouds.between(1.2, 2.2, difficulty)
        points = (_lopsided_cloud if flipping else _even_cloud)(rng, count, noise)
        if not clouds.fits_on_screen(points) or not clouds.well_apart(points, 0.0605):
            return None
        line = fit_of(points).line
        goal = Flip(-1 if line.slope > 0 else 1) if flipping else _band(rng, points, difficulty)
        moves = shortest_moves(points, goal)
        if len(moves) < 2:
            return None
        par, second = (move_length(points, move) for move in moves[:2])
        # A budget that varies does not give par away.
        budget = round(par * rng.uniform(1.6, 2.0), 2)
        round_ = Saboteur(points, goal, moves[0], budget)
        overshot = round_.scaled(round_.best, 1 + MOVE_STARS[-1])
        fair = (
            SHORTEST_PAR <= par <= 0.4
            and second >= RUNNER_UP * par
            and clouds.in_view(overshot.x, overshot.y)
            and round_.reaches_goal(overshot)
        )
        return round_ if fair else None

    return clouds.first_fair(attempt)


def _even_cloud(rng: SeededRandom, count: int, noise: float) -> Points:
    x = clouds.spread(rng, count, rng.uniform(0.6, 3.0), rng.uniform(7.0, 9.4))
    return clouds.scattered(rng, clouds.trend(rng, 0.3, 1.6), x, noise)


def _lopsided_cloud(rng: SeededRandom, count: int, noise: float) -> Points:
    """Thinner at one end. In an even cloud, either end flips the slope as easily as the other."""
    low, high = rng.uniform(0.5, 2.0), rng.uniform(8.0, 9.5)
    x = np.delete(clouds.spread(rng, count + 1, low, high), rng.choice((1, count - 1)))
    # One move of fair length can cancel an Sxy of about 40.
    slope = 40 / (count * (high - low) * (high - low) / 12)
    return clouds.scattered(rng, clouds.trend(rng, slope, slope), x, noise)


def _band(rng: SeededRandom, points: Points, difficulty: float) -> Band:
    """Around where the line goes when some point makes a long move."""
    row = rng.integer(0, len(points) - 1)
    x, y = points[row]
    x += rng.uniform(-2.0, 2.0)
    y += clouds.either_sign(rng) * rng.uniform(10.0, 16.0)
    line = fit_of(points.moved(row, x, y)).line
    middle = Line.of(round(line.slope, 3), round(line.intercept, 2))
    return Band(middle, clouds.between(1.4, 0.9, difficulty))
