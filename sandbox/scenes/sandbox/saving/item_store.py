"""Each item's record and attachments in storage, under a prefix that they share.

A window writes only what it has changed. If another window has changed the same item in the
meantime, both versions are kept. Whoever writes or erases must have the storage's turn.
"""

import json
import re
from contextlib import suppress
from dataclasses import dataclass, field

from sandbox.files.fields import decode, encode
from sandbox.files.storage import Storage, set_aside
from sandbox.files.store import DAMAGE
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.workspace import Item, Lesson, new_id
from sandbox.scenes.sandbox.saving.items import (
    Attachments,
    SavedItem,
    item_record,
    read_item,
    saved_columns,
)

VERSION = 2
YOURS, ON_SHOW = "work/", "on-show/"  # what is only on show goes when something else is
MOST_PICTURED = 1000  # rows; the list reads no longer columns than this
NEWER = "Some saved work needs a newer Least Squares, so it is left alone."
_RECORD = re.compile(rf"({YOURS}[0-9a-f]{{16}}\.)json")
_ATTACHMENT = re.compile(rf"({YOURS}[0-9a-f]{{16}}\.)[0-9a-f]{{16}}\.(npy|labels)")


@dataclass(eq=False)
class Tracked:
    """An item that this window has made or opened."""

    item: Item
    changed: float
    prefix: str = ""
    revision: str = ""
    revised: Item | None = None  # the version that `revision` names
    written: bool = False  # whether that version has ever been in storage
    attachments: Attachments | None = field(default=None, repr=False)

    @property
    def is_saved(self) -> bool:
        return self.written and self.item is self.revised


class ItemStore:
    def __init__(self, storage: Storage, problems: list[str]) -> None:
        self._storage, self._problems = storage, problems

    def prefixes(self) -> list[str]:
        return [match[1] for match in map(_RECORD.fullmatch, self._storage.names(YOURS)) if match]

    def record(self, prefix: str) -> SavedItem | None:
        try:
            if (stored := self._storage.read(prefix + "json")) is None:
                return None
            if (content := json.loads(stored))["version"] <= VERSION:
                return decode(SavedItem, content)
            self._problems.append(NEWER)
        except DAMAGE:
            self._set_aside(prefix)
        return None

    def read(self, prefix: str, record: SavedItem, *, to_list: bool = False) -> Tracked | None:
        """It gets a new id, so that undo cannot write an older version over another window's."""
        attachments = Attachments(self._storage, prefix)
        too_long = to_list and any(each.size > MOST_PICTURED for each in record.documents[:1])
        try:
            item = read_item(record, None if too_long else attachments, prefix.startswith(YOURS))
        except DAMAGE:
            latest = self.record(prefix)
            if latest == record:
                self._set_aside(prefix)
            elif latest:  # another window saved it, and took the old attachments away
                return self.read(prefix, latest, to_list=to_list)
            return None
        return Tracked(item, record.changed, prefix, record.revision, item, True, attachments)

    def write(self, known: Tracked) -> None:
        item, changed = known.item, known.changed
        if known.is_saved and (item.yours or self._storage.names(known.prefix)):
            return
        unchanged = known.revised is not None and same_work(item, known.revised)
        overtaken = self._is_overtaken(known)
        if overtaken and unchanged and item.yours:
            known.revised, known.written = item, True  # a display is not worth a second copy
            return
        if not item.yours:
            self.withdraw(known)
        folder = YOURS if item.yours else ON_SHOW
        if overtaken or not known.prefix.startswith(folder):
            _move(known, f"{folder}{new_id()}.")
        attachments = known.attachments or Attachments(self._storage, known.prefix)
        known.attachments, revision = attachments, (unchanged and known.revision) or new_id()
        record = item_record(item, attachments, revision, changed)
        content = json.dumps({"version": VERSION, **encode(record)}, allow_nan=False).encode()

        def write_record() -> None:
            self._storage.write(known.prefix + "json", content)
            known.revised, known.revision, known.written = item, revision, True

        attachments.write(write_record)

    def withdraw(self, known: Tracked) -> None:
        """Take out of **Yours** an item whose every edit has been undone."""
        if known.prefix.startswith(YOURS):
            if not self._is_overtaken(known):
                self.erase(known.prefix)
            _move(known, "")

    def erase(self, prefix: str) -> None:
        """It needs no free space. The record goes first, so that none is left without its lists."""
        for name in sorted(self._storage.names(prefix), key=lambda name: name != prefix + "json"):
            self._storage.remove(name)

    def sweep(self) -> None:
        """Remove the attachments whose record a killed program never wrote."""
        names = self._storage.names(YOURS)
        owners = {name.partition(".")[0] + "." for name in names if name.endswith(".json")}
        for match in map(_ATTACHMENT.fullmatch, names):
            if match and match[1] not in owners:
                self._storage.remove(match[0])

    def _is_overtaken(self, known: Tracked) -> bool:
        """Whether another window has changed or removed it."""
        found = self.record(known.prefix) if known.revision else None
        return found.revision != known.revision if found else known.written

    def _set_aside(self, prefix: str) -> None:
        with suppress(OSError, ValueError):  # it then stays where it is
            kept = set_aside(self._storage, prefix + "json")
            self._problems.append(f"Some saved work was damaged, so it was set aside as {kept}.")


def same_work(first: Item, second: Item) -> bool:
    """Whether they differ at most in how they are shown."""
    if isinstance(first, Lesson) or isinstance(second, Lesson):
        return first == second
    return first is second or _work(first) == _work(second)


def _move(known: Tracked, prefix: str) -> None:
    known.prefix, known.revision, known.revised = prefix, "", None
    known.written, known.attachments = False, None


def _work(document: Document) -> tuple[object, ...]:
    table, display = document.table, document.display
    cells = saved_columns(document), table.size, table.deleted
    words = document.title, document.subject, display.prompt
    return cells, words, document.spec, display.my_line, display.pinned, document.yours
