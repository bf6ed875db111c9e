"""Walking through folders: the part that the open and save dialogs share."""

import os
from abc import abstractmethod
from functools import partial
from pathlib import Path

from sandbox.files.store import Store
from sandbox.shell.desktop.disk import folders
from sandbox.shell.desktop.disk.folders import FolderItem, is_folder
from sandbox.shell.desktop.disk.places import usual_places
from sandbox.shell.desktop.disk.recent import Recent
from sandbox.steps import Steps
from sandbox.ui import Page, Rect, ShowOverlay, printable, text_width
from sandbox.ui.requests import Notify, Outcome, Work
from sandbox.ui.widgets import Dialog, IconButton, Label, TallRow, Text, Tile, rows_of
from sandbox.ui.widgets.inputs import Field, on_enter
from sandbox.ui.widgets.layout import Column, Drawing, Row, Spacer, Widget


class FolderBrowser(Dialog):
    """Folders are listed as background work, since a school's network drive can be slow."""

    width = 860
    nothing_here = ""
    types_a_path = False  # whether stray typing goes to the path
    suffixes: tuple[str, ...]  # of the files to list

    def __init__(self, store: Store[Recent]) -> None:
        self.store = store
        self.places: dict[str, Path | None] = {}
        self.folder: Path | None = None  # None shows the recent files
        self.items: list[FolderItem] = []
        self._recent_items: list[FolderItem] = []
        self._visits = 0

    @abstractmethod
    def first_folder(self, recent: Recent, has_recent_files: bool) -> Path | None: ...

    @abstractmethod
    def pick(self, path: Path) -> Outcome:
        """A file was clicked, or its path was typed."""

    def show(self, then: Outcome = None) -> Outcome:
        def prepare() -> Steps[str]:
            recent, problem = self.store.load()
            self._recent_items = folders.existing_files(recent.files)
            self.places = dict(usual_places())
            self.folder = self.first_folder(recent, bool(self._recent_items))
            if self.folder is None:
                self.places = {"Recent": None, **self.places}
            try:
                self.items = yield from self._listed(self.folder)
            except OSError:
                self.items = []  # the other places are still one click away
            return problem

        def done(problem: str) -> Outcome:
            return [ShowOverlay(self), then, Notify(problem, error=True) if problem else None]

        return Work(prepare(), done, title="Listing files")

    def visit(self, folder: Path | None) -> Outcome:
        def arrive(items: list[FolderItem]) -> None:
            self.folder, self.items = folder, items
            self._visits += 1

        failure = f"Could not open {folder}"
        return Work(self._listed(folder), arrive, "Listing files", failure)

    def body(self, page: Page) -> Widget:
        folder, names = self.folder, list(self.places)
        up = partial(self.visit, folder.parent) if folder and folder.parent != folder else None
        path = Field(
            "path",
            str(folder or ""),
            on_enter(page, "path", self._go_to),
            placeholder="Type or paste a path",
            limit=4096,
            catches_typing=self.types_a_path,
        )

        def place_path(page: Page, rect: Rect) -> None:
            path.shown = _ending(path.value, rect.width - 20, page.sizes.body)
            path.place(page, rect)

        def place(at: int) -> Widget:
            target = self.places[names[at]]
            action = partial(self.visit, target)
            return Tile(f"place.{names[at].lower()}", Label(names[at]), action, target == folder)

        # A new name for each folder's list starts it at the top.
        listing = rows_of(page, f"items.{self._visits}", len(self.items), partial(self._row, page))
        if not self.items:
            empty = Text(self.nothing_here, colour=page.theme.quiet, align="centre")
            listing = Column(Spacer(), empty, Spacer())
        where = Drawing(place_path, path.height(page, 0))
        contents = Column(Row(IconButton("up", "left", up, "Up a folder"), where), listing)
        places = rows_of(page, "places", len(names), place)
        return TallRow(places, contents, weights=[1, 3.6], gap=page.sizes.padding)

    def _listed(self, folder: Path | None) -> Steps[list[FolderItem]]:
        if not folder:
            return self._recent_items
        return (yield from folders.list_folder(folder, self.suffixes))

    def _go_to(self, text: str) -> Outcome:
        if not (text := text.strip().strip('"')):
            return None
        typed = os.path.expanduser(text)  # noqa: PTH111  Path.expanduser raises on an unknown user
        path = Path(os.path.normpath((self.folder or Path.cwd()) / typed))
        return self.visit(path) if is_folder(path) else self.pick(path)

    def _row(self, page: Page, at: int) -> Widget:
        item, small = self.items[at], page.sizes.small
        detail = "" if item.is_folder else _size(item.size)
        if self.folder is None:
            detail = _ending(str(item.path.parent), small * 13, small)
        content = Row(
            Drawing(partial(_icon, item.is_folder), page.sizes.body, width=page.sizes.body * 1.2),
            Label(item.path.name),
            Label(detail, small, page.theme.quiet, hug=True),
        )
        action = partial(self.visit if item.is_folder else self.pick, item.path)
        name = f"recent.{at}" if self.folder is None else f"item.{item.path.name}"
        kind = "Folder" if item.is_folder else "File"
        return Tile(name, content, action, label=f"{kind} {item.path.name}")


def _icon(folder: bool, page: Page, rect: Rect) -> None:
    ink, (left, top, width, height) = page.theme.quiet, rect
    if folder:
        page.box(Rect(left, top, width * 0.5, height * 0.5), ink, 2)
        page.box(Rect(left, top + height * 0.18, width, height * 0.78), ink, 3)
        return
    sheet = rect.inset(width * 0.14, 0)
    page.box(sheet, None, 3, ink, 1.5)
    for share in (0.33, 0.58):
        page.box(Rect(left + width * 0.33, top + height * share, width * 0.34, 1.5), ink)


def _size(size: int) -> str:
    return f"{size / 1e6:,.1f} MB" if size >= 1e6 else f"{-(-size // 1000)} kB"


def _ending(path: str, width: float, size: float) -> str:
    """The end of a path, which says the most."""
    shown = path = printable(path)
    while path and text_width(shown, size) > width:
        path = path[-200:][1:]
        shown = "…" + path
    return shown
