"""Antialiased lines and curves."""

from itertools import pairwise
from math import ceil, dist
from typing import Any

import numpy as np
import pygame

from sandbox.input.events import Position
from sandbox.memo import memoised
from sandbox.ui.geometry import Rect, Segment
from sandbox.ui.shapes import DASH_GAP, Stroke

HAIRLINE_PITCH = 0.6  # pixels; near enough that hairlines side by side are opaque
UNSEEN_BEND = 0.1  # pixels

Piece = tuple[Position, Position, int]  # its ends and its width


def draw_stroke(surface: pygame.Surface, stroke: Stroke, zoom: float) -> None:
    hairlines, pieces = _traced(stroke, zoom, surface.size)
    colour, line = pygame.Color(stroke.colour[:3]), pygame.draw.aaline
    for hairline in hairlines:
        pygame.draw.aalines(surface, colour, False, hairline)
    for start, end, width in pieces:
        line(surface, colour, start, end, width)


@memoised
def _traced(stroke: Stroke, zoom: float, size: tuple[int, int]) -> tuple[list[Any], list[Piece]]:
    if zoom < 2 and (hairlines := _ribbon(stroke, zoom, size)):
        return hairlines, []
    window = Rect(0, 0, *size).inset(-stroke.width * zoom)
    dash, travelled, pieces = stroke.dash * zoom, 0.0, []
    # pygame names a pixel by its centre.
    for start, end in pairwise([(x * zoom - 0.5, y * zoom - 0.5) for x, y in stroke.path]):
        segment: tuple[Position, Position] | None = start, end
        if not (window.contains(start) and window.contains(end)):
            segment = Segment(start, end).within(window)
        if segment is None or not (length := dist(*segment)):
            continue
        (x, y), end = segment
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        # It also measures a line's width along an axis, not across the line.
        width = round(stroke.width * zoom / max(abs(dx), abs(dy))) or 1
        for begin, stop in _dashes(length, dash, travelled) if dash else [(0.0, length)]:
            pieces.append(((x + dx * begin, y + dy * begin), (x + dx * stop, y + dy * stop), width))
        travelled += length
    return [], pieces


def _dashes(length: float, dash: float, travelled: float) -> list[tuple[float, float]]:
    period = dash * (1 + DASH_GAP)
    first = -(travelled % period)
    starts = [first + step * period for step in range(ceil((length - first) / period))]
    dashes = [(at, at + dash) for at in starts if at > -dash]
    if dashes:
        dashes[0] = max(dashes[0][0], 0), dashes[0][1]
        dashes[-1] = dashes[-1][0], min(dashes[-1][1], length)
    return dashes


def _ribbon(stroke: Stroke, zoom: float, size: tuple[int, int]) -> list[Any]:
    """A smooth curve as hairlines side by side, since thick pieces leave notches where they meet.

    There are none if the path is dashed, short, sharply bent or far out of view.
    """
    if stroke.dash or len(stroke.path) < 8:
        return []
    path = np.array(stroke.path, np.float64).view(np.complex128)[:, 0] * zoom - (0.5 + 0.5j)
    while len(path) % 2 and len(path) > 8:  # a gentle curve needs few of its points
        if np.abs(path[:-1:2] + path[2::2] - 2 * path[1::2]).max() > 2 * UNSEEN_BEND:
            break
        path = path[::2]
    steps = path[1:] - path[:-1]
    lengths = np.abs(steps)
    if not (lengths.min() > 0 and np.abs(path).max() < 4 * sum(size)):
        return []
    steps /= lengths
    along = np.concatenate([steps[:1], (steps[1:] + steps[:-1]) / 2, steps[-1:]])
    if np.abs(along).min() < 0.7:
        return []
    half = max(stroke.width * zoom - 1, 0) / 2
    gaps = ceil(2 * half / HAIRLINE_PITCH)
    offsets = np.array([[half * (2 * at / (gaps or 1) - 1)] for at in range(gaps + 1)])
    hairlines = path + offsets * (1j / along.conj())
    return list(hairlines.view(np.float64).reshape(len(offsets), -1, 2).tolist())
