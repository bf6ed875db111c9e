"""Residual squares and sticks as pixels: one by one while that is cheap, by counting after."""

from functools import lru_cache

import numpy as np
import pygame

from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.shell.desktop.coverage import Boxes, Counts, at_corners, cells, covered, shaded
from sandbox.shell.desktop.grid import Grid
from sandbox.shell.desktop.sprites import tint
from sandbox.ui.plot import cloud_style as style
from sandbox.ui.shapes import Residuals
from sandbox.ui.theme import Colour

ONE = np.int32(1)
COUNTING_COST = 10  # counting a pixel takes about as long as tinting it this many times


def draw_residuals(surface: pygame.Surface, shape: Residuals, zoom: float) -> None:
    count, colour = len(shape.points), shape.colour
    grid = Grid.over(shape.scale, zoom)
    if count > style.MOST_WITH_EDGES:
        surface.blit(_counted(shape, zoom), (grid.left, grid.top))
        return
    edges = style.edge_strength(count)
    if shape.squares:
        boxes = _squares(shape.points, shape.fitted, grid, ONE)
        rects = _rects(boxes, grid)
        if (load := _load(boxes, grid)) < COUNTING_COST:
            tint(surface, colour.faded(style.square_opacity(count, load)), *rects)
        else:
            surface.blit(_counted(shape, zoom), (grid.left, grid.top))
        _outline_all(surface, colour.faded(style.OUTLINE_OPACITY * edges), rects, zoom)
    if shape.sticks:
        width = max(round(style.stick_width(count) * zoom), 1)
        rects = _rects(_sticks(shape.points, shape.fitted, grid, ONE, width), grid)
        tint(surface, colour.faded(style.stick_opacity(count, shape.squares)), *rects)


@lru_cache(maxsize=3)
def _counted(shape: Residuals, zoom: float) -> pygame.Surface:
    # Squares with no outline can have cells twice as wide unnoticed.
    count = len(shape.points)
    units = 2 if shape.squares and count > style.MOST_WITH_EDGES else 1
    grid = Grid.in_units(shape.scale, zoom, units)
    boxes = [
        _squares(points, shape.fitted, grid, weights)
        if shape.squares
        else _sticks(points, shape.fitted, grid, weights, 1)
        for points, weights in _weighted_parts(shape, grid, zoom)
        if len(points)
    ]
    counts = covered(boxes, *grid.size)
    deepest = max(int(counts.max()), 1)
    if shape.squares:
        load = sum(_load(group, grid) for group in boxes) if count <= style.MOST_AS_DISCS else 0.0
        shades = style.square_shades(count, load, deepest)
    else:
        shades = style.stick_shades(count, deepest)
    return grid.enlarged(shaded(counts, shades, shape.colour))


def _load(boxes: Boxes, grid: Grid) -> float:
    area = (boxes.right - boxes.left) @ (boxes.bottom - boxes.top)
    return int(area) / (grid.size[0] * grid.size[1])


def _weighted_parts(
    shape: Residuals, grid: Grid, zoom: float
) -> list[tuple[Points, Counts | np.int32]]:
    """Points that share a cell share a square, so a large cloud is counted cell by cell."""
    if len(shape.points) <= style.MOST_AS_DISCS or not isinstance(shape.fitted, Line):
        return [(shape.points, ONE)]
    steady, edited = shape.points.steady_and_edited()
    dots = Grid.in_units(shape.scale, zoom)
    return [at_corners(steady, dots.scale, grid.scale), (edited, ONE)]


def _squares(
    points: Points, fitted: Line | Points, grid: Grid, weights: Counts | np.int32
) -> Boxes:
    width, height = grid.size
    across, far, top, bottom = style.misses(points, fitted, grid.scale)
    near_edge, far_edge = cells(across, width), cells(far, width)
    left, right = np.minimum(near_edge, far_edge), np.maximum(near_edge, far_edge)
    return Boxes(left, right, cells(top, height), cells(bottom, height), weights)


def _sticks(
    points: Points, fitted: Line | Points, grid: Grid, weights: Counts | np.int32, thickness: int
) -> Boxes:
    width, height = grid.size
    across, _, top, bottom = style.misses(points, fitted, grid.scale)
    left, right = cells(across - thickness / 2, width), cells(across + thickness / 2, width)
    return Boxes(left, right, cells(top, height), cells(bottom, height), weights)


def _rects(boxes: Boxes, grid: Grid) -> list[tuple[int, int, int, int]]:
    sides = zip(*(edges.tolist() for edges in boxes[:4]), strict=True)
    return [
        (grid.left + left, grid.top + top, right - left, bottom - top)
        for left, right, top, bottom in sides
        if right > left and bottom > top
    ]


def _outline_all(
    surface: pygame.Surface, colour: Colour, rects: list[tuple[int, int, int, int]], zoom: float
) -> None:
    edge = max(round(zoom), 1)
    sides = []
    for left, top, width, height in rects:
        if min(width, height) > 2 * edge:
            inner = height - 2 * edge
            sides += [
                (left, top, width, edge),
                (left, top + height - edge, width, edge),
                (left, top + edge, edge, inner),
                (left + width - edge, top + edge, edge, inner),
            ]
    tint(surface, colour, *sides)
