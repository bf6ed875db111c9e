"""Compiling Python ahead of time, which halves the launch. Only Pyodide's own version can."""

import json
from pathlib import Path

from web_build.sources import PYODIDE, WORK, Files, digest, run

CACHE = WORK / "bytecode"
RUNNER = Path(__file__).with_name("python.js")
COMPILE = """
import importlib.util, json, marshal, pathlib
folder = pathlib.Path("/host")
for key, (name, level) in json.loads((folder / "wanted.json").read_bytes()).items():
    source = folder / (key + ".py")
    code = compile(source.read_bytes(), name, "exec", dont_inherit=True, optimize=level)
    source.write_bytes(importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code))
    source.rename(folder / key)
"""


def compiled(*groups: tuple[Files, int]) -> list[Files]:
    """Each group with .pyc in place of .py, at its level of optimisation; 2 drops docstrings."""
    CACHE.mkdir(parents=True, exist_ok=True)
    version, wanted, places = (PYODIDE / "package.json").read_bytes() + RUNNER.read_bytes(), {}, {}
    for files, level in groups:
        for name, source in files.items():
            if name.endswith(".py"):
                key = digest(version, name.encode(), bytes([level]), source)
                places[name] = CACHE / key
                if not places[name].exists():
                    wanted[key] = name, level
                    (CACHE / f"{key}.py").write_bytes(source)
    if wanted:
        (CACHE / "wanted.json").write_text(json.dumps(wanted))
        run_in_pyodide(CACHE, COMPILE)
    return [
        dict((n + "c", places[n].read_bytes()) if n in places else (n, files[n]) for n in files)
        for files, _ in groups
    ]


def run_in_pyodide(folder: Path, code: str) -> None:
    """Under Node, with `folder` as /host."""
    run("node", RUNNER, folder, code)
