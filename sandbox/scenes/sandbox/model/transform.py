"""The transformations that can straighten a curve, and the way back from each."""

from enum import Enum

import numpy as np

from sandbox.engine.line import X
from sandbox.engine.points import Floats
from sandbox.engine.rows import Mask
from sandbox.engine.undefined import Measure, Undefined

LARGEST_LOG = 345.0  # e to this power is about the largest value whose square is a float


class Transform(Enum):
    PLAIN = "plain"
    LN = "ln"
    SQRT = "sqrt"

    def accepts(self, values: Floats) -> Mask:
        if self is Transform.PLAIN:
            return np.ones(values.shape, bool)
        return values > 0 if self is Transform.LN else values >= 0

    @property
    def rule(self) -> str:
        """Why a value is not accepted."""
        return (
            "ln needs a value above 0" if self is Transform.LN else "√ needs a value of 0 or more"
        )

    def forward(self, values: X) -> X:
        if self is Transform.PLAIN:
            return values
        transformed: X = np.log(values) if self is Transform.LN else np.sqrt(values)
        return transformed

    def nearest_back(self, values: X) -> X:
        """The original values, or the nearest that exist: for a point dragged off the scale."""
        if self is Transform.PLAIN:
            return values
        original: X = (
            np.exp(np.clip(values, -LARGEST_LOG, LARGEST_LOG))
            if self is Transform.LN
            else np.square(np.clip(values, 0, 1e75))
        )
        return original

    def of(self, value: float) -> Measure:
        accepted = self is Transform.PLAIN or self.accepts(np.asarray(value))
        return float(self.forward(value)) if accepted else Undefined(self.rule)

    def back(self, value: float) -> Measure:
        if self is Transform.SQRT and value < 0:
            return Undefined("no value has a negative square root")
        if abs(value) > {Transform.LN: LARGEST_LOG, Transform.SQRT: 1e75}.get(self, np.inf):
            return Undefined("the value is too extreme to turn back")
        return float(self.nearest_back(value))

    def written(self, name: str) -> str:
        """`ln x`, `√x`, `ln(Body mass)`."""
        if self is Transform.PLAIN:
            return name
        if len(name) > 1:
            return f"ln({name})" if self is Transform.LN else f"√({name})"
        return f"ln {name}" if self is Transform.LN else f"√{name}"
