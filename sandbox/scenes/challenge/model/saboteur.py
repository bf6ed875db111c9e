"""Saboteur: move one point, as little as you can, to drag the machine's line."""

from dataclasses import dataclass, replace
from math import hypot
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Points, SeededRandom, fit_of
from sandbox.steps import Steps

from . import clouds
from .rules import MOVE_STARS, VIEW, Answer, PointMove, RoundKind, Score
from .subjects import NAMELESS, Subject, subject_for
from .variety import CloudShape, Variety, chance, one_of

SHORTEST_PAR = 0.2  # of the plot, so that the third star is at least ten pixels wide
RUNNER_UP = 1.15  # the second-best point needs a move this much longer
DEEPEST = 2  # points further in than this all count as equally deep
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

    def escapes(self, line: Line) -> list[tuple[float, float]]:
        """The x of each edge of the plot where the line is outside, and how far above it is."""
        gaps = ((x, line.at(x) - self.middle.at(x)) for x in (VIEW.x_min, VIEW.x_max))
        return [(x, gap) for x, gap in gaps if abs(gap) > self.half_height]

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
    nailed: frozenset[int] = frozenset()  # rows that cannot move
    subject: Subject = NAMELESS

    @property
    def free(self) -> list[int]:
        """The rows that can move, from left to right."""
        return [row for row in range(len(self.points)) if row not in self.nailed]

    @property
    def moves(self) -> list[PointMove]:
        return shortest_moves(self.points, self.goal, self.nailed)

    @property
    def depth(self) -> int:
        """How many free points lie outside the best one, on its nearer side."""
        place = self.free.index(self.best.row)
        return min(place, len(self.free) - 1 - place)

    def is_sideways(self, move: PointMove) -> bool:
        x, y = self.points[move.row]
        return abs(move.x - x) / VIEW.x_span > abs(move.y - y) / VIEW.y_span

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

    def overshoots(self, move: PointMove) -> bool:
        """Whether the line has been through the band, or come out on a side that it was not on."""
        if not isinstance(self.goal, Band) or self.reaches_goal(move):
            return False
        if any(self.reaches_goal(self.scaled(move, step / 25)) for step in range(8, 25)):
            return True
        before = dict(self.goal.escapes(self.fit.line))
        after = self.goal.escapes(fit_of(self.after(move)).line)
        return any(gap * before.get(x, 0.0) <= 0 for x, gap in after)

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


def shortest_moves(
    points: Points, goal: Band | Flip, nailed: frozenset[int] = frozenset()
) -> list[PointMove]:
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
    order = [
        int(row) for row in np.argsort(shortest) if np.isfinite(shortest[row]) and row not in nailed
    ]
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


def deal_saboteur(rng: SeededRandom, difficulty: float, variety: Variety) -> Steps[Saboteur]:
    flipping = chance(rng, variety.flip_share)
    sideways = flipping and chance(rng, variety.sideways_share)
    depth = None if flipping else one_of(rng, variety.depths)
    count, nails = round(clouds.between(*variety.crew, difficulty)), one_of(rng, variety.nails)
    noise = clouds.between(*variety.crew_noise, difficulty)

    def attempt() -> Saboteur | None:
        if sideways:
            points = _tall_cloud(rng, count)
        elif flipping:
            points = _lopsided_cloud(rng, count, noise)
        else:
            points = _cloud(rng, one_of(rng, variety.shapes), count, noise)
        if not clouds.fits_on_screen(points) or not clouds.well_apart(points, 0.0605):
            return None
        nailed = _nailed(rng, count, nails)
        goal: Band | Flip = Flip(-1 if fit_of(points).slope > 0 else 1)
        if not flipping:
            free = [row for row in range(count) if row not in nailed]
            inner = free if depth is None else free[depth : len(free) - depth]
            height = clouds.between(*variety.band_heights, difficulty)
            goal = _band(rng, points, rng.choice(inner), height)
            edges = (clouds.in_view(5, goal.middle.at(x)) for x in (VIEW.x_min, VIEW.x_max))
            if variety.whole_band and not all(edges):
                return None
        moves = shortest_moves(points, goal, nailed)
        if len(moves) < 2:
            return None
        par, second = (move_length(points, move) for move in moves[:2])
        # A budget that varies does not give par away.
        budget = round(par * rng.uniform(1.6, 2.0), 2)
        round_ = Saboteur(points, goal, moves[0], budget, nailed)
        overshot = round_.scaled(round_.best, 1 + MOVE_STARS[-1])
        fair = (
            SHORTEST_PAR <= par <= 0.4
            and second >= RUNNER_UP * par
            and clouds.in_view(overshot.x, overshot.y)
            and round_.reaches_goal(overshot)
            and depth in (None, min(round_.depth, DEEPEST))
            and (not sideways or round_.is_sideways(round_.best))
        )
        return round_ if fair else None

    round_ = yield from clouds.seeking(attempt)
    return replace(round_, subject=subject_for(rng, round_.fit.slope, variety.rescaled))


def _nailed(rng: SeededRandom, count: int, nails: int) -> frozenset[int]:
    """An end point first, and then any others."""
    rows = [rng.choice((0, count - 1))] if nails else []
    while len(rows) < nails:
        rows.append(rng.choice([row for row in range(count) if row not in rows]))
    return frozenset(rows)


def _cloud(rng: SeededRandom, shape: CloudShape, count: int, noise: float) -> Points:
    x = clouds.laid_out(rng, shape, count, rng.uniform(0.6, 3.0), rng.uniform(7.0, 9.4))
    return clouds.scattered(rng, clouds.trend(rng, 0.3, 1.6), x, noise, shape)


def _tall_cloud(rng: SeededRandom, count: int) -> Points:
    """Where a point far above or below the rest does most by sliding across."""
    x = clouds.spread(rng, count, rng.uniform(1.0, 2.5), rng.uniform(7.5, 9.0))
    return clouds.scattered(rng, clouds.trend(rng, 0.8, 1.6), x, 5.0, CloudShape.LOPSIDED)


def _lopsided_cloud(rng: SeededRandom, count: int, noise: float) -> Points:
    """Thinner at one end. In an even cloud, either end flips the slope as easily as the other."""
    low, high = rng.uniform(0.5, 2.0), rng.uniform(8.0, 9.5)
    x = np.delete(clouds.spread(rng, count + 1, low, high), rng.choice((1, count - 1)))
    # One move of fair length can cancel an Sxy of about 40.
    slope = 40 / (count * (high - low) * (high - low) / 12)
    return clouds.scattered(rng, clouds.trend(rng, slope, slope), x, noise)


def _band(rng: SeededRandom, points: Points, row: int, half_height: float) -> Band:
    """Around where the line goes when that point makes a long move."""
    x, y = points[row]
    x += rng.uniform(-2.0, 2.0)
    y += clouds.either_sign(rng) * rng.uniform(10.0, 16.0)
    line = fit_of(points.moved(row, x, y)).line
    middle = Line.of(round(line.slope, 3), round(line.intercept, 2))
    return Band(middle, half_height)
