"""The inside of a field of several lines: its text, and a caret that can move between them."""

from bisect import bisect_right
from typing import Literal

from sandbox.input.pointer import Gesture
from sandbox.ui.font import LINE_HEIGHT, printable, text_width, wrapped
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.targets import Target
from sandbox.ui.text_buffer import TextBuffer
from sandbox.ui.widgets.text import Text


class _Lines:
    def __init__(self, text: str, width: float, size: float) -> None:
        # A space for each hidden character keeps the caret's count right.
        self.text = "".join(printable(character) or " " for character in text)
        self.size, self.lines = size, wrapped(self.text, width, size, False)
        self.starts: list[int] = []
        end = 0
        for line in self.lines:
            self.starts.append(
                self.text.index(line, end) if line or not self.starts else len(self.text)
            )
            end = self.starts[-1] + len(line)

    def place_of(self, caret: int) -> tuple[int, float]:
        """Its line, and how far along that it is."""
        line = bisect_right(self.starts, caret) - 1
        return line, text_width(self.text[self.starts[line] : caret], self.size)

    def caret_at(self, line: int, along: float) -> int:
        line = min(max(line, 0), len(self.lines) - 1)
        text = self.lines[line]
        return self.starts[line] + min(
            range(len(text) + 1), key=lambda end: abs(text_width(text[:end], self.size) - along)
        )


def place_wrapped(
    page: Page, target: Target, rect: Rect, content: TextBuffer | str, size: float, most_lines: int
) -> None:
    """While it is being edited, this gives `target` the keys and clicks that move the caret."""
    pitch = size * LINE_HEIGHT
    rect = Rect.around(rect.centre, rect.width, most_lines * pitch)
    if isinstance(content, str):
        Text(printable(content), size, most_lines=most_lines).place(page, rect)
        return
    lines = _Lines(content.text, rect.width, size)
    line, along = lines.place_of(content.caret)
    first = max(line + 1 - most_lines, 0)
    for index, words in enumerate(lines.lines[first : first + most_lines]):
        row = Rect(rect.left, rect.top + index * pitch, text_width(words, size), pitch)
        if content.selected and words:
            page.box(row, page.theme.best.faded(0.3))
        elif first + index == line:
            caret = Rect(rect.left + min(along, rect.width), row.top, 1.5, pitch)
            page.box(caret, page.theme.text)
        page.text(words, (row.left, row.centre[1]), size)

    def move_to(line: int, along: float) -> None:
        if page.interaction.buffer:
            page.interaction.buffer = TextBuffer(content.text, lines.caret_at(line, along))

    def on_key(key: str) -> Literal[False] | None:
        if key not in ("up", "down"):
            return False
        move_to(line + (1 if key == "down" else -1), along)
        return None

    def on_click(gesture: Gesture) -> None:
        x, y = gesture.pointer
        move_to(first + int((y - rect.top) // pitch), x - rect.left)

    target.on_key, target.on_click = on_key, on_click
