"""Judging a line drawn by eye against the least-squares line."""

from enum import Enum, auto

from sandbox.engine.fit import Fit
from sandbox.engine.line import Line

TIE = 0.001  # over par by no more than this is as good as the best
# Where a line is gripped, as shares of the plot's width. Fair rounds and result codes rely on them.
HANDLES = (0.15, 0.85)


class Flaw(Enum):
    HIGH = auto()
    LOW = auto()
    REVERSED = auto()
    STEEP = auto()
    SHALLOW = auto()


def main_flaw(fit: Fit, line: Line) -> Flaw:
    """What accounts for most of the line's excess."""
    excess = fit.excess(line)
    if excess.height > excess.tilt:
        return Flaw.HIGH if fit.height_error(line) > 0 else Flaw.LOW
    if line.slope * fit.slope < 0:
        return Flaw.REVERSED
    return Flaw.STEEP if abs(line.slope) > abs(fit.slope) else Flaw.SHALLOW
