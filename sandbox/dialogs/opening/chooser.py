"""Choosing another sheet or other columns, with a picture of what they would give."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sandbox.dialogs.opening.attempt import LoadResult, reading
from sandbox.dialogs.question import ask_about
from sandbox.engine.dataset import Dataset
from sandbox.files.tables import AmbiguityError, Choices, FoundTable, TableError
from sandbox.ui import Outcome, Page, Rect, Shortcut
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import view_around
from sandbox.ui.widgets import Button, Dialog, Label, TallRow, Text, Tile, Toggle, rows_of
from sandbox.ui.widgets.layout import Column, Drawing, Row, Spacer, Widget

LETTERS_A_LINE = 18


class Chooser(Dialog):
    """The picture has no line: in the playground or a round, that is the player's to find."""

    width = 1160

    def __init__(self, result: LoadResult, plot: Callable[[LoadResult], Outcome]) -> None:
        self.result, self.plot = result, plot
        # Where the axes' titles choose the columns, they are listed only to get past a refusal.
        self.lists_columns = not result.attempt.whole or isinstance(result.data, TableError)
        self.title = "Choose the columns" if self.lists_columns else "How the table is read"

    def shortcuts(self) -> Sequence[Shortcut]:
        return [*super().shortcuts(), Shortcut("enter", "", self._confirm)]

    def body(self, page: Page) -> Widget:
        attempt = self.result.attempt
        lists = [self._sheets(page)] if len(attempt.sheets) > 1 else []
        if attempt.table and self.lists_columns:
            lists += [self._columns(page, attempt.table, axis) for axis in (0, 1)]
        picture = Drawing(self._picture, 0, grows=True)
        weights = [1.0] * len(lists) + [1.5 if page.compact else 2.6]
        return TallRow(*lists, picture, weights=weights, gap=page.sizes.padding)

    def footer(self, page: Page) -> Widget:
        data, table = self.result.data, self.result.attempt.table
        choices = self.result.attempt.choices
        unanswered = Choices(choices.x, choices.y, choices.sheet, choices.header)
        note = data.note if isinstance(data, Dataset) else ""
        again = partial(self._try, unanswered)
        asked = choices != unanswered or isinstance(data, AmbiguityError)
        names: Widget = Spacer(0)
        if table:
            rename = partial(self._name, table)
            names = Toggle("names", "First row is names", bool(table.header), rename)
        ask = Button("again", "Ask again", again, hug=True) if asked else None
        plot = Button("plot", "Plot these", self._confirm if note else None, "primary", hug=True)
        words = Text(note, page.sizes.small, page.theme.quiet, lines=2, most_lines=3)
        return Column(words, Row(names, ask, plot))

    def _sheets(self, page: Page) -> Widget:
        attempt = self.result.attempt
        chosen = attempt.table.sheet + 1 if attempt.table else attempt.choices.sheet

        def row(at: int) -> Widget:
            action = partial(self._try, Choices(sheet=at + 1))
            return Tile(f"sheet.{at + 1}", Label(attempt.sheets[at]), action, chosen == at + 1)

        return _list(page, "sheets", "Sheet", len(attempt.sheets), row)

    def _columns(self, page: Page, table: FoundTable, axis: int) -> Widget:
        usable, pair, letter = table.usable, self.result.attempt.pair, "xy"[axis]
        longest = max(len(column.name) for column in usable)
        lines = min(1 + longest // LETTERS_A_LINE, 4)  # a form's names are whole questions

        def row(at: int) -> Widget:
            column = usable[at]
            chosen = bool(pair) and pair[axis] == column.index
            label: Widget = Label(column.name, bold=chosen)
            if lines > 1:
                label = Text(column.name, page.sizes.small, bold=chosen, most_lines=lines)
            action = partial(self._choose, axis, column.index)
            return Tile(f"{letter}.{column.index + 1}", label, action, chosen)

        title = ("x, across", "y, up")[axis]
        return _list(page, f"columns.{letter}", title, len(usable), row, lines)

    def _picture(self, page: Page, rect: Rect) -> None:
        data = self.result.data
        page.box(rect, None, page.sizes.radius, page.theme.rule)
        if isinstance(data, TableError):
            Text(data.discreet, colour=page.theme.failed).place(
                page, rect.inset(page.sizes.padding)
            )
        else:
            plot = Plot.with_axes(page, rect, view_around(data.points), data.x, data.y)
            plot.points(data.points)

    def _choose(self, axis: int, index: int) -> Outcome:
        """Choosing the other axis's column swaps the two."""
        attempt = self.result.attempt
        pair = list(attempt.pair or (index, index))
        if pair[1 - axis] == index:
            pair.reverse()
        pair[axis] = index
        return self._try(replace(attempt.choices, x=pair[0] + 1, y=pair[1] + 1))

    def _name(self, table: FoundTable, on: bool) -> Outcome:
        header = table.body.rows.start + 1 if on else 0
        return self._try(replace(self.result.attempt.choices, header=header))

    def _try(self, choices: Choices) -> Outcome:
        return reading(self.result.attempt.choosing(choices), self._show)

    def _show(self, result: LoadResult) -> Outcome:
        self.result = result
        self.lists_columns |= isinstance(result.data, TableError)
        if isinstance(result.data, AmbiguityError):
            return ask_about(result.data, result.attempt.choices, self._try)
        return None

    def _confirm(self) -> Outcome:
        return self.plot(self.result) if isinstance(self.result.data, Dataset) else None


def _list(
    page: Page, name: str, title: str, count: int, row: Callable[[int], Widget], lines: int = 1
) -> Widget:
    heading = Label(title, page.sizes.small, page.theme.quiet, bold=True)
    return Column(heading, rows_of(page, name, count, row, lines), gap=page.sizes.gap / 2)
