"""What would have paid more. Each idea is played out on the contract's own measurements."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from sandbox.engine.models import Model

from .assignment import Assignment, Payout
from .run import Run
from .source import Quirk
from .tools import MACHINE, ForecastTool, Method, suited_tools

WORTH_SAYING = 5  # coins
FEWEST_ADVISED = 6


class Hindsight(NamedTuple):
    gain: int
    method: Method | None = None  # another way to fit
    extra: tuple[int, ...] = ()  # more stations to buy
    stop_after: int | None = None
    lucky: bool = False  # the player's own method suited the source better

    @property
    def tools(self) -> tuple[ForecastTool, ...]:
        return self.method.tools if self.method else ()


def hindsight(run: Run) -> Hindsight | None:
    """The best idea for the contract just delivered. It tries no tool that suits another source."""
    refits = list(_refits(run.now))
    earned = [idea for idea in refits if not idea.lucky]  # luck is blamed only if no fit would help
    at_hand = [idea for idea in earned if all(map(run.now.holds, idea.tools))]
    for ideas in at_hand, earned, refits, _other_purchases(run):
        best = max(ideas, key=lambda idea: idea.gain, default=None)
        if best and best.gain >= WORTH_SAYING:
            return best
    return None


def _suited_methods(done: Assignment) -> list[Method]:
    source = done.contract.source
    methods = [Method(suited_tools(source.pattern, source.quirk))]
    shape = Method(suited_tools(source.pattern, Quirk.NONE))
    if strays := tuple(row for row, each in enumerate(done.measurements) if each.stray):
        methods.append(replace(shape, left_out=strays))
    if source.quirk is Quirk.GLITCHY and shape.model is Model.LINE:
        methods.append(shape.switched(ForecastTool.STICKS))
    return methods


def _refits(done: Assignment) -> Iterator[Hindsight]:
    for method in MACHINE, *_suited_methods(done):
        lucky = method == MACHINE and done.sheet.method in _suited_methods(done)
        yield Hindsight(done.fitted_by(method).profit - done.profit, method, lucky=lucky)


def _other_purchases(run: Run) -> Iterator[Hindsight]:
    done, sheet = run.now, run.sheet
    undelivered = Run(run.code, (*run.sheets[:-1], replace(sheet, delivered=False, opened=False)))
    # More points do not move a line drawn by hand, so it gives way to a fit.
    method = _suited_methods(done)[0] if sheet.method.hand else None
    fitted = done if method is None else done.fitted_by(method)
    for stop in range(FEWEST_ADVISED, len(sheet.bought) - 1):
        sooner = fitted.with_bought(sheet.bought[:stop])
        # Fewer points can fit better, but only by luck: the lesson is in the coins saved.
        if sooner.profit + sooner.spent <= done.profit + done.spent:
            yield Hindsight(sooner.profit - done.profit, method, stop_after=stop)
    if isinstance(done.payout, Payout) and done.payout.fee == done.contract.fee:
        return  # more points could add only a bonus, by happening to spoil the machine's line
    stations, middle = done.open_stations, done.contract.terrain.middle
    nearest = min(stations, key=lambda station: abs(station - middle))
    for station in sorted({stations[0], stations[-1], nearest, stations[len(stations) // 2]}):
        more = undelivered
        for count in range(1, 5):
            if more.why_not_buy(station):
                break
            more = more.buying(station)
            gain = fitted.with_bought(more.sheet.bought).profit - done.profit
            yield Hindsight(gain, method, (station,) * count)
