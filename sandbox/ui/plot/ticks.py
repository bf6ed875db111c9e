"""Round tick values, their labels, and a view that holds a cloud."""

from math import ceil, floor, log10, ulp

from sandbox.engine.points import Bounds, Points
from sandbox.memo import memoised
from sandbox.ui.numbers import fixed, number

Ticks = tuple[tuple[float, str], ...]
EMPTY_VIEW = Bounds(0.0, 10.0, 0.0, 10.0)


def round_step(least: float) -> float:
    """The smallest of 1, 2 and 5 times a power of ten that is at least `least`."""
    power = 10.0 ** floor(log10(least))
    return next(f * power for f in (1, 2, 5, 10) if f * power >= least * (1 - 1e-9))


@memoised
def round_ticks(low: float, high: float, most: int) -> Ticks:
    """Values and labels that part the range into at most `most` steps."""
    step = round_step((high - low) / most)
    multiples = range(ceil(low / step - 1e-9), floor(high / step + 1e-9) + 1)
    decimals = -floor(log10(step) + 1e-9)
    largest = max(abs(low), abs(high))
    if (decimals > 6 and largest < 0.001) or (largest >= 1e9 and decimals <= -6) or largest >= 1e15:
        digits = min(max(floor(log10(largest)) + 1 + decimals, 1), 16)
        return tuple((k * step, number(k * step, digits, trim=True)) for k in multiples)
    return tuple((k * step, fixed(k * step, decimals)) for k in multiples)


def view_around(points: Points) -> Bounds:
    """Axes with round ends that hold every point with a little room to spare."""
    if not len(points):
        return EMPTY_VIEW
    bounds = points.bounds
    return Bounds(*padded(bounds.x_min, bounds.x_max), *padded(bounds.y_min, bounds.y_max))


def padded(low: float, high: float) -> tuple[float, float]:
    largest = max(abs(low), abs(high))
    span = high - low
    if span <= max(4 * ulp(largest), 1e-200):
        span = 10 * largest if largest > 1e-200 else 20.0
    span = max(span, 256 * ulp(largest))
    step = round_step(span / 25)
    start, end = floor((low - span / 20) / step) * step, ceil((high + span / 20) / step) * step
    # Data that begin near zero read best from zero.
    return (0.0 if 0 < low <= span / 4 else start), end
