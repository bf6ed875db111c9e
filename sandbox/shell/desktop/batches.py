"""Painting the primitives that clouds become."""

from functools import lru_cache
from itertools import repeat
from weakref import WeakKeyDictionary

import numpy as np
import pygame

from sandbox.render.primitives import Discs, Primitive, Rectangles, Shading
from sandbox.shell.desktop import sprites
from sandbox.ui.geometry import Marker
from sandbox.ui.theme import Colour

MOST_STAMPED = 300  # a larger crowd is quicker to blit as one picture
MOST_SPARSE = 4000  # dots; more leave few gaps

Stamp = tuple[pygame.Surface, tuple[int, int]]
_pictures = WeakKeyDictionary[Primitive, list[Stamp]]()


def draw_rectangles(surface: pygame.Surface, batch: Rectangles) -> None:
    sides, edge = np.floor(batch.sides + 0.5).astype(np.intp).tolist(), batch.outline_width
    rects = [(left, top, right - left, bottom - top) for left, top, right, bottom in sides]
    if batch.fill:
        sprites.tint(surface, batch.fill, rects)
    if batch.outline:
        strips = []
        for left, top, width, height in rects:
            if min(width, height) > 2 * edge:
                strips += [
                    (left, top, width, edge),
                    (left, top + height - edge, width, edge),
                    (left, top + edge, edge, height - 2 * edge),
                    (left + width - edge, top + edge, edge, height - 2 * edge),
                ]
        sprites.tint(surface, batch.outline, strips)


def draw_shading(surface: pygame.Surface, shading: Shading) -> None:
    if (strips := _pictures.get(shading)) is None:
        strips = _pictures[shading] = _strips(shading)
    surface.fblits(strips)


def _strips(shading: Shading) -> list[Stamp]:
    cell, (left, top, _, _), strips = shading.cell, shading.rect, []
    colours = shading.alphas.astype(np.uint32) << 24 | int.from_bytes(bytes(shading.colour[:3]))
    # Looking up a cell's whole width, and copying whole rows, is far quicker than any scaling.
    table = colours.repeat(cell).view(f"V{4 * cell}")
    for column, row, counts in shading.strips():
        rows = table.take(counts, mode="wrap")  # the cheapest range check
        pixels = rows.view(np.uint32).repeat(cell, axis=0)
        strip = pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA")
        strips.append((strip, (left + column * cell, top + row * cell)))
    return strips


def draw_discs(surface: pygame.Surface, discs: Discs, zoom: float) -> None:
    if (stamps := _pictures.get(discs)) is None:
        # Thirds of a pixel keep slow movement smooth, unless pixels are tiny already.
        each = isinstance(discs.radii, np.ndarray)
        stamps = _pictures[discs] = _each(discs, 3 if zoom < 2 else 1) if each else _crowd(discs)
    surface.fblits(stamps)


def _crowd(discs: Discs) -> list[Stamp]:
    sprite = sprites.dot(float(discs.radii), discs.fill, discs.ring, discs.ring_width, discs.marker)
    corners = np.array([discs.x, discs.y]).astype(np.intp) - sprite.width // 2
    if len(discs.x) <= MOST_STAMPED:
        return list(zip(repeat(sprite), corners.T.tolist()))
    corners -= (origin := corners.min(axis=1))[:, None]
    picture = pygame.Surface((corners.max(axis=1) + sprite.width).tolist(), pygame.SRCALPHA)
    picture.fblits(zip(repeat(sprite), zip(*corners.tolist(), strict=True)))
    if len(discs.x) <= MOST_SPARSE:
        picture.set_alpha(255, pygame.RLEACCEL)  # SDL then skips the gaps between the dots
    return [(picture, origin.tolist())]


class _Sprites(dict[tuple[int, int, int], tuple[pygame.Surface, int]]):
    """Dots of one look, by their radius in quarters and their place within a pixel."""

    def __init__(self, parts: int, fill: Colour, ring: Colour, width: float, marker: Marker):
        self._parts, self._look = parts, (fill, ring, width, marker)

    def __missing__(self, kind: tuple[int, int, int]) -> tuple[pygame.Surface, int]:
        quarters, across, down = kind
        within = (across + 0.5) / self._parts, (down + 0.5) / self._parts
        sprite = sprites.dot(quarters / 4, *self._look, *within)
        return self.setdefault(kind, (sprite, sprite.width // 2))


_sprites = lru_cache(maxsize=32)(_Sprites)


def _each(discs: Discs, parts: int) -> list[Stamp]:
    made = _sprites(parts, discs.fill, discs.ring, discs.ring_width, discs.marker)
    values = np.array([discs.radii * 4 + 0.5, discs.x * parts, discs.y * parts])
    stamps = []
    for quarters, x, y in zip(*np.floor(values).astype(np.intp).tolist(), strict=True):
        sprite, half = made[quarters, x % parts, y % parts]
        stamps.append((sprite, (x // parts - half, y // parts - half)))
    return stamps
