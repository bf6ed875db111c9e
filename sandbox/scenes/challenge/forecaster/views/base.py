"""What Forecaster's screens have in common."""

from collections.abc import Sequence
from typing import Protocol

from sandbox.scenes.challenge.parts import quiet, step_dots
from sandbox.scenes.challenge.views.view import Hub
from sandbox.scenes.common.scene import Scene
from sandbox.ui import Colour, Outcome, Page, Rect, Shortcut
from sandbox.ui.numbers import fixed
from sandbox.ui.widgets import Drawing, IconButton, Label, Row, Widget

from ..model.career import Career, RunMove
from ..model.code import RunCode
from ..model.contracts import CONTRACTS
from ..model.run import Run


class Desk(Protocol):
    hub: Hub

    @property
    def career(self) -> Career: ...

    def office(self) -> Outcome: ...
    def new_run(self, tier: int) -> Outcome: ...
    def play(self, code: RunCode) -> Outcome: ...
    def after_delivery(self, run: Run) -> Outcome: ...

    def move(self, run: Run, move: RunMove) -> tuple[Run, Outcome]:
        """Make and save a move. Gives the run for this screen, which another may replace."""


class RunView(Scene):
    help = (
        "Buy measurements, then forecast the shaded range. The nearer you are to the truth there, "
        "the more you are paid. Pay eight rents to win. The clients and their data are made up."
    )

    def __init__(self, desk: Desk, run: Run) -> None:
        super().__init__(desk.hub.context)
        self.desk, self.run = desk, run

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("escape", "Leave; the run waits for you", self.desk.office)]

    def move(self, move: RunMove) -> Outcome:
        self.run, outcome = self.desk.move(self.run, move)
        return outcome

    def header(self, page: Page) -> Widget:
        page.readout("contract", number := self.run.index + 1)
        theme, to_come = page.theme, CONTRACTS - number
        colours = [theme.passed] * self.run.index + [theme.player] + [theme.rule] * to_come
        dots = step_dots(colours, 9 if page.compact else 14)
        words = quiet(page, f"Contract {number} of {CONTRACTS}")
        return Row(IconButton("back", "left", self.desk.office, "Back"), words, dots)


def purse(page: Page, coins: int, size: float, colour: Colour | None = None) -> Widget:
    """A coin, and how many."""
    page.readout("coins", coins)

    def coin(page: Page, rect: Rect) -> None:
        page.disc(rect.centre, size * 0.42, page.theme.player)
        page.disc(rect.centre, size * 0.27, None, page.theme.card.faded(0.5), 1.5)

    amount = Label(fixed(coins, 0), size, colour or page.theme.player, bold=True)
    return Row(Drawing(coin, size, width=size * 0.84), amount, gap=size / 4)
