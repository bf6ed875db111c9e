"""Painting the primitives that clouds become."""

from itertools import pairwise, repeat
from weakref import WeakKeyDictionary

import numpy as np
import pygame

from sandbox.render.primitives import Discs, Primitive, Rectangles, Shading
from sandbox.shell.desktop import sprites

MOST_STAMPED = 300  # a larger crowd is quicker to blit as one picture
TILES = 6  # along each side of a shading, at the most
LEAST_TILE = 32  # cells

Stamp = tuple[pygame.Surface, tuple[int, int]]
_pictures = WeakKeyDictionary[Primitive, list[Stamp]]()


def draw_rectangles(surface: pygame.Surface, batch: Rectangles) -> None:
    sides, edge = np.floor(batch.sides + 0.5).astype(np.intp).tolist(), batch.outline_width
    rects = [(left, top, right - left, bottom - top) for left, top, right, bottom in sides]
    if batch.fill:
        sprites.tint(surface, batch.fill, *rects)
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
        sprites.tint(surface, batch.outline, *strips)


def draw_shading(surface: pygame.Surface, shading: Shading) -> None:
    if shading not in _pictures:
        _pictures[shading] = _tiles(shading)
    surface.fblits(_pictures[shading])


def _tiles(shading: Shading) -> list[Stamp]:
    """Only those with something in them: a cloud leaves most of its plot empty."""
    counts, (left, top, width, height), tiles = shading.counts, shading.rect, []
    table = shading.alphas.astype(np.uint32) << 24 | int.from_bytes(bytes(shading.colour[:3]))
    columns = _cuts(counts.shape[1], width)
    starts = [start for (start, _), _ in columns]
    for (first, y), (last, bottom) in _cuts(len(counts), height):
        band = counts[first:last]
        for column in np.maximum.reduceat(band.max(axis=0), starts).nonzero()[0].tolist():
            (start, x), (end, right) = columns[column]
            pixels = table.take(band[:, start:end], mode="wrap")  # the cheapest range check
            tile = pygame.image.frombuffer(pixels.data, (end - start, last - first), "BGRA")
            if tile.size != (size := (right - x, bottom - y)):
                tile = pygame.transform.scale(tile, size)
            tiles.append((tile, (left + x, top + y)))
    return tiles


def _cuts(cells: int, pixels: int) -> list[tuple[tuple[int, int], tuple[int, int]]]:
    """Where each tile starts and ends along one side, in cells and in pixels."""
    count = min(cells // LEAST_TILE, TILES) or 1
    edges = (cells * tile // count for tile in range(count + 1))
    return list(pairwise((edge, round(edge * pixels / cells)) for edge in edges))


def draw_discs(surface: pygame.Surface, discs: Discs, zoom: float) -> None:
    if isinstance(discs.radii, np.ndarray):
        # Thirds of a pixel keep slow movement smooth, unless pixels are tiny already.
        return _draw_each(surface, discs, 3 if zoom < 2 else 1)
    if discs not in _pictures:
        sprite = sprites.dot(discs.radii, discs.fill, discs.ring, discs.ring_width, discs.marker)
        corners = np.array([discs.x, discs.y]).astype(np.intp) - sprite.width // 2
        if len(discs.x) <= MOST_STAMPED:
            return surface.fblits(zip(repeat(sprite), corners.T.tolist()))
        corners -= (origin := corners.min(axis=1))[:, None]
        picture = pygame.Surface((corners.max(axis=1) + sprite.width).tolist(), pygame.SRCALPHA)
        picture.fblits(zip(repeat(sprite), zip(*corners.tolist(), strict=True)))
        _pictures[discs] = [(picture, origin.tolist())]
    surface.fblits(_pictures[discs])


def _draw_each(surface: pygame.Surface, discs: Discs, parts: int) -> None:
    (left, dx), (top, dy) = (np.divmod(np.floor(at * parts), parts) for at in (discs.x, discs.y))
    quarters, ring = np.rint(discs.radii * 4), discs.ring_width
    kinds = ((quarters * parts + dx) * parts + dy).astype(np.intp).tolist()

    def sprite_of(kind: int) -> pygame.Surface:
        dx, dy = (kind // parts % parts + 0.5) / parts, (kind % parts + 0.5) / parts
        return sprites.dot(kind // parts**2 / 4, discs.fill, discs.ring, ring, discs.marker, dx, dy)

    made = {kind: sprite_of(kind) for kind in set(kinds)}
    half = np.array([made[kind].width // 2 for kind in kinds])
    corners = zip((left - half).tolist(), (top - half).tolist(), strict=True)
    surface.fblits(zip(map(made.__getitem__, kinds), corners, strict=True))
