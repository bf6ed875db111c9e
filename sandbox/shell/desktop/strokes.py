"""Antialiased lines and curves."""

from itertools import pairwise
from math import ceil, dist

import numpy as np
import pygame

from sandbox.ui.geometry import Rect, Segment
from sandbox.ui.shapes import Stroke

DASH_PERIOD = 1.8  # in dash lengths
HAIRLINE_PITCH = 0.6  # pixels; near enough that hairlines side by side are opaque
UNSEEN_BEND = 0.1  # pixels


def draw_stroke(surface: pygame.Surface, stroke: Stroke, zoom: float) -> None:
    if zoom < 2 and _draw_ribbon(surface, stroke, zoom):
        return
    window = Rect(0, 0, *surface.size).inset(-stroke.width * zoom)
    dash, travelled, colour = stroke.dash * zoom, 0.0, stroke.colour[:3]
    # pygame names a pixel by its centre.
    for start, end in pairwise((x * zoom - 0.5, y * zoom - 0.5) for x, y in stroke.path):
        segment: Segment | None = Segment(start, end)
        if not (window.contains(start) and window.contains(end)):
            segment = Segment(start, end).within(window)
        if segment is None or not (length := dist(*segment)):
            continue
        (x, y), end = segment
        dx, dy = (end[0] - x) / length, (end[1] - y) / length
        # It also measures a line's width along an axis, not across the line.
        width = max(round(stroke.width * zoom / max(abs(dx), abs(dy))), 1)
        for begin, stop in _dashes(length, dash, travelled):
            ends = (x + dx * begin, y + dy * begin), (x + dx * stop, y + dy * stop)
            pygame.draw.aaline(surface, colour, *ends, width)
        travelled += length


def _dashes(length: float, dash: float, travelled: float) -> list[tuple[float, float]]:
    if not dash:
        return [(0.0, length)]
    period = dash * DASH_PERIOD
    starts = (step * period - travelled % period for step in range(int(length / period) + 2))
    return [(max(at, 0), min(at + dash, length)) for at in starts if -dash < at < length]


def _draw_ribbon(surface: pygame.Surface, stroke: Stroke, zoom: float) -> bool:
    """A smooth curve as hairlines side by side, since thick pieces leave notches where they meet.

    Draws nothing, and says so, if the path is dashed, short, sharply bent or far out of view.
    """
    if stroke.dash or len(stroke.path) < 8:
        return False
    path = np.array(stroke.path, np.float64).view(np.complex128)[:, 0] * zoom - (0.5 + 0.5j)
    while len(path) % 2 and len(path) > 8:  # a gentle curve needs few of its points
        if np.abs(path[:-1:2] + path[2::2] - 2 * path[1::2]).max() > 2 * UNSEEN_BEND:
            break
        path = path[::2]
    steps = path[1:] - path[:-1]
    lengths = np.abs(steps)
    if not (lengths.min() > 0 and np.abs(path).max() < 4 * sum(surface.size)):
        return False
    steps /= lengths
    along = np.concatenate([steps[:1], (steps[1:] + steps[:-1]) / 2, steps[-1:]])
    if np.abs(along).min() < 0.7:
        return False
    half = max(stroke.width * zoom - 1, 0) / 2
    offsets = np.linspace(-half, half, ceil(2 * half / HAIRLINE_PITCH) + 1)[:, None]
    hairlines = path + offsets * (1j / along.conj())
    for hairline in hairlines.view(np.float64).reshape(len(offsets), -1, 2).tolist():
        pygame.draw.aalines(surface, stroke.colour[:3], False, hairline)
    return True
