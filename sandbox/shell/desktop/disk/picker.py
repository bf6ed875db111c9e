"""The dialog that opens a file."""

from collections.abc import Callable
from pathlib import Path

from sandbox.files import lesson_file, tables
from sandbox.files.store import Store
from sandbox.shell.desktop.disk.browser import Browser
from sandbox.shell.desktop.disk.folders import start_folder
from sandbox.shell.desktop.disk.recent import Recent
from sandbox.ui.page import Page
from sandbox.ui.requests import Outcome
from sandbox.ui.widgets.layout import Widget
from sandbox.ui.widgets.text import Text


class Picker(Browser):
    """It stays open until a file has loaded, so that a wrong pick costs one more click."""

    title = "Open a table or a lesson"
    nothing_here = "No tables or lessons here."

    def __init__(self, store: Store[Recent], open_file: Callable[[Path], Outcome]) -> None:
        super().__init__(store, (*tables.SUFFIXES, lesson_file.SUFFIX))
        self.open_file = open_file

    def first_folder(self, recent: Recent, has_recent_files: bool) -> Path | None:
        return None if has_recent_files else start_folder()

    def pick(self, path: Path) -> Outcome:
        return self.open_file(path)

    def footer(self, page: Page) -> Widget:
        hint = "You can also drop a file on the window, or paste cells from a spreadsheet."
        return Text(hint, page.sizes.small, page.theme.quiet)
