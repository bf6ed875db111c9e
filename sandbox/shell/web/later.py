"""What the first frame does not need. The page fetches it just after, and loads it in lulls."""

import gc
from collections.abc import Callable, Iterator, Sequence
from importlib import import_module
from importlib.machinery import ModuleSpec, PathFinder
from pkgutil import walk_packages

_QR_CODES = "segno", "xml", "http", "email"  # segno imports the others
LATER = "mpmath", "numpy.random", "python_calamine", "charset_normalizer", *_QR_CODES
_LIBRARIES = "numpy.ma", "numpy.random", "mpmath", "segno"  # np.unique imports the first
_PACKAGES = "sandbox.files", "sandbox.dialogs", "sandbox.scenes"


def loading_ahead() -> Iterator[None]:
    """A module at a time. On first use, a scene or a library would hold up several frames."""
    for package in _PACKAGES:
        for module in walk_packages(import_module(package).__path__, f"{package}."):
            import_module(module.name)
            yield
    for library in _LIBRARIES:
        import_module(library)
        yield
    gc.collect()
    gc.freeze()  # walking every imported object again would drop frames


class LaterFinder:
    """Last in `sys.meta_path`: an import that comes before its library waits for it."""

    def __init__(self, fetch: Callable[[], None]) -> None:
        self._fetch = fetch

    def find_spec(
        self, name: str, path: Sequence[str] | None, _: object = None, /
    ) -> ModuleSpec | None:
        if name not in LATER:
            return None
        self._fetch()
        return PathFinder.find_spec(name, path)
