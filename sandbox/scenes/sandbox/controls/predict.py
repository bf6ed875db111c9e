"""The Predict tab: one x, the arithmetic that turns it into ŷ, and how far to trust the result."""

from datetime import datetime, time
from functools import partial

import numpy as np

from sandbox.engine.dataset import SECONDS_IN, Calendar
from sandbox.engine.models.fitted import FittedModel, Trend
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.controls.switches import switch
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import (
    amount,
    digits_of,
    exact,
    given_digits,
    predicted,
    reading,
)
from sandbox.scenes.sandbox.sentences import LAYER_NAMES
from sandbox.ui.digits import ESTIMATE_DIGITS
from sandbox.ui.font import text_width
from sandbox.ui.numbers import FLOAT_DIGITS, NO_VALUE, Notation, value_of
from sandbox.ui.page import Page
from sandbox.ui.requests import Notify, Outcome
from sandbox.ui.widgets.inputs import Field, taking_number
from sandbox.ui.widgets.layout import Column, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text, Whole, unbroken

BANDS = {Layer.CONFIDENCE: "Mean", Layer.PREDICTION: "One new point"}


def predict_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    document, at = visible.document, visible.predict_at
    text = given_digits(visible).x_value(at) if document.x.variable.calendar else exact(at)
    entry = Label("x =", hug=True), Field("predict.x", text, partial(_typed, editor))
    long = (
        text_width(f"x = {text}", page.sizes.least) > page.sizes.panel - 2 * page.sizes.padding - 34
    )
    rows: list[Widget | None] = [*entry] if long else [Row(*entry)]
    rows += _working(page, visible)
    level = f"{100 * document.display.level:g}%"
    for layer in BANDS:
        rows += [
            switch(editor, page, layer, f"{level} {LAYER_NAMES[layer]}"),
            _interval(page, visible, layer),
        ]
    return Scroll("predict", Column(*rows, gap=page.sizes.gap * 0.45))


def _working(page: Page, visible: VisibleResults) -> list[Widget]:
    document, theme, at = visible.document, page.theme, visible.predict_at
    x, line = document.spec.x_scale.of(at), visible.line
    if isinstance(x, Undefined):
        return [Text(f"No prediction: {x.reason}.", colour=theme.failed)]
    if line is None or not visible.sees(Layer.NUMBERS):
        hidden = "A prediction needs a line, and the numbers on show."
        return [Text(hidden, page.sizes.small, theme.quiet)]
    result = document.spec.y_scale.back(line.at(x))
    page.readout("predict.x", at)
    page.readout("prediction", result)
    steps, figure = _steps(visible, visible.best or line, x, page.settings.notation)
    rows: list[Widget] = [Text(unbroken(step)) for step in steps]
    if isinstance(result, Undefined):
        return [*rows, Text(f"No prediction: {result.reason}.", colour=theme.failed)]
    colour = theme.best if visible.best else theme.player
    answer = f"ŷ = {reading(figure, document.y.variable)}"
    outside = visible.analysis.outside(x)
    verdict = "Extrapolation: outside the data" if outside else "Inside the data’s range"
    return [
        *rows,
        Whole(answer, page.sizes.heading, colour, bold=True),
        Label(verdict, page.sizes.small, theme.failed if outside else theme.quiet, bold=outside),
    ]


def _steps(
    visible: VisibleResults, line: Trend, x: float, notation: Notation
) -> tuple[list[str], str]:
    """The lines of the working, each of which follows from the last as printed, and then ŷ."""
    spec, digits = visible.document.spec, digits_of(visible)
    height = line.at(x)
    figure, plain = predicted(visible, height, ESTIMATE_DIGITS), spec.y_scale is Transform.PLAIN
    for least in range(ESTIMATE_DIGITS, FLOAT_DIGITS + 1):
        working = digits.working(digits.terms(line), x, notation, least)
        if (plain and not digits.y_calendar) or working.answer == NO_VALUE:
            figure = working.answer
            break
        if predicted(visible, float(value_of(working.answer)), ESTIMATE_DIGITS) == figure:
            break
    y_name = spec.y_scale.written("ŷ")
    steps = [f"{y_name} = {working.sum}"]
    if spec.x_scale is not Transform.PLAIN or digits.x_calendar:
        unit = f"{digits.x_calendar.unit}s" if digits.x_calendar else ""
        steps.insert(0, f"{spec.x_scale.written('x')} = {amount(working.x, unit)}")
    if digits.y_calendar:
        steps.append(f"ŷ = {amount(working.answer, digits.e_unit)} after {digits.y_value(0.0)}")
    elif isinstance(spec.y_scale.back(height), Undefined):
        steps.append(f"{y_name} = {working.answer}")
    elif not plain:
        steps.append(f"ŷ = {spec.y_scale.undone(working.answer)}")
    return steps, figure


def _interval(page: Page, visible: VisibleResults, layer: Layer) -> Widget | None:
    fit, document = visible.figures, visible.document
    x = document.spec.x_scale.of(visible.predict_at)
    if not (visible.sees(layer) and isinstance(fit, FittedModel)) or isinstance(x, Undefined):
        return None
    with np.errstate(all="ignore"):  # an overflow prints as no value
        half = fit.band(np.array([x]), document.display.level, new_point=layer is Layer.PREDICTION)
    if isinstance(half, Undefined):
        return Text(f"No band: {half.reason}.", page.sizes.small, page.theme.quiet)
    ends = [fit.at(x) + side * float(half[0]) for side in (-1, 1)]
    for name, end in zip(("low", "high"), ends, strict=True):
        page.readout(f"{layer.name.lower()}.{name}", float(document.spec.y_scale.nearest_back(end)))
    low, high = (predicted(visible, end) for end in ends)
    # Turned back from ln or √, the line is the middle value at each x and no longer the mean.
    turned = layer is Layer.CONFIDENCE and document.spec.y_scale is not Transform.PLAIN
    span = f"{low} to {high}" if low != high else f"{low}, with no width"
    text = f"{'Median' if turned else BANDS[layer]}: {span}"
    return Text(text, page.sizes.small, page.theme.quiet)


def _typed(editor: Editor, text: str) -> Outcome:
    calendar = editor.document.x.variable.calendar
    if calendar is None:
        return taking_number(partial(_predict, editor))(text)
    try:
        return _predict(editor, _counted(text.strip(), calendar))
    except (ValueError, TypeError):
        example = given_digits(editor.visible).x_value(0.0)
        return Notify(f"Type x as {example} is typed.", error=True)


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
