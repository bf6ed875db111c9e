"""The document that a gallery entry or an opened file starts as."""

from dataclasses import replace

from sandbox.engine.dataset import Dataset
from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.model.document import OWN_TITLE, Document, Origin
from sandbox.ui.plot.ticks import EMPTY_VIEW


def gallery_document(key: str) -> Document:
    entry = gallery()[key]
    return Document(
        entry.dataset,
        entry.names,
        entry.subject,
        entry.source,
        entry.question,
        Origin.SHIPPED,
        locked=entry.real,
        view=entry.view,
    )


def file_document(dataset: Dataset) -> Document:
    return Document(dataset, origin=Origin.FILE, locked=True)


def blank_document() -> Document:
    return Document(Dataset(title=OWN_TITLE), view=EMPTY_VIEW)


def first_document() -> Document:
    blank = blank_document()
    return replace(blank, data=replace(blank.data, points=gallery()["start"].dataset.points))
