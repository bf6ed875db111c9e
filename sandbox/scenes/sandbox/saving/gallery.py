"""The document that a gallery entry or an opened file starts as."""

from dataclasses import replace
from functools import cache

from sandbox.engine.dataset import Dataset
from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.model.document import OWN_TITLE, Document, FileLink, Origin
from sandbox.ui.plot.ticks import EMPTY_VIEW


@cache
def gallery_document(key: str) -> Document:
    entry = gallery()[key]
    document = Document.of(entry.dataset)
    table = document.table.with_columns(*entry.further)
    document = replace(document, table=table).named_by(entry.label)
    document = replace(document, subject=entry.subject, credit=entry.source, origin=Origin.SHIPPED)
    return document.showing(prompt=entry.question, locked=entry.real, view=entry.view)


def file_document(data: Dataset) -> Document:
    link, pasted = FileLink(data.title, data.note, source=data.source), data.title == "Pasted data"
    document = replace(Document.of(data), title="", story="", file=link, yours=pasted)
    return replace(document, origin=Origin.FILE).showing(locked=True)


def blank_document() -> Document:
    return Document.of(Dataset(title=OWN_TITLE)).showing(view=EMPTY_VIEW)


def first_document() -> Document:
    start = Dataset(gallery()["start"].dataset.points, OWN_TITLE)
    return Document.of(start).showing(view=EMPTY_VIEW)
