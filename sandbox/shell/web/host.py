"""The app's host in a browser."""

from base64 import b64decode
from errno import ENOENT
from functools import partial

from sandbox.app.jobs import Jobs
from sandbox.files.storage import Storage
from sandbox.input.file import File
from sandbox.shell.tunes import RATE, TUNES, synthesise
from sandbox.shell.web.browser import Browser
from sandbox.shell.web.painter import Painter
from sandbox.steps import Steps, in_one_long_step
from sandbox.ui import ShowOverlay
from sandbox.ui.requests import CopyPicture, Focus, Outcome, RenderPng, SaveFile
from sandbox.ui.settings import Platform


class WebHost:
    platform = Platform(
        own_keys=frozenset({"f11", "ctrl+q", *(f"ctrl+{digit}" for digit in range(10))}),
        system_settings=frozenset({"theme", "reduced_motion"}),
        copies_pictures=True,
        asks_to_paste=True,
        downloads=True,
    )

    def __init__(self, browser: Browser, storage: Storage, jobs: Jobs) -> None:
        self.browser, self.storage, self.jobs = browser, storage, jobs
        self.errors: list[str] = []  # a page cannot quit, so these are shown instead

    def pick_file(self) -> Outcome:
        self.browser.pick_file()
        return None

    def after_opening(self, file: File) -> Outcome:
        return None

    def reopen(self, handle: str) -> File:
        def read(most: int) -> bytes:
            raise FileNotFoundError(ENOENT, "A page cannot open a file by itself")

        return File(handle, read)

    def save_file(self, request: SaveFile) -> Outcome:
        from sandbox.shell.web.download import Downloader  # late, for a quick launch

        return [ShowOverlay(Downloader(self.browser, request)), Focus("name")]

    def copy(self, text: str) -> bool:
        self.browser.copy(text)
        return True  # a refusal comes later, to `BrowserTab.refused`

    def copy_picture(self, request: CopyPicture) -> bool:
        self.browser.copy_picture(self._png(request))  # now, while the click still allows it
        return True

    def ask_to_paste(self) -> None:
        self.browser.ask_to_paste()

    def play(self, sound: str) -> None:
        self.browser.play(synthesise(TUNES[sound]).tobytes(), RATE)

    def render_png(self, request: RenderPng) -> Steps[bytes]:
        return in_one_long_step(partial(self._png, request))

    def toggle_fullscreen(self) -> None:
        self.browser.toggle_fullscreen()

    def quit(self, error: str) -> None:
        self.errors += [error] if error else []

    def _png(self, request: RenderPng | CopyPicture) -> bytes:
        width, height = (round(side * request.zoom) for side in request.size)
        message = Painter().draw(request.shapes, (width, height), request.zoom)
        assert message
        return b64decode(self.browser.png(*message))
