"""A path or a stream as a `File`, for the desktop, the commands and the shipped assets."""

from contextlib import suppress
from errno import EISDIR
from functools import partial
from pathlib import Path
from typing import BinaryIO

from sandbox.input.file import File, TooLargeError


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


def _read(path: Path, pipes: bool, most: int) -> bytes:
    if path.is_dir():  # Windows would say only that access is denied
        raise IsADirectoryError(EISDIR, "Is a directory")
    if path.stat().st_size > most:
        raise TooLargeError
    if path.is_file():
        return path.read_bytes()
    if not pipes:
        raise FileNotFoundError
    with path.open("rb") as pipe:  # its size is not known
        return read_stream(pipe, most)
