"""A path or a stream as a `File`, for the desktop, the commands and the shipped assets."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from errno import EACCES, EISDIR
from functools import partial
from pathlib import Path
from typing import BinaryIO

from sandbox.input.file import File, TooLargeError

HELD = "Another program has it open"
SHARING_VIOLATION = 32


def file_at(place: Path | str, pipes: bool = True) -> File:
    path, handle = Path(place), ""
    with suppress(OSError):  # the working folder may be gone
        handle = str(path.absolute())
    return File(path.name or str(path), partial(_read, path, pipes), handle)


def read_stream(stream: BinaryIO, most: int) -> bytes:
    content = stream.read(most + 1)
    if len(content) > most:
        raise TooLargeError
    return content


@contextmanager
def naming_a_holder(path: Path) -> Iterator[None]:
    """Of a file that is open in Excel, Windows would say only that access is denied."""
    try:
        yield
    except PermissionError as error:
        if is_held(path):
            raise PermissionError(EACCES, HELD, str(path)) from error
        raise


def is_held(path: Path) -> bool:
    if sys.platform == "win32":
        import _winapi as api

        try:  # asking not to share it fails in a way of its own
            handle = api.CreateFile(str(path), api.GENERIC_READ, 0, 0, api.OPEN_EXISTING, 0, 0)
        except OSError as error:
            return error.winerror == SHARING_VIOLATION
        api.CloseHandle(handle)
    return False


def _read(path: Path, pipes: bool, most: int) -> bytes:
    if path.is_dir():  # Windows would say only that access is denied
        raise IsADirectoryError(EISDIR, "Is a directory")
    if path.stat().st_size > most:
        raise TooLargeError
    if path.is_file():
        with naming_a_holder(path):
            return path.read_bytes()
    if not pipes:
        raise FileNotFoundError
    with path.open("rb") as pipe:  # its size is not known
        return read_stream(pipe, most)
