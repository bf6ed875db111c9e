"""All that the user has made, a record for each item, and which items were on show.

A window writes only what it has changed. If another window has changed the same item in the
meantime, both versions are kept.
"""

import json
import re
import time
from contextlib import suppress
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sandbox.files.fields import decode, encode
from sandbox.files.storage import Storage, set_aside
from sandbox.files.store import DAMAGE, Json, Store, cause
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.workspace import Item, Lesson, Workspace, new_id
from sandbox.scenes.sandbox.saving import version1
from sandbox.scenes.sandbox.saving.items import (
    Attachments,
    SavedItem,
    item_record,
    read_item,
    saved_columns,
)
from sandbox.steps import Steps

VERSION = 2
SESSION = "sandbox.json"
YOURS, ON_SHOW = "work/", "on-show/"  # what is only on show goes when something else is
_RECORD = re.compile(rf"({YOURS}\w+\.)json")


@dataclass(frozen=True)
class _Session:
    """Each item is named by the prefix that its record and its attachments share."""

    document: str = ""
    lesson: str = ""
    step: int | None = None
    visits: tuple[str, ...] = ()


@dataclass(eq=False)
class _Tracked:
    """An item that this window has made or opened."""

    item: Item
    changed: float
    prefix: str = ""
    revision: str = ""
    stored: Item | None = None  # as it was last read or written
    attachments: Attachments | None = field(default=None, repr=False)


class Listed(NamedTuple):
    """An item under **Yours**. Unless this window has opened it, it lacks its long columns."""

    changed: float
    prefix: str
    item: Item


class SavedWork:
    """`note` runs on the frame's thread and only it changes an `item`; the rest may run off it."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._store = Store(storage, SESSION, VERSION, _Session(), self._decode_session, encode)
        self._tracked: dict[str, _Tracked] = {}  # by the item's id
        self._on_show: Workspace | None = None
        self._migrated: Workspace | None = None
        self._forgotten: list[_Tracked] = []
        self._clock = 0.0
        self.problems: list[str] = []  # for the user, who takes them from here

    def restore(self, otherwise: Document) -> Workspace:
        session, problem = self._store.load()
        self.problems += [problem] if problem else []
        if self._migrated:
            return self._migrated
        document, lesson = self._open(session.document), self._open(session.lesson)
        workspace = Workspace(otherwise).opening(
            document if isinstance(document, Document) else otherwise
        )
        if not isinstance(lesson, Lesson):
            return workspace
        steps = range(len(lesson.steps))
        # Another window may have added steps or taken some away.
        prefixes = session.visits if len(session.visits) == len(steps) else [""] * len(steps)
        visits = tuple(v if isinstance(v, Document) else None for v in map(self._open, prefixes))
        step = session.step if document and session.step in steps else None
        return replace(workspace, lesson=lesson, step=step, visits=visits)

    def note(self, workspace: Workspace) -> None:
        """Take in the present state, for `write` to store."""
        self._on_show = workspace
        if workspace.lesson:
            self.keep(workspace.lesson)
        self.keep(workspace.document)

    def keep(self, item: Item) -> None:
        known = self._tracked.get(item.id)
        if known is None:
            self._tracked[item.id] = _Tracked(item, self._now())
        elif item.yours or not known.item.yours:  # undoing the first edit does not remove it
            known.changed = known.changed if _same_work(item, known.item) else self._now()
            known.item = item

    def write(self) -> None:
        """Everything that is unsaved. Raises OSError."""
        if self._forgotten:
            self._erase()
        workspace = self._on_show
        if workspace is None:
            return
        shown = [item.id for item in (workspace.document, workspace.lesson) if item]

        def prefix(item: Item | None) -> str:
            return self._tracked[item.id].prefix if item and item.id in self._tracked else ""

        def change(_: _Session) -> _Session:
            for key, known in list(self._tracked.items()):
                if known.item.yours or key in shown:
                    self._write_item(known)
            visits = tuple(map(prefix, workspace.visits))
            return _Session(
                prefix(workspace.document), prefix(workspace.lesson), workspace.step, visits
            )

        session = self._store.update(change)
        self._tidy(session)

    def listing(self) -> Steps[list[Listed]]:
        """Newest first, with what could not be saved yet."""
        mine = [known for known in list(self._tracked.values()) if known.item.yours]
        found = [Listed(k.changed, k.prefix, k.item) for k in mine if k.item is not k.stored]
        unsaved = {each.prefix for each in found}
        prefixes = [
            match[1] for match in map(_RECORD.fullmatch, self._storage.names(YOURS)) if match
        ]
        for done, prefix in enumerate(prefixes):
            yield done / len(prefixes)
            try:
                if prefix not in unsaved and (record := self._read_record(prefix)):
                    known = self._known(prefix, record)
                    item = known.item if known else read_item(record, None, yours=True)
                    found.append(Listed(record.changed, prefix, item))
            except DAMAGE:
                self._set_aside(prefix)
        return sorted(found, key=lambda each: -each.changed)

    def item_of(self, listed: Listed) -> Item | None:
        """None, with a problem to tell, if it can no longer be read."""
        if known := self._tracked.get(listed.item.id):
            return known.item
        told = len(self.problems)
        if (item := self._open(listed.prefix)) is None and len(self.problems) == told:
            self.problems.append("That has been removed in another window.")
        return item

    def forget(self, listed: Listed) -> None:
        """Stop saving an item. The next `write` takes it out of storage."""
        unopened = _Tracked(listed.item, listed.changed, listed.prefix)
        self._forgotten.append(self._tracked.pop(listed.item.id, unopened))

    def _erase(self) -> None:
        """It needs no free space, so it comes before any writing."""
        with self._storage.turn(SESSION):
            while self._forgotten:
                if prefix := self._forgotten[0].prefix:
                    for name in sorted(
                        self._storage.names(prefix), key=lambda n: n != prefix + "json"
                    ):
                        self._storage.remove(name)
                del self._forgotten[0]

    def _now(self) -> float:
        """Never the same twice, so that the order of the list is certain."""
        self._clock = max(time.time(), self._clock + 1e-6)
        return self._clock

    def _decode_session(self, content: Json) -> _Session:
        if content["version"] > 1:
            return decode(_Session, content)
        if self._migrated is None:
            self._migrated, items = version1.autosave(content, self._storage)
            for item in reversed(items):
                self.keep(item)
        return _Session()

    def _known(self, prefix: str, record: SavedItem) -> _Tracked | None:
        same = (k for k in list(self._tracked.values()) if k.prefix == prefix)
        return next((known for known in same if known.revision == record.revision), None)

    def _read_record(self, prefix: str) -> SavedItem | None:
        try:
            if (stored := self._storage.read(prefix + "json")) is None:
                return None
            if (content := json.loads(stored))["version"] <= VERSION:
                return decode(SavedItem, content)
            self.problems.append(
                "Some saved work needs a newer Least Squares, so it is left alone."
            )
        except DAMAGE:
            self._set_aside(prefix)
        return None

    def _open(self, prefix: str) -> Item | None:
        """Another window's version gets a new id here, so that undo cannot overwrite it."""
        try:
            if not prefix.startswith((YOURS, ON_SHOW)) or not (record := self._read_record(prefix)):
                return None
            if known := self._known(prefix, record):
                return known.item
            attachments = Attachments(self._storage, prefix)
            item = read_item(record, attachments, yours=prefix.startswith(YOURS))
        except DAMAGE:
            self._set_aside(prefix)
        except OSError as error:
            self.problems.append(f"Could not read some saved work: {cause(error)}.")
        else:
            self._tracked[item.id] = _Tracked(
                item, record.changed, prefix, record.revision, item, attachments
            )
            return item
        return None

    def _set_aside(self, prefix: str) -> None:
        with suppress(OSError, ValueError):  # it then stays where it is
            kept = set_aside(self._storage, prefix + "json")
            self.problems.append(f"Some saved work was damaged, so it was set aside as {kept}.")

    def _write_item(self, known: _Tracked) -> None:
        item, changed = known.item, known.changed
        if item is known.stored and (item.yours or self._storage.names(known.prefix)):
            return
        same_work = known.stored is not None and _same_work(item, known.stored)
        found = self._read_record(known.prefix) if known.revision else None
        overtaken = bool(known.revision) and (found is None or found.revision != known.revision)
        if overtaken and same_work and item.yours:
            known.stored = item  # only the display differs, which is not worth a second copy
            return
        folder = YOURS if item.yours else ON_SHOW
        if overtaken or not known.prefix.startswith(folder) or known.attachments is None:
            known.prefix, known.revision = f"{folder}{new_id()}.", ""
            known.attachments = Attachments(self._storage, known.prefix)
        revision = (same_work and known.revision) or new_id()
        record = item_record(item, known.attachments, revision, changed)
        content = json.dumps({"version": VERSION, **encode(record)}, allow_nan=False).encode()

        def write_record() -> None:
            self._storage.write(known.prefix + "json", content)
            known.stored, known.revision = item, revision

        known.attachments.write(write_record)

    def _tidy(self, session: _Session) -> None:
        with self._storage.turn(SESSION):
            if self._store.load()[0] == session:  # or else another window has saved since
                for name in self._storage.names(ON_SHOW):
                    if not name.startswith(tuple(filter(None, (session.document, session.lesson)))):
                        self._storage.remove(name)
        if old_arrays := self._storage.names(version1.ARRAYS + "/"):
            if self._migrated is None:  # they belong to a file that was found damaged
                set_aside(self._storage, version1.ARRAYS)
            for name in old_arrays if self._migrated else ():
                self._storage.remove(name)


def _same_work(first: Item, second: Item) -> bool:
    if isinstance(first, Lesson) or isinstance(second, Lesson):
        return first == second
    return first is second or _work(first) == _work(second)


def _work(document: Document) -> tuple[object, ...]:
    table, display = document.table, document.display
    cells = saved_columns(document), table.size, table.deleted
    words = document.title, document.subject, display.prompt
    return cells, words, document.spec, display.my_line, display.pinned, document.yours
