"""Paragraphs, single lines and labelled numbers."""

import re
from dataclasses import KW_ONLY, dataclass

from sandbox.engine.undefined import Measure
from sandbox.ui import LINE_HEIGHT, Colour, Page, Rect, Target, part, printable, text_width, wrapped
from sandbox.ui.requests import Define
from sandbox.ui.shapes import ALONG, Align
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets.layout import Widget


def aligned_x(rect: Rect, align: Align) -> float:
    return rect.left + rect.width * ALONG[align]


def unbroken(text: str) -> str:
    """A sign stays with its term when a sum wraps, so that no line shows the wrong one."""
    return re.sub("(?<= [−+]) ", "\u00a0", text)


@dataclass
class Text(Widget):
    """A paragraph that wraps. `lines` keeps room for that many, so that nothing below jumps."""

    text: str
    size: float | None = None
    colour: Colour | None = None
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    lines: int = 1
    most_lines: int = 1000  # for users' own text, which can be any length

    def height(self, page: Page, width: float) -> float:
        size = self.size or page.sizes.body
        needed = min(len(wrapped(self.text, width, size, self.bold)), self.most_lines)
        return max(needed, self.lines) * size * LINE_HEIGHT

    def place(self, page: Page, rect: Rect) -> None:
        size = self.size or page.sizes.body
        lines = wrapped(self.text, rect.width, size, self.bold)
        if len(lines) > self.most_lines:
            lines = *lines[: self.most_lines - 1], " ".join(lines[self.most_lines - 1 :])
        if shown := sum(map(bool, lines)):
            page.begin_paragraph(self.text, shown)
        room, since = rect.width + 0.02, len(page.reading)
        for index, line in enumerate(lines):
            at = aligned_x(rect, self.align), rect.top + (index + 0.5) * size * LINE_HEIGHT
            page.text(line, at, size, self.colour, bold=self.bold, align=self.align, room=room)
        if len(lines) > 1:
            page.speak(Spoken("text", self.text, "", rect), since)


@dataclass
class Label(Widget):
    """One line that shrinks to fit. With a `term` it is a link to that entry of the glossary."""

    text: str
    size: float | None = None
    colour: Colour | None = None
    _: KW_ONLY
    bold: bool = False
    align: Align = "left"
    hug: bool = False  # in a row, take just its own width
    term: str = ""

    def width(self, page: Page) -> float | None:
        size = self.size or page.sizes.body
        return text_width(printable(self.text), size, self.bold) if self.hug else None

    def height(self, page: Page, width: float) -> float:
        return (self.size or page.sizes.body) * 1.2

    def place(self, page: Page, rect: Rect) -> None:
        name = f"term.{self.term}"
        colour = page.theme.text if self.term and page.hovered(name) else self.colour
        at = aligned_x(rect, self.align), rect.centre[1]
        size, since = self.size or page.sizes.body, len(page.reading)
        box = page.text(
            self.text, at, size, colour, bold=self.bold, align=self.align, room=rect.width
        )
        if size > page.sizes.figure:  # a headline
            page.speak(Spoken("text", self.text, place=box, live=True), since)
        if self.term:
            underline = Rect(box.left, box.bottom + 1, box.width, 1)
            page.box(underline, (colour or page.theme.text).faded(0.45))
            page.focus_ring(name, box.inset(-2), 4)
            spoken = Spoken("button", f"Define {self.text}")
            page.target(Target(name, box, lambda _: Define(self.term), spoken=spoken))


@dataclass
class Whole(Label):
    """A label that is never cut, as figures must not be: at the least size, it wraps."""

    def height(self, page: Page, width: float) -> float:
        lines = self._wrapped(page, width)
        return max(super().height(page, width), lines.height(page, width) if lines else 0.0)

    def place(self, page: Page, rect: Rect) -> None:
        if lines := self._wrapped(page, rect.width):
            lines.place(page, rect)
        else:
            super().place(page, rect)

    def _wrapped(self, page: Page, width: float) -> Text | None:
        least = page.sizes.least
        if text_width(printable(self.text), least, self.bold) <= width:
            return None
        return Text(unbroken(self.text), least, self.colour, bold=self.bold, align=self.align)


@dataclass
class Stat(Widget):
    """A number under its label, or with `inline` at the end of its line.

    `text` is how `value` is printed; `name` is its key in the Driver's readouts, if it has one.
    """

    label: str
    name: str
    value: Measure
    text: str
    _: KW_ONLY
    size: float | None = None
    colour: Colour | None = None
    inline: bool = False
    indent: float = 0.0  # an inline number starts this far in, and so stays beside its label
    term: str = ""

    def _size(self, page: Page) -> float:
        return self.size or (page.sizes.body if self.inline else page.sizes.figure)

    def height(self, page: Page, width: float) -> float:
        return self._size(page) * 1.2 + (0 if self.inline else page.sizes.small * 1.3)

    def place(self, page: Page, rect: Rect) -> None:
        if self.name:
            page.readout(self.name, self.value)
        since = len(page.reading)
        figure = _place_stat_label(page, rect, self.label, self.term, self.inline)
        align: Align = "right" if self.inline else "left"
        if self.inline and self.indent:
            align, figure = "left", rect.trimmed(left=max(self.indent, figure.left - rect.left))
        at, size = (aligned_x(figure, align), figure.centre[1]), self._size(page)
        page.text(self.text, at, size, self.colour, bold=True, align=align, room=figure.width)
        headline = size >= page.sizes.hero
        page.speak(Spoken("text", self.label, self.text, rect, live=headline), since)


@part
def _place_stat_label(page: Page, rect: Rect, label: str, term: str, inline: bool) -> Rect:
    """Returns the room that is left for the number."""
    small = page.sizes.small
    own, rest = rect.split_x(text_width(label, small), 8) if inline else rect.split_y(small * 1.3)
    Label(label, small, page.theme.quiet, term=term).place(page, own)
    return rest
