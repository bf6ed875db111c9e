"""The application: the current scene, its overlays, and the requests that they make."""

import sys
import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial
from math import inf
from typing import Any

from sandbox.app.chrome import frame
from sandbox.app.chrome.notices import Notices
from sandbox.app.chrome.progress import ProgressDialog
from sandbox.app.chrome.shortcuts import global_shortcuts
from sandbox.app.faults import Recovery
from sandbox.app.host import Host, pass_on
from sandbox.app.jobs import Job, SaveJob
from sandbox.app.launch import Launch
from sandbox.app.preferences import Preferences, with_setting
from sandbox.app.saves import Saves
from sandbox.files.data_folder import remove_everything
from sandbox.files.store import cause
from sandbox.input import events, keymap
from sandbox.input.file import File
from sandbox.memo import Memo
from sandbox.scenes import catalogue
from sandbox.scenes.common.scene import Context, Scene
from sandbox.ui import (
    Cursor,
    Page,
    Rect,
    Screen,
    Settings,
    Shortcut,
    ShowOverlay,
    picking,
    requests,
)
from sandbox.ui.requests import Outcome, Request
from sandbox.ui.router import Router

STEP = 1 / 120
LONGEST_CATCH_UP = 0.25  # seconds, as after a window is moved on Windows, or a tab is hidden
UNASKED_ERROR_SECONDS = 2.0
LAST_SAVE_SECONDS = 5.0  # after which quitting asks
TIDYING_SECONDS = 1.0  # for cancelled work to remove its half-written file before the program ends


class App:
    def __init__(self, launch: Launch, host: Host) -> None:
        self.host, self.size = host, launch.size
        self._preferences = Preferences(host)
        saved, problem = self._preferences.store.load()
        settings = replace(saved, theme=launch.theme or saved.theme, projector=launch.projector)
        self.context = Context(
            launch.seed,
            host.storage,
            host.reopen,
            launch.today,
            settings,
            launch.code,
            host.platform,
        )
        self.scenes: dict[str, Scene] = {}
        self.overlays: list[tuple[Screen, str | None]] = []  # each with the focus to give back
        self.notices = Notices()
        self.router = Router(self)
        self._jobs = host.jobs
        self._saves = Saves(self.notices)
        self._recovery = Recovery(host.storage, self.perform)
        self.memo = Memo()
        self.memo.activate()
        self._page: Page | None = None
        self._unspent = 0.0

        self.scene_name = launch.first_scene()
        self.perform(requests.OpenScene(self.scene_name))
        self.perform(requests.Notify(problem, error=True) if problem else None)
        if launch.file:
            self.perform(self._open(requests.OpenFile(launch.file), at_launch=True))

    @property
    def settings(self) -> Settings:
        return self.context.settings

    @property
    def scene(self) -> Scene:
        return self.scenes[self.scene_name]

    @property
    def screen(self) -> Screen:
        """What has the player's attention: a wait for work, the top overlay, or the scene."""
        return self._screens()[-1]

    @property
    def zoom(self) -> float:
        """Window pixels in a layout unit."""
        return frame.zoom_for(self.size, self.settings.projector)

    @property
    def cursor(self) -> Cursor:
        return self.router.cursor

    @property
    def busy(self) -> bool:
        waiting = self._jobs.running or self.notices.busy
        return bool(waiting) or any(screen.busy for screen in self._screens())

    @property
    def unsaved(self) -> list[str]:
        """Why saves have failed. `advance` tries them again."""
        return self._saves.problems

    @property
    def page(self) -> Page:
        """The layout of the present state, made again after anything that could change it."""
        if self._page is None:
            with self.memo.frame():
                page = self._lay_out()
                self._page = self._lay_out() if self.router.follow(page) else page
        return self._page

    def shortcuts(self) -> list[Shortcut]:
        screen = self.screen
        everywhere = global_shortcuts(self.settings, self.scene, covered=screen is not self.scene)
        if screen is not self.scene and (self._jobs.foreground or picking.fields(self.page)):
            # A letter was meant for a field, though none may have focus yet.
            everywhere = [each for each in everywhere if not keymap.types_text(each.keys)]
        return [*screen.shortcuts(), *everywhere]

    def handle(self, event: events.Event) -> None:
        self.memo.activate()
        interaction, dismissing = self.router.interaction, False
        match event:
            case events.Press(position) if self.notice_covers(position):
                self.dismiss_notice()
                return
            case events.Press(double=False) | events.Key(repeat=False):
                dismissing = self.notices.acknowledge()
            case events.Paste() | events.Drop():
                self.notices.acknowledge()
            case events.Resize(size):
                self.size = size
        hover = interaction.hover
        self.router.handle(event, dismissing)
        if not isinstance(event, events.Move) or interaction.held or hover != interaction.hover:
            self._page = None

    def follow_system(self, preferred: dict[str, Any]) -> None:
        """Take the system's value for each setting that the user has not chosen."""
        followed = {name: preferred[name] for name in self.settings.from_system & preferred.keys()}
        if any(getattr(self.settings, name) != value for name, value in followed.items()):
            self.context.settings = replace(self.settings, **followed)
            self.perform(None)

    def notice_covers(self, position: events.Position) -> bool:
        return self.notices.covers(self.page, self.router.in_units(position))

    def dismiss_notice(self) -> None:
        self.notices.acknowledge(at_once=True)
        self._page = None

    def advance(self, seconds: float) -> None:
        """Begin a frame: take the fixed steps that fit in this much more time."""
        self._recovery.begin_frame()
        self._retry_saves(seconds)
        self._jobs.wait(self._jobs.seconds_this_frame)
        self._collect_work()
        self._unspent += seconds
        while self._unspent >= STEP - 1e-9 and self.busy:
            self._unspent -= STEP
            for job in self._jobs.running:
                job.age += STEP
            self.notices.step(STEP)
            for screen in self._screens():
                self.perform(screen.step(STEP) if screen.busy else None)
        self._unspent = min(self._unspent, STEP) if self.busy else 0.0

    def finish_work(self, timeout: float | None = None) -> None:
        """Wait for background work, and for any that it leads to."""
        while any(not job.cancelled for job in self._jobs.running):
            self._jobs.wait(timeout)
            if not self._collect_work():
                return

    def close(self) -> None:
        """Save what is unsaved. A fault in one step is raised only after all the others."""
        self.dismiss_notice()
        steps: list[Callable[[], object]] = [
            self.router.cancel,
            partial(self.router.focus, None),
            self._jobs.make_way,
            *(partial(self._leave, scene) for scene in self.scenes.values()),
            partial(self._jobs.wait, None),
            partial(self._jobs.wait, TIDYING_SECONDS, for_cancelled=True),
            self.finish_work,
            partial(self._retry_saves, inf),
            self.finish_work,
        ]
        with ExitStack() as stack:
            for step in reversed(steps):
                stack.callback(step)
        for error in dict.fromkeys([*self.notices.errors, *self.unsaved]):
            print(error, file=sys.stderr)  # there is no window left to show it in

    def recover(self, error: Exception) -> None:
        """For the window to call after a fault. The Driver never does."""
        self._recovery.attempt(self.router.cancel)
        notice = self._recovery.after(error, self.scene, covered=bool(self.overlays))
        self.dismiss_notice()
        self.notices.show(notice)

    def perform(self, outcome: Outcome) -> None:
        self._page = None
        if isinstance(outcome, Request):
            self._carry_out(outcome)
        elif outcome:
            for part in outcome:
                self.perform(part)
        if self.settings.reduced_motion and self.scene_name in self.scenes:
            for screen in self._screens():
                if due := screen.skip_animations():
                    self.perform(due)

    def _carry_out(self, request: Request) -> None:
        match request:
            case requests.OpenScene(name, data, document):
                self._open_scene(name)
                self.perform(self.scene.receive(data) if data else None)
                self.perform(self.scene.open_document(document) if document else None)
            case ShowOverlay(overlay):
                self.router.cancel()
                self.overlays.append((overlay, self.router.interaction.focus))
                self.router.focus(None)
            case requests.CloseOverlay() if self.overlays:
                self.router.focus(self.overlays.pop()[1])
            case requests.Notify():
                self.notices.show(request)
            case requests.Focus(target, draft):
                self.router.focus(target, draft)
                self.router.reveal(target)
                self._page = None  # it was laid out before the field had its caret
            case requests.ScrollTo(scroller, offset):
                self.router.interaction.scroll[scroller] = offset
            case requests.Define(term):
                from sandbox.dialogs.glossary.dialog import Glossary

                self.perform(ShowOverlay(Glossary(term)))
            case requests.ChangeSetting(name, value):
                self.context.settings = with_setting(name, value, self.settings)
                self.perform(self._preferences.keep(name, value))
            case requests.OpenFile(File()) | requests.OpenText() | requests.ChooseColumns():
                self.perform(self._open(request))
            case requests.Work():
                if request.title:
                    self.router.cancel()
                    self._jobs.make_way()
                self._jobs.start(Job(request))
            case requests.Save():
                self._jobs.start(SaveJob(self._saves.work(request)))
            case requests.RemoveEverything():
                self._remove_everything()
            case requests.Quit("", False) if self._would_lose_work():
                from sandbox.app.quitting import STILL_SAVING, UnsavedQuestion

                asked = isinstance(self.screen, UnsavedQuestion)  # so asking twice always quits
                question = ShowOverlay(UnsavedQuestion(self.unsaved or [STILL_SAVING]))
                self.perform(requests.Quit(confirmed=True) if asked else question)
            case requests.PlaySound() if not self.settings.sound:
                pass
            case _:
                self.perform(pass_on(request, self.host))

    def _open_scene(self, name: str) -> None:
        self.router.cancel()
        self.router.focus(None)
        self.overlays.clear()
        self.router.interaction.scroll.pop("panel", None)  # every scene has one
        left = self.scenes.get(self.scene_name)
        if name not in self.scenes:
            self.scenes[name] = catalogue.SCENES[name].make(self.context)
        self.scene_name = name  # first, so that a scene that raises on leaving is still left
        if self.scene is not left:
            try:
                self._leave(left)
            finally:
                self.perform(self.scene.enter())
        else:
            self.perform(self.scene.chosen_again())

    def _leave(self, scene: Scene | None) -> None:
        self.perform(scene.leave() if scene else None)

    def _would_lose_work(self) -> bool:
        """Saves what is being typed, and waits: a failure must be known while there is a window."""
        self.router.commit_typing()
        end = time.monotonic() + LAST_SAVE_SECONDS
        while self._jobs.saving and time.monotonic() < end:
            self._jobs.wait(STEP)
            self._collect_work()
        return bool(self.unsaved) or self._jobs.saving

    def _remove_everything(self) -> None:
        """Saves that are under way end first, and those that failed are never tried again."""
        self.router.focus(None)
        self._jobs.make_way()
        self.finish_work()
        self.dismiss_notice()
        self._saves = Saves(self.notices)
        self._preferences = Preferences(self.host)
        settings = replace(self._preferences.store.empty, projector=self.settings.projector)
        self.context = replace(self.context, settings=settings, code=None)
        try:
            remove_everything(self.host.storage)
            notice = requests.Notify("Everything has been removed.")
        except OSError as error:
            notice = requests.Notify(f"Could not remove everything: {cause(error)}.", error=True)
        self.scenes = {"menu": catalogue.SCENES["menu"].make(self.context)}
        self.scene_name = "menu"
        self.perform([requests.OpenScene("menu"), self.scene.enter(), notice])

    def _retry_saves(self, seconds: float) -> None:
        for save in self._saves.due(seconds):
            self.perform(save)

    def _lay_out(self) -> Page:
        rect = Rect(0, 0, *self.router.in_units(self.size))
        sizes = frame.sizes_for(self.size, self.settings.projector)
        page = Page(rect, self.settings, self.router.interaction, sizes)
        frame.lay_out(page, self.scene_name, self.scene, self._screens()[1:], self.notices)
        return page

    def _screens(self) -> list[Screen]:
        screens = [self.scene, *(overlay for overlay, _ in self.overlays)]
        if job := self._jobs.foreground:
            cancel = self._jobs.cancel_foreground
            screens.append(ProgressDialog(job.work.title, job.progress, job.age, cancel))
        return screens

    def _collect_work(self) -> bool:
        collected = False
        for job in self._jobs.finished():
            collected = True
            self._page, errors = None, self.notices.errors
            self.perform(job.outcome())
            if not job.work.title and self.notices.errors != errors:
                self.notices.hold_errors(UNASKED_ERROR_SECONDS)
        return collected

    def _open(self, request: Request, at_launch: bool = False) -> Outcome:
        from sandbox.app.opening import opening  # late, for a quick launch

        return opening(request, self.host, self.scene_name, self.settings.code_page, at_launch)
