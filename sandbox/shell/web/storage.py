"""The browser's database as a `Storage`: a copy in memory, and the changes not yet stored.

The database can be reached only in a transaction, which is also every tab's turn at it. The page
opens one, brings this copy up to date, lets one save run, and stores what that changed. So a save
reads what other tabs last wrote, and is stored whole or not at all. Each name
is stored with a stamp that changes at every write, so that only what is new need be fetched.
"""

from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass, field
from errno import ENOENT

OVERTAKEN = "another tab has saved since, so download what you need here and then reload"

Changes = dict[str, bytes | None]  # None removes


@dataclass
class _Unstored:
    """What one kind of save has changed. One kind that finds no room holds up no other."""

    names: set[str] = field(default_factory=set)
    freeing: set[str] = field(default_factory=set)  # removed before anything was written
    refused: bool = False
    overtaken: bool = False


class MirroredStorage:
    def __init__(self) -> None:
        self._files: dict[str, bytes] = {}
        self._stamps: dict[str, str] = {}  # as the database had them when it was last seen
        self._unstored: dict[str, _Unstored] = {}
        self._saving, self._has_written = "", False
        self._sent: tuple[str, Changes, str] | None = None

    def read(self, name: str) -> bytes | None:
        return self._files.get(name)

    def names(self, prefix: str) -> list[str]:
        return sorted(name for name in self._files if name.startswith(prefix))

    def write(self, name: str, content: bytes) -> None:
        self._files[name], self._has_written = bytes(content), True
        self._note(name)

    def remove(self, name: str) -> None:
        if self._files.pop(name, None) is not None:
            self._note(name)

    def rename(self, name: str, new_name: str) -> None:
        found = [each for each in self.names(name) if each == name or each[len(name)] == "/"]
        if not found:
            raise FileNotFoundError(ENOENT, "No such file")
        for each in found:
            self.write(new_name + each.removeprefix(name), self._files[each])
            self.remove(each)

    def turn(self, name: str) -> AbstractContextManager[object]:
        return nullcontext()  # a save already runs inside the transaction

    def where(self, name: str) -> str:
        return f"{name} in this browser's storage"

    @property
    def has_loose_changes(self) -> bool:
        """Whether something that no save made, such as a removal, is waiting for its first try."""
        loose = self._unstored.get("")
        return bool(loose and loose.names and not loose.refused)

    def stale(self, stamps: dict[str, str]) -> list[str]:
        """Given the database's stamps, the names whose content `catch_up` needs."""
        return [name for name, stamp in stamps.items() if stamp != self._stamps.get(name)]

    def catch_up(self, stamps: dict[str, str], contents: dict[str, bytes]) -> None:
        """Take in what other tabs have stored, except over changes that are yet to be stored."""
        old, self._stamps = self._stamps, stamps
        changed = contents.keys() | (old.keys() - self._stamps.keys())
        for unstored in self._unstored.values():
            rivals = unstored.names & contents.keys()
            unstored.overtaken |= unstored.refused and bool(rivals)
            changed -= unstored.names
        for name in changed:
            if name in contents:
                self._files[name] = contents[name]
            else:
                self._files.pop(name, None)

    def begin(self, saving: str) -> None:
        """Until `outgoing`, changes belong to this kind of save."""
        self._saving, self._has_written = saving, False

    def outgoing(self, stamp: str) -> Changes:
        """What to store now, before `stored` or `refused` is called. Raises OSError."""
        saving, self._saving = self._saving, ""
        unstored = self._unstored.setdefault(saving, _Unstored())
        if unstored.overtaken and saving:
            raise OSError(OVERTAKEN)
        # A full database counts the room that a removal makes only once that is stored.
        names = (unstored.refused and unstored.freeing) or unstored.names
        changes: Changes = {name: self._files.get(name) for name in sorted(names)}
        self._sent = saving, changes, stamp
        return changes

    def stored(self) -> bool:
        """Returns whether that kind of save has nothing more to store."""
        if self._sent is None:
            return True
        (saving, changes, stamp), self._sent = self._sent, None
        for name, content in changes.items():
            if content is None:
                self._stamps.pop(name, None)
            else:
                self._stamps[name] = stamp
        unstored = self._unstored[saving]
        unstored.names -= {name for name in changes if self._files.get(name) is changes[name]}
        unstored.freeing &= unstored.names
        if not unstored.names:
            del self._unstored[saving]
        return not unstored.names

    def refused(self) -> None:
        """The changes stay here, and go again with the next save of their kind."""
        if self._sent:
            self._unstored[self._sent[0]].refused, self._sent = True, None

    def _note(self, name: str) -> None:
        for other in self._unstored.values():
            other.freeing.discard(name)
            other.names.discard(name)
            other.overtaken &= bool(other.names)
        unstored = self._unstored.setdefault(self._saving, _Unstored())
        unstored.names.add(name)
        if not self._saving:
            unstored.refused = False  # nothing else would try it again
        elif not self._has_written:
            unstored.freeing.add(name)
