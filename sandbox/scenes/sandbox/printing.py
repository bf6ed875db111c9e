"""Values as the sandbox prints them: in their units, or hidden. `ui.digits` sets their digits."""

import re

from sandbox.engine.dataset import Variable
from sandbox.engine.line import Line
from sandbox.engine.models.fitted import NO_ONE_SLOPE, Trend
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.equations import named_equation, plain_equation, scaled_equation
from sandbox.scenes.sandbox.model.analysis import NamedFit, as_given
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import MINUS, Notation, number

HIDDEN = "?"
LONGEST_NOUN = 48
_PLURAL = re.compile(
    "(second|minute|hour|day|week|month|year|mile|metre|meter|gram|pound|dollar|degree|inch)e?s"
)


def digits_of(visible: VisibleResults) -> Digits:
    """For figures of the picked fit, on its own scales."""
    return digits_for(visible, visible.analysis.picked)


@memoised
def digits_for(visible: VisibleResults, fit: NamedFit) -> Digits:
    calendars = visible.x_axis.calendar, visible.y_axis.calendar
    return Digits.of(fit.points, *calendars, visible.analysis.plotted, fit.model)


@memoised
def given_digits(visible: VisibleResults) -> Digits:
    """For single values as they were given, before any scale."""
    document = visible.document
    calendars = document.x.variable.calendar, document.y.variable.calendar
    return Digits(as_given(document).plotted, 0.0, *calendars)


def exact(value: float) -> str:
    """For editing: typed back in, it is the same float."""
    return repr(float(value)).removesuffix(".0").replace("-", MINUS)


def amount(figure: str, unit: str) -> str:
    plural = _PLURAL.fullmatch(unit) if figure == "1" else None
    return f"{figure} {plural[1] if plural else unit}".strip()


def level_name(level: float) -> str:
    return f"{number(100 * level, 6, trim=True)}%"


def from_to(low: str, high: str) -> str:
    """An interval, from its printed ends."""
    return f"{low} to {high}" if low != high else f"{low}, with no width"


def name_and_unit(variable: Variable, scale: Transform, letter: str) -> tuple[str, str]:
    """The name and unit of a variable as it is plotted."""
    unit = f"{variable.calendar.unit}s" if variable.calendar else variable.unit
    return scale.written(noun(variable, letter)), unit if scale is Transform.PLAIN else ""


def noun(variable: Variable, letter: str) -> str:
    """A name for the middle of a sentence: `Speed` loses its capital, `CO₂` keeps it."""
    name = variable.name or letter
    if "?" in name or len(name) > LONGEST_NOUN:  # a form's question is no noun
        return letter
    return name[0].lower() + name[1:] if name.split(" ")[0][1:].islower() else name


def reading(figure: str, variable: Variable) -> str:
    """A value of a variable, with its unit unless it is a date."""
    return figure if variable.calendar else amount(figure, variable.unit)


def predicted(visible: VisibleResults, height: float, least: int = 2) -> str:
    """A height on the plot, such as ŷ or an interval's end, in the data's own units."""
    scale = visible.document.spec.y_scale
    if scale is Transform.PLAIN:
        return digits_of(visible).prediction(height, least=least)
    if visible.document.y.variable.calendar:
        return given_digits(visible).y_value(float(scale.nearest_back(height)))
    return digits_of(visible).prediction(height, lambda y: float(scale.nearest_back(y)), least)


def coefficient_readouts(fit: Trend | Undefined) -> dict[str, Measure]:
    if isinstance(fit, Undefined):
        return {"slope": fit, "intercept": fit}
    if isinstance(fit, Line):
        return {"slope": fit.slope, "intercept": fit.intercept}
    found: dict[str, Measure] = {f"b{power}": b for power, b in enumerate(fit.coefficients)}
    slope = fit.line.slope if fit.line else NO_ONE_SLOPE
    return found | {"slope": slope, "intercept": fit.coefficients[0]}


def equation_of(
    visible: VisibleResults, line: Trend, notation: Notation, digits: Digits | None = None
) -> str:
    """`digits` is for a line that is fitted to other points than those that count."""
    if visible.document.display.named:
        return equation_in_words(visible, line, digits)
    write = plain_equation if visible.document.turned_back else scaled_equation
    return write(line, visible.document.spec.scales, digits or digits_of(visible), notation)


def equation_in_words(visible: VisibleResults, line: Trend, digits: Digits | None = None) -> str:
    document = visible.document
    x, y = noun(document.x.variable, "x"), noun(document.y.variable, "y")
    scales, plain = document.spec.scales, document.turned_back
    return named_equation(line, scales, digits or digits_of(visible), x, y, plain=plain)
