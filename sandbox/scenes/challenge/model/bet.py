"""Rounds on real data: Par on the points that show, and a bet on ten that do not.

The interval score of an 80% interval is its width plus 10 times the mean miss. With ten points
that is the width plus every miss, and the least that it can be is the points' spread.
"""

from dataclasses import dataclass, field
from functools import cached_property
from math import fsum, hypot
from typing import ClassVar

import numpy as np

from sandbox.engine import Bounds, Floats, Points, SeededRandom, Undefined
from sandbox.engine.models.straight import FittedLine

from . import clouds
from .par import Par
from .real_sets import SET_KEYS, HiddenStrip, RealSet, real_set
from .rules import Answer, RoundKind, Score, Wager, line_from_handles

LEVEL = 0.8
BET_STARS = (1.0, 0.4, 0.08)


@dataclass(frozen=True, eq=False)
class RealPar(Par):
    real: RealSet = field(kw_only=True)


@dataclass(frozen=True, eq=False)
class Bet(clouds.FittedRound):
    kind: ClassVar[RoundKind] = RoundKind.BET
    start: ClassVar[Wager] = Wager(0.05, 0.95)
    points: Points  # all that the player and the machine have seen
    real: RealSet
    beyond: bool

    @property
    def strip(self) -> HiddenStrip:
        return self.real.beyond if self.beyond else self.real.inside

    @property
    def view(self) -> Bounds:
        return self.strip.view

    def ends(self, wager: Wager) -> tuple[float, float]:
        """In the data's units."""
        view = self.view
        return view.y_min + wager.low * view.y_span, view.y_min + wager.high * view.y_span

    def wager(self, low: float, high: float) -> Wager:
        view = self.view
        return Wager((low - view.y_min) / view.y_span, (high - view.y_min) / view.y_span)

    @property
    def best(self) -> Wager:
        extent = self.strip.arrivals.bounds
        return self.wager(extent.y_min, extent.y_max)

    @property
    def par(self) -> float:
        return self.strip.arrivals.bounds.y_span

    @cached_property
    def machine(self) -> Wager:
        """Its prediction interval, for a point that may be anywhere across the strip."""
        fit, strip = self.fit, self.strip
        band = FittedLine(fit).band(np.array([strip.middle]), LEVEL, new_point=True)
        assert not isinstance(band, Undefined)
        rise = fit.slope * (strip.right - strip.left)
        half, centre = hypot(float(band[0]), LEVEL * rise / 2), fit.line.at(strip.middle)
        return self.wager(float(centre - half), float(centre + half))

    def misses(self, wager: Wager) -> Floats:
        """How far each point lands above the bet, or below it if negative."""
        y = self.strip.arrivals.y
        return y - np.clip(y, *self.ends(wager))

    def caught(self, wager: Wager) -> int:
        return int((self.misses(wager) == 0).sum())

    def width(self, wager: Wager) -> float:
        return (wager.high - wager.low) * self.view.y_span

    def cost(self, wager: Wager) -> float:
        return self.width(wager) + fsum(abs(self.misses(wager)))

    def beats_machine(self, wager: Wager) -> bool:
        # The machine's last digits vary by system, and must not decide a star.
        return round(self.cost(wager) / self.cost(self.machine), 6) < 1

    def score(self, answer: Answer) -> Score:
        if not isinstance(answer, Wager):
            return Score()
        # Rounded, so that the many bets that cost exactly par are level.
        score = Score.graded(round(self.cost(answer) / self.par - 1, 9), BET_STARS)
        # Where the data spring a surprise nobody comes near par, but caution still counts.
        return Score(score.stars or int(self.beats_machine(answer)), score.over_par)


def deal_bet(rng: SeededRandom, key: str = "", beyond: bool | None = None) -> Bet:
    real = real_set(key or rng.choice(SET_KEYS))
    if beyond is None:
        beyond = rng.choice((False, True))
    seen = real.data.points
    return Bet(clouds.joined(seen, real.inside.arrivals) if beyond else seen, real, beyond)


def deal_real_par(rng: SeededRandom, key: str) -> RealPar:
    """The line starts wrong in both height and tilt."""
    real = real_set(key)
    view = real.inside.view

    def attempt() -> RealPar | None:
        left, right = view.y_min + view.y_span * rng.uniforms(2, 0.1, 0.9)
        start = line_from_handles(float(left), float(right), view)
        round_ = RealPar(real.data.points, start, view, data=real.data, real=real)
        excess = round_.fit.excess(start)
        return round_ if min(excess.height, excess.tilt) > clouds.NO_STAR * round_.fit.sse else None

    return clouds.first_fair(attempt)
