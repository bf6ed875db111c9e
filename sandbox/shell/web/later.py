"""Libraries that the first frame does not need. The page fetches them just after it."""

from collections.abc import Callable, Sequence
from importlib.machinery import ModuleSpec, PathFinder

_QR_CODES = "segno", "xml", "http", "email"  # segno imports the others
LATER = "mpmath", "numpy.random", "python_calamine", "charset_normalizer", *_QR_CODES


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
