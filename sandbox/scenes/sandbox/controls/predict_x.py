"""The Predict tab's working and interval when it finds x from y."""

from decimal import Decimal

from sandbox.engine.models.fitted import Trend
from sandbox.engine.undefined import Undefined, or_none
from sandbox.scenes.sandbox.model.prediction import Prediction, turned_back
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_of, from_to, given_digits, level_name
from sandbox.ui.numbers import FLOAT_DIGITS, added, factor, number, value_of
from sandbox.ui.page import Page
from sandbox.ui.widgets.layout import Widget
from sandbox.ui.widgets.text import Text


def backward_steps(
    visible: VisibleResults, line: Trend, found: Prediction
) -> tuple[list[str], str]:
    """The working, with enough digits that a calculator gets the printed answer, and that x."""
    spec, answer = visible.document.spec, _written(visible, found, found.x)
    intercept, slope = digits_of(visible).terms(line)
    if not (slope and Decimal(intercept).is_finite()):
        return [], answer
    for digits in range(4, FLOAT_DIGITS + 1):
        y = number(found.y, max(digits, 13 * (spec.y_scale is Transform.PLAIN)), trim=True)
        less, per = (number(term, digits, trim=True) for term in (-intercept, slope))
        x = float((value_of(y) + value_of(less)) / value_of(per))
        if _written(visible, found, x) == answer:
            break
    total = f"{y if less == '0' else f'({y} {added(less)})'} ÷ {factor(per)}"
    steps = [f"x = {spec.x_scale.undone(total)}"]
    if spec.y_scale is not Transform.PLAIN:
        steps.insert(0, f"{spec.y_scale.written('y')} = {y}")
    return steps, answer


def backward_interval(page: Page, visible: VisibleResults, found: Prediction) -> list[Widget]:
    document, size, quiet = visible.document, page.sizes.small, page.theme.quiet
    scale, ends = document.spec.x_scale, found.interval
    given = ends if isinstance(ends, Undefined) else turned_back(ends, scale)
    if isinstance(given, Undefined):
        return [Text(f"No interval: {given.reason}.", size, quiet)]
    assert not isinstance(ends, Undefined)
    page.readout("inverse.se", found.se)
    page.readout("inverse.low", given[0])
    page.readout("inverse.high", given[1])
    low, high = (_written(visible, found, end) for end in sorted(ends, key=scale.nearest_back))
    interval = f"{level_name(document.display.level)} interval: {from_to(low, high)}"
    calendar = digits_of(visible).x_calendar
    of = "" if scale is Transform.PLAIN else f" of {scale.written('x')}"
    error = f"SE{of} {number(found.se, 2)}" + (f" {calendar.unit}s" if calendar else "")
    return [Text(interval, size), Text(error, size)]


def _written(visible: VisibleResults, found: Prediction, x: float) -> str:
    """An x on the fit's scale, in the data's own units."""
    scale, error = visible.document.spec.x_scale, or_none(found.se) or 0.0
    here, beside = (float(scale.nearest_back(found.x + step)) for step in (0.0, error))
    return given_digits(visible).found_x(float(scale.nearest_back(x)), abs(beside - here))
