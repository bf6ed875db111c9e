"""The dialog that chooses where to save, and never replaces a file unasked."""

import os
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import count
from pathlib import Path

from sandbox.dialogs.question import Question
from sandbox.files.store import Store
from sandbox.files.tables.choices import one_line, quoted
from sandbox.shell.desktop.disk.browser import FolderBrowser
from sandbox.shell.desktop.disk.folders import documents_folder, is_folder
from sandbox.shell.desktop.disk.recent import Recent, remember
from sandbox.shell.desktop.disk.storage import write_atomically
from sandbox.steps import Steps
from sandbox.ui import Page, Shortcut, ShowOverlay
from sandbox.ui.requests import CloseOverlay, Focus, Notify, Outcome, SaveFile, Work
from sandbox.ui.widgets import Button, Choice, Column, Label, Row, Widget
from sandbox.ui.widgets.contents import holds
from sandbox.ui.widgets.inputs import Field, on_enter

# What Windows forbids, since a teacher's files travel between systems.
_FORBIDDEN = re.compile(r'[\\/:*?"<>|]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
LONGEST_NAME = 60  # in any script this stays under the usual limit of 255 bytes


class Saver(FolderBrowser):
    nothing_here = "Nothing of this kind has been saved here yet."

    def __init__(self, store: Store[Recent], request: SaveFile) -> None:
        super().__init__(store)
        self.title, self.suffix, self.make = request.title, request.suffix, request.make
        self.suffixes, self.request = (self.suffix,), request
        suggestion = one_line(_FORBIDDEN.sub(" ", request.name))
        self.name = suggestion[:LONGEST_NAME].strip(". ") or "Untitled"

    def first_folder(self, recent: Recent, has_recent_files: bool) -> Path:
        if recent.saved_in and is_folder(recent.saved_in):
            return recent.saved_in
        return documents_folder()

    def pick(self, path: Path) -> Outcome:
        if not path.name.lower().endswith(self.suffix) or not is_folder(path.parent):
            return Notify(f"There is no folder {path}.", error=True)
        self.name = path.stem
        return None if path.parent == self.folder else self.visit(path.parent)

    def shortcuts(self) -> Sequence[Shortcut]:
        return [*super().shortcuts(), Shortcut("enter", "", self._confirm)]

    def footer(self, page: Page) -> Widget:
        quiet, enter = page.theme.quiet, on_enter(page, "name", lambda _: self._confirm())
        naming = Row(
            Label("Name", colour=quiet, hug=True),
            Field(
                "name",
                self.name,
                enter,
                on_change=self._rename,
                limit=LONGEST_NAME,
                catches_typing=True,
            ),
            Label(self.suffix, colour=quiet, hug=True),
            Button("save", "Save", self._confirm, "primary", hug=True),
        )
        lines = self.request.contents()
        return Column(holds(page, lines, self.request.choose_columns) if lines else None, naming)

    def _rename(self, name: str) -> None:
        self.name = name

    def _confirm(self) -> Outcome:
        assert self.folder
        stem = self.name.strip()
        if stem.lower().endswith(self.suffix):
            stem = stem[: -len(self.suffix)]
        if problem := _fault_in(stem):
            return [Notify(problem, error=True), Focus("name")]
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
        return [CloseOverlay(), self.make(partial(_writing, path)), noted]


def _writing(path: Path, content: Steps[bytes]) -> Outcome:
    def write() -> Steps[None]:
        made = yield from content
        yield 1.0  # the last chance to cancel
        write_atomically(path, made)

    failure = f"Could not save {path.name}"
    saved = Notify(f"Saved {path}")
    return Work(write(), lambda _: saved, f"Saving {path.name}", failure, finishes=True)


def _fault_in(stem: str) -> str:
    if not stem.strip(". "):
        return "Type a name for the file."
    if forbidden := _FORBIDDEN.search(stem):
        return f"A file's name cannot have {forbidden[0]} in it."
    if stem.startswith("."):
        return "A name that starts with a dot would hide the file."
    return f"Windows keeps the name {quoted(stem)} for itself." if _DEVICE.fullmatch(stem) else ""
