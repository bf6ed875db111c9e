"""Finding a font for a character that ours lacks, by asking the system's fonts in turn.

pygame has no fallback of its own. Nothing here runs until such a character is drawn.
"""

import os
import re
import sys
import unicodedata
from collections import Counter, defaultdict
from contextlib import suppress
from functools import cache, lru_cache, partial
from pathlib import Path

import pygame
import pygame.freetype

from sandbox.shell.desktop import font_folders

SUFFIXES = ".ttf", ".otf", ".ttc", ".otc"
MOST_MISSES = 4  # searches of every font for one script, which take a while
# Any font that has the character will do. These only put the systems' plain faces first.
_PLAIN = re.compile(r"notosans|segoeui|msyh|malgun|nirmala|leelaw|ebrima|pingfang|hiragino|geeza")
_FANCY = re.compile(r"serif|mono|italic|oblique|light|thin|black|medium|semi|condensed|math")
_BOLD = re.compile(r"bold|(bd|uib|alab)\.")

_found: defaultdict[tuple[str, bool], list[str]] = defaultdict(list)
_misses: Counter[str] = Counter()


def script_of(character: str) -> str:
    return unicodedata.name(character, "OTHER").partition(" ")[0]


@lru_cache(maxsize=8192)
def font_for(character: str, bold: bool) -> str | None:
    """A font's file. A script keeps to the fonts that it has used, so that its letters match."""
    script = script_of(character)
    used, has_it = _found[script, bold], partial(_has, character)
    if (file := next(filter(has_it, used), None)) or _misses[script] >= MOST_MISSES:
        return file
    if file := next(filter(has_it, _ranked(script.lower(), bold)), None):
        used.append(file)
    else:
        _misses[script] += 1
    return file


def _has(character: str, file: str) -> bool:
    face = _face(file)
    with suppress(pygame.error, RuntimeError):
        return bool(face and face.get_metrics(character)[0])
    return False


@lru_cache(maxsize=16)  # each holds its file open
def _face(file: str) -> pygame.freetype.Font | None:
    pygame.freetype.init()
    with suppress(OSError, pygame.error, RuntimeError):  # a damaged or unreadable font
        face = pygame.freetype.Font(file, 12, ucs4=True)
        return face if face.scalable else None
    return None


def _ranked(script: str, bold: bool) -> list[str]:
    def rank(file: str) -> tuple[bool, bool, bool, bool, int]:
        name = Path(file).name.lower()
        plain = bool(_PLAIN.match(name)) or "sans" in name
        fancy, wrong_weight = bool(_FANCY.search(name)), bool(_BOLD.search(name)) != bold
        return fancy, not plain, wrong_weight, script not in name, not _PLAIN.match(name)

    return sorted(installed(), key=rank)


@cache
def installed() -> list[str]:
    # pygame's own list is not enough: on Linux it is empty if fontconfig takes over a second.
    files = {
        str(Path(folder, name))
        for top in {*font_folders.shared(), *font_folders.personal()}
        for folder, _, names in os.walk(top)
        for name in names
        if name.lower().endswith(SUFFIXES) and "lastresort" not in name.lower()  # it draws boxes
    }
    if sys.platform == "win32":  # the registry can name fonts anywhere
        files.update(filter(None, map(pygame.font.match_font, pygame.font.get_fonts())))
    return sorted(files)
