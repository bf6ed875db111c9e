"""Drawing only the parts of the window that differ from the last frame."""

from collections.abc import Sequence
from math import ceil, floor

import pygame

from sandbox.shell.desktop.canvas import HINTING_SLACK, paint
from sandbox.shell.desktop.dots import DOT_MARGIN
from sandbox.shell.desktop.grid import pixel_rect
from sandbox.ui import shapes
from sandbox.ui.geometry import Rect
from sandbox.ui.shapes import Shape

Placed = tuple[Shape, Rect | None]  # a shape and the clip that it is under
NOTHING: Placed = shapes.Clip(None), None
MOST_REGIONS = 24


class Repainter:
    """Keeps one surface up to date. Make a new one if anything else touches the surface."""

    def __init__(self) -> None:
        self._frame: Sequence[Shape] = ()
        self._geometry: object = None
        self._placed: list[Placed] = []
        self._extents: list[pygame.Rect] = []

    def draw(self, surface: pygame.Surface, zoom: float, frame: Sequence[Shape]) -> bool:
        """Returns whether any pixel may have changed."""
        if (geometry := (surface.size, zoom)) != self._geometry:
            self._geometry, self._placed, self._extents = geometry, [], []
        elif frame is self._frame:
            return False
        whole, placed = surface.get_rect(), _with_clips(frame)
        extents, changed = self._compare(placed, zoom, whole)
        regions = _merged(list(filter(None, changed)))
        self._geometry = None  # if drawing fails half way, the next frame starts afresh
        for region in regions:
            _redraw(surface, zoom, region, [placed[i] for i in region.collidelistall(extents)])
        surface.set_clip(None)
        self._frame, self._geometry, self._placed, self._extents = frame, geometry, placed, extents
        return bool(regions)

    def _compare(
        self, placed: list[Placed], zoom: float, whole: pygame.Rect
    ) -> tuple[list[pygame.Rect], list[pygame.Rect]]:
        """Every shape's extent, and the extents, old and new, of those that changed.

        Shapes are paired by their place in the list. Any that came or went are taken to start at
        the first difference, which is nearly always in the plot.
        """
        old, extents = list(self._placed), list(self._extents)
        first = next((i for i, (a, b) in enumerate(zip(old, placed, strict=False)) if a != b), None)
        first = min(len(old), len(placed)) if first is None else first
        extra = len(placed) - len(old)
        lost = slice(first, first + max(-extra, 0))
        changed = extents[lost]
        old[lost], extents[lost] = [NOTHING] * extra, [pygame.Rect()] * extra
        for index in range(first, len(placed)):
            if placed[index] != old[index]:
                changed += extents[index], (extent := _extent(placed[index], zoom, whole))
                extents[index] = extent
        return extents, changed


def _redraw(surface: pygame.Surface, zoom: float, region: pygame.Rect, over: list[Placed]) -> None:
    hidden = max((i for i, each in enumerate(over[:4]) if _hides(each, region, zoom)), default=0)
    surface.set_clip(region)
    clipped = None
    for shape, clip in over[hidden:]:
        if clip is not clipped:
            surface.set_clip(region.clip(pixel_rect(clip, zoom)) if clip else region)
            clipped = clip
        paint(surface, shape, zoom)


def _hides(placed: Placed, region: pygame.Rect, zoom: float) -> bool:
    """Whether this is a card that covers the region, so that the page need not be filled."""
    box, clip = placed
    if clip or not isinstance(box, shapes.Box) or not box.fill or box.fill.alpha < 255:
        return False
    return pixel_rect(box.rect.inset(box.radius * 0.3 + 3), zoom).contains(region)


def _with_clips(frame: Sequence[Shape]) -> list[Placed]:
    placed: list[Placed] = []
    clip = None
    for shape in frame:
        if isinstance(shape, shapes.Clip):
            clip = shape.rect
        else:
            placed.append((shape, clip))
    return placed


def _merged(rects: list[pygame.Rect]) -> list[pygame.Rect]:
    regions: list[pygame.Rect] = []
    for rect in rects:
        while (index := rect.collidelist(regions)) >= 0:
            rect = rect.union(regions.pop(index))
        regions.append(rect)
    return regions if len(regions) <= MOST_REGIONS else [regions[0].unionall(regions)]


def _extent(placed: Placed, zoom: float, whole: pygame.Rect) -> pygame.Rect:
    """The pixels that a shape could touch."""
    shape, clip = placed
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
        case shapes.Residuals(scale=scale):
            area = scale.rect
        case shapes.Dots(scale=scale, radius=radius):
            area = scale.rect.inset(-max(DOT_MARGIN, radius + 3))
        case shapes.SizedDots(dots=dots, radii=radii):
            area = dots.scale.rect.inset(-max(DOT_MARGIN, float(radii.max(initial=0)) + 3))
    left, top = max(floor(area.left * zoom) - 2, 0), max(floor(area.top * zoom) - 2, 0)
    right = min(ceil(area.right * zoom) + 2, whole.right)
    bottom = min(ceil(area.bottom * zoom) + 2, whole.bottom)
    if right <= left or bottom <= top:
        return pygame.Rect()
    extent = pygame.Rect(left, top, right - left, bottom - top)
    return extent.clip(pixel_rect(clip, zoom)) if clip else extent
