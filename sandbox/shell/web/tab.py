"""One browser tab: all that the page's JavaScript calls. Positions are in CSS pixels."""

import json
import secrets
import time
from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

from sandbox.app.application import LONGEST_CATCH_UP, App
from sandbox.app.following import follow
from sandbox.app.launch import Launch
from sandbox.app.saves import FIRST_PAUSE
from sandbox.files.links import read_link
from sandbox.files.store import cause
from sandbox.input import events
from sandbox.input.file import File, TooLargeError
from sandbox.shell.garbage import collect_seldom
from sandbox.shell.web import keys
from sandbox.shell.web.browser import Browser, Bytes
from sandbox.shell.web.host import WebHost
from sandbox.shell.web.mirror import PAUSE, Mirror
from sandbox.shell.web.painter import Painter, css
from sandbox.shell.web.saving import TransactedJobs, storage_error
from sandbox.shell.web.storage import MirroredStorage
from sandbox.ui import Notify, Rect, picking

NEVER = -1.0
REFUSALS = {
    "clipboard": "This browser did not allow the page to use the clipboard.",
    "empty": "There is no text on the clipboard. Copy it first.",
    "fullscreen": "This browser did not allow full screen.",
    "file": "This browser could not read that file. It may be a folder, or have moved.",
}

P = ParamSpec("P")
T = TypeVar("T")


def guarded(
    method: Callable[Concatenate["BrowserTab", P], T],
) -> Callable[Concatenate["BrowserTab", P], T | None]:
    """A fault in one scene must not end a lesson."""

    @wraps(method)
    def call(tab: "BrowserTab", /, *args: P.args, **kwargs: P.kwargs) -> T | None:
        try:
            return method(tab, *args, **kwargs)
        except Exception as error:
            tab.repaint()
            tab.app.recover(error)
            return None

    return call


class BrowserTab:
    app: App  # from `start` on

    def __init__(self, browser: Browser) -> None:
        self.browser, self.storage = browser, MirroredStorage()
        self.jobs = TransactedJobs(self.storage)
        self.host = WebHost(browser, self.storage, self.jobs)
        self._painter, self._pixels = Painter(), (1, 1)
        self._shown: object = None
        self._field, self._mirror = "null", Mirror()
        self._mirror_waits = False
        self._system: dict[str, object] = {}
        self._can_store = True
        self._clock = time.monotonic()

    def start(self, width: int, height: int, storage_failure: str, address: str) -> None:
        """Call it once `storage` has been filled. `address` is empty unless the page is hosted."""
        self.host.platform = replace(self.host.platform, address=address)
        self.app = App(Launch(size=(width, height), seed=secrets.randbits(32)), self.host)
        if storage_failure:
            error = storage_error(storage_failure)
            self._can_store, why = not isinstance(error, PermissionError), cause(error)
            self.host.errors.append(f"Nothing will be kept after you leave: {why}.")
        collect_seldom()

    @guarded
    def frame(self) -> float:
        """Returns the seconds until the next frame is needed, if no input comes, or `NEVER`."""
        app = self.app
        self._advance()
        app.follow_system(self._system)
        while self.host.errors:
            app.perform(Notify(self.host.errors.pop(0), error=True))
        page = app.page
        zoom = app.zoom * self._pixels[0] / app.size[0]
        if message := self._painter.draw(page.shapes, self._pixels, zoom):
            self.browser.paint(*message)
        shown = app.cursor, css(page.theme.page)
        if shown != self._shown:
            self._shown = shown
            self.browser.show(*shown)
        self.show_field()
        # The screen reader's copy is slow to lay out, so the picture goes out a frame ahead of it.
        self._mirror_waits = (
            bool(message) and self._mirror.is_behind(app) and not self._mirror_waits
        )
        if self._mirror_waits:
            return 0.0
        if described := self._mirror.update(app, time.monotonic()):
            self.browser.show_mirror(described)
        if not app.busy and self._mirror.is_behind(app):
            return PAUSE
        return 0.0 if app.busy else FIRST_PAUSE if app.unsaved and self._can_store else NEVER

    @guarded
    def show_field(self) -> None:
        """Tell the page which field is open. A tap cannot wait for the next frame to do it."""
        page, interaction, field = self.app.page, self.app.router.interaction, None
        target = picking.target_named(page, interaction.focus) if interaction.buffer else None
        if target and target.text_input and isinstance(target.area, Rect):
            place = [along * self.app.zoom for along in target.area]
            field = {"name": target.name, "place": place, "numeric": target.text_input.numeric}
        if (message := json.dumps(field)) != self._field:
            self._field = message
            self.browser.show_field(message)

    @guarded
    def send(self, event: events.Event) -> None:
        if not self.app.busy:
            self._advance()  # so that what this starts is not charged for the time spent idle
        self._mirror.note(event)
        self.app.handle(event)

    @guarded
    def focus_on(self, name: str) -> None:
        """A screen reader has moved to this target."""
        router = self.app.router
        if name != router.interaction.focus and picking.target_named(self.app.page, name):
            router.cancel()
            router.show_focus(name)
            self.app.perform(None)
            self._mirror.note(None)

    @guarded
    def activate(self, name: str) -> None:
        """A screen reader has clicked it."""
        self.focus_on(name)
        target = picking.target_named(self.app.page, name)
        if target and target.on_click and not target.text_input:
            self.app.router.interaction.focus_visible = True
            self.send(events.Key("enter"))

    @guarded
    def follow_link(self, fragment: str) -> bool:
        """Returns whether to take it out of the address: a reload must not restart a lesson."""
        self.app.router.commit_typing()
        self.app.perform(follow(fragment))
        return self._can_store and read_link(fragment).lesson is not None

    def resize(self, width: int, height: int, pixels_across: int, pixels_down: int) -> None:
        self._pixels = pixels_across, pixels_down
        if (width, height) != self.app.size:
            self.send(events.Resize((width, height)))

    def follow_system(self, light: bool, reduced_motion: bool) -> None:
        self._system = {"theme": "light" if light else "dark", "reduced_motion": reduced_motion}

    def repaint(self) -> None:
        """The browser has thrown its canvases away."""
        self._painter = Painter()

    def press(self, x: float, y: float, shift: bool, double: bool, touch: bool) -> None:
        self.send(events.Press((x, y), shift, double, touch))

    def second_finger(self, x: float, y: float) -> None:
        self.send(events.SecondFinger((x, y)))

    def lift_second_finger(self) -> None:
        self.send(events.SecondFinger(None))

    def move(self, x: float, y: float) -> None:
        self.send(events.Move((x, y)))

    def release(self, x: float, y: float) -> None:
        self.send(events.Release((x, y)))

    def wheel(self, x: float, y: float, notches: float) -> None:
        self.send(events.Wheel((x, y), notches))

    def cancel(self) -> None:
        self.send(events.Cancel())

    @guarded
    def key(self, key: str, code: str, ctrl: bool, alt: bool, shift: bool, repeat: bool) -> bool:
        """Returns whether the app took it; otherwise it is the browser's."""
        spelt = keys.spelling(key, code, ctrl, alt, shift)
        if keys.leaves_page(self.app, spelt):
            self.app.router.focus(None)
            self.app.perform(None)
            return False
        if ours := bool(spelt) and keys.is_ours(self.app, spelt):
            self.send(events.Key(spelt, repeat))
            if len(key) == 1 and not ctrl:
                self.insert(key)
        return ours

    def insert(self, text: str) -> None:
        self.send(events.Typed(text))

    def paste(self, text: str) -> None:
        self.send(events.Paste(text))

    def largest_file(self) -> int:
        from sandbox.files.tables.limits import MAX_BYTES  # late, for a quick launch

        return MAX_BYTES

    def open(self, name: str, size: int, content: Bytes) -> None:
        """A file larger than `largest_file` comes with no content."""

        def read(most: int) -> bytes:
            if size > most:
                raise TooLargeError
            return content.to_bytes()

        self.send(events.Drop(File(name, read)))

    def refused(self, what: str) -> None:
        self.host.errors.append(REFUSALS[what])

    @guarded
    def hide(self) -> None:
        """The tab may now be closed or killed with no further word."""
        self.app.router.cancel()
        self.app.router.commit_typing()

    def stale(self, stamps: str) -> str:
        """JSON both ways; the stamps come as pairs."""
        return json.dumps(self.storage.stale(dict(json.loads(stamps))))

    def catch_up(self, stamps: str, names: Iterable[str], contents: Iterable[Bytes]) -> None:
        found = {name: each.to_bytes() for name, each in zip(names, contents, strict=True)}
        self.storage.catch_up(dict(json.loads(stamps)), found)

    def jobs_waiting(self) -> bool:
        return self.jobs.wants_transaction

    def save(self, stamp: str) -> list[tuple[str, bytes | None]]:
        return list(self.jobs.save(stamp).items())

    def saved(self, error_name: str) -> None:
        self.jobs.ended(error_name)

    def has_unsaved(self) -> bool:
        return bool(self.app.unsaved)

    def inspect(self, what: str) -> str:
        """JSON for `window.leastSquares`, with the Driver's names."""
        app, page = self.app, self.app.page
        views: dict[str, Callable[[], object]] = {
            "targets": lambda: {
                target.name: [along * app.zoom for along in target.position]
                for target in picking.pointable_targets(page)
            },
            "readouts": lambda: page.readouts,
            "texts": lambda: page.texts,
            "scene": lambda: app.scene_name,
            "focus": lambda: app.router.interaction.focus,
            "working": lambda: bool(
                self.jobs.running or self.jobs.wants_transaction or self._mirror_waits
            ),
        }
        return json.dumps(views[what](), default=_plain)

    def reveal(self, name: str) -> None:
        """Scroll a target into view, as the Driver does before it points at one."""
        self.app.router.reveal(name)
        if target := picking.target_named(self.app.page, name):
            x, y = target.position
            if self.app.notice_covers((x * self.app.zoom, y * self.app.zoom)):
                self.app.dismiss_notice()

    def _advance(self) -> None:
        before, self._clock = self._clock, time.monotonic()
        seconds = self._clock - before
        self.app.advance(min(seconds, LONGEST_CATCH_UP) if self.app.busy else seconds)


def _plain(value: object) -> object:
    return value.tolist() if hasattr(value, "tolist") else str(value)
