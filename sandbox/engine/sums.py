"""The centred sums that a fit is made of, computed without losing digits."""

from typing import NamedTuple
from weakref import WeakKeyDictionary

import numpy as np

from sandbox.engine.points import BLOCK, Floats, Points


class Sums(NamedTuple):
    """Means are measured from one of the points, which keeps large offsets out of them."""

    n: int
    mean_dx: float
    mean_dy: float
    sxx: float
    slope: float
    sse: float


_steady_sums: WeakKeyDictionary[Points, Sums] = WeakKeyDictionary()


def centred_sums(points: Points) -> tuple[tuple[float, float], Sums]:
    """The point that the means are measured from, and the sums."""
    steady, edited = points.steady_and_edited()
    origin = steady[0]
    with np.errstate(all="ignore"):  # the caller checks for overflow once, on the result
        if steady is points:
            return origin, _sums(steady, origin)
        # A drag changes only a few rows, so the rest are summed once.
        if steady not in _steady_sums:
            _steady_sums[steady] = _sums(steady, origin)
        if not len(edited):
            return origin, _steady_sums[steady]
        return origin, _pooled([_steady_sums[steady], _sums(edited, origin)])


def _sums(points: Points, origin: tuple[float, float]) -> Sums:
    blocks = [_block_sums(x - origin[0], y - origin[1]) for x, y in points.blocks(BLOCK)]
    return blocks[0] if len(blocks) == 1 else _pooled(blocks)


def _block_sums(dx: Floats, dy: Floats) -> Sums:
    n = len(dx)
    mean_dx, mean_dy = float(np.add.reduce(dx)) / n, float(np.add.reduce(dy)) / n
    dx -= mean_dx
    dy -= mean_dy
    sxx = float(dx.dot(dx))
    slope = float(dx.dot(dy)) / sxx if sxx else 0.0
    dx *= slope
    dy -= dx  # now the residuals; SST − m·Sxy would have no correct digit on a close fit
    return Sums(n, mean_dx, mean_dy, sxx, slope, float(dy.dot(dy)))


def _pooled(blocks: list[Sums]) -> Sums:
    """Each block adds its own SSE and what the pooled line costs it in height and tilt."""
    n = sum(each.n for each in blocks)
    mean_dx = sum(each.n * each.mean_dx for each in blocks) / n
    mean_dy = sum(each.n * each.mean_dy for each in blocks) / n
    apart = [(each, each.mean_dx - mean_dx, each.mean_dy - mean_dy) for each in blocks]
    sxx = sum(own.sxx + own.n * dx * dx for own, dx, _ in apart)
    sxy = sum(own.slope * own.sxx + own.n * dx * dy for own, dx, dy in apart)
    slope, sse = sxy / sxx if sxx else 0.0, 0.0
    for own, dx, dy in apart:
        height, tilt = dy - slope * dx, own.slope - slope
        sse += own.sse + own.n * (height * height) + own.sxx * (tilt * tilt)
    return Sums(n, mean_dx, mean_dy, sxx, slope, sse)
