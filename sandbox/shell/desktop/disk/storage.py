"""The data folder, and writing a file so that a crash or a full disk leaves the old one whole."""

import os
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from glob import escape
from pathlib import Path

from sandbox.files.local import naming_a_holder

DRAFT = ".saving"
OWNER_ONLY = 0o700
PRIVATE_FILE, ORDINARY_FILE = 0o600, 0o666  # the umask narrows both


@dataclass(frozen=True)
class DiskStorage:
    folder: Path
    locks: bool = True

    def tidy(self) -> None:
        """At launch: close what an earlier release left open, and clear up after a killed copy."""
        found = []
        with suppress(OSError):
            found = [*self.folder.glob("*"), *self.folder.glob("*/*")]
        ours = [path for path in found if not self._is_linked(path)]
        for path in self.folder, *ours:
            with suppress(OSError):  # it is not there yet, or its drive has no permissions
                if (mode := path.stat().st_mode) & 0o077:
                    path.chmod(mode & OWNER_ONLY)
        if drafts := [path for path in ours if path.name.endswith(DRAFT)]:
            with suppress(OSError):
                for lock in (path for path in ours if path.suffix == ".lock"):
                    with self.turn(str(lock.relative_to(self.folder))):
                        pass  # so a copy that is still running has finished with its draft
                for draft in drafts:
                    draft.unlink(missing_ok=True)

    def read(self, name: str) -> bytes | None:
        try:
            with naming_a_holder(path := self._path(name)):
                return path.read_bytes()
        except (FileNotFoundError, NotADirectoryError):
            return None

    def write(self, name: str, content: bytes) -> None:
        self._make_folders(name)
        write_atomically(self._path(name), content, PRIVATE_FILE)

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

        self._make_folders(name)
        return FileLock(self._path(name).with_suffix(".lock"), timeout=2, mode=PRIVATE_FILE)

    def where(self, name: str) -> str:
        return str(self._path(name))

    def _is_linked(self, path: Path) -> bool:
        """Whether it really lies elsewhere, and so is not ours to change."""
        steps = (step for step in (path, path.parent) if step != self.folder)
        return any(map(os.path.islink, steps))

    def _make_folders(self, name: str) -> None:
        inner = self._path(name).relative_to(self.folder).parents
        for folder in reversed(inner):
            (self.folder / folder).mkdir(OWNER_ONLY, parents=True, exist_ok=True)

    def _path(self, name: str) -> Path:
        if Path(name).anchor or ".." in Path(name).parts:  # some names come from saved files
            raise ValueError(f"{name} is outside the data folder")
        return self.folder / name


def write_atomically(path: Path, content: bytes, mode: int = ORDINARY_FILE) -> None:
    draft = path.with_name(f".{os.urandom(6).hex()}{DRAFT}")
    try:
        with open(draft, "xb", opener=partial(os.open, mode=mode)) as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        with naming_a_holder(path):
            draft.replace(path)
    finally:
        if draft.exists():
            draft.unlink()
