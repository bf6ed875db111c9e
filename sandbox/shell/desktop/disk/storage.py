"""The data folder, and writing a file so that a crash or a full disk leaves the old one whole."""

import os
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from glob import escape
from pathlib import Path


@dataclass(frozen=True)
class DiskStorage:
    folder: Path
    locks: bool = True

    def read(self, name: str) -> bytes | None:
        try:
            return self._path(name).read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes) -> None:
        self._path(name).parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self._path(name), content)

    def remove(self, name: str) -> None:
        self._path(name).unlink(missing_ok=True)

    def rename(self, name: str, new_name: str) -> None:
        self._path(name).rename(self._path(new_name))

    def names(self, prefix: str) -> list[str]:
        found = (p for end in ("*", "*/**/*") for p in self.folder.glob(escape(prefix) + end))
        return sorted(path.relative_to(self.folder).as_posix() for path in found if path.is_file())

    def turn(self, name: str) -> AbstractContextManager[object]:
        if not self.locks:
            return nullcontext()
        from filelock import FileLock  # slow to import, so not at launch

        self._path(name).parent.mkdir(parents=True, exist_ok=True)
        return FileLock(self._path(name).with_suffix(".lock"), timeout=2)

    def where(self, name: str) -> str:
        return str(self._path(name))

    def _path(self, name: str) -> Path:
        if Path(name).anchor or ".." in Path(name).parts:  # some names come from saved files
            raise ValueError(f"{name} is outside the data folder")
        return self.folder / name


def write_atomically(path: Path, content: bytes) -> None:
    draft = path.with_name(f".{os.urandom(6).hex()}.saving")
    try:
        with draft.open("xb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()
