"""Typed and pasted text into cells. Every ValueError's message is for the user."""

import csv
import io
from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, time
from itertools import zip_longest
from math import nan

import numpy as np

from sandbox.engine.dataset import Calendar, Variable
from sandbox.engine.numbering import Rows
from sandbox.engine.table import ColumnKind, DataColumn
from sandbox.files.tables import TableError, limits
from sandbox.files.tables.cell_kinds import CellKind, kind_of
from sandbox.files.tables.values.typed_date import typed_count, typed_date
from sandbox.input.digit_patterns import digit_pattern, plain
from sandbox.input.numerals import numeral, typed_number
from sandbox.scenes.sandbox.model.cells import is_blank, typed_keys, with_new_columns
from sandbox.scenes.sandbox.model.document import Document
from sandbox.ui.widgets.inputs import modest_number

MOST_PASTED = 20_000  # cells; they are read one by one, between two frames
LONGEST_CELL = 200
LONGEST_NAME = 60
CellBlock = Sequence[Sequence[str]]  # columns, all of one length

_TOO_MANY = (
    f"At most {MOST_PASTED:,} cells can be pasted into a table. "
    "Press Esc and paste again to open them as a new one."
)


def block_of(text: str) -> CellBlock:
    """Cells as a spreadsheet copies them."""
    text = text.rstrip("\r\n")
    if text.count("\t") + max(text.count("\n"), text.count("\r")) >= MOST_PASTED:
        raise ValueError(_TOO_MANY)
    try:
        lines = list(csv.reader(io.StringIO(text, newline=""), csv.excel_tab, strict=True))
    except csv.Error:
        raise ValueError("A pasted cell is too long, or its quotation marks do not pair.") from None
    if len(lines) * max(map(len, lines), default=0) > MOST_PASTED:
        raise ValueError(_TOO_MANY)
    return [[" ".join(c.split()) for c in cells] for cells in zip_longest(*lines, fillvalue="")]


def keys_from(document: Document, key: int, count: int) -> list[int]:
    keys = typed_keys(document)
    return keys[keys.index(key) :][:count]


def filled(document: Document, key: int, rows: Rows, block: CellBlock) -> tuple[Document, Rows]:
    """From the column `key` across, and down these rows. More of both are added as needed."""
    keys, table = keys_from(document, key, len(block)), document.table
    names = [""] * len(block)
    if _has_names(block) and all(is_blank(table, table[each]) for each in keys):
        names, block = [texts[0] for texts in block], [texts[1:] for texts in block]
    rows, more_columns = rows[: len(block[0])], len(block) - len(keys)
    more_rows = len(block[0]) - len(rows)
    if more_rows or more_columns:
        check_room(document, more_rows, more_columns)
        document, new_keys = with_new_columns(document, more_columns)
        table, new_rows = document.table.with_new_rows(more_rows)
        keys, rows = keys + new_keys, np.concatenate([rows, new_rows])
    columns = []
    for each, name, texts in zip(keys, names, block, strict=True):
        column = table[each]
        if name:
            column = replace(column, variable=replace(column.variable, name=name[:LONGEST_NAME]))
        if any(texts) and is_blank(table, column):
            column = _suited(
                column,
                texts,
                on_an_axis=each in (document.spec.x, document.spec.y),
                naming=each == document.spec.label,
            )
        columns.append(_with_cells(column, rows, texts))
    return document.with_table(table.with_columns(*columns)), rows


def check_room(document: Document, more_rows: int, more_columns: int) -> None:
    rows, columns = len(document.table) + more_rows, len(document.table.columns) + more_columns
    if rows > limits.MAX_ROWS:
        raise ValueError(f"A table holds at most {limits.MAX_ROWS:,} rows.")
    try:
        limits.check_extent(rows, columns)
    except TableError as error:
        raise ValueError(f"The table would be too large. {error}") from None


def _has_names(block: CellBlock) -> bool:
    """Words over values."""
    kinds = [[_kind(text) for text in texts[:2]] for texts in block]
    over_values = any(len(pair) == 2 and pair[1] not in (None, ColumnKind.TEXT) for pair in kinds)
    words = {pair[0] for pair in kinds} - {None}
    return over_values and words == {ColumnKind.TEXT}


def _kind(text: str) -> ColumnKind | None:
    """None for an empty cell, or a mark such as NA."""
    kind = kind_of(text)
    if kind in (CellKind.EMPTY, CellKind.MISSING):
        return None
    if kind is CellKind.DATE:
        return ColumnKind.DATE
    try:
        typed_number(text)
    except ValueError:  # 1,234 is a number that needs a question; the class 9B is text
        form = numeral(digit_pattern(plain(text)))
        return ColumnKind.NUMBER if form and form.bare else ColumnKind.TEXT
    return ColumnKind.NUMBER


def _suited(column: DataColumn, texts: Sequence[str], on_an_axis: bool, naming: bool) -> DataColumn:
    """An empty column becomes numbers, dates or text by what is first put in it."""
    kinds = {text: kind for text in texts if (kind := _kind(text))}
    first, kind = next(iter(kinds.items()), ("", ColumnKind.TEXT))
    if on_an_axis:
        kind = ColumnKind.NUMBER if kind is ColumnKind.TEXT else kind
    elif naming or len(set(kinds.values())) > 1:
        kind = ColumnKind.TEXT
    old = column.variable
    variable = Variable(old.name, "" if old.calendar else old.unit)
    if kind is ColumnKind.DATE:
        moment, clock_only = typed_date(first)
        unit, since = ("hour", "00:00") if clock_only else ("day", moment.date())
        calendar = Calendar(datetime.combine(moment, time()), unit, clock_only)
        variable = Variable(old.name, f"{unit}s from {since}", calendar)
    return DataColumn(column.key, variable, kind)


def _with_cells(column: DataColumn, rows: Rows, texts: Sequence[str]) -> DataColumn:
    values, calendar, pasted = [], column.variable.calendar, len(texts) > 1
    for line, text in enumerate(texts, 1):
        try:
            if len(text) > LONGEST_CELL:
                raise ValueError(f"A cell holds at most {LONGEST_CELL} characters.")
            if column.kind is ColumnKind.TEXT or not text or (pasted and not _kind(text)):
                values.append(nan)
            else:
                values.append(typed_count(text, calendar) if calendar else modest_number(text))
        except ValueError as error:
            where = f"Nothing was pasted, because of row {line:,} of the data: " if pasted else ""
            raise ValueError(f"{where}{error}") from None
    if column.kind is ColumnKind.TEXT:
        return column.with_texts(rows, texts)
    return column.with_values(rows, values)
