"""A versioned JSON file in the user's data folder that never destroys what it cannot read."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Any, Generic, TypeVar

from sandbox.shell.desktop.disk.atomic import write_atomically

T = TypeVar("T")
Json = dict[str, Any]

# What a decoder raises, by itself or on purpose, when the content has the wrong shape.
DAMAGE = (ValueError, TypeError, LookupError, AttributeError, OverflowError, RecursionError)


class NewerVersionError(OSError):
    """The file was written by a later release, so this one must not touch it."""


@dataclass(frozen=True)
class Store(Generic[T]):
    path: Path
    version: int
    empty: T
    decode: Callable[[Json], T]
    encode: Callable[[T], Json]

    def load(self) -> tuple[T, str]:
        """The stored value, and a message for the user if it could not be used."""
        try:
            return self._read()
        except OSError as error:
            return self.empty, f"Could not read {self.path.name}: {cause(error)}."

    def update(self, change: Callable[[T], T]) -> T:
        """Apply `change` to what is on disk now, so that two running copies lose nothing.

        Raises OSError if the result cannot be saved.
        """
        from filelock import FileLock

        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(self.path.with_suffix(".lock"), timeout=2):
            value = change(self._read()[0])
            content = {"version": self.version, **self.encode(value)}
            write_atomically(self.path, json.dumps(content, indent=1, allow_nan=False).encode())
        return value

    def _read(self) -> tuple[T, str]:
        try:
            content = json.loads(self.path.read_bytes())
            if content["version"] > self.version:
                raise NewerVersionError("it is from a newer Least Squares, so it is left alone")
            return self.decode(content), ""
        except (FileNotFoundError, NotADirectoryError):
            return self.empty, ""
        except DAMAGE:
            kept = set_aside(self.path)
            return self.empty, f"{self.path.name} was damaged, so it was set aside as {kept}."


def set_aside(path: Path) -> Path:
    names = (path.with_name(f"{path.stem}.damaged-{copy}{path.suffix}") for copy in count(1))
    return path.rename(next(name for name in names if not name.exists()))


def cause(error: OSError) -> str:
    """Why a file operation failed, as a lower-case clause."""
    text = error.strerror or str(error)
    return text[:1].lower() + text[1:]
