"""Plays the built page through a real browser, as the Driver plays the app."""

import math
import os
import shutil
import time
from contextlib import contextmanager
from pathlib import Path
from threading import Thread

from tools.web_build.server import server

DIST = Path(os.environ.get("LEAST_SQUARES_DIST", Path(__file__).parents[2] / "dist")).resolve()
PATIENCE = int(os.environ.get("PATIENCE", "120000"))  # milliseconds, for a busy machine
CHROMIUM = {
    "executable_path": shutil.which("chromium"),
    "args": ["--disable-background-networking", "--disable-component-update", "--no-pings"],
}
_SETTLE = """async patience => {
    const end = performance.now() + patience;
    do {
        await new Promise(requestAnimationFrame);
        if (performance.now() > end) throw new Error("the work never ended");
    } while (leastSquares.working());
}"""


@contextmanager
def serving(folder):
    """The address of a folder, served on localhost."""
    with server(folder) as running:
        Thread(target=running.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{running.server_port}/"
        running.shutdown()


class Player:
    """`page` is Playwright's. `frame` is the part of it that holds the app, at its top left."""

    def __init__(self, page, frame=None):
        self.page, self.frame = page, frame or page.main_frame
        self._clicked = (0, 0), 0.0
        page.on("filechooser", lambda _: None)  # so that it is caught from the first key on
        self.wait("window.leastSquares")

    @property
    def targets(self):
        return self.ask("targets")

    @property
    def readouts(self):
        return self.ask("readouts")

    @property
    def texts(self):
        return self.ask("texts")

    @property
    def scene(self):
        return self.ask("scene")

    @property
    def focus(self):
        return self.ask("focus")

    def ask(self, what):
        return self.frame.evaluate(f"leastSquares.{what}()")

    def says(self, words):
        return any(words.casefold() in text.casefold() for text in self.texts)

    def wait(self, condition, value=None):
        self.frame.wait_for_function(condition, arg=value, polling=50, timeout=PATIENCE)

    def wait_to_say(self, words):
        self.wait("words => leastSquares.texts().some(text => text.includes(words))", words)

    def settle(self):
        """Until work and saves have ended, and a frame is painted."""
        self.frame.evaluate(_SETTLE, PATIENCE)

    def position(self, place):
        if not isinstance(place, str):
            return place
        self.frame.evaluate("name => leastSquares.reveal(name)", place)
        targets = self.targets
        assert place in targets, f"no target {place}; there are {list(targets)[:80]}"
        return targets[place]

    def click(self, place):
        """A single click: on a quick machine, one soon after another would be its double."""
        position, (last, when) = self.position(place), self._clicked
        if math.dist(position, last) < 10:
            time.sleep(max(when + 0.55 - time.monotonic(), 0))
        self.page.mouse.click(*position)
        self._clicked = position, time.monotonic()
        self.settle()

    def drag(self, place, by):
        (x, y), mouse = self.position(place), self.page.mouse
        mouse.move(x, y)
        mouse.down()
        mouse.move(x + by[0], y + by[1], steps=4)
        mouse.up()
        self.settle()

    def key(self, *keys):
        """In Playwright's spelling: "Control+z", "ArrowUp"."""
        for key in keys:
            self.page.keyboard.press(key)
            self.settle()

    def type(self, text):
        self.page.keyboard.type(text)
        self.settle()

    def paste(self, text):
        self.frame.evaluate(
            """text => {
                const clipboardData = new DataTransfer();
                clipboardData.setData("text/plain", text);
                document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
            }""",
            text,
        )
        self.settle()

    def pick(self, path):
        """Open a file through the browser's own picker."""
        with self.page.expect_file_chooser() as chooser:
            self.page.keyboard.press("Control+o")
        chooser.value.set_files(path)

    def download(self):
        """Confirm the open save dialog. Returns the file's name and bytes."""
        with self.page.expect_download() as download:
            self.click("save")
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()

    def go_to(self, scene):
        if f"tab.{scene}" in self.targets:
            self.click(f"tab.{scene}")
        else:
            self.click("tab.menu")
            self.click(next(name for name in self.targets if name.split(".")[-1] == scene))
        assert self.scene == scene

    def reload(self):
        self.page.reload()
        self.wait("window.leastSquares")
