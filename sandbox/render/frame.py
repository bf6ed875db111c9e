"""A frame's shapes as a back end needs them: what to paint, and where the picture changed."""

from collections.abc import Sequence
from math import ceil, floor

from sandbox.render.dots import DOT_MARGIN, dots, sized_dots
from sandbox.render.primitives import PixelRect, Primitive
from sandbox.render.raster import pixel_rect
from sandbox.render.residuals import residuals
from sandbox.ui import shapes
from sandbox.ui.clouds import Dots, Residuals, SizedDots
from sandbox.ui.geometry import Rect
from sandbox.ui.shapes import PlainShape, Shape

Placed = tuple[Shape, Rect | None]  # a shape and the clip that it is under
NOTHING: Placed = shapes.Clip(None), None
NOWHERE = 0, 0, 0, 0
HINTING_SLACK = 8  # layout units that text may overrun its measured width before it is squeezed


def to_paint(shape: Shape, zoom: float) -> Sequence[PlainShape | Primitive]:
    """`zoom` is the back end's pixels in a layout unit."""
    if isinstance(shape, Dots):
        return dots(shape, zoom)
    if isinstance(shape, Residuals):
        return residuals(shape, zoom)
    return sized_dots(shape, zoom) if isinstance(shape, SizedDots) else (shape,)


def with_clips(frame: Sequence[Shape]) -> list[Placed]:
    placed: list[Placed] = []
    clip = None
    for shape in frame:
        if isinstance(shape, shapes.Clip):
            clip = shape.rect
        else:
            placed.append((shape, clip))
    return placed


def compare(
    old: list[Placed], extents: list[PixelRect], new: list[Placed], zoom: float, whole: PixelRect
) -> tuple[list[PixelRect], list[PixelRect]]:
    """From the old shapes' extents: the new ones', and those, old and new, of what changed.

    Shapes are paired by their place in the list. Any that came or went are taken to start at
    the first difference, which is nearly always in the plot.
    """
    pairs = enumerate(zip(old, new, strict=False))
    first = next((i for i, (a, b) in pairs if a != b), min(len(old), len(new)))
    old, extents, extra = list(old), list(extents), len(new) - len(old)
    lost = slice(first, first + max(-extra, 0))
    changed = extents[lost]
    old[lost], extents[lost] = [NOTHING] * extra, [NOWHERE] * extra
    for index in range(first, len(new)):
        if new[index] != old[index]:
            changed += extents[index], (extent := _extent(*new[index], zoom, whole))
            extents[index] = extent
    return extents, changed


def _extent(shape: Shape, clip: Rect | None, zoom: float, whole: PixelRect) -> PixelRect:
    """The pixels that a shape could touch."""
    match shape:
        case shapes.Box(rect) | shapes.Picture(rect):
            area = rect
        case shapes.Words(rect=rect, size=size, upright=upright):
            along, over = HINTING_SLACK + 1, size * 0.4
            area = rect.inset(-along, -over) if upright else rect.inset(-over, -along)
        case shapes.Stroke(path, _, width):
            area = Rect.holding(path).inset(-width - 1)
        case shapes.Polygon(corners):
            area = Rect.holding(corners).inset(-1)
        case Residuals(scale=scale):
            area = scale.rect
        case Dots(scale=scale, radius=radius):
            area = scale.rect.inset(-max(DOT_MARGIN, radius + 3))
        case SizedDots(dots=Dots(scale=scale), radii=radii):
            area = scale.rect.inset(-max(DOT_MARGIN, float(radii.max(initial=0)) + 3))
    x, y, across, down = pixel_rect(clip, zoom) if clip else whole
    left, top = max(floor(area.left * zoom) - 2, x, 0), max(floor(area.top * zoom) - 2, y, 0)
    right = min(ceil(area.right * zoom) + 2, x + across, whole[2])
    bottom = min(ceil(area.bottom * zoom) + 2, y + down, whole[3])
    return (left, top, right - left, bottom - top) if right > left and bottom > top else NOWHERE
