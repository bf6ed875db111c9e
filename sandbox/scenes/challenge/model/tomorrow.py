"""Tomorrow: a line is scored on points that have not arrived yet."""

from dataclasses import dataclass, replace
from functools import cached_property, reduce
from itertools import compress, permutations, product
from typing import ClassVar

from sandbox.engine import Bounds, Fit, Line, Points, SeededRandom, fit_of

from . import clouds
from .rules import LINE_STARS, VIEW, Answer, RoundKind, Score
from .subjects import ENDINGS, LASTINGS, NAMELESS, Subject, subject_for
from .variety import Variety, chance, one_of

TODAY = 20
TOMORROW = 40
X_RANGE = (0.5, 9.5)
STRAY_WIDTH = 1.4
PAIR_ARMS = (2.4, 3.8)  # beside another clump, one near the middle would hardly matter

Returning = tuple[bool, ...]  # for each clump of strays, whether it comes back


@dataclass(frozen=True, slots=True)
class StrayClump:
    x: float
    y: float
    count: int  # today


@dataclass(frozen=True, slots=True)
class Story:
    cause: str
    fate: str

    def __str__(self) -> str:
        return f"Caused by {self.cause}. {self.fate}"


@dataclass(frozen=True, slots=True)
class PointSource:
    """Where points come from: a noisy trend, and clumps of strays."""

    trend: Line
    noise: float
    clumps: tuple[StrayClump, ...]

    @property
    def ordinary_count(self) -> int:
        return TODAY - sum(clump.count for clump in self.clumps)

    @property
    def readings(self) -> list[Returning]:
        return list(product((False, True), repeat=len(self.clumps)))

    def shares(self, returning: Returning) -> list[tuple[StrayClump, float]]:
        kept = list(compress(self.clumps, returning))
        total = self.ordinary_count + sum(clump.count for clump in kept)
        return [(clump, clump.count / total) for clump in kept]

    def ordinary(self, rng: SeededRandom, count: int) -> Points:
        x = clouds.spread(rng, count, *X_RANGE)
        return clouds.scattered(rng, self.trend, x, self.noise)

    def strays(self, rng: SeededRandom, clump: StrayClump, count: int) -> Points:
        half = STRAY_WIDTH / 2
        x = clouds.spread(rng, count, clump.x - half, clump.x + half)
        return clouds.scattered(rng, Line.of(0.0, clump.y), x, self.noise / 2)

    def day(self, rng: SeededRandom, returning: Returning, count: int) -> Points:
        counts = [(clump, round(share * count)) for clump, share in self.shares(returning)]
        ordinary = self.ordinary(rng, count - sum(strays for _, strays in counts))
        return reduce(clouds.joined, (self.strays(rng, *each) for each in counts), ordinary)

    def expected(self, returning: Returning) -> Fit:
        """The fit to endless points, per point: `sse_of(line)` is that line's expected error."""
        middle, variance = sum(X_RANGE) / 2, (X_RANGE[1] - X_RANGE[0]) ** 2 / 12
        slope, height, shares = self.trend.slope, self.trend.at(middle), self.shares(returning)
        rest, noise = 1 - sum(share for _, share in shares), self.noise * self.noise
        # Moments about the trend's middle, which are then moved to the mean point.
        sx = sy = 0.0
        sxx, sxy = rest * variance, rest * slope * variance
        syy = rest * (slope * slope * variance + noise)
        for clump, share in shares:
            dx, dy = clump.x - middle, clump.y - height
            sx, sy, sxy = sx + share * dx, sy + share * dy, sxy + share * dx * dy
            sxx += share * (dx * dx + STRAY_WIDTH * STRAY_WIDTH / 12)
            syy += share * (dy * dy + noise / 4)
        sxx, sxy, syy = sxx - sx * sx, sxy - sx * sy, syy - sy * sy
        mean_x, mean_y = middle + sx, height + sy
        return Fit(1, Line(sxy / sxx, mean_x, mean_y), mean_x, mean_y, sxx, syy - sxy * sxy / sxx)


@dataclass(frozen=True, eq=False)
class Tomorrow(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.TOMORROW
    view: ClassVar[Bounds] = VIEW
    points: Points
    ordinary: Points
    strays: tuple[Points, ...]  # by clump
    source: PointSource
    returning: Returning
    start: Line
    arrivals: Points
    stories: tuple[Story, ...] = ()  # by clump
    subject: Subject = NAMELESS

    @cached_property
    def expected(self) -> Fit:
        return self.source.expected(self.returning)

    @property
    def best(self) -> Line:
        return self.expected.line

    def line_keeping(self, kept: Returning) -> Line:
        """The fit to today's points, with only those clumps."""
        return fit_of(reduce(clouds.joined, compress(self.strays, kept), self.ordinary)).line

    @property
    def heeded(self) -> Line:
        return self.line_keeping(self.returning)

    @property
    def misread(self) -> list[Line]:
        return [self.line_keeping(each) for each in self.source.readings if each != self.returning]

    def over_par(self, line: Line) -> float:
        return _over_par(self.expected, line)

    def score(self, answer: Answer) -> Score:
        return Score.graded(self.over_par(answer)) if isinstance(answer, Line) else Score()

    def wins_the_day(self, line: Line) -> bool:
        """On the points that arrived, and by more than rounding."""
        return line.sse(self.arrivals) < self.fit.line.sse(self.arrivals) * (1 - 1e-9)

    def beats_machine(self, line: Line) -> bool:
        """In the long run, so never by luck."""
        return bool(self.over_par(line) < self.over_par(self.fit.line) - 1e-9)


def deal_tomorrow(rng: SeededRandom, difficulty: float, variety: Variety) -> Tomorrow:
    clumps = 1 + chance(rng, variety.pair_share)
    returning = tuple(chance(rng, share) for share in variety.real_shares[:clumps])
    fate = rng.integer(0, len(ENDINGS) - 1)
    counts = [3 if real else one_of(rng, variety.glitch_counts) for real in returning]

    def fair_source() -> PointSource | None:
        source = _source(rng, difficulty, variety, counts)
        if not all(clouds.in_view(clump.x, clump.y) for clump in source.clumps):
            return None
        if variety.any_story:
            return source if _every_story_matters(source) else None
        expected = source.expected(returning)
        return source if expected.sse_of(expected.flat) >= 1.35 * expected.sse else None

    def attempt() -> Tomorrow | None:
        source = clouds.first_fair(fair_source)
        # Many days from each source, so that the sources kept are much the same for any story.
        days = (_today(rng, source, returning, variety) for _ in range(1 + 40 * variety.any_story))
        return next(filter(None, days), None)

    round_ = clouds.first_fair(attempt)
    if variety.loose_start:
        round_ = replace(round_, start=clouds.loose_start(rng, round_.best, round_.score))
    subject = subject_for(rng, round_.source.trend.slope, variety.rescaled)
    return replace(round_, subject=subject, stories=_stories(rng, round_, subject, fate))


def _source(
    rng: SeededRandom, difficulty: float, variety: Variety, counts: list[int]
) -> PointSource:
    sides = [clouds.either_sign(rng) for _ in counts]
    trend = clouds.trend(rng, 0.8, 2.1).raised(-4.0 * sum(sides) / len(sides))
    clumps = []
    for side, count in zip(sides, counts, strict=True):
        way = clouds.either_sign(rng)
        arm = rng.uniform(*(PAIR_ARMS if len(counts) > 1 else variety.stray_arms))
        gap = clouds.between(14.0, 11.5, difficulty) + rng.uniform(*variety.stray_gaps)
        # On a shorter lever, or against a second clump, it takes more strays to matter.
        more = int((3.8 - arm) * 0.9) + len(counts) - 1
        x = 5 + way * arm
        clumps.append(StrayClump(x, trend.at(x) + side * gap, count + more))
    clumps.sort(key=lambda clump: clump.x)
    return PointSource(trend, clouds.between(1.8, 2.3, difficulty), tuple(clumps))


def _every_story_matters(source: PointSource) -> bool:
    fits = [source.expected(each) for each in source.readings]
    return all(clouds.reachable(fit.line) for fit in fits) and all(
        _over_par(true, other.line) > clouds.NO_STAR for true, other in permutations(fits, 2)
    )


def _today(
    rng: SeededRandom, source: PointSource, returning: Returning, variety: Variety
) -> Tomorrow | None:
    """Read as the stories say, these points lead to three stars; misread, they lead to none."""
    ordinary = source.ordinary(rng, source.ordinary_count)
    strays = tuple(source.strays(rng, clump, clump.count) for clump in source.clumps)
    points, gaps = reduce(clouds.joined, strays, ordinary), source.trend.residuals
    if not clouds.fits_on_screen(points):
        return None
    round_ = Tomorrow(points, ordinary, strays, source, returning, fit_of(points).flat, Points())
    clear = (
        round_.over_par(round_.heeded) < LINE_STARS[-1] / 4
        and min(map(round_.over_par, round_.misread)) > clouds.NO_STAR
        and (variety.loose_start or round_.over_par(round_.start) > clouds.NO_STAR)
        and min(abs(gaps(each)).min() for each in strays) > 2 * abs(gaps(ordinary)).max()
        and clouds.reachable(round_.best)
    )
    if not clear:
        return None
    arrivals = source.day(rng, returning, TOMORROW)
    fair = clouds.fits_on_screen(arrivals) and clouds.well_apart(points)
    return replace(round_, arrivals=arrivals) if fair else None


def _stories(rng: SeededRandom, round_: Tomorrow, subject: Subject, fate: int) -> tuple[Story, ...]:
    """Any cause may last or end, so only the second sentence tells."""
    source, first, stories = round_.source, rng.integer(0, 1), []
    for place, (clump, real) in enumerate(zip(source.clumps, round_.returning, strict=True)):
        causes = subject.raising if clump.y > source.trend.at(clump.x) else subject.lowering
        stories.append(Story(causes[(first + place) % 2], (LASTINGS if real else ENDINGS)[fate]))
        fate = (fate + rng.integer(1, len(ENDINGS) - 1)) % len(ENDINGS)
    return tuple(stories)


def _over_par(expected: Fit, line: Line) -> float:
    return expected.excess(line).total / expected.sse
