"""Numbers and equations as a textbook prints them."""

import re
from collections.abc import Sequence
from decimal import Decimal
from enum import Enum
from math import ceil, isfinite, log10

from sandbox.engine.undefined import Measure, Undefined

MINUS = "−"
NO_VALUE = "—"
FLOAT_DIGITS = 17  # these tell any two floats apart
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")
_PLAIN = str.maketrans(MINUS + "⁻⁰¹²³⁴⁵⁶⁷⁸⁹", "--0123456789", ",")
# Only our own phrases, so that a variable called slope keeps its name in a sentence.
_SLOPE = re.compile(r"^[Ss]lope|\b(?:[Tt]he|a|any|one|No|true|Shuffled|Resampled) slope")
_GRADIENT = {"s": "gradient", "S": "Gradient"}


class Notation(Enum):
    """The values are the keys that settings are saved under."""

    MX_B = "mx_b"
    MX_C = "mx_c"
    A_BX = "a_bx"
    B0_B1X = "b0_b1x"

    @property
    def slope(self) -> str:
        return {"mx_b": "m", "mx_c": "m", "a_bx": "b", "b0_b1x": "b₁"}[self.value]

    @property
    def intercept(self) -> str:
        return {"mx_b": "b", "mx_c": "c", "a_bx": "a", "b0_b1x": "b₀"}[self.value]

    @property
    def slope_first(self) -> bool:
        return self in (Notation.MX_B, Notation.MX_C)

    @property
    def form(self) -> str:
        terms = f"{self.slope}x", self.intercept
        return " + ".join(terms if self.slope_first else terms[::-1])

    def worded(self, text: str) -> str:
        """Courses that write mx + c say gradient."""
        if self is not Notation.MX_C:
            return text
        return _SLOPE.sub(lambda found: found[0][:-5] + _GRADIENT[found[0][-5]], text)


def fixed(value: Measure, decimals: int, *, grouped: bool = True) -> str:
    """A set number of decimals, for figures on a known scale such as R²."""
    if isinstance(value, Undefined) or not isfinite(value):
        return NO_VALUE
    return scientific(value, 4) if abs(value) >= 1e15 else _plain(value, decimals, grouped)


def number(value: Measure | Decimal, digits: int = 4, *, trim: bool = False) -> str:
    """At least `digits` significant digits. `trim` drops trailing zeros."""
    if isinstance(value, Undefined) or not isfinite(value):
        return NO_VALUE
    if value == 0:
        return "0"
    exponent = int(f"{value:.{digits - 1}e}".partition("e")[2])
    if exponent < -5 or exponent >= max(digits, 9):
        return scientific(value, digits, trim)
    text = _plain(value, digits - 1 - exponent)
    return _trimmed(text) if trim else text


def to_step(value: Measure | Decimal, step: float, least: int, *, trim: bool = False) -> str:
    """With a last digit worth `step` or less, and at least `least` significant digits."""
    if isinstance(value, Undefined) or not isfinite(value) or not value:
        return number(value)
    digits = exponent_of(value) + 1 + decimals_for(step)
    return number(value, min(max(digits, least), FLOAT_DIGITS + 1), trim=trim)


def decimals_for(step: float) -> int:
    """The fewest decimals whose last is worth `step` or less; −2 rounds to hundreds."""
    return ceil(-log10(min(max(step, 1e-320), 1e300)) - 1e-9)


def exponent_of(value: float | Decimal) -> int:
    """The power of ten of the first digit."""
    return (value if isinstance(value, Decimal) else Decimal(str(value))).adjusted()


def value_of(printed: str) -> Decimal:
    """Exactly what a printed number says."""
    return Decimal(printed.replace("×10", "e").translate(_PLAIN))


def decimal(value: Measure, decimals: int = 4) -> str:
    """For r, r² and leverage. A close fit gets more digits rather than passing as perfect."""
    if isinstance(value, Undefined) or abs(value) >= 1:
        return fixed(value, decimals)
    enough = (places for places in range(decimals, 7) if round(abs(value), places) < 1)
    return fixed(value, next(enough, decimals))


def signed(value: Measure, digits: int = 4) -> str:
    positive = not isinstance(value, Undefined) and value > 0
    return ("+" if positive else "") + number(value, digits)


def percent(share: Measure) -> str:
    """0.075 is 7.5%. Digits are kept so that nearly none is never 0%, nor nearly all 100%."""
    if isinstance(share, Undefined) or not isfinite(share * 100):
        return NO_VALUE
    size = abs(share) * 100
    if 0 < size < 0.001:
        return "<0.001%"
    if 99.5 <= size < 100 and share > 0:
        return f"{size:.1f}%" if size < 99.95 else ">99.9%"
    return number(share * 100, 2 if size >= 0.1 else 1) + "%"


def count(amount: int, noun: str) -> str:
    return f"{amount:,} {noun}{'' if amount == 1 else 's'}"


def polynomial(
    coefficients: Sequence[str], notation: Notation, x: str = "x", *, times: bool = False
) -> str:
    """`2x − 3`, or with `times` `2 × x − 3`, from printed coefficients in rising powers of x."""
    terms = [_term(text, x, power, times) for power, text in enumerate(coefficients) if text != "0"]
    return summed(terms or ["0"], notation)


def summed(terms: Sequence[str], notation: Notation) -> str:
    """Terms in rising powers, joined in the order that the notation has them."""
    first, *others = terms[::-1] if notation.slope_first else terms
    return " ".join([first, *map(added, others)])


def raised(base: str, power: int) -> str:
    return base if power == 1 else base + str(power).translate(_SUPERSCRIPT)


def added(term: str) -> str:
    """A term with the sign that joins it to a sum: `+ 3` or `− 3`."""
    return f"{MINUS} {term[1:]}" if term.startswith(MINUS) else f"+ {term}"


def factor(term: str) -> str:
    """A term as it follows a times sign: `3` or `(−3)`."""
    return f"({term})" if term.startswith(MINUS) else term


def scientific(value: float | Decimal, digits: int, trim: bool = False) -> str:
    mantissa, exponent = f"{value or abs(value):.{digits - 1}e}".split("e")
    mantissa = (_trimmed(mantissa) if trim else mantissa).replace("-", MINUS)
    return mantissa + power_of_ten(int(exponent))


def power_of_ten(exponent: int) -> str:
    return "×10" + str(exponent).translate(_SUPERSCRIPT)


def _term(coefficient: str, x: str, power: int, times: bool) -> str:
    if not power:
        return coefficient
    gap = " × " if times else "" if len(x) == 1 and "×" not in coefficient else " "
    x = raised(f"({x})" if len(x) > 1 and power > 1 and x[0] + x[-1] != "()" else x, power)
    return coefficient[:-1] + x if coefficient.lstrip(MINUS) == "1" else coefficient + gap + x


def _plain(value: float | Decimal, decimals: int, grouped: bool = True) -> str:
    comma = "," if grouped and abs(float(value)) >= 9999.5 else ""
    # Pyodide's Decimal cannot take the z option.
    text = format(value, f"{comma}.{decimals if decimals > 0 else 0}f")
    return text.replace("-", MINUS if text.strip("-0.") else "") if value <= 0 else text


def _trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text
