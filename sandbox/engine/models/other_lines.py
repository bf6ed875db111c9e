"""Lines that are best by another measure. Only their misses are defined, not their errors."""

from sandbox.engine.absolute import least_absolute_line
from sandbox.engine.fit import SAME_X, Fit, least_squares
from sandbox.engine.line import Line, X
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Points
from sandbox.engine.undefined import Undefined


class OtherLine(FittedModel):
    powers = (0, 1)

    def __init__(self, line: Line, best: Fit) -> None:
        self.line = self._line = line
        self.n, self.sse, self.sst = best.n, best.sse_of(line), best.sst
        self.coefficients = line.intercept, line.slope
        self.rounding = best.rounding

    def at(self, x: X) -> X:
        return self._line.at(x)


class XOnY(OtherLine):
    def __init__(self, turned: Fit, best: Fit) -> None:
        super().__init__(Line(1 / turned.slope, best.mean_x, best.mean_y), best)
        self.turned = turned  # its `line.at` takes a y


def fit_least_absolute(points: Points) -> OtherLine | Undefined:
    if isinstance(best := least_squares(points), Undefined):
        return best
    line = least_absolute_line(points)
    return line if isinstance(line, Undefined) else OtherLine(line, best)


def fit_x_on_y(points: Points) -> OtherLine | Undefined:
    """The line that predicts x from y, written as y in terms of x."""
    best, turned = least_squares(points), least_squares(points.swapped())
    if isinstance(turned, Undefined):
        return Undefined("every y is the same") if turned is SAME_X else turned
    if isinstance(best, Undefined):
        return best
    if turned.tidy.slope == 0:
        return Undefined("y says nothing of x, so this line is upright")
    return XOnY(turned, best)
