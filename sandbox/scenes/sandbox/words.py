"""What the numbers mean, in the data's own names and units. Nothing here claims a cause."""

from math import log

from sandbox.engine.dataset import Variable
from sandbox.engine.fit import Fit
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.view.figures import amount, reading
from sandbox.ui.numbers import count, fixed, number

MOST_NAMED = 3
LONGEST_NOUN = 48
IS = "\u00a0=\u00a0"  # never split across lines


def meanings(visible: VisibleResults, fit: Fit) -> list[tuple[str, str]]:
    """A heading and a sentence for each number."""
    told = [
        ("Slope", _slope(visible, fit)),
        ("Intercept", _intercept(visible, fit)),
        ("r²", _r2(visible, fit)),
        ("s", _s(visible, fit)),
    ]
    row = visible.document.only_selected
    miss = "" if row is None else residual_sentence(visible, row)
    return [("Residual", miss), *told] if miss else told


def residual_sentence(visible: VisibleResults, row: int) -> str:
    """Empty if the residual is not on show."""
    document, point = visible.document, visible.analysis.point(row)
    miss = visible.residual(*point) if point else None
    if miss is None:
        return ""
    name, unit = _plotted(document.data.y, document.y_scale, "y")
    who = f"{document.name_of(row)}:" if document.name_of(row) else f"This {document.subject}’s"
    gap = f"{amount(abs(miss), unit, 3)} {'more' if miss > 0 else 'less'} than"
    at = place(document.points[row][0], document.data.x)
    return f"{who} {name} is {gap if miss else 'just what'} {visible.line_name} predicts for {at}."


def place(x: float, variable: Variable) -> str:
    """`24 mph`, or `x = 24` where there is no unit to say what the number is."""
    named = variable.unit or variable.calendar
    return reading(x, variable) if named else f"{_noun(variable, 'x')}{IS}{reading(x, variable)}"


def data_range(visible: VisibleResults) -> str:
    bounds, document = visible.analysis.used.bounds, visible.document
    low, high = (document.x_scale.back(end) for end in (bounds.x_min, bounds.x_max))
    start = reading(low, document.data.x) if document.data.x.calendar else number(low, 7, trim=True)
    return f"{start} to {reading(high, document.data.x)}"


def refused_sentence(visible: VisibleResults) -> str:
    """Names the points that ln or √ cannot take."""
    document, rows = visible.document, visible.analysis.refused
    named, rules = [], {}
    for row in rows[:MOST_NAMED].tolist():
        x, y = document.points[row]
        x_fails = isinstance(document.x_scale.of(x), Undefined)
        letter, value, scale = ("x", x, document.x_scale) if x_fails else ("y", y, document.y_scale)
        named.append(
            f"{document.name_of(row) or f'row {row + 1}'} ({letter} = {amount(value, '')})"
        )
        rules[scale.rule] = True
    more = f" and {len(rows) - MOST_NAMED:,} more" if len(rows) > MOST_NAMED else ""
    return (
        f"{count(len(rows), 'point')} left out, as {' and '.join(rules)}: {', '.join(named)}{more}."
    )


def _slope(visible: VisibleResults, fit: Fit) -> str:
    document = visible.document
    x, x_unit = _plotted(document.data.x, document.x_scale, "x")
    y, y_unit = _plotted(document.data.y, document.y_scale, "y")
    change = fit.tidy.slope
    if change == 0:
        return f"The line is flat: it predicts the same {y} whatever {x} is."
    where = f"Where {x} is {amount(1, x_unit)} higher"
    if document.x_scale is Transform.LN:
        where, change = f"Where {_noun(document.data.x, 'x')} is twice as large", change * log(2)
    elif document.x_scale is Transform.PLAIN and document.data.x.calendar:
        where = f"For each {document.data.x.calendar.unit} later"
    if document.y_scale is Transform.LN and not isinstance(
        factor := Transform.LN.back(change), Undefined
    ):
        times = number(factor, 4 if abs(change) > 0.01 else 7)
        return f"{where}, the predicted {_noun(document.data.y, 'y')} is multiplied by {times}."
    way = "higher" if change > 0 else "lower"
    return f"{where}, the predicted {y} is {amount(abs(change), y_unit)} {way}."


def _intercept(visible: VisibleResults, fit: Fit) -> str:
    document, data = visible.document, visible.document.data
    value, at = document.y_scale.back(fit.tidy.intercept), float(document.x_scale.nearest_back(0.0))
    if isinstance(value, Undefined):
        told = f"{visible.y_axis.name} is {number(fit.tidy.intercept)}"
    else:
        told = f"{_noun(data.y, 'y')} is {reading(value, data.y, 4)}"
    sentence = f"For {place(at, data.x)}, the predicted {told}."
    if visible.analysis.outside(0.0):
        return f"{sentence} That is outside the data, so it may mean nothing."
    return sentence


def _r2(visible: VisibleResults, fit: Fit) -> str:
    if isinstance(fit.r2, Undefined):
        return f"Undefined: {fit.r2.reason}."
    name, _ = _plotted(visible.document.data.y, visible.document.y_scale, "y")
    share = "over 99.9" if 0.9995 <= fit.r2 < 1 else fixed(100 * fit.r2, 1)
    return f"The line accounts for {share}% of the variation in {name}."


def _s(visible: VisibleResults, fit: Fit) -> str:
    if isinstance(fit.s, Undefined):
        return f"Undefined: {fit.s.reason}."
    name, unit = _plotted(visible.document.data.y, visible.document.y_scale, "y")
    if fit.perfect:
        return "Every point is on the line."
    return f"The actual {name} is typically about {amount(fit.s, unit, 3)} from the prediction."


def _plotted(variable: Variable, scale: Transform, letter: str) -> tuple[str, str]:
    """The name and unit of a variable as it is plotted."""
    unit = f"{variable.calendar.unit}s" if variable.calendar else variable.unit
    return scale.written(_noun(variable, letter)), unit if scale is Transform.PLAIN else ""


def _noun(variable: Variable, letter: str) -> str:
    """A name for the middle of a sentence: `Speed` loses its capital, `CO₂` keeps it."""
    name = variable.name or letter
    if "?" in name or len(name) > LONGEST_NOUN:  # a form's question is no noun
        return letter
    return name[0].lower() + name[1:] if name.split(" ")[0][1:].islower() else name
