"""**Yours**: everything that was made or edited, newest first, to open, rename or remove."""

from collections.abc import Callable
from dataclasses import replace
from datetime import datetime
from functools import partial

from sandbox.dialogs.question import Question
from sandbox.scenes.sandbox.dialogs.tiles import tile_content
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.workspace import Item, Lesson
from sandbox.scenes.sandbox.saving.saved_work import Listed
from sandbox.steps import at_once
from sandbox.ui.numbers import count
from sandbox.ui.page import Page
from sandbox.ui.requests import CloseOverlay, Focus, Outcome, Work
from sandbox.ui.screen import ShowOverlay
from sandbox.ui.widgets.buttons import Button, Tile
from sandbox.ui.widgets.dialog import Choice
from sandbox.ui.widgets.inputs import Field
from sandbox.ui.widgets.layout import Column, Row, Spacer, Widget
from sandbox.ui.widgets.scroll import ScrollList
from sandbox.ui.widgets.text import Text

NOTHING_YET = "All that you draw, type, paste, change or write waits here until you remove it."


class YoursList:
    def __init__(self, editor: Editor) -> None:
        self.editor = editor
        self._listed: list[Listed] | None = None
        self._renaming: tuple[int, Item] | None = None

    def refresh(self) -> Outcome:
        def show(listed: list[Listed]) -> Outcome:
            self._listed, self._renaming = listed, None
            return self.editor.problems()

        listing = self.editor.saved_work.listing()
        return Work(listing, show, "Listing your work", "Could not list your work")

    def widget(self, page: Page) -> Widget:
        if not self._listed:
            return Column(
                Text(NOTHING_YET * (self._listed == []), colour=page.theme.quiet), Spacer()
            )
        height = page.sizes.small * 3.2 + page.sizes.gap * 1.6
        return ScrollList(
            "yours", len(self._listed), height, partial(self._row, page, self._listed)
        )

    def _row(self, page: Page, listed: list[Listed], at: int) -> Widget:
        entry, workspace = listed[at], self.editor.state
        item, when = entry.item, datetime.fromtimestamp(entry.changed)
        title = item.title if isinstance(item, Lesson) else item.heading
        picture = next(iter(item.steps), None) if isinstance(item, Lesson) else item
        detail = f"{_summary(item)}  ·  {when.day} {when:%b %Y, %H:%M}"
        on_show = item.id in (workspace.document.id, workspace.lesson and workspace.lesson.id)
        content = tile_content(page, title, detail, picture, lines=1)
        main: Widget = Tile(
            f"yours.{at}", content, partial(self._with_item, entry, self._open), on_show
        )
        if self._renaming and self._renaming[0] == at:
            rename = partial(self._rename, at, self._renaming[1])
            main = Field("yours.name", self._renaming[1].title, rename, placeholder=title, limit=60)
        rename_it = partial(self._with_item, entry, partial(self._begin_renaming, at))
        return Row(
            main,
            Button(f"rename.{at}", "Rename", rename_it, hug=True, small=True),
            Button(
                f"remove.{at}", "Remove…", partial(self._ask, entry, title), hug=True, small=True
            ),
        )

    def _with_item(self, entry: Listed, use: Callable[[Item], Outcome]) -> Outcome:
        def found(item: Item | None) -> Outcome:
            return use(item) if item else self.refresh()

        return Work(at_once(partial(self.editor.saved_work.item_of, entry)), found, "Opening it")

    def _open(self, item: Item) -> Outcome:
        return [CloseOverlay(), self.editor.resume(item)]

    def _begin_renaming(self, at: int, item: Item) -> Outcome:
        self._renaming = at, item
        return Focus("yours.name")

    def _rename(self, at: int, item: Item, title: str) -> Outcome:
        """The row keeps its place until the list is next opened."""
        assert self._listed
        self._renaming, renamed = None, replace(item, title=title.strip() or item.title)
        self._listed[at] = self._listed[at]._replace(item=renamed)
        return self.editor.rename(renamed)

    def _ask(self, entry: Listed, title: str) -> Outcome:
        answers = [
            Choice("answer.keep", "Keep it", lambda: None),
            Choice("answer.remove", "Remove it", partial(self._remove, entry)),
        ]
        text = f"“{title}” will be taken off this computer. That cannot be undone."
        return ShowOverlay(Question("Remove it for good?", text, answers))

    def _remove(self, entry: Listed) -> Outcome:
        self._listed, self._renaming = [e for e in self._listed or () if e is not entry], None
        return self.editor.remove(entry)


def _summary(item: Item) -> str:
    if isinstance(item, Lesson):
        return f"A lesson of {count(len(item.steps), 'step')}"
    x, y = item.x.variable.name, item.y.variable.name
    names = f": {y} on {x}" if x and y else ""
    return (
        count(len(item.table), "row") + names + (", with your line" if item.display.my_line else "")
    )
