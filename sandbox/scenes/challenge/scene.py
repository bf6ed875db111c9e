"""The challenge: shows one of its views at a time, and remembers where each game was left."""

import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Literal

from sandbox.engine import Dataset, Points, Undefined
from sandbox.input.file import File
from sandbox.scenes.challenge.model.campaign import LEVELS
from sandbox.scenes.challenge.model.classroom import find_codes
from sandbox.scenes.challenge.model.codes import LONGEST_MESSAGE, ClassCode, CodeError
from sandbox.scenes.challenge.model.game import Game, Mode, own_data
from sandbox.scenes.challenge.model.par import par_from
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.scenes.challenge.progress_file import ProgressFile
from sandbox.scenes.challenge.saving import ProgressStore
from sandbox.scenes.challenge.views.aiming import Aiming
from sandbox.scenes.challenge.views.class_results import ClassResults
from sandbox.scenes.challenge.views.daily_summary import daily_summary
from sandbox.scenes.challenge.views.ending import CampaignEnding
from sandbox.scenes.challenge.views.home import Home
from sandbox.scenes.challenge.views.joining import Joining, join
from sandbox.scenes.challenge.views.level_map import LevelMap
from sandbox.scenes.challenge.views.reveal import Reveal
from sandbox.scenes.challenge.views.summary import summary_of
from sandbox.scenes.challenge.views.view import Hub, once_dealt
from sandbox.scenes.challenge.views.why import Why
from sandbox.scenes.challenge.ways import WAYS
from sandbox.scenes.common.scene import Context, Scene
from sandbox.ui import Page, Rect, Shortcut
from sandbox.ui.requests import Focus, Notify, Outcome, Quit, ScrollTo


class ChallengeScene(Scene):
    help = (
        "The machine always plays the least-squares line. Commit to your answer, lock it in, and "
        "see how near you came to par, the best that can be done."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self.store = ProgressStore(context.storage)
        every_kind = ClassCode(tuple(RoundKind), len(RoundKind), 0)
        self._first_code = every_kind.reseeded(str(context.seed))
        self.ways = [way(self) for way in WAYS]
        self._records = [self.store, *(way.record for way in self.ways if way.record)]
        self.progress_file = ProgressFile(self._records, context.platform.downloads)
        self.view: Scene = Home(self, self.ways)
        self._class_results = ClassResults(self)
        self._games: dict[Mode, tuple[Game, Scene]] = {}
        self._dealt = 0
        self._launch_code = context.code

    @property
    def hosted(self) -> ClassCode:
        return self.store.progress.hosted or self._first_code

    def host(self, code: ClassCode) -> Outcome:
        if code == self.store.progress.hosted:
            return None
        return self.store.change(lambda progress: progress.hosting(code))

    def show(self, view: Scene) -> Outcome:
        top = None if type(view) is type(self.view) else ScrollTo("panel", 0)
        self.view, self.help = view, view.help or ChallengeScene.help
        return [Focus(""), top, view.enter()]

    def home(self) -> Outcome:
        return [self._load(), self.show(Home(self, self.ways))]

    def _load(self) -> Outcome:
        return [record.load() for record in self._records]

    def chosen_again(self) -> Outcome:
        return self.home()

    def open_code(self, typed: str) -> Outcome:
        for way in self.ways:
            if action := way.claim(typed):
                return action()
        return join(self, ClassCode.read(typed))

    def level_map(self) -> Outcome:
        return self.show(LevelMap(self))

    def class_results(self) -> Outcome:
        loaded, results = self.store.load(), self._class_results
        code = self.store.progress.current_class(self.hosted)
        return [loaded, self.show(results), results.open(code)]

    def play(self, game: Game) -> Outcome:
        view = Reveal if game.revealed else Aiming
        return once_dealt([game.recipe], partial(self._go_on, game, view))

    def _go_on(self, game: Game, view: Callable[[Hub, Game], Scene]) -> Outcome:
        self._games[game.mode] = game, view(self, game)
        return self.resume(game.mode)

    def finish(self, game: Game) -> Outcome:
        if game.mode is Mode.OWN_DATA:
            return self.home()
        if game.mode is Mode.CAMPAIGN:
            if game.level is LEVELS[-1]:
                return self.show(CampaignEnding(self))
            return self.level_map() if game.level.chapter else self.show(Why(self))
        summary = daily_summary if game.mode is Mode.DAILY else summary_of
        return once_dealt(game.recipes, partial(self._go_on, game, summary))

    def resume(self, mode: Mode) -> Outcome:
        return self.show(self._games[mode][1])

    def left_off(self, mode: Mode) -> Game | None:
        return self._games[mode][0] if mode in self._games else None

    def under_way(self, mode: Mode) -> Game | None:
        waiting = self.left_off(mode)
        return waiting if waiting and not waiting.finished else None

    def new_key(self) -> str:
        self._dealt += 1
        return f"{self.context.seed}/{self._dealt}"

    def enter(self) -> Outcome:
        typed, self._launch_code = self._launch_code, None
        loaded = self._load()
        try:
            return [loaded, self.open_code(typed) if typed else None]
        except CodeError as error:
            return Quit(f"the code {typed!r} {error}")

    def open_document(self, document: object) -> Outcome:
        """A progress file, or the code in a link."""
        if isinstance(document, File):
            return self.progress_file.open(document)
        assert isinstance(document, str)
        try:
            return self.open_code(document)
        except CodeError as error:
            return Notify(f"The link’s code {error}.", error=True)

    def receive(self, data: Dataset) -> Outcome:
        round_ = par_from(data)
        if isinstance(round_, Undefined):
            return Notify(f"These data make no Par round: {round_.reason}.", error=True)
        return self.play(own_data(round_))

    def paste(self, text: str) -> Outcome | Literal[False]:
        """Result codes go to the class results, and any other code is played, from any view."""
        results = self._class_results
        if (codes := find_codes(text)) or self.view is results:
            code = results.shown if self.view is results else self.hosted
            return [self.store.load(), self.show(results), results.add(codes, code)]
        try:
            return self.open_code(text[:LONGEST_MESSAGE])
        except CodeError as error:
            if isinstance(self.view, Joining) or _one_line_with_a_letter(text):
                return Notify(f"This code {error}.", error=True)
            return False

    # The rest is the present view's business.

    def layout(self, page: Page, rect: Rect) -> None:
        self.view.layout(page, rect)

    def shortcuts(self) -> Sequence[Shortcut]:
        return self.view.shortcuts()

    def end_drag(self, kept: bool, nudged: str = "") -> Outcome:
        return self.view.end_drag(kept, nudged)

    @property
    def cloud(self) -> Points | None:
        return self.view.cloud

    @property
    def busy(self) -> bool:
        return self.view.busy

    def leave(self) -> Outcome:
        return self.view.leave()

    def step(self, seconds: float) -> Outcome:
        return self.view.step(seconds)

    def skip_animations(self) -> Outcome:
        return self.view.skip_animations()

    @property
    def can_undo(self) -> bool:
        return self.view.can_undo

    @property
    def can_redo(self) -> bool:
        return self.view.can_redo

    def undo(self) -> Outcome:
        return self.view.undo()

    def redo(self) -> Outcome:
        return self.view.redo()


def _one_line_with_a_letter(text: str) -> bool:
    """No table is, so it was meant as a code."""
    return bool(re.fullmatch(r"[^\r\n]*", text.strip()) and re.search("[A-Za-z]", text))
