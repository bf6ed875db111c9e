"""The part of a save dialog that every host has: what the file will hold, and its name."""

import re
from abc import abstractmethod
from collections.abc import Callable, Sequence

from sandbox.files.tables.choices import one_line, quoted
from sandbox.steps import Steps
from sandbox.ui import Page, Shortcut
from sandbox.ui.requests import Focus, Notify, Outcome, SaveFile, Work
from sandbox.ui.widgets import Button, Column, Dialog, Label, Row, Widget
from sandbox.ui.widgets.contents import holds
from sandbox.ui.widgets.inputs import Field, on_enter

# What Windows forbids, since a teacher's files travel between systems.
_FORBIDDEN = re.compile(r'[\\/:*?"<>|]')
_DEVICE = re.compile(r"(con|prn|aux|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
LONGEST_NAME = 60  # in any script this stays under the usual limit of 255 bytes


class NamingDialog(Dialog):
    verb = "Save"

    def offer(self, request: SaveFile) -> None:
        self.title, self.suffix, self.request = request.title, request.suffix, request
        suggestion = one_line(_FORBIDDEN.sub(" ", request.name))
        self.name = suggestion[:LONGEST_NAME].strip(". ") or "Untitled"

    @abstractmethod
    def save_as(self, stem: str) -> Outcome: ...

    def shortcuts(self) -> Sequence[Shortcut]:
        return [*super().shortcuts(), Shortcut("enter", "", self._confirm)]

    def naming(self, page: Page) -> Widget:
        quiet, enter = page.theme.quiet, on_enter(page, "name", lambda _: self._confirm())
        naming = Row(
            Label("Name", colour=quiet, hug=True),
            Field(
                "name",
                self.name,
                enter,
                on_change=self._rename,
                label="File name",
                limit=LONGEST_NAME,
                catches_typing=True,
            ),
            Label(self.suffix, colour=quiet, hug=True),
            Button("save", self.verb, self._confirm, "primary", hug=True),
        )
        lines = self.request.contents()
        return Column(holds(page, lines, self.request.choose_columns) if lines else None, naming)

    def _rename(self, name: str) -> None:
        self.name = name

    def _confirm(self) -> Outcome:
        stem = self.name.strip()
        if stem.lower().endswith(self.suffix):
            stem = stem[: -len(self.suffix)]
        if problem := _fault_in(stem):
            return [Notify(problem, error=True), Focus("name")]
        return self.save_as(stem)


def delivering(
    name: str, deliver: Callable[[bytes], None], news: str, content: Steps[bytes]
) -> Outcome:
    def steps() -> Steps[None]:
        made = yield from content
        yield 1.0  # the last chance to cancel
        deliver(made)

    return Work(
        steps(), lambda _: Notify(news), f"Saving {name}", f"Could not save {name}", finishes=True
    )


def _fault_in(stem: str) -> str:
    if not stem.strip(". "):
        return "Type a name for the file."
    if forbidden := _FORBIDDEN.search(stem):
        return f"A file's name cannot have {forbidden[0]} in it."
    if stem.startswith("."):
        return "A name that starts with a dot would hide the file."
    return f"Windows keeps the name {quoted(stem)} for itself." if _DEVICE.fullmatch(stem) else ""
