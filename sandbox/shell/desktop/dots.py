"""A cloud's points as pixels: discs while they can be told apart, density after."""

from functools import lru_cache
from itertools import repeat
from math import ceil

import numpy as np
import pygame

from sandbox.engine.misses import Misses
from sandbox.engine.points import Floats, Points
from sandbox.shell.desktop import sprites
from sandbox.shell.desktop.coverage import Cells, Counts, binned, shaded
from sandbox.shell.desktop.grid import Grid
from sandbox.ui.plot import cloud_style as style
from sandbox.ui.shapes import Dots, SizedDots

MOST_DRAWN_AFRESH = 300  # a larger cloud is kept as a picture between frames
UNSEEN_SHIFT = 0.25  # layout units
LONELY_CELL = 12  # a point alone in a cell this many layout units wide is drawn larger
LONELY_RADIUS = 2.4
DOT_MARGIN = 9  # layout units around the plot, so that a dot on its edge stays whole


def draw_dots(surface: pygame.Surface, shape: Dots, zoom: float) -> None:
    grid, count = Grid.over(shape.scale, zoom), len(shape.points)
    if count <= MOST_DRAWN_AFRESH:
        _draw_each(surface, shape, shape.points, np.full(count, shape.radius), zoom)
        return
    if isinstance(shape.points, Misses):
        view, step = shape.scale.view, UNSEEN_SHIFT / shape.scale.per_y
        shape = shape._replace(points=shape.points.to_nearest(step, view.x_min, view.x_max))
    steady, edited = shape.points.steady_and_edited()
    if len(edited) > MOST_DRAWN_AFRESH:
        steady, edited = shape.points, Points()
    margin = _margin(zoom)
    picture = _picture(shape._replace(points=steady), count, zoom)
    surface.blit(picture, (grid.left - margin, grid.top - margin))
    if len(edited):
        radii = np.full(len(edited), max(shape.radius, LONELY_RADIUS))
        _draw_each(surface, shape, edited, radii, zoom)


def draw_sized_dots(surface: pygame.Surface, shape: SizedDots, zoom: float) -> None:
    dots, radii = shape.dots, shape.radii
    rows = np.arange(len(radii))
    if len(radii) > 10 * MOST_DRAWN_AFRESH:
        # Every point still shows; in a crowd only the largest could be seen to differ.
        draw_dots(surface, dots, zoom)
        rows = np.argpartition(radii, -MOST_DRAWN_AFRESH)[-MOST_DRAWN_AFRESH:]
    rows = rows[np.argsort(-radii[rows], kind="stable")]  # small dots stay on top
    _draw_each(surface, dots, dots.points.subset(rows), radii[rows], zoom)


def _draw_each(
    surface: pygame.Surface, shape: Dots, points: Points, radii: Floats, zoom: float
) -> None:
    grid, count = Grid.over(shape.scale, zoom), len(shape.points)
    across, down, shown = _in_view(points, grid)
    ring, fill = (
        style.ring_width(count) * zoom,
        shape.fill.faded(style.dot_opacity(min(count, 1000))),
    )
    # Thirds of a pixel keep slow movement smooth, which only a few small dots need.
    parts = 3 if count <= MOST_DRAWN_AFRESH and zoom < 2 else 1
    (left, dx), (top, dy) = (np.divmod(np.floor(at * parts), parts) for at in (across, down))
    quarters = np.rint(np.rint(radii[shown] * 4) * zoom)
    kinds = ((quarters * parts + dx) * parts + dy).astype(np.intp).tolist()

    def sprite_of(kind: int) -> pygame.Surface:
        dx, dy = (kind // parts % parts + 0.5) / parts, (kind % parts + 0.5) / parts
        return sprites.dot(kind // parts**2 / 4, fill, shape.ring, ring, dx, dy)

    made = {kind: sprite_of(kind) for kind in set(kinds)}
    half = np.ceil(quarters / 4 + ring + 0.5)
    corners = zip((left - half + grid.left).tolist(), (top - half + grid.top).tolist(), strict=True)
    surface.fblits(zip(map(made.__getitem__, kinds), corners, strict=True))


def _in_view(points: Points, grid: Grid) -> tuple[Floats, Floats, Cells]:
    """The pixel positions and rows of the points on the plot."""
    across, down = grid.scale.across(points.x), grid.scale.down(points.y)
    width, height = grid.size
    inside = (across >= -0.5) & (across <= width + 0.5) & (down >= -0.5) & (down <= height + 0.5)
    return across[inside], down[inside], np.flatnonzero(inside)


def _margin(zoom: float) -> int:
    return ceil(DOT_MARGIN * zoom)


@lru_cache(maxsize=4)
def _picture(shape: Dots, count: int, zoom: float) -> pygame.Surface:
    grid, margin = Grid.over(shape.scale, zoom), _margin(zoom)
    (width, height), points = grid.size, shape.points
    picture = pygame.Surface((width + 2 * margin, height + 2 * margin), pygame.SRCALPHA)
    coarse = Grid.in_units(shape.scale, zoom)
    if count > style.MOST_AS_DISCS:
        counts, points, _ = binned(points, coarse.scale)
        depth = _spread(counts, round(2 * shape.radius * zoom / coarse.cell))
        shades = style.dot_shades(count, max(int(depth.max()), 1))
        picture.blit(coarse.enlarged(shaded(depth, shades, shape.fill)), (margin, margin))
    spots = np.stack(_in_view(points, grid)[:2], axis=1).astype(np.intp) + margin
    if count <= style.MOST_AS_DISCS:
        fill, ring = shape.fill.faded(style.dot_opacity(count)), style.ring_width(count) * zoom
        _stamp(picture, sprites.dot(shape.radius * zoom, fill, shape.ring, ring), spots)
    if shape.radius < LONELY_RADIUS:
        sprite = sprites.dot(LONELY_RADIUS * zoom, shape.fill, shape.ring, 0)
        _stamp(picture, sprite, spots[_lonely(spots, round(LONELY_CELL * zoom), picture.size)])
    return picture


def _stamp(picture: pygame.Surface, sprite: pygame.Surface, spots: Cells) -> None:
    lefts, tops = (spots.T - sprite.width // 2).tolist()
    picture.fblits(zip(repeat(sprite), zip(lefts, tops, strict=True)))


def _spread(counts: Counts, side: int) -> Counts:
    """Each count as a block `side` cells wide."""
    for _ in range(2):
        spread = counts.copy(order="K")
        for shift in range(1, side):
            step = (shift + 1) // 2
            if shift % 2:
                spread[step:] += counts[:-step]
            else:
                spread[:-step] += counts[step:]
        counts = spread.T
    return counts


def _lonely(spots: Cells, side: int, size: tuple[int, int]) -> Cells:
    """Which spots have next to no company, so that an outlier never fades from sight."""
    columns, rows = size[0] // side + 1, size[1] // side + 1
    cell = spots[:, 1] // side * columns + spots[:, 0] // side
    counts = np.bincount(cell, minlength=columns * rows).astype(np.int32).reshape(rows, columns)
    return np.flatnonzero(_spread(counts, 3).reshape(-1)[cell] <= 3)
