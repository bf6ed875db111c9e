"""What the challenge's screens have in common, and how they reach each other."""

from collections.abc import Sequence
from typing import Protocol

from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.game import Game, Mode
from sandbox.scenes.challenge.model.recipes import Recipe, dealing, takes_long
from sandbox.scenes.challenge.parts import quiet, step_dots
from sandbox.scenes.challenge.progress_file import ProgressFile
from sandbox.scenes.challenge.saving import ProgressStore
from sandbox.scenes.common.scene import Context, Scene
from sandbox.ui import Action, Outcome, Page, Rect, Shortcut
from sandbox.ui.requests import Work
from sandbox.ui.widgets import Button, IconButton, Label, Row, Widget

MOST_DOTS = 6


class Hub(Protocol):
    context: Context
    store: ProgressStore
    progress_file: ProgressFile

    @property
    def hosted(self) -> ClassCode:
        """The code that the teacher has set up."""

    def host(self, code: ClassCode) -> Outcome: ...
    def show(self, view: Scene) -> Outcome: ...
    def home(self) -> Outcome: ...
    def level_map(self) -> Outcome: ...
    def class_results(self) -> Outcome: ...
    def play(self, game: Game) -> Outcome: ...
    def finish(self, game: Game) -> Outcome: ...
    def resume(self, mode: Mode) -> Outcome: ...

    def left_off(self, mode: Mode) -> Game | None:
        """The last game in this mode, finished or not."""

    def under_way(self, mode: Mode) -> Game | None: ...

    def open_code(self, typed: str) -> Outcome:
        """Play a code of any way to play. Raises CodeError."""

    def new_key(self) -> str:
        """Names a game that has not been dealt before."""


class ChallengeView(Scene):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub.context)
        self.hub = hub

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("escape", "Back to the ways to play", self.hub.home)]

    def heading(self, page: Page, rect: Rect, title: str, aside: str = "") -> Rect:
        """Put a title and the way back at the top of `rect`, and return the rest."""
        sizes = page.sizes
        head, rest = rect.split_y(sizes.slim, sizes.gap)
        back = Button("back", "← Back", self.hub.home, hug=True, small=True)
        stars = Label(aside, colour=page.theme.player, bold=True, hug=True)
        Row(back, Label(title, sizes.heading, bold=True), stars, gap=sizes.padding).place(
            page, head
        )
        return rest


def way_out(hub: Hub, game: Game) -> Action:
    return hub.level_map if game.mode is Mode.CAMPAIGN else hub.home


def game_header(page: Page, hub: Hub, game: Game) -> Widget:
    page.readout("round", game.index + 1)
    marks = None
    if game.mode is Mode.CAMPAIGN:
        words = (
            f"Level {game.level.number}"
            if page.compact
            else f"Level {game.level.number} · {game.round.kind.label}"
        )
    elif game.own and game.own.data:
        words = game.own.data.title or game.mode.value
    else:
        name = game.mode.value if game.mode in (Mode.DAILY, Mode.CLASS) else "Round"
        words = f"{name} {game.index + 1} of {game.length}"
    if 1 < game.length <= MOST_DOTS:
        pitch = page.sizes.small + (2 if not page.compact else -3)
        reached = [page.theme.player] * (game.index + 1)
        marks = step_dots(reached + [page.theme.rule] * (game.length - len(reached)), pitch)
    return Row(IconButton("back", "left", way_out(hub, game), "Back"), quiet(page, words), marks)


def once_dealt(recipes: Sequence[Recipe], then: Action) -> Outcome:
    slow = list(filter(takes_long, recipes))
    return Work(dealing(slow), lambda _: then(), "Dealing") if slow else then()
