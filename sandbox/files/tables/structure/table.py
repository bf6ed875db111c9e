"""Opening a source as a table: its grid, its named columns and the rows that hold data."""

from dataclasses import dataclass, replace

import numpy as np

from sandbox.files.tables import limits
from sandbox.files.tables.cell_kinds import VALUES, count_values
from sandbox.files.tables.choices import AmbiguityError, Choices, TableError, one_line, quoted
from sandbox.files.tables.date_formats import month_number
from sandbox.files.tables.formats.decoding import WESTERN
from sandbox.files.tables.formats.grid import CellGrid, blocks_of
from sandbox.files.tables.formats.text import text_grid
from sandbox.files.tables.formats.workbook import is_workbook, open_workbook, sheet_grid
from sandbox.files.tables.structure.body import Body, find_body
from sandbox.files.tables.structure.columns import FileColumn, find, name_columns
from sandbox.files.tables.structure.heading import Heading, find_heading
from sandbox.files.tables.structure.joining import joined_columns, with_halves_of_day
from sandbox.files.tables.structure.spelled import with_whole_kinds
from sandbox.steps import Steps, stage


@dataclass(frozen=True, slots=True)
class TableSource:
    name: str  # for messages
    content: bytes | str  # a file's bytes, or the text of a paste
    code_page: str = WESTERN  # for bytes that are not Unicode, unless an encoding is chosen


class LayoutError(TableError):
    """The cells were read, but make no table. Another sheet, row of names or last row may."""

    def __init__(self, cause: TableError, grid: CellGrid | None, sheet: str = "") -> None:
        super().__init__(f"{sheet}{cause}", f"{sheet}{cause.discreet}")
        self.grid, self.sheets, self.sheet = grid, tuple[str, ...](), 0


@dataclass(frozen=True, slots=True)
class FoundTable:
    name: str
    grid: CellGrid
    columns: tuple[FileColumn, ...]
    heading: Heading
    body: Body
    sheets: tuple[str, ...] = ()
    sheet: int = 0  # its place among the sheets

    @property
    def header(self) -> int:
        """The row of names, from 1; 0 if there is none."""
        return self.heading.rows[-1] + 1 if self.heading.rows else 0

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
        grid = yield from text_grid(content, choices.encoding, source.code_page)
        return (yield from _table(source.name, grid, choices))

    book, visible = yield from stage(open_workbook(content), 0.0, 0.2)
    sheets = tuple(map(one_line, visible))
    if choices.sheet is None:
        places = [at for at, shown in enumerate(visible.values()) if shown]
    else:
        places = [find(choices.sheet, sheets, "sheet")]
    failures, unsuited = list[LayoutError](), None
    for place in places:
        try:
            grid = yield from stage(sheet_grid(book, list(visible)[place]), 0.2, 1.0)
            table = yield from _table(source.name, grid, choices)
            table = replace(table, sheets=sheets, sheet=place)
            if _suits(table, choices):
                return table
            unsuited = unsuited or table
        except AmbiguityError:
            raise
        except TableError as error:
            cells = error.grid if isinstance(error, LayoutError) else None
            failures.append(LayoutError(error, cells, f"Sheet {quoted(sheets[place])}: "))
            failures[-1].sheets, failures[-1].sheet = sheets, place
            del failures[1:]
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
    counts = [count_values(row) + sum(map(bool, map(month_number, row))) for row in rows]
    if len(rows) != 2 or min(counts) < 3:
        return grid
    turned = CellGrid(list(blocks_of(zip(*rows, strict=True))), grid.separator, turned=True)
    turned.code_page, turned.letters_in_doubt = grid.code_page, grid.letters_in_doubt
    return turned


def _table(name: str, grid: CellGrid, choices: Choices) -> Steps[FoundTable]:
    grid = _upright(grid)
    try:
        return (yield from _found(name, grid, choices))
    except AmbiguityError:
        raise
    except TableError as error:
        raise LayoutError(error, grid) from None


def _found(name: str, grid: CellGrid, choices: Choices) -> Steps[FoundTable]:
    stop = choices.last_row if isinstance(choices.last_row, int) else None
    if stop is not None and stop <= (choices.header or 0):
        raise TableError("The last row must be under the row of names.")
    heading = find_heading(grid, choices.header, stop)
    body = yield from find_body(grid, heading, choices)
    columns = with_whole_kinds(name_columns(grid, heading, body.rows))
    if not (usable := [column for column in columns if column.kind in VALUES]):
        raise TableError("It has no rows of numbers.")
    if len(usable) < 2:
        (only,) = usable
        first = grid.row(body.rows[0])
        lone = (
            f"A line needs two columns of numbers or dates, and {quoted(only.name)} "
            "is the only one."
        )
        if words := [c for c in columns if c is not only and first[c.index].strip()]:
            # Text with digits in it, such as 120/80, is what was meant as the other column.
            meant = next((c for c in words if first[c.index].strip()[0].isdigit()), words[0])
            holds = f"{lone} {quoted(meant.name)} holds text"
            raise TableError(
                f"{holds} such as {quoted(first[meant.index])}.",
                f"{holds}, as in row {body.rows[0] + 1:,}.",
            )
        raise TableError(lone)
    columns = with_halves_of_day(columns)
    columns += joined_columns(columns)
    return FoundTable(name, grid, columns, heading, body)
