"""The Predict tab: one x, the arithmetic that turns it into ŷ, and how far to trust the result."""

from datetime import datetime, time
from functools import partial

import numpy as np

from sandbox.engine.dataset import SECONDS_IN, Calendar
from sandbox.engine.fit import Fit
from sandbox.engine.inference import band_half_width
from sandbox.engine.line import Line
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.controls.switches import switch
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import exact, reading
from sandbox.ui.numbers import Notation, added, factor, number
from sandbox.ui.page import Page
from sandbox.ui.requests import Notify, Outcome
from sandbox.ui.widgets.inputs import Field, taking_number
from sandbox.ui.widgets.layout import Column, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text

DIGITS = 5
BANDS = {Layer.CONFIDENCE: "Mean", Layer.PREDICTION: "One new point"}


def predict_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    document, at = visible.document, visible.predict_at
    text = reading(at, document.x.variable) if document.x.variable.calendar else exact(at)
    field = Field("predict.x", text, partial(_typed, editor))
    rows: list[Widget | None] = [Row(Label("x =", hug=True), field), *_working(page, visible)]
    for layer in BANDS:
        rows += [switch(editor, page, layer), _interval(page, visible, layer)]
    return Scroll("predict", Column(*rows, gap=page.sizes.gap * 0.45))


def arithmetic(line: Line, x: float, notation: Notation) -> str:
    """The sum, with enough digits that a calculator gets the printed answer from it."""
    for digits in range(4, 17):
        slope, intercept = (float(f"{v:.{digits}g}") for v in (line.slope, line.intercept))
        near_x = float(f"{x:.{max(digits, 10 if float(f'{x:.10g}') == x else 0)}g}")
        if number(slope * near_x + intercept, DIGITS) == number(line.at(x), DIGITS):
            break
    slope_text, intercept_text, x_text = (
        number(value, 16 if digits > 15 else 15, trim=True).replace(",", "")
        for value in (slope, intercept, near_x)
    )
    product = f"{slope_text} × {factor(x_text)}"
    if intercept == 0:
        return product
    if notation is Notation.MX_B:
        return f"{product} {added(intercept_text)}"
    return f"{intercept_text} {added(product)}"


def _working(page: Page, visible: VisibleResults) -> list[Widget]:
    document, theme, at = visible.document, page.theme, visible.predict_at
    x, line = document.spec.x_scale.of(at), visible.best.tidy if visible.best else visible.line
    if isinstance(x, Undefined):
        return [Text(f"No prediction: {x.reason}.", colour=theme.failed)]
    if line is None or visible.line is None or not visible.sees(Layer.NUMBERS):
        hidden = "A prediction needs a line, and the numbers on show."
        return [Text(hidden, page.sizes.small, theme.quiet)]
    fitted = line.at(x) if line.at(x) == 0 else visible.line.at(x)
    result, y_name = document.spec.y_scale.back(fitted), document.spec.y_scale.written("ŷ")
    page.readout("predict.x", at)
    page.readout("prediction", result)
    steps = [f"{y_name} = {arithmetic(line, x, page.settings.notation)}"]
    if document.spec.x_scale is not Transform.PLAIN or document.x.variable.calendar:
        unit = f" {document.x.variable.calendar.unit}s" if document.x.variable.calendar else ""
        steps.insert(
            0, f"{document.spec.x_scale.written('x')} = {number(x, DIGITS, trim=True)}{unit}"
        )
    if document.spec.y_scale is not Transform.PLAIN:
        shown = number(fitted, DIGITS)
        back = f"exp({shown})" if document.spec.y_scale is Transform.LN else f"({shown})²"
        steps.append(f"ŷ = {back}" if isinstance(result, float) else f"{y_name} = {shown}")
    rows: list[Widget] = [Text(step) for step in steps]
    if isinstance(result, Undefined):
        return [*rows, Text(f"No prediction: {result.reason}.", colour=theme.failed)]
    colour = theme.best if visible.best else theme.player
    answer = f"ŷ = {reading(result, document.y.variable, DIGITS)}"
    outside = visible.analysis.outside(x)
    verdict = "Extrapolation: outside the data" if outside else "Inside the data’s range"
    return [
        *rows,
        Label(answer, page.sizes.heading, colour, bold=True),
        Label(verdict, page.sizes.small, theme.failed if outside else theme.quiet, bold=outside),
    ]


def _interval(page: Page, visible: VisibleResults, layer: Layer) -> Widget | None:
    fit, document = visible.figures, visible.document
    x = document.spec.x_scale.of(visible.predict_at)
    if not (visible.sees(layer) and isinstance(fit, Fit)) or isinstance(x, Undefined):
        return None
    with np.errstate(all="ignore"):  # an overflow prints as no value
        half = band_half_width(fit, np.array([x]), new_point=layer is Layer.PREDICTION)
    if isinstance(half, Undefined):
        return Text(f"No band: {half.reason}.", page.sizes.small, page.theme.quiet)
    low, high = (
        float(document.spec.y_scale.nearest_back(fit.line.at(x) + side * float(half[0])))
        for side in (-1, 1)
    )
    page.readout(f"{layer.name.lower()}.low", low)
    page.readout(f"{layer.name.lower()}.high", high)
    # Turned back from ln or √, the line is the middle value at each x and no longer the mean.
    turned = layer is Layer.CONFIDENCE and document.spec.y_scale is not Transform.PLAIN
    text = f"{'Median' if turned else BANDS[layer]}: {number(low)} to {number(high)}"
    return Text(text, page.sizes.small, page.theme.quiet)


def _typed(editor: Editor, text: str) -> Outcome:
    calendar = editor.document.x.variable.calendar
    if calendar is None:
        return taking_number(partial(_predict, editor))(text)
    try:
        return _predict(editor, _counted(text.strip(), calendar))
    except (ValueError, TypeError):
        return Notify(f"Type x as {reading(0.0, editor.document.x.variable)} is typed.", error=True)


def _counted(text: str, calendar: Calendar) -> float:
    if calendar.clock_only:
        moment = datetime.combine(calendar.origin, time.fromisoformat(text))
    else:
        moment = datetime.fromisoformat(text)
    return (moment - calendar.origin).total_seconds() / SECONDS_IN[calendar.unit]


def _predict(editor: Editor, at: float) -> Outcome:
    document, visible = editor.document.showing(predict_at=at), editor.visible
    x = document.spec.x_scale.of(at)
    if not isinstance(x, Undefined):
        document = editor.holding(
            document, x, visible.line.at(x) if visible.line else visible.view.y_min
        )
    return editor.edit(document)
