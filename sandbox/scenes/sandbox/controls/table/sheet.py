"""The table's layout. Only the rows and columns in view are ever looked at."""

from functools import partial
from itertools import accumulate
from typing import Literal

import numpy as np

from sandbox.engine.rows import RowSet
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.controls.table.columns import PrintedColumn, PrintedColumns
from sandbox.scenes.sandbox.controls.table.entry import STEPS, CellEntry, CellPlace, column_name
from sandbox.scenes.sandbox.controls.table.filling import LONGEST_CELL
from sandbox.scenes.sandbox.controls.table.heading import ColumnMenu, add_column, hide
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.sorting import row_order
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.ui import Colour, Outcome, Page, Rect, ShowOverlay, Target, printable, text_width
from sandbox.ui.font import shortened
from sandbox.ui.requests import Focus
from sandbox.ui.spoken import Spoken
from sandbox.ui.targets import CellInput
from sandbox.ui.widgets import Button, Drawing, Text, Widget, clickable, icon, lit
from sandbox.ui.widgets.inputs import Field
from sandbox.ui.widgets.scroll import ScrollList, columns_in_view, follow_row, rows_in_view

ROW, EDGE = 26.0, 22.0  # the height of a row, and of the headings and the totals
GUTTER = 22.0  # for the button that adds a column
LEAST_WIDTH, LEAST_TEXT, WIDEST_TEXT = 40.0, 72.0, 170.0
TEXT_INDENT = 12.0  # parts text from the numbers on its left


def table_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    if not visible.sees(Layer.POINTS):
        return Text(POINTS_HIDDEN, colour=page.theme.quiet)
    return Drawing(
        lambda page, rect: SheetLayout(editor, page, visible, rect).place(),
        2 * (EDGE + ROW) + 8,
        grows=True,
    )


class SheetLayout:
    def __init__(self, editor: Editor, page: Page, visible: VisibleResults, rect: Rect) -> None:
        self.editor, self.page, self.visible, self.rect = editor, page, visible, rect
        self.document = document = visible.document
        self.size = max(page.sizes.small - 1, page.sizes.least)
        self.locked, self.count = document.display.locked, len(document.table)
        focus = page.interaction.focus or ""
        self.cursor = None if self.locked else CellPlace.named(document, focus)
        if focus and not focus.startswith(("cell.", "new.", "row.", "table")):
            editor.held_order = None  # the typing is over
        before_drag = editor.history.committed.document
        if document.sort:  # rows keep their places under a drag, and a spray's come after it
            self.count = len(before_drag.table)
        self.order = row_order(before_drag if document.sort else document, editor.held_order)

        room = max(rect.height - 2 * EDGE - 8 - (0 if self.locked else ROW), 1.0)
        room = room // ROW * ROW or room
        self.body = Rect(rect.left, rect.top + EDGE + 3, rect.width, min(room, self.count * ROW))
        self.row_in_focus = self._row_in_focus(focus)
        self._follow_rows()
        self.positions = rows_in_view(page, "table", self.body, self.count, ROW)
        self.rows = self.order.rows_at(np.array(self.positions, np.intp))
        self.columns = PrintedColumns(visible, self.rows)

        self.label = text_width(str(max(self.count, 10)), self.size) + 6
        self.lane = rect.trimmed(left=self.label, right=0 if self.locked else GUTTER)
        core = range(min(self.columns.core + 1, len(self.columns)))
        # The names of x and y are cut short, or go by their letters, if that brings e² into view.
        brief = self.size * 3.4
        for name_room in WIDEST_TEXT - 30, brief, 0.0:
            self.name_room = name_room
            if sum(map(self._width, core)) <= self.lane.width:
                break
        else:
            self.name_room = brief

    def place(self) -> None:
        page, rect, cursor = self.page, self.rect, self.cursor
        self.shown = [(self.columns[index], lane) for index, lane in self._lanes().items()]
        self._place_headings(rect.split_y(EDGE)[0])
        self.placed: set[CellPlace] = set()
        rows = ScrollList("table", self.count, ROW, lambda at: Drawing(partial(self._row, at), ROW))
        rows.place(page, self.body)
        self._place_reveals()
        if not self.locked:
            self._place_new_row(Rect(rect.left, self.body.bottom + 1, rect.width, ROW))
        if cursor and cursor not in self.placed:
            self._keep_open(cursor)
        self._place_totals(rect.split_y(-EDGE)[1])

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
        follow = partial(follow_row, self.page, "table", self.body, ROW)
        selected, row = self.document.only_selected, self.row_in_focus
        follow("selected", None if selected is None else (self._position(selected), selected))
        at = self.count - 1 if row is None else self._position(row)
        follow("focus", (at, (at, self._typing)) if self.cursor or row is not None else None)

    def _heading(self, column: PrintedColumn) -> str:
        heading, sort = printable(column.heading), self.document.sort
        if column.data is None:
            return heading
        letter = column_name(self.document, column.data.key)
        room = self.name_room if letter in ("x", "y") else WIDEST_TEXT - 30
        heading = shortened(heading, room, self.size, True) if room else letter
        sorts = sort and sort.key == column.data.key
        return heading + ((" ↓" if sort.descending else " ↑") if sort and sorts else "")

    def _width(self, index: int) -> float:
        column, size = self.columns[index], self.size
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
        for column, lane in self.shown:
            cell, heading = self._cell(column, lane, rect), self._heading(column)
            if column.data is None:
                self._write(column, cell, heading, line if column.fitted else theme.quiet, True)
                continue
            key, face = column.data.key, lane._replace(top=rect.top, height=EDGE).inset(1, 0)
            name = f"heading.{column_name(self.document, key)}"
            page.box(face, lit(page, name, theme.control), 6)
            self._write(column, cell.trimmed(right=3), heading, theme.text, True)
            spoken = Spoken(name=f"Column {heading}")
            clickable(page, name, face, partial(self._show_menu, key, face), 6, spoken)
        if not self.locked:
            button = rect.split_x(-GUTTER + 2)[1]
            page.box(button, lit(page, "column.add", theme.control), 6)
            icon(page, "plus", button.centre, 7, theme.text)
            spoken = Spoken(name="Add a column")
            clickable(page, "column.add", button, partial(add_column, self.editor), 6, spoken)

    def _show_menu(self, key: int, anchor: Rect) -> Outcome:
        return ShowOverlay(ColumnMenu(self.editor, key, anchor))

    def _row(self, position: int, page: Page, rect: Rect) -> None:
        document, theme, at = self.document, page.theme, self.positions.index(position)
        row, point = int(self.rows[at]), self.columns.points[at]
        refused = point is not None and any(isinstance(value, Undefined) for value in point)
        struck, group = refused or row in document.spec.excluded, document.group_in_focus
        aside = struck or (group is not None and row not in group.rows)
        ink, label = theme.quiet if aside else theme.text, rect.split_x(self.label)[0]
        if row in document.display.selected:
            page.box(rect.inset(-3, 1), None, 6, theme.selected, 2)
        # Tab stops once in the rows, so that it can get past them; arrows go on from there.
        marked = [each for each in (self.row_in_focus, document.only_selected) if each in self.rows]
        stop = row == marked[0] if marked else rect.top <= self.body.top < rect.bottom
        name = f"row.{row}"
        page.focus_ring(name, rect.inset(2, 3), 4)
        select = Target(name, rect if self.locked else label, tab_stop=stop)
        select.on_click = lambda gesture: self._select(row, gesture.shift)
        select.on_key = partial(self._key_on_row, position)
        selected = row in document.display.selected
        select.spoken = Spoken("button", f"Row {position + 1}", "left out" * struck, on=selected)
        number = label.right - 4, label.centre[1]
        page.text(str(position + 1), number, self.size, theme.quiet, align="right")
        page.target(select)
        for index, (column, lane) in enumerate(self.shown):
            cell, text = self._cell(column, lane, rect), column.cells[at]
            if column.data is None or column.data.hidden or self.locked:
                self._write(column, cell, text, ink)
                continue
            place = CellPlace(row, column.data.key)
            full = self.columns.full_text(column.data, row, text)
            field = self._field(place, full, stop and not index and self.cursor is None)
            field.shown, field.bare, field.ink = self._fitting(column, cell, text), True, ink
            field.align = "left" if column.is_text else "right"
            field.label = f"{column.heading}, row {position + 1}"
            field.place(page, cell)
            if not text and place != self.cursor:  # an empty cell shows where to click
                page.box(Rect(cell.left + 4, cell.bottom - 4, cell.width - 8, 1), theme.rule)
        if struck:
            page.box(Rect(label.right + 4, rect.centre[1], self.lane.width - 4, 1), ink)

    def _place_reveals(self) -> None:
        for column, lane in self.shown:
            if column.data and column.data.hidden:
                show = partial(hide, self.editor, column.data.key, False)
                button = Button(f"reveal.{column.data.key}", "Show", show, "link", small=True)
                button.place(self.page, lane._replace(top=self.body.top, height=ROW))

    def _place_new_row(self, rect: Rect) -> None:
        page = self.page
        icon(page, "plus", (rect.left + self.label - 8, rect.centre[1]), 6, page.theme.quiet)
        for column, lane in self.shown:
            if column.data and not column.data.hidden:
                key, cell = column.data.key, lane._replace(top=rect.top, height=ROW).inset(1, 0)
                field = self._field(CellPlace(None, key), "", not self.count and not self.placed)
                field.placeholder = column_name(self.document, key).strip("0123456789")
                field.label = f"{column.heading}, new row"
                field.align = "left" if column.is_text else "right"
                field.place(page, cell)

    def _keep_open(self, place: CellPlace) -> None:
        """Scrolled out of view, it still takes the keys, or digits would toggle layers."""
        columns, text = self.columns, ""
        if place.row is not None:
            columns = PrintedColumns(self.visible, np.array([place.row]))
            shown = columns[columns.index_of(place.key)].cells[0]
            text = columns.full_text(self.document.table[place.key], place.row, shown)
        field, nowhere = self._field(place, text, False), self.body._replace(height=0)
        target = Target(field.name, nowhere, text_input=field.text_input)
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
            self._write(column, self._cell(column, lane, rect), column.total, theme.text)

    def _field(self, place: CellPlace, text: str, tab_stop: bool) -> Field:
        entry = CellEntry(self.editor, place)
        self.placed.add(place)
        cell = CellInput((*STEPS, "escape"), entry.leave, entry.paste)
        field = Field(place.name(self.document), text, entry.commit, size=self.size, cell=cell)
        field.limit, field.tab_stop = LONGEST_CELL, tab_stop or place == self.cursor
        return field

    def _cell(self, column: PrintedColumn, lane: Rect, rect: Rect) -> Rect:
        cell = Rect(lane.left, rect.top, lane.width, rect.height)
        return cell.trimmed(left=TEXT_INDENT - 3) if column.is_text else cell

    def _fitting(self, column: PrintedColumn, cell: Rect, text: str) -> str:
        """Long text ends in an ellipsis. A number never does: its column is as wide as it is."""
        wordy = column.is_text or (column.data and column.data.unread)
        return shortened(printable(text), cell.width - 6, self.size) if wordy else text

    def _write(
        self, column: PrintedColumn, cell: Rect, text: str, ink: Colour, bold: bool = False
    ) -> None:
        text, middle = text if bold else self._fitting(column, cell, text), cell.centre[1]
        if column.is_text:
            self.page.text(text, (cell.left + 3, middle), self.size, ink, bold=bold)
        else:
            self.page.text(text, (cell.right - 3, middle), self.size, ink, bold=bold, align="right")

    def _select(self, row: int, adding: bool) -> Outcome:
        one = RowSet.of(row)
        return self.editor.select(self.document.display.selected | one if adding else one)

    def _key_on_row(self, position: int, key: str) -> Outcome | Literal[False]:
        if key not in ("up", "down"):
            return False
        position = min(max(position + STEPS[key], 0), self.count - 1)
        return Focus(f"row.{self.order.rows_at(np.array([position]))[0]}")
