"""**Yours**: everything that was made or edited, newest first, to open, rename or remove."""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, datetime
from functools import partial

from sandbox.dialogs.question import Question
from sandbox.scenes.sandbox.dialogs.tiles import tile_content
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.workspace import Item, Lesson
from sandbox.scenes.sandbox.saving.items import saved_columns
from sandbox.scenes.sandbox.saving.saved_work import Listed
from sandbox.steps import at_once, watched
from sandbox.ui import Page, Rect, ShowOverlay
from sandbox.ui.numbers import count
from sandbox.ui.requests import CloseOverlay, Focus, Outcome, Work
from sandbox.ui.widgets.buttons import Button, Tile
from sandbox.ui.widgets.dialog import Choice, Dialog
from sandbox.ui.widgets.inputs import Field, on_enter
from sandbox.ui.widgets.layout import Column, Drawing, Row, Spacer, Widget
from sandbox.ui.widgets.meters import Bar
from sandbox.ui.widgets.scroll import ScrollList
from sandbox.ui.widgets.text import Label, Text

NOTHING_YET = "All that you draw, type, paste, change or write waits here until you remove it."
LARGE = 100_000  # bytes, from which an item's size is given
BYTES_A_CELL = 8
ROW_GAP = 6
MANY = 40  # fewer items are listed before progress could be seen


class YoursList:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self._listed: list[Listed] | None = None
        self._read, self._share = 0, 0.0  # of the items, while they are being listed

    def refresh(self) -> Outcome:
        def show(listed: list[Listed]) -> Outcome:
            self._listed = listed
            return self.editor.problems()

        def count_one(share: float) -> float:
            self._read, self._share = self._read + 1, share
            return share

        self._read, steps = 0, watched(self.editor.saved_work.listing(), count_one)
        # With no title, it waits for the saves that are ahead of it.
        return Work(steps, show, failure="Could not list your work")

    def widget(self, page: Page) -> Widget:
        listed = self._listed
        if listed is None and self._read > MANY:
            return Column(Spacer(), Bar(self._share, page.theme.best), Spacer())
        if not listed:
            words = Text(NOTHING_YET * (listed == []), colour=page.theme.quiet, align="centre")
            return Column(Spacer(), words, Spacer())

        def place(at: int, page: Page, rect: Rect) -> None:
            self._place_row(page, rect.inset(0, ROW_GAP / 2), listed[at], at)

        height = page.sizes.small * 3.2 + page.sizes.gap * 1.4 + ROW_GAP
        if page.narrow:  # its date and buttons have a line of their own
            height += page.sizes.slim + 3 * page.sizes.gap
        return ScrollList("yours", len(listed), height, lambda at: Drawing(partial(place, at), 0))

    def _place_row(self, page: Page, rect: Rect, entry: Listed, at: int) -> None:
        item, workspace, theme, size = entry.item, self.editor.state, page.theme, page.sizes.small
        title = item.title if isinstance(item, Lesson) else item.heading
        unsaved = self.editor.saved_work.could_not_save(item)
        when = "Not saved yet" if unsaved else _when(entry.changed, self.editor.context.today)
        notes = (
            Label(_size(item), size, bold=True, hug=True),
            Label(when, size, theme.failed if unsaved else theme.quiet, hug=True),
        )
        picture = next(iter(_documents(item)), None)
        lines, beside = (2, ()) if page.narrow else (1, notes)
        content = tile_content(page, title, _summary(item), picture, lines, *beside)
        on_show = item.id in (workspace.document.id, workspace.lesson and workspace.lesson.id)
        show, rename = (partial(self._with_item, entry, use) for use in (self._open, self._name))
        buttons = (
            Button(f"rename.{at}", "Rename", rename, hug=True, small=True),
            Button(
                f"remove.{at}", "Remove", partial(self._ask, entry, title), hug=True, small=True
            ),
        )
        tile = Tile(f"yours.{at}", content, show, on_show, theme.page)
        if page.narrow:
            Column(tile, Row(*notes, Spacer(), *buttons), gap=2).place(page, rect)
        else:
            Row(tile, *buttons).place(page, rect)

    def _with_item(self, entry: Listed, use: Callable[[Listed], Outcome]) -> Outcome:
        def found(item: Item | None) -> Outcome:
            return use(entry._replace(item=item)) if item else self.refresh()

        return Work(at_once(partial(self.editor.saved_work.item_of, entry)), found, "Opening it")

    def _open(self, entry: Listed) -> Outcome:
        return [CloseOverlay(), self.editor.resume(entry.item)]

    def _name(self, entry: Listed) -> Outcome:
        dialog = _RenameDialog(entry.item.title, partial(self._rename, entry))
        return [ShowOverlay(dialog), Focus("yours.name")]

    def _rename(self, entry: Listed, title: str) -> Outcome:
        """The row keeps its place until the list is next opened."""
        renamed = entry._replace(item=replace(entry.item, title=title))
        self._listed = [renamed if e[:2] == entry[:2] else e for e in self._listed or ()]
        return self.editor.rename(renamed.item)

    def _ask(self, entry: Listed, title: str) -> Outcome:
        answers = [
            Choice("answer.keep", "Keep it", lambda: None),
            Choice("answer.remove", "Remove it", partial(self._remove, entry)),
        ]
        what = f"“{title}” ({_summary(entry.item)})"
        text = f"{what} will be taken off this computer. That cannot be undone."
        return ShowOverlay(Question("Remove it for good?", text, answers))

    def _remove(self, entry: Listed) -> Outcome:
        self._listed = [each for each in self._listed or () if each is not entry]
        return self.editor.remove(entry)


class _RenameDialog(Dialog):
    title = "Rename"

    def __init__(self, name: str, rename: Callable[[str], Outcome]) -> None:
        self._name, self._rename = name, rename

    def body(self, page: Page) -> Widget:
        field = Field(
            "yours.name",
            self._name,
            on_enter(page, "yours.name", lambda _: self._confirm()),
            on_change=self._type,
            label="New name",
            limit=60,
            catches_typing=True,
        )
        return Row(field, Button("done", "Rename", self._confirm, "primary", hug=True))

    def _type(self, name: str) -> None:
        self._name = name

    def _confirm(self) -> Outcome:
        return [CloseOverlay(), self._rename(name) if (name := self._name.strip()) else None]


def _documents(item: Item) -> tuple[Document, ...]:
    return item.steps if isinstance(item, Lesson) else (item,)


def _summary(item: Item) -> str:
    if isinstance(item, Lesson):
        parts = [f"A lesson of {count(len(item.steps), 'step')}"]
    else:
        x, y = item.x.variable.name, item.y.variable.name
        line = "your line" if item.display.my_line else ""
        parts = [count(len(item.table), "row"), line, f"{y} against {x}" if x and y else ""]
    return "  ·  ".join(filter(None, parts))


def _size(item: Item) -> str:
    cells = sum(each.table.size * len(saved_columns(each)) for each in _documents(item))
    return f"{BYTES_A_CELL * cells / 1e6:,.1f} MB" if BYTES_A_CELL * cells >= LARGE else ""


def _when(seconds: float, today: date) -> str:
    when = datetime.fromtimestamp(seconds)
    days = {0: "Today", 1: "Yesterday"}
    return f"{days.get((today - when.date()).days, f'{when.day} {when:%b %Y}')}, {when:%H:%M}"
