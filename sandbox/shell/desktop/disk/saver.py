"""The dialog that chooses where to save, and never replaces a file unasked."""

import os
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from sandbox.dialogs.naming import NamingDialog, delivering
from sandbox.dialogs.question import Question
from sandbox.files.store import Store
from sandbox.files.tables.choices import quoted
from sandbox.shell.desktop.disk.browser import FolderBrowser
from sandbox.shell.desktop.disk.folders import is_folder
from sandbox.shell.desktop.disk.places import documents_folder
from sandbox.shell.desktop.disk.recent import Recent, remember
from sandbox.shell.desktop.disk.storage import write_atomically
from sandbox.ui import Page, ShowOverlay
from sandbox.ui.requests import CloseOverlay, Notify, Outcome, SaveFile
from sandbox.ui.widgets import Choice, Widget


class Saver(NamingDialog, FolderBrowser):
    nothing_here = "Nothing of this kind has been saved here yet."

    def __init__(self, store: Store[Recent], request: SaveFile) -> None:
        super().__init__(store)
        self.offer(request)
        self.suffixes = (self.suffix,)

    def first_folder(self, recent: Recent, has_recent_files: bool) -> Path:
        if recent.saved_in and is_folder(recent.saved_in):
            return recent.saved_in
        return documents_folder()

    def pick(self, path: Path) -> Outcome:
        if not path.name.lower().endswith(self.suffix) or not is_folder(path.parent):
            return Notify(f"There is no folder {path}.", error=True)
        self.name = path.stem
        return None if path.parent == self.folder else self.visit(path.parent)

    def footer(self, page: Page) -> Widget:
        return self.naming(page)

    def save_as(self, stem: str) -> Outcome:
        assert self.folder
        path = self.folder / (stem + self.suffix)
        if not os.path.lexists(path):
            return self._save(path)
        copies = (path.with_name(f"{stem} {copy}{self.suffix}") for copy in count(2))
        free = next(copy for copy in copies if not os.path.lexists(copy))
        answers = [
            Choice("answer.keep", "Keep both", partial(self._save, free)),
            Choice("answer.replace", "Replace it", partial(self._save, path)),
        ]
        text = f"{quoted(path.name)} is already here. Keeping both saves {quoted(free.name)}."
        return ShowOverlay(Question("Replace the file?", text, answers))

    def _save(self, path: Path) -> Outcome:
        noted = remember(self.store, lambda recent: replace(recent, saved_in=path.parent))
        write = partial(delivering, path.name, partial(write_atomically, path), f"Saved {path}")
        return [CloseOverlay(), self.request.make(write), noted]
