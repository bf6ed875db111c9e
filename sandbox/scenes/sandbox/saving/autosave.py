"""The workspace as stored, rewritten after every change so that a killed program loses nothing."""

import re
from base64 import b64decode, b64encode
from dataclasses import replace
from secrets import token_hex
from zlib import error as ZlibError

import numpy as np

from sandbox.engine.points import EditedPoints, Points
from sandbox.files.arrays import Array, ArrayFolder
from sandbox.files.fields import decode, encode
from sandbox.files.storage import Storage, set_aside
from sandbox.files.store import Json, Store
from sandbox.scenes.sandbox.model.document import Document, Origin
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.workspace import DRAFT_ROOM, Lesson, Workspace
from sandbox.scenes.sandbox.saving import records
from sandbox.scenes.sandbox.saving import version1 as v1

VERSION = 1
ARRAYS = "sandbox-arrays"
MOST_INLINE = 40  # longer arrays get a file of their own, which is written only once


class Autosave:
    def __init__(self, storage: Storage) -> None:
        self._storage, self._arrays = storage, ArrayFolder(storage, ARRAYS)
        self._store = Store[Json](storage, "sandbox.json", VERSION, {}, self._checked, dict)
        self._window = token_hex(4)
        self._stamp = ""  # of the save that this window last read or wrote
        self._saves = 0
        self._found: Workspace | None = None  # the last workspace that was saved by another window
        self._rescued: Workspace | None = None

    def load(self) -> tuple[Workspace | None, str]:
        """The saved workspace, and a message for the user if it could not be used."""
        content, message = self._store.load()
        self._stamp = content.get("stamp", "")
        workspace, self._found = self._found, None
        return workspace, message

    def save(self, workspace: Workspace) -> None:
        """Raises OSError."""
        self._saves += 1
        stamp = f"{self._window}-{self._saves}"

        def change(old: Json) -> Json:
            if not old and self._saves == 1 and self._storage.names(ARRAYS + "/"):
                set_aside(self._storage, ARRAYS)  # they belong to a file that was found damaged
            self._rescued, self._found = self._found or self._rescued, None
            new: Json = encode(self._workspace_record(stamp, _merged(workspace, self._rescued)))
            # The old file's arrays stay, because it is the one in force until the new one is whole.
            self._arrays.keep_only(set(re.findall(r"\w{16}\.npy", repr([old, new]))))
            return new

        self._store.update(change)
        self._stamp = stamp

    def _checked(self, content: Json) -> Json:
        """Reads the workspace unless it is this window’s. The store sets aside one that fails."""
        if content["stamp"] != self._stamp:
            try:
                self._found = self._read_workspace(decode(v1.AutosaveV1, content))
            except ZlibError as error:
                raise ValueError from error
        return content

    def _workspace_record(self, stamp: str, workspace: Workspace) -> v1.AutosaveV1:
        lessons, record = list(workspace.drafts), self._document_record
        if workspace.lesson and not any(workspace.lesson is draft for draft in lessons):
            lessons.append(workspace.lesson)
        written = tuple(
            v1.SavedLessonV1(each.title, each is workspace.lesson, tuple(map(record, each.steps)))
            for each in lessons
        )
        shown, saved = record(workspace.document), tuple(map(record, workspace.saved))
        return v1.AutosaveV1(stamp, shown, saved, written, len(workspace.drafts), workspace.step)

    def _read_workspace(self, record: v1.AutosaveV1) -> Workspace:
        lessons, opened, read = [], None, self._read_document
        for lesson in record.lessons:
            lessons.append(Lesson(lesson.title, tuple(map(read, lesson.steps))))
            opened = lessons[-1] if lesson.open else opened
        steps = range(len(opened.steps if opened else ()))
        step = None if record.step is None else steps[record.step]
        saved, drafts = tuple(map(read, record.saved)), tuple(lessons[: record.drafts])
        return Workspace(read(record.document), saved, opened, step, drafts)

    def _document_record(self, document: Document) -> v1.DocumentV1:
        points, edits, put = document.points, None, self._array_record
        if isinstance(points, EditedPoints):
            arrays = points.slots, points.gone, points.values.x, points.values.y
            points, edits = points.original, v1.EditsV1(*map(put, arrays))
        x, y = put(points.x), put(points.y)
        data = records.data_record(v1.SavedDataV1, document, x=x, y=y, edits=edits)
        marked = {key: getattr(document, key) for key in records.ROW_SETS}
        rows = {key: b64encode(each.bits).decode() for key, each in marked.items() if each}
        origin = document.origin.value
        return records.display_record(v1.DocumentV1, document, data=data, rows=rows, origin=origin)

    def _read_document(self, record: v1.DocumentV1) -> Document:
        points = self._read_points(record.data)
        document = records.read_display(record, records.read_data(record.data, points))
        excluded, selected = (
            RowSet.where(RowSet(b64decode(record.rows.get(key, ""))).mask(len(points)))
            for key in records.ROW_SETS
        )
        return replace(document, excluded=excluded, selected=selected, origin=Origin(record.origin))

    def _read_points(self, record: v1.SavedDataV1) -> Points:
        get = self._read_array
        points = Points(get(record.x), get(record.y))
        if edits := record.edits:
            slots, gone = get(edits.slots).astype(np.intp), get(edits.gone).astype(np.intp)
            points = EditedPoints(points, slots, Points(get(edits.x), get(edits.y)), gone)
        if not (np.isfinite(points.x).all() and np.isfinite(points.y).all()):
            raise ValueError("a value is not finite")
        return points

    def _array_record(self, array: Array) -> v1.ArrayV1:
        return tuple(array.tolist()) if len(array) <= MOST_INLINE else self._arrays.put(array)

    def _read_array(self, record: v1.ArrayV1) -> Array:
        return self._arrays.get(record) if isinstance(record, str) else np.array(record, float)


def _merged(workspace: Workspace, other: Workspace | None) -> Workspace:
    """Another window's work is saved on this one's shelf rather than overwritten."""
    if other is None:
        return workspace
    titles = {(draft.title, len(draft.steps)) for draft in workspace.drafts}
    drafts = [draft for draft in other.drafts if (draft.title, len(draft.steps)) not in titles]
    merged = replace(workspace, saved=other.saved).saving(other.document, *workspace.saved)
    return replace(merged, drafts=(*workspace.drafts, *drafts)[:DRAFT_ROOM])
