"""How a table was read, and the clicks that put a wrong guess right."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from sandbox.dialogs.opening.attempt import LoadResult, attempting
from sandbox.dialogs.opening.code_pages import code_page_list
from sandbox.dialogs.opening.preview_grid import PreviewGrid
from sandbox.dialogs.opening.preview_rows import PreviewRows
from sandbox.dialogs.question import ask_about
from sandbox.engine.dataset import Dataset
from sandbox.files.tables import AmbiguityError, Choices, TableError
from sandbox.files.tables.formats.decoding import CODE_PAGES
from sandbox.ui import Outcome, Page, Rect, Shortcut
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import view_around
from sandbox.ui.requests import ChangeSetting, ScrollTo
from sandbox.ui.widgets import Button, Dialog, Label, TallRow, Text, Tile, Toggle, rows_of
from sandbox.ui.widgets.layout import Column, Drawing, Row, Widget


class Preview(Dialog):
    """The picture has no line: in the playground or a round, that is the player's to find."""

    title = "How the table is read"
    width = 1240

    def __init__(
        self, result: LoadResult, plot: Callable[[LoadResult], Outcome], is_open: bool
    ) -> None:
        """`is_open` says that the scene already has the table as `result` read it."""
        self.result, self.plot = result, plot
        self.unchanged = result.attempt.choices if is_open else None
        self.rows = PreviewRows.of(result, None)
        self.shows_text = False

    def start(self) -> Outcome:
        return [ScrollTo(name, 0) for name in ("rows", "rows.across", "sheets", "encodings")]

    def shortcuts(self) -> Sequence[Shortcut]:
        return [*super().shortcuts(), Shortcut("enter", "", self._confirm)]

    def body(self, page: Page) -> Widget:
        attempt, side = self.result.attempt, None
        if len(attempt.sheets) > 1:
            side = _titled(page, "Sheet", self._sheets(page))
        elif attempt.code_page:
            pages = code_page_list(page, attempt, self.rows, self.shows_text, self._encode)
            side = _titled(page, "Encoding", pages)
        elif not page.compact and isinstance(self.result.data, Dataset):
            side = Drawing(partial(_picture, self.result.data), 0, grows=True)
        rows = self.rows
        grid = PreviewGrid(rows, self.shows_text, self._change, self._choose) if rows else None
        if page.narrow:
            return Column(grid, side)
        weights = (2.9, 1.0) if grid and side else None
        return TallRow(grid, side, weights=weights, gap=page.sizes.padding)

    def footer(self, page: Page) -> Widget:
        data, choices = self.result.data, self.result.attempt.choices
        if isinstance(data, TableError):
            note, colour, confirm = data.discreet, page.theme.failed, None
            if self.unchanged is None:
                note = f"Could not open {self.result.attempt.name}. {note}"
        else:
            note, colour, confirm = data.note, page.theme.quiet, self._confirm
        fresh = Choices(choices.x, choices.y, choices.sheet, encoding=choices.encoding)
        again = None
        if choices != fresh or isinstance(data, AmbiguityError):
            again = Button("again", "Start again", partial(self._try, fresh), hug=True)
        text = Toggle("text", "Show text", self.shows_text, partial(setattr, self, "shows_text"))
        plot = Button("plot", "Plot these", confirm, "primary", hug=True)
        words = Text(note, page.sizes.small, colour, lines=2, most_lines=4)
        return Column(words, Row(text, self._full_marks(), again, plot))

    def _full_marks(self) -> Widget | None:
        table = self.result.attempt.table
        if table is None or (row := table.body.max_row) is None:
            return None

        def change(on: bool) -> Outcome:
            return self._change(max_row="marks" if on else "data")

        return Toggle(
            "max_row", f"Row {row + 1:,} is full marks", row not in table.body.rows, change
        )

    def _sheets(self, page: Page) -> Widget:
        attempt = self.result.attempt

        def row(at: int) -> Widget:
            action = partial(self._try, Choices(sheet=at + 1))
            return Tile(f"sheet.{at + 1}", Label(attempt.sheets[at]), action, attempt.sheet == at)

        return rows_of(page, "sheets", len(attempt.sheets), row)

    def _choose(self, axis: int, index: int) -> Outcome:
        """Choosing the other axis's column swaps the two."""
        pair: list[int | None] = [at + 1 for at in self.result.attempt.pair] or [None, None]
        if pair[1 - axis] == index + 1:
            pair.reverse()
        pair[axis] = index + 1
        return self._change(x=pair[0], y=pair[1])

    def _encode(self, encoding: str) -> Outcome:
        return self._change(encoding=encoding)

    def _change(self, **changes: Any) -> Outcome:
        attempt = self.result.attempt
        choices = replace(attempt.choices, **changes)
        if attempt.sheets:
            choices = replace(choices, sheet=attempt.sheet + 1)
        # Names under the last row, or a last row above the names, mean another table.
        if isinstance(choices.last_row, int) and choices.last_row <= (choices.header or 0):
            other = {"last_row" if "header" in changes else "header": None}
            choices = replace(choices, x=None, y=None, **other)
        return self._try(choices)

    def _try(self, choices: Choices) -> Outcome:
        return attempting(self.result.attempt.choosing(choices), self._show)

    def _show(self, result: LoadResult) -> Outcome:
        same_sheet = result.attempt.sheet == self.result.attempt.sheet
        self.result = result
        self.rows = PreviewRows.of(result, self.rows if same_sheet else None)
        if isinstance(result.data, AmbiguityError):
            return ask_about(result.data, result.attempt.choices, self._try)
        return None

    def _confirm(self) -> Outcome:
        choices = self.result.attempt.choices
        if not isinstance(self.result.data, Dataset):
            return None
        if choices == self.unchanged:
            return self.close()
        chosen = choices.encoding != (self.unchanged and self.unchanged.encoding)
        remember = chosen and choices.encoding in CODE_PAGES
        setting = ChangeSetting("code_page", choices.encoding) if remember else None
        return [setting, self.plot(self.result)]


def _titled(page: Page, title: str, content: Widget) -> Widget:
    heading = Label(title, page.sizes.small, page.theme.quiet, bold=True)
    return Column(heading, content, gap=page.sizes.gap / 2)


def _picture(data: Dataset, page: Page, rect: Rect) -> None:
    rect = rect._replace(height=min(rect.height, rect.width * 1.1))
    page.box(rect, None, page.sizes.radius, page.theme.rule)
    Plot.with_axes(page, rect, view_around(data.points)).points(data.points)
