"""The window and its fixed-timestep loop."""

import ctypes
import os
import sys
import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from importlib import import_module
from pathlib import Path

import pygame

from sandbox.app.application import LONGEST_CATCH_UP, App
from sandbox.app.faults import record
from sandbox.app.jobs import Jobs
from sandbox.app.launch import Launch, LaunchError, could_not_start
from sandbox.input.events import Event, Key, Move, Release, Resize
from sandbox.shell.desktop.canvas import render, render_png
from sandbox.shell.desktop.composition import Composition
from sandbox.shell.desktop.disk.host import DiskHost
from sandbox.shell.desktop.disk.storage import DiskStorage
from sandbox.shell.desktop.placing import open_window
from sandbox.shell.desktop.repaint import Repainter
from sandbox.shell.desktop.sound import Speaker
from sandbox.shell.desktop.threads import ThreadedJobs
from sandbox.shell.desktop.translate import Translator
from sandbox.shell.garbage import collect_seldom
from sandbox.steps import Steps, in_one_long_step
from sandbox.ui import Page, Rect, Settings
from sandbox.ui.requests import Quit, RenderPng
from sandbox.ui.widgets.icons import logo

FRAME = 1 / 60
DOZE_AFTER = 1.0  # seconds without input, after which the loop looks for more less often
DOZE = 0.03
LARGE_CLOUD = 200_000
CURSORS = {
    "arrow": pygame.SYSTEM_CURSOR_ARROW,
    "hand": pygame.SYSTEM_CURSOR_HAND,
    "move": pygame.SYSTEM_CURSOR_SIZEALL,
    "vertical": pygame.SYSTEM_CURSOR_SIZENS,
    "horizontal": pygame.SYSTEM_CURSOR_SIZEWE,
    "cross": pygame.SYSTEM_CURSOR_CROSSHAIR,
    "text": pygame.SYSTEM_CURSOR_IBEAM,
}


class Window(DiskHost):
    """The app's host on a real screen."""

    def __init__(self, launch: Launch, data_folder: Path | None = None) -> None:
        _open_display()
        super().__init__(DiskStorage(data_folder or _data_folder()))
        self.jobs: Jobs = ThreadedJobs()
        self._cursor = "arrow"
        self._repainter, self._speaker = Repainter(), Speaker()
        self._translator, self._composition = Translator(), Composition()
        try:
            self.app = App(launch, self)
            # A file that fails at once is reported without a window flashing up.
            self.app.finish_work(timeout=0.2)
            self.app.page  # noqa: B018  a scene may fail only when it is laid out
        except LaunchError:
            raise
        except Exception as error:
            where = record(self.storage, error) or ""
            raise LaunchError(f"{could_not_start(error)}. {where}".strip()) from error
        if self.exit_error:
            raise LaunchError(self.exit_error)
        self.screen = open_window(launch.size)
        self.screen.set_icon(_icon())
        self.screen.show()
        pygame.key.set_repeat(350, 35)
        if launch.fullscreen:
            self.toggle_fullscreen()
        collect_seldom()
        # Loading this on first use would stall the output table, and now would slow the launch.
        self.preload = threading.Timer(1.0, import_module, ["mpmath"])
        self.preload.daemon = True
        self.preload.start()

    def run(self) -> None:
        last_frame = last_input = time.perf_counter()
        while self.exit_error is None:
            now = time.perf_counter()
            events = pygame.event.get()
            self.guarded_frame(events, min(now - last_frame, LONGEST_CATCH_UP))
            last_frame = now
            if events or self.app.busy:
                last_input = now
            pause = FRAME if now - last_input < DOZE_AFTER else DOZE
            time.sleep(max(now + pause - time.perf_counter(), 0))
        if self.exit_error:
            raise LaunchError(self.exit_error)

    def guarded_frame(self, events: Sequence[pygame.Event], seconds: float) -> None:
        try:
            self.frame(events, seconds)
        except Exception as error:  # a fault in one scene must not end a lesson
            self.app.recover(error)

    def frame(self, events: Sequence[pygame.Event], seconds: float) -> None:
        if self.draw_frame(events, seconds):
            self.screen.flip()

    def draw_frame(self, events: Sequence[pygame.Event], seconds: float) -> bool:
        """From input to the finished surface. Returns whether the picture changed."""
        app, window = self.app, self.screen
        if window.size != app.size:
            app.handle(Resize(window.size))
        if any(event.type == pygame.QUIT for event in events):
            app.perform(Quit())
        if any(event.type in (pygame.WINDOWEXPOSED, pygame.WINDOWSIZECHANGED) for event in events):
            self._repainter = Repainter()
        app.advance(seconds)
        ours = self._translated(events)
        for event, following in zip(ours, [*ours[1:], None], strict=False):
            if not (isinstance(event, Move) and isinstance(following, Move)):
                app.handle(event)
        edited = any(isinstance(event, Release | Key) for event in ours)
        if edited and len(app.scene.cloud or ()) > LARGE_CLOUD:
            release_freed_memory()

        if app.cursor != self._cursor:
            self._cursor = app.cursor
            with suppress(pygame.error):  # some systems have no such cursor
                pygame.mouse.set_cursor(CURSORS[app.cursor])
        surface = window.get_surface()
        zoom = app.zoom * surface.width / window.size[0]  # a HiDPI surface outgrows its window
        return self._repainter.draw(surface, zoom, self._composition.follow(app.page, app.zoom))

    def _translated(self, events: Sequence[pygame.Event]) -> list[Event]:
        translator, composition, size = self._translator, self._composition, self.screen.size
        translator.hears_text = composition.listening
        ours = [translator.translate(e, size) for e in events if not composition.takes(e)]
        if composition.text and not translator.key_is_down:
            ours.append(composition.swallowed(self.app.page))
        return list(filter(None, ours))

    def copy(self, text: str) -> bool:
        try:
            pygame.scrap.put_text(text.replace("\0", ""))
        except pygame.error:
            return False
        return True

    def play(self, sound: str) -> None:
        self._speaker.play(sound)

    def render_png(self, request: RenderPng) -> Steps[bytes]:
        return in_one_long_step(render_png(request))

    def toggle_fullscreen(self) -> None:
        super().toggle_fullscreen()
        if self.fullscreen:
            self.screen.set_fullscreen(desktop=True)
        else:
            self.screen.set_windowed()


def play(launch: Launch) -> None:
    window = Window(launch)
    try:
        window.run()
    finally:
        try:
            window.app.close()
        except Exception as error:
            where = record(window.storage, error) or repr(error)
            raise LaunchError(f"something went wrong while closing. {where}") from error
        finally:
            pygame.display.quit()


def _open_display() -> None:
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    os.environ.setdefault("SDL_IME_SHOW_UI", "1")  # the system lists the words to choose from
    os.environ.setdefault("SDL_VIDEO_X11_WMCLASS", "least-squares")
    os.environ.setdefault("SDL_VIDEO_ALLOW_SCREENSAVER", "1")
    os.environ.setdefault("SDL_MOUSE_FOCUS_CLICKTHROUGH", "1")
    # Wayland's library complains aloud if this is unset, even when it is only being tried.
    os.environ.setdefault("XDG_RUNTIME_DIR", "/run/user")
    with suppress(pygame.error):
        pygame.display.init()
    # With no screen SDL quietly picks a driver that shows nothing.
    unseen = pygame.display.get_init() and pygame.display.get_driver() in ("offscreen", "dummy")
    if not pygame.display.get_init() or (unseen and "SDL_VIDEODRIVER" not in os.environ):
        raise LaunchError(
            "there is no display to open a window on; --screenshot OUT.png needs none"
        )


def _data_folder() -> Path:
    if sys.platform == "win32" and (roaming := os.environ.get("APPDATA")):
        return Path(roaming, "least-squares")  # SDL gives the same, but ignores the variable
    try:
        return Path(pygame.system.get_pref_path("", "least-squares"))
    except pygame.error:  # it cannot be made; saving will say so, and play goes on
        return Path.home() / ".least-squares"


def _icon() -> pygame.Surface:
    page = Page(Rect(0, 0, 64, 64), Settings())
    page.box(page.rect, page.theme.card)
    logo(page, page.rect.inset(7))
    return render(page.shapes, (64, 64), 1)


def release_freed_memory() -> None:
    """glibc keeps freed arrays resident once small blocks have settled in among them, which
    doubles the memory that editing a million points appears to need. Other systems do not."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
