"""Library code that would run at every launch for nothing, and what is bundled in its place.

The page has no event loop, no packages to install and no help(). Pyodide's version is pinned, and
these give all that its loader asks of them.
"""

from web_build.sources import Files

_EVALUATE = """
from importlib import import_module as pyimport_impl
def eval_code(source, scope=None):
    statements, _, last = source.rpartition("; ")
    exec(statements, scope)
    return eval(last, scope)
"""
_PACKAGES = """
import pathlib
SITE_PACKAGES = DSO_DIR = pathlib.Path("/usr/lib")
def init_loaded_packages(): pass
"""
_MODULES = {
    "_pyodide/_base.py": _EVALUATE,
    "_pyodide/docstring.py": "def get_cmeth_docstring(function): return ''",
    "asyncio/__init__.py": "get_event_loop = None\nclass InvalidStateError(Exception): pass",
    "numpy/_core/_add_newdocs.py": "",
    "numpy/_core/_add_newdocs_scalars.py": "",
    "pyodide/__init__.py": "",
    "pyodide/_package_loader.py": _PACKAGES,
    "pyodide/code.py": "",
}
# Only the modules that were replaced imported these.
_ORPHANS = "asyncio/", "concurrent/", "pyodide/webloop", "pyodide/console", "pyodide/http"
_LAPACK = b"from numpy.linalg import _umath_linalg\n"
_LAPACK_ON_FIRST_USE = b"""
class _Later:
    def __getattr__(self, name):
        global _umath_linalg
        from numpy.linalg import _umath_linalg
        return getattr(_umath_linalg, name)
_umath_linalg = _Later()
"""


def with_stand_ins(files: Files) -> Files:
    kept = {name: content for name, content in files.items() if not name.startswith(_ORPHANS)}
    if (name := "numpy/linalg/_linalg.py") in kept:
        kept[name] = kept[name].replace(_LAPACK, _LAPACK_ON_FIRST_USE)
    return kept | {name: text.encode() for name, text in _MODULES.items() if name in files}
