"""A file's table as a document, and its columns as they come to be read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from sandbox.engine.dataset import Variable
from sandbox.engine.table import DataColumn, Table, UnreadCells
from sandbox.files.tables.whole import FileCells
from sandbox.scenes.sandbox.model.document import Document
from sandbox.steps import Steps, stage


def read_columns(unread: Sequence[FileCells]) -> Steps[dict[UnreadCells, DataColumn]]:
    read: dict[UnreadCells, DataColumn] = {}
    for at, cells in enumerate(unread):
        read[cells] = yield from stage(cells.read(), at / len(unread), (at + 1) / len(unread))
    return read


def filling_in(read: Mapping[UnreadCells, DataColumn]) -> Callable[[Document], Document]:
    """A change for every step of the history. Steps that shared a table still do afterwards."""

    @cache
    def filled(table: Table) -> Table:
        columns = [
            _renewed(c, read[c.unread]) for c in table.columns if c.unread and c.unread in read
        ]
        return table.with_columns(*columns) if columns else table

    def change(document: Document) -> Document:
        table = filled(document.table)
        return document if table is document.table else replace(document, table=table)

    return change


def _renewed(old: DataColumn, new: DataColumn) -> DataColumn:
    """The values that were read, under the name that the column has been given."""
    mine, read = old.variable, new.variable
    unit = read.unit if read.calendar else mine.unit or read.unit
    variable = Variable(mine.name, unit, read.calendar)
    return replace(new, key=old.key, variable=variable, hidden=old.hidden)
