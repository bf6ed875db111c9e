"""Finding where a table ends, and refusing rows whose cells may have slipped sideways."""

import re
from dataclasses import dataclass
from string import digits

import numpy as np

from sandbox.files.tables.cell_kinds import CellKind, count_values, is_comment, kind_of
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError
from sandbox.files.tables.formats.grid import CellGrid, GridRow
from sandbox.files.tables.formats.spaced import SPACE
from sandbox.files.tables.structure.heading import Heading, RowLayout, look_limit
from sandbox.steps import Steps

ROWS_A_STEP = 500  # of those that are looked at one by one
_FIGURE = re.compile(r"\W{0,3}\d")
TOTAL_WORDS = ("total", "sum", "gesamt", "somme", "totaal", "合计", "合計")
TOTAL = rf"(?:grand |sub-?|ins|zwischen)?(?:{'|'.join(TOTAL_WORDS)})(?:s|e|me|a)?"
_MARKS = "(?:mark|score|grade|point|result)s?"
# A mark book says what each test is out of, in a row that looks like a pupil's.
_FULL_MARKS = re.compile(
    rf"(?:(?:max(?:imum|\.)?|full|total|possible|available) {_MARKS}(?: possible| available)?"
    rf"|{_MARKS} (?:possible|available)|(?:{_MARKS} )?out of|max(?:imum|\.)? possible)\W*",
    re.IGNORECASE,
)
_SUMMARY = re.compile(
    rf"(?:{TOTAL}|Σ|overall|means?|averages?|avg|median|mittelwert|durchschnitt|moyenne"
    r"|promedio|sd|st(?:d|andard)?\.? ?dev(?:iation)?|std|variance|minimum|maximum|range|count)"
    r"(?:\W*|\W.*(?:all|rows|\))|:.*)"
    r"|(?:class|column|group|overall) (?:total|mean|average|avg|median)\W*"
    rf"|(?:class )?(?:mean|average|avg|median|highest|lowest|top|min(?:imum)?) {_MARKS}\W*"
    rf"|{_FULL_MARKS.pattern}",
    re.IGNORECASE,
)
_ALSO_NAMES = ("min", "max", "n", "mode", "highest", "lowest")  # summaries only in company


@dataclass(frozen=True, slots=True)
class Body:
    rows: range
    summaries: tuple[int, ...]  # full marks above the data; totals and averages under it
    next_table: int | None  # the heading of another table further down
    max_row: int | None = None  # one labelled Max, which is full marks or a pupil


def find_body(grid: CellGrid, heading: Heading, choices: Choices) -> Steps[Body]:
    first, chosen = heading.first, choices.last_row
    if isinstance(chosen, int):
        last, summaries, next_table = chosen - 1, list[int](), None
        if not first <= last < grid.height:
            raise TableError(f"The last row must be from {first + 1:,} to {grid.height:,}.")
    else:
        next_table = _next_table(grid, heading)
        last, summaries = foot(grid, heading, next_table, keep_last_row=chosen == "data")
    ends = [first] if chosen else [first, last]
    max_row = _row_of_maxima(grid, heading.layout, range(first, last + 1), ends)
    if max_row is not None and _is_full_marks(grid, heading.layout, max_row, choices):
        summaries = sorted([max_row, *summaries])
        first, last = first + (max_row == first), last - (max_row == last)
    elif first < last and _gives_full_marks(grid.row(first), grid.row(last)):
        first, summaries = first + 1, [first, *summaries]
    body = Body(range(first, last + 1), tuple(summaries), next_table, max_row)
    if grid.separator in (",", SPACE):
        yield from _check_lengths(grid, heading, body.rows)
    return body


def foot(
    grid: CellGrid, heading: Heading, stop: int | None, keep_last_row: bool = False
) -> tuple[int, list[int]]:
    """The last row of data before `stop`, and the summaries under it."""
    filled = heading.first + np.flatnonzero(grid.filled[heading.first : stop])
    tail = {index: grid.row(index) for index in filled[-look_limit(grid) :].tolist()}
    summaries = [] if keep_last_row else _summaries(tail, heading.layout)
    rows = [index for index in tail if not summaries or index < summaries[0]]
    if not rows:
        raise TableError("It has column names but no rows of data.")
    last = next((i for i in reversed(rows) if heading.layout.is_data(tail[i])), rows[-1])
    for index in rows[rows.index(last) + 1 :]:
        if not _is_incomplete_data(tail[index], heading.layout, adjoins=index == last + 1):
            break
        last = index
    return last, summaries


def _row_of_maxima(grid: CellGrid, layout: RowLayout, rows: range, ends: list[int]) -> int | None:
    """A row labelled Max that no other beats, and whose numbers are such as tests are out of."""
    for index in (at for at in ends if re.fullmatch(r"max(imum)?\W*", _label(grid.row(at)))):
        tops = _marks(grid.row(index), layout)
        others = [_marks(grid.row(at), layout) for at in rows[: look_limit(grid)] if at != index]
        unbeaten = all(row.get(c, 0) <= top for row in others for c, top in tops.items())
        if tops and others and unbeaten and all(t % 2 == 0 or t % 5 == 0 for t in tops.values()):
            return index
    return None


def _is_full_marks(grid: CellGrid, layout: RowLayout, index: int, choices: Choices) -> bool:
    if not choices.max_row and any(top % 5 for top in _marks(grid.row(index), layout).values()):
        question = f"No row beats row {index + 1:,}. Does it give the full marks, or is it data?"
        labels = {"marks": "Full marks: leave it out", "data": "Data"}
        raise AmbiguityError(question, "max_row", labels)
    return choices.max_row != "data"


def _marks(row: GridRow, layout: RowLayout) -> dict[int, float]:
    cells = {column: row[column].strip().replace(",", ".") for column in layout.kinds}
    return {c: float(cell) for c, cell in cells.items() if re.fullmatch(r"\d+(\.\d+)?", cell)}


def _label(row: GridRow) -> str:
    return next((cell.strip().casefold() for cell in row if kind_of(cell) is CellKind.TEXT), "")


def _gives_full_marks(row: GridRow, last_row: GridRow) -> bool:
    return bool(_FULL_MARKS.fullmatch(_label(row))) and _label(row) != _label(last_row)


def _next_table(grid: CellGrid, heading: Heading) -> int | None:
    """New names after a gap start another table. The same names again carry this one on."""
    filled = grid.filled[heading.first :]
    own = [grid.row(index) for index in heading.rows]
    gaps = heading.first + np.flatnonzero(~filled[:-1] & filled[1:])[: look_limit(grid)]
    for gap in gaps.tolist():
        found = None
        for index in range(gap + 1, min(gap + 6, grid.height)):
            row = grid.row(index)
            if row in own or (found is None and heading.layout.is_data(row)):
                break
            if found is not None and count_values(row) >= 2 and gap > heading.first:
                return found
            if heading.layout.is_heading(row) and not is_comment(row[0]):
                found = index if found is None else found
    return None


def _summaries(tail: dict[int, GridRow], layout: RowLayout) -> list[int]:
    """The labelled rows at the foot. A label that the data also use is only a category."""
    found, labels = [], set()
    for index in reversed(tail):
        row = tail[index]
        label = _label(row)
        if count_values(row) and (_SUMMARY.fullmatch(label) or label in _ALSO_NAMES):
            found.append(index)
            labels.add(label)
        elif layout.is_data(row):
            break
    above = {cell.strip().casefold() for i, row in tail.items() if i not in found for cell in row}
    lone_name = len(found) == 1 and labels <= set(_ALSO_NAMES) and found[0] - 1 in tail
    if lone_name or len(found) == len(tail) or (labels & above and found[-1] - 1 in tail):
        return []
    return sorted(found)


def _is_incomplete_data(row: GridRow, layout: RowLayout, *, adjoins: bool) -> bool:
    """Whether a row under the last whole one is data that lacks a value, or starts the footer."""
    fitting, foreign = layout.tally(row)
    words = [cell for cell in row if kind_of(cell) is CellKind.TEXT]
    if not adjoins:
        return bool(fitting) and not foreign and (layout.says_missing(row) or not words)
    cells = [cell for cell in row if cell.strip()]
    if fitting:
        return not re.match(r"\D+:", row[0])
    is_note = len(cells) == 1 and bool(re.search(r"[:©]|^\W|(\S+ ){3}|[-_=]{3}", cells[0]))
    return bool(cells) and not foreign and not is_note


def _check_lengths(grid: CellGrid, heading: Heading, rows: range) -> Steps[None]:
    lengths = grid.lengths[rows.start : rows.stop]
    filled = grid.filled[rows.start : rows.stop]
    names = grid.lengths[list(heading.rows)]
    named = len(names) and grid.separator == ","
    width = int(names.max() if named else np.bincount(lengths[filled]).argmax())
    width += bool(named) and heading.lacks_first_name(grid)
    after_values = max((c for c in heading.layout.kinds if c < width), default=0) + 1
    odd = lengths > width if grid.separator == "," else (lengths != width) & filled
    places = np.flatnonzero(odd)
    if len(places) > look_limit(grid):  # as where every row ends in a comma
        suspect = lengths < width
        suspect[places[: look_limit(grid)]] = True
        for column in range(after_values, grid.width):
            suspect[(yield from grid.search(column, rows, digits, _FIGURE.match))] = True
        places = np.flatnonzero(odd & suspect)
    for done, index in enumerate((rows.start + places).tolist(), 1):
        if not done % ROWS_A_STEP:
            yield 1.0
        row, length = grid.row(index), int(grid.lengths[index])
        if is_comment(row[0]) or count_values(row) < 2:
            continue
        if length < width or count_values(row[after_values:]):
            hint = (
                "A comma inside a number or a name needs quotation marks around its cell."
                if grid.separator == ","
                else "Spaces do not show which cell is which: fill the gaps with NA, or use commas."
            )
            raise TableError(
                f"Row {index + 1:,} has {length} cells, but the table has {width}. {hint}"
            )
