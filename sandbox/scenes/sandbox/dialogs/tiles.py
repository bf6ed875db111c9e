"""What the gallery's tiles share: a small picture of the points beside a title and some words."""

from functools import partial

from sandbox.engine.points import Points
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.saving.item_store import MOST_PICTURED
from sandbox.ui.clouds import dot_radius
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import view_around
from sandbox.ui.scale import Scale
from sandbox.ui.widgets.icons import icon
from sandbox.ui.widgets.layout import Column, Drawing, Row, Widget
from sandbox.ui.widgets.text import Label, Text


def tile_content(
    page: Page, title: str, detail: str, picture: Document | None, lines: int, *notes: Widget
) -> Widget:
    size = page.sizes.small
    side = (62 if page.compact else 76) if lines > 1 else size * 3.2
    words = Text(detail, size, page.theme.quiet, lines=lines, most_lines=lines)
    text = Column(Row(Label(title, bold=True), *notes), words, gap=3)
    return Row(Drawing(partial(_thumbnail, picture), side, width=side), text)


def _thumbnail(document: Document | None, page: Page, rect: Rect) -> None:
    page.box(rect, page.theme.card, 6)
    if document is None or document.table.size > MOST_PICTURED:
        icon(page, "…", rect.centre, rect.width / 5, page.theme.best)
        return
    points = _points(document)
    plot = Plot(page, Scale(view_around(points), rect.inset(5)))
    plot.points(points, page.theme.best, dot_radius(len(points)) * rect.width / 200)


@memoised
def _points(document: Document) -> Points:
    return analyse(document).plotted
