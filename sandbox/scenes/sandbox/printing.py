"""Values as the sandbox prints them: in the room there is, in their units, or hidden."""

import re
from datetime import timedelta
from math import isfinite

from sandbox.engine.dataset import SECONDS_IN, Variable
from sandbox.engine.fit import Fit
from sandbox.engine.line import Line
from sandbox.engine.undefined import Measure, Undefined
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.ui.font import text_width
from sandbox.ui.numbers import MINUS, Notation, equation, number

HIDDEN = "?"
_PLURAL = re.compile(
    "(second|minute|hour|day|week|month|year|mile|metre|meter|gram|pound|dollar|degree|inch)e?s"
)


def squeezed(value: Measure, room: float, size: float, digits: int = 4, trim: bool = False) -> str:
    """Fewer digits, and at last an exponent, rather than a number that is cut off."""
    text = number(value, digits, trim=trim)
    if isinstance(value, Undefined) or not isfinite(value) or text_width(text, size) <= room:
        return text
    for fewer in range(digits - 1, 0, -1):
        mantissa, exponent = f"{value:.{fewer - 1}e}".split("e")
        short = f"{mantissa}e{int(exponent)}".replace("-", MINUS)
        for text in number(value, fewer, trim=trim).replace(",", ""), short:
            if text_width(text, size) <= room:
                return text
    return text


def exact(value: float) -> str:
    """For editing: typed back in, it is the same float."""
    return repr(float(value)).removesuffix(".0").replace("-", MINUS)


def amount(value: Measure, unit: str, digits: int = 4) -> str:
    text = number(value, digits, trim=True)
    plural = _PLURAL.fullmatch(unit) if text == "1" else None
    return f"{text} {plural[1] if plural else unit}".strip()


def reading(value: Measure, variable: Variable, digits: int = 7) -> str:
    """A value of a variable: with its unit, or as the date that it stands for."""
    calendar = variable.calendar
    if calendar is None or isinstance(value, Undefined):
        return amount(value, variable.unit, digits)
    try:
        moment = calendar.origin + timedelta(seconds=round(value * SECONDS_IN[calendar.unit], 3))
    except OverflowError:
        return amount(value, variable.unit, digits)
    if calendar.clock_only:
        return moment.time().isoformat("seconds")
    whole_days = SECONDS_IN[calendar.unit] >= SECONDS_IN["day"]
    return moment.date().isoformat() if whole_days else moment.isoformat(" ", "seconds")


def equation_of(visible: VisibleResults, line: Line | Fit, notation: Notation) -> str:
    document = visible.document
    x, y = document.spec.x_scale.written("x"), document.spec.y_scale.written("ŷ")
    return equation(line, visible.view, notation, x, y)
