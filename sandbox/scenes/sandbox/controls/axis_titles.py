"""An axis's title, as the place where its column is chosen."""

from functools import partial

from sandbox.engine.table import ColumnKind, DataColumn, Table
from sandbox.memo import memoised
from sandbox.scenes.sandbox.dialogs.column_list import drop_list, entry
from sandbox.scenes.sandbox.editor import Editor
from sandbox.ui import Outcome, Page, Rect, part, text_width
from sandbox.ui.plot.axes import AxisTitle
from sandbox.ui.widgets.buttons import clickable, lit
from sandbox.ui.widgets.icons import icon


def has_choice(table: Table) -> bool:
    return len(_plottable(table)) > 2


def place_axis_titles(editor: Editor, page: Page, titles: tuple[AxisTitle, ...]) -> None:
    for letter, title in zip("xy", titles, strict=True):
        name = f"axis.{letter}"
        rect = _place_title(page, name, title)
        clickable(page, name, rect, partial(_offer, editor, page, rect, letter), 7)


@memoised
def _plottable(table: Table) -> list[DataColumn]:
    return [column for column in table.columns if column.kind is not ColumnKind.TEXT]


@part
def _place_title(page: Page, name: str, title: AxisTitle) -> Rect:
    size, theme, (x, y) = page.sizes.small, page.theme, title.centre
    arrow, edge = size * 1.1, size * 0.55
    room = title.room - arrow - 2 * edge
    length = min(text_width(title.text, size + 1), room) + arrow + 2 * edge
    reach, face = length / 2 - edge - size * 0.35, theme.card.mixed(theme.control, 0.7)
    if title.upright:
        rect = Rect.around(title.centre, length, size * 1.6)
        words, tip, shape = (x - arrow / 2, y), (x + reach, y), "down"
    else:
        rect = Rect.around(title.centre, size * 1.6, length)
        words, tip, shape = (x, y + arrow / 2), (x, y - reach), "right"
    page.box(rect, lit(page, name, face), 7)
    page.text(title.text, words, size + 1, align="centre", room=room, upright=title.upright)
    icon(page, shape, tip, size * 0.42, theme.quiet)
    return rect


def _offer(editor: Editor, page: Page, anchor: Rect, letter: str) -> Outcome:
    document = editor.state.document
    x, y = document.spec.x, document.spec.y

    def choose(key: int | None) -> Outcome:
        """Choosing the other axis's column swaps the two."""
        assert key is not None
        if letter == "x":
            return editor.plot(key, x if key == y else y)
        return editor.plot(y if key == x else x, key)

    entries = [entry(document, column.key) for column in _plottable(document.table)]
    return drop_list(page, anchor, entries, x if letter == "x" else y, choose)
