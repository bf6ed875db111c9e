"""What the picker and the chooser share: lists side by side that fill a dialog."""

from collections.abc import Callable

from sandbox.ui.font import LINE_HEIGHT
from sandbox.ui.page import Page
from sandbox.ui.widgets.layout import Row, Widget
from sandbox.ui.widgets.scroll import ScrollList


class TallRow(Row):
    grows = True


def rows_of(
    page: Page, name: str, count: int, row: Callable[[int], Widget], lines: int = 1
) -> Widget:
    more = (lines - 1) * page.sizes.small * LINE_HEIGHT
    return ScrollList(name, count, page.sizes.row + 4 + more, row)
