"""Measuring text from the font's table of widths, so that layout needs no window."""

import json
import unicodedata
from bisect import bisect_right
from functools import cache, lru_cache
from itertools import accumulate

from sandbox.assets import asset_path
from sandbox.memo import memoised

LINE_HEIGHT = 1.3
CAP_HEIGHT = 0.727  # in ems
ELLIPSIS = "…"
_NARROW_SCRIPTS = "ARABIC", "HEBREW", "THAI", "LAO", "ARMENIAN", "GEORGIAN", "DEVANAGARI", "HALFW"


class _Widths(dict[str, int]):
    def __missing__(self, character: str) -> int:
        """For what a system font draws. Text that comes out wider is squeezed to this."""
        if unicodedata.category(character) == "Mn":
            return 0  # it sits on the letter before
        return 620 if unicodedata.name(character, "").startswith(_NARROW_SCRIPTS) else 1000


@cache
def _widths(bold: bool) -> _Widths:
    table = json.loads(asset_path("fonts", "widths.json").read_bytes())
    return _Widths(zip(table["characters"], table["bold" if bold else "regular"], strict=True))


def has_glyph(character: str) -> bool:
    return character in _widths(False)


def has_glyphs(text: str) -> bool:
    return text.isascii() or _widths(False).keys() >= set(text)


def printable(text: str) -> str:
    """One line of text, free of the control and format characters that users' names can hold."""
    if text.isprintable() or text.replace("\u00a0", " ").isprintable():
        return text
    return "".join(
        c if c.isprintable() or c == "\u00a0" else " " * (unicodedata.category(c) != "Cf")
        for c in text
    )


@lru_cache(maxsize=1024)  # quicker than the memo, which matters at this size
def text_width(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_widths(bold).__getitem__, text)) / 1000 * size


def shortened(text: str, width: float, size: float, bold: bool = False) -> str:
    """The text if it fits, or else its start and an ellipsis."""
    if text_width(text, size, bold) <= width + 0.01:
        return text
    room = width - text_width(ELLIPSIS, size, bold)
    return text[: _fitting(_ends(text, bold), 0, room, size)].rstrip() + ELLIPSIS


@memoised
def wrapped(text: str, width: float, size: float, bold: bool) -> tuple[str, ...]:
    """Lines no wider than `width`. They break at spaces, but never at a no-break space."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        paragraph, start = printable(paragraph), 0
        ends = _ends(paragraph, bold)
        while (fits := max(_fitting(ends, start, width + 0.01, size), start + 1)) < len(paragraph):
            space = paragraph.rfind(" ", start + 1, fits + 1)
            end = space if space > 0 else fits
            lines.append(paragraph[start:end])
            start = len(paragraph) - len(paragraph[end:].lstrip(" "))
        lines.append(paragraph[start:])
    return tuple(lines)


def _ends(text: str, bold: bool) -> list[int]:
    """Where each character starts, and the last one ends, in thousandths of an em."""
    return list(accumulate(map(_widths(bold).__getitem__, text), initial=0))


def _fitting(ends: list[int], start: int, width: float, size: float) -> int:
    """The index of the first character from `start` on that does not fit."""
    return max(bisect_right(ends, ends[start] + width * 1000 / size) - 1, start)
