"""Quick five on the home screen."""

from sandbox.scenes.challenge.model import game
from sandbox.scenes.challenge.model.game import Mode
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.way import Way
from sandbox.ui import Outcome, Page, Rect


class QuickWay(Way):
    name = "quick"
    title = "Quick five"
    blurb = "Five lines by eye. New? Start here."

    @property
    def status(self) -> str:
        if waiting := self.hub.under_way(Mode.QUICK):
            return f"{len(waiting.stars)} of 5 played"
        best = self.hub.store.progress.best_quick
        return f"Best: ★ {best}" if best else "Two minutes"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.quick(page, rect)

    def open(self) -> Outcome:
        if self.hub.under_way(Mode.QUICK):
            return self.hub.resume(Mode.QUICK)
        return self.hub.play(game.quick_five(self.hub.new_key()))
