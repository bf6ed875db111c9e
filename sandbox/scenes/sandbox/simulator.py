"""Runs shuffles and resamples of the picked fit. They never change the data, and are not saved."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Floats
from sandbox.engine.resampling import Trials
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.display import Layer, Tab
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.pile import FALL, Flight, Pile, Pour
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.ui.requests import Outcome, Work
from sandbox.ui.tween import Tween

MANY, MOST = 1000, 5000  # a full pile starts again
FLIGHT, FLIGHT_HOME, POUR = 1.8, 0.5, 4.0  # seconds
POINTS_A_BATCH, LEAST_BATCH = 250_000, 4  # small, so that the pile grows in view and can stop


class Simulator:
    def __init__(self, seed: int, animate: Callable[[float], Tween]) -> None:
        self._seed, self._animate = seed, animate
        self._trials: Trials | None = None
        self._source: object = None
        self._slopes, self._working = b"", False
        self._pouring, self._pour_clock = range(0), Tween()
        self._route: tuple[int | None, int | None] = None, None
        self._flight_clock = Tween()
        self.on_show = False  # the lower plot is the pile

    @property
    def pile(self) -> Pile | None:
        if self._trials is None:
            return None
        clock, (start, end) = self._pour_clock, self._route
        pour = Pour(self._pouring, clock.duration - FALL, min(clock.elapsed, clock.duration))
        away = end is not None or self._flight_clock.running
        flight = Flight(start, end, self._flight_clock.progress) if away else None
        return _same_pile(self._trials, self._slopes, pour, flight, False)

    def seen(self, visible: VisibleResults) -> Pile | None:
        """The pile, if it is on the screen."""
        pile = self.pile if self.on_show and may_pile(visible) else None
        moved = pile and _source(visible.document) != self._source
        return replace(pile, outdated=True) if pile and moved else pile

    def once(self, kind: type[Trials], visible: VisibleResults) -> Outcome:
        trial = self._begin(kind, visible)
        self._fly(trial, FLIGHT)
        return self._pour(range(trial, trial + 1), FLIGHT)

    def many(self, kind: type[Trials], visible: VisibleResults) -> Outcome:
        """Up to the next thousand, so that single ones leave the total round."""
        done = self._begin(kind, visible)
        self.go_back()
        return self._pour(range(done, (done // MANY + 1) * MANY), POUR)

    def stop(self) -> None:
        """Keep what has landed, and a single trial that is still in the air."""
        if pile := self.pile:
            done = len(pile.landed) if pile.pouring else pile.wanted
            self._pouring = range(done, done)
            self._pour_clock.finish()

    def go_back(self) -> None:
        if self._route[1] is not None:
            self._fly(None, FLIGHT_HOME)

    def bring_out(self) -> None:
        self.on_show = True

    def put_away(self) -> None:
        self.stop()
        self.on_show, self._route = False, (None, None)
        self._flight_clock.finish()

    def follow(self, document: Document) -> None:
        """A pile tells only of the data and the model that it was made from."""
        if self._trials and _source(document) != self._source:
            self.put_away()
            self._trials = self._source = None
        elif document.display.tab is not Tab.TEST or document.turned_back:
            self._route = None, None
            self._flight_clock.finish()

    def _begin(self, kind: type[Trials], visible: VisibleResults) -> int:
        """Returns the number of the next trial."""
        self.stop()
        if type(self._trials) is not kind or self._pouring.stop >= MOST:
            fit = visible.figures
            assert isinstance(fit, FittedModel)
            self.put_away()
            self._trials = kind(visible.analysis.used, fit, self._seed)
            self._seed += 1
            self._source, self._slopes = _source(visible.document), b""
            self._pouring, self._working = range(0), False
        self.on_show = True
        return self._pouring.stop

    def _fly(self, trial: int | None, seconds: float) -> None:
        self._flight_clock.finish()
        self._route, self._flight_clock = (self._route[1], trial), self._animate(seconds)

    def _pour(self, trials: range, seconds: float) -> Outcome:
        self._pouring, self._pour_clock = trials, self._animate(seconds + FALL)
        return None if self._working else self._next_batch()

    def _next_batch(self) -> Outcome:
        trials, done = self._trials, len(self._slopes) // 8
        self._working = trials is not None and done < self._pouring.stop
        if trials is None or not self._working:
            return None
        end = min(done + max(POINTS_A_BATCH // trials.cost, LEAST_BATCH), self._pouring.stop)
        return Work(trials.slopes(range(done, end)), partial(self._add, trials))

    def _add(self, trials: Trials, slopes: Floats) -> Outcome:
        if trials is not self._trials:
            return None
        self._slopes += slopes.tobytes()
        return self._next_batch()


_same_pile = memoised(Pile)


def may_pile(visible: VisibleResults) -> bool:
    """A pile marks the slope, so it is hidden with the answer."""
    return visible.sees(Layer.BEST, Layer.NUMBERS, Layer.RESIDUAL_PLOT)


def _source(document: Document) -> object:
    return document.table, replace(document.spec, label=None)
