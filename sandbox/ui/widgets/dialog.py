"""Overlays: a dialog in the middle of the window, and a list that drops from a control."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass

from sandbox.ui import DARK, Page, Rank, Rect, Screen, Shortcut, ShowOverlay, Target
from sandbox.ui.requests import Action, CloseOverlay, Outcome, Request, closing
from sandbox.ui.widgets.buttons import IconButton, Tile
from sandbox.ui.widgets.layout import Card, Column, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text


class Overlay(Screen):
    title = "Choices"

    def close(self) -> Outcome:
        """What Escape, the close button and a click outside do."""
        return CloseOverlay()

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("escape", "", self.close)]

    def drop(self, page: Page, window: Rect, rect: Rect, card: Card) -> None:
        """Float a list, under a veil that parts it from the cards."""
        page.box(window, DARK.page.faded(0.4 if page.theme is DARK else 0.16))
        self._float(page, window, rect, card)

    def _float(self, page: Page, window: Rect, rect: Rect, card: Card) -> None:
        outside = Target("overlay.outside", window, on_click=lambda _: self.close())
        inside = Target("overlay.inside", rect, on_click=lambda _: None)
        outside.anchor = window.left + 1, window.bottom - 1
        for target in outside, inside:
            target.cursor, target.rank, target.focusable = "arrow", Rank.BACKGROUND, False
            page.target(target)
        page.box(rect.inset(-1), page.theme.rule, page.sizes.radius + 1)
        card.place(page, rect)


class Dialog(Overlay):
    """Subclasses give a title and a body. A body that grows fills the window's height, and looks
    after its own scrolling; any other scrolls if it must."""

    title = ""
    width = 560.0

    @abstractmethod
    def body(self, page: Page) -> Widget: ...

    def footer(self, page: Page) -> Widget | None:
        """What stays in view under the body."""
        return None

    def layout(self, page: Page, rect: Rect) -> None:
        page.box(rect, DARK.page.faded(0.72 if page.theme is DARK else 0.45))
        room = rect.inset(page.sizes.margin)
        width = min(self.width, room.width)
        title = Label(self.title, page.sizes.heading, bold=True)
        head = Row(title, IconButton("close", "close", self.close, "Close"))
        body, footer = self.body(page), self.footer(page)
        height = room.height
        if not body.grows:
            height = min(Card(head, body, footer).height(page, width), height)
            body = Scroll(f"dialog.{self.title}", body, least_height=0)
        self._float(page, rect, Rect.around(rect.centre, width, height), Card(head, body, footer))


@dataclass(frozen=True)
class Choice:
    name: str
    label: str
    action: Action
    detail: str = ""
    chosen: bool = False


class Popup(Overlay):
    """A list of choices under `anchor`. Choosing one closes it."""

    def __init__(self, anchor: Rect, choices: Sequence[Choice], width: float = 340) -> None:
        self.anchor, self.choices, self.width = anchor, choices, width

    def head(self, page: Page) -> Widget | None:
        """What comes before the choices."""
        return None

    def layout(self, page: Page, rect: Rect) -> None:
        choices = Column(*(self._row(page, choice) for choice in self.choices), gap=2)
        rows = Column(self.head(page), choices)
        room = rect.inset(page.sizes.margin / 2)
        width = min(self.width, room.width)
        height = min(Card(rows).height(page, width), room.height)
        place = Rect(self.anchor.left, self.anchor.bottom + 6, width, height).moved_into(room)
        self.drop(page, rect, place, Card(Scroll("popup", rows, least_height=0)))

    def _row(self, page: Page, choice: Choice) -> Widget:
        detail = Text(choice.detail, page.sizes.small, page.theme.quiet) if choice.detail else None
        content = Column(Label(choice.label, bold=True), detail, gap=2)
        return Tile(choice.name, content, closing(choice.action), choice.chosen)


def popup(anchor: Rect, choices: Sequence[Choice], width: float = 340) -> Request:
    return ShowOverlay(Popup(anchor, choices, width))
