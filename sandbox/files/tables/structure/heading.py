"""Finding where a table starts under its titles, and which of its columns hold values."""

import re
from collections import Counter
from dataclasses import dataclass
from itertools import pairwise

import numpy as np

from sandbox.files.tables.cell_kinds import VALUES, CellKind, count_values, is_comment, kind_of
from sandbox.files.tables.choices import AmbiguityError, TableError, quoted
from sandbox.files.tables.formats.grid import CellGrid, GridRow
from sandbox.files.tables.formats.spaced import SPACE
from sandbox.input.digit_patterns import digit_pattern, plain
from sandbox.input.numerals import UNIT, numeral

_THOUSANDS = re.compile(r"\d{3}(\.\d*)?")


def look_limit(grid: CellGrid) -> int:
    """How many rows are worth looking at one by one, in any one search."""
    return max(min(400, 60_000 // grid.width), 10)


@dataclass(frozen=True, slots=True)
class RowLayout:
    """The columns that hold values, and of which kind."""

    kinds: dict[int, CellKind]

    def tally(self, row: GridRow) -> tuple[int, int]:
        """How many of those cells hold their column's kind, and how many something else."""
        found = [(kind_of(row[column]), kind) for column, kind in self.kinds.items()]
        fitting = sum(seen is kind for seen, kind in found)
        present = sum(seen not in (CellKind.EMPTY, CellKind.MISSING) for seen, _ in found)
        return fitting, present - fitting

    def is_data(self, row: GridRow) -> bool:
        fitting, foreign = self.tally(row)
        return fitting >= min(2, len(self.kinds)) and fitting > foreign

    def says_missing(self, row: GridRow) -> bool:
        return any(kind_of(row[column]) is CellKind.MISSING for column in self.kinds)

    def is_heading(self, row: GridRow) -> bool:
        fitting, foreign = self.tally(row)
        return not fitting and foreign >= min(2, len(self.kinds))


@dataclass(frozen=True, slots=True)
class Heading:
    layout: RowLayout
    rows: tuple[int, ...]  # names, with any group names before and units after; may be empty
    first: int  # the first row under them

    def lacks_first_name(self, grid: CellGrid) -> bool:
        """R leaves the row labels unnamed. With commas, a comma in a number looks the same."""
        below = range(self.first, min(self.first + 5, grid.height))
        if not (self.rows and below):
            return False
        # Between spaces, the words of a title would pass for a whole row of names.
        names = self.rows[-1:] if grid.separator == SPACE else self.rows
        length = grid.lengths[list(names)].max() + 1
        if any(grid.lengths[at] != length for at in below if grid.filled[at]):
            return False
        rows = [grid.row(at)[:length] for at in below if grid.filled[at]]
        if not rows or length > grid.width or not rows[0][-1]:
            return False
        if grid.separator != "," or grid.has_quotes:
            return True
        has_points = any(re.fullmatch(r"-?\d*\.\d+", cell) for row in rows for cell in row)
        after_first = list(zip(*rows, strict=True))[1:]
        return has_points and not any(all(map(_THOUSANDS.fullmatch, c)) for c in after_first)


def find_heading(grid: CellGrid, header: int | None, stop: int | None = None) -> Heading:
    """No row from `stop` on is looked at."""
    if header is not None and not 0 <= header < grid.height:
        raise TableError(f"There is no data under row {header:,}.")
    sample = _sample(grid, header or 0, stop)
    layout = _layout(list(sample.values()))
    if header:
        below = next(iter(sample))
        units = layout.is_heading(sample[below])
        return Heading(layout, (header - 1, below)[: 1 + units], below + 1 if units else header)

    data = _first_run(sample, layout)
    above = [index for index in sample if index < data[0]]
    if grid.separator:  # a sheet has no comments
        above = [index for index in above if not _is_remark(index, sample, layout)]
    names, first = _names_above(sample, above, layout), data[0]
    if names:
        under = [index for index in above if index > names[-1] and not _is_rule(sample[index])]
        first = min([*under, first])
    else:
        while first - 1 in sample and _has_gaps_only(sample[first - 1], layout):
            first -= 1
    if header == 0:
        return Heading(layout, (), names[-1] if names and names[-1] == first - 1 else first)
    named = [sample[names[-1]][column] for column in layout.kinds] if names else []
    if not named or len(set(named)) < len(named):
        rest = [sample[index] for index in data if index != first]
        if rest and _is_names(first, sample[first], rest, layout, may_ask=not names):
            return Heading(layout, (first,), first + 1)
    return Heading(layout, tuple(names), first)


def _sample(grid: CellGrid, start: int, stop: int | None) -> dict[int, GridRow]:
    sample, with_values = {}, 0
    wanted = look_limit(grid)
    for index in (start + np.flatnonzero(grid.filled[start:stop])[: 25 * wanted]).tolist():
        row = sample[index] = grid.row(index)
        with_values += count_values(row) >= 2 and not is_comment(row[0])
        if with_values == wanted:
            break
    if not sample:
        raise TableError("It has no rows of data." if start else "It is empty.")
    return sample


def _layout(rows: list[GridRow]) -> RowLayout:
    rows = [row for row in rows if not is_comment(row[0]) or count_values(row)]
    kinds = [[kind_of(cell) for cell in row] for row in rows]
    for least in (2, 1):
        full = [row for row in kinds if sum(kind in VALUES for kind in row) >= least]
        columns = {}
        for column, cells in enumerate(zip(*full, strict=True)):
            counts = Counter(cells)
            best = max(VALUES, key=counts.__getitem__)
            if counts[best] and counts[best] >= counts[CellKind.TEXT]:
                columns[column] = best
        if columns:
            return RowLayout(columns)
    raise TableError("It has no rows of numbers.")


def _first_run(sample: dict[int, GridRow], layout: RowLayout) -> list[int]:
    """The data rows under one heading: the first run too long to be a file's own details."""
    data = [index for index, row in sample.items() if layout.is_data(row)]
    data = [index for index in data if not is_comment(sample[index][0])] or data
    data = data or [index for index, row in sample.items() if layout.tally(row)[0]]
    runs = [data[:1]]
    for before, index in pairwise(data):
        between = (sample[at] for at in range(before + 1, index) if at in sample)
        # A row of words amid the data, such as "absent", is no heading: a table came before it.
        has_names = len(runs) == 1 and data[0] - 1 in sample
        has_names = has_names and layout.is_heading(sample[data[0] - 1])
        unbroken = all(at in sample for at in range(before, index))
        if any(map(layout.is_heading, between)) and not (has_names and unbroken):
            runs.append([])
        runs[-1].append(index)
    return next((run for run in runs if len(run) >= 3), max(runs, key=len))


def _is_remark(index: int, sample: dict[int, GridRow], layout: RowLayout) -> bool:
    """A comment that cannot be the names: it says "key: value" or a sentence, or follows them."""
    row, before = sample[index], sample.get(index - 1)
    if not is_comment(row[0]) or count_values(row) > 1:
        return False
    cells = [cell for cell in (row[0].lstrip("#/% "), *row[1:]) if cell]
    if cells and (re.search(r":( |$)", cells[0]) or re.search(r" \w{4,}[.!]$", cells[-1])):
        return True
    if count_values(row) and cells[0].count(" ") > 1:  # as in "# Data from Smith, 2020"
        return True
    follows = before is not None and not is_comment(before[0]) and layout.is_heading(before)
    return follows and not all(re.fullmatch(UNIT, cell) for cell in cells)


def _names_above(sample: dict[int, GridRow], above: list[int], layout: RowLayout) -> list[int]:
    """Up to three adjoining rows of names, the nearest above the data."""
    rows = [index for index in above if not _is_rule(sample[index])]
    headings = [index for index in rows if layout.is_heading(sample[index])]
    if not headings or _details_follow(headings[-1], sample, rows, layout):
        return [index for index in rows[-1:] if _is_partial_names(sample[index], layout)]
    last = headings[-1]
    names = [last]
    units = sample[last + 1] if last + 1 in rows else None
    if units and not layout.tally(units)[0] and _is_partial_names(units, layout):
        names.append(last + 1)
    while len(names) < 3 and names[0] - 1 in headings:
        names.insert(0, names[0] - 1)
    return names


def _details_follow(
    index: int, sample: dict[int, GridRow], rows: list[int], layout: RowLayout
) -> bool:
    """Whether a row of words only opens a file's details, which end before the table starts."""
    between = [at for at in rows if at > index]
    if is_comment(sample[index][0]) and len(between) > 2:
        return True
    return any(layout.tally(sample[at])[1] and at + 1 not in sample for at in between)


def _is_partial_names(row: GridRow, layout: RowLayout) -> bool:
    """Names with a gap or a number among them, such as ",height" or "dose,2020"."""
    return layout.tally(row)[1] > 0 and any(cell.strip() for cell in row[1:])


def _is_rule(row: GridRow) -> bool:
    """Or the types that a tibble prints under its names."""
    text = "".join(row)
    return bool(re.fullmatch(r"[-=_+:#\s]*|(\s*<\w+>)+", text) and re.search("[-=_#]{3}|<", text))


def _has_gaps_only(row: GridRow, layout: RowLayout) -> bool:
    fitting, foreign = layout.tally(row)
    return not foreign and (fitting > 0 or layout.says_missing(row)) and not _is_rule(row)


def _is_names(
    index: int, row: GridRow, rest: list[GridRow], layout: RowLayout, *, may_ask: bool
) -> bool:
    """Whether a first row that looks like data is really names, such as years."""
    has_words = layout.tally(row)[1] > 0
    has_units = _has_units(row, layout) and not any(_has_units(other, layout) for other in rest)
    if (has_words or has_units) if may_ask else (has_words and has_units):
        return True
    if not (steps := _rising_integers(row, layout)):
        return False
    alike = bool(_rising_integers(rest[0], layout))
    labelled = any(kind_of(cell) is CellKind.TEXT for cell in row) or not row[0].strip()
    if all(1800 <= year <= 2100 for year in steps):
        cells = [other[c].strip() for other in rest for c in layout.kinds if row[c].strip()]
        years = sum(bool(re.fullmatch(r"(1[7-9]|2[01])\d\d([.,]\d*)?", cell)) for cell in cells)
        same_size = alike and all(re.fullmatch(r"\d{3,4}", cell) for cell in cells if cell)
        if (4 * years < len(cells) and not same_size) or (len(steps) > 3 and not alike):
            return True
        alike = alike and not (labelled and 2 * years < len(cells))
    even = len({after - before for before, after in pairwise(steps)}) == 1
    if may_ask and even and not alike and (labelled or len(steps) > 3):
        question = f"Is row {index + 1}, {quoted(', '.join(row[:6]))}, the column names or data?"
        labels = {index + 1: "Column names", 0: "Data"}
        discreet = f"Is row {index + 1} the column names or data?"
        raise AmbiguityError(question, "header", labels, discreet)
    return False


def _has_units(row: GridRow, layout: RowLayout) -> bool:
    forms = [numeral(digit_pattern(plain(row[column]))) for column in layout.kinds]
    return any(form and form.unit for form in forms) or all(form and form.noted for form in forms)


def _rising_integers(row: GridRow, layout: RowLayout) -> list[int]:
    cells = [cell for column in layout.kinds if (cell := row[column].strip())]
    found = [re.fullmatch(r"([0-9]{1,6})(?: ?[*(\[].*)?", cell) for cell in cells]
    if len(cells) < 2 or not all(found):
        return []
    values = [int(match[1]) for match in found if match]
    steps = [after - before for before, after in pairwise(values)]
    yearly = all(1800 <= value <= 2100 for value in values)
    return values if min(steps) > 0 or (yearly and max(steps) < 0) else []
