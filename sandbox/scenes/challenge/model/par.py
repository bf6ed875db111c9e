"""Par: get as near as you can to the machine's SSE."""

from dataclasses import dataclass, replace
from enum import Enum, auto
from math import copysign, sqrt
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Dataset, Line, Points, SeededRandom, Undefined
from sandbox.engine.fit import fit_of, least_squares

from . import clouds
from .rules import LINE_STARS, VIEW, Answer, RoundKind, Score, handle_xs, line_from_handles
from .subjects import NAMELESS, Subject, subject_for
from .variety import CloudShape, Variety, one_of

LEAST_R2 = 0.3
LEAST_RESIDUAL = 0.07  # of the plot's height; below it, a few pixels would cost a star
ON_ONE_LINE = 6  # points that tempt a player to hit as many as possible

NO_PAR = Undefined("these points lie exactly on a line, so par is 0 and nothing can be near it")


class RuleOfThumb(Enum):
    """The rules of thumb that fail."""

    LONG_AXIS = auto()
    HALF_AND_HALF = auto()
    ENDS = auto()
    ORIGIN = auto()
    MOST_HITS = auto()


@dataclass(frozen=True, eq=False)
class Par(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.PAR
    points: Points
    start: Line
    view: Bounds = VIEW
    thumb: RuleOfThumb | None = None
    data: Dataset | None = None  # the player's own, if the round was made from it
    subject: Subject = NAMELESS

    @property
    def best(self) -> Line:
        return self.fit.line

    @property
    def fine_grained(self) -> bool:
        """The scatter is so slight on screen that single pixels decide the stars."""
        return sqrt(self.fit.sse / self.fit.n) < LEAST_RESIDUAL / 2 * self.view.y_span

    def score(self, answer: Answer) -> Score:
        if not isinstance(answer, Line):
            return Score()
        return Score.graded(self.fit.excess(answer).total / self.fit.sse)


def deal_par(
    rng: SeededRandom, difficulty: float, variety: Variety, thumb: RuleOfThumb | None
) -> Par:
    shape = CloudShape.EVEN if thumb else one_of(rng, variety.shapes)
    barred = clouds.barred(rng, variety, (RuleOfThumb.HALF_AND_HALF, RuleOfThumb.ENDS))

    def attempt() -> Par | None:
        points = _cloud(rng, difficulty, shape, thumb)
        if not clouds.fits_on_screen(points) or not clouds.well_apart(points):
            return None
        fit = fit_of(points)
        fair = (
            1 - fit.sse / fit.sst >= LEAST_R2
            and sqrt(fit.sse / fit.n) >= LEAST_RESIDUAL * VIEW.y_span
            and clouds.reachable(fit.line)
        )
        if fair and thumb:
            # The long axis costs (1 − r)/(1 + r), which is at most 29% in a fair cloud.
            least = LINE_STARS[0] if thumb is RuleOfThumb.LONG_AXIS else clouds.NO_STAR
            fair = fit.excess(thumb_line(thumb, points)).total > least * fit.sse
        round_ = Par(points, fit.flat, thumb=thumb)
        scores = (round_.score(thumb_line(each, points)) for each in barred)
        return round_ if fair and not any(map(clouds.aces, scores)) else None

    round_ = clouds.first_fair(attempt)
    if variety.loose_start:
        round_ = replace(round_, start=clouds.loose_start(rng, round_.best, round_.score))
    from_zero = thumb is RuleOfThumb.ORIGIN
    return replace(round_, subject=subject_for(rng, round_.fit.slope, variety.rescaled, from_zero))


def par_from(data: Dataset) -> Par | Undefined:
    """A round on any data that has a line and some scatter about it."""
    fit = least_squares(data.points)
    if isinstance(fit, Undefined):
        return fit
    if fit.perfect:
        return NO_PAR
    view = _view_of(data.points.bounds, fit.line)
    round_ = Par(data.points, fit.flat, view, data=data)
    if round_.score(fit.flat).stars:
        # With so little trend the flat line would earn stars for nothing.
        near, far = 0.05 * view.y_span, 0.3 * view.y_span
        low = line_from_handles(view.y_min + near, view.y_min + far, view)
        high = line_from_handles(view.y_max - near, view.y_max - far, view)
        return replace(round_, start=max(low, high, key=fit.sse_of))
    return round_


def thumb_line(thumb: RuleOfThumb, points: Points) -> Line:
    """The line that a rule of thumb gives, taken at its most favourable."""
    fit, x, y = fit_of(points), points.x, points.y
    match thumb:
        case RuleOfThumb.LONG_AXIS:
            return Line(copysign(fit.sy / fit.sx, fit.slope), fit.mean_x, fit.mean_y)
        case RuleOfThumb.HALF_AND_HALF:
            return fit.line.raised(float(np.median(fit.line.residuals(points))))
        case RuleOfThumb.ENDS:
            return Line.through(points[int(x.argmin())], points[int(x.argmax())])
        case RuleOfThumb.ORIGIN:
            return Line.of(float((x * y).sum() / (x * x).sum()), 0.0)
        case RuleOfThumb.MOST_HITS:
            pairs = [(a, b) for a in range(len(x)) for b in range(a) if x[a] != x[b]]
            lines = (Line.through(points[a], points[b]) for a, b in pairs)
            return max(lines, key=lambda line: int((abs(line.residuals(points)) < 0.0111).sum()))


def _cloud(
    rng: SeededRandom, difficulty: float, shape: CloudShape, thumb: RuleOfThumb | None
) -> Points:
    count = round(clouds.between(12, 24, difficulty))
    noise = clouds.between(2.9, 4.0, difficulty)
    line = clouds.trend(rng, clouds.between(1.7, 1.1, difficulty), 2.4)
    x = clouds.laid_out(rng, shape, count)
    match thumb:
        case RuleOfThumb.LONG_AXIS:
            x = 5 + 1.45 * rng.normals(count + 12)
            return clouds.scattered(rng, Line(1.9, 5.0, 16.0), x, 4.0)
        case RuleOfThumb.HALF_AND_HALF:
            lifted = np.arange(count) % 3 == 1
            return clouds.on_grid(x, line.at(x) - 3 + 0.7 * rng.normals(count) + 10 * lifted)
        case RuleOfThumb.ORIGIN:
            line = Line.of(rng.uniform(1.3, 1.8), rng.uniform(5.0, 8.0))
        case RuleOfThumb.MOST_HITS:
            lure = Line(line.slope * 0.45, 5.0, line.anchor_y - 2)
            hits = clouds.scattered(rng, lure, clouds.spread(rng, ON_ONE_LINE).round(2), 0.0)
            rest = clouds.scattered(rng, line.raised(1.0), x[::2], noise)
            return clouds.joined(hits, rest)
    return clouds.scattered(rng, line, x, noise, shape)


def _view_of(extent: Bounds, best: Line) -> Bounds:
    """All the points, and both handles of the best line."""
    across = 0.05 * extent.x_span
    view = replace(extent, x_min=extent.x_min - across, x_max=extent.x_max + across)
    heights = [extent.y_min, extent.y_max, *(best.at(x) for x in handle_xs(view))]
    up = 0.12 * (max(heights) - min(heights))
    return replace(view, y_min=min(heights) - up, y_max=max(heights) + up)
