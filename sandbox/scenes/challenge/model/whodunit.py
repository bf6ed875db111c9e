"""Whodunit: pick the point whose removal changes the slope most."""

from dataclasses import dataclass
from functools import cached_property
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Points, SeededRandom, fit_of
from sandbox.engine.influence import slope_changes_on_removal

from . import clouds
from .rules import TOP_STARS, VIEW, Answer, PointPick, RoundKind, Score

CLEAR_LEAD = 1.5  # over the runner-up
VISIBLE_TURN = 0.25  # in slope: about 40 pixels across the plot


@dataclass(frozen=True, eq=False)
class Whodunit(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.WHODUNIT
    view: ClassVar[Bounds] = VIEW
    start: ClassVar[None] = None
    points: Points

    @cached_property
    def turns(self) -> Floats:
        """How far the slope moves without each point."""
        return np.abs(slope_changes_on_removal(self.fit, self.points))

    @cached_property
    def suspects(self) -> list[int]:
        """Rows, from the culprit down."""
        return [int(row) for row in np.argsort(-self.turns, kind="stable")]

    @property
    def best(self) -> PointPick:
        return PointPick(self.suspects[0])

    @property
    def biggest_residual(self) -> int:
        return int(np.abs(self.fit.line.residuals(self.points)).argmax())

    def line_without(self, row: int) -> Line:
        return fit_of(self.points.removed(row)).line

    def score(self, answer: Answer) -> Score:
        if not isinstance(answer, PointPick):
            return Score()
        return Score({0: TOP_STARS, 1: 1}.get(self.suspects.index(answer.row), 0))


def deal_whodunit(rng: SeededRandom, difficulty: float, decoy: bool | None = None) -> Whodunit:
    """With a decoy, the biggest residual is innocent."""
    misleading = rng.uniform() < 0.7 if decoy is None else decoy
    lead = clouds.between(2.4, CLEAR_LEAD + 0.01, difficulty)

    def attempt() -> Whodunit | None:
        trend = clouds.trend(rng, 0.4, 1.6)
        x = clouds.spread(rng, round(clouds.between(7, 12, difficulty)), 2.0, 8.0)
        crowd = clouds.scattered(rng, trend, x, clouds.between(1.0, 1.8, difficulty))
        # Suspects at both edges and two in between, so that no one place is always the answer.
        reach = [0.6, 0.6, 1.5, 1.5]
        arms = np.array([-4.0, 4.0, -1.6, 1.6]) + rng.uniforms(4, -1.0, 1.0) * reach
        misses = rng.uniforms(4, -1.0, 1.0) * [7.0, 7.0, 13.0, 13.0]
        suspects = clouds.on_grid(5 + arms, trend.at(5 + arms) + misses)
        points = clouds.left_to_right(clouds.joined(crowd, suspects))
        if not clouds.fits_on_screen(points) or not clouds.well_apart(points, 0.0405):
            return None
        round_ = Whodunit(points)
        first, second, third = round_.turns[round_.suspects[:3]]
        fair = (
            max(lead * second, VISIBLE_TURN) <= first <= (lead + 1.0) * second
            and second > 1.1 * third
            and misleading == (round_.biggest_residual != round_.best.row)
        )
        return round_ if fair else None

    return clouds.first_fair(attempt)
