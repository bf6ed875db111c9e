"""Tomorrow: both lines are scored on points that have not arrived yet."""

from dataclasses import dataclass, field
from typing import ClassVar

from sandbox.engine import Bounds, Fit, Line, Points, SeededRandom, fit_of
from sandbox.scenes.challenge.model import clouds
from sandbox.scenes.challenge.model.rules import LINE_STARS, VIEW, Answer, RoundKind, Score

TODAY = 20
TOMORROW = 40
X_RANGE = (0.5, 9.5)
STRAY_WIDTH = 1.4

GLITCH_STORIES = (
    "The strays are from a loose sensor cable. It was fixed last night.",
    "A cat walked over the keyboard and typed the strays. The cat has been moved.",
    "The strays were weighed with a thumb on the scale. The thumb is gone.",
    "The strays were copied from the wrong column. That will not happen again.",
    "A flat battery caused the strays. The meter has a new one.",
    "The strays were typed in the wrong units. The form has been corrected.",
)
REAL_STORIES = (
    "The strays are the lunchtime rush. There is one every day.",
    "The strays are a second species in the same pond. It is there to stay.",
    "The strays were checked twice and are right. Expect more like them.",
    "The strays are the night shift, which works again tomorrow.",
    "The strays come at high tide, and the tide will be back.",
    "The strays are the express trains. They run every day.",
)


@dataclass(frozen=True, slots=True)
class PointSource:
    """Where points come from: a noisy trend, and perhaps a clump of strays."""

    trend: Line
    noise: float
    stray_x: float
    stray_y: float
    stray_share: float

    def ordinary(self, rng: SeededRandom, count: int) -> Points:
        x = clouds.spread(rng, count, *X_RANGE)
        return clouds.scattered(rng, self.trend, x, self.noise)

    def strays(self, rng: SeededRandom, count: int) -> Points:
        half = STRAY_WIDTH / 2
        x = clouds.spread(rng, count, self.stray_x - half, self.stray_x + half)
        return clouds.scattered(rng, Line.of(0.0, self.stray_y), x, self.noise / 2)

    def expected(self) -> Fit:
        """The fit to endless points, per point: `sse_of(line)` is that line's expected error."""
        share, rest = self.stray_share, 1 - self.stray_share
        middle, variance = sum(X_RANGE) / 2, (X_RANGE[1] - X_RANGE[0]) ** 2 / 12
        slope, height = self.trend.slope, self.trend.at(middle)
        dx, dy = self.stray_x - middle, self.stray_y - height
        # Each second moment is what lies within the two groups plus what lies between them.
        sxx = rest * variance + share * STRAY_WIDTH**2 / 12 + share * rest * dx * dx
        sxy = rest * slope * variance + share * rest * dx * dy
        syy = rest * (slope * slope * variance + self.noise**2 + share * dy * dy)
        syy += share * (self.noise / 2) ** 2
        mean_x, mean_y = middle + share * dx, height + share * dy
        return Fit(1, Line(sxy / sxx, mean_x, mean_y), mean_x, mean_y, sxx, syy - sxy * sxy / sxx)


@dataclass(frozen=True, eq=False)
class Tomorrow(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.TOMORROW
    view: ClassVar[Bounds] = VIEW
    ordinary: Points
    strays: Points
    arrivals: Points
    source: PointSource
    story: str
    points: Points = field(init=False)

    def __post_init__(self) -> None:
        object.__setattr__(self, "points", clouds.joined(self.ordinary, self.strays))

    @property
    def real(self) -> bool:
        return self.source.stray_share > 0

    @property
    def start(self) -> Line:
        return self.fit.flat

    @property
    def best(self) -> Line:
        return self.source.expected().line

    @property
    def without_strays(self) -> Line:
        return fit_of(self.ordinary).line

    def over_par(self, line: Line) -> float:
        expected = self.source.expected()
        return expected.excess(line).total / expected.sse

    def score(self, answer: Answer) -> Score:
        return Score.graded(self.over_par(answer)) if isinstance(answer, Line) else Score()

    def beats_machine(self, line: Line) -> bool:
        """On the day, and by more than rounding."""
        return line.sse(self.arrivals) < self.fit.line.sse(self.arrivals) * (1 - 1e-9)

    def deserves_to_win(self, line: Line) -> bool:
        """Over many days."""
        return self.over_par(line) < self.over_par(self.fit.line)


def deal_tomorrow(rng: SeededRandom, difficulty: float, real: bool | None = None) -> Tomorrow:
    recur = rng.uniform() < 0.4 if real is None else real
    story = rng.choice(REAL_STORIES if recur else GLITCH_STORIES)
    strays = 3 if recur else rng.integer(2, 3)

    def attempt() -> Tomorrow | None:
        source = _source(rng, difficulty, strays / TODAY if recur else 0.0)
        expected = source.expected()
        if not clouds.in_view(source.stray_x, source.stray_y):
            return None
        if expected.sse_of(expected.flat) < 1.35 * expected.sse:
            return None
        today = source.ordinary(rng, TODAY - strays), source.strays(rng, strays)
        round_ = Tomorrow(*today, Points(), source, story)
        if not clouds.fits_on_screen(round_.points) or not _one_clear_answer(round_):
            return None
        returning = round(source.stray_share * TOMORROW)
        arrivals = source.ordinary(rng, TOMORROW - returning)
        if returning:
            arrivals = clouds.joined(arrivals, source.strays(rng, returning))
        fair = clouds.fits_on_screen(arrivals) and clouds.well_apart(round_.points)
        return Tomorrow(*today, arrivals, source, story) if fair else None

    return clouds.first_fair(attempt)


def _source(rng: SeededRandom, difficulty: float, stray_share: float) -> PointSource:
    side = clouds.either_sign(rng)
    trend = clouds.trend(rng, 0.8, 2.1).raised(-4.0 * side)
    x = 5 + clouds.either_sign(rng) * rng.uniform(2.8, 3.8)
    gap = clouds.between(14.0, 11.5, difficulty) + rng.uniform(-1.0, 1.0)
    y = trend.at(x) + side * gap
    return PointSource(trend, clouds.between(1.8, 2.3, difficulty), x, y, stray_share)


def _one_clear_answer(round_: Tomorrow) -> bool:
    """Today's points, read as the story says, lead to three stars; misread, they lead to none."""
    heeded, misread = round_.fit.line, round_.without_strays
    if not round_.real:
        heeded, misread = misread, heeded
    gaps = round_.source.trend.residuals
    return (
        round_.over_par(heeded) < LINE_STARS[-1] / 4
        and min(round_.over_par(misread), round_.over_par(round_.start)) > clouds.NO_STAR
        and abs(gaps(round_.strays)).min() > 2 * abs(gaps(round_.ordinary)).max()
        and clouds.reachable(round_.best)
    )
