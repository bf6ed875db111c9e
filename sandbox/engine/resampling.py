"""Inference by simulation: the slopes of shuffled data, and of samples drawn from the data."""

from abc import ABC, abstractmethod
from functools import cached_property
from math import nan, sqrt

import numpy as np

from sandbox.engine.fit import EPSILON, PERFECT_FIT, SAME_Y, TOO_FEW_POINTS, Fit, least_squares
from sandbox.engine.inference import Side
from sandbox.engine.models import Model, fit_model
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats, Points
from sandbox.engine.rows import Mask
from sandbox.engine.seeded_random import SeededRandom
from sandbox.engine.undefined import Undefined
from sandbox.steps import Steps

POINTS_A_STEP = 40_000  # about a millisecond's work
TRIAL_COST = 5000  # what starting a trial costs, in points
TIE = 1e-9  # of the slopes' spread; the same sum taken in another order differs by far less


class Trials(ABC):
    """Numbered trials on one cloud. A trial depends only on the seed and its number."""

    centre: float  # where the slopes gather
    spread: float  # about their standard deviation

    def __init__(self, points: Points, fit: FittedModel, seed: int) -> None:
        self.points, self.fit, self.observed = points, fit, fit.coefficients[1]
        self.model = Model.LINE if 0 in fit.powers else Model.ORIGIN
        self._seed = SeededRandom("simulation", seed).integer(0, 2**32 - 1)

    @staticmethod
    def obstacle(points: Points, fit: FittedModel) -> Undefined | None:
        """Why it cannot be run on this fit."""
        for needed in fit.slope, fit.errors_per_s():
            if isinstance(needed, Undefined):
                return needed
        return TOO_FEW_POINTS if fit.n < 2 else None

    @abstractmethod
    def cloud(self, trial: int) -> Points:
        """The trial's points, each in the place of the one that it is made from."""

    @abstractmethod
    def slope(self, trial: int) -> float:
        """NaN if the trial's points have no line."""

    @property
    def cost(self) -> int:
        return len(self.points) + TRIAL_COST

    def slopes(self, trials: range) -> Steps[Floats]:
        slopes, at_a_time = np.empty(len(trials)), max(POINTS_A_STEP // self.cost, 1)
        for done, trial in enumerate(trials):
            if done and not done % at_a_time:
                yield done / len(trials)
            slopes[done] = self.slope(trial)
        return slopes

    def _random(self, trial: int) -> "np.random.RandomState":  # quoted, or it loads at launch
        # SeededRandom is too slow for a million rows. numpy promises never to change this stream.
        return np.random.RandomState(np.random.PCG64([self._seed, trial]))


class Shuffling(Trials):
    """Each x gets another point's y, which leaves only what chance can do."""

    def __init__(self, points: Points, fit: FittedModel, seed: int) -> None:
        super().__init__(points, fit, seed)
        line = least_squares(points)
        assert isinstance(line, Fit)
        # Every order of y has the same mean, so only Σ(x − x̄)(y − ȳ) differs between shuffles.
        offset = 0.0 if self.model is Model.LINE else line.n * line.mean_x
        self._line, self._divisor = line, line.sxx + offset * line.mean_x
        self.centre = offset / self._divisor * line.mean_y
        self.spread = sqrt(line.sxx) / self._divisor * line.sy

    @staticmethod
    def obstacle(points: Points, fit: FittedModel) -> Undefined | None:
        line = least_squares(points)
        unpaired = line if isinstance(line, Undefined) else None if line.sst else SAME_Y
        return Trials.obstacle(points, fit) or unpaired

    def cloud(self, trial: int) -> Points:
        return Points(self.points.x, self.points.y[self._order(trial)])

    def slope(self, trial: int) -> float:
        return self._slope_of(self._centred.y[self._order(trial)])

    def as_extreme(self, slopes: Floats, side: Side) -> Mask:
        """Which slopes are at least as extreme as the data's own, ties included."""
        gaps, own = slopes - self.centre, self._own - self.centre
        tie = TIE * self.spread + 4 * EPSILON * abs(self.centre)
        if side is Side.BOTH:
            return np.abs(gaps) >= abs(own) - tie
        return gaps <= own + tie if side is Side.LOWER else gaps >= own - tie

    @cached_property
    def _own(self) -> float:
        return self._slope_of(self._centred.y)

    @cached_property
    def _centred(self) -> Points:
        x, y = self.points.x - self._line.mean_x, self.points.y - self._line.mean_y
        return Points((x - x.mean()) / self._divisor, y - y.mean())

    def _slope_of(self, centred_y: Floats) -> float:
        return self.centre + float(self._centred.x @ centred_y)

    def _order(self, trial: int) -> Rows:
        return self._random(trial).permutation(len(self.points))


class Resampling(Trials):
    """The bootstrap: as many rows as the data have, drawn from them with replacement."""

    def __init__(self, points: Points, fit: FittedModel, seed: int) -> None:
        super().__init__(points, fit, seed)
        error = fit.terms[1].se
        assert not isinstance(error, Undefined)
        self.centre, self.spread = self.observed, error

    @staticmethod
    def obstacle(points: Points, fit: FittedModel) -> Undefined | None:
        s = fit.s
        no_scatter = s if isinstance(s, Undefined) else None if s else PERFECT_FIT
        return Trials.obstacle(points, fit) or no_scatter

    def cloud(self, trial: int) -> Points:
        """A row that was drawn keeps its place, and the repeats take the places of the others."""
        rows = np.arange(len(self.points))
        times = np.bincount(self._rows(trial), minlength=len(rows))
        rows[times == 0] = np.repeat(rows, np.maximum(times - 1, 0))
        return self._plain.subset(rows)

    def slope(self, trial: int) -> float:
        fit = fit_model(self.model, self._plain.subset(self._rows(trial)))
        return nan if isinstance(fit, Undefined) else fit.coefficients[1]

    @cached_property
    def _plain(self) -> Points:
        return Points(self.points.x, self.points.y)

    def _rows(self, trial: int) -> Rows:
        count = len(self.points)
        return self._random(trial).randint(count, size=count, dtype=np.int32).astype(np.intp)


def percentile_interval(slopes: Floats, level: float) -> tuple[float, float] | Undefined:
    """The middle share of the slopes, less the samples with no line."""
    found, tail = slopes[~np.isnan(slopes)], (1 - level) / 2
    if len(found) * tail < 1 - 1e-9:
        return Undefined("there are too few resamples yet")
    low, high = np.quantile(found, [tail, 1 - tail]).tolist()
    return low, high
