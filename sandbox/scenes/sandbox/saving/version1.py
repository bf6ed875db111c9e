"""The migration from version 1 of lessons and the autosave, which held one x and one y.

People have these files, so what is read here never changes.
"""

import re
from dataclasses import dataclass, replace
from typing import Annotated, Literal

import numpy as np

from sandbox.engine.dataset import Dataset
from sandbox.engine.points import EditedPoints, Points
from sandbox.files.fields import SavedAs, decode, field_error
from sandbox.files.storage import Storage
from sandbox.files.store import Json
from sandbox.scenes.sandbox.model.document import EDITED, Document, FileLink, Origin
from sandbox.scenes.sandbox.model.workspace import Item, Lesson, Workspace, new_id
from sandbox.scenes.sandbox.saving.items import Attachments, SavedArray, read_rows
from sandbox.scenes.sandbox.saving.records import AboutRecord, DisplayRecord, VariableRecord

# A file's name was the title, and the reader's note, which could quote a cell, was the story.
_FILE_NAME = re.compile(r".*\.(csv|tsv|tab|txt|dat|prn|xls[xm]?|ods)", re.IGNORECASE)
_ANY_ENDING = re.compile(r"\.\w{1,8}$")
_READERS_NOTE = re.compile(r"Read [\d,]+ rows?, ")
_QUOTED_CELL = re.compile(r": “.*?” is not a (number|date)")
_UNNAMED = VariableRecord()
_ORIGINS = {"file": Origin.FILE, "hand": Origin.HAND}


@dataclass(frozen=True)
class _Labels(AboutRecord):
    x_axis: Annotated[VariableRecord, SavedAs("x axis")] = _UNNAMED
    y_axis: Annotated[VariableRecord, SavedAs("y axis")] = _UNNAMED
    names: tuple[str, ...] = ()

    def document(self, points: Points) -> Document:
        data = Dataset(points, x=self.x_axis.variable(), y=self.y_axis.variable())
        document = self.describing(Document.of(data, self.names[: len(points)]))
        name = self.title.removesuffix(EDITED)
        was_read = _READERS_NOTE.match(self.story)
        if _FILE_NAME.fullmatch(name) or (was_read and _ANY_ENDING.search(name)):
            document = replace(document, title="", file=FileLink(name), edited=name != self.title)
        if was_read:
            link = FileLink(name, _QUOTED_CELL.sub("", self.story))
            document = replace(document, story="", file=link)
        return document


@dataclass(frozen=True)
class _LessonData(_Labels):
    x: tuple[float, ...] = ()
    y: tuple[float, ...] = ()


@dataclass(frozen=True)
class _Edits:
    slots: SavedArray
    gone: SavedArray
    x: SavedArray
    y: SavedArray


@dataclass(frozen=True, kw_only=True)
class _SavedData(_Labels):
    x: SavedArray
    y: SavedArray
    edits: _Edits | None = None


@dataclass(frozen=True, kw_only=True)
class _Board(DisplayRecord):
    data: _SavedData
    rows: dict[str, str]
    origin: Literal["gallery or lesson", "edited from the gallery or a lesson", "file", "hand"]


@dataclass(frozen=True)
class _Lesson:
    title: str
    open: bool
    steps: tuple[_Board, ...]


@dataclass(frozen=True)
class _Autosave:
    board: _Board
    shelf: tuple[_Board, ...]
    lessons: tuple[_Lesson, ...]
    drafts: int  # how many of the lessons, from the first, were written here
    step: int | None


def lesson_data(content: object, place: str) -> Document:
    record = decode(_LessonData, content, place, strict=True)
    if len(record.x) != len(record.y):
        raise field_error("y", place, f"has {len(record.y)} values, but “x” has {len(record.x)}")
    return record.document(Points(record.x, record.y))


def autosave(content: Json, storage: Storage, folder: str) -> tuple[Workspace, list[Item]]:
    """What was on show, and all that was kept, newest first. `folder` holds its arrays."""
    record, arrays = decode(_Autosave, content), Attachments(storage, folder + "/")

    def own(board: _Board) -> Document:
        document = _document(board, arrays)
        made = board.origin != "gallery or lesson" and len(document.table) > 0
        placed = record.step is not None and board.my_line is not None
        return replace(document, yours=made or placed, id=new_id())

    lessons = [
        Lesson(
            each.title,
            tuple(_document(s, arrays) for s in each.steps),
            at < record.drafts,
            new_id(),
        )
        for at, each in enumerate(record.lessons)
    ]
    opened = next((new for new, old in zip(lessons, record.lessons, strict=True) if old.open), None)
    steps = range(len(opened.steps) if opened else 0)
    step = None if record.step is None else steps[record.step]
    workspace = Workspace(own(record.board), opened, step, (None,) * len(steps))
    return workspace, [workspace.document, *map(own, record.shelf), *lessons]


def _document(board: _Board, arrays: Attachments) -> Document:
    data, get = board.data, arrays.array
    points = Points(get(data.x), get(data.y))
    if edits := data.edits:
        slots, gone = get(edits.slots).astype(np.intp), get(edits.gone).astype(np.intp)
        points = EditedPoints(points, slots, Points(get(edits.x), get(edits.y)), gone)
    if not (np.isfinite(points.x).all() and np.isfinite(points.y).all()):
        raise ValueError("a value is not finite")
    excluded, selected = (
        read_rows(board.rows.get(k, ""), len(points)) for k in ("excluded", "selected")
    )
    document = board.displaying(data.document(points)).excluding(excluded).selecting(selected)
    return replace(document, origin=_ORIGINS.get(board.origin, Origin.SHIPPED), yours=False)
