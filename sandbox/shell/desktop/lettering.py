"""Text as pixels."""

import re
from functools import lru_cache
from itertools import accumulate

import pygame

from sandbox.assets import asset_path
from sandbox.ui import Colour
from sandbox.ui.font import has_glyphs

_WORDS = re.compile(r"\S*\d\S*|(?:(?!\S*\d)\S+|\s)+")  # each figure, and what lies between them

Lettered = tuple[pygame.Surface, int]


@lru_cache(maxsize=600)
def lettering(text: str, size: int, bold: bool, colour: Colour) -> Lettered:
    """A line of text, and how far below its top the baseline lies."""
    if has_glyphs(text):
        words = _WORDS.findall(text) or [""]
        return _joined([_word(word, size, bold, colour[:3]) for word in words], colour.alpha)
    from sandbox.shell.desktop.runs import BACKWARD, runs_of  # not at launch

    runs = [
        _run(_font(size, bold, run.font, run.script, run.level == BACKWARD), run.text, colour[:3])
        for run in runs_of(text, bold)
    ]
    return _joined(runs, colour.alpha)


def _joined(runs: list[Lettered], alpha: int) -> Lettered:
    if len(runs) == 1 and alpha == 255:
        return runs[0]
    baseline = max([ascent for _, ascent in runs])
    height = baseline + max(0, *[run.height - ascent for run, ascent in runs])
    *lefts, width = accumulate([run.width for run, _ in runs], initial=0)
    line = pygame.Surface((width, height), pygame.SRCALPHA)
    stamps = [(run, (x, baseline - ascent)) for (run, ascent), x in zip(runs, lefts, strict=True)]
    line.fblits(stamps, pygame.BLEND_RGBA_MAX)  # they do not overlap, and this only copies
    line.set_alpha(alpha)
    return line, baseline


@lru_cache(maxsize=300)
def _word(word: str, size: int, bold: bool, ink: tuple[int, ...]) -> Lettered:
    """Only a sentence's figures change under a drag, and pygame is slow at a mix of letters."""
    return _run(_font(size, bold), word, ink)


def _run(font: pygame.Font, text: str, ink: tuple[int, ...]) -> Lettered:
    try:
        surface = font.render(text, True, ink)
    except pygame.error:  # it refuses text with no width, such as a lone accent
        surface = pygame.Surface((0, 0))
    return surface, font.get_ascent()


@lru_cache(maxsize=64)
def _font(
    size: int, bold: bool, file: str | None = None, script: str = "", backward: bool = False
) -> pygame.Font:
    pygame.font.init()
    own = asset_path("fonts", f"SquaresSans-{'SemiBold' if bold else 'Regular'}.otf")
    font = pygame.Font(file or own, size)
    if script:
        font.set_script(script)
    if backward:
        font.set_direction(pygame.DIRECTION_RTL)
    return font
