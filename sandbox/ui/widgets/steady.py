"""Controls that a drag cannot change, laid out once for the whole of that drag."""

from collections.abc import Callable, Hashable
from functools import cached_property

from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.widgets.layout import Widget


class Steady(Widget):
    """`key` names the part, together with anything shown in it that a drag could change after all.

    It is for speed alone, so use it only around controls that show no numbers.
    """

    def __init__(self, key: Hashable, make: Callable[[], Widget], grows: bool = False) -> None:
        self.key, self.make, self.grows = key, make, grows

    @cached_property
    def _content(self) -> Widget:
        return self.make()

    def height(self, page: Page, width: float) -> float:
        kept = page.interaction.kept if page.interaction.drag else {}
        if (self.key, width) not in kept:
            kept[self.key, width] = self._content.height(page, width)
        return float(kept[self.key, width])

    def place(self, page: Page, rect: Rect) -> None:
        interaction = page.interaction
        if interaction.drag is None:
            self._content.place(page, rect)
            return
        part = interaction.kept.get((self.key, rect))
        if part is None:
            part = Page(page.rect, page.settings, interaction)
            part.clip, part.scroller = page.clip, page.scroller
            part.behind_overlay = page.behind_overlay
            self._content.place(part, rect)
            if all(target.name != interaction.held for target in part.targets):
                interaction.kept[self.key, rect] = part
        page.paragraphs |= {len(page.shapes) + at: text for at, text in part.paragraphs.items()}
        page.shapes += part.shapes
        page.targets += part.targets
        page.readouts |= part.readouts
