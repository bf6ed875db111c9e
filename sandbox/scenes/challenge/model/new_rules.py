"""New rules: the score is total absolute error, and least squares can be beaten."""

from dataclasses import dataclass
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Line, Points, SeededRandom
from sandbox.engine.absolute import absolute_error, least_absolute_line
from sandbox.scenes.challenge.model import clouds
from sandbox.scenes.challenge.model.rules import VIEW, Answer, RoundKind, Score


@dataclass(frozen=True, eq=False)
class NewRules(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.NEW_RULES
    view: ClassVar[Bounds] = VIEW
    points: Points
    best: Line

    @property
    def start(self) -> Line:
        return self.fit.flat

    def error(self, line: Line) -> float:
        return absolute_error(line, self.points)

    def over_par(self, line: Line) -> float:
        return self.error(line) / self.error(self.best) - 1

    def score(self, answer: Answer) -> Score:
        return Score.graded(self.over_par(answer)) if isinstance(answer, Line) else Score()

    def beats_machine(self, line: Line) -> bool:
        return self.error(line) < self.error(self.fit.line) * (1 - 1e-9)


def deal_new_rules(rng: SeededRandom, difficulty: float) -> NewRules:
    count = round(clouds.between(11, 19, difficulty))
    strays = 2 if difficulty < 0.5 else 3

    def attempt() -> NewRules | None:
        trend = clouds.trend(rng, 0.8, 2.2)
        noise = clouds.between(0.7, 1.3, difficulty)
        crowd = clouds.scattered(rng, trend, clouds.spread(rng, count), noise)
        x = 5 + clouds.either_sign(rng) * rng.uniforms(strays, 1.0, 4.5)
        gaps = clouds.either_sign(rng) * rng.uniforms(strays, 12.0, 21.0)
        points = clouds.joined(crowd, clouds.on_grid(x, trend.at(x) + gaps))
        if not clouds.fits_on_screen(points) or not clouds.well_apart(points):
            return None
        best = least_absolute_line(points)
        assert isinstance(best, Line)
        round_ = NewRules(points, best)
        fair = (
            min(round_.over_par(round_.fit.line), round_.over_par(round_.start)) > clouds.NO_STAR
            and _only_best(round_)
            and clouds.reachable(best)
        )
        return round_ if fair else None

    return clouds.first_fair(attempt)


def _only_best(round_: NewRules) -> bool:
    """Absolute error can have a level floor. Here every turn about a point on the line costs."""
    best, points = round_.best, round_.points
    touched = np.flatnonzero(np.abs(best.residuals(points)) < 1e-9)
    turned = (Line(best.slope + by, *points[int(row)]) for row in touched for by in (-1e-4, 1e-4))
    return all(round_.over_par(line) > 1e-10 for line in turned)
