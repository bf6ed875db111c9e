"""Clouds at every offset and scale, and printed figures read back exactly, as a person would."""

import re
from datetime import datetime, timedelta
from fractions import Fraction

import numpy as np
from hypothesis import strategies as st

from sandbox.engine.dataset import SECONDS_IN
from sandbox.engine.points import Points

NUMBER = r"[−-]?\d[\d,]*(?:\.\d+)?(?:×10[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+|e-?\d+)?"
_PLAIN = str.maketrans("−⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")


def read(text):
    assert re.fullmatch(NUMBER, text), text
    return Fraction(text.translate(_PLAIN).replace("×10", "e"))


def read_date(text, calendar):
    microseconds = (datetime.fromisoformat(text) - calendar.origin) // timedelta(microseconds=1)
    return Fraction(microseconds, 10**6) / Fraction(SECONDS_IN[calendar.unit])


def read_equation(text):
    """The coefficients of `ŷ = 2x² − x + 3`, in rising powers."""
    terms = [Fraction(0)] * 4
    for sign, term in re.findall(r"([−+]) (.+?)(?= [−+] |$)", "+ " + text.partition(" = ")[2]):
        size, x, power = re.fullmatch(r"(.*?) ?(?:(x)([²³])?)?", term).groups()
        size = read(size + "1" * (size in ("", "−")))
        terms[" x²³".index(power or x or " ")] = -size if sign == "−" else size
    return terms


def read_sum(text):
    """What a calculator makes of `3.9 × (−21) − 17.5`."""
    total = 0
    for sign, term in re.findall(r"([−+]) (.+?)(?= [−+] |$)", "+ " + text):
        factors = [read(factor.strip("()")) for factor in term.split(" × ")]
        total += (-1 if sign == "−" else 1) * factors[0] * (factors[1:] or [1])[0]
    return total


def shape(text):
    """What the cells of a column in one format have in common."""
    whole, _, rest = text.lstrip("−").partition(".")
    return len(rest.partition("×")[0]), text.partition("×")[2], len(whole) * (":" in text)


def height(line, x):
    return Fraction(line.anchor_y) + Fraction(line.slope) * (Fraction(x) - Fraction(line.anchor_x))


def allowance(points, fit):
    return max((fit.s if fit.n > 2 else 0) / 5, points.bounds.y_span / 1000)


def assert_reproduces(terms, points, fit):
    for x in points.bounds.x_min, points.bounds.x_max:
        printed = sum(term * Fraction(x) ** power for power, term in enumerate(terms))
        assert abs(printed - height(fit.line, x)) <= allowance(points, fit)


def cloud(seed, x_offset, x_scale, y_offset, y_scale, noise=0.1, count=12, typed=False):
    rng = np.random.default_rng(seed)
    x = np.arange(count) + rng.uniform(-0.4, 0.4, count)
    y = rng.choice([-1, 1]) * rng.uniform(0.3, 2) * x + noise * rng.normal(size=count)
    x, y = (np.round(x, 1), np.round(y, 2)) if typed else (x, y)
    return Points(x_offset + x_scale * x, y_offset + y_scale * y)


@st.composite
def placings(draw):
    """An offset and a scale from 1e−9 to 1e12, as far apart as floats can keep points distinct."""
    scale = draw(st.integers(-9, 12))
    offset = 10.0 ** draw(st.integers(-9, min(scale + 13, 12)))
    return draw(st.sampled_from([0, 1, -1, 1.7])) * offset, 10.0**scale


@st.composite
def clouds(draw):
    return cloud(
        draw(st.integers(0, 999)),
        *draw(placings()),
        *draw(placings()),
        noise=draw(st.sampled_from([0, 1e-6, 1e-3, 0.1, 3, 100])),
        count=draw(st.sampled_from([2, 3, 12, 400])),
        typed=draw(st.booleans()),
    )
