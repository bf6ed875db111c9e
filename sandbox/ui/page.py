"""One laid-out frame: its shapes, its targets and the values behind its numbers."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cached_property, lru_cache, wraps
from typing import Any

from sandbox.engine.undefined import Undefined
from sandbox.input.events import Position
from sandbox.memo import Inputs, Output, memoised
from sandbox.ui.font import printable, shortened, text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.interaction import InteractionState
from sandbox.ui.scale import Scale
from sandbox.ui.settings import Settings
from sandbox.ui.shapes import ALONG, Align, Box, Clip, Shape, Stroke, Words
from sandbox.ui.spoken import Axes, Cloud, Speech, Spoken
from sandbox.ui.targets import Target, TargetGroup
from sandbox.ui.theme import COMPACT, LIGHT, ROOMY, THEMES, UPRIGHT, Colour, Sizes


class Page:
    __hash__ = None  # type: ignore[assignment]  # it changes, so it must never key the memo

    def __init__(
        self,
        rect: Rect,
        settings: Settings,
        interaction: InteractionState | None = None,
        sizes: Sizes | None = None,
    ) -> None:
        self.rect = rect
        self.settings = settings
        self.interaction = interaction or InteractionState()
        self._hovered = self.interaction.held or self.interaction.hover
        self._focused = self.interaction.focus if self.interaction.focus_visible else None
        self.theme = LIGHT if settings.projector else THEMES[settings.theme]
        self.sizes = sizes or (COMPACT if settings.projector else ROOMY)
        self.compact = self.sizes is not ROOMY  # there is room only for what matters most
        self.upright = self.sizes is UPRIGHT  # what is side by side elsewhere is stacked
        self.narrow = self.upright and rect.width < 600  # a phone, and not a tablet
        self.handheld = self.upright or (
            self.compact and not settings.projector
        )  # keys are unlikely
        self.shapes: list[Shape] = []
        self.targets: list[Target | TargetGroup] = []  # in Tab order
        self.reading: list[Speech | Axes | Cloud | Target | TargetGroup] = []  # as it is read aloud
        self.readouts: dict[str, Any] = {}
        self.paragraphs: dict[int, tuple[int, str]] = {}  # first shape -> its lines, whole text
        self.plots: list[Scale] = []
        self.layer_starts = [0]
        self.scroller = ""  # the scrolling part being laid out
        self.behind_overlay = False  # an overlay is yet to come, so nothing here has attention
        self.clip: Rect | None = None
        self._asked: set[str | None] = set()  # the targets whose hover or focus it has looked at

    def begin_layer(self) -> None:
        """What follows floats above all that came before."""
        self.layer_starts.append(len(self.shapes))

    def add(self, *shapes: Shape) -> None:
        self.shapes += shapes

    def box(
        self,
        rect: Rect,
        fill: Colour | None,
        radius: float = 0.0,
        outline: Colour | None = None,
        outline_width: float = 1.0,
    ) -> None:
        self.shapes.append(Box(rect, fill, radius, outline, outline_width))

    def card(self, rect: Rect) -> None:
        self.box(rect, self.theme.card, self.sizes.radius)

    def disc(
        self,
        centre: Position,
        radius: float,
        fill: Colour | None,
        outline: Colour | None = None,
        outline_width: float = 1.0,
    ) -> None:
        self.box(Rect.around(centre, 2 * radius, 2 * radius), fill, radius, outline, outline_width)

    def stroke(self, *path: Position, colour: Colour, width: float = 1, dash: float = 0) -> None:
        self.shapes.append(Stroke(path, colour, width, dash))

    def text(
        self,
        text: str,
        at: Position,
        size: float,
        colour: Colour | None = None,
        *,
        bold: bool = False,
        align: Align = "left",
        room: float | None = None,
        upright: bool = True,
    ) -> Rect:
        """One line, centred vertically on `at`. Past `room` it shrinks, and at last is cut."""
        colour, least = colour or self.theme.text, self.sizes.least
        words, spoken = _line(text, at, size, colour, bold, align, room, upright, least)
        if words.text:
            self.shapes.append(words)
            self.reading.append(spoken)
        return words.rect

    def begin_paragraph(self, text: str, lines: int) -> None:
        """The next `lines` lines are this one text."""
        self.paragraphs[len(self.shapes)] = lines, text

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        outer = self.clip
        self.clip = rect.within(outer) if outer else rect
        self.shapes.append(Clip(self.clip))
        yield
        self.clip = outer
        self.shapes.append(Clip(outer))

    def target(self, target: Target | TargetGroup) -> None:
        if isinstance(target, Target):
            target.clip, target.scroller = self.clip, self.scroller
        self.targets.append(target)
        self.reading.append(target)

    def speak(self, speech: Speech | Axes | None, since: int | None = None) -> None:
        """Have this read aloud, in place of any words since `reading` had that length."""
        since = len(self.reading) if since is None else since
        rest = [entry for entry in self.reading[since:] if type(entry) is not Spoken]
        self.reading[since:] = [speech, *rest] if speech else rest

    def readout(self, name: str, value: Any) -> None:
        """Record the unrounded value behind a number that is on show."""
        self.readouts[name] = None if isinstance(value, Undefined) else value

    def readouts_of(self, **values: Any) -> None:
        for name, value in values.items():
            self.readout(name, value)

    def hovered(self, name: str) -> bool:
        self._asked.add(name)
        return name == self._hovered and not self.behind_overlay

    def focused(self, name: str) -> bool:
        """Whether the target should show its focus ring."""
        self._asked.add(name)
        return name == self._focused and not self.behind_overlay

    def focus_ring(self, name: str, rect: Rect, radius: float) -> None:
        if self.focused(name):
            self.box(rect.inset(-3), None, radius + 3, self.theme.text, 2)

    @property
    def texts(self) -> list[str]:
        """Every string on screen; a wrapped paragraph counts as one."""
        texts = []
        clip: Rect | None = None
        whole, lines_left = None, 0
        for index, shape in enumerate(self.shapes):
            if isinstance(shape, Clip):
                clip = shape.rect
            elif isinstance(shape, Words):
                if not lines_left:
                    lines_left, whole = self.paragraphs.get(index, (1, shape.text))
                lines_left -= 1
                if whole and (clip is None or shape.rect.overlaps(clip)):
                    texts.append(whole.replace("\u00a0", " "))
                    whole = None
        return texts

    @cached_property
    def _unattended(self) -> Callable[[], "Page"]:
        return _blank_pages(self.rect, self.settings, self.sizes, None, None)

    @cached_property
    def _blank(self) -> Callable[[], "Page"]:
        return _blank_pages(self.rect, self.settings, self.sizes, self._hovered, self._focused)


@lru_cache(maxsize=512)  # quicker than the memo, which matters at this size
def _line(
    text: str,
    at: Position,
    size: float,
    colour: Colour,
    bold: bool,
    align: Align,
    room: float | None,
    upright: bool,
    least: float,
) -> tuple[Words, Spoken]:
    whole = text = printable(text)
    length = text_width(text, size, bold)
    if room is not None and length > room:
        size = max(int(size * room / length), min(least, size))
        text = shortened(text, room, size, bold)
        length = text_width(text, size, bold)
    if upright:
        rect = Rect(at[0] - length * ALONG[align], at[1] - size / 2, length, size)
    else:
        rect = Rect.around(at, size, length)
    words = Words(text, rect, size, colour, bold, align, upright, text != whole)
    return words, Spoken("text", whole, "", rect)


@memoised
def _blank_pages(
    rect: Rect, settings: Settings, sizes: Sizes, hovered: str | None, focused: str | None
) -> Callable[[], Page]:
    def blank() -> Page:
        page = Page(
            rect, settings, InteractionState(hovered, focus=focused, focus_visible=True), sizes
        )
        del page.interaction  # the rest of it is in no key, so a part must not read it
        return page

    return blank


def part(place: Callable[[Page, *Inputs], Output]) -> Callable[[Page, *Inputs], Output]:
    """`memoised`, for a function that fills some of a page from its other arguments alone."""

    @memoised
    def laid_out(
        blank: Callable[[], Page], where: tuple[Rect | None, str, bool], inputs: tuple[*Inputs]
    ) -> tuple[Page, Output]:
        own = blank()
        own.clip, own.scroller, own.behind_overlay = where
        return own, place(own, *inputs)

    @wraps(place)
    def add(page: Page, *inputs: *Inputs) -> Output:
        where = page.clip, page.scroller, page.behind_overlay
        # Hover and focus change only the parts that ask about that very target.
        own, result = laid_out(page._unattended, where, inputs)
        if asked := own._asked:
            if page._hovered in asked or page._focused in asked:
                own, result = laid_out(page._blank, where, inputs)
            page._asked |= own._asked
        if own.paragraphs:
            for at, paragraph in own.paragraphs.items():
                page.paragraphs[len(page.shapes) + at] = paragraph
        page.shapes += own.shapes
        page.targets += own.targets
        page.reading += own.reading
        if own.readouts or own.plots:
            page.readouts |= own.readouts
            page.plots += [scale for scale in own.plots if scale not in page.plots]
        return result

    return add
