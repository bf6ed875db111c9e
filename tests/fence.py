"""Keeps the tests out of the real home folder and off the drives.

Python tells an audit hook of every file that it opens or changes and every folder that it lists,
by whatever function. A step outside is refused, and noted in case the product hides the refusal.
"""

import os
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path
from unittest import mock

from sandbox.shell.desktop import font_folders
from sandbox.shell.desktop.disk import places

ROOT = Path(__file__).parent.parent
LISTING = {"os.scandir", "os.listdir"}
CHANGING = {"os.mkdir", "os.remove", "os.rename", "os.rmdir", "os.chmod"}
WRITING = os.O_WRONLY | os.O_RDWR
_fences = []


def _spelt(*folders):
    both = (spell(each) for each in folders for spell in (os.path.abspath, os.path.realpath))
    return tuple({os.path.normcase(each).rstrip(os.sep) + os.sep for each in both})


REAL_HOME = _spelt(Path.home())
CODE = _spelt(ROOT, sys.prefix, sys.base_prefix, *filter(None, sys.path), *font_folders.shared())


class Fence:
    def __init__(self, folder):
        self.allowed = (*CODE, *_spelt(folder, os.devnull))
        self.refused = []

    def check(self, path, only_reads):
        place = os.path.normcase(os.path.abspath(os.fsdecode(path))) + os.sep  # noqa: PTH100
        # The system's own files, such as its time zones, may be read but not looked through.
        if place.startswith(self.allowed) or (only_reads and not place.startswith(REAL_HOME)):
            return
        self.refused.append(os.fsdecode(path))
        raise PermissionError(13, "Permission denied")


def _audit(event, arguments):
    if (event == "open" or event in LISTING or event in CHANGING) and _fences:
        path, only_reads = arguments[0], event == "open" and not arguments[2] & WRITING
        # A bare name may belong to an open folder, which was checked when it was opened.
        named = isinstance(path, str | bytes | os.PathLike) and os.path.isabs(path)  # noqa: PTH117
        if named and not (event == "os.mkdir" and Path(os.fsdecode(path)).exists()):
            _fences[-1].check(path, only_reads)


sys.addaudithook(_audit)


@contextmanager
def own_home(with_temporary_files=False):
    """Yields an empty home folder, and the fence around it. Child processes get the same home."""
    with tempfile.TemporaryDirectory() as folder:
        (home := Path(folder).resolve() / "home").mkdir()
        fence = Fence(tempfile.gettempdir() if with_temporary_files else folder)
        temporary = tempfile.tempdir if with_temporary_files else folder
        variables = dict.fromkeys(("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"), str(home))
        with (
            mock.patch.dict(os.environ, variables),
            mock.patch.object(places, "drives", dict),
            mock.patch.object(tempfile, "tempdir", temporary),
        ):
            for name in "DATA", "CONFIG", "CACHE":
                os.environ.pop(f"XDG_{name}_HOME", None)
            _fences.append(fence)
            try:
                yield home, fence
            finally:
                _fences.remove(fence)
