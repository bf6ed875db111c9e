"""Forger's place on the home screen."""

from sandbox.scenes.challenge.forger.model.puzzles import PUZZLES
from sandbox.scenes.challenge.forger.model.scoring import best_known
from sandbox.scenes.challenge.forger.saving import kept_bests
from sandbox.scenes.challenge.forger.views.evidence import sketch
from sandbox.scenes.challenge.forger.views.shelves import Shelves
from sandbox.scenes.challenge.views.view import Hub
from sandbox.scenes.challenge.views.way import Way
from sandbox.ui import Outcome, Page, Rect


class ForgerWay(Way):
    name = "forger"
    title = "Forger"
    blurb = "Make the machine say anything."

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.record = bests = kept_bests(hub.context.storage)
        self.shelves = Shelves(hub, bests)

    @property
    def status(self) -> str:
        solved = sum(puzzle.key in self.shelves.bests.value for puzzle in PUZZLES)
        return f"{solved} of {len(PUZZLES)}"

    def emblem(self, page: Page, rect: Rect) -> None:
        first = PUZZLES[0]
        sketch(page, rect, first, best_known(first), 1.0)

    def open(self) -> Outcome:
        return self.hub.show(self.shelves)
