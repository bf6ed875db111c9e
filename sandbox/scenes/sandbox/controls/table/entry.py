"""Typing in the table: what a cell does with its text, and where each key goes next."""

from dataclasses import dataclass
from functools import partial
from typing import Literal, NamedTuple

import numpy as np

from sandbox.engine.rows import NO_ROWS
from sandbox.scenes.sandbox.controls.table.filling import CellBlock, block_of, filled, keys_from
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.cells import typed_keys
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.sorting import hold_order, row_order
from sandbox.ui.requests import Focus, Notify, Outcome

STEPS = {"tab": 1, "shift+tab": -1, "enter": 1, "shift+enter": -1, "down": 1, "up": -1}


class CellPlace(NamedTuple):
    row: int | None  # None is the new row that waits at the end
    key: int

    def name(self, document: Document) -> str:
        return self.under(column_in_targets(document, self.key))

    def under(self, column: str) -> str:
        return f"new.{column}" if self.row is None else f"cell.{self.row}.{column}"

    def exists(self, document: Document) -> bool:
        table = document.table
        in_rows = self.row is None or table.has_row(self.row)
        return in_rows and self.key in table and not table[self.key].hidden

    @staticmethod
    def named(document: Document, name: str | None) -> "CellPlace | None":
        match (name or "").split("."):
            case ["new", column]:
                row = None
            case ["cell", number, column]:
                row = int(number)
            case _:
                return None
        key = int({"x": document.spec.x, "y": document.spec.y}.get(column, column))
        return place if (place := CellPlace(row, key)).exists(document) else None


def column_in_targets(document: Document, key: int) -> str:
    return {document.spec.x: "x", document.spec.y: "y"}.get(key, str(key))


@dataclass(frozen=True)
class CellEntry:
    editor: Editor
    place: CellPlace

    def commit(self, text: str) -> Outcome:
        return self._fill([[text.strip()]])

    def paste(self, text: str) -> Outcome | Literal[False]:
        """One value is left to the field."""
        if not any(mark in text.rstrip("\r\n") for mark in "\t\r\n"):
            return False
        try:
            block = block_of(text)
        except ValueError as error:
            return [Notify(str(error), error=True), Focus(self._name)]
        return self._fill(block, "paste")

    def leave(self, key: str, draft: str | None) -> Outcome:
        if key == "escape":
            self.editor.held_order = None
            return None
        if draft is None:
            return self._move(self.place.row, key)
        return self._fill([[draft.strip()]], key, draft)

    @property
    def _name(self) -> str:
        return self.place.name(self.editor.state.document)

    def _fill(self, block: CellBlock, key: str = "", draft: str | None = None) -> Outcome:
        document = self.editor.state.document
        # An undo can take a cell away while it is being typed in.
        if not self.place.exists(document) or self.editor.refuses():
            return None
        if not block or (self.place.row is None and not any(map(any, block))):
            return self._move(self.place.row, key)
        keys = keys_from(document, self.place.key, len(block))
        return self.editor.reading(keys, partial(self._write, block, key, draft))

    def _write(self, block: CellBlock, key: str, draft: str | None) -> Outcome:
        editor, (row, column), rows = self.editor, self.place, NO_ROWS
        before = editor.document
        if not self.place.exists(before):
            return None
        editor.held_order = hold_order(before, editor.held_order)
        if row is not None:
            order = row_order(before, editor.held_order)
            first = int(order.positions_of(np.array([row]))[0])
            rows = order.rows_at(np.arange(first, min(first + len(block[0]), len(before.table))))
        try:
            document, rows = filled(before, column, rows, block)
        except ValueError as error:
            return [Notify(str(error), error=True), Focus(self._name, draft) if key else None]
        if (document.x, document.y) != (before.x, before.y):
            document = editor.following(document)
        return [editor.edit(document), self._move(int(rows[-1 if row is None else 0]), key)]

    def _move(self, row: int | None, key: str) -> Outcome:
        """From this cell, which is in `row` now that it has been written."""
        editor, column = self.editor, self.place.key
        document, here = editor.state.document, CellPlace(row, column)
        if key not in STEPS or not here.exists(document):
            return Focus(here.name(document)) if key else None
        order, end = row_order(document, editor.held_order), len(document.table)
        position = end if row is None else int(order.positions_of(np.array([row]))[0])
        keys, (x, y), step = typed_keys(document), (document.spec.x, document.spec.y), STEPS[key]
        reached, start = editor.tab_run or (None, column)
        start = start if reached == here and start in keys else column
        if key == "enter" and self.place.row is None and row is not None and column in (x, y):
            column, start = y if column == x else x, x  # a point is x, Enter, y, Enter
        elif key.endswith("tab"):
            down, across = divmod(keys.index(column) + step, len(keys))
            if position + down >= 0:
                position, column = position + down, keys[across]
                start = keys[0] if down else start
        else:
            position += step
            start = column = start if key == "enter" else column
        row = (
            int(order.rows_at(np.array([max(position, 0)]))[0]) if max(position, 0) < end else None
        )
        there = CellPlace(row, column)
        editor.tab_run = there, start
        return Focus(there.name(document))
