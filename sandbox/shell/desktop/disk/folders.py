"""What a folder holds."""

import os
import re
import stat
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from sandbox.steps import Steps


class FolderItem(NamedTuple):
    path: Path
    is_folder: bool
    size: int


def list_folder(folder: Path, suffixes: tuple[str, ...]) -> Steps[list[FolderItem]]:
    """Its folders, then its files with these endings, without hidden ones. Raises OSError."""
    items = []
    with os.scandir(folder) as entries:
        for entry in entries:
            yield 0.0
            with suppress(OSError):  # a broken link, or a file that has just gone
                is_folder = entry.is_dir()
                wanted = is_folder or (entry.name.lower().endswith(suffixes) and entry.is_file())
                if wanted and not _is_hidden(entry):
                    size = 0 if is_folder else entry.stat().st_size
                    items.append(FolderItem(Path(entry.path), is_folder, size))
    return sorted(items, key=lambda item: (not item.is_folder, _natural(item.path.name)))


def existing_files(paths: tuple[Path, ...]) -> list[FolderItem]:
    items = []
    for path in paths:
        with suppress(OSError, ValueError):
            items.append(FolderItem(path, False, path.stat().st_size))
    return items


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112  Path.is_dir raises where access is denied


def _is_hidden(entry: os.DirEntry[str]) -> bool:
    """By its name, or by the mark that Windows or macOS gives it."""
    if entry.name.startswith((".", "~$")):
        return True
    status = entry.stat(follow_symlinks=False)
    on_windows = getattr(status, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    return bool(on_windows or getattr(status, "st_flags", 0) & stat.UF_HIDDEN)


def _natural(name: str) -> list[str | int]:
    """Puts "run 2" before "run 10"."""
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]
