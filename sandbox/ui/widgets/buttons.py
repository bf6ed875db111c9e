"""Things to click: buttons, switches and tabs."""

from collections.abc import Callable, Mapping
from dataclasses import KW_ONLY, dataclass
from functools import partial
from typing import Literal

from sandbox.input import keymap
from sandbox.input.pointer import Gesture
from sandbox.ui import WHITE, Action, Colour, Outcome, Page, Rect, Target, part, text_width
from sandbox.ui.spoken import BUTTON, Speech, Spoken
from sandbox.ui.widgets.icons import icon
from sandbox.ui.widgets.layout import Widget

_Options = tuple[tuple[str, str], ...]  # each key and its label


def clickable(
    page: Page, name: str, rect: Rect, action: Action, radius: float, spoken: Speech = BUTTON
) -> None:
    """Make any rectangle a button, with its focus ring."""
    page.focus_ring(name, rect, radius)
    page.target(Target(name, rect, on_click=lambda _: action(), spoken=spoken))


def lit(page: Page, name: str, face: Colour) -> Colour:
    """A control's face, which changes a little under the pointer."""
    return face.mixed(page.theme.text, 0.1) if page.hovered(name) else face


@dataclass(unsafe_hash=True)  # a value, so it can be an input of a part
class Button(Widget):
    """An action of None shows the button but switches it off."""

    name: str
    label: str
    action: Action | None
    kind: Literal["plain", "primary", "link"] = "plain"
    _: KW_ONLY
    hug: bool = False  # in a row, take just its own width
    small: bool = False

    def _size(self, page: Page) -> float:
        return page.sizes.small if self.small else page.sizes.body

    def width(self, page: Page) -> float | None:
        padding = page.sizes.padding * (0.4 if self.kind == "link" else 1.6)
        return text_width(self.label, self._size(page), True) + padding if self.hug else None

    def least_width(self, page: Page) -> float:
        return self.width(page) or text_width(self.label, page.sizes.least, True) + 6

    def height(self, page: Page, width: float) -> float:
        sizes = page.sizes
        if self.kind == "link":
            return self._size(page) * (2 if page.upright else 1.5)
        return sizes.slim if self.small else sizes.control

    def place(self, page: Page, rect: Rect) -> None:
        theme, radius = page.theme, page.sizes.radius * 0.8
        if self.action is None:
            ink = theme.quiet
            if self.kind != "link":
                page.box(rect, None, radius, theme.rule)
        elif self.kind == "link":
            ink = theme.text if page.hovered(self.name) else theme.best
        else:
            primary = self.kind == "primary"
            ink = theme.on_accent if primary else theme.text
            page.box(rect, lit(page, self.name, theme.best if primary else theme.control), radius)
        room = rect.width - (0 if self.kind == "link" else 6)
        size, since = self._size(page), len(page.reading)
        page.text(self.label, rect.centre, size, ink, bold=True, align="centre", room=room)
        if self.action:
            clickable(page, self.name, rect, self.action, radius)
        else:
            page.speak(Spoken("button", self.label, place=rect), since)


@dataclass
class DropDown(Widget):
    """Words and an arrow, which open a list. `offer` is given the place that it drops from."""

    name: str
    label: str
    offer: Callable[[Rect], Outcome]
    kind: Literal["plain", "primary", "quiet"] = "plain"
    _: KW_ONLY
    called: str = ""  # for a screen reader, if the label is only the present choice
    hug: bool = False  # in a row, take just its own width
    bold: bool = True
    pill: bool = False  # its ends are round

    def width(self, page: Page) -> float | None:
        return text_width(self.label, page.sizes.small, self.bold) + 32 if self.hug else None

    def height(self, page: Page, width: float) -> float:
        return page.sizes.slim

    def place(self, page: Page, rect: Rect) -> None:
        theme, middle = page.theme, rect.centre[1]
        radius = rect.height / 2 if self.pill else page.sizes.radius * 0.8
        face, ink, arrow = {
            "plain": (theme.control, theme.text, theme.quiet),
            "primary": (theme.best, theme.on_accent, theme.on_accent),
            "quiet": (theme.card, theme.quiet, theme.quiet),
        }[self.kind]
        if self.kind != "quiet" or page.hovered(self.name):
            page.box(rect, lit(page, self.name, face), radius)
        at, room = (rect.left + 9, middle), rect.width - 28
        page.text(self.label, at, page.sizes.small, ink, bold=self.bold, room=room)
        icon(page, "down", (rect.right - 12, middle), 6, arrow)
        spoken = Spoken("button", self.called, self.label) if self.called else BUTTON
        clickable(page, self.name, rect, partial(self.offer, rect), radius, spoken)


@dataclass(unsafe_hash=True)
class IconButton(Widget):
    name: str
    icon: str
    action: Action | None
    label: str  # for a screen reader

    def width(self, page: Page) -> float:
        return page.sizes.slim

    def height(self, page: Page, width: float) -> float:
        return self.width(page)

    def place(self, page: Page, rect: Rect) -> None:
        theme, side = page.theme, self.width(page)
        face = lit(page, self.name, theme.control) if self.action else theme.control.faded(0.5)
        page.disc(rect.centre, side / 2, face)
        ink = theme.text if self.action else theme.quiet.mixed(theme.control, 0.45)
        icon(page, self.icon, rect.centre, side / 4, ink)
        if self.action:
            area, spoken = Rect.around(rect.centre, side, side), Spoken("button", self.label)
            clickable(page, self.name, area, self.action, side / 2, spoken)


@part
def key_cap(page: Page, keys: str, right: float, middle: float) -> Rect:
    """A key drawn as a key, ending at `right`."""
    text, size = keymap.shown(keys), page.sizes.small
    height = size * 1.65
    width = max(text_width(text, size) + size * 0.8, height)
    rect = Rect(right - width, middle - height / 2, width, height)
    page.box(rect, None, 6, page.theme.quiet.faded(0.4))
    page.text(text, rect.centre, size, page.theme.quiet, align="centre")
    return rect


@dataclass
class Toggle(Widget):
    name: str
    label: str
    on: bool
    on_change: Callable[[bool], Outcome]
    key: str = ""  # shown as a hint; the scene's shortcuts bind it
    colour: Colour | None = None
    called: str = ""  # for a screen reader, where its label alone would not do

    def height(self, page: Page, width: float) -> float:
        return page.sizes.row

    def least_width(self, page: Page) -> float:
        return page.sizes.row * 1.12 + page.sizes.gap + text_width(self.label, page.sizes.least)

    def place(self, page: Page, rect: Rect) -> None:
        theme, middle = page.theme, rect.centre[1]
        tall = page.sizes.row * 0.64
        track = Rect(rect.left, middle - tall / 2, tall * 1.75, tall)
        off = theme.rule.mixed(theme.quiet, 0.25)
        face = (self.colour or theme.best) if self.on else off
        page.box(track, lit(page, self.name, face), tall / 2)
        knob = track.right - tall / 2 if self.on else track.left + tall / 2
        page.disc((knob, middle), tall * 0.37, theme.on_accent if self.on else WHITE)
        left = track.right + page.sizes.gap
        right = (
            key_cap(page, self.key, rect.right, middle).left - 4
            if self.key and not page.handheld
            else rect.right
        )
        page.text(self.label, (left, middle), page.sizes.body, room=right - left)
        spoken = Spoken("switch", self.called or self.label, on=self.on)
        clickable(page, self.name, rect, lambda: self.on_change(not self.on), 8, spoken)


@dataclass
class Tabs(Widget):
    """One choice among a few: underlined tabs, or `boxed` as a segmented button.

    `options` maps each key to its label, and each is the target `name.key`.
    """

    name: str
    options: Mapping[str, str]
    chosen: str | None
    on_choose: Callable[[str], Outcome]
    boxed: bool = False
    label: str = ""  # for a screen reader, where the options alone do not say what they set

    def height(self, page: Page, width: float) -> float:
        return page.sizes.slim

    def place(self, page: Page, rect: Rect) -> None:
        options = tuple(self.options.items())
        cells = _place_tabs(page, rect, self.name, options, self.chosen, self.boxed)
        for key, cell in cells.items():
            choose, spoken = partial(self._choose, key), partial(self._spoken, key)
            page.target(Target(f"{self.name}.{key}", cell, choose, spoken=spoken))

    def _spoken(self, key: str) -> Spoken:
        name = f"{self.label}: {self.options[key]}" if self.label else self.options[key]
        return Spoken("button", name, on=key == self.chosen)

    def _choose(self, key: str, _: Gesture) -> Outcome:
        return self.on_choose(key)


@part
def _place_tabs(
    page: Page, rect: Rect, name: str, options: _Options, chosen: str | None, boxed: bool
) -> dict[str, Rect]:
    theme, size = page.theme, page.sizes.small
    if boxed:
        page.box(rect, theme.control, 8)
    else:
        page.box(rect.split_y(-1)[1], theme.rule)
    lengths = [text_width(label, size, True) for _, label in options]
    slack = (rect.width - sum(lengths)) / len(lengths)
    left, cells, since = rect.left, {}, len(page.reading)
    for (key, label), length in zip(options, lengths, strict=True):
        cell = cells[key] = Rect(left, rect.top, length + slack, rect.height)
        left, on = cell.right, key == chosen
        ink = theme.text if on or page.hovered(f"{name}.{key}") else theme.quiet
        if on and boxed:
            page.box(cell.inset(2), theme.best, 6)
            ink = theme.on_accent
        elif on:
            page.box(cell.split_y(-3)[1], theme.best, 1.5)
        page.text(label, cell.centre, size, ink, bold=on, align="centre", room=cell.width)
        page.focus_ring(f"{name}.{key}", cell, 8)
    page.speak(None, since)  # each target says its own
    return cells


@dataclass
class Tile(Widget):
    """Any content as one large button: a row of a list, a card in a gallery."""

    name: str
    content: Widget
    action: Action
    chosen: bool = False
    face: Colour | None = None
    roomy: bool = False
    label: str = ""  # for a screen reader, where its words alone would not do

    def _padding(self, page: Page) -> float:
        return page.sizes.padding if self.roomy else page.sizes.gap + 2

    def height(self, page: Page, width: float) -> float:
        padding = self._padding(page)
        return max(self.content.height(page, width - 2 * padding) + 1.3 * padding, page.sizes.row)

    def place(self, page: Page, rect: Rect) -> None:
        theme, radius = page.theme, page.sizes.radius * 0.8
        face = theme.card.mixed(theme.control, 0.55) if page.hovered(self.name) else self.face
        if face or self.chosen:
            page.box(rect, face, radius, theme.best if self.chosen else None, 2)
        self.content.place_centred(page, rect, rect.width - 2 * self._padding(page))
        spoken = Spoken(name=self.label, on=self.chosen or None)
        clickable(page, self.name, rect, self.action, radius, spoken)
