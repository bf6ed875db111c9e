"""The files opened lately, and the folder last saved to."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from sandbox.files.fields import decode
from sandbox.files.storage import Storage
from sandbox.files.store import Json, Store
from sandbox.steps import at_once
from sandbox.ui.requests import Work

MOST_FILES = 12


@dataclass(frozen=True, slots=True)
class Recent:
    files: tuple[Path, ...] = ()  # the latest first
    saved_in: Path | None = None

    def with_file(self, handle: str) -> "Recent":
        path = Path(handle)
        others = (file for file in self.files if file != path)
        return replace(self, files=(path, *others)[:MOST_FILES])


@dataclass(frozen=True)
class RecentV1:
    files: tuple[str, ...]
    saved_in: str | None


def recent_store(storage: Storage) -> Store[Recent]:
    return Store(storage, "recent.json", 1, Recent(), _decoded, _encoded)


def remember(store: Store[Recent], change: Callable[[Recent], Recent]) -> Work[None]:
    def update() -> None:
        with suppress(OSError):  # no work is lost, so it is not worth a message in class
            store.update(change)

    return Work(at_once(update))


def _decoded(content: Json) -> Recent:
    saved = decode(RecentV1, content)
    return Recent(tuple(map(Path, saved.files)), Path(saved.saved_in) if saved.saved_in else None)


def _encoded(recent: Recent) -> Json:
    folder = recent.saved_in
    return {"files": list(map(str, recent.files)), "saved_in": str(folder) if folder else None}
