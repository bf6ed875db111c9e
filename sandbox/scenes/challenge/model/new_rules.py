"""New rules: the score is total absolute error, and least squares can be beaten."""

from dataclasses import dataclass, replace
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Points, SeededRandom, fit_of
from sandbox.engine.absolute import absolute_error, least_absolute_line
from sandbox.scenes.challenge.model import clouds
from sandbox.scenes.challenge.model.rules import VIEW, Answer, RoundKind, Score
from sandbox.scenes.challenge.model.subjects import NAMELESS, Subject, subject_for
from sandbox.scenes.challenge.model.variety import StrayPattern, Variety, one_of


@dataclass(frozen=True, eq=False)
class NewRules(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.NEW_RULES
    view: ClassVar[Bounds] = VIEW
    points: Points
    best: Line
    start: Line
    crowd: Points  # all but the strays
    subject: Subject = NAMELESS

    def error(self, line: Line) -> float:
        return absolute_error(line, self.points)

    def over_par(self, line: Line) -> float:
        return self.error(line) / self.error(self.best) - 1

    def score(self, answer: Answer) -> Score:
        return Score.graded(self.over_par(answer)) if isinstance(answer, Line) else Score()

    def beats_machine(self, line: Line) -> bool:
        return self.error(line) < self.error(self.fit.line) * (1 - 1e-9)


def deal_new_rules(rng: SeededRandom, difficulty: float, variety: Variety) -> NewRules:
    count = round(clouds.between(11, 19, difficulty))
    strays = 2 if difficulty < 0.5 else 3
    pattern = one_of(rng, variety.stray_patterns)
    barred = clouds.barred(rng, variety, (_squares_of_the_crowd, _ends_of_the_crowd))

    def attempt() -> NewRules | None:
        trend = clouds.trend(rng, 0.8, 2.2)
        noise, shape = clouds.between(*variety.crowd_noise, difficulty), one_of(rng, variety.shapes)
        crowd = clouds.scattered(rng, trend, clouds.laid_out(rng, shape, count), noise, shape)
        x, gaps = _strays(rng, pattern, strays)
        points = clouds.joined(crowd, clouds.on_grid(x, trend.at(x) + gaps))
        if not clouds.fits_on_screen(points) or not clouds.well_apart(points):
            return None
        best = least_absolute_line(points)
        assert isinstance(best, Line)
        round_ = NewRules(points, best, fit_of(points).flat, crowd)
        fair = (
            min(round_.over_par(round_.fit.line), round_.over_par(round_.start)) > clouds.NO_STAR
            and _only_best(round_)
            and clouds.reachable(best)
            and not any(clouds.aces(round_.score(shortcut(crowd))) for shortcut in barred)
        )
        return round_ if fair else None

    round_ = clouds.first_fair(attempt)
    if variety.loose_start:
        round_ = replace(round_, start=clouds.loose_start(rng, round_.best, round_.score))
    return replace(round_, subject=subject_for(rng, round_.best.slope, variety.rescaled))


def _strays(rng: SeededRandom, pattern: StrayPattern, count: int) -> tuple[Floats, Floats]:
    """Their x values, and how far they are above the trend."""
    nearest = -4.5 if pattern is StrayPattern.ANYWHERE else 1.0
    arms = clouds.either_sign(rng) * rng.uniforms(count, nearest, 4.5)
    gaps = clouds.either_sign(rng) * rng.uniforms(count, 12.0, 21.0)
    if pattern is StrayPattern.BOTH_ENDS:
        arms[0], gaps[0] = -arms[0], -gaps[0]
    return 5 + arms, gaps


def _squares_of_the_crowd(crowd: Points) -> Line:
    return fit_of(crowd).line


def _ends_of_the_crowd(crowd: Points) -> Line:
    return Line.through(crowd[0], crowd[len(crowd) - 1])


def _only_best(round_: NewRules) -> bool:
    """Absolute error can have a level floor. Here every turn about a point on the line costs."""
    best, points = round_.best, round_.points
    touched = np.flatnonzero(np.abs(best.residuals(points)) < 1e-9)
    turned = (Line(best.slope + by, *points[int(row)]) for row in touched for by in (-1e-4, 1e-4))
    return all(round_.over_par(line) > 1e-10 for line in turned)
