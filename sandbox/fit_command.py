"""`least-squares fit`: the answer key for a file, with no window."""

import argparse
import json
import os
import re
import sys
from contextlib import suppress
from dataclasses import fields
from functools import partial
from math import isfinite
from typing import NoReturn, TextIO
from unicodedata import normalize

from sandbox.engine import SECONDS_IN, Fit, Measure, Undefined, Variable, least_squares
from sandbox.engine.inference import intercept_coefficient, slope_coefficient
from sandbox.files.local import file_at, read_stream
from sandbox.files.store import cause
from sandbox.files.tables import Reading, TableSource, read_table
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError, one_line
from sandbox.files.tables.source import file_source
from sandbox.input.file import File
from sandbox.steps import finish
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import MINUS
from sandbox.ui.report import report

# For a terminal whose encoding lacks the product's notation.
_ASCII = str.maketrans({"ŷ": "y-hat", "…": "..."}) | str.maketrans(MINUS + "—–“”×", '---""*')
_POWER = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")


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
        fit = least_squares(reading.dataset.points)
        if isinstance(fit, Undefined):
            raise TableError(f"No line: {fit.reason}. {reading.dataset.note}")
    except AmbiguityError as question:
        flag = "--" + question.field.replace("_", "-")
        ways = " or ".join(f"{flag} {a.value} for “{a.label}”" for a in question.answers)
        return _fail(f"{name}: {question} Add {ways}.")
    except TableError as error:
        return _fail(f"{name}: {error}")
    except MemoryError:
        return _fail(f"{name}: There is not enough memory to read it.")
    text = json.dumps(_figures(reading, fit), indent=2) if options.json else _text(reading, fit)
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
        description="Print the least-squares line and the output table for two columns of a file.",
    )
    add = parser.add_argument
    add(
        "file", metavar="FILE", help="CSV, TSV, spaced text, xlsx, xls or ods; - for standard input"
    )
    add("--x", metavar="COLUMN", help="the predictor, by name or by number from 1")
    add("--y", metavar="COLUMN", help="the response, by name or by number from 1")
    add("--json", action="store_true", help="print every figure at full precision, as JSON")
    add("--sheet", help="the workbook's sheet, by name or by number from 1")
    add = parser.add_argument_group("when the file can be read in two ways").add_argument
    add("--decimal", choices=["point", "comma"], help="the decimal mark, which settles 1,234")
    add("--dates", choices=["dmy", "mdy", "ymd"], help="the order, which settles 03/04/2024")
    add("--times", choices=["h:m", "m:s"], help="what 3:45 means")
    add("--header", metavar="ROW", type=int, help="the row of column names; 0 if there is none")
    add("--codes", choices=["missing", "data"], help="what -99, -999 and the like are")
    add("--last-row", choices=["total", "data"], help="what the last row is")
    return parser


def _source(file: str) -> TableSource:
    if file != "-":
        return file_source(file_at(file))
    if sys.stdin is None:
        raise TableError("It is closed.")
    return file_source(File("standard input", partial(read_stream, sys.stdin.buffer)))


def _text(reading: Reading, fit: Fit) -> str:
    data = reading.dataset
    digits = Digits.of(data.points)
    return "\n".join(
        [
            digits.equation(fit),
            f"y: {data.y.label}",
            f"x: {data.x.label}",
            "",
            report(fit, data.x.name, digits).text(),
            "",
            data.note,
        ]
    )


def _figures(reading: Reading, fit: Fit) -> dict[str, object]:
    """Dates count in days here, whatever unit suits their axis, so that scripts can rely on it."""
    data = reading.dataset
    x_days, y_days = _days_in_unit(data.x), _days_in_unit(data.y)
    slope, intercept = slope_coefficient(fit), intercept_coefficient(fit)
    return {
        "x": reading.x.name,
        "y": reading.y.name,
        "n": fit.n,
        "skipped": len(reading.skipped),
        "skipped_rows": reading.skipped[:100].tolist(),
        "slope": _figure(fit.slope, y_days / x_days),
        "intercept": _figure(fit.intercept, y_days),
        "r": _figure(fit.r),
        "r2": _figure(fit.r2),
        "sse": _figure(fit.sse, y_days**2),
        "s": _figure(fit.s, y_days),
        "se_slope": _figure(slope.se, y_days / x_days),
        "se_intercept": _figure(intercept.se, y_days),
        "t_slope": _figure(slope.t),
        "p_slope": _figure(slope.p),
        "t_intercept": _figure(intercept.t),
        "p_intercept": _figure(intercept.p),
        **_scale("x", data.x),
        **_scale("y", data.y),
        "note": data.note,
    }


def _days_in_unit(variable: Variable) -> float:
    return SECONDS_IN[variable.calendar.unit] / SECONDS_IN["day"] if variable.calendar else 1.0


def _figure(measure: Measure, factor: float = 1.0) -> float | None:
    if isinstance(measure, Undefined) or not isfinite(measure * factor):
        return None
    return measure * factor + 0.0  # adding zero turns −0.0 into 0.0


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
