"""The workspace as stored, rewritten after every change so that a killed program loses nothing."""

import re
from base64 import b64decode, b64encode
from dataclasses import replace
from secrets import token_hex
from typing import Any
from zlib import error as ZlibError

import numpy as np

from sandbox.engine.points import EditedPoints, Points
from sandbox.files.arrays import Array, ArrayFolder
from sandbox.files.fields import Fields
from sandbox.files.storage import Storage, set_aside
from sandbox.files.store import Json, Store
from sandbox.scenes.sandbox.model.document import Document, Origin
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.workspace import DRAFT_ROOM, Lesson, Workspace
from sandbox.scenes.sandbox.saving import records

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
            new = {"stamp": stamp, **self._workspace_record(_merged(workspace, self._rescued))}
            # The old file's arrays stay, because it is the one in force until the new one is whole.
            self._arrays.keep_only(set(re.findall(r"\w{16}\.npy", repr([old, new]))))
            return new

        self._store.update(change)
        self._stamp = stamp

    def _checked(self, content: Json) -> Json:
        """Reads the workspace unless it is this window’s. The store sets aside one that fails."""
        if content["stamp"] != self._stamp:
            try:
                self._found = self._read_workspace(content)
            except ZlibError as error:
                raise ValueError from error
        return content

    def _workspace_record(self, workspace: Workspace) -> Json:
        lessons = list(workspace.drafts)
        if workspace.lesson and not any(workspace.lesson is draft for draft in lessons):
            lessons.append(workspace.lesson)
        return {
            "board": self._document_record(workspace.document),
            "shelf": [self._document_record(document) for document in workspace.saved],
            "lessons": [
                {
                    "title": lesson.title,
                    "open": lesson is workspace.lesson,
                    "steps": [self._document_record(step) for step in lesson.steps],
                }
                for lesson in lessons
            ],
            "drafts": len(workspace.drafts),
            "step": workspace.step,
        }

    def _read_workspace(self, content: Json) -> Workspace:
        lessons, opened = [], None
        for record in content["lessons"]:
            title = Fields(record, "a lesson").get("title", "")
            lessons.append(Lesson(title, tuple(map(self._read_document, record["steps"]))))
            opened = lessons[-1] if record["open"] else opened
        step = content["step"]
        return Workspace(
            self._read_document(content["board"]),
            tuple(map(self._read_document, content["shelf"])),
            opened,
            None if step is None else range(len(opened.steps if opened else ()))[step],
            tuple(lessons[: content["drafts"]]),
        )

    def _document_record(self, document: Document) -> Json:
        data = {**records.data_record(document), **self._points_record(document.points)}
        marked = {"excluded": document.excluded, "selected": document.selected}
        return {
            **records.step_record(replace(document, excluded=RowSet(), selected=RowSet()), data),
            "origin": document.origin.value,
            "rows": {key: b64encode(rows.bits).decode() for key, rows in marked.items() if rows},
        }

    def _read_document(self, record: Json) -> Document:
        fields = Fields(record, "a board")
        points = self._read_points(record["data"])
        document = records.read_step(fields, records.read_data(fields.group("data"), points))
        excluded, selected = (
            RowSet.where(RowSet(b64decode(record["rows"].get(key, ""))).mask(len(points)))
            for key in ("excluded", "selected")
        )
        origin = fields.choice("origin", Origin.HAND)
        return replace(document, excluded=excluded, selected=selected, origin=origin)

    def _points_record(self, points: Points) -> Json:
        if not isinstance(points, EditedPoints):
            return {"x": self._array_record(points.x), "y": self._array_record(points.y)}
        edits = {
            "slots": self._array_record(points.slots),
            "gone": self._array_record(points.gone),
            **self._points_record(points.values),
        }
        return {**self._points_record(points.original), "edits": edits}

    def _read_points(self, record: Json) -> Points:
        points = Points(self._read_array(record["x"]), self._read_array(record["y"]))
        if edits := record.get("edits"):
            slots, gone = (
                self._read_array(edits[key]).astype(np.intp) for key in ("slots", "gone")
            )
            points = EditedPoints(points, slots, self._read_points(edits), gone)
        if not (np.isfinite(points.x).all() and np.isfinite(points.y).all()):
            raise ValueError("a value is not finite")
        return points

    def _array_record(self, array: Array) -> Any:
        return array.tolist() if len(array) <= MOST_INLINE else self._arrays.put(array)

    def _read_array(self, record: Any) -> Array:
        return self._arrays.get(record) if isinstance(record, str) else np.array(record, float)


def _merged(workspace: Workspace, other: Workspace | None) -> Workspace:
    """Another window's work is saved on this one's shelf rather than overwritten."""
    if other is None:
        return workspace
    titles = {(draft.title, len(draft.steps)) for draft in workspace.drafts}
    drafts = [draft for draft in other.drafts if (draft.title, len(draft.steps)) not in titles]
    merged = replace(workspace, saved=other.saved).saving(other.document, *workspace.saved)
    return replace(merged, drafts=(*workspace.drafts, *drafts)[:DRAFT_ROOM])
