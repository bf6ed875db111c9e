"""Which columns are x and y: those asked for, or the pair that a teacher most likely means."""

import re
from dataclasses import replace
from functools import cache, partial

import numpy as np

from sandbox.files.tables.cell_kinds import VALUES, CellKind, kind_of
from sandbox.files.tables.choices import Choices, TableError, quoted
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.structure.columns import MOST_SEARCHED, FileColumn, find
from sandbox.files.tables.structure.exported import is_exported
from sandbox.files.tables.structure.joining import calendar_columns, has_several_a_day, ticks_evenly
from sandbox.files.tables.structure.spelled import slashed_pairs
from sandbox.files.tables.structure.table import FoundTable

_LABELS = re.compile(
    r"#|id|no\.?|nr\.?|n°|index|row|obs|rownames|unnamed: 0|.*[ _]id|zip|.*code|phone"
    r"|(student|pupil|candidate|participant|subject|roll|serial)( ?(number|no\.?|#))?",
    re.IGNORECASE,
)
# When a form was filled in, as Google's and Microsoft's forms name it.
_FORM_TIMES = re.compile(
    "Timestamp|Zeitstempel|Horodateur|Marca temporal|(Start|Completion|Last modified) time"
)
_TIMES = re.compile(
    r"t|(sec|second|min|minute|hour|day|week|month|quarter)s?|.*\b(time|timestamp|date|year|epoch"
    r"|elapsed|m?jd|doy)\b.*"
)
_PLAIN_NUMBER = re.compile(r"-?\d+\.?\d*([eE][-+]?\d\d?)?")
_ERROR = r"err(?:or)?|unc(?:ert(?:ainty)?)?|s\.?[de]\.?m?|st(?:d|andard)?\.? ?(?:dev|err)\w*"
_ERRORS = re.compile(rf"\b(?:{_ERROR}|std|moe|sigma|margin of error)\b|[±σδ]|\+/-")


def choose_pair(table: FoundTable, choices: Choices) -> tuple[FileColumn, FileColumn]:
    x, y = (None if c is None else _chosen(table, c) for c in (choices.x, choices.y))
    if x and y:
        words = {c.casefold() for c in (choices.x, choices.y) if isinstance(c, str)}
        if x == y and len(words) > 1:
            raise TableError(f"Both x and y name the one column {quoted(x.name)}.")
        return x, y
    if not (x or y) and is_exported(table):
        return table.columns[0], table.columns[1]
    parts = calendar_columns(table.columns)
    dullness = cache(partial(_dullness, table))
    free = sorted(_candidates(table, x or y, parts), key=dullness)
    named = {c.variable.name.casefold(): c for c in reversed(free) if c not in parts.values()}
    if (x or "x" in named) and (y or "y" in named):
        return x or named["x"], y or named["y"]
    if not (x or y):
        y, x = named.get("y"), named.get("x")
        # R calls its row numbers X, and after a column of times, x is a position.
        if x and (
            (x.name == "X" and dullness(x))
            or any(c.index < x.index and _is_time(c, parts) for c in free)
        ):
            x = None
        free = [column for column in free if column not in (x, y)]
    if y:
        dates = [c for c in free if c.kind is CellKind.DATE and not dullness(c)]
        return (dates or free)[0], y
    if x:
        return x, _partner(x, free, parts)
    first = free[0]
    if first.kind is CellKind.NUMBER and free[1].kind is CellKind.DATE and not dullness(free[1]):
        return free[1], first
    second = _partner(first, free[1:], parts)
    if second.kind is CellKind.DATE:
        return second, first
    in_order = (first, second) if first.index < second.index else (second, first)
    clocks = [column for column in in_order if _is_time(column, parts, evenly=True)]
    x = (clocks or in_order)[0]
    return x, second if x is first else first


def _partner(x: FileColumn, free: list[FileColumn], parts: dict[str, FileColumn]) -> FileColumn:
    """A column of numbers, and not the same time in another form."""
    numbers = [column for column in free if column.kind is CellKind.NUMBER]
    others = (c for c in numbers if not (_is_time(x, parts) and _is_time(c, parts)))
    return next(others, (numbers or free)[0])


def _is_time(column: FileColumn, parts: dict[str, FileColumn], evenly: bool = False) -> bool:
    """A time that was measured, such as a pendulum's, is not in order, or not at even steps."""
    dated = [c for part, c in parts.items() if part in ("year", "month") or "month" in parts]
    if column.kind is CellKind.DATE or column in dated:
        return True
    if not _TIMES.fullmatch(_words(column)) or column.variable.name == "T":
        return False
    cells = (cell.strip().replace(",", ".") for cell in column.first_cells())
    steps = np.diff([float(cell) for cell in cells if _PLAIN_NUMBER.fullmatch(cell)])
    if len(steps) < 2 or steps.min() < 0:
        return False
    return not evenly or bool(np.ptp(steps) <= 0.1 * steps.max())


def _is_error(table: FoundTable, column: FileColumn) -> bool:
    """Named as the error of the column before it, or of any other, as L_err and dL are."""
    name = _words(column)
    name = f"u({column.variable.unit.casefold()})" if name == "u" else name
    others = {_words(c) for c in table.columns[:MOST_SEARCHED] if c.index < column.index}
    of = re.sub(r"\b(?:of|in)\b", "", _ERRORS.sub("", name)).strip(" ()")
    if of != name.strip(" ()") and _ERRORS.search(name):
        return of in others or (bool(others) and not of)
    short = re.fullmatch(r"[du] ?\(?(\w+)\)?|e (.+)|(.+?)(?:err|unc)", name)
    return short is not None and any(short.groups()) and bool(others & set(short.groups()))


def _words(column: FileColumn) -> str:
    return " ".join(re.split(r"[_\s]+|(?<=\w\w)\.(?=\w)", column.bare_name.casefold()))


def _candidates(
    table: FoundTable, taken: FileColumn | None, parts: dict[str, FileColumn]
) -> list[FileColumn]:
    """A joined column stands in for a year, month and day, or a log's several readings a day."""
    free = [c for c in table.usable if c != taken and not c.parts][:MOST_SEARCHED]
    if all(column.kind is CellKind.DATE for column in table.usable):
        return free
    for joined in (column for column in table.usable if column.parts and column != taken):
        others = [column for column in free if column not in joined.parts]
        if len(others) + len(joined.parts) > len(free) or not (others or taken):
            continue
        place = min(map(free.index, joined.parts))
        if len(joined.parts) > 2 or has_several_a_day(joined):
            free = [*others[:place], joined, *others[place:]]
        elif joined.parts[0] == parts.get("year") and not _dullness(table, joined.parts[0]):
            free = [*others[:place], joined.parts[0], *others[place:]]
    return free


def _chosen(table: FoundTable, wanted: str | int) -> FileColumn:
    names, aliases = [c.name for c in table.columns], [c.aliases for c in table.columns]
    joined = len(names) - table.grid.width
    return with_values(table.columns[find(wanted, names, "column", aliases, joined)])


def with_values(column: FileColumn) -> FileColumn:
    """The column as one of numbers or dates. Raises TableError if it is neither."""
    if column.kind in VALUES:
        return column
    # Values that start far down the file are not in the sample that gave the column its kind.
    for run in column.runs():
        for cell in run.split(JOINT) if run.strip(JOINT) else ():
            kind = kind_of(cell)
            if kind is CellKind.TEXT or slashed_pairs([cell]):
                holds = f"{quoted(column.name)} holds text"
                raise TableError(
                    f"{holds} such as {quoted(cell)}, not numbers.", f"{holds}, not numbers."
                )
            if kind in VALUES:
                return replace(column, kind=kind)
    raise TableError(f"{quoted(column.name)} has no values.")


def _dullness(table: FoundTable, column: FileColumn) -> int:
    """0 for a measurement; more for a form's time, a counter, a label, an error or a constant."""
    if column.parts:
        return 0
    sample = column.first_cells()
    cells = [cell.strip() for cell in sample if kind_of(cell) is column.kind]
    if len(set(cells)) < 2 and len(sample) > 1:
        return 4
    if _LABELS.fullmatch(column.name) or 4 * len(cells) < len(sample) or _is_error(table, column):
        return 3
    counts = any(cells == [str(start + step) for step in range(len(cells))] for start in (0, 1))
    if counts and len(cells) > 2 and not column.month_names:
        return 2
    of_a_form = _FORM_TIMES.fullmatch(column.name) and table.columns[-1].index > 1
    return int(bool(of_a_form) and not ticks_evenly(column))
