"""Build FOLDER/least-squares/, which runs with no Python, network or admin rights, and try it.

    uv run --group tools tools/portable.py [FOLDER]

FOLDER is dist unless given. The result runs on the kind of system that built it.
"""

import os
import shutil
import sys
import tempfile
from pathlib import Path

import PyInstaller.__main__
import try_build

ROOT = Path(__file__).resolve().parent.parent
WINDOWED = 2  # the subsystem, in a Windows program's header


def build(folder: Path) -> Path:
    with tempfile.TemporaryDirectory() as work:
        options = "--noconfirm", "--log-level=WARN", f"--distpath={folder}", f"--workpath={work}"
        PyInstaller.__main__.run([str(ROOT / "tools" / "portable.spec"), *options])
    shutil.copy(ROOT / "LICENSE", built := folder / "least-squares")
    if sys.platform == "win32":
        # A terminal takes .com before .exe, and waits for it; a double click goes to the .exe.
        (built / "console.exe").replace(built / "least-squares.com")
    return built


def check(built: Path) -> None:
    if sys.platform != "win32":
        try_build.main(str(built / "least-squares"))
        return
    import pefile  # PyInstaller brings it

    program = built / "least-squares.exe"
    if pefile.PE(data=program.read_bytes(), fast_load=True).OPTIONAL_HEADER.Subsystem != WINDOWED:
        sys.exit(f"{program} would open a console")
    try_build.main(str(program), terminal=str(program.with_suffix(".com")))


if __name__ == "__main__":
    built = build(Path(sys.argv[1] if sys.argv[1:] else ROOT / "dist").resolve())
    if sys.platform == "win32":  # it must not lean on this Python's libraries
        os.environ["PATH"] = str(Path(os.environ["SYSTEMROOT"], "system32"))
    check(built)
    print(f"Built and tried {built}")
