"""Working a contract: buy measurements, choose how to fit them, and deliver."""

from collections.abc import Sequence
from functools import partial
from typing import Literal

from sandbox.engine import Floats, Line, Points, Undefined
from sandbox.input.pointer import Gesture
from sandbox.scenes.common.line_handles import line_handles
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Notify, Outcome, Page, PlaySound, Rank, Rect, Shortcut, Target, Tween
from sandbox.ui.font import text_width
from sandbox.ui.shapes import Polygon
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Button, Card, Tabs

from ..model.assignment import Assignment, station_at
from ..model.contracts import STEPS
from ..model.forecast import Forecast
from ..model.run import Run
from ..model.tools import MACHINE, SWITCHES, ForecastTool, Method
from .base import Desk, RunView
from .brief import brief_cards, coaching, tool_buttons
from .chart import ACROSS, UNIT, ContractChart, residual_strip
from .words import TOOLS, price_words, station_name

SETTLE_SECONDS = 0.35


class Measuring(RunView):
    def __init__(self, desk: Desk, run: Run) -> None:
        super().__init__(desk, run)
        self._probe = run.now.open_stations[0]
        self._aiming = False  # the probe is named, after a key or a drag has moved it
        self._erasing = False
        self._dragged: Method | None = None
        self._remark = ""  # on the last action, in place of the usual sentence
        self._before, self._settling = run.now, Tween()

    @property
    def cloud(self) -> Points:
        return self.run.now.points

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("left", "Move the probe left", partial(self._step_probe, -1)),
            Shortcut("right", "Move the probe right", partial(self._step_probe, 1)),
            Shortcut("space", "Buy a measurement at the probe", self._buy_at_probe),
            Shortcut("h", "Draw the line by hand, or stop", self._toggle_hand),
            *(
                Shortcut(str(key), TOOLS[tool].name, partial(self._use, tool))
                for key, tool in enumerate(self.run.sheet.tools, 1)
            ),
            Shortcut("enter", "Deliver the forecast", self._deliver),
            *super().shortcuts(),
        ]

    def _settle(self, remark: str = "") -> None:
        """Call before a change, so that the lines glide to it."""
        self._settling.finish()
        self._before, self._settling = self.run.now, self.animate(SETTLE_SECONDS)
        self._remark = remark

    def _buy(self, station: int) -> Outcome:
        self._probe, self._erasing = station, False
        if reason := self.run.why_not_buy(station):
            self._remark = reason
            return None
        self._settle()
        return [PlaySound("tick"), self.move(lambda run: run.buying(station))]

    def _buy_at_probe(self) -> Outcome:
        """The first press only shows the probe, so that nothing is bought unseen."""
        shown, self._aiming = self._aiming, True
        return self._buy(self._probe) if shown else None

    def _tap(self, station: int, _: Gesture) -> Outcome:
        self._aiming = False
        return self._buy(station)

    def _step_probe(self, by: int) -> None:
        self._probe, self._aiming = min(max(self._probe + by, 0), STEPS), True

    def _probe_key(self, key: str) -> Literal[False] | None:
        if key not in ("left", "right"):
            return False
        self._step_probe(1 if key == "right" else -1)
        return None

    def _slide_probe(self, chart: ContractChart, gesture: Gesture) -> None:
        """A finger that slides shows the prices, and buys nothing."""
        self._probe, self._aiming = station_at(chart.scale.to_data(gesture.pointer)[0]), True

    def _fit(self, method: Method, remark: str = "") -> Outcome:
        self._settle(remark)
        return self.move(lambda run: run.fitting(method))

    def _use(self, tool: ForecastTool) -> Outcome:
        words, method = TOOLS[tool], self.run.sheet.method
        self._remark = f"{words.name}: {words.does[0].lower()}{words.does[1:]}"
        self._erasing = tool is ForecastTool.ERASER and not self._erasing
        if tool is ForecastTool.ERASER:
            self._remark = ""
        if tool is ForecastTool.SORTER and not self.run.now.two_kinds:
            self._remark = "There is only one kind here, so Sorter changes nothing."
        if tool not in SWITCHES:
            return None
        return self._fit(method.switched(tool), "" if tool in method.using else self._remark)

    def _erase(self, row: int, _: Gesture) -> Outcome:
        return [PlaySound("tick"), self._fit(self.run.sheet.method.erased(row))]

    def _toggle_hand(self) -> Outcome:
        return self._choose("machine" if self.run.sheet.method.hand else "hand")

    def _choose(self, whose: str) -> Outcome:
        now, self._erasing = self.run.now, False
        if whose == "machine":
            return self._fit(MACHINE)
        if now.sheet.method.hand:
            return None
        start = Line.of(0, 0.5)
        if isinstance(now.forecast, Forecast):  # across the range, it starts where the fit was
            x = now.contract.wanted[[0, -1]]
            y = now.forecast.at(x).clip(0, 1)
            start = Line.through((float(x[0]), float(y[0])), (float(x[1]), float(y[1])))
        return self._fit(_by_hand(start))

    def _drag(self, line: Line) -> None:
        self._settling.finish()
        self._dragged = _by_hand(line)

    def end_drag(self, kept: bool, nudged: str = "") -> Outcome:
        method, self._dragged = self._dragged, None
        return self.move(lambda run: run.fitting(method)) if kept and method else None

    def _deliver(self) -> Outcome:
        now = self.run.now
        if now.sealed and now.sheet.bought:
            self._settle()
            return [PlaySound("success"), self.move(Run.opening)]
        if isinstance(now.forecast, Undefined):
            return Notify(f"There is no forecast yet: {now.forecast.reason}.")
        return [PlaySound("lock"), self.move(lambda run: run.opening().delivering())]

    def layout(self, page: Page, rect: Rect) -> None:
        stage, run = Stage.of(page, rect), self.run
        now = run.now.fitted_by(self._dragged) if self._dragged else run.now
        main, lower = stage.plot.trimmed(top=6), None
        if now.holds(ForecastTool.RESIDUALS):
            main, lower = main.split_y(main.height * 0.82)
        chart = ContractChart(page, main, now)
        chart.wanted_range("Forecast this range")
        chart.prices()
        if not self._erasing:
            self._stations(chart)
        self._forecasts(chart, now)
        if lower:
            residual_strip(chart, lower, now.forecast)
        page.readout("n", len(now.measurements))
        stage.panel(*brief_cards(page, run, self.header(page)), self._kit(page))
        problem = isinstance(now.forecast, Undefined) and now.sheet.method.using
        stage.say((not problem and self._remark) or coaching(run, self._erasing))

    def _kit(self, page: Page) -> Card:
        now, method = self.run.now, self.run.sheet.method
        chosen = "hand" if method.hand else "machine" if method == MACHINE else None
        options = {"machine": "Machine’s line", "hand": "By hand"}
        opening = now.sealed and bool(now.sheet.bought)
        ready = opening or isinstance(now.forecast, Forecast)
        label = "Open the envelopes" if opening else "Deliver the forecast"
        return Card(
            Tabs("fit", options, chosen, self._choose, boxed=True),
            tool_buttons(page, self.run, self._erasing, self._use),
            Button("deliver", label, self._deliver if ready else None, "primary"),
            gap=page.sizes.gap * 0.7,
            grows=True,
        )

    def _stations(self, chart: ContractChart) -> None:
        page, theme = chart.page, chart.page.theme
        whole = chart.rect.trimmed(bottom=-chart.strip.height)
        slide = partial(self._slide_probe, chart)
        shown = self._aiming or page.focused("probe")
        named = self._probe if shown else None
        for station in range(STEPS + 1):
            name, area = f"station.{station}", chart.stations(station, station, whole)
            target = Target(name, area, partial(self._tap, station), slide, rank=Rank.BACKGROUND)
            target.focusable = False
            target.cursor = "cross" if chart.work.price(station) else "arrow"
            page.target(target)
            if page.hovered(name):
                page.box(area.within(chart.rect), theme.text.faded(0.05))
                named = station if named is None else named
        x, y = chart.scale.to_screen(self._probe / STEPS, 0)
        grip = Rect.around((x, y), 22, 22)
        if shown:
            page.add(Polygon(((x - 8, y + 7), (x + 8, y + 7), (x, y - 7)), theme.text))
        page.focus_ring("probe", grip, 6)
        probe = Target("probe", grip, lambda _: self._buy(self._probe), on_key=self._probe_key)
        probe.rank = Rank.BACKGROUND  # it must not take taps from the next station
        offer = _offer(chart, self._probe)
        probe.spoken = Spoken("slider", "Where to measure", offer, span=(0, self._probe, STEPS))
        page.target(probe)
        if named is not None:
            _price_tag(chart, named)
        elif not chart.work.sheet.bought and not chart.work.measurements:
            stations = chart.work.open_stations
            middle = stations[len(stations) // 2] / STEPS
            chart.label("Click to measure", middle, 0.5, theme.text)

    def _forecasts(self, chart: ContractChart, now: Assignment) -> None:
        page, theme, method = chart.page, chart.page.theme, now.sheet.method
        machine = self._gliding(self._before.machine, now.machine)
        own = None if method == MACHINE else self._gliding(self._before.forecast, now.forecast)
        chart.doubt(now.forecast)
        if machine is not None:
            line = Line.through((UNIT.x_min, float(machine[0])), (UNIT.x_max, float(machine[-1])))
            chart.residuals(now.points, line, theme.best.faded(1 if own is None else 0.5))
            chart.trace(machine, theme.best, dash=0 if own is None else 9)
        if own is not None:
            chart.trace(own, theme.player)
        if self._settling.running:
            for each in now.measurements[len(self._before.measurements) :]:
                ring, t = chart.scale.to_screen(each.x, each.y), self._settling.eased
                page.disc(ring, 8 + 26 * t, None, theme.player.faded(1 - t), 3)
        if method.line:
            line_handles(
                chart,
                method.line,
                theme.player,
                self._drag,
                # From further apart, no line could be as steep as a curve is in this range.
                xs=now.contract.wanted[[0, -1]].tolist(),
            )
        chart.measurements()
        if now.sealed:
            chart.envelopes()
        if self._erasing:
            chart.grabbable(now.points, on_click=self._erase)
        for words, heights, colour in ("you", own, theme.player), ("machine", machine, theme.best):
            if heights is not None:
                chart.name_trace(words, heights, colour)

    def _gliding(self, before: Forecast | Undefined, after: Forecast | Undefined) -> Floats | None:
        if isinstance(after, Undefined):
            return None
        end = after.at(ACROSS)
        if isinstance(before, Undefined) or not self._settling.running:
            return end
        start = before.at(ACROSS)
        return start + (end - start) * self._settling.eased


def _by_hand(line: Line) -> Method:
    return Method(hand=(round(line.at(0.0), 4), round(line.at(1.0), 4)))


def _offer(chart: ContractChart, station: int) -> str:
    cost = price_words(chart.work.price(station))
    return f"{station_name(chart.work.contract.client, station)}: {cost}"


def _price_tag(chart: ContractChart, station: int) -> None:
    page, size = chart.page, chart.page.sizes.small
    words, x = _offer(chart, station), chart.scale.across(station / STEPS)
    tag = Rect.around((x, chart.rect.top), text_width(words, size) + 20, size * 1.9)
    tag = tag.moved_into(chart.rect.inset(0, 4))
    page.stroke((x, tag.bottom), (x, chart.rect.bottom), colour=page.theme.quiet, width=1.5, dash=4)
    page.box(tag, page.theme.control, 8)
    page.text(words, tag.centre, size, align="centre")
    chart.reserve(tag)
