"""Drawing only the parts of the window that differ from the last frame."""

from collections.abc import Sequence
from functools import lru_cache

import numpy as np
import pygame

from sandbox.memo import Memo
from sandbox.render.frame import NOWHERE, Placed, compare, with_clips
from sandbox.render.primitives import PixelRect, pixel_rect
from sandbox.shell.desktop.canvas import paint
from sandbox.ui import Colour, Rect
from sandbox.ui.shapes import Box, Shape

MOST_REGIONS = 24
DEEPEST_CARD = 4  # shapes from the bottom of a region
MOST_CACHED = 2_000_000  # pixels; more would not stay in the processor's cache
FAR = 1e5  # layout units, beyond any window


class Repainter:
    """Keeps one surface up to date. Make a new one if anything else touches the surface."""

    def __init__(self) -> None:
        self._frame: Sequence[Shape] = ()
        self._geometry: object = None
        self._placed: list[Placed] = []
        self._extents: list[PixelRect] = []
        self._memo = Memo()

    def draw(self, surface: pygame.Surface, zoom: float, frame: Sequence[Shape]) -> bool:
        """Returns whether any pixel may have changed."""
        if (geometry := (surface.size, zoom)) != self._geometry:
            self._geometry, self._placed, self._extents = geometry, [], []
        elif frame is self._frame:
            return False
        self._geometry = None  # if drawing fails half way, the next frame starts afresh
        with self._memo.frame():
            placed, whole = with_clips(frame, zoom), (0, 0, *surface.size)
            extents, changed = compare(self._placed, self._extents, placed, zoom, whole)
            regions = _merged(changed)
            for region in regions:
                _redraw(surface, zoom, region, [placed[i] for i in region.collidelistall(extents)])
        surface.set_clip(None)
        self._frame, self._geometry, self._placed, self._extents = frame, geometry, placed, extents
        return bool(regions)


class Offscreen:
    """A surface with no window, kept up to date in the same way."""

    def __init__(self) -> None:
        self._surface, self._repainter = pygame.Surface((0, 0), depth=32), Repainter()

    def draw(self, frame: Sequence[Shape], size: tuple[int, int], zoom: float) -> pygame.Surface:
        if self._surface.size != size:
            self._surface = pygame.Surface(size, depth=32)
        self._repainter.draw(self._surface, zoom, frame)
        return self._surface


def _redraw(surface: pygame.Surface, zoom: float, region: pygame.Rect, over: list[Placed]) -> None:
    surface.set_clip(region)
    hidden = 0
    for index in range(min(len(over), DEEPEST_CARD) - 1, -1, -1):
        if colour := _covering(over[index], region, zoom):
            _fill(surface, region, colour)
            hidden = index + 1
            break
    clipped = None
    for shape, clip in over[hidden:]:
        if clip is not clipped:
            surface.set_clip(region.clip(pixel_rect(clip, zoom)) if clip else region)
            clipped = clip
        paint(surface, shape, zoom)


def _covering(placed: Placed, region: pygame.Rect, zoom: float) -> Colour | None:
    """Its colour, if this is a card or the page, and is plain all over the region."""
    box, clip = placed
    if clip or type(box) is not Box or not box.fill or box.fill.alpha < 255:
        return None
    return box.fill if _plain_part(box, zoom).contains(region) else None


@lru_cache(maxsize=64)
def _plain_part(box: Box, zoom: float) -> pygame.Rect:
    edge = box.radius * 0.3 + box.outline_width * bool(box.outline) + 3 * bool(box.radius)
    inside = box.rect.within(Rect(0, 0, FAR, FAR)).inset(edge + bool(box.outline))
    return pygame.Rect(pixel_rect(inside, zoom) if min(inside[2:]) >= 3 else NOWHERE)


def _fill(surface: pygame.Surface, region: pygame.Rect, colour: Colour) -> None:
    """SDL's own fill bypasses the processor's cache, which slows all that is then drawn on it."""
    if surface.get_bytesize() != 4 or region.width * region.height > MOST_CACHED:
        surface.fill(colour, region)
        return
    pixels = np.asarray(surface.get_view("2")).T
    pixels[region.top : region.bottom, region.left : region.right] = (
        surface.map_rgb(colour) & 0xFFFFFFFF
    )


def _merged(rects: list[PixelRect]) -> list[pygame.Rect]:
    regions: list[pygame.Rect] = []
    for rect in filter(None, map(pygame.Rect, rects)):
        while (index := rect.collidelist(regions)) >= 0:
            rect.union_ip(regions.pop(index))
        regions.append(rect)
    return regions if len(regions) <= MOST_REGIONS else [regions[0].unionall(regions)]
