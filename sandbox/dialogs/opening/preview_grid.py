"""The preview's grid: a file's rows, with a mark to click for the names and for the last row."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from typing import Literal

from sandbox.dialogs.opening.preview_rows import PreviewRows
from sandbox.files.tables.cell_kinds import VALUES
from sandbox.ui import LINE_HEIGHT, Action, Outcome, Page, Rect, Target, text_width, wrapped
from sandbox.ui.font import shortened
from sandbox.ui.requests import Focus, ScrollTo
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Drawing, Tabs, Text, Widget, lit
from sandbox.ui.widgets.scroll import ScrollList, columns_in_view

ROWS_MEASURED = 16
NAME_LINES = 4
INSET = 6
Lanes = dict[int, Rect]


@dataclass
class PreviewGrid(Widget):
    rows: PreviewRows
    shows_text: bool
    change: Callable[..., Outcome]  # takes fields of Choices
    choose: Callable[[int, int], Outcome]  # an axis, and a column's index

    grows = True

    def height(self, page: Page, width: float) -> float:
        return 0.0

    def place(self, page: Page, rect: Rect) -> None:
        rows, size = self.rows, page.sizes.small
        rect, left, gutter = rect.trimmed(bottom=6), rect.left, []
        for title in "Names", "Last", f"{rows.grid.height:,}", "left out":
            gutter.append(rect._replace(left=left, width=text_width(title, size, True) + 2 * INSET))
            left = gutter[-1].right
        area = rect.trimmed(left=left - rect.left)
        count = len(rows.table.columns) if rows.table else rows.grid.width
        width = partial(self._width, page, area.width)
        lanes = columns_in_view(page, "rows.across", area, count, width, None)
        head, body = rect.split_y(self._place_head(page, lanes), 4)
        for title, lane in zip(("Names", "Last"), gutter, strict=False):
            at = lane.centre[0], head.bottom - size
            page.text(title, at, size, page.theme.quiet, bold=True, align="centre")

        def row(at: int) -> Widget:
            return Drawing(partial(self._place_row, at, gutter, lanes), 0)

        ScrollList("rows", len(rows.listed), _pitch(page), row).place(page, body)

    def _width(self, page: Page, room: float, column: int) -> float:
        rows, size = self.rows, page.sizes.small
        inside = list(range(min(ROWS_MEASURED, rows.grid.height)))
        if rows.table:
            inside = [*rows.table.heading.rows, *rows.table.body.rows[:ROWS_MEASURED]]
        texts = [rows.text(row, column, self.shows_text) or "" for row in inside]
        if rows.table and rows.table.columns[column].parts:
            texts = [rows.table.columns[column].name]
        widest = max((text_width(text, size, True) for text in texts), default=0.0)
        return min(max(widest + 2 * INSET, size * 4.4), max(room / 2, size * 4.4), size * 16)

    def _place_head(self, page: Page, lanes: Lanes) -> float:
        """Over each column of values, x and y, and its name if the cells below cannot show that."""
        table, size, pair = self.rows.table, page.sizes.small, self.rows.result.attempt.pair
        columns = [table.columns[at] for at in lanes] if table else []
        columns = [column for column in columns if column.kind in VALUES]
        names, lines = {}, 0
        for column in columns:
            needed = len(wrapped(column.name, lanes[column.index].width - 2 * INSET, size, False))
            if column.parts or (needed > 1 and table and table.header):
                names[column.index], lines = column.name, min(max(lines, needed), NAME_LINES)
        above, tall = lines * size * LINE_HEIGHT, size * 1.9
        for column in columns:
            at, lane = column.index, lanes[column.index].inset(INSET, 0)
            if at in names:
                Text(names[at], size, most_lines=NAME_LINES).place(page, lane)
            options = {f"{letter}.{at + 1}": letter for letter in "xy"}
            chosen = next((key for key, c in zip(options, pair, strict=False) if c == at), None)
            tabs = Tabs("plot", options, chosen, partial(self._choose, at), boxed=True)
            tabs.label = f"Plot column {at + 1} as"
            tabs.place(page, Rect(lane.left, lane.top + above, size * 3.6, tall))
        return above + tall

    def _choose(self, column: int, key: str) -> Outcome:
        return self.choose("xy".index(key[0]), column)

    def _place_row(self, at: int, gutter: list[Rect], lanes: Lanes, page: Page, rect: Rect) -> None:
        rows, theme, size, middle = self.rows, page.theme, page.sizes.small, rect.centre[1]
        row = rows.listed[at]
        if isinstance(row, range):
            name, label = self._name("", at), f"Show {len(row):,} more rows"
            ink = theme.text if page.hovered(name) else theme.best
            page.focus_ring(
                name, page.text(label, rect.centre, size, ink, bold=True, align="centre"), 4
            )
            unfold = partial(self._unfold, page, at, row)
            page.target(
                Target(name, rect, lambda _: unfold(), on_key=partial(self._step, "names", at))
            )
            return
        role = rows.role(row)
        if role in ("names", "data"):
            face = theme.best.faded(0.09) if role == "names" else theme.control.faded(0.55)
            page.box(rect.inset(0, 1), face, 5)
        is_names = row == rows.names_row
        marks = (
            ("names", is_names, partial(self.change, header=0 if is_names else row + 1)),
            ("last", row == rows.last_row, partial(self.change, last_row=row + 1)),
        )
        for (kind, on, action), lane in zip(marks, gutter, strict=False):
            place = lane._replace(top=rect.top, height=rect.height)
            self._place_mark(page, place, kind, at, row, on, action)
        ink = theme.quiet if role == "left out" else theme.text
        number = gutter[2].right - INSET, middle
        page.text(f"{row + 1:,}", number, size, theme.quiet, align="right")
        page.text(role, (gutter[3].left + INSET, middle), size, theme.quiet)
        for column, lane in lanes.items():
            text, left = rows.text(row, column, self.shows_text), lane.left + INSET
            if text is None:
                bar = Rect(left, middle - size / 4, size * 2.6, size / 2)
                page.box(bar, theme.quiet.faded(0.35), size / 4)
            else:
                text = shortened(text, lane.width - 2 * INSET + 0.1, size, role == "names")
                page.text(text, (left, middle), size, ink, bold=role == "names")

    def _place_mark(
        self, page: Page, rect: Rect, kind: str, at: int, row: int, on: bool, action: Action
    ) -> None:
        name, theme, side = self._name(kind, at), page.theme, page.sizes.small
        ring = Rect.around(rect.centre, side, side)
        edge = theme.best if on else theme.quiet.faded(1.0 if page.hovered(name) else 0.6)
        page.box(ring, lit(page, name, theme.card), side / 2, edge, 1.5)
        if on:
            page.disc(rect.centre, side * 0.28, theme.best)
        page.focus_ring(name, ring, side / 2)

        mark = Target(name, rect, lambda _: action(), on_key=partial(self._step, kind, at))
        what = "holds the names" if kind == "names" else "is the last"
        mark.spoken = Spoken("switch", f"Row {row + 1:,} {what}", on=on)
        page.target(mark)

    def _step(self, kind: str, at: int, key: str) -> Outcome | Literal[False]:
        if key not in ("left", "right", "up", "down"):
            return False
        kind = {"left": "names", "right": "last"}.get(key, kind)
        at += (key == "down") - (key == "up")
        return Focus(self._name(kind, min(max(at, 0), len(self.rows.listed) - 1)))

    def _name(self, kind: str, at: int) -> str:
        row = self.rows.listed[at]
        return f"more.{row.start + 1}" if isinstance(row, range) else f"{kind}.{row + 1}"

    def _unfold(self, page: Page, at: int, folded: range) -> Outcome:
        """The first row that was folded away comes where its link was."""
        offset = page.interaction.scroll.get("rows", 0.0) + (folded.start - at) * _pitch(page)
        self.rows.unfold()
        return [ScrollTo("rows", offset), Focus(f"names.{folded.start + 1}")]


def _pitch(page: Page) -> float:
    return page.sizes.small * (1.6 if page.compact else 2)
