"""A file's table as a document, and its columns as they come to be read."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from typing import Any

from sandbox.dialogs.opening.attempt import LoadAttempt, LoadResult, with_bytes, with_reader
from sandbox.engine.dataset import Dataset, Variable
from sandbox.engine.rows import RowSet
from sandbox.engine.table import DataColumn, Table, UnreadCells
from sandbox.files.tables import AmbiguityError, Choices, FoundTable, Reading, TableError
from sandbox.files.tables.whole import FileCells, TableReader
from sandbox.input.file import File
from sandbox.scenes.sandbox.model.document import Document, FileLink, Origin
from sandbox.scenes.sandbox.model.spec import Spec
from sandbox.steps import Steps, stage

DocumentChange = Callable[[Document], Document]


@dataclass(frozen=True)
class Reopened:
    attempt: LoadAttempt
    columns: dict[int, DataColumn]


def file_document(result: LoadResult) -> Document:
    """A paste is the only copy of its values, so it is kept as work."""
    attempt, data, (x, y) = result.attempt, result.data, result.attempt.pair
    assert result.table is not None and isinstance(data, Dataset)
    choices = _listed(attempt.choices, attempt.table)
    link = FileLink(data.title, data.note, attempt.handle, attempt.digest, choices, source=attempt)
    document = Document(result.table, Spec(x, y, excluded=result.excluded), origin=Origin.FILE)
    return replace(document, file=link, yours=not attempt.digest).showing(locked=True)


def reader_of(document: Document) -> TableReader | None:
    """While its file or paste is open."""
    source = document.file and document.file.source
    return source.reader if isinstance(source, LoadAttempt) else None


def attempt_at(document: Document, reopen: Callable[[str], File]) -> LoadAttempt | None:
    """For the preview: the file as it was read, with the columns on show."""
    link, reader = document.file, reader_of(document)
    if link is None or not (reader or link.handle):
        return None
    if not (reader and isinstance(link.source, LoadAttempt)):
        return LoadAttempt(reopen(link.handle), link.name, True, _choices(link))
    choices = replace(reader.choices, last_row=link.source.choices.last_row)
    x, y, usable = document.spec.x, document.spec.y, {c.index for c in reader.found.usable}
    if (x, y) != link.source.pair and {x, y} <= usable:
        choices = replace(choices, x=x + 1, y=y + 1)
    return link.source.choosing(choices)


def read_columns(unread: Sequence[FileCells]) -> Steps[dict[UnreadCells, DataColumn]]:
    read: dict[UnreadCells, DataColumn] = {}
    for at, cells in enumerate(unread):
        read[cells] = yield from stage(cells.read(), at / len(unread), (at + 1) / len(unread))
    return read


def filling_in(read: Mapping[UnreadCells, DataColumn]) -> DocumentChange:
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


def read_pair(reader: TableReader, x: int, y: int) -> Steps[Reading | None]:
    """None if the file has no such pair, as when one of the columns was added by hand."""
    try:
        return (yield from reader.pair(x, y))
    except AmbiguityError:
        raise
    except TableError:
        return None


def as_read(document: Document, reading: Reading | None) -> Document:
    """With the note, the totals and the dates' origin that `fit` has for the columns on show."""
    link, table, reader = document.file, document.table, reader_of(document)
    if link is None:
        return document
    if reading is None or reader is None:
        return replace(document, file=replace(link, note=""))
    for new in reading.columns:
        old = table[new.key]
        if not old.edited and old.variable.calendar != new.variable.calendar:
            table = table.with_columns(_renewed(old, new))
            document = document.showing(view=None, predict_at=None, predict_from_y=None)
    if totals := RowSet.where(reading.set_aside) - table.deleted:
        table = table.without_rows(totals)
        spec = replace(document.spec, excluded=document.spec.excluded - totals)
        document = replace(document, spec=spec).selecting(document.display.selected - totals)
    # A later answer about the last row must not change which rows the file is opened with.
    answers = replace(reader.choices, last_row=_choices(link).last_row)
    link = replace(link, note=reading.dataset.note, choices=_listed(answers, reader.found))
    return replace(document, table=table, file=link)


def reopen(link: FileLink, file: File) -> Steps[Reopened | str]:
    """The columns that were left in the file, or why they cannot be had."""
    try:
        attempt = yield from with_bytes(LoadAttempt(file, link.name, True, _choices(link)))
        if attempt.digest != link.digest:
            return "it has changed"
        attempt = yield from with_reader(attempt)
        assert attempt.reader
        columns = yield from stage(attempt.reader.columns({}), 1.0, 1.0)
    except (TableError, MemoryError):
        return "it has moved or cannot be read"
    return Reopened(attempt, {column.key: column for column in columns})


def rejoining(document_id: str, reopened: Reopened) -> DocumentChange:
    """A change for every step of the history, which marks nothing as edited."""

    @cache
    def joined(table: Table, left: tuple[DataColumn, ...]) -> Table:
        back = [_renewed(c, reopened.columns[c.key]) for c in left if c.key in reopened.columns]
        return replace(table, columns=tuple(sorted((*table.columns, *back), key=lambda c: c.key)))

    def change(document: Document) -> Document:
        link = document.file
        if document.id != document_id or link is None or not link.left_behind:
            return document
        table = joined(document.table, link.left_behind)
        link = replace(link, left_behind=(), source=reopened.attempt)
        return replace(document, table=table, file=link)

    return change


def _renewed(old: DataColumn, new: DataColumn) -> DataColumn:
    """The values that were read, under the name that the column has been given."""
    mine, read = old.variable, new.variable
    unit = read.unit if read.calendar else mine.unit or read.unit
    variable = Variable(mine.name, unit, read.calendar)
    hidden = old.hidden if old.unread else new.hidden
    return replace(new, key=old.key, variable=variable, hidden=hidden)


def _listed(choices: Choices, found: FoundTable | None) -> tuple[tuple[str, str | int], ...]:
    """With the code page, since the usual one may be another when the work reopens."""
    if found and found.grid.code_page:
        choices = replace(choices, encoding=found.grid.code_page)
    return tuple((name, value) for name, value in asdict(choices).items() if value is not None)


def _choices(link: FileLink) -> Choices:
    saved: dict[str, Any] = dict(link.choices)
    return Choices(**{name: saved.get(name) for name in asdict(Choices())})
