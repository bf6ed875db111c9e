"""The gallery: data sets, lessons, and the user's own work from the shelf."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving.gallery import blank_document, gallery_document
from sandbox.scenes.sandbox.saving.lessons import shipped_lessons
from sandbox.ui.clouds import dot_radius
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import count
from sandbox.ui.page import Page
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import view_around
from sandbox.ui.requests import Action, CloseOverlay, OpenFile
from sandbox.ui.scale import Scale
from sandbox.ui.widgets.buttons import Button, Tabs, Tile
from sandbox.ui.widgets.dialog import Dialog
from sandbox.ui.widgets.layout import Column, Drawing, Row, Spacer, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text

GROUPS = {
    "real": "Real data",
    "traps": "Famous traps",
    "shapes": "Shapes",
    "lessons": "Lessons",
    "yours": "Yours",
}
NOTHING_YET = "Points that you draw or change, and files that you open, wait here when you move on."


class GalleryTile(NamedTuple):
    name: str
    title: str
    detail: str
    picture: Document
    action: Action


class GalleryDialog(Dialog):
    title = "Gallery"
    width = 1160.0

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self.editor, self.group = editor, "real"

    def body(self, page: Page) -> Widget:
        items, across = self._items(), 2 if page.compact else 3
        tiles: list[Widget] = [self._tile(page, item) for item in items]
        tiles += [Spacer(0) for _ in range(-len(tiles) % across)]
        rows = (Row(*tiles[at : at + across]) for at in range(0, len(tiles), across))
        content = Column(*rows) if items else Text(NOTHING_YET, colour=page.theme.quiet)
        tabs = Tabs("group", GROUPS, self.group, partial(setattr, self, "group"))
        return Column(tabs, Scroll(f"gallery.{self.group}", content))

    def footer(self, page: Page) -> Widget:
        editor, saved = self.editor, self.editor.state.saved
        back = None
        if saved:
            back = Button("back", "Back to my work", _closing(self._reopener(saved[0])), small=True)
        return Row(
            Button(
                "blank", "Blank plot", _closing(lambda: editor.open(blank_document())), small=True
            ),
            Button("open", "Open a file…", _closing(OpenFile), small=True),
            back,
        )

    def _items(self) -> Sequence[GalleryTile]:
        editor, workspace = self.editor, self.editor.state
        if self.group == "lessons":
            drafts = {f"draft.{index}": draft for index, draft in enumerate(workspace.drafts)}
            return [self._lesson(*each) for each in {**shipped_lessons(), **drafts}.items()]
        if self.group == "yours":
            return [
                GalleryTile(
                    f"yours.{at}",
                    kept.data.title or "Data",
                    _summary(kept),
                    kept,
                    self._reopener(kept),
                )
                for at, kept in enumerate(workspace.saved)
            ]
        keys = (key for key, entry in gallery().items() if entry.group == self.group)
        boards = {key: gallery_document(key) for key in keys}
        return [
            GalleryTile(
                f"data.{key}",
                document.data.title,
                document.data.note,
                document,
                partial(editor.open, document),
            )
            for key, document in boards.items()
        ]

    def _lesson(self, key: str, lesson: Lesson) -> GalleryTile:
        editor, titles = self.editor, dict.fromkeys(step.data.title for step in lesson.steps)
        detail = f"{count(len(lesson.steps), 'step')}, starting with {next(iter(titles))}."
        start = partial(editor.commit, editor.state.starting(lesson))
        return GalleryTile(f"lesson.{key}", lesson.title, detail, lesson.steps[0], start)

    def _reopener(self, document: Document) -> Action:
        return lambda: self.editor.commit(self.editor.state.opening(document))

    def _tile(self, page: Page, item: GalleryTile) -> Widget:
        sizes, lines = page.sizes, 3 if page.compact else 2
        side = 62 if page.compact else 76
        text = Column(
            Label(item.title, bold=True),
            Text(item.detail, sizes.small, page.theme.quiet, lines=lines, most_lines=lines),
            gap=3,
        )
        content = Row(Drawing(partial(_thumbnail, item.picture), side, width=side), text)
        return Tile(item.name, content, _closing(item.action), face=page.theme.page)


def _closing(action: Action) -> Action:
    return lambda: [CloseOverlay(), action()]


def _summary(document: Document) -> str:
    names = f": {document.data.y.name} on {document.data.x.name}" if document.data.x.name else ""
    return count(len(document.points), "point") + names


def _thumbnail(document: Document, page: Page, rect: Rect) -> None:
    page.box(rect, page.theme.card, 6)
    points = document.points
    plot = Plot(page, Scale(view_around(points), rect.inset(5)))
    plot.points(points, page.theme.best, dot_radius(len(points)) * 0.38)
