"""What the Table tab does to a document's columns."""

from dataclasses import replace
from itertools import count

import numpy as np

from sandbox.engine.dataset import Variable
from sandbox.engine.table import DataColumn, Table
from sandbox.scenes.sandbox.model.document import Document

PAST_ANY_FILE = 100_000  # a key that the reader cannot take for one of its own columns


def shown_keys(document: Document) -> list[int]:
    """Every column, with those in use first."""
    spec = document.spec
    first = [
        key for key in dict.fromkeys((spec.x, spec.y, spec.label, spec.group)) if key is not None
    ]
    return first + [column.key for column in document.table.columns if column.key not in first]


def typed_keys(document: Document) -> list[int]:
    """The columns that Tab and a pasted block go across."""
    return [key for key in shown_keys(document) if not document.table[key].hidden]


def is_blank(table: Table, column: DataColumn) -> bool:
    return column.unread is None and bool(np.isnan(column.values.at(table.rows)).all())


def with_new_columns(document: Document, wanted: int) -> tuple[Document, list[int]]:
    """Empty columns at the end, and their keys."""
    table = document.table
    every = (*table.columns, *(document.file.left_behind if document.file else ()))
    first = max(max(c.key for c in every) + 1, PAST_ANY_FILE if document.file else 0)
    taken = {column.variable.name for column in every}
    names = (name for n in count(len(every) + 1) if (name := f"Column {n}") not in taken)
    keys = list(range(first, first + wanted))
    columns = (DataColumn(key, Variable(next(names)), edited=True) for key in keys)
    return replace(document, table=table.with_columns(*columns), yours=True), keys


def without_column(document: Document, key: int) -> Document:
    assert key not in document.spec.in_use
    table, sort = document.table, document.display.sort
    table = table.keeping_columns(column.key for column in table.columns if column.key != key)
    return replace(document, table=table, yours=True).showing(
        ticked=document.display.ticked - {key}, sort=None if sort and sort.key == key else sort
    )


def with_text_hidden(document: Document, key: int, hidden: bool) -> Document:
    """Hidden text does not name the points or their groups either."""
    if hidden and document.spec.label == key:
        document = document.named_by(None)
    if hidden and document.spec.group == key:
        document = document.grouped_by(None)
    table = document.table
    return replace(document, table=table.with_columns(replace(table[key], hidden=hidden)))
