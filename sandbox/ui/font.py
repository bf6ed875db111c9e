"""Measuring text from the font's table of widths, so that layout needs no window."""

import json
import unicodedata
from functools import cache
from itertools import accumulate, takewhile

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


def printable(text: str) -> str:
    """One line of text, free of the control and format characters that users' names can hold."""
    if text.replace("\u00a0", " ").isprintable():
        return text
    return "".join(
        c if c.isprintable() or c == "\u00a0" else " " * (unicodedata.category(c) != "Cf")
        for c in text
    )


def text_width(text: str, size: float, bold: bool = False) -> float:
    return sum(map(_widths(bold).__getitem__, text)) / 1000 * size


def shortened(text: str, width: float, size: float, bold: bool = False) -> str:
    """The text if it fits, or else its start and an ellipsis."""
    if text_width(text, size, bold) <= width + 0.01:
        return text
    room = width - text_width(ELLIPSIS, size, bold)
    return text[: _fitting(text, room, size, bold)].rstrip() + ELLIPSIS


@memoised
def wrapped(text: str, width: float, size: float, bold: bool) -> tuple[str, ...]:
    """Lines no wider than `width`. They break at spaces, but never at a no-break space."""
    lines: list[str] = []
    for paragraph in text.split("\n"):
        rest = printable(paragraph)
        while (fits := max(_fitting(rest, width + 0.01, size, bold), 1)) < len(rest):
            space = rest.rfind(" ", 1, fits + 1)
            end = space if space > 0 else fits
            lines.append(rest[:end])
            rest = rest[end:].lstrip(" ")
        lines.append(rest)
    return tuple(lines)


def _fitting(text: str, width: float, size: float, bold: bool) -> int:
    ends, room = accumulate(map(_widths(bold).__getitem__, text)), width * 1000 / size
    return len(list(takewhile(room.__ge__, ends)))
