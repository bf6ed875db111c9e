"""A fit's equation, on the scales that it was made on or turned back to the data's own."""

from math import e, log

from sandbox.engine.models.fitted import Trend, straight
from sandbox.scenes.sandbox.model.transform import Scales, Transform
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import Notation, factor, polynomial

_BASES = {Transform.LN: e, Transform.LOG10: 10.0}
MOST_EXPONENT = 100  # past this a power is no easier to read than its logarithm


def scaled_equation(
    trend: Trend, scales: Scales, digits: Digits, notation: Notation, x: str = "x", y: str = "ŷ"
) -> str:
    """`ln ŷ = 0.752 ln x + 2.135`."""
    return digits.equation(trend, notation, _term(scales[0], x), scales[1].written(y))


def named_equation(
    trend: Trend, scales: Scales, digits: Digits, x: str, y: str, *, plain: bool = False
) -> str:
    """`predicted distance = −17.58 + 3.93 × speed`: in words, the constant comes first."""
    if plain:
        return plain_equation(trend, scales, digits, Notation.A_BX, x, f"predicted {y}")
    total = polynomial(digits.printed_terms(trend), Notation.A_BX, _term(scales[0], x), times=True)
    return f"predicted {scales[1].written(y)} = {total}"


def plain_equation(
    trend: Trend, scales: Scales, digits: Digits, notation: Notation, x: str = "x", y: str = "ŷ"
) -> str:
    """`ŷ = 3.983 × 3.124ˣ`, `ŷ = 2.004 × x^0.4944`, or else the sum inside the scale's inverse."""
    (x_scale, y_scale), terms = scales, digits.terms(trend)
    modest = all(abs(float(term)) < MOST_EXPONENT for term in terms)
    if y_scale in _BASES and straight(trend) and modest:
        start, rate = digits.growth(terms, _BASES[y_scale])
        lead = f"{y} = " if start == "1" else f"{y} = {start} × "
        name = x if x.isalpha() else f"({x})"
        if x_scale is Transform.PLAIN:
            return lead + (f"({rate})" if "×" in rate else rate) + ("ˣ" if x == "x" else f"^{name}")
        if x_scale in _BASES:
            power = float(terms[1]) * (log(_BASES[y_scale]) / log(_BASES[x_scale]))
            return f"{lead}{name}^{factor(digits.coefficients([0.0, power], 4)[1])}"
    inside = polynomial(digits.printed_terms(trend), notation, _term(x_scale, x), times=x != "x")
    return f"{y} = {y_scale.undone(inside)}"


def _term(scale: Transform, x: str) -> str:
    return f"({scale.written(x)})" if scale is Transform.RECIPROCAL else scale.written(x)
