"""What `least-squares fit` prints: a table, or JSON."""

import json
from dataclasses import replace
from math import isfinite
from typing import NamedTuple

import numpy as np

from sandbox.engine import SECONDS_IN, Measure, Points, Undefined, Variable
from sandbox.engine.inference import Coefficient
from sandbox.engine.models import Model
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.numbering import Rows
from sandbox.engine.table import DataColumn
from sandbox.files.tables import Reading
from sandbox.files.tables.choices import Choices, TableError, one_line, quoted
from sandbox.files.tables.whole import TableReader
from sandbox.scenes.sandbox.equations import plain_equation, scaled_equation
from sandbox.scenes.sandbox.model.analysis import NamedFit
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.groups import grouping
from sandbox.scenes.sandbox.model.transform import Scales
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_for
from sandbox.steps import finish
from sandbox.ui.numbers import Notation, count
from sandbox.ui.plot.ticks import EMPTY_VIEW
from sandbox.ui.report import pasteable, report

MOST_GROUPS = 200
_FIGURES = (
    *("slope", "intercept", "r", "r2", "sse", "s", "se_slope", "se_intercept"),
    *("t_slope", "p_slope", "t_intercept", "p_intercept", "df", "f", "ci_slope", "coefficients"),
)


class Wanted(NamedTuple):
    model: Model
    scales: Scales
    level: float
    group: str | None  # a column's name or number
    json: bool


def answer(reading: Reading, choices: Choices, wanted: Wanted) -> str:
    """Raises TableError if there is no fit."""
    document = _document(reading, wanted)
    visible = VisibleResults(document, EMPTY_VIEW)
    groups = _groups(reading, choices, document, wanted.group) if wanted.group else {}
    notes = _note(reading), _left_out(visible), _ungrouped(document, groups)
    note = " ".join(filter(None, notes))
    if isinstance(fit := visible.analysis.fit, Undefined):
        raise TableError(f"No {document.spec.model.shape}: {fit.reason}. {note}")
    if wanted.json:
        own = {name: _figures(reading, *each, _left_out(each[0])) for name, each in groups.items()}
        whole = _figures(reading, visible, reading.skipped, note)
        return json.dumps(whole | {"groups": own}, indent=2)
    sections = (f"Group: {one_line(name)}\n{_section(each)}" for name, (each, _) in groups.items())
    return "\n\n".join([_section(visible), *sections, note])


def _note(reading: Reading) -> str:
    return reading.dataset.note.replace("choose another encoding)", "add --encoding NAME)")


def _document(reading: Reading, wanted: Wanted) -> Document:
    """In JSON dates count in days, whatever unit suits their axis, for scripts to rely on."""
    data = reading.dataset
    if wanted.json:
        x, y = data.points.x * _days_in_unit(data.x), data.points.y * _days_in_unit(data.y)
        data = replace(data, points=Points(x, y))
    document = Document.of(data).rescaled(*wanted.scales)
    return document.modelled(wanted.model).showing(level=wanted.level)


def _groups(
    reading: Reading, choices: Choices, document: Document, wanted: str
) -> dict[str, tuple[VisibleResults, Rows]]:
    """For each name, its rows alone, and those of the file's rows that it lacks a value in."""
    found = reading.table
    category = finish(TableReader(found, choices).category(wanted))
    own = DataColumn.of_texts(2, category.variable, category.texts(np.flatnonzero(reading.used)))
    if len(own.labels) > MOST_GROUPS:
        raise TableError(
            f"{quoted(wanted)} has {len(own.labels):,} groups; the limit is {MOST_GROUPS}."
        )
    table, groups = document.table.with_columns(own), {}
    lacking = np.array(category.texts(reading.skipped - found.body.rows.start - 1), str)
    for group in grouping(table, own.key, MOST_GROUPS).groups:
        alone = replace(document, table=table.without_rows(group.outsiders))
        groups[group.name] = (
            VisibleResults(alone, EMPTY_VIEW),
            reading.skipped[lacking == group.name],
        )
    return groups


def _ungrouped(document: Document, groups: dict[str, tuple[VisibleResults, Rows]]) -> str:
    rest = len(document.table) - sum(len(group.document.table) for group, _ in groups.values())
    return f"In no group: {count(rest, 'row')} with no category." if groups and rest else ""


def _left_out(visible: VisibleResults) -> str:
    if not len(rows := visible.analysis.refused):
        return ""
    document = visible.document
    axes = (document.x, document.spec.x_scale), (document.y, document.spec.y_scale)
    rules = {
        scale.rule: True
        for column, scale in axes
        if not np.isfinite(scale.forward(column.values.at(rows))).all()
    }
    return f"Of those, {count(len(rows), 'point')} left out, as {' and '.join(rules)}."


def _section(visible: VisibleResults) -> str:
    """One fit as text: its equation, and the output table."""
    named = visible.analysis.picked
    document, fit, digits = visible.document, named.model, digits_for(visible, named)
    if isinstance(fit, Undefined):
        return f"No {named.kind.shape}: {fit.reason}."
    scales, level = document.spec.scales, document.display.level
    forms = (
        write(fit, scales, digits, Notation.MX_B) for write in (scaled_equation, plain_equation)
    )
    lines = [
        *dict.fromkeys(forms),
        f"y: {document.y.variable.label}",
        f"x: {document.x.variable.label}",
    ]
    lines += ["", report(fit, visible.x_axis.name, digits).text()]
    if isinstance(ends := _slope_interval(fit, level), Undefined):
        return "\n".join([*lines, f"df = {fit.df}   No interval for the slope: {ends.reason}."])
    error = fit.terms[1].se
    low, high = (pasteable(digits.estimates([0.0, end], [0.0, error])[1]) for end in ends)
    interval = f"{100 * level:g}% interval for the slope: {low} to {high}"
    return "\n".join([*lines, f"df = {fit.df}   {interval}"])


def _figures(
    reading: Reading, visible: VisibleResults, skipped: Rows, note: str
) -> dict[str, object]:
    data, analysis = reading.dataset, visible.analysis
    return {
        "x": reading.x.name,
        "y": reading.y.name,
        "n": len(analysis.used),
        "skipped": len(skipped),
        "skipped_rows": skipped[:100].tolist(),
        "off_scale": len(analysis.refused),
        **fit_keys(analysis.fits[0], visible.document.display.level),
        **_scale("x", data.x),
        **_scale("y", data.y),
        "note": note,
    }


def fit_keys(named: NamedFit, level: float) -> dict[str, object]:
    """The same keys for every fit, even one that does not exist; None is undefined."""
    fit = named.model
    keys: dict[str, object] = {"n": len(named.points)} | dict.fromkeys(_FIGURES)
    if isinstance(fit, Undefined):
        return keys
    anova, ends = fit.anova, _slope_interval(fit, level)
    figures: dict[str, Measure] = {"intercept": fit.coefficients[0], "r": fit.r, "r2": fit.r2}
    figures |= {"sse": fit.sse, "s": fit.s, "f": anova if isinstance(anova, Undefined) else anova.f}
    for name, term in ("slope", fit.slope), ("intercept", fit.terms.get(0)):
        if isinstance(term, Coefficient):
            figures[name] = term.estimate
            figures |= {f"se_{name}": term.se, f"t_{name}": term.t, f"p_{name}": term.p}
    return keys | {
        **{name: _figure(value) for name, value in figures.items()},
        "df": fit.df,
        "ci_slope": None if isinstance(ends, Undefined) else [_figure(end) for end in ends],
        "coefficients": [_figure(each) for each in fit.coefficients],
    }


def _slope_interval(fit: FittedModel, level: float) -> tuple[float, float] | Undefined:
    return fit.slope if isinstance(fit.slope, Undefined) else fit.slope.interval(level)


def _days_in_unit(variable: Variable) -> float:
    return SECONDS_IN[variable.calendar.unit] / SECONDS_IN["day"] if variable.calendar else 1.0


def _figure(measure: Measure) -> float | None:
    if isinstance(measure, Undefined) or not isfinite(measure):
        return None
    return measure + 0.0  # adding zero turns −0.0 into 0.0


def _scale(axis: str, variable: Variable) -> dict[str, str | None]:
    unit, origin = variable.unit or None, None
    if calendar := variable.calendar:
        unit, origin = "day", calendar.origin.isoformat().removesuffix("T00:00:00")
        if calendar.clock_only:
            origin = calendar.origin.time().isoformat()
    return {f"{axis}_unit": unit, f"{axis}_origin": origin}
