"""The table's layout. Only the rows and columns in view are ever looked at."""

from functools import partial
from itertools import accumulate
from types import MethodType
from typing import Literal

import numpy as np

from sandbox.engine.numbering import Rows, among
from sandbox.engine.rows import RowSet
from sandbox.engine.table import Table
from sandbox.engine.undefined import Undefined
from sandbox.input.pointer import Gesture
from sandbox.scenes.sandbox.controls.table.cells import (
    TEXT_INDENT,
    Lane,
    RowHandlers,
    RowOnShow,
    TypedCell,
    cell_field,
    place_closed,
    place_number,
    place_typed,
    text_size,
)
from sandbox.scenes.sandbox.controls.table.columns import (
    PrintedColumn,
    PrintedColumns,
    held_formats,
)
from sandbox.scenes.sandbox.controls.table.entry import (
    STEPS,
    CellEntry,
    CellPlace,
    column_in_targets,
)
from sandbox.scenes.sandbox.controls.table.heading import ColumnMenu, add_column, hide
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.sorting import SortedRows, row_order
from sandbox.scenes.sandbox.model.visible import VisibleResults, apart_from_mine
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.ui import Outcome, Page, Rect, ShowOverlay, Target, printable, text_width
from sandbox.ui.font import shortened
from sandbox.ui.requests import Focus
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Button, Drawing, Text, Widget, clickable, icon, lit
from sandbox.ui.widgets.scroll import ScrollList, columns_in_view, follow_row, rows_in_view

ROW, EDGE = 26.0, 22.0  # the height of a row, and of the headings and the totals, for a mouse
GUTTER = 22.0  # for the button that adds a column
LEAST_WIDTH, LEAST_TEXT, WIDEST_TEXT = 40.0, 72.0, 170.0


def table_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    if not visible.sees(Layer.POINTS):
        return Text(POINTS_HIDDEN, colour=page.theme.quiet)
    head, row = _heights(page)
    return Drawing(
        lambda page, rect: SheetLayout(editor, page, visible, rect).place(),
        head + 2 * row + EDGE + 8,
        grows=True,
    )


def _heights(page: Page) -> tuple[float, float]:
    """Of the headings and of a row, which a finger must be able to hit."""
    return (page.sizes.slim, page.sizes.slim) if page.handheld else (EDGE, ROW)


class SheetLayout:
    def __init__(self, editor: Editor, page: Page, visible: VisibleResults, rect: Rect) -> None:
        self.editor, self.page, self.visible, self.rect = editor, page, visible, rect
        self.document = document = visible.document
        self.size, (self.head, self.pitch) = text_size(page), _heights(page)
        self.handlers = RowHandlers(*(MethodType(f, editor) for f in (CellEntry, _select, _step)))
        self.locked = document.display.locked
        focus = page.interaction.focus or ""
        self.cursor = None if self.locked else CellPlace.named(document, focus)
        if focus and not focus.startswith(("cell.", "new.", "row.", "table")):
            editor.held_order = None  # the typing is over
        self.order, self.count = _order(editor)

        pitch = self.pitch
        room = max(rect.height - self.head - EDGE - 8 - (0 if self.locked else pitch), 1.0)
        room = room if page.handheld else room // pitch * pitch or room
        height = min(room, self.count * pitch)
        self.body = Rect(rect.left, rect.top + self.head + 3, rect.width, height)
        self.row_in_focus = self._row_in_focus(focus)
        self._follow_rows()
        self.positions = rows_in_view(page, "table", self.body, self.count, pitch)
        self.rows = self.order.rows_at(np.array(self.positions, np.intp))
        before_drag = editor.visible_before_drag
        held = held_formats(before_drag.document, page.plots[0]) if editor.cloud_is_moving else ()
        self.columns = PrintedColumns(apart_from_mine(visible, before_drag), self.rows, held)
        self.label = text_width(str(max(self.count, 10)), self.size) + 6
        self.lane = rect.trimmed(left=self.label, right=0 if self.locked else GUTTER)
        core = range(min(self.columns.core + 1, len(self.columns)))
        # The names of x and y are cut short, or go by their letters, if that brings e² into view.
        brief = self.size * 3.4
        for name_room in WIDEST_TEXT - 30, brief, 0.0:
            self.name_room, self._widths = name_room, dict[int, float]()
            if sum(map(self._width, core)) <= self.lane.width:
                break
        else:
            self.name_room, self._widths = brief, {}

    def place(self) -> None:
        page, rect, cursor, pitch = self.page, self.rect, self.cursor, self.pitch
        self.shown = [self._shown(self.columns[at], lane) for at, lane in self._lanes().items()]
        self._place_headings(rect.split_y(self.head)[0])
        # Tab stops once in the rows, so that it can get past them; arrows go on from there.
        self.ids: list[int] = self.rows.tolist()
        marked = self.row_in_focus, self.document.only_selected
        self.marked = next((row for row in marked if row in self.ids), None)
        self.states = _states(self.document, self.rows, self.columns)
        rows = ScrollList(
            "table", self.count, pitch, lambda n: Drawing(partial(self._row, n), pitch)
        )
        rows.place(page, self.body)
        self._place_reveals()
        if not self.locked:
            self._place_new_row(Rect(rect.left, self.body.bottom + 1, rect.width, pitch))
        if cursor and not self._is_on_show(cursor):
            self._keep_open(cursor)
        self._place_totals(rect.split_y(-EDGE)[1])

    def _shown(self, column: PrintedColumn, place: Rect) -> tuple[PrintedColumn, Lane]:
        data, name, key = column.data, "", None
        if data:
            name = column_in_targets(self.document, data.key)
            key = None if data.hidden or self.locked else data.key
        wordy = column.is_text or bool(data and data.unread)
        return column, Lane(
            place.left, place.width, column.is_text, wordy, column.heading, name, key
        )

    def _is_on_show(self, place: CellPlace) -> bool:
        in_rows = place.row is None or place.row in self.ids
        return in_rows and any(lane.key == place.key for _, lane in self.shown)

    def _lanes(self) -> dict[int, Rect]:
        """While the others scroll, x and y stay, if that leaves room for any other."""
        lane, count, lanes = self.lane, len(self.columns), {}
        scrolls = any(total > lane.width for total in accumulate(map(self._width, range(count))))
        if scrolls and self._width(0) + self._width(1) + WIDEST_TEXT <= lane.width:
            for index in 0, 1:
                lanes[index], lane = lane.split_x(self._width(index))
        kept = len(lanes)
        at = self.columns.index_of(self.cursor.key) - kept if self.cursor else -1
        wanted = (at, self._typing) if at >= 0 else None
        rest = columns_in_view(
            self.page, "table.across", lane, count - kept, lambda n: self._width(n + kept), wanted
        )
        return lanes | {index + kept: each for index, each in rest.items()}

    @property
    def _typing(self) -> object:
        """It changes with each key, which brings a cell that was scrolled away back into view."""
        buffer = self.page.interaction.buffer
        return self.cursor, buffer.text if buffer and not buffer.selected else None

    def _row_in_focus(self, focus: str) -> int | None:
        if focus.startswith("row.") and self.document.table.has_row(row := int(focus[4:])):
            return row
        return self.cursor.row if self.cursor else None

    def _position(self, row: int) -> int:
        return int(self.order.positions_of(np.array([row]))[0])

    def _follow_rows(self) -> None:
        follow = partial(follow_row, self.page, "table", self.body, self.pitch)
        selected, row = self.document.only_selected, self.row_in_focus
        follow("selected", None if selected is None else (self._position(selected), selected))
        at = self.count - 1 if row is None else self._position(row)
        follow("focus", (at, (at, self._typing)) if self.cursor or row is not None else None)

    def _heading(self, column: PrintedColumn) -> str:
        heading, sort = printable(column.heading), self.document.sort
        if column.data is None:
            return heading
        letter = column_in_targets(self.document, column.data.key)
        room = self.name_room if letter in ("x", "y") else WIDEST_TEXT - 30
        heading = shortened(heading, room, self.size, True) if room else letter
        sorts = sort and sort.key == column.data.key
        return heading + ((" ↓" if sort.descending else " ↑") if sort and sorts else "")

    def _width(self, index: int) -> float:
        if index not in self._widths:
            self._widths[index] = self._needed(self.columns[index])
        return self._widths[index]

    def _needed(self, column: PrintedColumn) -> float:
        size = self.size
        texts, buffer = [*column.cells, column.widest, column.total], self.page.interaction.buffer
        if buffer and self.cursor and column.data and column.data.key == self.cursor.key:
            texts.append(buffer.text[:24])
        if column.is_text:
            widest = max(text_width(printable(text[:40]), size) for text in texts)
            cells = min(max(widest + TEXT_INDENT + 7, LEAST_TEXT), WIDEST_TEXT)
        else:
            cells = text_width(printable(max(texts, key=len)[:40]), size) + 10
        margin = 11 if self.page.compact else 16
        return max(cells, text_width(self._heading(column), size, True) + margin, LEAST_WIDTH)

    def _place_headings(self, rect: Rect) -> None:
        page, theme, visible = self.page, self.page.theme, self.visible
        line = theme.best if visible.best else theme.player if visible.mine else theme.quiet
        middle = rect.centre[1]
        for column, lane in self.shown:
            heading = self._heading(column)
            if column.data is None:
                lane.write(page, middle, heading, line if column.fitted else theme.quiet, True)
                continue
            name, face = (
                f"heading.{lane.name}",
                Rect(lane.left + 1, rect.top, lane.width - 2, rect.height),
            )
            page.box(face, lit(page, name, theme.control), 6)
            lane._replace(width=lane.width - 3).write(page, middle, heading, theme.text, True)
            spoken = Spoken(name=f"Column {heading}")
            clickable(
                page, name, face, partial(_show_menu, self.editor, column.data.key, face), 6, spoken
            )
        if not self.locked:
            button = rect.split_x(-GUTTER + 2)[1]
            page.box(button, lit(page, "column.add", theme.control), 6)
            icon(page, "plus", button.centre, 7, theme.text)
            spoken = Spoken(name="Add a column")
            clickable(page, "column.add", button, partial(add_column, self.editor), 6, spoken)

    def _row(self, position: int, page: Page, rect: Rect) -> None:
        at, cursor, handlers = position - self.positions.start, self.cursor, self.handlers
        row, (selected, struck, aside) = self.ids[at], self.states[at]
        shown = RowOnShow(row, position, rect, page.theme.quiet if aside else page.theme.text)
        first = rect.top <= self.body.top < rect.bottom
        stop, middle = first if self.marked is None else row == self.marked, rect.centre[1]
        place_number(page, handlers, shown, self.label, selected, struck, stop, self.locked)
        stop &= cursor is None
        for column, lane in self.shown:
            if lane.key is None:
                lane.write(page, middle, column.cells[at], shown.ink)
            elif (row, lane.key) == cursor:
                cell = TypedCell(lane, column.cells[at], column.full_texts[at], True)
                buffer = None if page.behind_overlay else page.interaction.buffer
                place_typed(page, handlers, shown, cell, buffer)
            else:
                cell = TypedCell(lane, column.cells[at], column.full_texts[at], stop)
                place_closed(page, handlers, shown, cell, None)
            stop = False
        if struck:
            page.box(Rect(rect.left + self.label + 4, middle, self.lane.width - 4, 1), shown.ink)

    def _place_reveals(self) -> None:
        for column, lane in self.shown:
            if column.data and column.data.hidden:
                show = partial(hide, self.editor, column.data.key, False)
                button = Button(f"reveal.{column.data.key}", "Show", show, "link", small=True)
                button.place(self.page, Rect(lane.left, self.body.top, lane.width, self.pitch))

    def _place_new_row(self, rect: Rect) -> None:
        page, stop = self.page, not self.count
        icon(page, "plus", (rect.left + self.label - 8, rect.centre[1]), 6, page.theme.quiet)
        for _, lane in self.shown:
            if lane.key is not None:
                entry = CellEntry(self.editor, CellPlace(None, lane.key))
                field = cell_field(page, entry, lane.name, "", stop or entry.place == self.cursor)
                field.placeholder, stop = lane.name.strip("0123456789"), False
                field.label = f"{lane.heading}, new row"
                field.align = "left" if lane.is_text else "right"
                field.place(page, Rect(lane.left + 1, rect.top, lane.width - 2, rect.height))

    def _keep_open(self, place: CellPlace) -> None:
        """Scrolled out of view, it still takes the keys, or digits would toggle layers."""
        text, name = "", column_in_targets(self.document, place.key)
        if place.row is not None:
            columns = PrintedColumns(self.visible, np.array([place.row]))
            text = columns[columns.index_of(place.key)].full_texts[0]
        field = cell_field(self.page, CellEntry(self.editor, place), name, text, True)
        target = Target(field.name, self.body._replace(height=0), text_input=field.text_input)
        target.spoken = Spoken("textbox", f"Column {self.document.column_name(place.key)}", text)
        self.page.target(target)
        target.clip = Rect(-1, -1, 0, 0)

    def _place_totals(self, rect: Rect) -> None:
        page, theme = self.page, self.page.theme
        page.box(Rect(rect.left, rect.top - 2, rect.width, 1), theme.rule)
        at = rect.left + self.label - 4, rect.centre[1]
        page.text("Σ", at, self.size, bold=True, align="right")
        for name, total in self.columns.totals.items():
            if total is not None:
                page.readout(f"total.{name}", total)
        for column, lane in self.shown:
            lane.write(page, at[1], column.total, theme.text)


def _order(editor: Editor) -> tuple[SortedRows | Table, int]:
    """And how many rows it has. Sorted rows keep their places under a drag, and a spray's wait."""
    document = editor.state.document
    document = editor.history.committed.document if document.sort else document
    return row_order(document, editor.held_order), len(document.table)


def _states(document: Document, rows: Rows, columns: PrintedColumns) -> list[tuple[bool, ...]]:
    """For each row, whether it is selected, is left out of every fit, and is out of this one."""
    group, selected = document.group_in_focus, among(rows, document.display.selected.rows)
    struck = among(rows, document.spec.excluded.rows)
    if document.spec.transformed:
        refused = [any(isinstance(v, Undefined) for v in point or ()) for point in columns.points]
        struck |= np.array(refused, bool)
    aside = struck | ~among(rows, group.rows.rows) if group else struck
    return list(zip(selected.tolist(), struck.tolist(), aside.tolist(), strict=True))


def _show_menu(editor: Editor, key: int, anchor: Rect) -> Outcome:
    return ShowOverlay(ColumnMenu(editor, key, anchor))


def _select(editor: Editor, row: int, gesture: Gesture) -> Outcome:
    one = RowSet.of(row)
    return editor.select(editor.state.document.display.selected | one if gesture.shift else one)


def _step(editor: Editor, position: int, key: str) -> Outcome | Literal[False]:
    if key not in ("up", "down"):
        return False
    order, count = _order(editor)
    position = min(max(position + STEPS[key], 0), count - 1)
    return Focus(f"row.{order.rows_at(np.array([position]))[0]}")
