"""A list of columns that drops from a control, for three of them or thousands."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from sandbox.scenes.sandbox.model.document import Document
from sandbox.ui import LINE_HEIGHT, Page, Rect, Shortcut, ShowOverlay, text_width
from sandbox.ui.requests import CloseOverlay, Outcome, ScrollTo
from sandbox.ui.spoken import Spoken
from sandbox.ui.theme import Sizes
from sandbox.ui.widgets.buttons import Tile
from sandbox.ui.widgets.dialog import Overlay
from sandbox.ui.widgets.inputs import Field, on_enter
from sandbox.ui.widgets.layout import Card, Widget
from sandbox.ui.widgets.scroll import ScrollList
from sandbox.ui.widgets.text import Label, Text

ListEntry = tuple[int | None, str]  # a column's key and its name
MOST_WITHOUT_SEARCH = 9
NARROWEST, WIDEST = 220.0, 520.0
MOST_LINES = 4  # a form's names are whole questions


def entry(document: Document, key: int) -> ListEntry:
    variable = replace(document.table[key].variable, name=document.column_name(key))
    return key, variable.name if variable.calendar else variable.label


class ColumnList(Overlay):
    """The arrow keys move through it, Enter chooses, and in a long one typing narrows it."""

    def __init__(
        self,
        sizes: Sizes,
        anchor: Rect,
        entries: Sequence[ListEntry],
        chosen: int | None,
        choose: Callable[[int | None], Outcome],
    ) -> None:
        self.anchor, self.entries, self.chosen, self.choose = anchor, entries, chosen, choose
        self.listed, self.sought = entries, ""
        self.at = next((at for at, (key, _) in enumerate(entries) if key == chosen), 0)
        longest = sorted((name for _, name in entries), key=len)[-5:]
        length = max(text_width(name, sizes.body, True) for name in longest) + 4
        around = 2 * (sizes.padding + sizes.gap + 2)
        self.width = min(max(length + around, NARROWEST), WIDEST)
        fits = length + around <= WIDEST
        self.lines = 1 if fits else min(int(length * 1.15 / (WIDEST - around)) + 1, MOST_LINES)
        self.pitch = sizes.row + 6 + (self.lines - 1) * sizes.body * LINE_HEIGHT

    def show(self) -> Outcome:
        return [self.move(0), ShowOverlay(self)]

    def foot(self, page: Page) -> Widget | None:
        """What comes after the list."""
        return None

    def shortcuts(self) -> Sequence[Shortcut]:
        steps = {"up": -1, "down": 1, "pageup": -8, "pagedown": 8}
        moves = (Shortcut(key, "", partial(self.move, by), True) for key, by in steps.items())
        return [*super().shortcuts(), *moves, Shortcut("enter space", "", self._confirm)]

    def move(self, by: int) -> Outcome:
        self.at = max(min(self.at + by, len(self.listed) - 1), 0)
        return ScrollTo("columns", (self.at - 1) * self.pitch)

    def layout(self, page: Page, rect: Rect) -> None:
        room, anchor, search = rect.inset(page.sizes.margin / 2), self.anchor, None
        if len(self.entries) > MOST_WITHOUT_SEARCH:
            search = Field(
                "find",
                self.sought,
                on_enter(page, "find", lambda _: self._confirm()),
                placeholder="Find a column",
                on_change=self._seek,
                catches_typing=True,
            )
        rows = ScrollList("columns", len(self.listed), self.pitch, partial(self._row, page))
        foot, empty = self.foot(page), ScrollList("", 0, 0, rows.row) if self.entries else None
        frame = Card(search, empty, foot).height(page, self.width)
        height = frame + self.pitch * min(len(self.entries), MOST_WITHOUT_SEARCH + 0.5)
        place = Rect.around(anchor.centre, self.width, min(height, room.height))
        if anchor.height > anchor.width:
            place = place._replace(left=anchor.right + 6)
        else:
            place = place._replace(top=anchor.top - 6 - place.height)
        found = rows if self.listed else Label("No column has that name.")
        card = Card(search, found if self.entries else None, foot)
        self.drop(page, rect, place.moved_into(room), card)
        if self.listed:  # the arrow keys move this mark, and not the focus
            page.speak(Spoken("news", f"Enter picks {self.listed[self.at][1]}"))

    def _row(self, page: Page, at: int) -> Widget:
        key, name = self.listed[at]
        chosen = key == self.chosen
        label = Text(name, bold=chosen, most_lines=self.lines)
        face = page.theme.control if at == self.at else None
        pick, spoken = partial(self._pick, key), name if key is None else f"Column {name}"
        return Tile(f"pick.{key}".lower(), label, pick, chosen, face, label=spoken)

    def _seek(self, text: str) -> Outcome:
        words = text.casefold().split()
        self.listed = [e for e in self.entries if all(word in e[1].casefold() for word in words)]
        self.sought, self.at = text, 0
        return self.move(0)

    def _confirm(self) -> Outcome:
        return self._pick(self.listed[self.at][0]) if self.listed else None

    def _pick(self, key: int | None) -> Outcome:
        return [CloseOverlay(), self.choose(key)]
