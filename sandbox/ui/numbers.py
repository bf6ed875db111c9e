"""Numbers and equations as a textbook prints them."""

from enum import Enum
from math import ceil, floor, isclose, isfinite, log10

from sandbox.engine.fit import Fit
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds
from sandbox.engine.undefined import Measure, Undefined

MINUS = "−"
NO_VALUE = "—"
_SUPERSCRIPT = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


class Notation(Enum):
    """The values are the keys that settings are saved under."""

    MX_B = "mx_b"
    A_BX = "a_bx"
    B0_B1X = "b0_b1x"

    @property
    def slope(self) -> str:
        return {"mx_b": "m", "a_bx": "b", "b0_b1x": "b₁"}[self.value]

    @property
    def intercept(self) -> str:
        return {"mx_b": "b", "a_bx": "a", "b0_b1x": "b₀"}[self.value]


def fixed(value: Measure, decimals: int, *, grouped: bool = True) -> str:
    """A set number of decimals, for figures on a known scale such as R²."""
    if isinstance(value, Undefined) or not isfinite(value):
        return NO_VALUE
    if abs(value) >= 1e15:
        return _scientific(value, 4)
    comma = "," if grouped and abs(value) >= 9999.5 else ""
    return f"{value:z{comma}.{max(decimals, 0)}f}".replace("-", MINUS)


def number(value: Measure, digits: int = 4, *, trim: bool = False) -> str:
    """At least `digits` significant digits. `trim` drops trailing zeros."""
    if isinstance(value, Undefined) or not isfinite(value):
        return NO_VALUE
    if value == 0:
        return "0"
    exponent = _exponent(float(f"{value:.{digits - 1}e}"))
    if exponent < -5 or exponent >= max(digits, 9):
        return _scientific(value, digits, trim)
    text = fixed(value, digits - 1 - exponent)
    return _trimmed(text) if trim else text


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


def coefficients(line: Line | Fit, view: Bounds) -> tuple[str, str]:
    """Slope and intercept, with the digits to land within a pixel or so of the line in `view`."""
    digits = 3 if isinstance(line, Fit) else 2
    line = line.tidy if isinstance(line, Fit) else line
    tolerance = (view.y_span or abs(view.y_max) or 1.0) / 500
    reach = max(abs(view.x_min), abs(view.x_max)) or 1.0
    return (
        _coefficient(line.slope, tolerance / reach, digits),
        _coefficient(line.intercept, tolerance / 10, digits),
    )


def equation(
    line: Line | Fit,
    view: Bounds,
    notation: Notation = Notation.MX_B,
    x: str = "x",
    y: str = "ŷ",
) -> str:
    slope, intercept = coefficients(line, view)
    if slope == "0":
        return f"{y} = {intercept}"
    if slope.lstrip(MINUS) == "1":
        slope_term = slope[:-1] + x
    else:
        slope_term = slope + (x if len(x) == 1 and "×" not in slope else f" {x}")
    if intercept == "0":
        return f"{y} = {slope_term}"
    first, second = (
        (slope_term, intercept) if notation is Notation.MX_B else (intercept, slope_term)
    )
    return f"{y} = {first} {added(second)}"


def added(term: str) -> str:
    """A term with the sign that joins it to a sum: `+ 3` or `− 3`."""
    return f"{MINUS} {term[1:]}" if term.startswith(MINUS) else f"+ {term}"


def factor(term: str) -> str:
    """A term as it follows a times sign: `3` or `(−3)`."""
    return f"({term})" if term.startswith(MINUS) else term


def _coefficient(value: float, tolerance: float, least_digits: int) -> str:
    if value == 0 or not isfinite(value):
        return number(value)
    decimals = ceil(log10(0.5 / min(max(tolerance, 1e-300), 1e300)) - 1e-9)
    digits = min(max(_exponent(value) + 1 + decimals, least_digits), 16)
    # Zeros go only from an exact value, so that 2 and 2.00 mean different things.
    exact = isclose(float(f"{value:.{digits - 1}e}"), value, rel_tol=1e-12)
    return number(value, digits, trim=exact).replace(",", "")


def _exponent(value: float) -> int:
    return floor(log10(abs(value))) if isfinite(value) else 308


def _scientific(value: float, digits: int, trim: bool = False) -> str:
    mantissa, exponent = f"{value:.{digits - 1}e}".split("e")
    mantissa = (_trimmed(mantissa) if trim else mantissa).replace("-", MINUS)
    return f"{mantissa}×10{str(int(exponent)).translate(_SUPERSCRIPT)}"


def _trimmed(text: str) -> str:
    return text.rstrip("0").rstrip(".") if "." in text else text
