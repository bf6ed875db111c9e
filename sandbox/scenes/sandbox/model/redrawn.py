"""A fit that was made on one pair of scales, as a curve on another."""

from dataclasses import dataclass

import numpy as np

from sandbox.engine.line import X
from sandbox.engine.models.fitted import Curve, Drawable, Trend, straight
from sandbox.engine.points import Floats
from sandbox.scenes.sandbox.model.transform import Scales, Transform


@dataclass(frozen=True)
class Redrawn(Curve):
    trend: Trend
    fitted_on: Scales
    axes: Scales

    @np.errstate(all="ignore")
    def at(self, x: X) -> X:
        return self.height(self.trend.at(self.fitted_x(x)))

    def fitted_x(self, x: X) -> X:
        return converted(x, self.axes[0], self.fitted_on[0])

    def height(self, y: X) -> X:
        """A height on the fit's scale, on the axis's."""
        return converted(y, self.fitted_on[1], self.axes[1])

    @np.errstate(all="ignore")
    def path(self, x: Floats) -> Floats:
        fitted_x = self.fitted_x(x)
        fitted_y = self.trend.at(fitted_x)
        heights = np.array(self.height(fitted_y))
        # A reciprocal leaps from one infinity to the other, and no stroke joins those.
        for axis, values in enumerate((fitted_x, fitted_y)):
            scales = {self.fitted_on[axis], self.axes[axis]}
            if len(scales) == 2 and Transform.RECIPROCAL in scales:
                heights[1:][values[1:] * values[:-1] < 0] = np.nan
        return heights

    @np.errstate(all="ignore")
    def band(self, low: Floats, high: Floats) -> tuple[Floats, Floats]:
        """The edges of a band about the trend; NaN where it cannot be turned back."""
        scale = self.fitted_on[1]
        if scale is self.axes[1]:
            return low, high
        ends = [self.axes[1].forward(scale.nearest_back(edge)) for edge in (low, high)]
        if scale is Transform.RECIPROCAL:
            ends = [np.where(low * high > 0, end, np.nan) for end in ends]
        return np.minimum(*ends), np.maximum(*ends)


def redrawn(trend: Trend, fitted_on: Scales, axes: Scales) -> Drawable:
    return (straight(trend) or trend) if fitted_on == axes else Redrawn(trend, fitted_on, axes)


def converted(values: X, old: Transform, new: Transform) -> X:
    """From one scale to another; not finite where that cannot be done."""
    return values if old is new else new.forward(old.all_back(values))
