"""The Table tab: x, y, ŷ, e and e² for every point, with their totals."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, partial

import numpy as np

from sandbox.engine.rows import RowSet
from sandbox.engine.undefined import Measure, Undefined
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.gestures import TABLE_ROW
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import HIDDEN, digits_of, exact
from sandbox.scenes.sandbox.sentences import POINTS_HIDDEN
from sandbox.ui.font import text_width
from sandbox.ui.formats import Format
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import NO_VALUE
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
        for column, (name, cell) in enumerate(zip(names, self._cells(page, rect), strict=False)):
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
            shown = self._formats[axis](value)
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
        self._place_values(page, cells[2:], self._worked(values[1], fitted[1]), ink)
        if not counted:
            page.box(Rect(label.right + 4, rect.centre[1], rect.right - label.right - 4, 1), ink)

    def place_new_row(self, page: Page, rect: Rect) -> None:
        label = self._cells(page, rect)[0]
        width = (rect.right - label.right) / 5
        cells = [Rect(label.right + width * n, rect.top, width, rect.height) for n in range(3)]
        _write(page, label, "+", page.theme.quiet, bold=True)
        for axis, cell in zip("xy", cells, strict=False):
            typed = self.editor.half_typed.get(axis)
            commit = taking_number(partial(self._type_new, axis))
            text = "" if typed is None else exact(typed)
            field = Field(f"new.{axis}", text, commit, placeholder=axis, size=_size(page))
            field.place(page, cell.inset(1, 0))
        at = cells[2].left + 8, rect.centre[1]
        page.text("Type a new point", at, _size(page), page.theme.quiet)

    @cached_property
    def _totals(self) -> Sequence[Measure | None]:
        visible, analysis = self.visible, self.visible.analysis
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
        return totals

    def place_totals(self, page: Page, rect: Rect) -> None:
        label, *cells = self._cells(page, rect)
        _write(page, label, "Σ", page.theme.text, bold=True)
        for name, total in zip(("x", "y", "fitted", "e", "e2"), self._totals, strict=True):
            if total is not None:
                page.readout(f"total.{name}", total)
        self._place_values(page, cells, self._printed_totals, page.theme.text)

    @cached_property
    def _formats(self) -> dict[str, Format]:
        return {"x": digits_of(self.visible).x, "y": digits_of(self.visible).y}

    @cached_property
    def _printed_totals(self) -> Sequence[str]:
        x, y, _, e, sse = self._totals
        if not isinstance(x, float) or not isinstance(y, float):
            return [HIDDEN] * 5
        texts = digits_of(self.visible).totals(x, y, e or 0.0, sse or 0.0)
        return [*texts[:2], HIDDEN, HIDDEN, HIDDEN] if e is None else texts

    def _worked(self, y: Measure, e: Measure | None) -> Sequence[str]:
        if e is None or isinstance(y, Undefined) or isinstance(e, Undefined):
            return [HIDDEN if e is None else NO_VALUE] * 3
        return digits_of(self.visible).worked(y, e, self._formats["y"])

    def _fitted(self, x: Measure, y: Measure) -> Sequence[Measure | None]:
        if isinstance(x, Undefined) or isinstance(y, Undefined):
            return [NOT_PLOTTED] * 3
        miss, fit = self.visible.residual(x, y), self.visible.figures
        if miss is None:
            return [fit if isinstance(fit, Undefined) else None] * 3
        return y - miss, miss, miss * miss

    def _place_values(
        self, page: Page, cells: Sequence[Rect], texts: Sequence[str], ink: Colour
    ) -> None:
        for cell, text in zip(cells, texts, strict=False):
            _write(page, cell, text, ink)

    @cached_property
    def _widest(self) -> list[str]:
        """The totals stand for their columns, with room for a minus and a digit more in e."""
        x, y = self._formats.values()
        fitted, e, _ = max(
            (self._worked(end, -digits_of(self.visible).s * 4) for end in y.ends),
            key=lambda texts: len(texts[0]),
        )
        rows = x.widest, y.widest, fitted, e, ""
        return [max(pair, key=len) for pair in zip(rows, self._printed_totals, strict=True)]

    def _cells(self, page: Page, rect: Rect) -> list[Rect]:
        """Each as wide as its figures. Columns that then have no room are left off the end."""
        left, top, whole, height = rect
        label = text_width(str(max(len(self.visible.document.table), 10)), _size(page)) + 5
        needs = [text_width(text, _size(page)) + 6.1 for text in self._widest]
        while len(needs) > 2 and label + sum(needs) > whole:
            needs.pop()
        spare, cells = (whole - label - sum(needs)) / len(needs), [Rect(left, top, label, height)]
        for need in needs:
            cells.append(Rect(cells[-1].right, top, need + spare, height))
        return cells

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
        document = self.editor.following(document.with_moved([row], x, y))
        return None if self.editor.refuses() else self.editor.edit(document)

    def _type_new(self, axis: str, value: float) -> Outcome:
        typed, document = self.editor.half_typed, self.visible.document
        original = (document.spec.x_scale if axis == "x" else document.spec.y_scale).back(value)
        if isinstance(original, Undefined):
            return Notify(f"That cannot be used: {original.reason}.", error=True)
        typed[axis] = value
        if len(typed) < 2:
            return Focus("new.y" if axis == "x" else "new.x")
        return [self.editor.add(typed.pop("x"), typed.pop("y"), typed=True), Focus("new.x")]


def _size(page: Page) -> float:
    return max(page.sizes.small - 1, page.sizes.least)


def _write(page: Page, cell: Rect, text: str, ink: Colour, bold: bool = False) -> None:
    page.text(text, (cell.right - 3, cell.centre[1]), _size(page), ink, bold=bold, align="right")
