"""The one rule for how many digits a figure gets. The data decide, and nothing else does."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property
from itertools import accumulate
from math import isfinite, log, sqrt
from typing import NamedTuple

import numpy as np

from sandbox.engine.dataset import Calendar
from sandbox.engine.fit import Fit, least_squares
from sandbox.engine.line import Line
from sandbox.engine.models.fitted import FittedModel, Trend
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.points import Bounds, Points
from sandbox.engine.undefined import Measure, Undefined, or_none
from sandbox.memo import memoised
from sandbox.ui.formats import (
    FixedFormat,
    Format,
    MomentFormat,
    axis_format,
    date_format,
    difference,
)
from sandbox.ui.numbers import (
    NO_VALUE,
    Notation,
    decimals_for,
    factor,
    polynomial,
    raised,
    summed,
    to_step,
    value_of,
)
from sandbox.ui.plot.ticks import EMPTY_VIEW
from sandbox.ui.rounding import (
    MOST_DIGITS,
    TYPED,
    as_entered,
    coefficient,
    digits_for,
    exact_or_rounded,
    is_typed,
    number_or_date,
    pointed_at,
    shortest,
    span_of,
)

Terms = Sequence[float | Decimal]  # coefficients in rising powers of x, the constant first
ESTIMATE_DIGITS = 5  # the least, in the output table and in a prediction


class Working(NamedTuple):
    x: str
    sum: str
    answer: str


@dataclass(frozen=True)
class Digits:
    points: Points  # those that are fitted, as they are plotted
    s: float  # their scatter about the model; 0 where there is none
    x_calendar: Calendar | None = None
    y_calendar: Calendar | None = None
    listed: Points | None = None  # all the rows of a table, if it has more than are fitted

    @staticmethod
    def of(
        points: Points,
        x_calendar: Calendar | None = None,
        y_calendar: Calendar | None = None,
        listed: Points | None = None,
        model: FittedModel | Undefined | None = None,
    ) -> Digits:
        """The scatter is the model's, or where it has none, the least-squares line's."""
        has_scatter = isinstance(model, FittedModel) and model.minimises_squares
        fit = model if has_scatter else least_squares(points)
        s = or_none(fit.s) if isinstance(fit, Fit | FittedModel) else None
        return Digits(points, s or 0.0, x_calendar, y_calendar, listed)

    @staticmethod
    def without_points(fit: Fit) -> Digits:
        """Never too few digits: no x is further out than these, and no range of y is less."""
        dx, dy = sqrt(fit.sxx), sqrt(fit.sst / fit.n)
        corners = ((fit.mean_x + side * dx, fit.mean_y + side * dy) for side in (-1, 1))
        return Digits(Points.of(*corners), or_none(fit.s) or 0.0)

    # Equations

    def coefficients(self, terms: Terms, least: int = 3) -> list[str]:
        steps = self._coefficient_steps(len(terms))
        return [coefficient(term, step, least) for term, step in zip(terms, steps, strict=True)]

    def estimates(self, terms: Terms, errors: Sequence[Measure]) -> list[str]:
        """For the output table: as fine as in the equation, and as each standard error asks."""
        steps = self._coefficient_steps(len(terms))
        return [
            coefficient(term, min(step, (or_none(error) or np.inf) / 10), ESTIMATE_DIGITS)
            for term, step, error in zip(terms, steps, errors, strict=True)
        ]

    def growth(self, terms: Terms, base: float) -> tuple[str, str]:
        """Both terms of a line fitted to a logarithm, as powers of that logarithm's base."""
        steps, (start, rate) = self._coefficient_steps(2), (base ** float(term) for term in terms)
        return (
            coefficient(start, start * steps[0] * log(base), 4),
            coefficient(rate, rate * steps[1] * log(base), 4),
        )

    def _coefficient_steps(self, count: int) -> list[float]:
        """Rounding to these moves no fitted value by more than s/5, or y's range/1000 if more."""
        allowed = max(self.s / 5, self._y_span / 1000)
        step = 2 * min(0.6 * allowed / max(count - 1, 1), self._y_span / 500)
        reach = max(-self._bounds.x_min, self._bounds.x_max)
        return [self._height_step, *_steps(step, reach, count)[1:]]

    def terms(self, line: Trend | Fit) -> Terms:
        """A coefficient that is only rounding error is zero, unless the line would then move."""
        if isinstance(line, FittedLine):
            line = line.fit
        elif isinstance(line, FittedModel):
            reach = max(-self._bounds.x_min, self._bounds.x_max)
            least = _steps(self._y_span * 1e-12, reach, len(line.coefficients))
            pairs = zip(line.long_coefficients(), least, strict=True)
            return [term if abs(float(term)) > step else 0.0 for term, step in pairs]
        if isinstance(line, Fit):
            tidy, line, ends = line.tidy, line.line, (self._bounds.x_min, self._bounds.x_max)
            unmoved = all(abs(tidy.at(x) - line.at(x)) <= self._height_step / 1000 for x in ends)
            if unmoved and 0 in (tidy.slope, tidy.intercept):
                line = tidy
        if not isfinite(line.intercept):
            return line.intercept, line.slope
        # Far from x = 0, the intercept needs more digits than a float has.
        return Decimal(line.anchor_y) - Decimal(line.slope) * Decimal(line.anchor_x), line.slope

    def printed_terms(self, line: Trend | Fit) -> list[str]:
        return self._printed_terms(line.fit if isinstance(line, FittedLine) else line)

    @memoised
    def _printed_terms(self, line: Trend | Fit) -> list[str]:
        return self.coefficients(self.terms(line), 2 if isinstance(line, Line) else 3)

    def slope(self, line: Trend | Fit) -> str:
        return self.slope_and_intercept(line)[0]

    def slope_and_intercept(self, line: Trend | Fit) -> tuple[str, str]:
        """For a straight line."""
        intercept, slope = self.printed_terms(line)
        return slope, intercept

    def equation(
        self, line: Trend | Fit, notation: Notation = Notation.MX_B, x: str = "x", y: str = "ŷ"
    ) -> str:
        return f"{y} = {polynomial(self.printed_terms(line), notation, x)}"

    # Single values

    def x_value(self, x: Measure) -> str:
        return as_entered(x, self._x_span, self.x_calendar)

    def y_value(self, y: Measure) -> str:
        return as_entered(y, self._y_span, self.y_calendar)

    def x_mean(self, x: Measure) -> str:
        return number_or_date(x, self._x_span / 200, 4, self.x_calendar)

    def y_mean(self, y: Measure) -> str:
        return number_or_date(y, self._y_span / 200, 4, self.y_calendar)

    def nearest_x(self, x: float) -> float:
        """For an x that is chosen by pointing: a date is made the one that is printed."""
        return pointed_at(x, self._x_span, self.x_calendar)

    def nearest_y(self, y: float) -> float:
        return pointed_at(y, self._y_span, self.y_calendar)

    def found_x(self, x: float, error: float, least: int = 4) -> str:
        """An x that is read from a y, or an end of its interval: to its error's second digit."""
        return number_or_date(x, error / 10 or self._x_span / 1250, least, self.x_calendar)

    def prediction(
        self, height: float, back: Callable[[float], float] | None = None, least: int = 2
    ) -> str:
        """ŷ or an interval's end, finely enough for the narrowest interval: the mean's, at x̄.

        `back` turns a height on a transformed scale into the data's own units.
        """
        if self.y_calendar:
            return date_format(self.y_calendar, self._least_error or self._height_step)(height)
        step = self._prediction_step
        if back:
            height, step = back(height), abs(back(height + step) - back(height)) or step
        return to_step(height, step, least)

    def working(
        self, terms: Terms, x: float, notation: Notation, least: int = ESTIMATE_DIGITS
    ) -> Working:
        """With enough digits that a calculator gets the printed answer from the printed sum."""
        step, as_typed = self._prediction_step, Decimal(repr(float(x)))

        def result(terms: Terms, x: Decimal) -> Decimal:
            total = _evaluated(terms, x)
            return total if abs(total) > step * 1e-9 else Decimal(0)  # or it is rounding error

        answer = exact_or_rounded(result(terms, as_typed), step, least)
        steps = _steps(step, abs(x), len(terms))
        needs = [max(digits_for(term, each), 4) for term, each in zip(terms, steps, strict=True)]
        for more in range(MOST_DIGITS - 3):
            texts = [shortest(term, need + more) for term, need in zip(terms, needs, strict=True)]
            x_text = shortest(as_typed, TYPED if is_typed(x) else max(needs[1:]) + more)
            near = result([value_of(text) for text in texts], value_of(x_text))
            if value_of(exact_or_rounded(near, step, least)) == value_of(answer):
                break
        parts = [
            f"{text} × {raised(factor(x_text), power)}" if power else text
            for power, text in enumerate(texts)
            if power or text != "0"
        ]
        return Working(x_text, summed(parts, notation), answer)

    def agrees(self, printed: str, height: float) -> bool:
        """Whether a figure with an estimate's digits could be this height."""
        allowed = self._prediction_step + abs(height) * 10.0 ** (1 - ESTIMATE_DIGITS)
        return abs(float(value_of(printed)) - height) <= allowed

    # Columns

    @property
    def x(self) -> Format:
        return axis_format(self._rows, "x", self.x_calendar)

    @property
    def y(self) -> Format:
        return axis_format(self._rows, "y", self.y_calendar)

    @property
    def e_unit(self) -> str:
        return f"{self.y_calendar.unit}s" if self.y_calendar else ""

    def worked(self, y: float, e: float, y_format: Format | None = None) -> tuple[str, str, str]:
        """ŷ, e and e² for one row. The printed e is the printed y less the printed ŷ."""
        if not isfinite(y - e):
            return NO_VALUE, NO_VALUE, NO_VALUE
        y_format = y_format or self.y
        fitted, misses, squares = self._worked_formats(y_format)
        shown = y_format.rounded(y)
        height = fitted.rounded(y - e) if e else fitted.rounded(shown)
        return (
            fitted.written(height),
            misses.written(misses.rounded(difference(shown, height))),
            squares.written(squares.rounded(e * e)) if isfinite(e * e) else NO_VALUE,
        )

    def worked_totals(
        self, y: float, e: Measure, sse: Measure, y_format: Format | None = None
    ) -> tuple[str, str, str]:
        """Σŷ, Σe and Σe²."""
        _, misses, squares = self._worked_formats(y_format or self.y)
        if self.y_calendar:
            return NO_VALUE, misses(e), squares(sse)
        fitted, miss, _ = (
            [NO_VALUE] * 3 if isinstance(e, Undefined) else self.worked(y, e, y_format)
        )
        return fitted, miss, squares(sse)

    @memoised
    def _worked_formats(self, y: Format) -> tuple[Format, Format, Format]:
        typical = self.s or self._y_span / 10
        decimals = decimals_for(self._fitted_step)
        if isinstance(y, MomentFormat):
            fitted: Format = (dates := y.resolving(self.s / 3 or self._height_step))
            decimals = decimals_for(float(dates.step / dates.unit))
        else:
            decimals = max(decimals, y.decimals) if isinstance(y, FixedFormat) else decimals
            fitted = heights = FixedFormat(y.ends, decimals)
            decimals = heights.printed_decimals  # or e could round off what y − ŷ shows
        square = min(typical * typical, 1e300)
        return (
            fitted,
            FixedFormat((-self._y_span, self._y_span), decimals),
            FixedFormat((0.0, 10 * square), decimals_for(square / 100)),
        )

    # What the data settle

    @property
    def _rows(self) -> Points:
        return self.points if self.listed is None else self.listed

    @cached_property
    def _bounds(self) -> Bounds:
        return self.points.bounds if len(self.points) else EMPTY_VIEW

    @property
    def _x_span(self) -> float:
        return span_of(self._bounds.x_min, self._bounds.x_max)

    @cached_property
    def _y_span(self) -> float:
        return span_of(self._bounds.y_min, self._bounds.y_max)

    @property
    def _height_step(self) -> float:
        """Far less than a pixel, on axes that hold the data."""
        return self._y_span / 1250

    @property
    def _fitted_step(self) -> float:
        """Fine enough to show a typical residual to two digits."""
        return min(self._height_step, self.s / 10 or np.inf)

    @property
    def _least_error(self) -> float:
        """The standard error of ŷ at x̄, and never over a third of s."""
        return self.s / sqrt(max(len(self.points), 9))

    @property
    def _prediction_step(self) -> float:
        return min(self._fitted_step, self._least_error / 2 or np.inf)


def _steps(step: float, reach: float, count: int) -> list[float]:
    """For each power of x, the change in its coefficient that moves ŷ by `step` at `reach`."""
    return list(accumulate(range(1, count), lambda last, _: last / (reach or 1.0), initial=step))


def _evaluated(terms: Terms, x: Decimal) -> Decimal:
    total = Decimal(0)
    for term in reversed(terms):
        total = total * x + Decimal(term)
    return total
