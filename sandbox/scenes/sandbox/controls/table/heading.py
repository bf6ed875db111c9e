"""What a column's heading offers, and the adding of a column."""

from dataclasses import replace
from functools import partial

import numpy as np

from sandbox.engine.table import ColumnKind
from sandbox.scenes.sandbox.controls.table.entry import CellPlace
from sandbox.scenes.sandbox.controls.table.filling import LONGEST_NAME, check_room
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model import cells
from sandbox.scenes.sandbox.model.display import Sort
from sandbox.scenes.sandbox.model.sorting import row_order
from sandbox.steps import in_one_long_step
from sandbox.ui import Notify, Outcome, Page, Rect
from sandbox.ui.requests import Focus, ScrollTo, Work
from sandbox.ui.widgets import Choice, Row, Widget
from sandbox.ui.widgets.dialog import Popup
from sandbox.ui.widgets.inputs import Field

MOST_TEXTS_AT_ONCE = 20_000
DIRECTIONS = {
    ColumnKind.NUMBER: ("smallest first", "largest first"),
    ColumnKind.DATE: ("earliest first", "latest first"),
    ColumnKind.TEXT: ("A to Z", "Z to A"),
}


class ColumnMenu(Popup):
    def __init__(self, editor: Editor, key: int, anchor: Rect) -> None:
        self.editor, self.key, document = editor, key, editor.state.document
        column, choices = document.table[key], []
        for way, words in zip(("up", "down"), DIRECTIONS[column.kind], strict=True):
            sort = Sort(key, descending=way == "down")
            action = partial(editor.reading, [key], partial(self._sort, sort))
            choices += [
                Choice(f"sort.{way}", f"Sort {words}", action, chosen=sort == document.sort)
            ]
        if document.sort:
            choices += [Choice("sort.none", "Original order", partial(self._sort, None))]
        if column.kind is ColumnKind.TEXT or column.hidden:
            label = "Show the text" if column.hidden else "Hide the text"
            choices += [Choice("column.hide", label, partial(hide, editor, key, not column.hidden))]
        if key not in document.spec.in_use:
            choices += [Choice("column.remove", "Remove the column", self._remove)]
        super().__init__(anchor, choices, 300)

    def head(self, page: Page) -> Widget | None:
        if self.key not in (table := self.editor.state.document.table):
            return None
        column = table[self.key]
        name, unit = (
            Field(
                f"column.{part}",
                getattr(column.variable, part),
                partial(self._rename, part),
                placeholder=part.capitalize(),
                limit=LONGEST_NAME,
            )
            for part in ("name", "unit")
        )
        return Row(name, unit, weights=(2, 1), gap=6) if column.kind is ColumnKind.NUMBER else name

    def _rename(self, part: str, text: str) -> Outcome:
        document = self.editor.document
        if self.key not in document.table:
            return None
        old = document.table[self.key].variable
        new = replace(old, name=text.strip()) if part == "name" else replace(old, unit=text.strip())
        return self.editor.edit(document.with_variable(self.key, new))

    def _sort(self, sort: Sort | None) -> Outcome:
        editor = self.editor

        def show(_: None = None) -> Outcome:
            editor.held_order = None
            return [editor.edit(editor.document.showing(sort=sort)), ScrollTo("table", 0)]

        # The next layout does the sorting, and so many texts make that a wait.
        long = sort and len(editor.document.table[sort.key].labels) > MOST_TEXTS_AT_ONCE
        return Work(in_one_long_step(lambda: None), show, "Sorting") if long else show()

    def _remove(self) -> Outcome:
        if self.editor.refuses():
            return None
        return self.editor.edit(cells.without_column(self.editor.document, self.key))


def hide(editor: Editor, key: int, hidden: bool) -> Outcome:
    return editor.edit(cells.with_text_hidden(editor.document, key, hidden))


def add_column(editor: Editor) -> Outcome:
    """With its first cell open for typing."""
    if editor.refuses():
        return None
    try:
        check_room(editor.document, 0, 1)
    except ValueError as error:
        return Notify(str(error), error=True)
    document, (key,) = cells.with_new_columns(editor.document, 1)
    order = row_order(document, editor.held_order)
    row = int(order.rows_at(np.array([0]))[0]) if len(document.table) else None
    return [editor.edit(document), Focus(CellPlace(row, key).name(document))]
