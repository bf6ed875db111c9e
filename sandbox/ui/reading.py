"""A page as a screen reader meets it: its words, plots and targets, in Tab order."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from sandbox.input.events import Position
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.plot.units import described, heading, on_axis, said_at
from sandbox.ui.spoken import MOST_ROWS, Axes, Cloud, Speech, Spoken, part_of
from sandbox.ui.targets import Rank, Target, TargetGroup


class Heard(NamedTuple):
    spoken: Spoken
    target: Target | None = None


def read(page: Page) -> list[Heard]:
    """Only the top overlay, if there is one. A target that is just for a pointer is left out."""
    axes = [entry for entry in page.reading if isinstance(entry, Axes)]
    items: list[Heard] = []
    for entry in page.reading:
        if isinstance(entry, Axes):
            items.append(Heard(Spoken("img", described(entry), place=entry.scale.rect)))
        elif isinstance(entry, Cloud):
            items += map(Heard, _tables(entry, axes))
        elif isinstance(entry, Target | TargetGroup):
            target = entry if isinstance(entry, Target) else _member(entry, page)
            if target and target.focusable:
                items.append(Heard(_of_target(target, items, axes), target))
        else:
            items.append(Heard(_located(_said(entry), axes)))
    return _in_lines(items)


def _said(speech: Speech) -> Spoken:
    return speech if isinstance(speech, Spoken) else speech()


def _member(group: TargetGroup, page: Page) -> Target | None:
    """The one that is its Tab stop."""
    row = group.row_of(page.interaction.focus)
    row = group.neighbour(None, 1) if row is None else row
    return None if row is None else group.member(row)


def _of_target(target: Target, before: list[Heard], axes: Sequence[Axes]) -> Spoken:
    """It takes from `before` the words that have just been put on it."""
    spoken, area, words = _said(target.spoken), target.area, list[str]()
    place = area if isinstance(area, Rect) else Rect.around(target.position)
    while target.rank is Rank.CONTROL and before and _lies_on(before[-1], place):
        words.insert(0, _line(before.pop().spoken))
    if spoken.role == "button" and spoken.name and not spoken.value:  # its figures are not lost
        spoken = spoken._replace(value=", ".join(w for w in words if _has_more(w, spoken.name)))
    spoken = spoken._replace(name=spoken.name or ", ".join(words), place=place)
    under = _axes_under(target.position, axes)
    if spoken.role == "slider" and spoken.at and under and not spoken.span:
        x, y = under.scale.to_data(target.position)
        view = under.scale.view
        across = target.cursor == "horizontal"
        span = (view.x_min, x, view.x_max) if across else (view.y_min, y, view.y_max)
        spoken = spoken._replace(span=span)
    return _located(spoken, axes)


def _has_more(words: str, name: str) -> bool:
    return words.rstrip("…") not in name and any(map(str.isalnum, words))


def _lies_on(item: Heard, rect: Rect) -> bool:
    spoken = item.spoken
    return spoken.role == "text" and bool(spoken.place and rect.contains(spoken.place.centre))


def _line(spoken: Spoken) -> str:
    return f"{spoken.name}: {spoken.value}" if spoken.value else spoken.name


def _axes_under(position: Position, axes: Sequence[Axes]) -> Axes | None:
    return next((each for each in axes if each.scale.rect.distance(position) < 1), None)


def _located(spoken: Spoken, axes: Sequence[Axes]) -> Spoken:
    under = _axes_under(spoken.place.centre, axes) if spoken.at and spoken.place else None
    if under is None:
        return spoken
    where = " to ".join(said_at(under, position) for position in spoken.at)
    return spoken._replace(value="; ".join(filter(None, (where, spoken.value))))


def _tables(cloud: Cloud, axes: Sequence[Axes]) -> Iterator[Spoken]:
    """The points in view, from left to right. A picture with no axes has no numbers to give."""
    name, points, scale = cloud
    if (under := _axes_under(scale.rect.centre, axes)) is None:
        return
    x, y, view = points.x, points.y, scale.view
    inside = (x >= view.x_min) & (x <= view.x_max) & (y >= view.y_min) & (y <= view.y_max)
    rows = np.flatnonzero(inside)
    count = len(rows)
    rows = rows[np.linspace(0, count - 1, min(count, MOST_ROWS)).round().astype(np.intp)]
    rows = rows[np.argsort(x[rows], kind="stable")]
    cells = [on_axis(under, scale.to_screen(*points[row])) for row in rows.tolist()]
    if cells:
        name = part_of(name, len(cells), count, "an even sample of")
        yield Spoken("table", name, place=scale.rect, rows=[heading(under), *cells])


def _in_lines(items: list[Heard]) -> list[Heard]:
    """Words that follow each other along one line are read together."""
    lines: list[Heard] = []
    for spoken, target in items:
        if spoken.role != "text":
            lines.append(Heard(spoken, target))
            continue
        words, last = _line(spoken), lines[-1].spoken if lines else spoken
        if lines and last.role == "text" and not (last.live or spoken.live):
            first, second = last.place, spoken.place
            if first and second and abs(first.centre[1] - second.centre[1]) < 1:
                words = f"{lines.pop().spoken.name}, {words}"
        lines.append(Heard(spoken._replace(name=words, value="")))
    return lines
