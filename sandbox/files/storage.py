"""Where a host keeps the user's settings, progress and work."""

from contextlib import AbstractContextManager
from itertools import count
from typing import Protocol


class Storage(Protocol):
    """Bytes by name. A name may have a `/` in it. Whatever the host refuses raises OSError."""

    def read(self, name: str) -> bytes | None: ...
    def remove(self, name: str) -> None: ...
    def names(self, prefix: str) -> list[str]: ...

    def write(self, name: str, content: bytes) -> None:
        """All of it, or else the old content stays whole."""

    def rename(self, name: str, new_name: str) -> None:
        """Everything under `name/` goes with it. It needs no free space."""

    def turn(self, name: str) -> AbstractContextManager[object]:
        """Keeps out any other running copy that asks for its turn at the same name."""

    def where(self, name: str) -> str:
        """Words that lead the user to it."""


def set_aside(storage: Storage, name: str) -> str:
    """Keep something damaged under a free name, and say where it is."""
    stem, dot, ending = name.partition(".")
    names = (f"{stem}.damaged-{copy}{dot}{ending}" for copy in count(1))
    free = next(each for each in names if not storage.names(each))
    storage.rename(name, free)
    return storage.where(free)
