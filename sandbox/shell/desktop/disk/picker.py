"""The dialog that opens a file."""

from pathlib import Path

from sandbox.files import lesson_file, tables
from sandbox.files.local import file_at
from sandbox.shell.desktop.disk.browser import FolderBrowser
from sandbox.shell.desktop.disk.places import start_folder
from sandbox.shell.desktop.disk.recent import Recent
from sandbox.ui.page import Page
from sandbox.ui.requests import OpenFile, Outcome
from sandbox.ui.widgets import Text, Widget


class Picker(FolderBrowser):
    """It stays open until a file has loaded, so that a wrong pick costs one more click."""

    title = "Open a table or a lesson"
    nothing_here = "No tables or lessons here."
    types_a_path = True
    suffixes = (*tables.SUFFIXES, lesson_file.SUFFIX)

    def first_folder(self, recent: Recent, has_recent_files: bool) -> Path | None:
        return None if has_recent_files else start_folder()

    def pick(self, path: Path) -> Outcome:
        return OpenFile(file_at(path))

    def footer(self, page: Page) -> Widget:
        hint = "You can also drop a file on the window, or paste cells from a spreadsheet."
        return Text(hint, page.sizes.small, page.theme.quiet)
