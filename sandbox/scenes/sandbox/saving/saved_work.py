"""All that the user has made, and which items were on show."""

import json
import time
import zlib
from dataclasses import dataclass, replace
from typing import NamedTuple

from sandbox.files.fields import decode, encode
from sandbox.files.storage import Storage, set_aside
from sandbox.files.store import Json, Store, cause
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.workspace import Item, Lesson, Workspace
from sandbox.scenes.sandbox.saving.item_store import (
    ON_SHOW,
    VERSION,
    YOURS,
    ItemStore,
    Tracked,
    same_work,
)
from sandbox.steps import Steps

SESSION = "sandbox.json"
OLD_ARRAYS = "sandbox-arrays"  # version 1's folder


@dataclass(frozen=True)
class _Session:
    """Each item is named by its prefix."""

    document: str = ""
    lesson: str = ""
    step: int | None = None
    visits: tuple[str, ...] = ()


class Listed(NamedTuple):
    """An item under **Yours**. Unless this window has opened it, it may lack its long columns."""

    changed: float
    prefix: str
    item: Item


class SavedWork:
    """Only the frame's thread changes an `item`. `write` and `listing` run off it, in turn."""

    def __init__(self, storage: Storage) -> None:
        self.problems: list[str] = []  # for the user, who takes them from here
        self._storage, self._items = storage, ItemStore(storage, self.problems)
        self._store = Store(storage, SESSION, VERSION, _Session(), self._decode_session, encode)
        self._tracked: dict[str, Tracked] = {}  # by the item's id
        self._on_show: Workspace | None = None
        self._migrated: Workspace | None = None
        self._forgotten: list[Tracked] = []
        self._swept = self._failing = False
        self._clock = 0.0

    @property
    def is_migrating(self) -> bool:
        """Whether version 1 has been read, and nothing has been written since."""
        return self._migrated is not None and self._on_show is None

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
        if workspace.lesson:
            self.keep(workspace.lesson)
        self.keep(workspace.document)
        self._on_show = workspace

    def keep(self, item: Item) -> None:
        if (known := self._tracked.get(item.id)) is None:
            self._tracked[item.id] = Tracked(item, self._now())
        else:
            known.changed = known.changed if same_work(item, known.item) else self._now()
            known.item = item

    def could_not_save(self, item: Item) -> bool:
        known = self._tracked.get(item.id)
        return self._failing and known is not None and not known.is_saved

    def write(self) -> None:
        """Everything that is unsaved. Raises OSError."""
        try:
            self._make_room()
            if workspace := self._on_show:
                self._write(workspace)
        except OSError:
            self._failing = True
            raise
        self._failing = False

    def listing(self) -> Steps[list[Listed]]:
        """Newest first, with what could not be saved yet."""
        mine = [known for known in list(self._tracked.values()) if known.item.yours]
        found = [known for known in mine if not known.is_saved]
        # What could not be saved stands in for its older self, but not for another window's work.
        passed_over = {(known.prefix, known.revision) for known in found}
        forgotten, prefixes = {known.prefix for known in self._forgotten}, self._items.prefixes()
        for done, prefix in enumerate(prefixes):
            yield done / len(prefixes)
            record = None if prefix in forgotten else self._items.record(prefix)
            if record and (prefix, record.revision) not in passed_over:
                known = self._known(prefix, record.revision)
                known = known or self._items.read(prefix, record, to_list=True)
                found += [known] if known and known.item.yours else []
        listed = (Listed(known.changed, known.prefix, known.item) for known in found)
        return sorted(listed, key=lambda each: -each.changed)

    def item_of(self, listed: Listed) -> Item | None:
        """None, with a problem to tell, if it can no longer be read."""
        if known := self._tracked.get(listed.item.id):
            return known.item
        told = len(self.problems)
        if (item := self._open(listed.prefix)) is None and len(self.problems) == told:
            self.problems.append("That has been removed in another window.")
        return item

    def forget(self, listed: Listed) -> list[Item]:
        """Stop saving an item, and return this window's versions of it. `write` erases it."""
        held = [
            known
            for known in list(self._tracked.values())
            if known.item.id == listed.item.id or (known.prefix == listed.prefix and known.is_saved)
        ]
        for known in held:
            del self._tracked[known.item.id]
        self._forgotten += held or [Tracked(listed.item, listed.changed, listed.prefix)]
        return [known.item for known in held]

    def _make_room(self) -> None:
        """It needs no free space, so it comes before any writing."""
        if self._swept and not self._forgotten:
            return
        with self._storage.turn(SESSION):
            while self._forgotten:
                # What was on show may be the same data as it stood before its first edit.
                for prefix in filter(None, (self._forgotten[0].prefix, ON_SHOW)):
                    self._items.erase(prefix)
                del self._forgotten[0]
            self._items.sweep()
        self._swept = True

    def _write(self, workspace: Workspace) -> None:
        shown = [item.id for item in (workspace.document, workspace.lesson) if item]

        def prefix(item: Item | None) -> str:
            known = self._tracked.get(item.id) if item else None
            return known.prefix if known else ""

        def change(_: _Session) -> _Session:
            errors = []
            for key, known in list(self._tracked.items()):
                try:
                    if known.item.yours or key in shown:
                        self._items.write(known)
                    else:
                        self._items.withdraw(known)
                except OSError as error:  # one that is too large must not keep the others out
                    errors.append(error)
            if errors:
                raise errors[0]
            visits = tuple(map(prefix, workspace.visits))
            return _Session(
                prefix(workspace.document), prefix(workspace.lesson), workspace.step, visits
            )

        self._tidy(self._store.update(change))

    def _now(self) -> float:
        """Never the same twice, so that the order of the list is certain."""
        self._clock = max(time.time(), self._clock + 1e-6)
        return self._clock

    def _decode_session(self, content: Json) -> _Session:
        if content["version"] > 1:
            return decode(_Session, content)
        if self._migrated is None:
            from sandbox.scenes.sandbox.saving import version1  # late, for a quick launch

            self._migrated, items = version1.autosave(content, self._storage, OLD_ARRAYS)
            # Named after the old file, so that a second try, or window, makes no second copies.
            stamp = f"{zlib.crc32(json.dumps(content).encode()):08x}"
            for place, item in enumerate(reversed(items)):
                prefix = f"{YOURS}{stamp}{place:08x}." if item.yours else ""
                revision = stamp if item.yours else ""
                self._tracked[item.id] = Tracked(item, self._now(), prefix, revision, item)
        return _Session()

    def _known(self, prefix: str, revision: str) -> Tracked | None:
        tracked = list(self._tracked.values())
        return next((k for k in tracked if (k.prefix, k.revision) == (prefix, revision)), None)

    def _open(self, prefix: str) -> Item | None:
        try:
            if not (record := prefix.startswith((YOURS, ON_SHOW)) and self._items.record(prefix)):
                return None
            known = self._known(prefix, record.revision) or self._items.read(prefix, record)
        except OSError as error:
            self.problems.append(f"Could not read some saved work: {cause(error)}.")
            return None
        return self._tracked.setdefault(known.item.id, known).item if known else None

    def _tidy(self, session: _Session) -> None:
        with self._storage.turn(SESSION):
            if self._store.load()[0] == session:  # or else another window has saved since
                for name in self._storage.names(ON_SHOW):
                    if not name.startswith(tuple(filter(None, (session.document, session.lesson)))):
                        self._storage.remove(name)
        if old_arrays := self._storage.names(OLD_ARRAYS + "/"):
            if self._migrated is None:  # they belong to a file that was found damaged
                set_aside(self._storage, OLD_ARRAYS)
            for name in old_arrays if self._migrated else ():
                self._storage.remove(name)
