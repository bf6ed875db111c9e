"""What a folder holds, and the folders that people usually start from."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase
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
                if wanted and not entry.name.startswith((".", "~$")):
                    size = 0 if is_folder else entry.stat().st_size
                    items.append(FolderItem(Path(entry.path), is_folder, size))
    return sorted(items, key=lambda item: (not item.is_folder, _natural(item.path.name)))


def existing_files(paths: tuple[Path, ...]) -> list[FolderItem]:
    items = []
    for path in paths:
        with suppress(OSError, ValueError):
            items.append(FolderItem(path, False, path.stat().st_size))
    return items


def usual_places() -> dict[str, Path]:
    """Those that exist, by name. A memory stick shows under Drives, or by its letter."""
    home = Path.home()
    places = {"Home": home} | {name: home / name for name in ("Desktop", "Documents", "Downloads")}
    if sys.platform == "win32":
        places |= {f"{letter}:": Path(f"{letter}:/") for letter in ascii_uppercase[2:]}
    else:
        mounts = Path("/Volumes"), Path("/run/media", home.name), Path("/media", home.name)
        places["Drives"] = next(filter(is_folder, mounts), mounts[0])
    if start_folder() not in places.values():
        places["Start folder"] = start_folder()
    return {name: path for name, path in places.items() if is_folder(path)}


def documents_folder() -> Path:
    return next(filter(is_folder, [Path.home() / "Documents"]), Path.home())


def start_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:
        return Path.home()


def is_folder(path: Path) -> bool:
    return os.path.isdir(path)  # noqa: PTH112  Path.is_dir raises where access is denied


def _natural(name: str) -> list[str | int]:
    """Puts "run 2" before "run 10"."""
    parts = re.split("([0-9]+)", name.casefold())
    return [int(part) if at % 2 else part for at, part in enumerate(parts)]
