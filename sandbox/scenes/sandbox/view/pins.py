"""The pinned models, and their figures for the legend."""

from sandbox.engine.models import Model
from sandbox.engine.models.other_lines import XOnY
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.undefined import Measure, Undefined
from sandbox.scenes.sandbox.equations import plain_equation, scaled_equation
from sandbox.scenes.sandbox.model.analysis import Analysis
from sandbox.scenes.sandbox.model.spec import Fitting
from sandbox.scenes.sandbox.model.transform import PLAIN_SCALES
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model_words import SHORT_NAMES, capitalised, fitting_name, incomparable
from sandbox.scenes.sandbox.printing import coefficient_readouts
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import Notation, decimal

MOST_FOR_LIVE_ABSOLUTE = 20_000  # a larger cloud's least-absolute line waits for a drag to end


def pins(visible: VisibleResults, before_drag: VisibleResults) -> dict[Fitting, Analysis]:
    large = len(visible.analysis.used) > MOST_FOR_LIVE_ABSOLUTE
    return {
        pin: before_drag.pins.get(pin, now) if large and pin.model is Model.ABSOLUTE else now
        for pin, now in visible.pins.items()
    }


def pin_key(visible: VisibleResults, pin: Fitting) -> str:
    """`quadratic`, or for one on other scales than the fit's, `line.plain.ln`."""
    scales = () if pin.scales == visible.document.spec.scales else pin.scales
    return ".".join([pin.model.name.lower(), *(scale.value for scale in scales)])


def pin_figures(
    visible: VisibleResults, pin: Fitting, pinned: Analysis, notation: Notation
) -> tuple[str, dict[str, Measure]]:
    """A line of the legend, and its readouts."""
    document, fit, points = visible.document, pinned.fit, pinned.picked.points
    name = capitalised(fitting_name(pin, document.spec.scales, SHORT_NAMES))
    readouts = coefficient_readouts(fit)
    if isinstance(fit, Undefined):
        return f"{name}: no {pin.model.shape}", readouts
    if isinstance(fit, XOnY):  # written the way that it was fitted
        digits, line = Digits.of(points.swapped()), FittedLine(fit.turned)
        text = scaled_equation(line, pin.scales[::-1], digits, notation, "y", "x")
        return f"{name}: predicted {text}", coefficient_readouts(line)
    write = plain_equation if document.axis_scales == PLAIN_SCALES else scaled_equation
    text = f"{name}: {write(fit, pin.scales, Digits.of(points, model=fit), notation)}"
    if incomparable(visible, pin, pinned) or not fit.minimises_squares:
        return text, readouts
    return f"{text}  ·  R² {decimal(fit.r2)}", readouts | {"r2": fit.r2, "sse": fit.sse}
