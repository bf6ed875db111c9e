"""The SVG back end, for worksheets."""

import struct
import zlib
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape

import numpy as np

from sandbox.input.events import Position
from sandbox.render.frame import to_paint
from sandbox.render.primitives import Discs, Primitive, Rectangles, Shading
from sandbox.ui import Colour, Rect, printable, shapes

FONTS = "Inter, 'Segoe UI', 'Helvetica Neue', Arial, sans-serif"
BASELINE = 0.36  # ems below the middle of a line of text
ZOOM = 100  # its "pixels" are the hundredths of a unit that it writes, so nothing is snapped

_ANCHORS = {"left": "start", "centre": "middle", "right": "end"}


def svg_bytes(frame: Sequence[shapes.Shape], size: tuple[float, float], title: str) -> bytes:
    lines = [
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        'width="{0:g}" height="{1:g}" viewBox="0 0 {0:g} {1:g}" '.format(*size)
        + f'font-family="{FONTS}">\n<title>{_text(title)}</title>\n<g>'
    ]
    for shape in frame:
        for part in to_paint(shape, ZOOM):
            lines.extend(_elements(part, f"clip{len(lines)}"))
    return "\n".join([*lines, "</g>\n</svg>\n"]).encode()


def _elements(part: shapes.PlainShape | Primitive, name: str) -> Iterator[str]:
    match part:
        case shapes.Box():
            yield _box(part)
        case shapes.Words():
            yield _words(part)
        case shapes.Stroke(path, colour, width, dash):
            dashes = f' stroke-dasharray="{dash:g} {dash * shapes.DASH_GAP:g}"' if dash else ""
            yield f'<polyline points="{_path(path)}" fill="none" {_line(colour, width)}{dashes}/>'
        case shapes.Polygon(corners, fill):
            yield f'<polygon points="{_path(corners)}" {_paint("fill", fill)}/>'
        case shapes.Clip(None):
            yield "</g>\n<g>"
        case shapes.Clip(Rect() as rect):
            yield f'</g>\n<clipPath id="{name}"><rect {_place(rect)}/></clipPath>'
            yield f'<g clip-path="url(#{name})">'
        case Rectangles():
            outline = _line(part.outline, part.outline_width / ZOOM)
            yield f"<g {_paint('fill', part.fill)} {outline}>"
            for left, top, right, bottom in (part.sides / ZOOM).tolist():
                if right > left and bottom > top:
                    yield f"<rect {_place((left, top, right - left, bottom - top))}/>"
            yield "</g>"
        case Discs():
            ring = _line(part.ring, 2 * part.ring_width / ZOOM)  # the fill hides its inner half
            yield f'<g {_paint("fill", part.fill)} {ring} paint-order="stroke">'
            discs = np.transpose(np.broadcast_arrays(part.x, part.y, part.radii)) / ZOOM
            for x, y, radius in discs.tolist():
                if placed := [(x + u * radius, y + v * radius) for u, v in part.marker]:
                    yield f'<polygon points="{_path(placed)}" stroke-linejoin="round"/>'
                else:
                    yield f'<circle cx="{x:.2f}" cy="{y:.2f}" r="{radius:.2f}"/>'
            yield "</g>"
        case Shading():
            place = _place([side / ZOOM for side in part.rect])
            link = f"data:image/png;base64,{b64encode(_png(part)).decode()}"
            yield f'<image {place} preserveAspectRatio="none" xlink:href="{link}"/>'
        case _:
            raise TypeError(f"SVG has no form for a {type(part).__name__}")


def _box(box: shapes.Box) -> str:
    rect, radius, outline = box.rect, box.radius, ""
    if box.outline:  # SVG centres an outline on the edge
        half = box.outline_width / 2
        rect, radius = rect.inset(half), max(radius - half, 0)
        outline = f" {_line(box.outline, box.outline_width)}"
    corners = f' rx="{radius:.2f}"' if radius else ""
    return f"<rect {_place(rect)}{corners} {_paint('fill', box.fill)}{outline}/>"


def _words(words: shapes.Words) -> str:
    align = words.align if words.upright else "centre"
    anchor, share = _ANCHORS[align], shapes.ALONG[align]
    x, y = words.rect.left + words.rect.width * share, words.rect.centre[1]
    turn = "" if words.upright else f' transform="rotate(-90 {x:.2f} {y:.2f})"'
    weight = ' font-weight="600"' if words.bold else ""
    return (
        f'<text x="{x:.2f}" y="{y + words.size * BASELINE:.2f}" font-size="{words.size:g}" '
        f'text-anchor="{anchor}" {_paint("fill", words.colour)}{weight}{turn}>'
        f"{_text(words.text)}</text>"
    )


def _png(shading: Shading) -> bytes:
    """Each pixel is its own opacity: an index into a palette of one colour at every opacity."""
    height, width = shading.counts.shape
    rows = np.pad(shading.alphas[shading.counts], ((0, 0), (1, 0)))  # 0 starts an unfiltered row
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 3, 0, 0, 0),
        b"PLTE" + bytes(shading.colour[:3]) * 256,
        b"tRNS" + bytes(range(256)),
        b"IDAT" + zlib.compress(rows.tobytes(), 1),
        b"IEND",
    )
    framed = ((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)


def _line(colour: Colour | None, width: float) -> str:
    return f'{_paint("stroke", colour)} stroke-width="{width:.3g}"'


def _text(text: str) -> str:
    return escape(printable(text))


def _paint(part: str, colour: Colour | None) -> str:
    if colour is None:
        return f'{part}="none"'
    opacity = f' {part}-opacity="{colour.alpha / 255:.3f}"' if colour.alpha < 255 else ""
    return f'{part}="#{bytes(colour[:3]).hex()}"{opacity}'


def _place(rect: Sequence[float]) -> str:
    return 'x="{:.2f}" y="{:.2f}" width="{:.2f}" height="{:.2f}"'.format(*rect)


def _path(positions: Sequence[Position]) -> str:
    return " ".join(f"{x:.2f},{y:.2f}" for x, y in positions)
