"""Printing one value to a given step. `Digits` decides the steps."""

from decimal import Decimal
from math import isfinite

import numpy as np

from sandbox.engine.dataset import SECONDS_IN, Calendar
from sandbox.engine.undefined import Measure, Undefined
from sandbox.ui.formats import MomentFormat, column_format, date_format
from sandbox.ui.numbers import NO_VALUE, decimals_for, exponent_of, number, to_step, value_of

MOST_DIGITS = 26  # two fewer than Decimal works to
TYPED = 13  # a value with no more digits than this is taken to have been typed


def interval_ends(low: float, high: float, digits: int = 3) -> tuple[str, str]:
    """Both to the same decimal place: the one that gives half the width this many digits."""
    step = (high - low) / 2 / 10 ** (digits - 1)
    return to_step(low, step, 1), to_step(high, step, 1)


def sums_of_squares(ssr: float, sse: float) -> tuple[str, str, str]:
    """SSR, SSE and their sum SST, to its sixth digit."""
    step = (ssr + sse) / 1e5
    return to_step(ssr, step, 3), to_step(sse, step, 3), to_step(ssr + sse, step, 3)


def span_of(low: float, high: float) -> float:
    """Values that are equal, rounding apart, go by their size."""
    size = max(-low, high)
    return min(high - low if high - low > 1e-15 * size else size or 1.0, 1e300)


def exact_or_rounded(value: float | Decimal, step: float, least: int) -> str:
    if not value or not isfinite(value):
        return number(value)
    digits = min(max(digits_for(value, step), least), MOST_DIGITS)
    # Zeros go only from an exact value, so that 2 and 2.00 mean different things.
    text = number(value, digits)
    if not (text.endswith("0") or "×" in text):
        return text
    exact = abs(value_of(text) / Decimal(value) - 1) < 1e-12
    return number(value, digits, trim=True) if exact else text


def digits_for(value: float | Decimal, step: float) -> int:
    return exponent_of(value) + 1 + decimals_for(step)


def shortest(value: float | Decimal, digits: int) -> str:
    return _ungrouped(number(value, min(digits, MOST_DIGITS), trim=True))


def coefficient(value: float | Decimal, step: float, least: int) -> str:
    return _ungrouped(exact_or_rounded(value, step, least))


def _ungrouped(text: str) -> str:
    return text.replace(",", "")


def is_typed(value: float) -> bool:
    return float(f"{value:.{TYPED}g}") == value


def as_entered(value: Measure, span: float, calendar: Calendar | None) -> str:
    """As it was typed, or if it was calculated, to a millionth of the data's range."""
    if isinstance(value, Undefined) or not isfinite(value):
        return NO_VALUE
    if calendar is None:
        if is_typed(value):
            return number(value, TYPED, trim=True)
        return to_step(value, span / 1e6, 4, trim=True)
    own = column_format(np.array([value]), calendar)
    if isinstance(own, MomentFormat) and own.step >= min(
        span * SECONDS_IN[calendar.unit] / 3e6, 60
    ):
        return own(value)
    return number_or_date(value, span / 1000, 4, calendar)


def number_or_date(value: Measure, step: float, least: int, calendar: Calendar | None) -> str:
    return date_format(calendar, step)(value) if calendar else to_step(value, step, least)


def pointed_at(value: float, span: float, calendar: Calendar | None) -> float:
    return float(date_format(calendar, span / 100).rounded(value)) if calendar else value
