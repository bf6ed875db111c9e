"""Fetching Pyodide and the wheels, and the rules for which of their files and ours are bundled."""

import hashlib
import os
import re
import shutil
import subprocess
import tomllib
import zipfile
from pathlib import Path

from packaging.requirements import Requirement

ROOT = Path(__file__).resolve().parents[2]
WORK = ROOT / "build" / "web"
PYODIDE = ROOT / "node_modules" / "pyodide"
TARGET = "--python-version", "3.14", "--python-platform", "wasm32-pyemscripten_2026_0"
DESKTOP_ONLY = {"pygame-ce", "filelock"}

# Everything is bundled but these, and even one of these is if our source mentions it.
UNUSED_STDLIB = """
    _pydatetime _pyio _pyrepl antigravity argparse bdb cProfile cmd compileall configparser ctypes
    difflib doctest filecmp fileinput ftplib getopt imaplib mailbox modulefinder multiprocessing
    optparse pdb pickletools plistlib poplib profile pstats pyclbr pydoc shelve smtplib socketserver
    sqlite3 symtable tabnanny tarfile timeit trace tracemalloc unittest wave wsgiref xmlrpc zipapp
""".split()  # noqa: SIM905
UNUSED_NUMPY = "_pyinstaller ctypeslib f2py fft polynomial random testing".split()  # noqa: SIM905
_NEVER = re.compile(
    r"(^|/)(bin|tests|__pycache__|include|[^/]+\.dist-info)/|(^|/)(conftest\.py|py\.typed|\.lock)$"
    r"|\.(pyi|pxd|a|c|h|ini|pc)$|_tests\.cpython|/(_simd|lapack_lite)\.cpython"
    r"|^charset_normalizer/.*\.so$"  # it has the same modules in Python
)
_NOT_IN_A_BROWSER = re.compile(
    r"sandbox/(shell/desktop/|shell/web/page/|(__main__|cli|fit_\w+|testing)\.py)"
)

Files = dict[str, bytes]


def run(program: str, *arguments: object) -> None:
    if (found := shutil.which(program)) is None:
        raise SystemExit(f"The web build needs {program}, which is not installed.")
    if subprocess.run([found, *map(str, arguments)], cwd=ROOT, check=False).returncode:
        raise SystemExit(f"The web build stopped, because {program} failed.")


def digest(*contents: bytes) -> str:
    return hashlib.sha256(b"\0".join(contents)).hexdigest()[:12]


def install_node_packages() -> None:
    stamp = ROOT / "node_modules" / f".installed-{digest((ROOT / 'package.json').read_bytes())}"
    if not stamp.exists():
        run("npm", "install", "--no-audit", "--no-fund", "--loglevel=error")
        stamp.touch()


def install_wheels(*more: str) -> Path:
    """A folder with the project's dependencies, as built for Pyodide."""
    declared = tomllib.loads((ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    wanted = [e for e in declared["dependencies"] if Requirement(e).name not in DESKTOP_ONLY]
    arguments = *TARGET, "--only-binary", ":all:", *wanted, *more
    folder = WORK / f"wheels-{digest(*map(str.encode, arguments))}"
    if not folder.exists():
        draft = folder.with_suffix(".draft")
        run(os.environ.get("UV", "uv"), "pip", "install", "--quiet", "--target", draft, *arguments)
        draft.rename(folder)
    return folder


def our_files() -> Files:
    found = _under(ROOT, "sandbox") | _under(ROOT, "assets")
    return {name: content for name, content in found.items() if not _NOT_IN_A_BROWSER.match(name)}


def library_files(wheels: Path, ours: Files) -> Files:
    unused = tuple(
        f"numpy/{name}/"
        for name in UNUSED_NUMPY
        if not _mentions(ours, rf"\b(np|numpy)\.{name}\b|from numpy import .*\b{name}\b")
    )
    return {name: each for name, each in _under(wheels, "").items() if not name.startswith(unused)}


def stdlib_files(ours: Files) -> Files:
    imported = r"(?m)^\s*(import|from) {}\b"
    unused = {name for name in UNUSED_STDLIB if not _mentions(ours, imported.format(name))}
    with zipfile.ZipFile(PYODIDE / "python_stdlib.zip") as archive:
        names = (name for name in sorted(archive.namelist()) if not name.endswith("/"))
        return {n: archive.read(n) for n in names if re.split("[./]", n)[0] not in unused}


def _mentions(files: Files, pattern: str) -> bool:
    sources = (content for name, content in files.items() if name.endswith(".py"))
    return bool(re.search(pattern.encode(), b"\n".join(sources)))


def _under(root: Path, folder: str) -> Files:
    paths = {p.relative_to(root).as_posix(): p for p in (root / folder).rglob("*") if p.is_file()}
    return {name: paths[name].read_bytes() for name in sorted(paths) if not _NEVER.search(name)}
