"""Text as pixels."""

from functools import lru_cache

import pygame

from sandbox.assets import asset_path
from sandbox.ui import Colour, has_glyph


@lru_cache(maxsize=600)
def lettering(text: str, size: int, bold: bool, colour: Colour) -> tuple[pygame.Surface, int]:
    """A line of text, and how far below its top the baseline lies."""
    if all(map(has_glyph, text)):
        return _run(_font(size, bold), text, colour)
    from sandbox.shell.desktop.runs import BACKWARD, runs_of  # not at launch

    runs = [
        _run(_font(size, bold, run.font, run.script, run.level == BACKWARD), run.text, colour)
        for run in runs_of(text, bold)
    ]
    baseline = max(ascent for _, ascent in runs)
    height = baseline + max(0, *(run.height - ascent for run, ascent in runs))
    line = pygame.Surface((sum(run.width for run, _ in runs), height), pygame.SRCALPHA)
    left = 0
    for run, ascent in runs:
        line.blit(run, (left, baseline - ascent))
        left += run.width
    return line, baseline


def _run(font: pygame.Font, text: str, colour: Colour) -> tuple[pygame.Surface, int]:
    try:
        surface = font.render(text, True, colour[:3])
    except pygame.error:  # it refuses text with no width, such as a lone accent
        surface = pygame.Surface((0, 0))
    if colour.alpha < 255:
        surface.set_alpha(colour.alpha)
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
