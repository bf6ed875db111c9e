"""The shape of a set of values: a histogram's bins, and a normal plot's scores."""

from math import floor
from typing import NamedTuple

import numpy as np

from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats
from sandbox.memo import memoised

ON_EDGE = 1e-9  # of a bin; rounding error must not take a value off the edge that it lies on
EXACT_SCORES = 2000  # in each half; between them the scores are interpolated


class Bins(NamedTuple):
    """Equal bins with an edge at 0. Each holds its lower edge."""

    width: float
    first: int  # the lowest edge, in widths
    size: int

    @staticmethod
    def holding(low: float, high: float, width: float) -> "Bins":
        first, last = (floor(end / width + ON_EDGE) for end in (low, high))
        return Bins(width, first, last - first + 1)

    def edge(self, index: int) -> float:
        return (self.first + index) * self.width

    def of(self, values: Floats) -> Rows:
        """Each value's bin: −1 if it is below them all, and `size` if it is above."""
        with np.errstate(over="ignore"):
            places = np.floor(values / self.width + ON_EDGE) - self.first
        return np.asarray(places.clip(-1, self.size), np.intp)

    def counts(self, values: Floats) -> Rows:
        return np.bincount(self.of(values) + 1, minlength=self.size + 2)[1:-1]


def bins_wanted(count: int) -> int:
    """Rice's rule, within what can be seen."""
    return min(max(round(2 * float(np.cbrt(count))), 5), 60)


def normal_scores(values: Floats) -> Floats:
    """For each value, the normal quantile of (i − 3/8)/(n + 1/4), where i is its rank."""
    scores = np.empty(len(values))
    scores[np.argsort(values)] = _rising_scores(len(values))
    return scores


@memoised
def _rising_scores(count: int) -> Floats:
    from statistics import NormalDist  # late, for a quick launch

    half = count // 2
    if not half:
        return np.zeros(count)
    ranks = np.arange(1.0, half + 1)
    exact = (
        ranks if half <= EXACT_SCORES else np.unique(np.geomspace(1, half, EXACT_SCORES).round())
    )
    shares = (exact - 3 / 8) / (count + 1 / 4)
    lower = np.interp(ranks, exact, list(map(NormalDist().inv_cdf, shares.tolist())))
    return np.concatenate([lower, np.zeros(count % 2), -lower[::-1]])
