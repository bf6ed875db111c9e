"""What would have paid more. Each idea is played out on the contract's own measurements."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from .assignment import Assignment
from .contracts import STEPS
from .run import Run
from .source import Pattern, Quirk
from .tools import MACHINE, ForecastTool, Method

WORTH_SAYING = 3  # coins
_FOR_PATTERN = {
    Pattern.PROPORTIONAL: ForecastTool.ANCHOR,
    Pattern.CURVED: ForecastTool.BEND,
    Pattern.PEAKED: ForecastTool.BEND,
    Pattern.GROWING: ForecastTool.LOG,
    Pattern.WAVY: ForecastTool.WAVE,
}
_FOR_QUIRK = {Quirk.FANNED: ForecastTool.WEIGHTS, Quirk.MIXED: ForecastTool.SORTER}


class Hindsight(NamedTuple):
    gain: int
    method: Method | None = None  # another way to fit
    extra: tuple[int, ...] = ()  # more stations to buy
    stop_after: int | None = None


def suited_tools(pattern: Pattern, quirk: Quirk) -> tuple[ForecastTool, ...]:
    """The switches that match a source. Sticks fits only lines, so a curve needs the eraser."""
    straight = pattern in (Pattern.STRAIGHT, Pattern.GROWING)
    sticks = ForecastTool.STICKS if quirk is Quirk.GLITCHY and straight else None
    return tuple(filter(None, (_FOR_PATTERN.get(pattern), _FOR_QUIRK.get(quirk), sticks)))


def hindsight(run: Run) -> Hindsight | None:
    """The best idea for the contract just delivered. A fit that would only be lucky is no idea."""
    done = run.now
    for ideas in _refits(done), _other_purchases(run):
        best = max(ideas, key=lambda idea: idea.gain, default=None)
        if best and best.gain >= WORTH_SAYING:
            return best
    return None


def _suited_methods(done: Assignment) -> list[Method]:
    source = done.contract.source
    methods = [Method(suited_tools(source.pattern, source.quirk))]
    if source.quirk is Quirk.GLITCHY:
        glitches = tuple(row for row, each in enumerate(done.measurements) if each.stray)
        methods.append(Method(suited_tools(source.pattern, Quirk.NONE), glitches))
    return methods


def _refits(done: Assignment) -> Iterator[Hindsight]:
    for method in MACHINE, *_suited_methods(done):
        yield Hindsight(done.fitted_by(method).profit - done.profit, method)


def _other_purchases(run: Run) -> Iterator[Hindsight]:
    done, sheet = run.now, run.sheet
    undelivered = Run(run.code, (*run.sheets[:-1], replace(sheet, delivered=False, opened=False)))
    # More points do not move a line drawn by hand, so it gives way to a fit.
    method = _suited_methods(done)[0] if sheet.method.hand else None
    fitted = done if method is None else done.fitted_by(method)
    for stop in range(2, len(sheet.bought)):
        gain = fitted.with_bought(sheet.bought[:stop]).profit - done.profit
        yield Hindsight(gain, method, stop_after=stop)
    stations = [station for station in range(STEPS + 1) if done.price(station)]
    middle = (done.contract.terrain.first + done.contract.terrain.last) / 2
    nearest = min(stations, key=lambda station: abs(station - middle))
    for station in sorted({stations[0], stations[-1], nearest, stations[len(stations) // 2]}):
        more = undelivered
        for count in range(1, 5):
            if more.why_not_buy(station):
                break
            more = more.buying(station)
            gain = fitted.with_bought(more.sheet.bought).profit - done.profit
            yield Hindsight(gain, method, (station,) * count)
