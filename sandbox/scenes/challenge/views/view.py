"""What the challenge's screens have in common, and how they reach each other."""

from collections.abc import Sequence
from typing import Protocol

from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.game import Game, Mode
from sandbox.scenes.challenge.saving import ProgressStore
from sandbox.scenes.common.scene import Context, Scene
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.requests import Outcome
from sandbox.ui.screen import Shortcut
from sandbox.ui.widgets.buttons import Button
from sandbox.ui.widgets.layout import Row
from sandbox.ui.widgets.text import Label


class Hub(Protocol):
    context: Context
    store: ProgressStore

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
        head, rest = rect.split_y(min(sizes.control, 36), sizes.gap)
        Row(
            Button("back", "← Back", self.hub.home, hug=True, small=True),
            Label(title, sizes.heading, bold=True),
            Label(aside, colour=page.theme.player, bold=True, hug=True),
            gap=sizes.padding,
        ).place(page, head)
        return rest
