"""The wait for long work."""

from sandbox.ui import Action, Outcome, Page, Rect
from sandbox.ui.widgets import Bar, Button, Column, Dialog, Widget

UNSEEN_FOR = 0.08  # seconds; quicker work would only make the dialog flicker


class ProgressDialog(Dialog):
    width = 460

    def __init__(self, title: str, progress: float, age: float, cancel: Action) -> None:
        self.title, self.progress, self.age, self.cancel = title, progress, age, cancel

    def close(self) -> Outcome:
        return self.cancel()

    def layout(self, page: Page, rect: Rect) -> None:
        if self.age >= UNSEEN_FOR:
            super().layout(page, rect)

    def body(self, page: Page) -> Widget:
        page.readout("progress", self.progress)
        return Column(Bar(self.progress, page.theme.best), Button("cancel", "Cancel", self.cancel))
