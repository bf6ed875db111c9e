"""What every fitted model answers, and the inference that follows from those answers."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from decimal import Decimal
from math import sqrt
from typing import NamedTuple

import numpy as np

from sandbox.engine.fit import PERFECT_FIT, SAME_Y
from sandbox.engine.inference import Coefficient, critical_t, upper_f
from sandbox.engine.line import Line, X
from sandbox.engine.points import Floats, Points
from sandbox.engine.undefined import Measure, Undefined

NO_SCATTER = Undefined("so few points leave no scatter to measure")
NOT_LEAST_SQUARES = Undefined("this line does not minimise the vertical squares")
NO_CONSTANT = Undefined("a line through the origin does not split the flat line’s squares")
NO_ONE_SLOPE = Undefined("a curve has no one slope")


class Anova(NamedTuple):
    """The flat line's squares in two parts: those that the model removes, and those left."""

    ssr: float
    sse: float
    model_df: int
    error_df: int

    @property
    def f(self) -> Measure:
        if not self.error_df:
            return NO_SCATTER
        return self.ssr / self.model_df / (self.sse / self.error_df) if self.sse else PERFECT_FIT

    @property
    def p(self) -> Measure:
        f = self.f
        return f if isinstance(f, Undefined) else upper_f(f, self.model_df, self.error_df)


class Curve(ABC):
    """A height for each x."""

    line: Line | None = None  # if it is straight

    @abstractmethod
    def at(self, x: X) -> X: ...

    def path(self, x: Floats) -> Floats:
        """For drawing, at rising x: NaN where the curve breaks."""
        return self.at(x)

    def residuals(self, points: Points) -> Floats:
        return self.line.residuals(points) if self.line else points.y - self.at(points.x)


class FittedModel(Curve):
    n: int
    sse: float  # of the vertical misses; exactly 0 for a perfect fit
    sst: float  # the flat line's
    powers: tuple[int, ...]  # of x, one for each coefficient that was fitted
    coefficients: tuple[float, ...]  # in rising powers of x, the constant first
    rounding = 0.0  # a miss that the rounding of the data alone could explain

    def leverage(self, x: Floats) -> Floats | Undefined:
        """The variance of the fitted value at x, in units of s²."""
        return NOT_LEAST_SQUARES

    def errors_per_s(self) -> tuple[float, ...] | Undefined:
        """The standard error of each fitted coefficient, in units of s."""
        return NOT_LEAST_SQUARES

    def long_coefficients(self) -> Sequence[float | Decimal]:
        """For printing: far from x = 0, a curve's need more digits than a float has."""
        return self.coefficients

    @property
    def df(self) -> int:
        return self.n - len(self.powers)

    @property
    def perfect(self) -> bool:
        return self.sse == 0

    @property
    def s(self) -> Measure:
        if isinstance(errors := self.errors_per_s(), Undefined):
            return errors
        return sqrt(self.sse / self.df) if self.df else NO_SCATTER

    @property
    def ssr(self) -> float:
        """How much of the flat line's squares it removes; negative if it does worse."""
        return self.sst - self.sse

    @property
    def r2(self) -> Measure:
        """Always against the flat line, so that models can be compared."""
        return self.ssr / self.sst if self.sst else SAME_Y

    @property
    def r(self) -> Measure:
        return Undefined("r belongs to the least-squares line")

    @property
    def minimises_squares(self) -> bool:
        """Only such a model has standard errors, bands and leverage."""
        return not isinstance(self.errors_per_s(), Undefined)

    @property
    def terms(self) -> dict[int, Coefficient]:
        """The rows of the output table, by their power of x."""
        s, errors = self.s, self.errors_per_s()

        def se(at: int) -> Measure:
            return (
                errors
                if isinstance(errors, Undefined)
                else s
                if isinstance(s, Undefined)
                else s * errors[at]
            )

        return {
            power: Coefficient(self.coefficients[power], se(at), self.df)
            for at, power in enumerate(self.powers)
        }

    @property
    def slope(self) -> Coefficient | Undefined:
        return self.terms[1] if self.line else NO_ONE_SLOPE

    @property
    def anova(self) -> Anova | Undefined:
        if isinstance(errors := self.errors_per_s(), Undefined):
            return errors
        if 0 not in self.powers:
            return NO_CONSTANT
        return Anova(self.ssr, self.sse, len(self.powers) - 1, self.df)

    def band(self, x: Floats, level: float, *, new_point: bool) -> Floats | Undefined:
        """Half the height of the confidence band for the mean, or the band for one new point."""
        s, leverage = self.s, self.leverage(x)
        if isinstance(s, Undefined):
            return s
        if isinstance(leverage, Undefined):
            return leverage
        return critical_t(level, self.df) * s * np.sqrt(leverage + new_point)

    def x_from_y(self, y: float) -> Coefficient | Undefined:
        """Where the line reaches y, with the error for one new reading. It is not x on y."""
        if self.line is None:
            return NO_ONE_SLOPE
        line, s = self.line, self.s
        if isinstance(x := line.reaches(y), Undefined):
            return x
        if isinstance(leverage := self.leverage(np.array([x])), Undefined):
            return Coefficient(x, leverage, self.df)
        se = s if isinstance(s, Undefined) else s / abs(line.slope) * sqrt(1 + leverage[0])
        return Coefficient(x, se, self.df)


Trend = Line | FittedModel  # either gives a height `at` any x, and the `residuals` of a cloud
Drawable = Line | Curve


def straight(trend: Drawable) -> Line | None:
    return trend if isinstance(trend, Line) else trend.line
