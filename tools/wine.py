"""Test Least Squares as a Windows program, on Linux, and build its Windows portable folder.

    uv run tools/wine.py                     set up, run the tests, then build and try the folder
    uv run tools/wine.py test [ARGUMENTS]    only pytest
    uv run tools/wine.py build               only the folder
    uv run tools/wine.py run PROGRAM [ARGUMENTS]     `python` is the Windows one

It needs wine, wine64, binutils, xvfb, micromamba and uv. With no DISPLAY it makes its own.
"""

import argparse
import os
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
# Not in the checkout, because Wine links the whole disk into its folder.
CACHE = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "least-squares-wine"
PYTHON, PREFIX, HOME = CACHE / "python", CACHE / "prefix", CACHE / "home"
VERSION = "3.12"
PROGRAMS = "wine", "ld", "xvfb-run", "micromamba", "uv"
FORWARDER = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


def main() -> None:
    parser = argparse.ArgumentParser(usage=__doc__)
    parser.add_argument("--scale", type=int, default=100, help="the display's, in percent")
    parser.add_argument("step", nargs="?", choices=["test", "build", "run"])
    parser.add_argument("arguments", nargs=argparse.REMAINDER)
    options = parser.parse_args()
    if options.step == "run" and not options.arguments:
        parser.error("run needs a program")
    if missing := [program for program in PROGRAMS if not shutil.which(program)]:
        sys.exit(f"wine.py: install {', '.join(missing)} first")
    if not os.environ.get("DISPLAY"):
        screen = "--server-args=-screen 0 1920x1080x24"
        os.execvp("xvfb-run", ["xvfb-run", "-a", screen, sys.executable, *sys.argv])

    set_up()
    dots = str(96 * options.scale // 100)
    key = r"HKCU\Control Panel\Desktop"
    wine("reg", "add", key, "/v", "LogPixels", "/t", "REG_DWORD", "/d", dots, "/f", quiet=True)
    if options.step == "run":
        wine(*options.arguments)
    if options.step in (None, "test"):
        wine("python", "-m", "pytest", *options.arguments)
    if options.step in (None, "build"):
        wine("python", "tools/portable.py", "dist/windows")


def set_up() -> None:
    """Each part is made once, and the libraries again whenever the project's list changes."""
    ready, installed = CACHE / "ready", CACHE / "requirements.txt"
    if not ready.exists():
        shutil.rmtree(CACHE, ignore_errors=True)  # whatever an interrupted set-up left
        HOME.mkdir(parents=True)
        create = "micromamba", "create", "-qy", "--platform=win-64", "-c", "conda-forge"
        run(*create, "-p", PYTHON, f"python={VERSION}")
        wine("wineboot", "-i", quiet=True)
        wine("winecfg", "-v", "win10")
        fill_gaps()
        ready.touch()
    wanted = "\n".join(requirements())
    if not installed.exists() or installed.read_text() != wanted:
        target = "--python-platform=x86_64-pc-windows-msvc", f"--python-version={VERSION}"
        place = PYTHON / "Lib" / "site-packages"
        run("uv", "pip", "install", "-q", *target, "--target", place, *requirements())
        installed.write_text(wanted)


def requirements() -> list[str]:
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())
    groups = project["dependency-groups"]
    builder = [each for each in groups["tools"] if each.startswith("pyinstaller")]
    return [*project["project"]["dependencies"], *groups["test"], *builder]


def fill_gaps() -> None:
    """Wine 8 lacks WMI, CopyFile2, some of the C library, and the randomness that Rust uses."""
    system = PREFIX / "drive_c" / "windows" / "system32"
    (PYTHON / "DLLs" / "_wmi.pyd").unlink()
    (PYTHON / "Lib" / "sitecustomize.py").write_text("import _winapi\ndel _winapi.CopyFile2\n")
    shutil.copy(PYTHON / "ucrtbase.dll", system)
    (definition := CACHE / "forwarder.def").write_text(FORWARDER)
    library = system / "bcryptprimitives.dll"
    run("ld", "-m", "i386pep", "--shared", "-e", "0", "-o", library, definition)


def run(*command: object) -> None:
    if status := subprocess.call(list(map(str, command))):
        sys.exit(f"wine.py: {command[0]} failed with status {status}")


def wine(*command: str, quiet: bool = False) -> None:
    environment = os.environ | {
        "HOME": str(HOME),  # Wine links Documents and Desktop to the home folder's
        "WINEPREFIX": str(PREFIX),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "mscoree,mshtml,winemenubuilder.exe,winedbg.exe=;ucrtbase=n,b",
        "WINEPATH": f"Z:{PYTHON};Z:{PYTHON}/Library/bin".replace("/", "\\"),
    }
    # Python dies at start under Wine if its output is a file, so it is always a pipe.
    pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
    with subprocess.Popen(["wine", *command], cwd=ROOT, env=environment, **pipes) as process:
        while output := process.stdout.read1():
            if not quiet:
                sys.stdout.buffer.write(output)
                sys.stdout.flush()
    if process.returncode:
        sys.exit(f"wine.py: {' '.join(command)} failed with status {process.returncode}")


if __name__ == "__main__":
    main()
