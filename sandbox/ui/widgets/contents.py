"""What a file is about to hold, for any host to show before it saves."""

from sandbox.ui import LINE_HEIGHT, Page, Rect
from sandbox.ui.requests import Action
from sandbox.ui.widgets.buttons import Button
from sandbox.ui.widgets.layout import Column, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text

MOST_LINES = 4.5  # the half line shows that it scrolls


class _Contents(Widget):
    """As tall as its text, up to a few lines. A name is never cut, since it is there to be seen."""

    def __init__(self, page: Page, lines: list[str]) -> None:
        self.text = Column(*(Text(line, page.sizes.small) for line in lines), gap=0)

    def height(self, page: Page, width: float) -> float:
        return min(self.text.height(page, width), MOST_LINES * page.sizes.small * LINE_HEIGHT)

    def place(self, page: Page, rect: Rect) -> None:
        Scroll("contents", self.text).place(page, rect)


def holds(page: Page, lines: list[str], choose_columns: Action | None) -> Widget:
    return Row(
        Label("Holds", colour=page.theme.quiet, hug=True),
        _Contents(page, lines),
        Button("ticks", "More columns…", choose_columns, "link", hug=True, small=True)
        if choose_columns
        else None,
    )
