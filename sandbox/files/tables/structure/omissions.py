"""Which rows of a table's body stay out of the fit, and why."""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.numbering import Rows
from sandbox.engine.points import Floats
from sandbox.engine.rows import Mask
from sandbox.files.tables.cell_kinds import CellKind, is_comment, kind_of
from sandbox.files.tables.choices import AmbiguityError, Choices
from sandbox.files.tables.structure.body import ROWS_A_STEP, TOTAL, TOTAL_WORDS, foot
from sandbox.files.tables.structure.heading import look_limit
from sandbox.files.tables.structure.table import FoundTable
from sandbox.steps import Steps

MANY_TOTALS = 20
LEVELS_OF_TOTALS = 3

_LETTER = re.compile(r"[^\W\d_]")
_MEAN = re.compile(r"\b(?:mean|average|avg)\b", re.IGNORECASE)
_EXCUSE = re.compile(r"\b(?:abs|absent|ill|sick|away|excused|exempt|dn[fs]|not?)\b", re.IGNORECASE)
_TOTAL = re.compile(rf"\b{TOTAL}\b", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Omissions:
    kept: Mask  # over the body
    lacking: NDArray[np.intp]  # places in the body that lack x or y, or are commented out
    totals: list[int]  # rows of the grid
    set_aside: Mask  # not data, whichever columns are read: totals, comments, blank rows


def omissions(
    table: FoundTable,
    x: Floats,
    y: Floats,
    choices: Choices,
    gone: Rows,
    others: Iterable[Steps[Floats]],
) -> Steps[Omissions]:
    """`gone` has the places that other columns have shown not to be data.

    `others` are the columns beside y, read only while a row called a total is in doubt.
    """
    rows = table.body.rows
    kept = ~(np.isnan(x) | np.isnan(y))
    counted = table.grid.filled[rows.start : rows.stop].copy()
    comments = yield from table.grid.search(0, rows, ("#", "//", "% "), is_comment)
    if 2 * len(comments) >= len(rows):  # then # starts a label, as in "#1"
        comments = []
    counted[comments] = kept[comments]
    kept[comments] = False
    if isinstance(choices.last_row, int):  # it may have been chosen after the table was opened
        kept[choices.last_row - rows.start :] = counted[choices.last_row - rows.start :] = False
    header = table.grid.row(table.header - 1) if table.header else None
    for done, place in enumerate((yield from _doubtful(table, x, y, counted)), 1):
        if not done % ROWS_A_STEP:
            yield 1.0
        row = table.grid.row(rows[place])
        counted[place] = row != header and bool("".join(row).strip())
        kept[place] &= counted[place]
        if counted[place] and not isinstance(choices.last_row, int):
            _ask_about_new_names(table, int(place), kept)
    totals, unsure = yield from _labelled_totals(table, y, kept, others)
    if choices.subtotal == "data" and np.count_nonzero(totals) == 1:
        totals[:] = False  # the answer holds when the column that adds up becomes y
    totals[gone] |= kept[gone]
    totals |= _settled(table, unsure & ~totals, choices)
    kept[totals] = False
    totals[-1] |= _ends_in_summary(table, x[kept], y[kept], kept, choices)
    kept[totals] = counted[totals] = False
    every_total = sorted([*(rows.start + np.flatnonzero(totals)).tolist(), *table.body.summaries])
    set_aside = ~counted
    set_aside[comments] = True
    return Omissions(kept, np.flatnonzero(counted & ~kept), every_total, set_aside)


def _doubtful(table: FoundTable, x: Floats, y: Floats, counted: Mask) -> Steps[Rows]:
    """The places of rows that may be names, or blank. Of very many, the later ones need a word."""
    grid, empty = table.grid, counted & np.isnan(x) & np.isnan(y)
    doubtful, places = counted & _years_again(table, x, y), np.flatnonzero(empty)
    doubtful[places[: look_limit(grid)]] = True
    if len(places) > look_limit(grid):
        is_word = cache(lambda cell: kind_of(cell) is CellKind.TEXT)
        for column in list(table.heading.layout.kinds)[:2]:
            found = yield from grid.search(
                column, table.body.rows, [""], lambda cell: _LETTER.search(cell) and is_word(cell)
            )
            doubtful[found] |= empty[found]
    return np.flatnonzero(doubtful)


def _years_again(table: FoundTable, x: Floats, y: Floats) -> Mask:
    """Under names that are years, a rare row of years may be names too."""
    years = np.zeros(len(x), bool)
    if sum(bool(re.match(r"(18|19|20)\d\d\b", c.name)) for c in table.usable[:80]) > 1:
        years = (np.minimum(x, y) >= 1800) & (np.maximum(x, y) <= 2100) & (x % 1 + y % 1 == 0)
        near = np.count_nonzero((np.fmax(x, y) > 1000) & (np.fmin(x, y) < 3000))
        years &= near == np.count_nonzero(years) < len(x) / 3
    return years


def _ask_about_new_names(table: FoundTable, place: int, kept: Mask) -> None:
    """A row of different words amid the data may head another table, which must not be pooled."""
    grid, heading, index = table.grid, table.heading, table.body.rows[place]
    row = grid.row(index)
    words = [row[column].strip().casefold() for column in heading.layout.kinds]
    own = [grid.row(at) for at in heading.rows]
    if (
        not (kept[place] or heading.layout.is_heading(row))
        or row in own
        or len(set(words) - {""}) < 2
    ):
        return
    if any(re.match(r"[<>~≤≥]|about", word) or _EXCUSE.search(word) for word in words):
        return
    if kept[:place].any() and kept[place:].sum() > 1:
        last, _ = foot(grid, heading, index)
        question = f"Row {index + 1:,} looks like names. Does another table start there?"
        labels = {last + 1: f"Yes: stop at row {last + 1:,}", table.body.rows.stop: "No: one table"}
        raise AmbiguityError(question, "last_row", labels)


def _labelled_totals(
    table: FoundTable, y: Floats, kept: Mask, others: Iterable[Steps[Floats]]
) -> Steps[tuple[Mask, Mask]]:
    """Rows amid the data that are called totals and do add up the rows beside them; and those
    for which the only sign is one sum in one other column, which chance could give."""
    texts = [column.index for column in table.columns if column.kind is CellKind.TEXT]
    labelled = np.zeros_like(kept)
    for column in {0, *texts[:3]} if len(table.columns) > 2 else ():
        found = yield from table.grid.search(column, table.body.rows, TOTAL_WORDS, _TOTAL.search)
        labelled[found] = kept[found]
    if not (count := np.count_nonzero(labelled)):
        return labelled, labelled
    totals, lone = _adding_up(y, labelled), np.zeros_like(labelled)
    for column_steps in others:
        if np.count_nonzero(totals) == count:
            break
        values = yield from column_steps
        sums = _adding_up(values, labelled) & ~_by_chance(values)
        totals |= sums if np.count_nonzero(sums) > 1 else sums & lone
        lone |= sums
    totals |= lone & _adding_up(y, labelled, as_mean=True)
    # Where Total is a firm or a category, a few of its many rows are bound to add up.
    believed = count < MANY_TOTALS or 4 * np.count_nonzero(totals) >= count
    return totals & believed, lone & believed


def _settled(table: FoundTable, unsure: Mask, choices: Choices) -> Mask:
    """Those of them that are totals, which only a person can say."""
    if unsure.any() and not choices.subtotal:
        row = table.body.rows[int(unsure.argmax())] + 1
        question = f"Row {row:,} is called a total, and adds up in one other column. Is it a total?"
        labels = {"total": "A total: leave it out", "data": "Data"}
        raise AmbiguityError(question, "subtotal", labels)
    return unsure & (choices.subtotal == "total")


def _adding_up(values: Floats, labelled: Mask, as_mean: bool = False) -> Mask:
    """The labelled rows that hold the sum of the run above, of the run below, or of all the rest.

    The runs then reach across the subtotals that were found, to find the totals of those.
    """
    is_part, totals = ~(labelled | np.isnan(values)), np.zeros_like(labelled)
    for _ in range(LEVELS_OF_TOTALS):
        places = np.flatnonzero(open_ends := labelled & ~totals)
        runs = np.cumsum(open_ends)[is_part]
        sums = np.bincount(runs, values[is_part], len(places) + 1)
        sizes = np.bincount(runs, minlength=len(sums))
        whole = sums.sum(), len(runs)
        for run, size in (sums[:-1], sizes[:-1]), (sums[1:], sizes[1:]), whole:
            expected = run / np.maximum(size, 1) if as_mean else run
            # Only a sum of several can be off by rounding: 2001 is no total of 2003.
            close = np.isclose(values[places], expected, rtol=np.where(size > 1, 1e-3, 0), atol=0)
            totals[places] |= close & (size > 0)
        if totals[places].all() or not totals[places].any():
            break
    return totals


def _by_chance(values: Floats) -> Mask:
    """A zero, a year repeated from the next row, and a rank of 3 under 1 and 2 all add up."""
    alike = np.isin(np.abs(np.diff(values, prepend=np.nan, append=np.nan)), (0, 1))
    chance: Mask = (values == 0) | alike[:-1] | alike[1:]
    return chance


def _ends_in_summary(table: FoundTable, x: Floats, y: Floats, kept: Mask, choices: Choices) -> bool:
    """Whether a last row with no plain label is the sum or the mean of the rows above it."""
    if choices.last_row or not kept[-1] or len(x) < 3:
        labelled = any(row > table.body.rows.start for row in table.body.summaries)
        return choices.last_row == "total" and not labelled
    is_sum = all(np.isclose(v[-1], v[:-1].sum(), rtol=1e-9, atol=0) for v in (x, y))
    is_mean = all(
        abs(v[-1] - v[:-1].mean()) <= 0.01 * np.ptp(v) + 0.005 * abs(v[-1]) for v in (x, y)
    )
    if not (is_sum or is_mean):
        return False
    last = table.body.rows[-1]
    first_words, last_words = (
        " ".join(cell for cell in table.grid.row(index) if kind_of(cell) is CellKind.TEXT)
        for index in (table.body.rows[0], last)
    )
    if _MEAN.search(last_words) if is_mean else first_words and not last_words:
        return True
    set_apart = not table.grid.filled[last - 1] and table.grid.filled[last - 3 : last - 1].all()
    # 0, 1, 2, 3 adds up by chance, and any row may happen to lie near the middle.
    towers = is_sum and any(abs(v[-1]) > 2 * np.abs(v[:-1]).max() for v in (x, y))
    if not (towers or set_apart or (first_words and not last_words)):
        return False
    word, noun = ("sum", "A total") if is_sum else ("mean", "An average")
    question = f"Row {last + 1:,} is the {word} of the rows above it. Is it {noun.lower()} or data?"
    raise AmbiguityError(question, "last_row", {"total": f"{noun}: leave it out", "data": "Data"})
