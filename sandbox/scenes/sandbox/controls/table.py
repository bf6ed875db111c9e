"""The Table tab: x, y, ŷ, e and e² for every point, with their totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np

from sandbox.engine.rows import RowSet
from sandbox.engine.undefined import Measure, Undefined
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.gestures import TABLE_ROW
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import HIDDEN, exact, squeezed
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.requests import Focus, Notify, Outcome
from sandbox.ui.targets import Target
from sandbox.ui.theme import Colour
from sandbox.ui.widgets.inputs import Field, taking_number
from sandbox.ui.widgets.layout import Column, Drawing, Rule, Widget
from sandbox.ui.widgets.scroll import ScrollList
from sandbox.ui.widgets.text import Text

NOT_PLOTTED = Undefined("it cannot be transformed")


def table_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    if not visible.sees(Layer.POINTS):
        return Text(POINTS_HIDDEN, colour=page.theme.quiet)
    table = TableView(editor, visible)
    rows = ScrollList(
        "table",
        len(visible.document.table),
        TABLE_ROW,
        lambda row: Drawing(partial(table.place_row, row), TABLE_ROW),
    )
    return Column(
        Drawing(table.place_headings, TABLE_ROW - 4),
        Rule(),
        rows,
        None if visible.document.display.locked else Drawing(table.place_new_row, TABLE_ROW),
        Rule(),
        Drawing(table.place_totals, TABLE_ROW - 4),
        gap=2,
    )


@dataclass
class TableView:
    """Values are as plotted, so that e is y − ŷ under ln or √ too."""

    editor: Editor
    visible: VisibleResults

    def place_headings(self, page: Page, rect: Rect) -> None:
        x_scale, y_scale, theme = (
            self.visible.document.spec.x_scale,
            self.visible.document.spec.y_scale,
            page.theme,
        )
        ink = (
            theme.best if self.visible.best else theme.player if self.visible.mine else theme.quiet
        )
        names = ["", x_scale.written("x"), y_scale.written("y"), y_scale.written("ŷ"), "e", "e²"]
        for column, (name, cell) in enumerate(zip(names, self._cells(page, rect), strict=True)):
            _write(page, cell, name, ink if column > 2 else theme.quiet, bold=True)

    def place_row(self, position: int, page: Page, rect: Rect) -> None:
        document, theme = self.visible.document, page.theme
        row = int(document.table.rows_at(np.array([position]))[0])
        label, *cells = self._cells(page, rect)
        x, y = document.point(row)
        values = document.spec.x_scale.of(x), document.spec.y_scale.of(y)
        fitted = self._fitted(*values)
        counted = row not in document.spec.excluded and fitted[0] is not NOT_PLOTTED
        ink = theme.text if counted else theme.quiet
        if row in document.display.selected:
            page.box(rect.inset(-3, 1), None, 6, theme.selected, 2)
        name = f"row.{row}"
        page.focus_ring(name, rect.inset(2, 3), 4)
        area = rect if document.display.locked else label
        select = Target(name, area, lambda gesture: self._select(row, gesture.shift))
        page.target(select)
        _write(page, label, str(position + 1), theme.quiet)
        for axis, value, cell in zip("xy", values, cells, strict=False):
            shown = squeezed(value, cell.width - 7, _size(page), 7, trim=True)
            if document.display.locked:
                _write(page, cell, shown, ink)
            else:
                full = "" if isinstance(value, Undefined) else exact(value)
                commit = taking_number(partial(self._set, row, axis))
                size = _size(page)
                Field(
                    f"cell.{row}.{axis}",
                    full,
                    commit,
                    size=size,
                    align="right",
                    shown=shown,
                    bare=True,
                ).place(page, cell)
        self._place_values(page, cells[2:], fitted, ink)
        if not counted:
            page.box(Rect(label.right + 4, rect.centre[1], rect.right - label.right - 4, 1), ink)

    def place_new_row(self, page: Page, rect: Rect) -> None:
        label, *cells = self._cells(page, rect)
        _write(page, label, "+", page.theme.quiet, bold=True)
        for axis, cell in zip("xy", cells, strict=False):
            typed = self.editor.half_typed.get(axis)
            commit = taking_number(partial(self._type_new, axis))
            text = "" if typed is None else exact(typed)
            field = Field(f"new.{axis}", text, commit, placeholder=axis, size=_size(page))
            field.place(page, cell.inset(1, 0))
        at = cells[2].left + 8, rect.centre[1]
        page.text("Type a new point", at, _size(page), page.theme.quiet)

    def place_totals(self, page: Page, rect: Rect) -> None:
        visible, analysis = self.visible, self.visible.analysis
        label, *cells = self._cells(page, rect)
        _write(page, label, "Σ", page.theme.text, bold=True)
        count, (x, y) = len(analysis.used), analysis.mean or (0.0, 0.0)
        totals: list[Measure | None] = [None] * 5
        if visible.sees(Layer.NUMBERS):
            totals[:2] = count * x, count * y
        miss = visible.residual(x, y)
        if visible.line and miss is not None:
            miss = 0.0 if visible.best else miss
            totals[2:] = count * (y - miss), count * miss, analysis.sse(visible.line)
        elif isinstance(visible.figures, Undefined):
            totals[2:] = [visible.figures] * 3
        for name, total in zip(("x", "y", "fitted", "e", "e2"), totals, strict=True):
            if total is not None:
                page.readout(f"total.{name}", total)
        self._place_values(page, cells, totals, page.theme.text, bold=True)

    def _fitted(self, x: Measure, y: Measure) -> Sequence[Measure | None]:
        if isinstance(x, Undefined) or isinstance(y, Undefined):
            return [NOT_PLOTTED] * 3
        miss, fit = self.visible.residual(x, y), self.visible.figures
        if miss is None:
            return [fit if isinstance(fit, Undefined) else None] * 3
        return y - miss, miss, miss * miss

    def _place_values(
        self,
        page: Page,
        cells: Sequence[Rect],
        values: Sequence[Measure | None],
        ink: Colour,
        bold: bool = False,
    ) -> None:
        for cell, value in zip(cells, values, strict=True):
            room = (cell.width - 7) * (0.95 if bold else 1)
            text = HIDDEN if value is None else squeezed(value, room, _size(page), 4 + bold, bold)
            _write(page, cell, text, ink, bold)

    def _cells(self, page: Page, rect: Rect) -> list[Rect]:
        left, top, whole, height = rect
        label = text_width(str(max(len(self.visible.document.table), 10)), _size(page)) + 5
        width = (whole - label) / 5
        cells = [Rect(left + label + width * column, top, width, height) for column in range(5)]
        return [Rect(left, top, label, height), *cells]

    def _select(self, row: int, adding: bool) -> Outcome:
        one = RowSet.of(row)
        return self.editor.select(self.visible.document.display.selected | one if adding else one)

    def _set(self, row: int, axis: str, value: float) -> Outcome:
        document = self.editor.document
        typed = (document.spec.x_scale if axis == "x" else document.spec.y_scale).back(value)
        if isinstance(typed, Undefined):
            return Notify(f"That cannot be used: {typed.reason}.", error=True)
        if not document.table.has_row(row):  # an undo took the row away while it was being typed in
            return None
        x, y = document.point(row)
        x, y = (typed, y) if axis == "x" else (x, typed)
        if (x, y) == document.point(row):
            return None
        document, plotted_x, plotted_y = (
            document.with_moved([row], x, y),
            *(
                scale.of(each)
                for scale, each in ((document.spec.x_scale, x), (document.spec.y_scale, y))
            ),
        )
        if not isinstance(plotted_x, Undefined) and not isinstance(plotted_y, Undefined):
            document = self.editor.holding(document, plotted_x, plotted_y)
        return None if self.editor.refuses() else self.editor.edit(document)

    def _type_new(self, axis: str, value: float) -> Outcome:
        typed, document = self.editor.half_typed, self.visible.document
        original = (document.spec.x_scale if axis == "x" else document.spec.y_scale).back(value)
        if isinstance(original, Undefined):
            return Notify(f"That cannot be used: {original.reason}.", error=True)
        typed[axis] = value
        if len(typed) < 2:
            return Focus("new.y" if axis == "x" else "new.x")
        return [self.editor.add(typed.pop("x"), typed.pop("y")), Focus("new.x")]


def _size(page: Page) -> float:
    return max(page.sizes.small - 1, page.sizes.least)


def _write(page: Page, cell: Rect, text: str, ink: Colour, bold: bool = False) -> None:
    page.text(text, (cell.right - 3, cell.centre[1]), _size(page), ink, bold=bold, align="right")
