"""The frame of a plot: grid, ticks and titles."""

from collections.abc import Callable
from math import inf
from typing import NamedTuple

from sandbox.engine.dataset import Variable
from sandbox.engine.points import Bounds
from sandbox.input.events import Position
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page, part
from sandbox.ui.plot.date_ticks import date_ticks
from sandbox.ui.plot.ticks import Ticks, round_ticks
from sandbox.ui.scale import Scale
from sandbox.ui.spoken import Axes

TickMaker = Callable[[float, float, int], Ticks]
ENOUGH_LABELS = 4
FINEST_GRID = 8  # units between lines


class AxisTitle(NamedTuple):
    text: str
    centre: Position
    room: float
    upright: bool


def gutter_for(page: Page, height: float, view: Bounds, y: Variable) -> float:
    """The room that the y axis needs. Plots that share an x axis take the larger of theirs."""
    return _gutter(page, _y_ticks(page, height, view, _maker(y)), y)


@part
def place_axes(
    page: Page,
    rect: Rect,
    view: Bounds,
    x: Variable,
    y: Variable,
    x_labels: bool,
    gutter: float,
    y_maker: TickMaker | None,
    untitled: str,
    fine: bool,
) -> Scale:
    """Room is kept for the titles of the axes named in `untitled`, which the caller draws."""
    theme, size, padding = page.theme, page.sizes.small, page.sizes.padding
    title_room = size * 1.5 if x.label else 0.0
    below = size * 1.7 + title_room + padding * 0.6 if x_labels else padding * 0.5
    y_ticks = _y_ticks(page, rect.height, view, y_maker or _maker(y))
    left = min(gutter or _gutter(page, y_ticks, y), rect.width * 0.7)
    area = rect.trimmed(left, padding + 2, padding + 6, below)
    area = Rect(round(area.left), round(area.top), *(max(round(side), 8) for side in area[2:]))
    scale, since = Scale(view, area), len(page.reading)
    x_ticks = _x_ticks(page, scale, _maker(x))
    rule, zero_line = theme.rule, theme.rule.mixed(theme.quiet, 0.25)
    if fine:  # dark enough to print, and to read values from
        for value in _between(y_ticks, _maker(y), view.y_min, view.y_max, area.height):
            page.box(Rect(area.left, scale.down(value) - 0.5, area.width, 1), rule)
        for value in _between(x_ticks, _maker(x), view.x_min, view.x_max, area.width):
            page.box(Rect(scale.across(value) - 0.5, area.top, 1, area.height), rule)
        rule, zero_line = (theme.rule.mixed(theme.quiet, share) for share in (0.4, 0.7))
    labelled = inf  # how far down the last label is
    for value, label in y_ticks:
        down = scale.down(value)
        page.box(Rect(area.left, down - 0.5, area.width, 1), rule if value else zero_line)
        if labelled - down >= size:  # a very short plot has no room for them all
            page.text(label, (area.left - 9, down), size, theme.quiet, align="right")
            labelled = down
    for value, label in x_ticks:
        across = scale.across(value)
        page.box(Rect(across - 0.5, area.top, 1, area.height), rule if value else zero_line)
        half = text_width(label, size) / 2
        if x_labels and rect.left + 2 <= across - half and across + half <= rect.right - 2:
            at = across, area.bottom + size * 1.15
            page.text(label, at, size, theme.quiet, align="centre")
    titles = [x_title(page, area, x)] if x_labels and "x" not in untitled else []
    titles += [y_title(page, rect, area, y)] if "y" not in untitled else []
    for text, at, room, upright in titles:
        page.text(text, at, size + 1, align="centre", room=room, upright=upright)
    page.speak(Axes(scale, x, y, x_ticks if x_labels else (), y_ticks), since)
    return scale


def x_title(page: Page, area: Rect, x: Variable) -> AxisTitle:
    at = area.centre[0], area.bottom + page.sizes.small * 2.6
    return AxisTitle(x.label, at, area.width, upright=True)


def y_title(page: Page, rect: Rect, area: Rect, y: Variable) -> AxisTitle:
    sizes = page.sizes
    at = rect.left + sizes.padding * 0.45 + sizes.small / 2, area.centre[1]
    return AxisTitle(y.label, at, area.height + sizes.padding, upright=False)


def _maker(variable: Variable) -> TickMaker:
    if calendar := variable.calendar:
        return lambda low, high, most: date_ticks(low, high, most, calendar)
    return round_ticks


def _y_ticks(page: Page, height: float, view: Bounds, maker: TickMaker) -> Ticks:
    """Enough labels to read values from, as far as there is room for them."""
    size = page.sizes.small
    per_y = max(height - size * 5.5, height * 0.55) / view.y_span  # less the x axis and padding
    ticks: Ticks = ()
    for most in range(min(max(int(height / (size * 4.2)), 3), 6), 13):
        finer = maker(view.y_min, view.y_max, most)
        if len(ticks) > 1 and len(finer) > 1 and (finer[1][0] - finer[0][0]) * per_y < size * 1.05:
            break
        ticks = finer
        if len(ticks) >= ENOUGH_LABELS:
            break
    return ticks


def _x_ticks(page: Page, scale: Scale, maker: TickMaker) -> Ticks:
    size, view = page.sizes.small, scale.view
    ticks: Ticks = ()
    for most in range(min(max(int(scale.rect.width / (size * 4)), 3), 8), 0, -1):
        ticks = maker(view.x_min, view.x_max, most)
        widest = max((text_width(label, size) for _, label in ticks), default=0.0)
        if len(ticks) < 2 or (ticks[1][0] - ticks[0][0]) * scale.per_x >= widest + size:
            break
    return ticks


def _between(ticks: Ticks, maker: TickMaker, low: float, high: float, room: float) -> list[float]:
    """The finest round values that there is room for and that pass through every tick."""

    def places(ticks: Ticks) -> dict[int, float]:
        return {round((value - low) / (high - low) * 99_991): value for value, _ in ticks}

    coarse = places(ticks)
    for most in range(int(room / FINEST_GRID), len(ticks), -3):
        if coarse.keys() <= (finer := places(maker(low, high, most))).keys():
            return [value for place, value in finer.items() if place not in coarse]
    return []


def _gutter(page: Page, ticks: Ticks, y: Variable) -> float:
    size = page.sizes.small
    widest = max((text_width(label, size) for _, label in ticks), default=0.0)
    before = page.sizes.padding * 0.45 + size * 1.5 if y.label else page.sizes.padding
    return before + max(widest, size * 1.4) + 9
