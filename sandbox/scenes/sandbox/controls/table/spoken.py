"""The table for a screen reader, whichever tab is open. It hides what the Table tab hides."""

from functools import cache

import numpy as np

from sandbox.engine.table import Table
from sandbox.memo import Memo, memoised
from sandbox.scenes.sandbox.controls.table.columns import PrintedColumn, PrintedColumns
from sandbox.scenes.sandbox.model.display import Layer, Tab
from sandbox.scenes.sandbox.model.sorting import SortedRows, row_order
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import HIDDEN
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.ui.spoken import MOST_ROWS, Speech, Spoken, part_of

MOST_COLUMNS = 16


@memoised
def spoken_table(visible: VisibleResults, memo: Memo) -> Speech:
    """Printed when it is first asked for, and kept until the results change.

    That is between frames, so it needs a memo of its own to keep the columns that did not change.
    """

    @cache
    def speech() -> Spoken:
        document = visible.document
        # The open table has sorted the rows already, in the frames' memo.
        order = row_order(document) if document.display.tab is Tab.TABLE else None
        with memo.frame():
            return _table(visible, row_order(document) if order is None else order)

    return speech


def _table(visible: VisibleResults, order: SortedRows | Table) -> Spoken:
    if not visible.sees(Layer.POINTS):
        return Spoken("text", POINTS_HIDDEN)
    document, count = visible.document, len(visible.document.table)
    if not count:
        return Spoken("text", "There are no points yet. Type some in the Table tab, or paste them.")
    rows = order.rows_at(np.arange(min(count, MOST_ROWS)))
    printed = PrintedColumns(visible, rows)
    columns = [_cells(printed[index]) for index in range(min(len(printed), MOST_COLUMNS))]
    numbers = [
        f"{at + 1}, left out" if row in document.spec.excluded else f"{at + 1}"
        for at, row in enumerate(rows.tolist())
    ]
    name = part_of("Data", len(rows), count, "the first")
    if len(printed) > MOST_COLUMNS:
        name += f" ({MOST_COLUMNS} of {len(printed):,} columns)"
    return Spoken("table", name, rows=list(zip(["Row", *numbers], *columns, strict=True)))


def _cells(column: PrintedColumn) -> list[str]:
    concealed = column.data and column.data.hidden
    cells = (
        "hidden" if concealed or (cell == HIDDEN and not column.data) else cell
        for cell in column.cells
    )
    return [column.heading, *cells]
