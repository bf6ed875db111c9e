"""Opening a source as a table: its grid, its named columns and the rows that hold data."""

from dataclasses import dataclass, replace

import numpy as np

from sandbox.files.tables import limits
from sandbox.files.tables.cell_kinds import VALUES, count_values
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError, one_line, quoted
from sandbox.files.tables.formats.grid import CellGrid, blocks_of
from sandbox.files.tables.formats.text import text_grid
from sandbox.files.tables.formats.workbook import is_workbook, open_workbook, sheet_grid
from sandbox.files.tables.structure.body import Body, find_body
from sandbox.files.tables.structure.columns import FileColumn, find, name_columns
from sandbox.files.tables.structure.heading import find_heading
from sandbox.files.tables.structure.joining import joined_columns, with_halves_of_day
from sandbox.steps import Steps, stage


@dataclass(frozen=True, slots=True)
class TableSource:
    name: str  # for messages
    content: bytes | str  # a file's bytes, or the text of a paste


@dataclass(frozen=True, slots=True)
class FoundTable:
    name: str
    grid: CellGrid
    columns: tuple[FileColumn, ...]
    header: int  # the row of names, from 1; 0 if there is none
    body: Body
    sheets: tuple[str, ...] = ()
    sheet: int = 0  # its place among the sheets

    @property
    def usable(self) -> list[FileColumn]:
        """The columns of numbers or dates."""
        return [column for column in self.columns if column.kind in VALUES]


def open_table(source: TableSource, choices: Choices | None = None) -> Steps[FoundTable]:
    """Without a chosen sheet, a workbook opens at its first visible sheet that has a table."""
    choices, content = choices or Choices(), source.content
    if len(content) > limits.MAX_BYTES:
        raise limits.too_large()
    if isinstance(content, str) or not is_workbook(content):
        if choices.sheet is not None:
            raise TableError("It is a text file, so it has no sheets to choose from.")
        return _table(source.name, (yield from text_grid(content)), choices)

    book, visible = yield from stage(open_workbook(content), 0.0, 0.2)
    sheets = tuple(map(one_line, visible))
    if choices.sheet is None:
        places = [at for at, shown in enumerate(visible.values()) if shown]
    else:
        places = [find(choices.sheet, sheets, "sheet")]
    failures, unsuited = [], None
    for place in places:
        try:
            grid = yield from stage(sheet_grid(book, list(visible)[place]), 0.2, 1.0)
            table = replace(_table(source.name, grid, choices), sheets=sheets, sheet=place)
            if _suits(table, choices):
                return table
            unsuited = unsuited or table
        except AmbiguityError:
            raise
        except TableError as error:
            sheet = f"Sheet {quoted(sheets[place])}"
            failures.append(TableError(f"{sheet}: {error}", f"{sheet}: {error.discreet}"))
    if unsuited:
        return unsuited
    raise failures[0] if failures else TableError("It has no sheets of cells.")


def _suits(table: FoundTable, choices: Choices) -> bool:
    """Whether a sheet has rows enough for a line, and any columns asked for by name."""
    names = {name for column in table.columns for name in (*column.aliases, column.name.casefold())}
    wanted = [c for c in (choices.x, choices.y) if isinstance(c, str) and not c.isdigit()]
    return len(table.body.rows) > 1 and all(one_line(c).casefold() in names for c in wanted)


def _upright(grid: CellGrid) -> CellGrid:
    """Textbooks print x along one row and y along the next. As they stand, those are two points."""
    if grid.filled.sum() > 4:
        return grid
    rows = [grid.row(index) for index in np.flatnonzero(grid.filled).tolist()]
    rows = [row for row in rows if sum(map(bool, row)) > 1]
    if len(rows) != 2 or min(map(count_values, rows)) < 3:
        return grid
    return CellGrid(list(blocks_of(zip(*rows, strict=True))), grid.separator, turned=True)


def _table(name: str, grid: CellGrid, choices: Choices) -> FoundTable:
    grid = _upright(grid)
    heading = find_heading(grid, choices.header)
    body = find_body(grid, heading, keep_last_row=choices.last_row == "data")
    columns = name_columns(grid, heading, body.rows)
    if len(heading.layout.kinds) < 2:
        only = columns[next(iter(heading.layout.kinds))]
        first = grid.row(body.rows[0])
        lone = (
            f"A line needs two columns of numbers or dates, and {quoted(only.name)} "
            "is the only one."
        )
        if words := [c for c in columns if c is not only and first[c.index].strip()]:
            # Text with digits in it, such as 12/20, is what was meant as the other column.
            meant = next((c for c in words if first[c.index].strip()[0].isdigit()), words[0])
            holds = f"{lone} {quoted(meant.name)} holds text"
            raise TableError(
                f"{holds} such as {quoted(first[meant.index])}.",
                f"{holds}, as in row {body.rows[0] + 1:,}.",
            )
        raise TableError(lone)
    columns = with_halves_of_day(columns)
    columns += joined_columns(columns)
    return FoundTable(name, grid, columns, heading.rows[-1] + 1 if heading.rows else 0, body)
