"""Which of a file's rows the preview lists, what each was taken as, and what may be seen of it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import filterfalse, pairwise
from typing import Literal

from sandbox.dialogs.opening.attempt import LoadResult
from sandbox.files.tables import FoundTable
from sandbox.files.tables.cell_kinds import VALUES, CellKind, count_values, kind_of, wordless
from sandbox.files.tables.choices import one_line
from sandbox.files.tables.date_formats import month_number
from sandbox.files.tables.formats.grid import CellGrid, GridRow

RowRole = Literal["names", "data", "left out", ""]
LONGEST_CELL = 80
_YEAR = re.compile(r"\s*(18|19|20)\d\d\b")


@dataclass
class PreviewRows:
    result: LoadResult
    grid: CellGrid
    listed: Sequence[int | range]  # a range is rows that are folded away
    trusted: tuple[int, ...]  # names that the reader found, as against a row that was clicked
    _rows: dict[int, GridRow] = field(default_factory=dict)  # far ones are slow to fetch in turn

    @staticmethod
    def of(result: LoadResult, before: "PreviewRows | None") -> "PreviewRows | None":
        """While the cells are the same, the list stays as it was, so that no row jumps."""
        attempt = result.attempt
        if (grid := attempt.grid) is None:
            return None
        found = attempt.table.heading.rows if attempt.table and not attempt.choices.header else ()
        if before and before.grid.height == grid.height:
            return PreviewRows(result, grid, before.listed, found or before.trusted)
        return PreviewRows(result, grid, _folded(result, grid), found)

    @property
    def table(self) -> FoundTable | None:
        return self.result.attempt.table

    @property
    def names_row(self) -> int | None:
        header = self.table.header if self.table else self.result.attempt.choices.header
        if self.table and (chosen := self.result.attempt.choices.header):
            header = chosen  # a row of units may follow it
        return header - 1 if header else None

    @property
    def last_row(self) -> int | None:
        chosen = self.result.attempt.choices.last_row
        if self.table:
            return self.table.body.rows[-1]
        return chosen - 1 if isinstance(chosen, int) else None

    def unfold(self) -> None:
        self.listed = range(self.grid.height)

    def role(self, row: int) -> RowRole:
        table, used = self.table, self.result.used
        if table is None:
            return "names" if row == self.names_row else ""
        if row in table.heading.rows:
            return "names"
        if row not in table.body.rows:
            return "left out"
        return "data" if used is None or used[row - table.body.rows.start] else "left out"

    def text(self, row: int, column: int, shows_text: bool) -> str | None:
        """None for text that is out of sight. A pupil's row may be taken for the names, so only a
        row of words or years that the reader found shows those that are not over numbers."""
        cells = self._cells(row)
        cell = one_line(cells[column][:LONGEST_CELL]) if column < len(cells) else ""
        if shows_text:
            return cell
        if self.table and row in self.table.heading.rows:
            named = row in self.trusted and not count_values(filterfalse(_YEAR.match, cells))
            if named or self.table.columns[column].kind in VALUES:
                return cell
        if self.table and self.table.columns[column].month_names and row in self.table.body.rows:
            return cell if month_number(cell) else None
        kind = kind_of(cell)
        return (
            None if kind is CellKind.TEXT else wordless(cell) if kind is CellKind.NUMBER else cell
        )

    def _cells(self, row: int) -> GridRow:
        if row not in self._rows:
            if len(self._rows) > 200:
                self._rows.clear()
            self._rows[row] = self.grid.row(row)
        return self._rows[row]


def _folded(result: LoadResult, grid: CellGrid) -> Sequence[int | range]:
    """The rows around each end of the table, and of the file."""
    table, height = result.attempt.table, grid.height
    if table is None:
        kept = {*range(8), *range(height - 3, height)}
    else:
        body = table.body.rows
        first = min((*table.heading.rows, body.start))
        kept = {*range(first - 1, body.start + 4), *range(body.stop - 2, body.stop + 2)}
    rows = sorted(row for row in {0, *kept, height - 1} if 0 <= row < height)
    listed: list[int | range] = [0]
    for before, row in pairwise(rows):
        gap = range(before + 1, row)
        listed += [gap, row] if len(gap) > 2 else [*gap, row]
    return listed
