"""Forecaster on the home screen, and which of its screens is on show."""

from functools import partial

from sandbox.scenes.challenge.views.view import Hub
from sandbox.scenes.challenge.views.way import Way
from sandbox.ui import Action, Notify, Outcome, Page, Rect

from .model.career import Career, RunMove
from .model.code import RunCode
from .model.contracts import CONTRACTS
from .model.run import Run
from .saving import kept_career
from .views.delivery import Delivery
from .views.emblem import emblem
from .views.ledger import RunLedger
from .views.measuring import Measuring
from .views.office import Office
from .views.toolbox import ToolChoice

DEALS = 12  # that a new run is chosen from


class ForecasterWay(Way):
    name = "forecaster"
    title = "Forecaster"
    blurb = "Buy measurements, out-forecast the machine and make the rent, eight times running."

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.record = self._store = kept_career(hub.context.storage)

    @property
    def career(self) -> Career:
        return self._store.value

    @property
    def status(self) -> str:
        if waiting := self.career.unfinished:
            return f"Contract {waiting[0].index + 1} of {CONTRACTS}"
        return f"Tier {self.career.top_tier}" if self.career.results else "Ten minutes"

    @property
    def invitation(self) -> str:
        return "Carry on" if self.career.unfinished else "Play"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblem(page, rect)

    def open(self) -> Outcome:
        if waiting := self.career.unfinished:
            return self.play(waiting[0].code)
        return self.office() if self.career.results else self.new_run(1)

    def claim(self, typed: str) -> Action | None:
        code = RunCode.found_in(typed)
        return partial(self.play, code) if code else None

    def office(self) -> Outcome:
        return [self._store.load(), self.hub.show(Office(self))]

    def new_run(self, tier: int) -> Outcome:
        deals = DEALS if self.career.runs or self.career.results else 1
        codes = (RunCode.dealt(tier, self.hub.new_key()) for _ in range(deals))
        return self.play(self.career.freshest(codes))

    def play(self, code: RunCode) -> Outcome:
        loaded = self._store.load()
        saving = self._store.change(lambda career: career.starting(code))
        return [loaded, saving, self._show(self.career.runs[code])]

    def move(self, run: Run, move: RunMove) -> tuple[Run, Outcome]:
        loaded = self._store.load()
        if run.code in self.career.results and run.code not in self.career.runs:
            return run, [self.office(), Notify("This run has ended in another window.")]
        stored = self.career.runs.get(run.code, run)
        if _phase(stored) != _phase(run):
            return run, [self._show(stored), Notify("This run has moved on in another window.")]
        saving = self._store.change(lambda career: career.after(run, move))
        after = self.career.runs[run.code]
        if _phase(after) == _phase(run):
            return after, [loaded, saving]
        return run, [loaded, saving, self._show(after)]

    def after_delivery(self, run: Run) -> Outcome:
        return self.hub.show((RunLedger if run.over else ToolChoice)(self, run))

    def _show(self, run: Run) -> Outcome:
        return self.hub.show((Delivery if run.sheet.delivered else Measuring)(self, run))


def _phase(run: Run) -> tuple[int, bool]:
    return run.index, run.sheet.delivered
