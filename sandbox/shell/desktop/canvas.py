"""The pygame canvas: shapes in layout units become pixels."""

import io
from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from itertools import pairwise
from math import ceil, floor
from typing import Any

import pygame

from sandbox.memo import memoised
from sandbox.render import primitives
from sandbox.render.frame import HINTING_SLACK, to_paint
from sandbox.render.primitives import pixel_box, pixel_rect
from sandbox.shell.desktop import batches, sprites
from sandbox.shell.desktop.lettering import lettering
from sandbox.shell.desktop.strokes import draw_stroke
from sandbox.ui import Rect, shapes
from sandbox.ui.font import CAP_HEIGHT, has_glyphs
from sandbox.ui.requests import RenderPng
from sandbox.ui.shapes import Shape

LARGEST_SPRITE = 72  # layout units; anything larger is drawn in pieces
LEAST_STRIP, MOST_STRIPS = 120, 6  # of a band: in pixels, and in number


def paint(surface: pygame.Surface, shape: Shape | primitives.Primitive, zoom: float) -> None:
    """`zoom` is the surface's pixels in a layout unit, HiDPI included."""
    if type(shape) is shapes.Words:  # words and boxes are nearly all of a frame
        surface.blit(*_placed_words(shape, zoom))
    elif type(shape) is shapes.Box:
        blits, fills = _box_pieces(shape, zoom, surface.size)
        if blits:
            surface.blits(blits, doreturn=False)
        for colour, rects in fills:
            sprites.tint(surface, colour, rects)
    else:
        _paint_parts(surface, shape, zoom)


def _paint_parts(surface: pygame.Surface, shape: Shape | primitives.Primitive, zoom: float) -> None:
    for part in to_paint(shape, zoom):
        match part:
            case shapes.Stroke():
                draw_stroke(surface, part, zoom)
            case shapes.Polygon() if len(part.corners) > 2:
                _draw_polygon(surface, part, zoom)
            case shapes.Picture():
                rect = pixel_rect(part.rect, zoom)
                surface.blit(_stretched(part.pixels, rect[2:]), rect)
            case shapes.Clip():
                surface.set_clip(pixel_rect(part.rect, zoom) if part.rect else None)
            case primitives.Rectangles():
                batches.draw_rectangles(surface, part)
            case primitives.Discs() | primitives.Shading():
                batches.draw_stamped(surface, part, zoom)


def render(frame: Sequence[Shape], size: tuple[float, float], zoom: float) -> pygame.Surface:
    """Draw with no window. `size` is in layout units."""
    surface = pygame.Surface((round(size[0] * zoom), round(size[1] * zoom)), depth=32)
    for shape in frame:
        paint(surface, shape, zoom)
    surface.set_clip(None)
    return surface


def render_png(request: RenderPng) -> Callable[[], bytes]:
    """Draws now. Compressing is the slow part, and is left to be done behind a progress dialog."""
    return partial(png_bytes, render(request.shapes, request.size, request.zoom))


def png_bytes(surface: pygame.Surface) -> bytes:
    file = io.BytesIO()
    pygame.image.save(surface, file, "png")
    return file.getvalue()


@lru_cache(maxsize=512)
def _box_pieces(box: shapes.Box, zoom: float, size: tuple[int, int]) -> tuple[list[Any], list[Any]]:
    """A small box is one sprite. A large one is four corners of a sprite, and plain fills."""
    near = Rect(0, 0, size[0] / zoom, size[1] / zoom).inset(-LARGEST_SPRITE)
    if not (box.rect.width > 0 < box.rect.height and box.rect.overlaps(near)):
        return [], []
    if not (near.contains(box.rect[:2]) and near.contains((box.rect.right, box.rect.bottom))):
        box = box._replace(rect=box.rect.within(near))
    place, radius, edge = pixel_box(box, zoom)
    rect = pygame.Rect(place)
    corner = max(ceil(radius), edge)
    whole = max(rect.size) <= LARGEST_SPRITE * zoom or 2 * corner > min(rect.size) + 1
    if corner and whole:
        sprite = sprites.rounded_box(*rect.size, radius, box.fill, box.outline, edge)
        return [(sprite, rect.topleft)], []

    left, top, width, height = rect
    wide, tall = min(corner, width // 2), min(corner, height // 2)
    across, down = width - 2 * wide, height - 2 * tall
    blits = []
    if wide and tall:
        sprite = sprites.rounded_box(2 * wide, 2 * tall, radius, box.fill, box.outline, edge)
        blits = [
            (sprite, (left + u + across * bool(u), top + v + down * bool(v)), (u, v, wide, tall))
            for u in (0, wide)
            for v in (0, tall)
        ]
    inside = [
        (left + edge, top + tall, width - 2 * edge, down),
        (left + wide, top + edge, across, tall - edge),
        (left + wide, rect.bottom - tall, across, tall - edge),
    ]
    sides = [
        (left + wide, top, across, edge),
        (left + wide, rect.bottom - edge, across, edge),
        (left, top + tall, edge, down),
        (rect.right - edge, top + tall, edge, down),
    ]
    return blits, [
        (colour, [part for part in parts if part[2] > 0 < part[3]])
        for colour, parts in ((box.fill, inside), (box.outline, sides))
        if colour
    ]


@lru_cache(maxsize=400)
def _placed_words(words: shapes.Words, zoom: float) -> tuple[pygame.Surface, tuple[int, int]]:
    size = max(int(words.size * zoom + 0.25), 1)
    picture, baseline = lettering(words.text, size, words.bold, words.colour)
    # Hinting makes the drawn width differ a little from the measured one.
    # A system font's widths are only estimated, so its text gets no such room.
    spare = HINTING_SLACK if has_glyphs(words.text) else 1
    widest = ceil((max(words.rect.width, words.rect.height) + spare) * zoom)
    if picture.width > widest:
        picture = pygame.transform.smoothscale(picture, (widest, picture.height))
    rise = baseline - size * CAP_HEIGHT / 2  # from the picture's top to the middle of a capital
    x, y = words.rect.centre
    if not words.upright:
        turned = pygame.transform.rotate(picture, 90)
        return turned, (round(x * zoom - rise), round(y * zoom - turned.height / 2))
    slack = words.rect.width * zoom - picture.width
    left = words.rect.left * zoom + slack * shapes.ALONG[words.align]
    return picture, (round(left), round(y * zoom - rise))


def _draw_polygon(surface: pygame.Surface, polygon: shapes.Polygon, zoom: float) -> None:
    extent = Rect.holding(polygon.corners)
    if max(extent.width, extent.height) <= 2 * LARGEST_SPRITE:
        left, top, fine = floor(extent.left * zoom), floor(extent.top * zoom), sprites.SUPERSAMPLE
        corners = [(x * zoom - left, y * zoom - top) for x, y in polygon.corners]
        small = tuple((round(x * fine - 0.5), round(y * fine - 0.5)) for x, y in corners)
        surface.blit(sprites.small_polygon(small, polygon.fill), (left, top))
    else:
        surface.fblits(_band(polygon, zoom, surface.size))


@memoised
def _band(
    polygon: shapes.Polygon, zoom: float, size: tuple[int, int]
) -> list[tuple[pygame.Surface, tuple[int, int]]]:
    """A large polygon is a pale band, whose edge needs no smoothing. It slants across its
    extent, so it is made in level strips, each only as wide as its own part."""
    whole = pygame.Rect((0, 0), size).clip(pixel_rect(Rect.holding(polygon.corners), zoom))
    corners, strips = [(floor(x * zoom), floor(y * zoom)) for x, y in polygon.corners], []
    height = max(whole.height // MOST_STRIPS + 1, LEAST_STRIP)
    for top in range(whole.top, whole.bottom, height):
        bottom, edges = top + height, pairwise([*corners, corners[0]])
        near = [
            end
            for (x, y), (u, v) in edges
            if (y >= top or v >= top) and (y < bottom or v < bottom)
            for end in (x, u)
        ]
        left, right = max(min(near, default=0), 0), min(max(near, default=0), size[0])
        if left <= right and (area := whole.clip(left, top, right + 1 - left, height)):
            layer, (left, top) = pygame.Surface(area.size, pygame.SRCALPHA), area.topleft
            pygame.draw.polygon(layer, polygon.fill, [(x - left, y - top) for x, y in corners])
            strips.append((layer, area.topleft))
    return strips


@lru_cache(maxsize=3)
def _stretched(pixels: shapes.Pixels, size: tuple[int, int]) -> pygame.Surface:
    return pygame.transform.smoothscale(sprites.surface_of(pixels.rgba), size)
