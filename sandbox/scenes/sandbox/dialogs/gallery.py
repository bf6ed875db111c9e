"""The gallery: data sets, lessons, and all of the user's own work."""

from collections.abc import Iterator
from functools import partial

from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.dialogs.tiles import tile_content
from sandbox.scenes.sandbox.dialogs.yours import YoursList
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.saving.gallery import blank_document, gallery_document
from sandbox.scenes.sandbox.saving.lessons import shipped_lessons
from sandbox.ui.numbers import count
from sandbox.ui.page import Page
from sandbox.ui.requests import Action, OpenFile, Outcome, closing
from sandbox.ui.widgets.buttons import Button, Tabs, Tile
from sandbox.ui.widgets.dialog import Dialog
from sandbox.ui.widgets.layout import Column, Row, Widget, in_rows
from sandbox.ui.widgets.scroll import Scroll

GROUPS = {
    "real": "Real data",
    "traps": "Famous traps",
    "shapes": "Shapes",
    "lessons": "Lessons",
    "yours": "Yours",
}


class GalleryDialog(Dialog):
    title = "Gallery"
    width = 1160.0

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor, self.group, self.yours = editor, "real", YoursList(editor)

    def turn_to(self, group: str) -> Outcome:
        self.group = group
        return self.yours.refresh() if group == "yours" else None

    def body(self, page: Page) -> Widget:
        tabs = Tabs("group", GROUPS, self.group, self.turn_to)
        if self.group == "yours":
            return Column(tabs, self.yours.widget(page))
        tiles = in_rows(list(self._tiles(page)), 1 if page.narrow else 2 if page.compact else 3)
        return Column(tabs, Scroll(f"gallery.{self.group}", tiles))

    def footer(self, page: Page) -> Widget:
        blank = closing(lambda: self.editor.open(blank_document()))
        return Row(
            Button("blank", "Blank plot", blank, small=True),
            Button("open", "Open a file…", closing(OpenFile), small=True),
        )

    def _tiles(self, page: Page) -> Iterator[Widget]:
        def tile(name: str, title: str, detail: str, picture: Document, action: Action) -> Widget:
            content = tile_content(page, title, detail, picture, 3 if page.compact else 2)
            return Tile(name, content, closing(action), face=page.theme.page)

        for key, lesson in shipped_lessons().items() if self.group == "lessons" else ():
            first, start = lesson.steps[0], partial(self.editor.resume, lesson)
            detail = f"{count(len(lesson.steps), 'step')}, starting with {first.title}."
            yield tile(f"lesson.{key}", lesson.title, detail, first, start)
        for key in (key for key, entry in gallery().items() if entry.group == self.group):
            data = gallery_document(key)
            yield tile(f"data.{key}", data.title, data.story, data, partial(self.editor.open, data))
