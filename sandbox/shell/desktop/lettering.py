"""Text as pixels."""

import unicodedata
import warnings
from functools import cache, lru_cache
from itertools import groupby

import pygame

from sandbox.assets import asset_path
from sandbox.ui import Colour, has_glyph

# pygame has no glyph fallback, so names in other scripts go to a system font made for them.
_EAST_ASIAN = "CJK", "FULLWIDTH", "IDEOGRAPHIC", "HIRAGANA", "KATAKANA", "KATAKANA-HIRAGANA"
_EAST_ASIAN_FONTS = "notosanscjksc,microsoftyahei,pingfangsc,hiraginosansgb,wenquanyimicrohei"
_SYSTEM_FONTS = dict.fromkeys(_EAST_ASIAN, _EAST_ASIAN_FONTS) | {
    "HANGUL": "notosanscjkkr,malgungothic,applesdgothicneo",
    "ARABIC": "notosansarabic,segoeui,geezapro",
    "HEBREW": "notosanshebrew,segoeui,arialhebrew",
    "DEVANAGARI": "notosansdevanagari,nirmalaui,kohinoordevanagari",
    "THAI": "notosansthai,leelawadeeui,thonburi",
}
_RIGHT_TO_LEFT = {"ARABIC": "Arab", "HEBREW": "Hebr"}
_SHAPED = {**_RIGHT_TO_LEFT, "DEVANAGARI": "Deva", "THAI": "Thai"}


@lru_cache(maxsize=600)
def lettering(text: str, size: int, bold: bool, colour: Colour) -> tuple[pygame.Surface, int]:
    """A line of text, and how far below its top the baseline lies."""
    runs = [
        _run(_font(script, size, bold), characters, colour) for script, characters in _runs(text)
    ]
    if len(runs) == 1:
        return runs[0]
    baseline = max(ascent for _, ascent in runs)
    line = pygame.Surface((sum(run.width for run, _ in runs), baseline + size), pygame.SRCALPHA)
    left = 0
    for run, ascent in runs:
        line.blit(run, (left, baseline - ascent))
        left += run.width
    return line, baseline


def _runs(text: str) -> list[tuple[str, str]]:
    if all(map(has_glyph, text)):
        return [("", text)]
    scripts: list[str] = []
    for character in text:
        if character == " " and scripts:
            scripts.append(scripts[-1])  # keeps a right-to-left phrase in one piece
        else:
            name = "" if has_glyph(character) else unicodedata.name(character, "OTHER")
            scripts.append(name.partition(" ")[0])
    pairs = groupby(zip(scripts, text, strict=True), key=lambda pair: pair[0])
    return [(script, "".join(character for _, character in run)) for script, run in pairs]


def _run(font: pygame.Font, text: str, colour: Colour) -> tuple[pygame.Surface, int]:
    try:
        surface = font.render(text, True, colour[:3])
    except pygame.error:  # it refuses text with no width, such as a lone accent
        surface = pygame.Surface((0, 0))
    if colour.alpha < 255:
        surface.set_alpha(colour.alpha)
    return surface, font.get_ascent()


@lru_cache(maxsize=64)
def _font(script: str, size: int, bold: bool) -> pygame.Font:
    pygame.font.init()
    own = asset_path("fonts", f"SquaresSans-{'SemiBold' if bold else 'Regular'}.otf")
    font = pygame.Font((script and _system_font(script)) or own, size)
    if script in _SHAPED:
        font.set_script(_SHAPED[script])
    if script in _RIGHT_TO_LEFT:
        font.set_direction(pygame.DIRECTION_RTL)
    return font


@cache
def _system_font(script: str) -> str | None:
    names = _SYSTEM_FONTS.get(script, f"notosans{script.lower()}")
    with warnings.catch_warnings(action="ignore"):  # about a system with no font list
        return pygame.font.match_font(f"{names},arialunicodems,dejavusans,segoeuisymbol")
