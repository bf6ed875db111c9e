"""Small pictures drawn from shapes, so that they are sharp at any size."""

from functools import cache
from math import cos, pi, sin

from sandbox.input.events import Position
from sandbox.ui import Colour, Page, Rect, part
from sandbox.ui.shapes import Polygon

Outline = tuple[Position, ...]


def _arc(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    turns = (start + (end - start) * step / 14 for step in range(15))
    return tuple((x + radius * cos(t * 2 * pi), y + radius * sin(t * 2 * pi)) for t in turns)


def _mirrored(outlines: tuple[Outline, ...]) -> tuple[Outline, ...]:
    return tuple(tuple((-x, y) for x, y in outline) for outline in outlines)


def _bar(x1: float, y1: float, x2: float, y2: float, half: float = 0.12) -> Outline:
    length = ((x2 - x1) ** 2 + (y2 - y1) ** 2) ** 0.5
    ux, uy = (x2 - x1) / length * half, (y2 - y1) / length * half
    return (
        (x1 - ux - uy, y1 - uy + ux),
        (x2 + ux - uy, y2 + uy + ux),
        (x2 + ux + uy, y2 + uy - ux),
        (x1 - ux + uy, y1 - uy - ux),
    )


def _ring(x: float, y: float, radius: float, start: float, end: float) -> Outline:
    return _arc(x, y, radius + 0.12, start, end) + _arc(x, y, radius - 0.12, end, start)


@cache
def _outlines(name: str) -> tuple[Outline, ...]:
    """Filled outlines within the square from −1 to 1."""
    match name:
        case "undo":
            head = ((-1.0, -0.35), (-0.35, -0.88), (-0.35, 0.18))
            hook = _ring(0.25, 0.2, 0.55, -0.25, 0.25)
            return head, _bar(-0.4, -0.35, 0.2, -0.35), hook, _bar(-0.2, 0.75, 0.2, 0.75)
        case "redo":
            return _mirrored(_outlines("undo"))
        case "theme":
            return _ring(0, 0, 0.88, 0.24, 0.76), _arc(0, 0, 1, -0.25, 0.25)
        case "settings":
            knobs = ((-0.35, -0.62), (0.4, 0.0), (-0.15, 0.62))
            return (
                *(_bar(-0.8, y, 0.8, y, 0.09) for _, y in knobs),
                *(_arc(x, y, 0.27, 0, 1) for x, y in knobs),
            )
        case "close":
            return _bar(-0.55, -0.55, 0.55, 0.55), _bar(-0.55, 0.55, 0.55, -0.55)
        case "tick":
            return _bar(-0.65, 0.05, -0.2, 0.5, 0.14), _bar(-0.2, 0.5, 0.7, -0.5, 0.14)
        case "down":
            return _bar(-0.6, -0.3, 0, 0.3), _bar(0, 0.3, 0.6, -0.3)
        case "left":
            return _bar(0.3, -0.6, -0.3, 0), _bar(-0.3, 0, 0.3, 0.6)
        case "right":
            return _mirrored(_outlines("left"))
        case "plus":
            return _bar(-0.65, 0, 0.65, 0), _bar(0, -0.65, 0, 0.65)
        case "minus":
            return (_bar(-0.65, 0, 0.65, 0),)
        case "lock":
            body = ((-0.7, -0.1), (0.7, -0.1), (0.7, 0.9), (-0.7, 0.9))
            sides = _bar(-0.4, -0.4, -0.4, 0), _bar(0.4, -0.4, 0.4, 0)
            return body, _ring(0, -0.45, 0.4, 0.5, 1), *sides
        case "star":
            spokes = ((0.42 if step % 2 else 1.0, step * pi / 5) for step in range(10))
            return (tuple((r * sin(a), 0.09 - r * cos(a)) for r, a in spokes),)
    raise KeyError(name)


@part
def icon(page: Page, name: str, centre: Position, radius: float, colour: Colour) -> None:
    """One of the outlines above; any other name of one character is drawn as that character."""
    if len(name) == 1:
        size = max(2 * radius, page.sizes.least)
        page.text(name, centre, size, colour, bold=True, align="centre")
        return
    x, y = centre
    for outline in _outlines(name):
        page.add(Polygon(tuple((x + u * radius, y + v * radius) for u, v in outline), colour))


def logo(page: Page, rect: Rect) -> None:
    """A line with one square above it and one below."""
    theme, side = page.theme, rect.width

    def at(across: float, down: float) -> Position:
        return rect.left + across * side, rect.top + down * side

    for corner, point in (at(0.04, 0.16), at(0.46, 0.16)), (at(0.94, 0.72), at(0.66, 0.72)):
        foot = point[0], rect.top + side * 0.9 - (point[0] - rect.left) * 0.7
        page.box(Rect.between(corner, foot), theme.player.faded(0.45), 0, theme.player, side / 26)
        page.disc(point, side / 11, theme.text)
    page.stroke(at(0, 0.9), at(1, 0.2), colour=theme.best, width=side / 11)
