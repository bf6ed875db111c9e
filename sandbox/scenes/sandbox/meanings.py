"""What each figure of a fit means, in the words that earn the mark in an exam."""

import re
from typing import NamedTuple

from sandbox.engine.dataset import Variable
from sandbox.engine.models import Model
from sandbox.engine.models.curve import turning_points
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model_words import r2_label
from sandbox.scenes.sandbox.printing import (
    amount,
    digits_of,
    equation_in_words,
    name_and_unit,
    noun,
    predicted,
    reading,
)
from sandbox.scenes.sandbox.sentences import IS, place, residual_sentence
from sandbox.ui.numbers import MINUS, Notation, fixed, number, to_step, value_of
from sandbox.ui.widgets.text import unbroken

STRENGTHS = {0.8: "strong", 0.5: "moderate", 0.2: "weak"}  # by the least size of r
# A thing that takes "a" or "an" by its first letter: not a symbol, nor a word in u, eu, ho or one.
_PLAIN_NOUN = re.compile(r"(?!u|eu|ho|one)[a-z]{3,}( [a-z]+)*")


class Meaning(NamedTuple):
    heading: str
    sentence: str
    term: str = ""  # in the glossary, unless the headline links to it already


def meanings(visible: VisibleResults, fit: FittedModel, notation: Notation) -> list[Meaning]:
    held = "The line is held at (0, 0), so it has no intercept to find."
    row = visible.document.only_selected
    miss = "" if row is None else residual_sentence(visible, row)
    spelled = not (miss or visible.document.display.named)  # or the headline has it already
    told = [
        Meaning("Residual", miss),
        Meaning("Equation", unbroken(equation_in_words(visible, fit)) if spelled else ""),
        Meaning(notation.worded("Slope"), _slope(visible, fit), "slope")
        if fit.line
        else Meaning("Shape", notation.worded(_shape(visible, fit))),
        Meaning("Intercept", _intercept(visible, fit) if 0 in fit.powers else held, "intercept"),
        Meaning("r", _r(visible, fit) if visible.document.spec.model is Model.LINE else ""),
        Meaning(r2_label(visible), _r2(visible, fit)),
        Meaning("s", _s(visible, fit)),
    ]
    return [meaning for meaning in told if meaning.sentence]


def _slope(visible: VisibleResults, fit: FittedModel) -> str:
    document = visible.document
    x, x_unit = name_and_unit(document.x.variable, document.spec.x_scale, "x")
    y, y_unit = name_and_unit(document.y.variable, document.spec.y_scale, "y")
    figure = digits_of(visible).slope(fit)
    change, (x_scale, y_scale) = fit.coefficients[1], document.spec.scales
    if figure == "0":
        return f"The line is flat: it predicts the same {y} at every value of {x}."
    where = f"For each extra {amount('1', x_unit)} of {x}"
    if not _is_a_measure(document.x.variable) or not x_unit:
        where = f"For each increase of {amount('1', x_unit)} in {x}"
    if x_scale.is_log:
        where = f"For each doubling of {noun(document.x.variable, 'x')}"
        figure = number(change := change * float(x_scale.forward(2.0)), trim=True)
    elif document.spec.x_scale is Transform.PLAIN and document.x.variable.calendar:
        where = f"For each {document.x.variable.calendar.unit} later"
    if y_scale.is_log and not isinstance(factor := y_scale.back(change), Undefined):
        times = to_step(factor, abs(change) / 100, 4)
        y = noun(document.y.variable, "y")
        return f"{where}, the predicted {_one(y)} is multiplied by {times}."
    way = "rises" if change > 0 else "falls"
    return f"{where}, the predicted {_one(y)} {way} by {amount(figure.lstrip(MINUS), y_unit)}."


def _shape(visible: VisibleResults, fit: FittedModel) -> str:
    """Where a curve turns, among the data."""
    document, bounds = visible.document, visible.analysis.picked.points.bounds
    if document.spec.transformed:
        return "A curve has no one slope: it changes along the x axis."
    y, digits, turns = document.y.variable, digits_of(visible), []
    for x, is_peak in turning_points(fit, bounds.x_min, bounds.x_max):
        at = place(
            visible, digits.nearest_x(x) if digits.x_calendar else float(value_of(digits.x_mean(x)))
        )
        height = reading(predicted(visible, fit.at(x)), y)
        turns.append(f"{'peaks' if is_peak else 'dips'} at {height} for {at}")
    told = " and ".join(turns) or "does not turn within the data"
    return f"A curve has no one slope. The predicted {_one(noun(y, 'y'))} {told}."


def _intercept(visible: VisibleResults, fit: FittedModel) -> str:
    spec, y = visible.document.spec, visible.document.y.variable
    figure = digits_of(visible).printed_terms(fit)[0]
    height = 0.0 if figure == "0" else fit.coefficients[0]
    if isinstance(spec.y_scale.back(height), Undefined):
        told = f"{visible.y_axis.name} is {figure}"
    else:
        if y.calendar or spec.y_scale is not Transform.PLAIN:
            figure = predicted(visible, height, 4)
        told = f"{_one(noun(y, 'y'))} is {reading(figure, y)}"
    variable = visible.document.x.variable
    name = noun(variable, "x")
    if isinstance(x := spec.x_scale.back(0.0), Undefined):
        return f"With ever larger {name}, the predicted {told} in the limit."
    at = place(visible, x)
    if _is_a_measure(variable):
        at = f"{'an' if name[0] in 'aeio' else 'a'} {name} of {at}"
    elif variable.unit and not variable.calendar:
        at = f"{name}{IS}{at}"
    return f"At {at} the predicted {told}{_beyond_the_data(visible)}."


def _beyond_the_data(visible: VisibleResults) -> str:
    """The warning for an intercept that is an extrapolation."""
    document = visible.document
    if not visible.analysis.outside(0.0):
        return ""
    plain = document.spec.x_scale is Transform.PLAIN and _is_a_measure(document.x.variable)
    if plain and document.subject != "point" and visible.analysis.plotted.bounds.x_min > 0:
        return f", but no {document.subject}’s {noun(document.x.variable, 'x')} was that low"
    return ", but that is outside the data"


def _r2(visible: VisibleResults, fit: FittedModel) -> str:
    if isinstance(fit.r2, Undefined):
        return f"Undefined: {fit.r2.reason}."
    x, name = _names(visible)
    if fit.r2 < 0:
        return f"It is negative: this line predicts {name} worse than a flat one does."
    share = "Over 99.9" if 0.9995 <= fit.r2 < 1 else fixed(100 * fit.r2, 1)
    by = visible.line_name
    if visible.document.spec.model is Model.LINE:
        by = f"its linear relationship with {x}"
    return f"{share}% of the variation in {name} is accounted for by {by}."


def _s(visible: VisibleResults, fit: FittedModel) -> str:
    if isinstance(fit.s, Undefined):
        return f"Undefined: {fit.s.reason}."
    name, unit = name_and_unit(visible.document.y.variable, visible.document.spec.y_scale, "y")
    if fit.perfect:
        return f"Every point is on {visible.line_name}."
    miss = amount(number(fit.s, 3, trim=True), unit)
    return f"The actual {_one(name)} is typically about {miss} from the prediction."


def _r(visible: VisibleResults, fit: FittedModel) -> str:
    if isinstance(r := fit.r, Undefined):
        return f"Undefined: {r.reason}."
    strength = next((word for least, word in STRENGTHS.items() if abs(r) >= least), "")
    kind = f"a {'perfect' if fit.perfect else strength}, {'positive' if r > 0 else 'negative'},"
    x, y = _names(visible)
    return (
        f"There is {kind if strength else 'little or no'} linear association between {x} and {y}."
    )


def _names(visible: VisibleResults) -> tuple[str, str]:
    """Of x and y, as they are fitted."""
    document, (across, up) = visible.document, visible.document.spec.scales
    return across.written(noun(document.x.variable, "x")), up.written(
        noun(document.y.variable, "y")
    )


def _is_plural(name: str) -> bool:
    """`runs scored` and `home runs` may be; `mass` and `number of bands` are not."""
    head = re.split(r" (?:of|in|per|for) |\(", name)[0]
    return re.search(r"[a-z]{2}(?<![sui])s\b", head) is not None


def _one(name: str) -> str:
    """A name that can take a singular verb."""
    return f"value of {name}" if _is_plural(name) else name


def _is_a_measure(variable: Variable) -> bool:
    """Whether `a speed of 3 mph` can be said of it."""
    name = noun(variable, "x")
    return bool(variable.unit and _PLAIN_NOUN.fullmatch(name)) and not (
        variable.calendar or _is_plural(name)
    )
