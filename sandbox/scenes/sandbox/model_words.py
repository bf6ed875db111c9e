"""What the sandbox calls the models, and what it says when they are compared."""

from sandbox.engine.models import Model
from sandbox.engine.models.fitted import FittedModel
from sandbox.scenes.sandbox.model.analysis import Analysis
from sandbox.scenes.sandbox.model.spec import Fitting
from sandbox.scenes.sandbox.model.transform import PLAIN_SCALES, Scales, Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.ui.numbers import decimal, number

MODEL_NAMES = {
    Model.LINE: "line",
    Model.ORIGIN: "line through the origin",
    Model.QUADRATIC: "quadratic",
    Model.CUBIC: "cubic",
    Model.X_ON_Y: "x-on-y line",
    Model.ABSOLUTE: "least-absolute line",
}
SHORT_NAMES = {model: model.value for model in Model} | {Model.ORIGIN: "through origin"}
_REMARKS = {
    Model.ORIGIN: "The line is held at (0, 0), so its residuals need not add up to 0.",
    Model.QUADRATIC: "No other parabola has smaller squares. Look for a pattern in the residuals.",
    Model.CUBIC: "One more term never raises SSE, so judge a curve by its residuals, not by R².",
    Model.X_ON_Y: "This line makes the sideways squares least, so its upright ones are larger.",
    Model.ABSOLUTE: "This line makes the total length of the residuals least, not their squares.",
}


def fitting_name(fitting: Fitting, beside: Scales, names: dict[Model, str] = MODEL_NAMES) -> str:
    """`quadratic`, or if its scales are not those beside it, `line (ln y on x)`."""
    (x_scale, y_scale), name = fitting.scales, names[fitting.model]
    if fitting.scales == beside:
        return name
    if fitting.scales == PLAIN_SCALES:
        return f"{name} (unscaled)"
    return f"{name} ({y_scale.written('y')} on {x_scale.written('x')})"


def r2_label(visible: VisibleResults) -> str:
    """Only for the least-squares line is it the square of r."""
    return "r²" if visible.document.spec.model is Model.LINE else "R²"


def capitalised(name: str) -> str:
    return name if name.startswith("x") else name[0].upper() + name[1:]


def incomparable(visible: VisibleResults, pin: Fitting, pinned: Analysis) -> str:
    """Why a pinned model's SSE and R² cannot be set beside the fit's. Empty if they can."""
    if pin.scales[1] is not visible.document.spec.y_scale:
        return "another scale of y"
    refused, own = pinned.refused, visible.analysis.refused
    return "" if len(refused) == len(own) and (refused == own).all() else "other points"


def comparison(visible: VisibleResults) -> str:
    """Of the fit and the model that was pinned last."""
    fit, document = visible.figures, visible.document
    if not (isinstance(fit, FittedModel) and document.display.pins):
        return ""
    if not visible.pins:
        return "This model is pinned. Choose another model or scale to compare with it."
    pin, pinned = list(visible.pins.items())[-1]
    name, other = fitting_name(pin, document.spec.scales), pinned.fit
    if not isinstance(other, FittedModel):
        return f"There is no {name}: {other.reason}."
    if why := incomparable(visible, pin, pinned):
        return f"The pinned model is fitted to {why}, so its SSE and R² do not compare."
    own = fitting_name(document.spec.fitting, pin.scales)
    return (
        f"The {own} leaves an SSE of {number(fit.sse)} (R² {decimal(fit.r2)}), "
        f"and the {name} {number(other.sse)} (R² {decimal(other.r2)})."
    )


def model_remark(visible: VisibleResults) -> str:
    """What is worth knowing of any model but a line on the axes' own scales."""
    document, fit = visible.document, visible.figures
    if not isinstance(fit, FittedModel):
        return ""
    spec = document.spec
    if fit.df == 0 and spec.model is not Model.LINE and fit.minimises_squares:
        points = "one point" if fit.n == 1 else f"{fit.n} points"
        return f"A {MODEL_NAMES[spec.model]} always passes exactly through {points}. Add another."
    if document.turned_back:
        made = f"This is the {fitting_name(spec.fitting, PLAIN_SCALES)}, turned back."
        if spec.y_scale is Transform.PLAIN:
            return made
        y = spec.y_scale.written("y")
        return f"{made} Its squares, residuals and {r2_label(visible)} belong to {y}."
    return _REMARKS.get(spec.model, "")
