"""Typing through an input method, as for Chinese and Japanese: many keys, and then a word.

Outside a field an input method would swallow the shortcuts, so text input is off there. That
begins when one is first seen, because only text input says what other layouts' keys type.
"""

import unicodedata
from collections.abc import Sequence

import pygame

from sandbox.input.events import Key
from sandbox.render.primitives import pixel_rect
from sandbox.ui import Page, Rect, picking, printable, text_width
from sandbox.ui.shapes import Shape


class Composition:
    def __init__(self) -> None:
        self.text = ""  # typed, and not yet made into words
        self.listening = True
        self._method_seen = False
        self._place: Rect | None = None

    def takes(self, event: pygame.Event) -> bool:
        """Whether the event is the input method's, as Enter and Backspace are within a word."""
        if event.type == pygame.TEXTEDITING:
            self.text = printable(event.text)
            # A dead key's accent also comes this way, and is no letter.
            kinds = set(map(unicodedata.category, self.text))
            self._method_seen |= bool(kinds & {"Ll", "Lu", "Lo"})
        elif event.type in (pygame.TEXTINPUT, pygame.WINDOWFOCUSLOST):
            self.text = ""
        return event.type == pygame.KEYDOWN and bool(self.text)

    def swallowed(self, page: Page) -> Key | None:
        """The shortcut by which the input method was found out."""
        letter = unicodedata.normalize("NFKC", self.text).lower()
        is_key = len(letter) == 1 and letter.isascii() and letter.isalpha()
        return Key(letter) if is_key and _field(page) is None else None

    def follow(self, page: Page, zoom: float) -> Sequence[Shape]:
        """Tell the system where typing goes. Returns the page's shapes, with the word so far."""
        field = _field(page)
        if (wanted := field is not None or not self._method_seen) != self.listening:
            self.listening, self.text = wanted, ""
            (pygame.key.start_text_input if wanted else pygame.key.stop_text_input)()
        if field is None:
            return page.shapes
        size = page.sizes.body
        width = min(text_width(self.text, size) + size, page.rect.width)
        place = Rect(field.left, field.bottom + 2, width, size * 1.8)
        if place.bottom > page.rect.bottom:
            place = place._replace(top=field.top - 2 - place.height)
        place = place.moved_into(page.rect)
        if place != self._place:
            self._place = place
            pygame.key.set_text_input_rect(pixel_rect(place, zoom))  # its list opens beside this
        if not self.text:
            return page.shapes
        word = Page(page.rect, page.settings)
        word.box(place, page.theme.control, 4, page.theme.selected, 1.5)
        word.text(self.text, place.centre, size, align="centre", room=width - size / 2)
        return [*page.shapes, *word.shapes]


def _field(page: Page) -> Rect | None:
    """The one that typing would go to."""
    name = page.interaction.focus
    if page.interaction.buffer is None:
        catching = (name for name, field in picking.fields(page).items() if field.catches_typing)
        name = next(catching, None)
    target = picking.target_named(page, name) if name else None
    return target.area if target and isinstance(target.area, Rect) else None
