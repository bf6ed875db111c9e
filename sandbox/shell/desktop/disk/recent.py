"""The files opened lately, and the folder last saved to."""

from dataclasses import dataclass, replace
from pathlib import Path

from sandbox.files.store import Json, Store

MOST_FILES = 12


@dataclass(frozen=True, slots=True)
class Recent:
    files: tuple[Path, ...] = ()  # the latest first
    saved_in: Path | None = None

    def with_file(self, path: Path) -> "Recent":
        others = (file for file in self.files if file != path)
        return replace(self, files=(path, *others)[:MOST_FILES])


def recent_store(data_folder: Path) -> Store[Recent]:
    return Store(data_folder / "recent.json", 1, Recent(), _decoded, _encoded)


def _decoded(content: Json) -> Recent:
    folder = content["saved_in"]
    return Recent(tuple(map(Path, content["files"])), Path(folder) if folder else None)


def _encoded(recent: Recent) -> Json:
    folder = recent.saved_in
    return {"files": list(map(str, recent.files)), "saved_in": str(folder) if folder else None}
