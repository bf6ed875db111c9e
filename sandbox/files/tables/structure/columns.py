"""Naming a table's columns, and finding one by its name or number."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from sandbox.engine.dataset import Variable
from sandbox.files.csv_export import from_text
from sandbox.files.tables.cell_kinds import CellKind, is_comment
from sandbox.files.tables.choices import TableError, one_line, quoted
from sandbox.files.tables.date_formats import month_number
from sandbox.files.tables.formats.grid import JOINT, CellGrid
from sandbox.files.tables.formats.spaced import SPACE
from sandbox.files.tables.structure.heading import Heading
from sandbox.input.numerals import UNIT

MAX_NAME = 200
ROWS_SAMPLED = 200
MOST_SEARCHED = 80  # columns

# A bare number in brackets, as in "Quiz (20)", is not a unit.
_BRACKETED = re.compile(r"(.+?) ?[(\[](?![/\d ]+[)\]])([^()\[\]]{1,20})[)\]]")


@dataclass(frozen=True, slots=True)
class FileColumn:
    index: int
    name: str  # as the file has it, numbered if it is empty or repeated
    variable: Variable  # the name and its unit, apart
    aliases: frozenset[str]  # whatever else the heading calls it, case-folded
    kind: CellKind
    grid: CellGrid
    rows: range  # the table's body
    # What it joins: a date and a time, or a year, a month and so on. It has no cells itself.
    parts: tuple["FileColumn", ...] = ()
    half_follows: bool = False  # the next column says AM or PM
    month_names: bool = False  # its cells are given as the months' numbers

    @property
    def bare_name(self) -> str:
        """Without its unit, or the number that tells it from a namesake."""
        return re.sub(r" \(column \d+\)", "", self.variable.name)

    def runs(self, rows: range | None = None) -> Iterator[str]:
        runs = self.grid.column(self.index, self.rows if rows is None else rows)
        return map(_numbered_months, runs) if self.month_names else runs

    def first_cells(self) -> list[str]:
        return JOINT.join(self.runs(self.rows[:ROWS_SAMPLED])).split(JOINT)

    def cell(self, place: int) -> str:
        text = self.grid.cell(self.rows[place], self.index)
        return _numbered_months(text) if self.month_names else text


def _numbered_months(run: str) -> str:
    return JOINT.join(str(month_number(cell) or cell) for cell in run.split(JOINT))


def name_columns(grid: CellGrid, heading: Heading, body: range) -> tuple[FileColumn, ...]:
    rows = [[from_text(one_line(cell[:MAX_NAME])) for cell in grid.row(i)] for i in heading.rows]
    written = rows[-1][0] if rows else ""
    # In a sheet or among cells, "# sold" and "% correct" are names.
    marks = "#/% " if grid.separator == SPACE or heading.rows[:1] != (0,) else "#/ "
    for row in rows:
        if grid.separator and is_comment(row[0]):
            row[0] = row[0].lstrip(marks) or row[0]
    if heading.lacks_first_name(grid):
        rows = [["", *row[:-1]] for row in rows]
    nothing = [""] * grid.width
    if len(rows) == 3 and _are_units(rows[1], rows[0]) and not _are_units(rows[2], rows[1]):
        rows.insert(0, rows.pop())  # the names are over the units, whatever follows those
    units = rows.pop() if len(rows) > 1 and _are_units(rows[-1], rows[-2]) else nothing
    names = rows[-1] if rows else nothing
    groups = rows[-2] if len(rows) > 1 else nothing
    repeats = Counter(names)
    columns = []
    for index, (name, group, unit) in enumerate(zip(names, groups, units, strict=True)):
        bracketed = _BRACKETED.fullmatch(name)
        variable = Variable(bracketed[1], bracketed[2]) if bracketed else Variable(name)
        aliases = {name, variable.name, group, unit, f"{name} {unit}", f"{group} {name}"}
        if name and not index and written.endswith(name):
            aliases |= {written, written.lstrip("#/% ")}
        if not name or repeats[name] > 1:
            if group and groups.count(group) == 1:
                name = f"{group} {name}".strip()
            elif name or group:
                name = f"{name or group} (column {index + 1})"
            else:
                name = f"Column {index + 1}"
            variable = Variable(name)
        if unit.strip("()[]-"):
            variable = Variable(name, unit.strip("()[]"))
        aliases = {alias.strip().casefold() for alias in (*aliases, variable.label)} - {""}
        kind = heading.layout.kinds.get(index, CellKind.TEXT)
        columns.append(FileColumn(index, name, variable, frozenset(aliases), kind, grid, body))
    return tuple(columns)


def _are_units(row: list[str], names: list[str]) -> bool:
    cells = [cell for cell in row if cell]
    known = sum(bool(re.fullmatch(UNIT, cell)) for cell in cells)
    sparser = len(cells) < sum(map(bool, names))
    return known == len(cells) or (known > 0 and sparser) or 2 * known > len(cells)


def find(
    wanted: str | int,
    names: Sequence[str],
    noun: str,
    aliases: Sequence[frozenset[str]] = (),
    joined: int = 0,
) -> int:
    """The place of a column or sheet. A name wins over a number, since names can be numbers.

    Failing both, a word or two of a name will do, as a form's names are whole questions.
    """
    if isinstance(wanted, str):
        text = one_line(wanted)
        words = re.compile(rf"(?<!\w){re.escape(text)}(?!\w)", re.IGNORECASE)
        own = names[: len(names) - joined]  # a joined column repeats its parts' words
        wordy = any(map(str.isalpha, text))
        for matches in (
            [at for at, name in enumerate(names) if name == text],
            [at for at, name in enumerate(names) if name.casefold() == text.casefold()],
            [at for at, others in enumerate(aliases) if text.casefold() in others],
            [at for at, name in enumerate(own) if wordy and words.search(name)],
        ):
            if len(matches) == 1:
                return matches[0]
            if matches:
                numbers = " and ".join(str(at + 1) for at in matches[:5])
                raise TableError(f"{quoted(text)} names {noun}s {numbers}. Give the number.")
        wanted = int(text) if re.fullmatch("[0-9]{1,9}", text) else wanted
    if isinstance(wanted, int) and 1 <= wanted <= len(names):
        return wanted - 1
    listed = ", ".join(f"{at} {quoted(name)}" for at, name in enumerate(names[:12], 1))
    more = f" and {len(names) - 12:,} more" if len(names) > 12 else ""
    raise TableError(f"There is no {noun} {quoted(str(wanted))}. The {noun}s are {listed}{more}.")
