"""The transformations that can straighten a curve, and the way back from each."""

from collections.abc import Callable
from enum import Enum
from math import inf, isfinite
from typing import Any, NamedTuple

import numpy as np

from sandbox.engine.line import X
from sandbox.engine.points import Floats
from sandbox.engine.undefined import Measure, Undefined


class _Rules(NamedTuple):
    forward: Callable[[Any], Any]
    back: Callable[[Any], Any]
    ends: tuple[float, float]  # of what can be turned back into a value whose square is a float
    short: str  # how it is written around a letter
    long: str
    undone: str  # the way back, around a number
    refusal: str = ""


def _reciprocal_back(values: Any) -> Any:
    return 1 / np.copysign(np.maximum(np.abs(values), 1e-150), values)


class Transform(Enum):
    """The values are keys in saved files and on the command line."""

    PLAIN = "plain"
    LN = "ln"
    LOG10 = "log10"
    SQRT = "sqrt"
    SQUARE = "square"
    RECIPROCAL = "reciprocal"

    __hash__ = object.__hash__  # Enum's own is slow, and this is in many of the memo's keys

    @property
    def rule(self) -> str:
        """Why a value is not accepted."""
        return _RULES[self].refusal

    @property
    def is_log(self) -> bool:
        return self in (Transform.LN, Transform.LOG10)

    def forward(self, values: X) -> X:
        """Not finite where a value is not accepted."""
        if self is Transform.PLAIN:
            return values
        with np.errstate(all="ignore"):
            transformed: X = _RULES[self].forward(values)
        return transformed

    def nearest_back(self, values: X, like: X | None = None) -> X:
        """The original values, or the nearest that exist: for a point dragged off the scale.

        A square has two roots, and takes the one with the sign of `like`.
        """
        if self is Transform.PLAIN:
            return values
        original: X = _RULES[self].back(np.clip(values, *_RULES[self].ends))
        sign: Any = np.copysign(1.0, like) if self is Transform.SQUARE and like is not None else 1
        signed: X = original * sign
        return signed

    def all_back(self, values: X) -> X:
        """The original values; NaN where there is none."""
        if self is Transform.PLAIN:
            return values
        low, high = _RULES[self].ends
        exists: Any = np.where((low <= values) & (values <= high), 1.0, np.nan)
        original: X = self.nearest_back(values) * exists
        return original

    def of(self, value: float) -> Measure:
        scaled = float(self.forward(value))
        return scaled if self is Transform.PLAIN or isfinite(scaled) else Undefined(self.rule)

    def back(self, value: float) -> Measure:
        low, high = _RULES[self].ends
        if value < low == 0:
            what = "square root" if self is Transform.SQRT else "square"
            return Undefined(f"no value has a negative {what}")
        if self is Transform.RECIPROCAL and value == 0:
            return Undefined("no value has a reciprocal of 0")
        if value < low or value > high:
            return Undefined("the value is too extreme to turn back")
        return float(self.nearest_back(value))

    def written(self, name: str) -> str:
        """`ln x`, `√x`, `ln(Body mass)`."""
        return (_RULES[self].long if len(name) > 1 else _RULES[self].short).format(name)

    def undone(self, figure: str) -> str:
        """`exp(2.5)`: the sum that turns a transformed figure back."""
        return _RULES[self].undone.format(figure)


class Unscaled(NamedTuple):
    """Leaves values as they were given, but refuses those that its scale does."""

    scale: Transform

    def forward(self, values: Floats) -> Floats:
        return np.where(np.isfinite(self.scale.forward(values)), values, np.nan)


Scales = tuple[Transform, Transform]  # of x and y
PLAIN_SCALES = Transform.PLAIN, Transform.PLAIN

_RULES = {
    Transform.PLAIN: _Rules(np.positive, np.positive, (-inf, inf), "{}", "{}", "{}"),
    Transform.LN: _Rules(
        np.log, np.exp, (-345, 345), "ln {}", "ln({})", "exp({})", "ln needs a value above 0"
    ),
    Transform.LOG10: _Rules(
        np.log10,
        lambda values: np.power(10.0, values),
        (-150, 150),
        "log₁₀ {}",
        "log₁₀({})",
        "10^({})",
        "log₁₀ needs a value above 0",
    ),
    Transform.SQRT: _Rules(
        np.sqrt, np.square, (0, 1e75), "√{}", "√({})", "({})²", "√ needs a value of 0 or more"
    ),
    Transform.SQUARE: _Rules(
        np.square, np.sqrt, (0, 1e300), "{}²", "({})²", "√({})", "the value is too large to square"
    ),
    Transform.RECIPROCAL: _Rules(
        lambda values: np.divide(1.0, values),
        _reciprocal_back,
        (-inf, inf),
        "1/{}",
        "1/({})",
        "1/({})",
        "0 has no reciprocal",
    ),
}
