"""Small antialiased pictures, made once and blitted many times."""

from collections.abc import Iterable
from functools import lru_cache

import numpy as np
import pygame
from numpy.typing import NDArray

from sandbox.engine.points import Floats
from sandbox.render.primitives import PixelRect
from sandbox.ui.geometry import Marker
from sandbox.ui.theme import Colour

SUPERSAMPLE = 4


def surface_of(rgba: NDArray[np.uint8]) -> pygame.Surface:
    """In the window's own channel order, which blits several times faster."""
    bgra = rgba.copy()
    bgra[..., 0], bgra[..., 2] = rgba[..., 2], rgba[..., 0]
    return pygame.image.frombuffer(bgra.data, (rgba.shape[1], rgba.shape[0]), "BGRA")


@lru_cache(maxsize=512)
def rounded_box(
    width: int, height: int, radius: float, fill: Colour | None, outline: Colour | None, edge: float
) -> pygame.Surface:
    across = np.abs(np.arange(width) + 0.5 - width / 2) - (width / 2 - radius)
    down = np.abs(np.arange(height) + 0.5 - height / 2)[:, None] - (height / 2 - radius)
    outside = np.hypot(np.maximum(across, 0), np.maximum(down, 0))
    return _painted(radius - outside - np.minimum(np.maximum(across, down), 0), fill, outline, edge)


@lru_cache(maxsize=2048)
def dot(
    radius: float,
    fill: Colour,
    ring: Colour,
    ring_width: float,
    marker: Marker,
    dx: float = 0.5,
    dy: float = 0.5,
) -> pygame.Surface:
    """An odd-sized sprite, with the dot's centre at (dx, dy) within its middle pixel."""
    half = int(dot_reach(radius, ring_width, marker))
    steps = np.arange(-half, half + 1) + 0.5
    places = (steps - dx) + 1j * (steps[:, None] - dy)
    depth = radius - np.abs(places)
    if marker:
        corners = radius * np.array([complex(*corner) for corner in marker])[:, None, None]
        sides = np.roll(corners, -1, axis=0) - corners
        depth = ((places - corners) * np.exp(-1j * np.angle(sides))).imag.min(axis=0)
    return _painted(depth + ring_width, fill, ring if ring_width else None, ring_width)


def dot_reach(radius: float | Floats, ring_width: float, marker: Marker) -> NDArray[np.intp]:
    """How many pixels a dot's sprite has on each side of its middle one."""
    return np.asarray(np.ceil(radius * (1.5 if marker else 1) + (ring_width + 0.5)), np.intp)


def _painted(
    depth: Floats, fill: Colour | None, outline: Colour | None, edge: float
) -> pygame.Surface:
    """Colour a shape, given how far inside it each pixel's centre lies."""
    whole = np.clip(depth + 0.5, 0, 1)
    inner = np.clip(depth - edge + 0.5, 0, 1) if outline else whole
    rgba = np.zeros((*depth.shape, 4))
    for colour, cover in (fill, inner), (outline, whole - inner):
        if colour:
            rgba += (cover * colour.alpha / 255)[..., None] * (*colour[:3], 1)
    rgba[..., :3] /= np.maximum(rgba[..., 3:], 1e-9)
    rgba[..., 3] *= 255
    return surface_of(np.rint(rgba).astype(np.uint8))


@lru_cache(maxsize=256)
def small_polygon(corners: tuple[tuple[int, int], ...], fill: Colour) -> pygame.Surface:
    """Corners are in supersampled pixels from the sprite's top left."""
    width, height = (max(axis) // SUPERSAMPLE + 2 for axis in zip(*corners, strict=True))
    large = pygame.Surface((width * SUPERSAMPLE, height * SUPERSAMPLE), pygame.SRCALPHA)
    large.fill(fill.faded(0))
    pygame.draw.polygon(large, fill, corners)
    return pygame.transform.smoothscale(large, (width, height))


@lru_cache(maxsize=64)
def _blend(colour: Colour) -> tuple[pygame.Color, pygame.Color]:
    """Alpha blending as a multiply and an add, which need no second surface."""
    gain = [channel * colour.alpha // 255 for channel in colour[:3]]
    return pygame.Color([255 - colour.alpha] * 3), pygame.Color(gain)


def tint(surface: pygame.Surface, colour: Colour, rects: Iterable[PixelRect]) -> None:
    """Fill rectangles with a colour that may be translucent."""
    # pygame's blending fills ignore the clip when a rectangle lies wholly outside it.
    inside = filter(None, map(surface.get_clip().clip, rects))
    if colour.alpha == 255:
        for rect in inside:
            surface.fill(colour, rect)
    elif colour.alpha:
        (keep, gain), fill = _blend(colour), surface.fill
        multiply, add = pygame.BLEND_RGB_MULT, pygame.BLEND_RGB_ADD
        for rect in inside:
            fill(keep, rect, multiply)
            fill(gain, rect, add)
