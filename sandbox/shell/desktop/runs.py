"""Cutting a line into runs that one font draws in one direction, in order from the left."""

import unicodedata
from itertools import groupby
from typing import NamedTuple

from sandbox.shell.desktop.system_fonts import font_for, script_of
from sandbox.ui import has_glyph

# These join or reorder their letters, which the shaper does only if it is told the script's code.
_SHAPED = {
    **{name: name[:4].title() for name in ("ARABIC", "HEBREW", "DEVANAGARI", "BENGALI", "THAI")},
    **{"TELUGU": "Telu", "TAMIL": "Taml", "GUJARATI": "Gujr", "GURMUKHI": "Guru", "LAO": "Laoo"},
    **{"KANNADA": "Knda", "MALAYALAM": "Mlym", "ORIYA": "Orya", "SINHALA": "Sinh", "NKO": "Nkoo"},
    **{"KHMER": "Khmr", "MYANMAR": "Mymr", "TIBETAN": "Tibt", "SYRIAC": "Syrc", "THAANA": "Thaa"},
}
# Levels, as in Unicode's bidirectional algorithm: a number within right-to-left words is 2.
FORWARD, BACKWARD, NUMBER = 0, 1, 2


class TextRun(NamedTuple):
    text: str
    font: str | None = None  # a system font's file
    script: str = ""
    level: int = FORWARD


def runs_of(text: str, bold: bool) -> list[TextRun]:
    styles: list[tuple[str | None, str, int]] = []
    for character, level in zip(text, _levels(text), strict=True):
        if has_glyph(character):
            styles.append((None, "", level))
        else:
            styles.append((font_for(character, bold), _SHAPED.get(script_of(character), ""), level))
    alike = groupby(zip(styles, text, strict=True), key=lambda pair: pair[0])
    runs = [TextRun("".join(character for _, character in run), *style) for style, run in alike]
    return _turned(_turned(runs, NUMBER), BACKWARD)


def _turned(runs: list[TextRun], level: int) -> list[TextRun]:
    stretches = groupby(runs, lambda run: run.level >= level)
    return [run for turn, stretch in stretches for run in list(stretch)[:: -1 if turn else 1]]


def _levels(text: str) -> list[int]:
    """For a line that reads from the left, as all our sentences do."""
    kinds = [unicodedata.bidirectional(character) for character in text]
    levels, last, opened = [FORWARD] * len(text), None, 0
    for at, kind in enumerate(kinds):
        closes = opened and text[at] in ")]"
        if kind == "L":
            last, opened = None, 0
        elif kind in ("R", "AL") or (last is not None and (kind in ("EN", "AN", "NSM") or closes)):
            start = at if last is None else last + 1
            in_number = kind in ("EN", "AN") and kinds[start:at] in ([], ["CS"])
            between = NUMBER if in_number and levels[start - 1] == NUMBER else BACKWARD
            levels[start:at] = [between] * (at - start)
            levels[at] = NUMBER if kind in ("EN", "AN") else BACKWARD
            last, opened = at, opened - bool(closes)
        elif last is not None and text[at] in "([":
            opened += 1
    return levels
