"""A versioned JSON file in the host's storage that never destroys what it cannot read."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
from typing import Any, Generic, TypeVar

from sandbox.files.storage import Storage, set_aside

T = TypeVar("T")
Json = dict[str, Any]

# What a decoder raises, by itself or on purpose, when the content has the wrong shape.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


class NewerVersionError(OSError):
    """The file was written by a later release, so this one must not touch it."""


@dataclass(frozen=True)
class Store(Generic[T]):
    storage: Storage
    name: str
    version: int
    empty: T
    decode: Callable[[Json], T]
    encode: Callable[[T], Json]

    def load(self) -> tuple[T, str]:
        """The stored value, and a message for the user if it could not be used."""
        try:
            return self._read()
        except OSError as error:
            return self.empty, f"Could not read {self.name}: {cause(error)}."

    def update(self, change: Callable[[T], T]) -> T:
        """Apply `change` to what is stored now, so that two running copies lose nothing.

        Raises OSError if the result cannot be saved.
        """
        with self.storage.turn(self.name):
            value = change(self._read()[0])
            self.storage.write(self.name, json_bytes(self.content_of(value)))
        return value

    def content_of(self, value: T) -> Json:
        return {"version": self.version, **self.encode(value)}

    def value_of(self, content: Json) -> T:
        """Raises NewerVersionError, or any of DAMAGE."""
        if content["version"] > self.version:
            raise NewerVersionError("it is from a newer Least Squares, so it is left alone")
        return self.decode(content)

    def _read(self) -> tuple[T, str]:
        if (stored := self.storage.read(self.name)) is None:
            return self.empty, ""
        try:
            return self.value_of(json.loads(stored)), ""
        except DAMAGE:
            kept = set_aside(self.storage, self.name)
            return self.empty, f"{self.name} was damaged, so it was set aside as {kept}."


class PendingChanges(Generic[T]):
    """Changes wait here until they are stored. One thread may add while another writes."""

    def __init__(self, store: Store[T]) -> None:
        self._store = store
        self._changes: list[Callable[[T], T]] = []

    def add(self, change: Callable[[T], T]) -> None:
        self._changes.append(change)

    def write(self) -> T:
        """What is stored afterwards. Raises OSError, and then the changes go on waiting."""
        changes = self._changes.copy()
        value = self._store.update(lambda found: reduce(lambda v, each: each(v), changes, found))
        del self._changes[: len(changes)]
        return value


def json_bytes(content: Json) -> bytes:
    return json.dumps(content, indent=1, allow_nan=False).encode()


def cause(error: OSError) -> str:
    """Why a file operation failed, as a lower-case clause."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]
