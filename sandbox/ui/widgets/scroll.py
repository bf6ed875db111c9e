"""A part of the page that scrolls when its content is too tall."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Literal

from sandbox.input.pointer import Gesture
from sandbox.ui import LINE_HEIGHT, Page, Rank, Rect, Target
from sandbox.ui.interaction import InteractionState
from sandbox.ui.widgets.layout import Row, Widget

NOTCH = 48
BAR_WIDTH = 4
RING_ROOM = 4  # the clip is this much wider than the content, for focus rings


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
            # One more row on each side gives Tab somewhere to go, which scrolls the list on.
            first, last = int(offset / pitch) - 1, int((offset + rect.height) / pitch) + 2
            for index in range(max(first, 0), min(last, self.count)):
                top = rect.top + index * pitch - offset
                self.row(index).place(page, Rect(rect.left, top, rect.width, pitch))


@contextmanager
def _scrolling(page: Page, name: str, rect: Rect, content_height: float) -> Iterator[float]:
    offsets = page.interaction.scroll
    most = max(content_height - rect.height, 0.0)
    offset = offsets[name] = min(max(offsets.get(name, 0.0), 0.0), most)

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
        )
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
