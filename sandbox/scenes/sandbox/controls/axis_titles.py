"""An axis's title, as the place where its column, scale and limits are chosen."""

from functools import partial

from sandbox.engine.table import ColumnKind, DataColumn, Table
from sandbox.memo import memoised
from sandbox.scenes.sandbox.controls.axis_values import limits
from sandbox.scenes.sandbox.controls.model_list import plain_axes_switch
from sandbox.scenes.sandbox.dialogs.column_list import ColumnList, entry
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.ui import Outcome, Page, Rect, part, text_width
from sandbox.ui.plot.axes import AxisTitle
from sandbox.ui.requests import CloseOverlay
from sandbox.ui.spoken import Spoken
from sandbox.ui.theme import Sizes
from sandbox.ui.widgets.buttons import Button, Tabs, clickable, lit
from sandbox.ui.widgets.icons import icon
from sandbox.ui.widgets.layout import Column, Rule, Widget


def place_axis_titles(editor: Editor, page: Page, titles: tuple[AxisTitle, ...]) -> None:
    for letter, title in zip("xy", titles, strict=True):
        name = f"axis.{letter}"
        rect = _place_title(page, name, title)
        spoken = Spoken("button", f"The {letter} axis", title.text)
        clickable(page, name, rect, partial(_offer, editor, page.sizes, rect, letter), 7, spoken)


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


class AxisList(ColumnList):
    """The columns, if there is a choice of them, and then how the axis shows its own."""

    def __init__(self, editor: Editor, sizes: Sizes, anchor: Rect, letter: str) -> None:
        self.editor, self.letter, document = editor, letter, editor.state.document
        entries = [entry(document, column.key) for column in _plottable(document.table)]
        super().__init__(sizes, anchor, entries, getattr(document.spec, letter), self._plot)
        self.width = max(self.width, sizes.small * 19)
        if len(entries) <= 2:
            self.entries = self.listed = []

    def foot(self, page: Page) -> Widget:
        spec, letter = self.editor.state.document.spec, self.letter
        now, scales = getattr(spec, f"{letter}_scale"), list(Transform)

        def some(row: list[Transform]) -> Widget:
            options = {scale.value: scale.written(letter) for scale in row}
            chosen = now.value if now in row else None
            return Tabs(f"scale.{letter}", options, chosen, self._rescale, True, "Scale")

        return Column(
            Rule() if self.entries else None,
            some(scales[:3]),
            some(scales[3:]),
            plain_axes_switch(self.editor),
            limits(self.editor, page, letter),
            Button("swap", "Swap the axes", partial(self._pick, self._other), small=True),
            gap=page.sizes.gap * 0.5,
        )

    @property
    def _other(self) -> int:
        spec = self.editor.state.document.spec
        return spec.y if self.letter == "x" else spec.x

    def _plot(self, key: int | None) -> Outcome:
        """Choosing the other axis's column swaps the two."""
        assert key is not None and self.chosen is not None
        pair = key, self.chosen if key == self._other else self._other
        return self.editor.plot(*(pair if self.letter == "x" else pair[::-1]))

    def _rescale(self, key: str) -> Outcome:
        document = self.editor.document
        x, y, scale = document.spec.x_scale, document.spec.y_scale, Transform(key)
        rescaled = document.rescaled(*((scale, y) if self.letter == "x" else (x, scale)))
        return [CloseOverlay(), self.editor.edit(rescaled)]


def _offer(editor: Editor, sizes: Sizes, anchor: Rect, letter: str) -> Outcome:
    return AxisList(editor, sizes, anchor, letter).show()
