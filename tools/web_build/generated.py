"""The methods that `dataclasses` and `namedtuple` write for our classes, compiled ahead of time.

Compiling them on import would be a tenth of the launch. Any that are missing are compiled as usual.
"""

import tempfile
from pathlib import Path

from web_build.bytecode import run_in_pyodide
from web_build.sources import WORK, Files, digest

RECORD = """
import collections, dataclasses, importlib, marshal, pathlib, sys, _colorize
found = {}

def recording(run):
    def call(text, *scopes):
        found[text] = marshal.dumps(compile(text, "<string>", run.__name__))
        return run(text, *scopes)
    return call

dataclasses.exec, collections.eval = recording(exec), recording(eval)
sys.path.insert(0, "/host")
importlib.reload(_colorize)
import sandbox.shell.web.tab, sandbox.shell.web.later
list(sandbox.shell.web.later.loading_ahead())
pathlib.Path("/host/found").write_text(repr(dict(sorted(found.items()))))
"""
MODULE = """
import builtins, marshal
CODE = {code}
def exec(text, *scopes): builtins.exec(marshal.loads(CODE[text]) if text in CODE else text, *scopes)
def eval(text, *scopes): return builtins.eval(marshal.loads(CODE[text]) if text in CODE else text, *scopes)
"""  # noqa: E501


def with_generated_code(stdlib: Files, site: Files) -> Files:
    """`stdlib` is source, and `site` is all the rest, compiled."""
    kept = WORK / f"generated-{digest(RECORD.encode(), *site.values())}.txt"
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=WORK) as folder:
            for name, content in site.items():
                Path(folder, name).parent.mkdir(parents=True, exist_ok=True)
                Path(folder, name).write_bytes(content)
            run_in_pyodide(Path(folder), RECORD)
            Path(folder, "found").replace(kept)
    # A class with no docstring is given its signature as one, which is slow and never read.
    classes = stdlib["dataclasses.py"].replace(b"if not getattr(cls, '__doc__'):", b"if False:")
    tuples = stdlib["collections/__init__.py"]
    return stdlib | {
        "_generated.py": MODULE.format(code=kept.read_text()).encode(),
        "dataclasses.py": classes + b"\nfrom _generated import exec\n",
        "collections/__init__.py": tuples + b"\nfrom _generated import eval\n",
    }
