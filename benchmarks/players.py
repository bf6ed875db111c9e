"""Hosts that take the same steps. A frame is (action, milliseconds, progress on show)."""

import gc
import json
import time
from dataclasses import replace
from itertools import pairwise
from operator import itemgetter

import pygame

from sandbox.app.application import App
from sandbox.app.following import follow
from sandbox.app.jobs import Jobs
from sandbox.app.launch import DEFAULT_WINDOW, Launch
from sandbox.shell.desktop.repaint import Repainter
from sandbox.shell.desktop.window import FRAME, Window
from sandbox.testing import Driver, HeadlessHost
from tests.browser.player import Player

ADDRESS = "https://example.org/"  # only ever written into links
AFTER = 20  # frames to watch once the work has ended, which is enough for a change to ease in


def patience(step):
    """Seconds to watch work that blocks nothing. A pile's frames are all alike."""
    return 1 if str(step).endswith(".many") else 60


class TimedDriver(Driver):
    """Work is stepped between frames, as in a browser. Other programs do not disturb its clock."""

    clock = staticmethod(time.process_time)

    def __init__(self, folder):
        super().__init__("menu", data_folder=folder)
        self.action, self.frames, self.waits = None, [], False
        self.launch({})

    def start(self):
        self.host = HeadlessHost(self.data_folder)
        self.host.jobs = Jobs()
        self.app = App(Launch("menu"), self.host)
        gc.freeze()  # as the window and the page do
        self.repainter, self.surface = Repainter(), pygame.Surface(DEFAULT_WINDOW)

    def draw(self):
        self.app.advance(FRAME)
        self.repainter.draw(self.surface, self.app.zoom, self.app.page.shapes)

    def launch(self, files):
        for name, content in files.items():
            self.host.storage.write(name, content)
        self.frame(self.start)
        self.app.context.platform = replace(self.app.context.platform, address=ADDRESS)

    def frame(self, act=lambda: None):
        waiting = "progress" in self.app.page.readouts
        start = self.clock()
        act()
        self.draw()
        self.frames.append((self.action, 1000 * (self.clock() - start), waiting))

    def send(self, event):
        self.frame(lambda: self.app.handle(event))

    def follow(self, fragment):
        self.frame(lambda: self.app.perform(follow(fragment)))

    def take(self, step):
        self.click(step) if isinstance(step, str) else step(self)
        jobs, end, left = self.host.jobs, time.perf_counter() + patience(step), AFTER
        while jobs.foreground or (jobs.running and time.perf_counter() < end):
            self.frame()
        while self.app.scene.busy and (left := left - 1):
            self.frame()


class TimedWindow(TimedDriver):
    """The product's own window, with its threads, on SDL's dummy screen."""

    clock = staticmethod(time.perf_counter)

    def start(self):
        self.host = Window(Launch("menu"), self.data_folder)
        self.host.screen.size = DEFAULT_WINDOW
        self.app = self.host.app

    def draw(self):
        last = self.frames[-1][1] / 1000 if self.frames else 0
        self.host.draw_frame((), max(last, FRAME))

    def frame(self, act=lambda: None):
        super().frame(act)
        if self.host.jobs.running:
            time.sleep(max(FRAME - self.frames[-1][1] / 1000, 0))  # the window's own pause


# A mark follows each frame. The browser's trace gives the thread's processor time at each mark.
_WATCH = """action => {
    const waiting = () => leastSquares.working() && "progress" in leastSquares.readouts();
    globalThis.watch = { action, waiting: waiting() };
    const request = (globalThis.unwatched ??= requestAnimationFrame.bind(window));
    globalThis.requestAnimationFrame = callback => request(time => {
        callback(time);
        if (!watch) return;
        performance.mark(JSON.stringify([watch.action, watch.waiting]));
        watch.waiting = waiting();
        performance.mark("start");
    });
    performance.mark("start");
}"""
_WATCHED = """async ([after, patience]) => {
    const frame = () => new Promise(unwatched), end = performance.now() + patience;
    do await frame();
    while (leastSquares.working() && (watch.waiting || performance.now() < end));
    for (let seen = -1; after-- && seen < leastSquares.frames(); await frame())
        seen = leastSquares.frames();
    performance.mark(JSON.stringify([watch.action, watch.waiting]));
    globalThis.watch = null;
}"""
_STORE = """async files => {
    const opening = indexedDB.open("least-squares");
    await new Promise(done => (opening.onsuccess = done));
    const writing = opening.result.transaction(["files", "stamps"], "readwrite");
    for (const [name, text] of Object.entries(files)) {
        writing.objectStore("files").put(new TextEncoder().encode(text), name);
        writing.objectStore("stamps").put([name, "0"], name);
    }
    await new Promise(done => (writing.oncomplete = done));
}"""
_LOADED = "performance.getEntriesByName('all loaded').length"  # as after a look at the menu
_KEYS = {"ctrl": "Control", "escape": "Escape", "delete": "Delete", "pagedown": "PageDown"}


class TimedPage(Player):
    """Its clock is the processor time of the page's thread, saving and painting included."""

    def __init__(self, page):
        super().__init__(page)
        self.action, self._launches = 0, []
        self.wait(_LOADED)
        page.context.browser.start_tracing(page=page, categories=["blink.user_timing"])

    def settle(self):
        """`take` does the waiting."""

    def position(self, place):
        self.page.evaluate("globalThis.watch = null")  # listing the targets is not the user's wait
        found = super().position(place)
        self.page.evaluate(_WATCH, self.action)
        return found

    def key(self, keys):
        super().key("+".join(_KEYS.get(part, part) for part in keys.split("+")))

    def drop(self, path):
        self.pick(path)
        self.wait("'progress' in leastSquares.readouts() || leastSquares.scene() == 'sandbox'")

    def follow(self, fragment):
        self.page.evaluate("fragment => { location.hash = fragment }", fragment)

    def launch(self, files):
        self.page.evaluate("globalThis.watch = null; history.replaceState(null, '', '.')")
        self.page.evaluate(_STORE, {name: content.decode() for name, content in files.items()})
        self.reload()
        wait = self.page.evaluate("performance.getEntriesByName('first frame')[0].startTime")
        self._launches.append((self.action, wait, True))
        self.wait(_LOADED)
        self.page.evaluate(_WATCH, self.action)

    def take(self, step):
        self.page.evaluate(_WATCH, self.action)
        self.click(step) if isinstance(step, str) else step(self)
        self.page.evaluate(_WATCHED, [AFTER // 2, 1000 * patience(step)])

    @property
    def frames(self):
        """Ask once, at the end."""
        trace = json.loads(self.page.context.browser.stop_tracing())["traceEvents"]
        marks = [each for each in trace if each["name"] == "start" or each["name"][0] == "["]
        frames = self._launches
        for start, end in pairwise(sorted(marks, key=itemgetter("ts"))):
            if start["name"] == "start" != end["name"]:
                action, waiting = json.loads(end["name"])
                frames.append((action, (end["tts"] - start["tts"]) / 1000, waiting))
        return frames
