"""Where systems keep their fonts."""

import os
import sys
from pathlib import Path


def shared() -> list[Path]:
    if sys.platform == "win32":
        return [Path(os.environ.get("WINDIR", "C:/Windows"), "Fonts")]
    if sys.platform == "darwin":
        return [Path("/System/Library/Fonts"), Path("/Library/Fonts")]
    named = *os.environ.get("XDG_DATA_DIRS", "").split(":"), "/usr/share", "/usr/local/share"
    return [Path(folder, "fonts") for folder in named if folder]


def personal() -> list[Path]:
    home = Path.home()
    if sys.platform == "win32":
        return [Path(os.environ.get("LOCALAPPDATA", home), "Microsoft", "Windows", "Fonts")]
    if sys.platform == "darwin":
        return [home / "Library" / "Fonts"]
    return [
        Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share", "fonts"),
        home / ".fonts",
    ]
