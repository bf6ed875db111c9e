"""Whodunit: pick the point whose removal changes the slope most."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Points, SeededRandom, fit_of
from sandbox.engine.influence import slope_changes_on_removal
from sandbox.steps import Steps, stage

from . import clouds
from .rules import TOP_STARS, VIEW, Answer, PointPick, RoundKind, Score
from .subjects import NAMELESS, Subject, subject_for
from .variety import Variety, chance, one_of

CLEAR_LEAD = 1.5  # over the runner-up
MOST_SHIFTS = 300


@dataclass(frozen=True, eq=False)
class Whodunit(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.WHODUNIT
    view: ClassVar[Bounds] = VIEW
    start: ClassVar[None] = None
    points: Points
    subject: Subject = NAMELESS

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
        return int(self.misses.argmax())

    @cached_property
    def misses(self) -> Floats:
        return np.abs(self.fit.line.residuals(self.points))

    @property
    def ends(self) -> tuple[int, int]:
        return 0, len(self.points) - 1

    def line_without(self, row: int) -> Line:
        return fit_of(self.points.removed(row)).line

    def score(self, answer: Answer) -> Score:
        if not isinstance(answer, PointPick):
            return Score()
        return Score({0: TOP_STARS, 1: 1}.get(self.suspects.index(answer.row), 0))


def deal_whodunit(rng: SeededRandom, difficulty: float, variety: Variety) -> Steps[Whodunit]:
    misleading = chance(rng, variety.decoy_share)
    lead = clouds.between(2.4, CLEAR_LEAD + 0.01, difficulty)
    end_may_be = chance(rng, variety.end_share)
    barred = clouds.barred(rng, variety, _SHORTCUTS)
    places, reach, largest = np.array(variety.suspects).T

    def attempt() -> Whodunit | None:
        trend, shape = clouds.trend(rng, 0.4, 1.6), one_of(rng, variety.shapes)
        count = round(clouds.between(7, 12, difficulty))
        crop, (low, high) = one_of(rng, variety.crops), variety.crowd_span
        x = clouds.laid_out(rng, shape, count, low + max(crop, 0), high + min(crop, 0))
        crowd = clouds.scattered(rng, trend, x, clouds.between(1.0, 1.8, difficulty), shape)
        arms = places + rng.uniforms(len(places), -1.0, 1.0) * reach
        misses = rng.uniforms(len(places), -1.0, 1.0) * largest
        x = 5 + crop / 2 + arms * (1 - abs(crop) / 10)
        suspects = clouds.on_grid(x, trend.at(x) + misses)
        return if_fair(clouds.joined(crowd, suspects))

    def if_fair(points: Points) -> Whodunit | None:
        if not clouds.fits_on_screen(points) or not clouds.well_apart(points, 0.0405):
            return None
        round_ = Whodunit(clouds.left_to_right(points))
        first, second, third = round_.turns[round_.suspects[:3]]
        culprit = round_.best.row
        fair = (
            max(lead * second, variety.visible_turn) <= first <= (lead + 1.0) * second
            and second > 1.1 * third
            and misleading == (round_.biggest_residual != culprit)
            and (end_may_be or culprit not in round_.ends)
            and (not variety.loner_did_it or _hides(round_))
        )
        return round_ if fair else None

    def tricked(round_: Whodunit) -> int:
        return sum(shortcut(round_) == round_.best.row for shortcut in barred)

    # Few fair clouds foil every shortcut, so points are shifted one at a time until this one does.
    round_ = yield from stage(clouds.seeking(attempt), 0, 0.5)
    tricks = tricked(round_)
    for shift in range(MOST_SHIFTS):
        if not tricks:
            break
        yield (1 + shift / MOST_SHIFTS) / 2
        shifted = if_fair(_shifted(rng, round_.points))
        if shifted and (left := tricked(shifted)) <= tricks:
            round_, tricks = shifted, left
    return replace(round_, subject=subject_for(rng, round_.fit.slope, variety.rescaled))


def _shifted(rng: SeededRandom, points: Points) -> Points:
    row, (across, up) = rng.integer(0, len(points) - 1), rng.normals(2)
    x, y = points.x.copy(), points.y.copy()
    x[row] += 1.2 * across
    y[row] += 2.5 * up
    return clouds.on_grid(x, y)


def _hides(round_: Whodunit) -> bool:
    """The culprit is furthest out, and has so pulled the line that three others miss by more."""
    culprit, arms = round_.best.row, np.abs(round_.points.x - round_.fit.mean_x)
    return culprit == arms.argmax() and int((round_.misses > round_.misses[culprit]).sum()) >= 3


def _nth_biggest_miss(n: int, round_: Whodunit) -> int:
    return int(np.argsort(round_.misses, kind="stable")[-n])


def _biggest_outer_miss(each_side: int, round_: Whodunit) -> int:
    misses = round_.misses.copy()
    misses[each_side:-each_side] = 0
    return int(misses.argmax())


def _furthest_out(round_: Whodunit) -> int:
    return int(clouds.squared_gaps(round_.points).sum(axis=1).round(9).argmax())


def _biggest_miss_off_centre(round_: Whodunit) -> int:
    return int((round_.misses * (np.abs(round_.points.x - 5) > 5 / 3)).argmax())


def _loneliest(round_: Whodunit) -> int:
    return int(np.sort(clouds.squared_gaps(round_.points))[:, 1].argmax())


_SHORTCUTS: tuple[Callable[[Whodunit], int], ...] = (
    partial(_nth_biggest_miss, 2),
    partial(_nth_biggest_miss, 3),
    _furthest_out,
    partial(_biggest_outer_miss, 2),
    partial(_biggest_outer_miss, 3),
    partial(_biggest_outer_miss, 4),
    _biggest_miss_off_centre,
    _loneliest,
)
