"""The Predict tab: y from x or x from y, the arithmetic, and how far to trust the result."""

from functools import partial
from math import isnan

import numpy as np

from sandbox.engine.models.fitted import FittedModel, Trend
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.controls.axis_values import take_value
from sandbox.scenes.sandbox.controls.predict_x import backward_interval, backward_steps
from sandbox.scenes.sandbox.controls.switches import switch
from sandbox.scenes.sandbox.editor import Editor, visible_results
from sandbox.scenes.sandbox.model.analysis import as_given
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.prediction import NO_LINE, prediction, turned_back
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import (
    amount,
    digits_of,
    exact,
    from_to,
    given_digits,
    level_name,
    predicted,
    reading,
)
from sandbox.scenes.sandbox.sentences import LAYER_NAMES
from sandbox.scenes.sandbox.view.read_off import read_off_place
from sandbox.ui.digits import ESTIMATE_DIGITS
from sandbox.ui.font import text_width
from sandbox.ui.numbers import FLOAT_DIGITS, NO_VALUE, Notation, value_of
from sandbox.ui.page import Page
from sandbox.ui.requests import Outcome
from sandbox.ui.widgets.inputs import Field
from sandbox.ui.widgets.layout import Column, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text, Whole, unbroken

BANDS = {Layer.CONFIDENCE: "Mean", Layer.PREDICTION: "One new point"}


def predict_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    document = visible.document
    rows: list[Widget | None] = [*_fields(editor, page, visible), *_working(page, visible)]
    level = level_name(document.display.level)
    for layer in BANDS:
        rows += [
            switch(editor, page, layer, f"{level} {LAYER_NAMES[layer]}"),
            _interval(page, visible, layer),
        ]
    return Scroll("predict", Column(*rows, gap=page.sizes.gap * 0.45))


def _fields(editor: Editor, page: Page, visible: VisibleResults) -> list[Widget]:
    """Whichever was typed in last gives the other."""
    document, digits = visible.document, given_digits(visible)
    x, y, texts = visible.predict_at, document.display.predict_from_y, {"x": "", "y": ""}
    if y is None:
        texts["x"] = digits.x_value(x) if digits.x_calendar else exact(x)
    else:
        texts["y"] = digits.y_value(y) if digits.y_calendar else exact(y)
    across, up = (
        [
            Label(f"{letter} =", hug=True),
            Field(
                f"predict.{letter}",
                text,
                partial(_typed, editor, letter),
                placeholder="?",
                label=f"Predict from {letter}",
                numeric=not (digits.x_calendar if letter == "x" else digits.y_calendar),
            ),
        ]
        for letter, text in texts.items()
    )
    needed = text_width(f"x = {texts['x']}{texts['y']}", page.sizes.least) + 34
    room = page.sizes.panel - 2 * page.sizes.padding
    if needed > room:
        return [*across, *up]
    return [Row(*across, *up, gap=6)] if 2 * needed < room else [Row(*across), Row(*up)]


def _working(page: Page, visible: VisibleResults) -> list[Widget]:
    document, theme, found = visible.document, page.theme, prediction(visible)
    if isinstance(found, Undefined) and found is not NO_LINE:
        return [Text(f"No prediction: {found.reason}.", colour=theme.failed)]
    if isinstance(found, Undefined) or visible.line is None or not visible.sees(Layer.NUMBERS):
        hidden = "A prediction needs a line, and the numbers on show."
        return [Text(hidden, page.sizes.small, theme.quiet)]
    more: list[Widget] = []
    if (y := document.display.predict_from_y) is None:
        result, column, scale = (
            document.spec.y_scale.back(found.y),
            document.y,
            document.spec.y_scale,
        )
        page.readout("predict.x", visible.predict_at)
        steps, figure = _steps(visible, visible.line, found.x, page.settings.notation)
    else:
        result, column, scale = (
            document.spec.x_scale.back(found.x),
            document.x,
            document.spec.x_scale,
        )
        page.readout("predict.y", y)
        steps, figure = backward_steps(visible, visible.line, found)
        more = backward_interval(page, visible, found)
    page.readout("prediction", result)
    rows: list[Widget] = [Text(unbroken(step)) for step in steps]
    if isinstance(result, Undefined):
        return [*rows, Text(f"No prediction: {result.reason}.", colour=theme.failed)]
    sign = "±" if scale is Transform.SQUARE and _has_negatives(visible, y is None) else ""
    answer = f"{'ŷ' if y is None else 'x'} = {sign}{reading(figure, column.variable)}"
    outside = visible.analysis.outside(found.x)
    verdict = "Extrapolation: outside the data" if outside else "Inside the data’s range"
    return [
        *([] if page.compact and more else rows),
        Whole(answer, page.sizes.heading, theme.best if visible.best else theme.player, bold=True),
        Label(
            verdict,
            page.sizes.small,
            theme.failed if outside else theme.quiet,
            bold=outside,
            term="extrapolation",
        ),
        *more,
        *(rows if page.compact and more else []),
    ]


def _has_negatives(visible: VisibleResults, in_y: bool) -> bool:
    """If so, a square could have come from either root."""
    points = as_given(visible.document).picked.points
    return len(points) > 0 and (points.bounds.y_min if in_y else points.bounds.x_min) < 0


def _steps(
    visible: VisibleResults, line: Trend, x: float, notation: Notation
) -> tuple[list[str], str]:
    """The lines of the working, each of which follows from the last as printed, and then ŷ."""
    spec, digits = visible.document.spec, digits_of(visible)
    height = line.at(x)
    figure, plain = predicted(visible, height, ESTIMATE_DIGITS), spec.y_scale is Transform.PLAIN
    for least in range(ESTIMATE_DIGITS, FLOAT_DIGITS + 1):
        working = digits.working(digits.terms(line), x, notation, least)
        if working.answer != NO_VALUE and not digits.agrees(working.answer, height):
            return [], figure  # so far from x = 0 that no printed sum could give it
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
    forwards = document.display.predict_from_y is None
    if not (forwards and visible.sees(layer) and isinstance(fit, FittedModel)) or isinstance(
        x, Undefined
    ):
        return None
    with np.errstate(all="ignore"):  # an overflow prints as no value
        half = fit.band(np.array([x]), document.display.level, new_point=layer is Layer.PREDICTION)
    if isinstance(half, Undefined):
        return Text(f"No band: {half.reason}.", page.sizes.small, page.theme.quiet)
    ends = fit.at(x) - float(half[0]), fit.at(x) + float(half[0])
    if isinstance(given := turned_back(ends, document.spec.y_scale), Undefined):
        return Text(f"No interval: {given.reason}.", page.sizes.small, page.theme.quiet)
    for name, end in zip(("low", "high"), given, strict=True):
        page.readout(f"{layer.name.lower()}.{name}", end)
    low, high = (
        predicted(visible, end) for end in sorted(ends, key=document.spec.y_scale.nearest_back)
    )
    # Turned back from a scale, the line is the middle value at each x and no longer the mean.
    turned = layer is Layer.CONFIDENCE and document.spec.y_scale is not Transform.PLAIN
    text = f"{'Median' if turned else BANDS[layer]}: {from_to(low, high)}"
    return Text(text, page.sizes.small, page.theme.quiet)


def _typed(editor: Editor, letter: str, text: str) -> Outcome:
    calendar = getattr(editor.document, letter).variable.calendar
    return take_value(calendar, partial(_predict, editor, letter), text)


def _predict(editor: Editor, letter: str, value: float) -> Outcome:
    document, view = editor.document.showing(predict_from_y=value), editor.visible.view
    if letter == "x":
        document = document.showing(predict_at=value, predict_from_y=None)
    x, y = read_off_place(visible_results(document))
    place = view.x_min if isnan(x) else x, view.y_min if isnan(y) else y
    return editor.edit(editor.holding(document, *place))
