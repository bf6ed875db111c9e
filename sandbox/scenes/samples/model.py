"""A known true line, and the samples that are drawn from it."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import ceil
from typing import NamedTuple

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Measure, Points, SeededRandom, Undefined
from sandbox.engine.sampling import fit_each, slope_spread
from sandbox.memo import memoised

VIEW = Bounds(0.0, 10.0, 0.0, 10.0)
TRUTH = Line.of(0.6, 2.0)
MIDDLE_X = 5.0
X_NOISE = 2.0
THOUSAND = 1000
FEWEST_POINTS, MOST_POINTS = 3, 100
MOST_NOISE = 3.0
LEAST_WIDTH, MOST_WIDTH = 1.0, 9.0
BATCH = 50  # samples whose random numbers are made together

ONE_SAMPLE = Undefined("one slope has no spread")


@dataclass(frozen=True)
class Population:
    """Where samples come from: x evenly spaced, and y on the true line plus bell-shaped noise."""

    size: int = 12
    noise: float = 1.5
    width: float = 8.0  # from the lowest true x to the highest
    noisy_x: bool = False

    @cached_property
    def x(self) -> Floats:
        return np.linspace(MIDDLE_X - self.width / 2, MIDDLE_X + self.width / 2, self.size)

    @property
    def predicted_spread(self) -> float:
        """Of the slopes, when x is exact."""
        return slope_spread(self.x, self.noise)

    def observed(self, luck: Floats) -> tuple[Floats, Floats]:
        """The x and y that are recorded, given standard draws for each."""
        in_x, in_y = luck[..., : self.size]
        x = self.x + X_NOISE * in_x if self.noisy_x else self.x
        return x, TRUTH.at(self.x) + self.noise * in_y


class SampleLines(NamedTuple):
    slopes: Floats
    intercepts: Floats


@dataclass(frozen=True)
class Simulation:
    """The draws belong to the run, not the population, so a slider reshapes the same samples."""

    seed: int
    population: Population = Population()
    run: int = 0
    count: int = 1

    @property
    @memoised
    def lines(self) -> SampleLines:
        luck = _all_luck(self.seed, self.run, ceil(self.count / BATCH))
        return SampleLines(*fit_each(*self.population.observed(luck[:, : self.count])))

    @cached_property
    def latest(self) -> Points:
        batch, row = divmod(self.count - 1, BATCH)
        return Points(*self.population.observed(_luck(self.seed, self.run, batch)[:, row]))

    @property
    def mean_slope(self) -> float:
        return float(self.lines.slopes.mean())

    @property
    def spread(self) -> Measure:
        return float(self.lines.slopes.std(ddof=1)) if self.count > 1 else ONE_SAMPLE

    def with_one_more(self) -> "Simulation":
        return replace(self, count=self.count + 1)

    def restarted(self) -> "Simulation":
        return replace(self, run=self.run + 1, count=1)

    def with_a_thousand(self) -> "Simulation":
        """This run brought up to a thousand samples, or if it has them, a new run."""
        return replace(self if self.count < THOUSAND else self.restarted(), count=THOUSAND)


@memoised
def _luck(seed: int, run: int, batch: int) -> Floats:
    draws = SeededRandom("samples", seed, run, batch).normals(2 * BATCH * MOST_POINTS)
    return draws.reshape(2, BATCH, MOST_POINTS)


@memoised
def _all_luck(seed: int, run: int, batches: int) -> Floats:
    return np.concatenate([_luck(seed, run, batch) for batch in range(batches)], axis=1)
