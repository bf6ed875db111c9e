"""Frames as messages for `page/canvas.js`, which keeps the last frame and is sent what changed.

A message is JSON, with any arrays beside it. Everything in it but paths is in the canvas's pixels.
"""

import json
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, count
from typing import Any, NamedTuple
from weakref import WeakKeyDictionary, finalize

import numpy as np
from numpy.typing import NDArray

from sandbox.memo import Memo
from sandbox.render.frame import NOWHERE, Placed, differences, extent_of, with_clips
from sandbox.render.primitives import Discs, Primitive, Rectangles, Shading, pixel_box, pixel_rect
from sandbox.ui import Colour, shapes
from sandbox.ui.font import CAP_HEIGHT
from sandbox.ui.shapes import PlainShape, Shape

PIXEL_PARTS = 32  # as in parts.js

Part = Sequence[Any]  # its kind, then what canvas.js draws that kind from
Bulky = Primitive | shapes.Pixels


class Message(NamedTuple):
    changes: str
    arrays: list[memoryview]


class Painter:
    """Keeps one canvas up to date. A batch or picture is sent once, and then named by number."""

    def __init__(self) -> None:
        self._frame: Sequence[Shape] = ()
        self._geometry: object = None
        self._placed: list[Placed] = []  # it keeps alive all that the canvas may repaint
        self._memo = Memo()
        self._numbers: WeakKeyDictionary[Bulky, int] = WeakKeyDictionary()
        self._next_number = count()
        self._dropped: list[int] = []
        self._new: list[tuple[int, Part, NDArray[Any]]] = []

    def draw(self, frame: Sequence[Shape], size: tuple[int, int], zoom: float) -> Message | None:
        """None if the canvas already shows this frame."""
        afresh = (size, zoom) != self._geometry
        if frame is self._frame and not afresh:
            return None
        self._geometry = None  # if this fails half way, the next frame starts afresh
        with self._memo.frame():
            placed, old = with_clips(frame, zoom), [] if afresh else self._placed
        first, places = differences(old, placed)
        extra, changed = len(placed) - len(old), []
        for place in places:
            shape, clip = placed[place]
            extent = extent_of(shape, clip, zoom, (0, 0, *size))
            parts = [] if extent == NOWHERE else [self._part(shape, zoom)]
            changed.append((place, extent, clip and pixel_rect(clip, zoom), parts))
        self._frame, self._placed, self._geometry = frame, placed, (size, zoom)
        if not (changed or afresh or extra):
            return None
        new, self._new = self._new, []
        dropped = [self._dropped.pop() for _ in range(len(self._dropped))]
        changes = {
            "size": size if afresh else None,
            "first": first,
            "extra": extra,
            "changed": changed,
            "kept": [(number, part) for number, part, _ in new],
            "dropped": dropped,
        }
        arrays = [np.ascontiguousarray(array).reshape(-1).view(np.uint8).data for *_, array in new]
        return Message(
            json.dumps(changes, separators=(",", ":"), allow_nan=False, default=float), arrays
        )

    def _part(self, part: PlainShape | Primitive, zoom: float) -> Part:
        match part:
            case shapes.Words():
                return _words(part, zoom)
            case shapes.Box():
                place, radius, edge = pixel_box(part, zoom)
                return "box", place, radius, css(part.fill), css(part.outline), edge
            case shapes.Stroke(path, colour, width, dash):
                dashes = [dash * zoom, dash * zoom * shapes.DASH_GAP] if dash else []
                return "stroke", _path(path, zoom), css(colour), width * zoom, dashes
            case shapes.Polygon(corners, fill):
                return "polygon", _path(corners, zoom), css(fill)
            case shapes.Picture(rect, pixels):
                return "picture", self._number(pixels), pixel_rect(rect, zoom), True
            case Shading():
                return "picture", self._number(part), part.rect, False
            case Rectangles() | Discs():
                return "batch", self._number(part)
        raise TypeError(f"the browser has no form for a {type(part).__name__}")

    def _number(self, bulky: Bulky) -> int:
        if (number := self._numbers.get(bulky)) is None:
            number = self._numbers[bulky] = next(self._next_number)
            self._new.append((number, *_packed(bulky)))
            finalize(bulky, self._dropped.append, number)
        return number


@lru_cache(maxsize=512)
def css(colour: Colour | None) -> str:
    return f"#{bytes(colour).hex()}" if colour else ""


def _packed(bulky: Bulky) -> tuple[Part, NDArray[Any]]:
    match bulky:
        case Rectangles():
            sides = np.floor(bulky.sides + 0.5).astype(np.float32)
            return ("rectangles", css(bulky.fill), css(bulky.outline), bulky.outline_width), sides
        case Discs():
            discs = np.empty((len(bulky.x), 3), np.float32)
            discs[:, 0], discs[:, 1], discs[:, 2] = bulky.x, bulky.y, bulky.radii
            kind = "discs" if isinstance(bulky.radii, np.ndarray) else "crowd"
            return (kind, css(bulky.fill), css(bulky.ring), bulky.ring_width, bulky.marker), discs
        case Shading():
            colour = int.from_bytes(bytes(bulky.colour[:3]), "little")
            table = bulky.alphas.astype("<u4") << 24 | colour
            strips = list(bulky.strips())
            places = [(column, row, *counts.shape[::-1]) for column, row, counts in strips]
            *starts, total = accumulate((counts.size for *_, counts in strips), initial=0)
            pixels = np.empty(total, table.dtype)
            for start, (*_, counts) in zip(starts, strips, strict=True):
                own = pixels[start : start + counts.size].reshape(counts.shape)
                table.take(counts, mode="wrap", out=own)
            return ("pixels", bulky.counts.shape[::-1], places), pixels
        case shapes.Pixels():
            size = bulky.rgba.shape[1::-1]
            return ("pixels", size, [(0, 0, *size)]), bulky.rgba


def _words(words: shapes.Words, zoom: float) -> Part:
    (x, y), size, rect = words.rect.centre, words.size * zoom, words.rect
    drop = size * CAP_HEIGHT / 2  # from the middle of a capital to the baseline
    at: tuple[float, float]
    if words.upright:
        share = shapes.ALONG[words.align]
        at, room = ((rect.left + rect.width * share) * zoom, round(y * zoom + drop)), rect.width
    else:
        share, at, room = 0.5, (round(x * zoom + drop), y * zoom), rect.height
    font = f"{600 if words.bold else 400} {size:.2f}px"
    return "words", words.text, *at, share, room * zoom + 1, font, css(words.colour), words.upright


def _path(path: Sequence[tuple[float, float]], zoom: float) -> list[int]:
    """In parts of a pixel, since whole numbers are several times quicker to write."""
    fine = zoom * PIXEL_PARTS
    return [round(along * fine) for position in path for along in position]
