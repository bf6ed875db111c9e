"""The dialog before a download. The browser chooses the folder."""

from functools import partial

from sandbox.dialogs.naming import NamingDialog, delivering
from sandbox.shell.web.browser import Browser
from sandbox.ui import Page
from sandbox.ui.requests import CloseOverlay, Outcome, SaveFile
from sandbox.ui.widgets import Widget


class Downloader(NamingDialog):
    verb, width = "Download", 680

    def __init__(self, browser: Browser, request: SaveFile) -> None:
        self._browser = browser
        self.offer(request)

    def body(self, page: Page) -> Widget:
        return self.naming(page)

    def save_as(self, stem: str) -> Outcome:
        name = stem + self.suffix
        news = f"Sent {name} to your browser's downloads."
        write = partial(delivering, name, partial(self._browser.download, name), news)
        return [CloseOverlay(), self.request.make(write)]
