"""The folders that people usually start from, wherever their system has put them."""

import ctypes
import os
import re
import sys
from contextlib import suppress
from pathlib import Path
from string import ascii_uppercase

from sandbox.shell.desktop.disk.folders import is_folder

# Each with Windows' identifier for it, and its name in a Linux desktop's user-dirs.dirs.
PERSONAL = {
    "Desktop": ("B4BFCC3A-DB2C-424C-B029-7FE99A87C641", "DESKTOP"),
    "Documents": ("FDD39AD0-238F-46AF-ADB4-6C85480369C7", "DOCUMENTS"),
    "Downloads": ("374DE290-123F-4565-9164-39C4925E467B", "DOWNLOAD"),
}
PROFILE = "5E6C858F-0E22-4760-9AFE-EA3317B67173"


def usual_places() -> dict[str, Path]:
    """Those that exist, by name."""
    places = {"Home": Path.home()} | {name: _personal(name) for name in PERSONAL} | drives()
    if start_folder() not in places.values():
        places["Start folder"] = start_folder()
    return {name: path for name, path in places.items() if is_folder(path)}


def drives() -> dict[str, Path]:
    """A memory stick shows under Drives, or by its letter."""
    if sys.platform == "win32":
        return {f"{letter}:": Path(f"{letter}:/") for letter in ascii_uppercase[2:]}
    user = Path.home().name
    mounts = Path("/Volumes"), Path("/run/media", user), Path("/media", user)
    return {"Drives": next(filter(is_folder, mounts), mounts[0])}


def documents_folder() -> Path:
    return next(filter(is_folder, [_personal("Documents")]), Path.home())


def start_folder() -> Path:
    try:
        return Path.cwd()
    except OSError:
        return Path.home()


def _personal(name: str) -> Path:
    """OneDrive, a school's policy or the desktop's language may have moved it."""
    home, (identifier, key) = Path.home(), PERSONAL[name]
    if sys.platform == "win32":
        # A program that was given another home keeps to it.
        moved = known_folder(identifier) if known_folder(PROFILE) == home else None
        return moved or home / name
    with suppress(OSError):
        listing = Path(os.environ.get("XDG_CONFIG_HOME") or home / ".config", "user-dirs.dirs")
        if found := re.search(rf'^XDG_{key}_DIR="(.+)"', os.fsdecode(listing.read_bytes()), re.M):
            return home / found[1].removeprefix("$HOME/")
    return home / name


if sys.platform == "win32":

    def known_folder(identifier: str) -> Path | None:
        from uuid import UUID

        path = ctypes.c_wchar_p()
        ask = ctypes.windll.shell32.SHGetKnownFolderPath
        failed = ask(UUID(identifier).bytes_le, 0, None, ctypes.byref(path))
        folder = None if failed or not path.value else Path(path.value)
        ctypes.windll.ole32.CoTaskMemFree(path)
        return folder
