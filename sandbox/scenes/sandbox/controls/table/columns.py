"""The text of the table's columns, for the rows in view: the data's own, and the working."""

from collections.abc import Sequence
from functools import cached_property
from math import isnan
from typing import NamedTuple

import numpy as np

from sandbox.engine.dataset import Calendar
from sandbox.engine.numbering import Rows
from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind, ColumnValues, DataColumn, Original, Table, UnreadCells
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.gestures import pointed_decimals
from sandbox.scenes.sandbox.model.cells import shown_keys
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import HIDDEN, digits_of, exact
from sandbox.ui.formats import FixedFormat, Format, column_format, finest
from sandbox.ui.numbers import NO_VALUE
from sandbox.ui.scale import Scale

LONG = 20_000  # rows; a drag cannot afford to format a longer column afresh
SAMPLE = 40  # the first rows of a text column settle its width

HeldFormats = tuple[tuple[int, Format], ...]  # by the keys of their columns


class PrintedColumn(NamedTuple):
    heading: str
    cells: Sequence[str]
    total: str = ""
    widest: str = ""  # of the rows out of view, so that scrolling does not change the width
    data: DataColumn | None = None  # None for the working
    fitted: bool = False  # it comes from the line
    full_texts: Sequence[str] = ()  # for editing: a number with all its digits

    @property
    def is_text(self) -> bool:
        return self.data is not None and (self.data.kind is ColumnKind.TEXT or self.data.hidden)


class PrintedColumns:
    """Those in use, then the working, then the rest. Each is made only when it is asked for."""

    def __init__(self, visible: VisibleResults, rows: Rows, held: HeldFormats = ()) -> None:
        self.visible, self.document, self.rows, self._held = visible, visible.document, rows, held
        self._spec = spec = visible.document.spec
        self._keys, self._in_use = shown_keys(self.document), len(spec.in_use)
        self._worked_count = 3 + sum(s is not Transform.PLAIN for s in (spec.x_scale, spec.y_scale))
        self._digits = digits_of(visible)
        self._made: dict[int, PrintedColumn] = {}
        self.core = self._in_use + self._worked_count  # how many come before the rest

    def __len__(self) -> int:
        return len(self._keys) + self._worked_count

    def __getitem__(self, index: int) -> PrintedColumn:
        if self._in_use <= index < self.core:
            return self._worked[index - self._in_use]
        if index not in self._made:
            key = self._keys[index if index < self._in_use else index - self._worked_count]
            self._made[index] = self._printed(self.document.table[key])
        return self._made[index]

    def index_of(self, key: int) -> int:
        index = self._keys.index(key)
        return index if index < self._in_use else index + self._worked_count

    @cached_property
    def totals(self) -> dict[str, Measure | None]:
        """Of the values as plotted. None is hidden."""
        visible, analysis = self.visible, self.visible.analysis
        count, (x, y) = len(analysis.picked.points), analysis.mean or (0.0, 0.0)
        totals: list[Measure | None] = [None] * 5
        if visible.sees(Layer.NUMBERS):
            totals[:2] = count * x, count * y
        miss = visible.residual(x, y)
        if visible.line and miss is not None:
            miss = 0.0 if visible.best and not isinstance(visible.best.anova, Undefined) else miss
            totals[2:] = count * (y - miss), count * miss, analysis.sse(visible.line)
        elif isinstance(visible.figures, Undefined):
            totals[2:] = [visible.figures] * 3
        return dict(zip(("x", "y", "fitted", "e", "e2"), totals, strict=True))

    @cached_property
    def points(self) -> list[tuple[Measure, Measure] | None]:
        """As plotted; None for a row that lacks x or y."""
        x, y = (
            column.values.at(self.rows).tolist() for column in (self.document.x, self.document.y)
        )
        return [
            None if isnan(a) or isnan(b) else (self._spec.x_scale.of(a), self._spec.y_scale.of(b))
            for a, b in zip(x, y, strict=True)
        ]

    def _printed(self, column: DataColumn) -> PrintedColumn:
        spec, rows, table = self._spec, self.rows, self.document.table
        letter = {spec.x: "x", spec.y: "y"}.get(column.key, "")
        heading = self.document.column_name(column.key)
        if column.hidden:
            return PrintedColumn(heading, [""] * len(rows), data=column)
        if column.unread or column.kind is ColumnKind.TEXT:
            first = table.rows_at(np.arange(min(len(table), SAMPLE)))
            widest = max(_texts(column, first), key=len, default="")
            texts = _texts(column, rows)
            return PrintedColumn(heading, texts, widest=widest, data=column, full_texts=texts)
        form = self._format(column)
        values = column.values.at(rows).tobytes()
        cells = _cells(form, values)
        full_texts = _exact(values) if column.kind is ColumnKind.NUMBER else cells
        total = ""
        if letter and getattr(spec, f"{letter}_scale") is Transform.PLAIN:
            value = self.totals[letter]
            total = (
                HIDDEN if value is None else NO_VALUE if column.variable.calendar else form(value)
            )
        return PrintedColumn(heading, cells, total, form.widest, column, full_texts=full_texts)

    def _format(self, column: DataColumn) -> Format:
        return dict(self._held).get(column.key) or _own_format(column, self.document.table)

    @cached_property
    def _worked(self) -> list[PrintedColumn]:
        return _working(self.visible, self.rows.tobytes(), self._held)

    def _work_out(self) -> list[PrintedColumn]:
        spec, digits, columns = self._spec, self._digits, []
        x, y, _, e, sse = self.totals.values()
        x, y = (total if isinstance(total, float) else None for total in (x, y))
        for axis, (letter, scale, total) in enumerate(
            (("x", spec.x_scale, x), ("y", spec.y_scale, y))
        ):
            if scale is not Transform.PLAIN:
                form = digits.y if axis else digits.x
                cells = [form(point[axis]) if point else "" for point in self.points]
                text = HIDDEN if total is None else form(total)
                columns += [PrintedColumn(scale.written(letter), cells, text, form.widest)]
        form = self._format(self.document.y) if spec.y_scale is Transform.PLAIN else digits.y
        rows = [self._worked_row(point, form) for point in self.points]
        totals, widest = [HIDDEN] * 3, [""] * 3
        if y is not None and e is not None and sse is not None:
            totals = list(digits.worked_totals(y, e, sse, form))
        if e is not None:
            likely = [digits.worked(end, -3 * digits.s, form) for end in form.ends]
            widest = [max(texts, key=len) for texts in zip(*likely, strict=True)]
        for at, heading in enumerate((spec.y_scale.written("ŷ"), "e", "e²")):
            cells = [row[at] for row in rows]
            columns.append(PrintedColumn(heading, cells, totals[at], widest[at], fitted=True))
        return columns

    def _worked_row(self, point: tuple[Measure, Measure] | None, form: Format) -> Sequence[str]:
        if point is None:
            return [""] * 3
        x, y = point
        if isinstance(x, Undefined) or isinstance(y, Undefined):
            return [NO_VALUE] * 3
        if (miss := self.visible.residual(x, y)) is None:
            return [NO_VALUE if isinstance(self.visible.figures, Undefined) else HIDDEN] * 3
        return self._digits.worked(y, miss, form)


@memoised
def held_formats(before_drag: Document, scale: Scale) -> HeldFormats:
    """While points move, x and y keep every decimal that the pointer could give them. Else a
    whole column would flicker each time that it passed a round value."""
    held, view = [], scale.view
    spans = (view.x_min, view.x_max, scale.per_x), (view.y_min, view.y_max, scale.per_y)
    axes = (before_drag.x, before_drag.y), before_drag.axis_scales, spans
    for column, transform, (low, high, per_unit) in zip(*axes, strict=True):
        form = _own_format(column, before_drag.table)
        if transform is Transform.PLAIN and isinstance(form, FixedFormat):
            pointed = FixedFormat((low, high), pointed_decimals(per_unit))
            held.append((column.key, finest([form, pointed]) if any(form.ends) else pointed))
    return tuple(held)


def _own_format(column: DataColumn, table: Table) -> Format:
    return _format(column.values, column.variable.calendar, table.size, table.deleted)


@memoised
def _working(visible: VisibleResults, rows: bytes, held: HeldFormats) -> list[PrintedColumn]:
    return PrintedColumns(visible, np.frombuffer(rows, np.intp), held)._work_out()


@memoised
def _exact(values: bytes) -> list[str]:
    return ["" if isnan(value) else exact(value) for value in np.frombuffer(values).tolist()]


def _texts(column: DataColumn, rows: Rows) -> list[str]:
    unread = column.unread
    return _unread_texts(unread, tuple(rows.tolist())) if unread else column.texts(rows)


@memoised
def _unread_texts(cells: UnreadCells, rows: tuple[int, ...]) -> list[str]:
    return [cells.text(row) for row in rows]


@memoised
def _cells(form: Format, values: bytes) -> tuple[str, ...]:
    return tuple("" if isnan(value) else form(value) for value in np.frombuffer(values).tolist())


@memoised
def _format(values: ColumnValues, calendar: Calendar | None, size: int, deleted: RowSet) -> Format:
    if size < LONG:
        return column_format(values.at(np.flatnonzero(~deleted.mask(size))), calendar)
    parts = [_unedited_format(values.original, calendar)]
    if not np.isnan(values.changes).all():
        parts.append(column_format(values.changes, calendar))
    return finest(parts)


@memoised
def _unedited_format(original: Original, calendar: Calendar | None) -> Format:
    return column_format(original.array, calendar)
