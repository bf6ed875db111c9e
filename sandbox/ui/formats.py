"""One format for a whole column of numbers or dates."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime, time, timedelta
from decimal import Context, Decimal
from fractions import Fraction
from functools import cached_property
from math import isfinite

import numpy as np

from sandbox.engine.dataset import SECONDS_IN, Calendar
from sandbox.engine.fit import EPSILON, FEW_ULP
from sandbox.engine.points import BLOCK, Floats, Points
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.ui.numbers import (
    FLOAT_DIGITS,
    MINUS,
    NO_VALUE,
    decimals_for,
    exponent_of,
    number,
    power_of_ten,
    scientific,
)

LONGEST = 21  # digits; past this, a fixed point helps nobody to read a number
TYPED_DIGITS = 10  # more than these, from the first that varies, came from a calculation
DAY = 86400
DATE_STEPS = (Fraction(DAY), Fraction(60), Fraction(1), Fraction(1, 1000), Fraction(1, 10**6))
_TIME_SPECS = ("", "minutes", "seconds", "milliseconds", "microseconds")
_EXACTLY = Context(prec=1000)  # room for any float, to any of our decimals

Exact = Decimal | Fraction  # only dates need the slower fractions


@dataclass(frozen=True)
class Format(ABC):
    ends: tuple[float, float]  # the column's least and greatest values

    @memoised  # most of a table stays as it is through a drag
    def __call__(self, value: Measure) -> str:
        if isinstance(value, Undefined) or not isfinite(value):
            return NO_VALUE
        return self.written(self.rounded(value))

    @property
    def widest(self) -> str:
        return max(map(self, self.ends), key=len)

    @abstractmethod
    def rounded(self, value: float | Exact) -> Exact:
        """Exactly the value that is printed."""

    @abstractmethod
    def written(self, rounded: Exact) -> str: ...


@dataclass(frozen=True)
class FixedFormat(Format):
    """The same decimals, and for very large or small values the same power of ten."""

    decimals: int

    def rounded(self, value: float | Exact) -> Decimal:
        if isinstance(value, float | int):  # by its digits, as 0.1 stands for a tenth
            value = Decimal(repr(float(value)))
        elif not isinstance(value, Decimal):
            value = _EXACTLY.divide(value.numerator, value.denominator)
        return _EXACTLY.quantize(value, self._step)

    def written(self, rounded: Exact) -> str:
        assert isinstance(rounded, Decimal)
        if rounded and rounded.adjusted() + self.printed_decimals >= LONGEST:  # as from a wild line
            return number(rounded)
        mantissa = rounded.scaleb(-self._power) if self._power else rounded
        text = format(mantissa or abs(mantissa), self._spec).replace("-", MINUS)
        return text + power_of_ten(self._power) if self._power else text

    @cached_property
    def _largest(self) -> float:
        return max(map(abs, self.ends))

    @cached_property
    def _power(self) -> int:
        power = exponent_of(self._largest or 1.0)
        return power if power < -5 or (power >= 12 and self.decimals <= -6) else 0

    @cached_property
    def printed_decimals(self) -> int:
        """More than `decimals`, if the digits before the point have to be written out."""
        return max(self.decimals, -self._power)

    @cached_property
    def _step(self) -> Decimal:
        return Decimal(f"1e{-self.printed_decimals}")

    @cached_property
    def _spec(self) -> str:
        return ",f" if self._largest >= 9999.5 else "f"


@dataclass(frozen=True)
class ScientificFormat(Format):
    """The same significant digits, for a column that spans too many powers of ten."""

    digits: int

    def rounded(self, value: float | Exact) -> Decimal:
        return Decimal(f"{float(value):.{self.digits - 1}e}")

    def written(self, rounded: Exact) -> str:
        return scientific(float(rounded), self.digits)

    @property
    def widest(self) -> str:
        return scientific(-1e-100, self.digits)


@dataclass(frozen=True)
class MomentFormat(Format):
    calendar: Calendar
    step: Fraction  # in seconds: one of DATE_STEPS

    @property
    def unit(self) -> Fraction:
        return Fraction(SECONDS_IN[self.calendar.unit])

    def rounded(self, value: float | Exact) -> Fraction:
        start = _time_of_day(self.calendar)
        steps = round((Fraction(value) * self.unit + start) / self.step)
        return (steps * self.step - start) / self.unit

    def written(self, rounded: Exact) -> str:
        calendar, spec = self.calendar, _TIME_SPECS[DATE_STEPS.index(self.step)]
        try:
            moment = calendar.origin + timedelta(
                microseconds=round(Fraction(rounded) * self.unit * 10**6)
            )
        except OverflowError:  # beyond the years 1 to 9999
            return f"{number(float(rounded), 6)} {calendar.unit}s"
        moment = moment.replace(tzinfo=None)
        if not calendar.clock_only:
            return moment.isoformat(" ", spec) if spec else moment.date().isoformat()
        days = (moment.date() - calendar.origin.date()).days
        clock = moment.time().isoformat("seconds" if self.step > 1 else spec)
        return f"{clock} {days:+} d".replace("-", MINUS) if days else clock

    def resolving(self, gap: float) -> MomentFormat:
        """With a finer step, if that is needed to show a difference of `gap` units."""
        seconds = gap * float(self.unit)
        fine = (step for step in DATE_STEPS if step <= seconds and step <= self.step)
        return replace(self, step=next(fine, DATE_STEPS[-1]))


def difference(first: Exact, second: Exact) -> Exact:
    if isinstance(first, Decimal) and isinstance(second, Decimal):
        return _EXACTLY.subtract(first, second)
    return Fraction(first) - Fraction(second)


def column_format(values: Floats, calendar: Calendar | None = None) -> Format:
    """Typed values read as typed, and distinct values stay distinct. NaN is an empty cell."""
    finite = np.isfinite(values)
    values = values if finite.all() else values[finite]
    ends = (float(values.min()), float(values.max())) if len(values) else (0.0, 0.0)
    if calendar:
        return MomentFormat(ends, calendar, _date_step(values, calendar))
    largest = max(map(abs, ends))
    if not largest:
        return FixedFormat(ends, 0)
    span = min(ends[1] - ends[0], largest) or largest
    decimals, all_typed = _typed_decimals(values, largest, span)
    if all_typed:
        return FixedFormat(ends, decimals)
    ordered = np.sort(values)
    smallest = min(gaps.min(initial=np.inf) for gaps, _ in _gaps(ordered, span))
    decimals = max(decimals, decimals_for(min(span / 1000, smallest / 2)))
    if exponent_of(largest) + 1 + decimals <= FLOAT_DIGITS + 1:
        return FixedFormat(ends, decimals)
    closest = min(float((gaps / sizes).min(initial=1.0)) for gaps, sizes in _gaps(ordered, span))
    return ScientificFormat(ends, min(max(1 + decimals_for(closest / 2), 4), FLOAT_DIGITS))


@memoised
def axis_format(points: Points, axis: str, calendar: Calendar | None) -> Format:
    steady, edited = points.steady_and_edited()
    if not len(edited) or len(steady) < 20_000:
        return column_format(getattr(points, axis), calendar)
    # A drag cannot afford to sort a large cloud each frame, so its two parts are taken singly.
    return finest([axis_format(part, axis, calendar) for part in (steady, edited)])


def date_format(calendar: Calendar, step: float) -> MomentFormat:
    return MomentFormat((0.0, 0.0), calendar, DATE_STEPS[0]).resolving(step)


def finest(parts: list[Format]) -> Format:
    """One format for a column whose parts have these."""
    ends = min(part.ends[0] for part in parts), max(part.ends[1] for part in parts)
    return replace(max(parts, key=_fineness), ends=ends)


def _fineness(column: Format) -> float:
    if isinstance(column, MomentFormat):
        return -float(column.step)
    return column.decimals if isinstance(column, FixedFormat) else np.inf


def _typed_decimals(values: Floats, largest: float, span: float) -> tuple[int, bool]:
    """The decimals of the values that someone could have typed, and whether that is all of them."""
    most = min(TYPED_DIGITS - 1 - exponent_of(span), 14 - exponent_of(largest))
    least = -exponent_of(largest)
    if abs(most) > 300:
        return least, False
    loosest, found = 1e-4 * span * 10.0**most / len(values), []
    for start in range(0, len(values), BLOCK):
        block = values[start : start + BLOCK]
        steps = np.rint(scaled := block * 10.0**most)
        typed = np.abs(scaled - steps) <= np.minimum(2 * EPSILON * np.abs(steps), loosest)
        if most < 0:  # scaling down can make a tiny value an exact zero
            typed &= (scaled == 0) == (block == 0)
        found.append((steps if typed.all() else steps[typed]).astype(np.int64))
    whole = np.concatenate(found)
    all_typed = len(whole) == len(values)
    if not all_typed:  # among calculated values, a long one can look typed by chance
        whole = whole[whole % 10 ** max(most - least + 1 - TYPED_DIGITS, 0) == 0]
    divisor = np.gcd.reduce(whole[:1000])  # the first few nearly always settle it
    others = whole[whole // divisor * divisor != whole] if divisor else whole
    common = str(np.gcd.reduce(others, initial=divisor))
    zeros = len(common) - len(common.rstrip("0"))
    return (least if common == "0" else most - zeros), all_typed


def _gaps(ordered: Floats, span: float) -> Iterator[tuple[Floats, Floats]]:
    """Between neighbours, with their sizes. 0.1 + 0.2 and 0.3 count as one value."""
    for start in range(0, len(ordered), BLOCK):
        block = ordered[start : start + BLOCK + 1]
        with np.errstate(over="ignore"):
            gaps, sizes = np.diff(block), np.maximum(-block[:-1], block[1:])
        real = gaps > np.minimum(FEW_ULP * EPSILON * sizes, 1e-12 * span)
        yield (gaps, sizes) if real.all() else (gaps[real], sizes[real])


def _date_step(values: Floats, calendar: Calendar) -> Fraction:
    """The coarsest step that every value lies on."""
    seconds = values * SECONDS_IN[calendar.unit] + float(_time_of_day(calendar))
    slack = max(FEW_ULP * EPSILON * float(np.abs(seconds).max(initial=0.0)), 4e-7)
    for step in DATE_STEPS[:-1]:
        parts = seconds[:100], seconds  # the first few rule most steps out cheaply
        size = float(step)
        if all((np.abs(part - np.rint(part / size) * size) <= slack).all() for part in parts):
            return step
    return DATE_STEPS[-1]


def _time_of_day(calendar: Calendar) -> Fraction:
    origin = calendar.origin
    since = origin - datetime.combine(origin, time(), origin.tzinfo)
    return Fraction(since // timedelta(microseconds=1), 10**6)
