"""What a link's fragment can hold: a scene, a code or a lesson. A fragment never reaches a host."""

import zlib
from base64 import b64decode, urlsafe_b64encode
from functools import partial
from typing import NamedTuple
from urllib.parse import parse_qsl, urlencode

from sandbox.files.lesson_file import SUFFIX
from sandbox.input.file import File, TooLargeError

LONGEST_LINK = 16_000  # characters; mail and course pages may cut a longer one


class Link(NamedTuple):
    scene: str = ""
    code: str = ""
    lesson: File | None = None


def code_link(address: str, code: str) -> str:
    return f"{address}#{urlencode({'code': code})}"


def lesson_link(address: str, lesson: bytes) -> str:
    return f"{address}#lesson={urlsafe_b64encode(zlib.compress(lesson, 9)).decode().rstrip('=')}"


def may_fit_a_link(lesson: bytes) -> bool:
    """False as soon as it is seen to be too long, which spares packing megabytes."""
    packer, length = zlib.compressobj(9), 0
    for start in range(0, len(lesson), LONGEST_LINK):
        length += len(packer.compress(lesson[start : start + LONGEST_LINK]))
        if length > LONGEST_LINK:
            return False
    return True


def read_link(fragment: str) -> Link:
    """Anything else in it is somebody else's, such as a course page's anchor."""
    parts = dict(parse_qsl(fragment.removeprefix("#")))
    packed = parts.get("lesson")
    lesson = File("link" + SUFFIX, partial(_unpacked, packed)) if packed else None
    return Link(parts.get("scene", "").lower()[:40], parts.get("code", "")[:100], lesson)


def _unpacked(packed: str, most: int) -> bytes:
    unpacker = zlib.decompressobj()
    try:
        content = unpacker.decompress(b64decode(packed + "==", "-_"), most + 1)
    except (ValueError, zlib.error):
        content = b""
    if len(content) > most:
        raise TooLargeError
    if not unpacker.eof:
        raise OSError("The link is damaged or cut short")
    return content
