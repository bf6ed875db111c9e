"""Painting the primitives that clouds become."""

from functools import lru_cache
from weakref import WeakKeyDictionary

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.render.primitives import Discs, Primitive, Rectangles, Shading
from sandbox.shell.desktop import sprites
from sandbox.ui.geometry import Marker
from sandbox.ui.theme import Colour

MOST_STAMPED = 300  # a larger crowd is quicker to blit as one picture
MOST_SPARSE = 4000  # dots; more leave few gaps

Stamps = tuple[list[pygame.Surface], list[int], list[int]]  # pictures, their lefts and their tops
_stamps = WeakKeyDictionary[Primitive, Stamps]()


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


def draw_stamped(surface: pygame.Surface, batch: Shading | Discs, zoom: float) -> None:
    if (stamps := _stamps.get(batch)) is None:
        if isinstance(batch, Shading):
            stamps = _strips(batch)
        elif isinstance(batch.radii, np.ndarray):
            # Thirds of a pixel keep slow movement smooth, unless pixels are tiny already.
            stamps = _each(batch, 3 if zoom < 2 else 1)
        else:
            stamps = _crowd(batch)
        _stamps[batch] = stamps
    _stamp(surface, stamps)


def _at(pictures: list[pygame.Surface], corners: NDArray[np.intp]) -> Stamps:
    lefts, tops = corners.tolist()
    return pictures, lefts, tops


def _stamp(surface: pygame.Surface, stamps: Stamps) -> None:
    pictures, lefts, tops = stamps
    surface.fblits(zip(pictures, zip(lefts, tops, strict=True), strict=True))


def _strips(shading: Shading) -> Stamps:
    cell, (left, top, _, _) = shading.cell, shading.rect
    stamps: Stamps = [], [], []
    colours = shading.alphas.astype(np.uint32) << 24 | int.from_bytes(bytes(shading.colour[:3]))
    # Looking up a cell's whole width, and copying whole rows, is far quicker than any scaling.
    table = colours.repeat(cell).view(f"V{4 * cell}")
    for column, row, counts in shading.strips():
        rows = table.take(counts, mode="wrap")  # the cheapest range check
        pixels = rows.view(np.uint32).repeat(cell, axis=0)
        stamps[0].append(pygame.image.frombuffer(pixels.data, pixels.shape[::-1], "BGRA"))
        stamps[1].append(left + column * cell)
        stamps[2].append(top + row * cell)
    return stamps


def _crowd(discs: Discs) -> Stamps:
    sprite = sprites.dot(float(discs.radii), discs.fill, discs.ring, discs.ring_width, discs.marker)
    corners, count = np.array([discs.x, discs.y]).astype(np.intp) - sprite.width // 2, len(discs.x)
    if count <= MOST_STAMPED:
        return _at([sprite] * count, corners)
    corners -= (origin := corners.min(axis=1, keepdims=True))
    picture = pygame.Surface((corners.max(axis=1) + sprite.width).tolist(), pygame.SRCALPHA)
    _stamp(picture, _at([sprite] * count, corners))
    if count <= MOST_SPARSE:
        picture.set_alpha(255, pygame.RLEACCEL)  # SDL then skips the gaps between the dots
    return _at([picture], origin)


class _Sprites(dict[int, pygame.Surface]):
    """Dots of one look. A key holds a radius in quarters, and the centre's place in its pixel."""

    def __init__(self, parts: int, fill: Colour, ring: Colour, width: float, marker: Marker):
        self._parts, self._look = parts, (fill, ring, width, marker)

    def __missing__(self, kind: int) -> pygame.Surface:
        parts = self._parts
        within = (kind // parts % parts + 0.5) / parts, (kind % parts + 0.5) / parts
        return self.setdefault(kind, sprites.dot(kind // parts**2 / 4, *self._look, *within))


_sprites = lru_cache(maxsize=32)(_Sprites)


def _each(discs: Discs, parts: int) -> Stamps:
    made = _sprites(parts, discs.fill, discs.ring, discs.ring_width, discs.marker)
    pixels, within = np.divmod(
        np.floor(np.array([discs.x, discs.y]) * parts).astype(np.intp), parts
    )
    quarters = np.rint(discs.radii * 4).astype(np.intp)
    kinds = (quarters * parts + within[0]) * parts + within[1]
    pixels -= sprites.dot_reach(quarters / 4, discs.ring_width, discs.marker)
    return _at(list(map(made.__getitem__, kinds.tolist())), pixels)
