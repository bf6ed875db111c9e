"""Controls that take a value: a slider and a text field."""

from collections.abc import Callable
from dataclasses import KW_ONLY, dataclass

from sandbox.input.numerals import typed_number
from sandbox.input.pointer import Gesture
from sandbox.ui.font import LINE_HEIGHT, printable, shortened, text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.requests import Notify, Outcome
from sandbox.ui.shapes import Align
from sandbox.ui.spoken import Spoken
from sandbox.ui.targets import CellInput, Target, TextInput
from sandbox.ui.text_buffer import TextBuffer
from sandbox.ui.theme import WHITE, Colour
from sandbox.ui.widgets.layout import Widget
from sandbox.ui.widgets.text import Stat, aligned_x
from sandbox.ui.widgets.wrapped_field import place_wrapped

NEAR_LIMIT = 0.75
LARGEST_TYPED = 1e100  # its square, summed over any cloud, still fits in a float


@dataclass
class Slider(Widget):
    """`on_change` runs as a drag does, so it should preview; letting go commits."""

    name: str
    label: str
    value: float
    text: str  # how the value is printed
    low: float
    high: float
    on_change: Callable[[float], Outcome]
    _: KW_ONLY
    step: float = 0.0
    colour: Colour | None = None

    def height(self, page: Page, width: float) -> float:
        return page.sizes.body * 1.2 + page.sizes.row * 0.7

    def place(self, page: Page, rect: Rect) -> None:
        theme, radius = page.theme, page.sizes.row * 0.24
        since = len(page.reading)
        heading, lane = rect.split_y(page.sizes.body * 1.2)
        Stat(self.label, self.name, self.value, self.text, inline=True).place(page, heading)
        track = Rect.around(lane.centre, max(lane.width - 2 * radius, 1.0), 6)
        span = self.high - self.low or 1.0
        done = track._replace(width=track.width * min(max((self.value - self.low) / span, 0), 1))
        knob, colour = (done.right, track.centre[1]), self.colour or theme.best
        page.box(track, theme.rule, 3)
        page.box(done, colour, 3)
        if page.hovered(self.name):
            page.disc(knob, radius * 1.5, colour.faded(0.25))
        page.disc(knob, radius, WHITE, colour, 3)
        page.focus_ring(self.name, Rect.around(knob, 2 * radius, 2 * radius), radius)

        def slide(gesture: Gesture) -> Outcome:
            along = gesture.pointer[0] - (gesture.offset[1] if gesture.by_key else 0)
            distance = (along - track.left) / track.width * span
            if self.step:
                distance = round(distance / self.step) * self.step
            return self.on_change(min(max(self.low + distance, self.low), self.high))

        nudge = track.width * (self.step / span if self.step else 0.025)
        target = Target(self.name, lane, on_drag=slide, on_drop=slide, anchor=knob, nudge=nudge)
        span_now = self.low, self.value, self.high
        target.spoken = Spoken("slider", self.label, self.text, span=span_now)
        page.speak(None, since)
        page.target(target)


@dataclass
class Field(Widget):
    """Text with no line breaks. While it has focus, what is typed lives in `page.interaction`."""

    name: str
    value: str
    on_commit: Callable[[str], Outcome]
    _: KW_ONLY
    placeholder: str = ""
    label: str = ""  # for a screen reader, where the placeholder does not say what it is
    on_change: Callable[[str], Outcome] | None = None
    limit: int = 200
    size: float | None = None
    align: Align = "left"
    shown: str | None = None  # a shorter form of the value, for while it is not being edited
    bare: bool = False  # no frame until it is edited, as in a table's cell
    lines: int = 1  # with more, the text wraps
    catches_typing: bool = False  # it takes focus when something is typed outside any field
    cell: CellInput | None = None
    tab_stop: bool = True
    numeric: bool = False
    ink: Colour | None = None

    @property
    def text_input(self) -> TextInput:
        return TextInput(
            self.value,
            self.on_commit,
            self.on_change,
            self.limit,
            self.catches_typing,
            self.cell,
            self.numeric,
        )

    def height(self, page: Page, width: float) -> float:
        size = self.size or page.sizes.body
        return _line_height(page) + (self.lines - 1) * size * LINE_HEIGHT

    def place(self, page: Page, rect: Rect) -> None:
        mine = page.interaction.focus == self.name and not page.behind_overlay
        self.place_holding(page, rect, page.interaction.buffer if mine else None)

    def place_holding(self, page: Page, rect: Rect, buffer: TextBuffer | None) -> None:
        """For a part, which cannot ask the page what is being typed."""
        theme, size = page.theme, self.size or page.sizes.body
        if buffer or not self.bare or page.hovered(self.name):
            page.box(rect, theme.page, 7, theme.best if buffer else theme.rule, 2 if buffer else 1)
        if not buffer:
            page.focus_ring(self.name, rect, 7)
        target = Target(
            self.name, rect, text_input=self.text_input, cursor="text", tab_stop=self.tab_stop
        )
        since = len(page.reading)
        inner = self._beside_count(page, rect.inset(3 if self.bare or self.cell else 9, 0), buffer)
        text = buffer.text if buffer else self.value if self.shown is None else self.shown
        if self.lines > 1:
            place_wrapped(page, target, inner, buffer or text, size, self.lines)
            inner = inner._replace(height=inner.height - (self.lines - 1) * size * LINE_HEIGHT)
        elif buffer:
            _place_buffer(page, inner, buffer, size)
        if not text or not (buffer or self.lines > 1):
            page.text(
                text or self.placeholder,
                (aligned_x(inner, self.align), inner.centre[1]),
                size,
                (self.ink or theme.text) if text else theme.quiet,
                align=self.align,
                room=inner.width,
            )
        typed = buffer.text if buffer else self.value
        target.spoken = Spoken("textbox", self.label or self.placeholder, typed)
        page.speak(None, since)
        page.target(target)

    def _beside_count(self, page: Page, rect: Rect, buffer: TextBuffer | None) -> Rect:
        """Count the characters as they near the limit. Returns the room that is left for them."""
        size, used = page.sizes.least, len(buffer.text) if buffer else 0
        counting = used >= NEAR_LIMIT * self.limit
        if not (counting or self.lines > 1):
            return rect
        width = text_width(f"{max(used, self.limit)}/{self.limit}", size) + 6
        if counting:
            colour = page.theme.failed if used >= self.limit else page.theme.quiet
            foot = rect.bottom - min(_line_height(page), rect.height) / 2
            page.text(f"{used}/{self.limit}", (rect.right, foot), size, colour, align="right")
        # Wrapped text always leaves the room, so that its lines do not jump when the count appears.
        return rect.trimmed(right=width)


def _line_height(page: Page) -> float:
    return min(page.sizes.control, page.sizes.slim + 2)


def _place_buffer(page: Page, rect: Rect, buffer: TextBuffer, size: float) -> None:
    # Leading characters slide out of view to keep the caret in it.
    before = printable(buffer.text[: buffer.caret])[-200:]
    room = rect.width - (size if buffer.text[buffer.caret :] else 2)  # an ellipsis or the caret
    while before and text_width(before, size) > room:
        before = before[1:]
    text = shortened(before + printable(buffer.text[buffer.caret :]), rect.width, size)
    middle = rect.centre[1]
    caret = Rect(rect.left + text_width(before, size), middle - size * 0.6, 1.5, size * 1.2)
    if buffer.selected and text:
        selection = caret._replace(left=rect.left, width=text_width(text, size))
        page.box(selection, page.theme.best.faded(0.3))
    else:
        page.box(caret, page.theme.text)
    page.text(text, (rect.left, middle), size)


def modest_number(text: str) -> float:
    """A ValueError's message is for the user."""
    if abs(value := typed_number(text)) > LARGEST_TYPED:
        raise ValueError("Type a number between −1e100 and 1e100.")
    return value


def taking_number(use: Callable[[float], Outcome]) -> Callable[[str], Outcome]:
    """An `on_commit` that passes on a typed number, or says why the text is not one."""

    def commit(text: str) -> Outcome:
        try:
            value = modest_number(text)
        except ValueError as error:
            return Notify(str(error), error=True)
        return use(value)

    return commit


def on_enter(page: Page, name: str, action: Callable[[str], Outcome]) -> Callable[[str], Outcome]:
    """A field also commits when focus leaves it, which must not open or save anything."""
    return lambda text: action(text) if page.interaction.focus == name else None
