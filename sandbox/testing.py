"""Play Least Squares with no window, through the same events and route as a real one."""

from __future__ import annotations

import shutil
import tempfile
import weakref
from datetime import date
from pathlib import Path
from typing import TYPE_CHECKING, Any

from sandbox.app.application import App
from sandbox.app.jobs import Jobs
from sandbox.app.launch import DEFAULT_WINDOW, Launch, LaunchError
from sandbox.files.local import file_at
from sandbox.input import events
from sandbox.input.events import Position
from sandbox.input.keymap import combo
from sandbox.shell.desktop.disk.host import DiskHost
from sandbox.shell.desktop.disk.storage import DiskStorage, write_atomically
from sandbox.steps import Steps, in_one_long_step
from sandbox.ui import THEMES, picking
from sandbox.ui.requests import RenderPng

if TYPE_CHECKING:
    import pygame

    from sandbox.shell.desktop.repaint import Offscreen

TargetOrPosition = str | Position  # a target's name, or a position in window pixels
_UNPRINTED = {"\n": "enter", "\t": "tab"}


class HeadlessHost(DiskHost):
    """Keeps what a window would have passed to the system. It uses no thread and no lock."""

    def __init__(self, data_folder: Path) -> None:
        super().__init__(DiskStorage(data_folder, locks=False))
        self.jobs = Jobs(seconds_a_frame=0)
        self.clipboard = ""
        self.sounds: list[str] = []

    def copy(self, text: str) -> bool:
        self.clipboard = text
        return True

    def play(self, sound: str) -> None:
        self.sounds.append(sound)

    def render_png(self, request: RenderPng) -> Steps[bytes]:
        from sandbox.shell.desktop.canvas import render_png

        return in_one_long_step(render_png(request))


class Driver:
    """Each call returns once background work has ended, unless `waits` is set to False.
    Then each `advance` takes the work one step further.

    A bad scene, file, code or theme raises `LaunchError`. Nothing that a scene raises is caught.
    """

    def __init__(
        self,
        scene: str | None = None,
        size: tuple[int, int] = DEFAULT_WINDOW,
        seed: int = 0,
        *,
        file: str | Path | None = None,
        code: str | None = None,
        theme: str | None = None,
        projector: bool = False,
        data_folder: str | Path | None = None,
        today: date | None = None,
    ) -> None:
        if theme is not None and theme not in THEMES:
            raise LaunchError(f"there is no theme “{theme}”; choose from {', '.join(THEMES)}")
        if data_folder is None:
            data_folder = tempfile.mkdtemp(prefix="least-squares-")
            weakref.finalize(self, shutil.rmtree, data_folder, ignore_errors=True)
        self.data_folder = Path(data_folder)
        self.host = HeadlessHost(self.data_folder)
        self.waits = True
        self._screen: Offscreen | None = None
        self.touch = False  # whether presses are a finger's
        self._pointer: Position = (0.0, 0.0)
        opened, today = file_at(file) if file else None, today or date.today()
        launch = Launch(scene, opened, code, theme, projector, size, seed=seed, today=today)
        self.app = App(launch, self.host)
        self.app.finish_work()
        if self.host.exit_error:
            raise LaunchError(self.host.exit_error)

    @property
    def scene(self) -> str:
        return self.app.scene_name

    @property
    def targets(self) -> dict[str, Position]:
        """All that can be clicked or dragged now; of a large cloud, the first 2,000 points."""
        found = picking.pointable_targets(self.app.page)
        return {target.name: self._in_pixels(target.position) for target in found}

    @property
    def readouts(self) -> dict[str, Any]:
        """The unrounded value behind each number on show; None when it is undefined."""
        return dict(self.app.page.readouts)

    @property
    def texts(self) -> list[str]:
        return self.app.page.texts

    @property
    def focus(self) -> str | None:
        return self.app.router.interaction.focus

    @property
    def clipboard(self) -> str:
        return self.host.clipboard

    @property
    def sounds(self) -> list[str]:
        return self.host.sounds

    def says(self, words: str) -> bool:
        """Whether any string on screen contains these words, in any letter case."""
        return any(words.casefold() in text.casefold() for text in self.texts)

    def at(self, x: float, y: float, plot: int = 0) -> Position:
        """The window position of a place in data units, on the first plot unless told otherwise."""
        return self._in_pixels(self.app.page.plots[plot].to_screen(x, y))

    def send(self, event: events.Event) -> None:
        self.app.handle(event)
        if self.waits:
            self.app.finish_work()

    def move(self, place: TargetOrPosition) -> None:
        self._pointer = self._position(place)
        self.send(events.Move(self._pointer))

    def press(self, place: TargetOrPosition | None = None, *, shift: bool = False) -> None:
        self.move(self._pointer if place is None else place)
        self.send(events.Press(self._pointer, shift, touch=self.touch))

    def release(self, place: TargetOrPosition | None = None) -> None:
        if place is not None:
            self.move(place)
        self.send(events.Release(self._pointer))

    def click(self, place: TargetOrPosition, *, shift: bool = False) -> None:
        self.press(place, shift=shift)
        self.release()

    def drag(
        self,
        place: TargetOrPosition,
        *,
        by: Position | None = None,
        to: TargetOrPosition | None = None,
        steps: int = 8,
        shift: bool = False,
    ) -> None:
        if (by is None) == (to is None):
            raise TypeError("drag takes either by= or to=")
        x, y = self._position(place)
        end = (x + by[0], y + by[1]) if by else self._position(to or place)
        self.press((x, y), shift=shift)
        for step in range(1, steps):
            self.move((x + (end[0] - x) * step / steps, y + (end[1] - y) * step / steps))
        self.release(end)

    def pinch(self, place: TargetOrPosition, spread: float, by: Position = (0, 0)) -> None:
        """Two fingers on either side of a place move `spread` times as far apart, and along."""
        x, y = self._position(place)
        self.send(events.Press((x - 40, y), touch=True))
        self.send(events.SecondFinger((x + 40, y)))
        x, y = x + by[0], y + by[1]
        self.send(events.SecondFinger((x + 40 * spread, y)))
        self.release((x - 40 * spread, y))
        self.send(events.SecondFinger(None))

    def wheel(self, place: TargetOrPosition, notches: float) -> None:
        self.move(place)
        self.send(events.Wheel(self._pointer, notches))

    def key(self, keys: str) -> None:
        """One key, such as "enter" or "ctrl+z". Use `type` to enter text."""
        key = combo(keys)
        self.send(events.Paste(self.clipboard) if key == "ctrl+v" else events.Key(key))

    def type(self, text: str) -> None:
        for character in text:
            self.key(_UNPRINTED.get(character, character))
            if character not in _UNPRINTED:
                self.send(events.Typed(character))

    def paste(self, text: str) -> None:
        self.send(events.Paste(text))

    def drop(self, path: str | Path) -> None:
        self.send(events.Drop(file_at(path)))

    def resize(self, size: tuple[int, int] | int, height: int = 0) -> None:
        """`resize((1024, 600))`, or `resize(1024, 600)`."""
        self.send(events.Resize((size, height) if isinstance(size, int) else size))

    def lose_focus(self) -> None:
        self.send(events.Cancel())

    def advance(self, seconds: float) -> None:
        self.app.advance(seconds)
        if self.waits:
            self.app.finish_work()

    def close(self) -> None:
        """Quit as the window's close button does."""
        self.app.close()

    def render(self) -> pygame.Surface:
        """A copy of the screen, on which only what changed is drawn again, as in the window."""
        from sandbox.shell.desktop.repaint import Offscreen  # nothing else here needs pygame

        self._screen = self._screen or Offscreen()
        return self._screen.draw(self.app.page.shapes, self.app.size, self.app.zoom).copy()

    def screenshot(self, path: str | Path) -> None:
        from sandbox.shell.desktop.canvas import png_bytes, render

        page = self.app.page
        picture = render(page.shapes, (page.rect.width, page.rect.height), self.app.zoom)
        write_atomically(Path(path), png_bytes(picture))

    def _position(self, place: TargetOrPosition) -> Position:
        if not isinstance(place, str):
            return place
        self.app.router.reveal(place)  # as a player would scroll to it
        target = picking.target_named(self.app.page, place)
        if target is None:
            raise KeyError(f"no target “{place}”; there are: {', '.join(list(self.targets)[:80])}")
        position = self._in_pixels(target.position)
        if self.app.notice_covers(position):
            self.app.dismiss_notice()
        return position

    def _in_pixels(self, position: Position) -> Position:
        return position[0] * self.app.zoom, position[1] * self.app.zoom
