"""Reading the fit either way: y from x, or x from y."""

from typing import NamedTuple

from sandbox.engine.line import Line
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults

Span = tuple[float, float]
NO_LINE = Undefined("there is no line")
BY_EYE = Undefined("a line that is placed by eye has no standard error")
MAYBE_FLAT = Undefined("the slope’s own interval holds 0, so x could be anywhere")


class Prediction(NamedTuple):
    """A place on the fit, on the fit's scales. Only x from y has the error and the interval."""

    x: float
    y: float
    se: Measure = BY_EYE
    interval: Span | Undefined = BY_EYE


@memoised
def prediction(visible: VisibleResults) -> Prediction | Undefined:
    spec, display, line = visible.document.spec, visible.document.display, visible.line
    if display.predict_from_y is None:
        if isinstance(x := spec.x_scale.of(visible.predict_at), Undefined):
            return x
        return Prediction(x, line.at(x)) if line else NO_LINE
    if isinstance(y := spec.y_scale.of(display.predict_from_y), Undefined):
        return y
    if isinstance(line, Line):
        return x if isinstance(x := line.reaches(y), Undefined) else Prediction(x, y)
    return _x_from_y(line, y, display.level) if line else NO_LINE


def turned_back(span: Span, scale: Transform) -> Span | Undefined:
    """An interval in the data's own units, the lower end first."""
    if scale is Transform.RECIPROCAL and span[0] <= 0 <= span[1]:
        return Undefined("it holds 0, which has no reciprocal")
    low, high = sorted(float(scale.nearest_back(end)) for end in span)
    return low, high


def _x_from_y(fit: FittedModel, y: float, level: float) -> Prediction | Undefined:
    found, slope = fit.x_from_y(y), fit.slope
    if isinstance(found, Undefined):
        return found
    own = slope if isinstance(slope, Undefined) else slope.interval(level)
    if not isinstance(own, Undefined) and own[0] <= 0 <= own[1]:
        return Prediction(found.estimate, y, MAYBE_FLAT, MAYBE_FLAT)
    return Prediction(found.estimate, y, found.se, found.interval(level))
