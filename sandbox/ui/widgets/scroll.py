"""A part of the page that scrolls when its content does not fit."""

from __future__ import annotations  # or its inner functions' types are worked out every frame

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from sandbox.input.pointer import Gesture
from sandbox.ui import LINE_HEIGHT, Page, Rank, Rect, Target
from sandbox.ui.interaction import InteractionState
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets.layout import Row, Widget

NOTCH = 48
BAR_WIDTH = 4
RING_ROOM = 4  # the clip is this much wider than the content, for focus rings
# An index to bring into view, and a reason. It is brought again only for a new reason.
Followed = tuple[int, object] | None


class Scroll(Widget):
    """Its content as it is, or scrolling if that does not fit. Do not nest two."""

    grows = True

    def __init__(self, name: str, content: Widget, least_height: float = 60) -> None:
        self.name, self.content, self.least_height = name, content, least_height

    def height(self, page: Page, width: float) -> float:
        return self.least_height

    def place(self, page: Page, rect: Rect) -> None:
        height = self.content.height(page, rect.width)
        if height <= rect.height + 0.5:
            self.content.place(page, rect)
            return
        with _scrolling(page, self.name, rect, height) as offset:
            self.content.place(page, Rect(rect.left, rect.top - offset, rect.width, height))


class ScrollList(Widget):
    """Any number of equal rows, of which only those in view are laid out."""

    grows = True

    def __init__(
        self, name: str, count: int, row_height: float, row: Callable[[int], Widget]
    ) -> None:
        self.name, self.count, self.row_height, self.row = name, count, row_height, row

    def height(self, page: Page, width: float) -> float:
        return self.row_height * min(self.count, 3)

    def place(self, page: Page, rect: Rect) -> None:
        pitch = self.row_height
        with _scrolling(page, self.name, rect, self.count * pitch) as offset:
            for index in rows_in_view(page, self.name, rect, self.count, pitch):
                top = rect.top + index * pitch - offset
                self.row(index).place(page, Rect(rect.left, top, rect.width, pitch))


def rows_in_view(page: Page, name: str, rect: Rect, count: int, pitch: float) -> range:
    """With one more on each side, which gives Tab somewhere to go and so scrolls the list on."""
    offset = _offset(page, name, count * pitch - rect.height)
    first, last = int(offset / pitch) - 1, int((offset + rect.height) / pitch) + 2
    return range(max(first, 0), min(last, count))


def follow_row(
    page: Page, name: str, rect: Rect, pitch: float, purpose: str, wanted: Followed
) -> None:
    """Bring a row of a list into view."""
    if (index := _newly_wanted(page, f"{name}.{purpose}", wanted)) is not None:
        offsets, top = page.interaction.scroll, index * pitch
        offsets[name] = min(max(offsets.get(name, 0.0), top + pitch - rect.height), top)


def columns_in_view(
    page: Page, name: str, rect: Rect, count: int, width: Callable[[int], float], wanted: Followed
) -> dict[int, Rect]:
    """Scrolling sideways by whole columns, so that none is cut. Those in view share `rect`."""

    def fitting(indices: range) -> dict[int, float]:
        widths: dict[int, float] = {}
        for index in indices:
            own = min(width(index), rect.width)
            if widths and sum(widths.values()) + own > rect.width:
                break
            widths[index] = own
        return widths

    offsets = page.interaction.scroll
    first = round(_offset(page, name, count - 1))
    if (index := _newly_wanted(page, name, wanted)) is not None:
        offsets[name] = first = min(max(first, min(fitting(range(index, -1, -1)))), index)
    widths = fitting(range(first, count))
    if first and count - 1 in widths:  # leave no room unused at the end
        widths = dict(reversed(fitting(range(count - 1, -1, -1)).items()))
        offsets[name] = first = min(widths)
    if len(widths) < count:
        _place_sideways_bar(page, name, rect, first, len(widths), count)
    spare, left, lanes = (rect.width - sum(widths.values())) / len(widths), rect.left, {}
    for index, own in widths.items():
        lanes[index] = rect._replace(left=left, width=own + spare)
        left += own + spare
    return lanes


def _place_sideways_bar(
    page: Page, name: str, rect: Rect, first: int, shown: int, count: int
) -> None:
    offsets, most = page.interaction.scroll, count - shown
    track = Rect(rect.left, rect.bottom + 1, rect.width, BAR_WIDTH)
    length = max(track.width * shown / count, 28)
    travel, start = max(track.width - length, 1.0), offsets[name]
    bar = track._replace(left=track.left + travel * first / most, width=length)

    def scroll_to(column: float) -> None:
        offsets[name] = count - 1 if column >= most and column > first else column

    def on_key(key: str) -> Literal[False] | None:
        keys = {"left": first - 1, "right": first + 1, "home": 0, "end": count}
        if key not in keys:
            return False
        scroll_to(keys[key])
        return None

    active = page.hovered(name) or page.focused(name)
    page.box(track, page.theme.rule, BAR_WIDTH / 2)
    page.box(bar, page.theme.text if active else page.theme.quiet, BAR_WIDTH / 2)
    page.focus_ring(name, bar, BAR_WIDTH / 2)
    target = Target(name, track, on_key=on_key, anchor=bar.centre)
    in_view = f"{first + 1} to {first + shown} of {count}"
    target.spoken = Spoken("slider", "Columns in view", in_view, span=(0, first, most))
    target.on_drag = lambda gesture: scroll_to(first + gesture.offset[0] * most / travel)
    target.on_click = lambda gesture: scroll_to(
        first + (shown if gesture.pointer[0] >= bar.centre[0] else -shown)
    )
    page.target(target)
    # Whatever is laid out later, such as the rows, keeps the wheel for itself.
    wheel = Target(f"{name}.wheel", rect.inset(0, -8), focusable=False)
    wheel.on_wheel = lambda _, notches: scroll_to(start - notches)
    wheel.on_drag = lambda gesture: scroll_to(first - gesture.offset[0] * shown / rect.width)
    wheel.rank, wheel.cursor, wheel.scrolls = Rank.BACKGROUND, "arrow", "across"
    page.target(wheel)


def _newly_wanted(page: Page, name: str, wanted: Followed) -> int | None:
    followed = page.interaction.followed
    before, followed[name] = followed.get(name), wanted and wanted[1]
    return wanted[0] if wanted and wanted[1] != before else None


def _offset(page: Page, name: str, most: float) -> float:
    offsets = page.interaction.scroll
    offsets[name] = max(min(offsets.get(name, 0.0), most), 0.0)
    return offsets[name]


@contextmanager
def _scrolling(page: Page, name: str, rect: Rect, content_height: float) -> Iterator[float]:
    offsets = page.interaction.scroll
    most = max(content_height - rect.height, 0.0)
    offset = _offset(page, name, most)

    def scroll_by(distance: float) -> None:
        offsets[name] = offset + distance

    def on_key(key: str) -> Literal[False] | None:
        keys = {"up": -NOTCH, "down": NOTCH, "pageup": -rect.height, "pagedown": rect.height}
        if key not in keys:
            return False
        scroll_by(keys[key])
        return None

    if most:
        # Dragging the content scrolls it too, for boards with no wheel.
        content = Target(
            name,
            rect,
            on_drag=lambda gesture: scroll_by(-gesture.offset[1]),
            on_wheel=lambda _, notches: scroll_by(-notches * NOTCH),
            on_key=on_key,
            cursor="arrow",
            rank=Rank.BACKGROUND,
            scrolls="down",
        )
        down = f"{offset / most:.0%} of the way down"
        content.spoken = Spoken("slider", "Scroll", down, span=(0, most - offset, most))
        page.target(content)
    outer, page.scroller = page.scroller, name
    with page.clipped(rect.inset(-RING_ROOM, 0)):
        yield offset
    page.scroller = outer
    if most:
        length = min(max(rect.height**2 / content_height, 28), rect.height / 2 + rect.height / 4)
        travel = rect.height - length
        bar = Rect(rect.right + 2, rect.top + travel * offset / most, BAR_WIDTH, length)
        active = page.hovered(f"{name}.bar") or page.focused(name)
        page.box(bar, page.theme.text if active else page.theme.quiet, BAR_WIDTH / 2)
        page.focus_ring(name, bar, BAR_WIDTH / 2)

        def drag_bar(gesture: Gesture) -> None:
            scroll_by(gesture.offset[1] * most / max(travel, 1.0))

        page.target(Target(f"{name}.bar", bar, on_drag=drag_bar, focusable=False))


def scroll_into_view(interaction: InteractionState, target: Target) -> None:
    if target.scroller and target.clip and isinstance(target.area, Rect):
        area, clip = target.area.inset(-RING_ROOM), target.clip
        distance = min(area.top - clip.top, max(area.bottom - clip.bottom, 0.0))
        interaction.scroll[target.scroller] += distance


class TallRow(Row):
    """Lists side by side that fill a dialog."""

    grows = True


def rows_of(
    page: Page, name: str, count: int, row: Callable[[int], Widget], lines: int = 1
) -> Widget:
    more = (lines - 1) * page.sizes.small * LINE_HEIGHT
    return ScrollList(name, count, page.sizes.row + 4 + more, row)
