"""The document that a gallery entry or a bare cloud starts as."""

from dataclasses import replace
from functools import cache

from sandbox.engine.dataset import Dataset
from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.model.document import OWN_TITLE, Document, Origin
from sandbox.ui.plot.ticks import EMPTY_VIEW


@cache
def gallery_document(key: str) -> Document:
    entry = gallery()[key]
    document = Document.of(entry.dataset)
    table = document.table.with_columns(*entry.further)
    document = replace(document, table=table).named_by(entry.label)
    document = replace(document, subject=entry.subject, credit=entry.source, origin=Origin.SHIPPED)
    return document.showing(prompt=entry.question, locked=entry.real, view=entry.view)


def given_document(data: Dataset) -> Document:
    return replace(Document.of(data), origin=Origin.FILE).showing(locked=True)


def blank_document() -> Document:
    return Document.of(Dataset(title=OWN_TITLE)).showing(view=EMPTY_VIEW)


def first_document() -> Document:
    start = Dataset(gallery()["start"].dataset.points, OWN_TITLE)
    return Document.of(start).showing(view=EMPTY_VIEW)
