"""`least-squares fit`: the answer key for a file, with no window."""

import argparse
import os
import re
import sys
from contextlib import suppress
from dataclasses import fields
from errno import EINVAL
from functools import partial
from typing import NoReturn, TextIO
from unicodedata import normalize

from sandbox.engine.models import LEAST_SQUARES, Model
from sandbox.files.local import file_at, read_stream
from sandbox.files.store import cause
from sandbox.files.tables import TableSource, read_table
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError, one_line
from sandbox.files.tables.source import file_source
from sandbox.fit_answer import Wanted, answer
from sandbox.input.file import File
from sandbox.scenes.sandbox.model.display import LEVELS
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.steps import finish
from sandbox.ui.numbers import MINUS

# For a terminal whose encoding lacks the product's notation.
_ASCII = str.maketrans(
    {"ŷ": "y-hat", "…": "...", "ˣ": "^x", "√": "sqrt ", "₁": "1", "₀": "0"}
) | str.maketrans(MINUS + "—–“”×", '---""*')
_POWER = re.compile("[⁻⁰¹²³⁴⁵⁶⁷⁸⁹]+")
MODELS = [model.value for model in LEAST_SQUARES]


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
        text = answer(reading, choices, _wanted(options))
    except AmbiguityError as question:
        flag = "--" + question.field.replace("_", "-")
        ways = " or ".join(f"{flag} {a.value} for “{a.label}”" for a in question.answers)
        return _fail(f"{name}: {question} Add {ways}.")
    except TableError as error:
        return _fail(f"{name}: {error}")
    except MemoryError:
        return _fail(f"{name}: There is not enough memory to read it.")
    try:
        _write(sys.stdout, text)
    except OSError as error:
        if isinstance(error, BrokenPipeError) or error.errno == EINVAL:  # as Windows calls it
            return 1  # whoever was reading has seen enough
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
    add("--subtotal", choices=["total", "data"], help="what a lone row called Total is")
    add("--slashes", choices=["marks", "dates"], help="what 12/20 is")
    add("--encoding", metavar="NAME", help="the text's encoding, such as cp1251 or cp932")
    return parser


def _last_row(text: str) -> str | int:
    if text not in ("total", "data") and not re.fullmatch("[0-9]{1,9}", text):
        raise argparse.ArgumentTypeError("give a row's number, total or data")
    return int(text) if text.isdigit() else text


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


def _wanted(options: argparse.Namespace) -> Wanted:
    scales = Transform(options.x_scale), Transform(options.y_scale)
    return Wanted(Model(options.model), scales, options.level, options.group, options.json)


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
