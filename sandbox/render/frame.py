"""A frame's shapes as a back end needs them: what to paint, and where the picture changed."""

from collections.abc import Iterator, Sequence
from itertools import count
from math import ceil, floor
from typing import Any, cast

from sandbox.render.dots import dots, sized_dots
from sandbox.render.primitives import Discs, PixelRect, Primitive, Rectangles, Shading, pixel_rect
from sandbox.render.residuals import residuals
from sandbox.ui import Rect, shapes
from sandbox.ui.clouds import Dots, Residuals, SizedDots
from sandbox.ui.shapes import PlainShape, Shape

Paintable = PlainShape | Primitive
Placed = tuple[Paintable, Rect | None]  # with the clip that it is under
NOTHING: Placed = shapes.Clip(None), None
NOWHERE = 0, 0, 0, 0
HINTING_SLACK = 8  # layout units that text may overrun its measured width before it is squeezed

_CLOUDS: dict[type, Any] = {Dots: dots, SizedDots: sized_dots, Residuals: residuals}
_AS_THEY_ARE = {shapes.Box, shapes.Words, shapes.Stroke, shapes.Polygon, shapes.Picture}


def to_paint(shape: Shape | Primitive, zoom: float) -> Sequence[Paintable]:
    """`zoom` is the back end's pixels in a layout unit."""
    cloud = _CLOUDS.get(type(shape))
    return cloud(shape, zoom) if cloud else (cast("PlainShape", shape),)


def with_clips(frame: Sequence[Shape], zoom: float) -> list[Placed]:
    """Clouds come as their primitives, so that a crowd is left alone while one point moves.

    Call it in a memo's frame, which then keeps them for as long as they are on show.
    """
    placed: list[Placed] = []
    clip = None
    for shape in frame:
        if type(shape) in _AS_THEY_ARE:
            placed.append((shape, clip))  # type: ignore[arg-type]
        elif type(shape) is shapes.Clip:
            clip = shape.rect
        else:
            placed += [(part, clip) for part in to_paint(shape, zoom)]
    return placed


def differences(old: list[Placed], new: list[Placed]) -> tuple[int, list[int]]:
    """Where shapes came or went, and the places in `new` of those that differ.

    Shapes are paired by their place in the list. Any that came or went are taken to start at
    the first difference, which is nearly always in the plot.
    """
    first = next(_differing(old, new, 0), min(len(old), len(new)))
    old, extra = list(old), len(new) - len(old)
    old[first : first + max(-extra, 0)] = [NOTHING] * extra
    return first, list(_differing(old, new, first))


def _differing(old: list[Placed], new: list[Placed], start: int) -> Iterator[int]:
    for index, (a, over_a), (b, over_b) in zip(count(start), old[start:], new[start:]):
        # Kinds come first: one kind's numpy scalar cannot be compared with another's tuple.
        if (a is not b and (type(a) is not type(b) or a != b)) or over_a != over_b:
            yield index


def compare(
    old: list[Placed], extents: list[PixelRect], new: list[Placed], zoom: float, whole: PixelRect
) -> tuple[list[PixelRect], list[PixelRect]]:
    """From the old shapes' extents: the new ones', and those, old and new, of what changed."""
    (first, places), extents, extra = differences(old, new), list(extents), len(new) - len(old)
    lost = slice(first, first + max(-extra, 0))
    changed, extents[lost] = extents[lost], [NOWHERE] * extra
    for index in places:
        changed += extents[index], (extent := extent_of(*new[index], zoom, whole))
        extents[index] = extent
    return extents, changed


def extent_of(shape: Paintable, clip: Rect | None, zoom: float, whole: PixelRect) -> PixelRect:
    """The pixels that a shape could touch."""
    match shape:
        case shapes.Words():
            area, wide, tall = shape.rect, HINTING_SLACK + 1.0, shape.size * 0.4
            if not shape.upright:
                wide, tall = tall, wide
        case shapes.Box() | shapes.Picture():
            area, wide, tall = shape.rect, 0.0, 0.0
        case shapes.Stroke(path) | shapes.Polygon(path):
            area = Rect.holding(path)
            wide = tall = 1 + (shape.width if isinstance(shape, shapes.Stroke) else 0)
        case Shading() | Rectangles() | Discs():
            area, wide, tall = Rect(*[length / zoom for length in shape.rect]), 0.0, 0.0
    x, y, across, down = area
    left, right = floor((x - wide) * zoom) - 2, ceil((x + across + wide) * zoom) + 2
    top, bottom = floor((y - tall) * zoom) - 2, ceil((y + down + tall) * zoom) + 2
    for x, y, across, down in (whole, pixel_rect(clip, zoom)) if clip else (whole,):
        left, right = x if left < x else left, x + across if right > x + across else right
        top, bottom = y if top < y else top, y + down if bottom > y + down else bottom
    return (left, top, right - left, bottom - top) if right > left and bottom > top else NOWHERE
