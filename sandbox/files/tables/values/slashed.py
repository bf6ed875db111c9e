"""Cells such as 12/20, which are marks out of one total or dates with no year."""

import re

import numpy as np

from sandbox.files.tables.choices import AmbiguityError, Choices
from sandbox.files.tables.date_formats import DAY_AND_MONTH, DateFormat
from sandbox.files.tables.formats.grid import JOINT
from sandbox.files.tables.structure.spelled import could_be_dates, slashed_pairs
from sandbox.files.tables.values.column_cells import ColumnCells
from sandbox.input.numerals import numeral
from sandbox.steps import Steps


def slashed_reading(cells: ColumnCells, choices: Choices) -> Steps[str | dict[str, DateFormat]]:
    """The total, or the dates' formats. Neither if few cells are such, as 1/2 among numbers."""
    patterns = {p for p in cells.patterns if "/" in p and (form := numeral(p)) and form.out_of}
    if not patterns or not slashed_pairs(cells.column.first_cells(), mostly=True):
        return ""
    pairs: set[tuple[str, int]] = set()
    for run in cells.runs:
        pairs |= slashed_pairs(set(run.split(JOINT)))
        yield 0.0
    totals = {total for _, total in pairs}
    meaning = choices.slashes if could_be_dates(pairs) else "marks"
    if not meaning and re.search(r"\b(date|day|datum|fecha)\b", cells.column.name, re.IGNORECASE):
        meaning = "dates"
    if not meaning:
        question = cells.asking(cells.first(patterns), "a mark or a date")
        raise AmbiguityError(question, "slashes", {"marks": "A mark", "dates": "A date"})
    if meaning == "dates":
        found = filter(None, map(DAY_AND_MONTH.fullmatch, patterns))
        spans = {m.string: {name: slice(*m.span(name)) for name in m.groupdict()} for m in found}
        return {p: DateFormat("no year", at, {"mark": "/"}, 0) for p, at in spans.items()}
    if len(totals) > 1:
        places = np.flatnonzero((yield from cells.having(patterns))).tolist()
        total = cells.text(places[0]).partition("/")[2].strip()
        other = (at for at in places if cells.text(at).partition("/")[2].strip() != total)
        raise cells.mixture("marks out of different totals", places[0], next(other))
    return str(totals.pop())
