"""`least-squares fit`: the answer key for a file, with no window."""

import argparse
import json
import os
import re
import sys
from contextlib import suppress
from dataclasses import fields, replace
from functools import partial
from math import isfinite
from typing import NoReturn, TextIO
from unicodedata import normalize

import numpy as np

from sandbox.engine import SECONDS_IN, Measure, Points, Undefined, Variable
from sandbox.engine.inference import Coefficient
from sandbox.engine.models import LEAST_SQUARES, Model
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Rows
from sandbox.engine.table import DataColumn
from sandbox.files.local import file_at, read_stream
from sandbox.files.store import cause
from sandbox.files.tables import Reading, TableSource, read_table
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError, one_line, quoted
from sandbox.files.tables.source import file_source
from sandbox.files.tables.whole import TableReader
from sandbox.input.file import File
from sandbox.scenes.sandbox.equations import plain_equation, scaled_equation
from sandbox.scenes.sandbox.model.analysis import NamedFit
from sandbox.scenes.sandbox.model.display import LEVELS
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.groups import grouping
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_for
from sandbox.steps import finish
from sandbox.ui.digits import NO_DATA
from sandbox.ui.numbers import MINUS, Notation, count
from sandbox.ui.report import pasteable, report

# For a terminal whose encoding lacks the product's notation.
_ASCII = str.maketrans(
    {"ŷ": "y-hat", "…": "...", "ˣ": "^x", "√": "sqrt ", "₁": "1", "₀": "0"}
) | str.maketrans(MINUS + "—–“”×", '---""*')
_POWER = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
MOST_GROUPS = 200
MODELS = [model.value for model in LEAST_SQUARES]
_FIGURES = (
    *("slope", "intercept", "r", "r2", "sse", "s", "se_slope", "se_intercept"),
    *("t_slope", "p_slope", "t_intercept", "p_intercept", "df", "f", "ci_slope", "coefficients"),
)


class _FitParser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        _fail(f"{one_line(message)} (see fit --help)")
        sys.exit(2)


def main(arguments: list[str]) -> int:
    options = _parser().parse_args(arguments)
    choices = Choices(**{field.name: getattr(options, field.name) for field in fields(Choices)})
    name = "standard input" if options.file == "-" else one_line(options.file)
    try:
        reading = finish(read_table(_source(options.file), choices))
        document = _document(reading, options)
        visible = VisibleResults(document, NO_DATA)
        groups = _groups(reading, choices, document, options.group) if options.group else {}
        note = " ".join(
            filter(None, [_note(reading), _left_out(visible), _ungrouped(document, groups)])
        )
        if isinstance(fit := visible.analysis.fit, Undefined):
            raise TableError(f"No {document.spec.model.shape}: {fit.reason}. {note}")
    except AmbiguityError as question:
        flag = "--" + question.field.replace("_", "-")
        ways = " or ".join(f"{flag} {a.value} for “{a.label}”" for a in question.answers)
        return _fail(f"{name}: {question} Add {ways}.")
    except TableError as error:
        return _fail(f"{name}: {error}")
    except MemoryError:
        return _fail(f"{name}: There is not enough memory to read it.")
    if options.json:
        own = {
            name: _figures(reading, *group, _left_out(group[0])) for name, group in groups.items()
        }
        text = json.dumps(
            _figures(reading, visible, reading.skipped, note) | {"groups": own}, indent=2
        )
    else:
        text = "\n\n".join(
            [
                _section(visible),
                *(
                    f"Group: {one_line(name)}\n{_section(group)}"
                    for name, (group, _) in groups.items()
                ),
                note,
            ]
        )
    try:
        _write(sys.stdout, text)
    except BrokenPipeError:
        return 1  # whoever was reading has seen enough
    except OSError as error:
        return _fail(f"The result cannot be written: {cause(error)}.")
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = _FitParser(
        prog="least-squares fit",
        description="Print the least-squares fit and the output table for two columns of a file.",
    )
    add = parser.add_argument
    add(
        "file", metavar="FILE", help="CSV, TSV, spaced text, xlsx, xls or ods; - for standard input"
    )
    add("--x", metavar="COLUMN", help="the predictor, by name or by number from 1")
    add("--y", metavar="COLUMN", help="the response, by name or by number from 1")
    add("--json", action="store_true", help="print every figure at full precision, as JSON")
    add("--sheet", help="the workbook's sheet, by name or by number from 1")
    add = parser.add_argument_group("what to fit").add_argument
    add("--model", choices=MODELS, default="line", type=str.lower, help="default: line")
    scales = [scale.value for scale in Transform]
    for axis in "xy":
        add(f"--{axis}-scale", choices=scales, default="plain", type=str.lower, help=f"for {axis}")
    add("--group", metavar="COLUMN", help="a category; each of its groups gets its own fit too")
    add("--level", type=_level, default=0.95, help="of the slope's interval; default: 0.95")
    add = parser.add_argument_group("when the file can be read in two ways").add_argument
    add("--decimal", choices=["point", "comma"], help="the decimal mark, which settles 1,234")
    add("--dates", choices=["dmy", "mdy", "ymd"], help="the order, which settles 03/04/2024")
    add("--times", choices=["h:m", "m:s"], help="what 3:45 means")
    add("--header", metavar="ROW", type=int, help="the row of column names; 0 if there is none")
    add("--codes", choices=["missing", "data"], help="what -99, -999 and the like are")
    add(
        "--last-row", metavar="ROW", type=_last_row, help="its number, or what it is: total or data"
    )
    add("--max-row", choices=["marks", "data"], help="what a row labelled Max is")
    add("--slashes", choices=["marks", "dates"], help="what 12/20 is")
    add("--encoding", metavar="NAME", help="the text's encoding, such as cp1251 or cp932")
    return parser


def _last_row(text: str) -> str | int:
    if text not in ("total", "data") and not re.fullmatch("[0-9]{1,9}", text):
        raise argparse.ArgumentTypeError("give a row's number, total or data")
    return int(text) if text.isdigit() else text


def _note(reading: Reading) -> str:
    return reading.dataset.note.replace("choose another encoding)", "add --encoding NAME)")


def _source(file: str) -> TableSource:
    if file != "-":
        return file_source(file_at(file))
    if sys.stdin is None:
        raise TableError("It is closed.")
    return file_source(File("standard input", partial(read_stream, sys.stdin.buffer)))


def _level(text: str) -> float:
    with suppress(ValueError):
        if LEVELS[0] <= float(text) <= LEVELS[1]:
            return float(text)
    raise argparse.ArgumentTypeError(f"“{text}” is not from {LEVELS[0]} to {LEVELS[1]}, as 0.95 is")


def _document(reading: Reading, options: argparse.Namespace) -> Document:
    """In JSON dates count in days, whatever unit suits their axis, for scripts to rely on."""
    data = reading.dataset
    if options.json:
        x, y = data.points.x * _days_in_unit(data.x), data.points.y * _days_in_unit(data.y)
        data = replace(data, points=Points(x, y))
    document = Document.of(data).rescaled(Transform(options.x_scale), Transform(options.y_scale))
    return document.modelled(Model(options.model)).showing(level=options.level)


def _groups(
    reading: Reading, choices: Choices, document: Document, wanted: str
) -> dict[str, tuple[VisibleResults, Rows]]:
    """For each name, its rows alone, and those of the file's rows that it lacks a value in."""
    found = reading.table
    category = finish(TableReader(found, choices).category(wanted))
    x, y = (column.values.at(np.arange(len(found.body.rows))) for column in reading.columns)
    fitted = ~(np.isnan(x) | np.isnan(y) | reading.set_aside | reading.excluded)
    own = DataColumn.of_texts(2, category.variable, category.texts(np.flatnonzero(fitted)))
    if len(own.labels) > MOST_GROUPS:
        raise TableError(
            f"{quoted(wanted)} has {len(own.labels):,} groups; the limit is {MOST_GROUPS}."
        )
    table, groups = document.table.with_columns(own), {}
    lacking = np.array(category.texts(reading.skipped - found.body.rows.start - 1), str)
    for group in grouping(table, own.key, MOST_GROUPS).groups:
        alone = replace(document, table=table.without_rows(group.outsiders))
        groups[group.name] = VisibleResults(alone, NO_DATA), reading.skipped[lacking == group.name]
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


def _fail(message: str) -> int:
    with suppress(OSError):
        _write(sys.stderr, f"least-squares: {message}")
    return 1


def _write(stream: TextIO | None, text: str) -> None:
    if stream is None:
        raise OSError("the output is closed")
    encoding = stream.encoding or "utf-8"
    if not encoding.lower().startswith("utf"):
        text = _POWER.sub(lambda power: "^" + normalize("NFKC", power[0]), text).translate(_ASCII)
    try:
        print(text.encode(encoding, "replace").decode(encoding), file=stream, flush=True)
    except OSError:
        # Python flushes the stream again at exit, and would print a traceback of its own.
        os.dup2(os.open(os.devnull, os.O_WRONLY), stream.fileno())
        raise
