"""A document or a lesson as the record that saved work holds, with its long lists attached."""

import json
import zlib
from base64 import b64decode, b64encode
from collections.abc import Callable
from dataclasses import dataclass, replace
from io import BytesIO
from typing import Annotated, Any

import numpy as np
from numpy.typing import NDArray

from sandbox.engine.dataset import Variable
from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind, ColumnValues, DataColumn, Original, Table
from sandbox.files.fields import Constraint, decode
from sandbox.files.storage import Storage
from sandbox.scenes.sandbox.model.display import Sort
from sandbox.scenes.sandbox.model.document import Document, FileLink, Origin
from sandbox.scenes.sandbox.model.spec import Spec
from sandbox.scenes.sandbox.model.workspace import Item, Lesson, new_id
from sandbox.scenes.sandbox.saving import records

SavedArray = tuple[float | None, ...] | str  # the numbers, or the name of their attachment


@dataclass(frozen=True, kw_only=True)
class SavedColumn(records.VariableRecord):
    key: int
    kind: ColumnKind = ColumnKind.NUMBER
    values: SavedArray | None = None  # None: they were left in the file
    changed_rows: SavedArray = ()
    changes: SavedArray = ()
    labels: tuple[str, ...] | str = ()
    hidden: bool = False
    edited: bool = False


@dataclass(frozen=True)
class SavedFile:
    name: str
    note: str = ""
    handle: str = ""
    digest: str = ""
    choices: dict[str, int | str] | None = None


@dataclass(frozen=True, kw_only=True)
class SavedDocument(records.DisplayRecord):
    about: records.AboutRecord
    origin: Origin
    edited: bool = False
    file: SavedFile | None = None
    size: int
    columns: tuple[SavedColumn, ...]
    x: int
    y: int
    label: int | None = None
    group: int | None = None
    focus: str | None = None
    ticked: tuple[int, ...] = ()
    sort: int | None = None
    descending: bool = False
    deleted: str = ""  # these three: a bit for each row id, compressed, in base64
    excluded: str = ""
    selected: str = ""


@dataclass(frozen=True)
class SavedItem:
    revision: str  # it changes with the work, and not with how the work is shown
    changed: Annotated[float, Constraint(lambda at: 0 <= at < 1e11)]  # seconds from 1970
    documents: tuple[SavedDocument, ...]  # a document, or a lesson's steps
    lesson: str | None = None  # its title


class Attachments:
    """An item's long lists. Each is written once, so that saving a small edit costs little."""

    def __init__(self, storage: Storage, prefix: str) -> None:
        self._storage, self._prefix = storage, prefix
        self._known: dict[str, Any] = {}
        self._wanted: dict[str, Callable[[], bytes]] = {}

    def attach_array(self, array: NDArray[Any]) -> SavedArray:
        def content() -> bytes:
            np.save(file := BytesIO(), array)
            return file.getvalue()

        short = len(array) <= records.MOST_INLINE
        return records.listed(array) if short else self._attach(array, "npy", content)

    def attach_labels(self, labels: tuple[str, ...]) -> tuple[str, ...] | str:
        if len(labels) <= records.MOST_INLINE:
            return labels
        return self._attach(labels, "labels", lambda: json.dumps(labels).encode())

    def write(self, write_record: Callable[[], None]) -> None:
        """The old record's attachments go last, as it is in force until the new one is whole."""
        wanted, self._wanted = self._wanted, {}
        stored = {name.removeprefix(self._prefix) for name in self._storage.names(self._prefix)}
        try:
            for name in wanted.keys() - stored:
                self._storage.write(self._prefix + name, wanted[name]())
            write_record()
        except OSError:
            for name in wanted.keys() - stored:  # on a full disk, they would take the last room
                self._storage.remove(self._prefix + name)
            raise
        for name in stored - wanted.keys() - {"json"}:
            self._storage.remove(self._prefix + name)
        self._known = {name: self._known[name] for name in wanted}

    def array(self, saved: SavedArray) -> NDArray[Any]:
        """Raises ValueError if it is missing or damaged."""
        if not isinstance(saved, str):
            return np.array(saved, float)
        array: NDArray[Any] = self._read(saved, lambda content: np.load(BytesIO(content)))
        array.flags.writeable = False
        return array

    def labels(self, saved: tuple[str, ...] | str) -> tuple[str, ...]:
        return self._read(saved, _read_labels) if isinstance(saved, str) else saved

    def _attach(self, value: object, suffix: str, content: Callable[[], bytes]) -> str:
        names = (name for name, known in self._known.items() if known is value)
        name = next(names, None) or f"{new_id()}.{suffix}"
        self._known[name], self._wanted[name] = value, content
        return name

    def _read(self, name: str, parse: Callable[[bytes], Any]) -> Any:
        if name not in self._known:
            if not (content := self._storage.read(self._prefix + name)):
                raise ValueError(f"{name} is missing or empty")
            self._known[name] = parse(content)
        return self._known[name]


def _read_labels(content: bytes) -> tuple[str, ...]:
    return tuple(decode(SavedColumn, {"key": 0, "labels": json.loads(content)}).labels)


def item_record(item: Item, attachments: Attachments, revision: str, changed: float) -> SavedItem:
    documents, title = (item.steps, item.title) if isinstance(item, Lesson) else ((item,), None)
    return SavedItem(revision, changed, tuple(_record(d, attachments) for d in documents), title)


def read_item(record: SavedItem, attachments: Attachments | None, yours: bool) -> Item:
    """With no attachments, the columns are empty: enough to list it by."""
    documents = tuple(_read_document(each, attachments) for each in record.documents)
    item: Item = documents[0] if record.lesson is None else Lesson(record.lesson, documents)
    return replace(item, yours=yours, id=new_id())


def saved_columns(document: Document) -> list[DataColumn]:
    """Of a file, only the values that are in use or edited: a mark book's others stay in it."""
    whole, wanted = not (document.file and document.file.digest), document.shared_columns
    return [
        c for c in document.table.columns if not c.unread and (whole or c.edited or c.key in wanted)
    ]


def read_rows(saved: str, size: int) -> RowSet:
    try:
        return RowSet.where(RowSet(b64decode(saved)).mask(size))
    except zlib.error as error:
        raise ValueError("a set of rows is damaged") from error


def _read_document(record: SavedDocument, attachments: Attachments | None) -> Document:
    size, link = record.size, None
    columns = tuple(
        _read_column(each, attachments, size) for each in record.columns if each.values is not None
    )
    if file := record.file:
        left = (DataColumn(c.key, c.variable(), c.kind) for c in record.columns if c.values is None)
        choices = tuple((file.choices or {}).items())
        link = FileLink(file.name, file.note, file.handle, file.digest, choices, tuple(left))
    table = Table(columns, size, read_rows(record.deleted, size))
    spec = Spec(
        record.x,
        record.y,
        record.label,
        record.group,
        record.focus,
        excluded=read_rows(record.excluded, size),
    )
    if not spec.in_use <= {column.key for column in columns}:
        raise ValueError("a column in use is missing")
    document = Document(table, spec, origin=record.origin, file=link, edited=record.edited)
    document = record.displaying(record.about.describing(document))
    return document.showing(
        selected=read_rows(record.selected, size),
        ticked=frozenset(record.ticked),
        sort=None if record.sort is None else Sort(record.sort, record.descending),
    )


def _record(document: Document, attachments: Attachments) -> SavedDocument:
    table, spec, link = document.table, document.spec, document.file
    kept = {column.key for column in saved_columns(document)}
    columns = (*table.columns, *(link.left_behind if link else ()))
    deleted, excluded, selected = (
        b64encode(rows.bits).decode()
        for rows in (table.deleted, spec.excluded, document.display.selected)
    )
    return records.display_record(
        SavedDocument,
        document,
        about=records.AboutRecord(
            document.title, document.story, document.credit, document.subject
        ),
        origin=document.origin,
        edited=document.edited,
        file=link and SavedFile(link.name, link.note, link.handle, link.digest, dict(link.choices)),
        size=table.size,
        columns=tuple(_column_record(c, attachments if c.key in kept else None) for c in columns),
        x=spec.x,
        y=spec.y,
        label=spec.label,
        group=spec.group,
        focus=spec.focus,
        ticked=tuple(sorted(document.display.ticked)),
        sort=sort.key if (sort := document.display.sort) else None,
        descending=bool(sort and sort.descending),
        deleted=deleted,
        excluded=excluded,
        selected=selected,
    )


def _column_record(column: DataColumn, attachments: Attachments | None) -> SavedColumn:
    variable = column.variable
    if attachments is None and variable.calendar:
        variable = Variable(variable.name)  # its origin is one of its values
    named = records.variable_record(SavedColumn, variable, key=column.key, kind=column.kind)
    if attachments is None:
        return named
    return replace(
        named,
        values=attachments.attach_array(column.values.original.array),
        changed_rows=attachments.attach_array(column.values.changed_rows),
        changes=attachments.attach_array(column.values.changes),
        labels=attachments.attach_labels(column.labels),
        hidden=column.hidden,
        edited=column.edited,
    )


def _read_column(record: SavedColumn, attachments: Attachments | None, size: int) -> DataColumn:
    if attachments is None:
        return DataColumn(record.key, record.variable(), record.kind, edited=record.edited)
    original, rows, changes = map(
        attachments.array, (record.values or (), record.changed_rows, record.changes)
    )
    labels = attachments.labels(record.labels)
    in_order = (np.diff(rows, prepend=-1, append=size) > 0).all()
    if len(original) > size or len(rows) != len(changes) or not in_order:
        raise ValueError("a column does not fit its table")
    for part in original, changes:
        if (
            (part < 0) | (part >= len(labels)) if record.kind is ColumnKind.TEXT else np.isinf(part)
        ).any():
            raise ValueError("a value is out of range")
    values = ColumnValues(Original(original), rows.astype(np.intp, copy=False), changes)
    column = DataColumn(record.key, record.variable(), record.kind, values, labels)
    return replace(column, hidden=record.hidden, edited=record.edited)
