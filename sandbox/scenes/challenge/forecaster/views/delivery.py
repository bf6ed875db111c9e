"""Tomorrow's points rain in, the truth is drawn, and the client pays."""

from collections.abc import Sequence
from math import sqrt

import numpy as np

from sandbox.engine import Points
from sandbox.scenes.challenge.parts import chime_stars, falling, quiet
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Colour, Outcome, Page, PlaySound, Rect, Shortcut, Tween, ease
from sandbox.ui.numbers import fixed
from sandbox.ui.widgets import Button, Card, Column, Label, Row, Spacer, Stars, Stat, Text, Widget
from sandbox.ui.widgets.meters import confetti

from ..model.assignment import Payout
from ..model.forecast import Forecast
from ..model.hindsight import hindsight
from ..model.run import Run
from ..model.tools import MACHINE
from .base import Desk, RunView, purse
from .chart import ACROSS, ContractChart
from .words import lesson, with_unit

SECONDS = 3.6
RAIN, TRUTH, STARS, PAY, RENT = (0, 0.36), (0.3, 0.52), (0.52, 0.72), (0.6, 0.82), (0.88, 1.0)


class Delivery(RunView):
    def __init__(self, desk: Desk, run: Run) -> None:
        super().__init__(desk, run)
        payout, forecast = run.now.payout, run.now.forecast
        assert isinstance(payout, Payout) and isinstance(forecast, Forecast)
        self._payout, self._forecast = payout, forecast
        self._lesson = lesson(run.now, hindsight(run))
        self._clock, self._party = self.animate(SECONDS, self._landed), Tween()
        chime_stars(self, payout.stars, STARS[0] * SECONDS, STARS[1] * SECONDS)

    @property
    def cloud(self) -> Points:
        return self.run.now.points

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("enter space", "Skip the reveal; go on", self._go_on),
            *super().shortcuts(),
        ]

    def _go_on(self) -> Outcome:
        return self.skip_animations() if self._clock.running else self.desk.after_delivery(self.run)

    def _landed(self) -> Outcome:
        if self.run.coins < 0 or not self._payout.stars:
            return PlaySound("miss")
        if self._payout.bonus or self._payout.stars == 3:
            self._party = self.animate(1.0)
        return PlaySound("success") if self._payout.bonus else None

    def layout(self, page: Page, rect: Rect) -> None:
        stage = Stage.of(page, rect)
        chart = ContractChart(page, stage.plot.trimmed(top=6), self.run.now)
        self._draw(chart)
        stage.panel(self._verdict(page), self._accounts(page))
        told = self._clock.phase(*TRUTH) == 1
        stage.say(self._lesson if told else "Tomorrow’s points are coming in…")
        stars = stage.side.centre[0], stage.side.top + 3.7 * page.sizes.figure
        with page.clipped(stage.side):  # on the plot it would pass for data
            confetti(page, stars, self._party.progress, 130)

    def _draw(self, chart: ContractChart) -> None:
        theme, now, contract = chart.page.theme, self.run.now, self.run.now.contract
        drawn = ease(self._clock.phase(*TRUTH))
        truth, own = contract.source.truth(ACROSS), self._forecast.at(ACROSS)
        machine = now.machine.at(ACROSS) if isinstance(now.machine, Forecast) else None
        took_machine = now.sheet.method == MACHINE
        colour = theme.best if took_machine else theme.player
        chart.wanted_range("Tomorrow’s points")
        chart.prices()
        chart.doubt(self._forecast)
        wanted = contract.wanted
        chart.band(
            wanted, contract.truth, self._forecast.at(wanted), theme.failed.faded(0.4 * drawn)
        )
        chart.points(self._rain(), theme.rival, 4 * chart.weight, name="Tomorrow’s points")
        if machine is not None and not took_machine:
            chart.trace(machine, theme.best, dash=9)
        chart.trace(truth, theme.passed, share=drawn)
        chart.trace(own, colour)
        chart.measurements(unmasked=drawn == 1)
        if drawn == 1:
            chart.name_trace("truth", truth, theme.passed)
            chart.name_trace("you and the machine" if took_machine else "you", own, colour)
            if machine is not None and not took_machine:
                chart.name_trace("machine", machine, theme.best)

    def _rain(self) -> Points:
        points = self.run.now.contract.tomorrow
        return falling(points, 1.02, self._clock.phase(*RAIN), 0.35, np.linspace(0, 1, len(points)))

    def _verdict(self, page: Page) -> Widget:
        payout, client, sizes = self._payout, self.run.now.contract.client, page.sizes
        reply = client.pleased if payout.stars >= 2 else client.let_down
        reply = "Not quite what we saw, but it will do." if payout.stars == 1 else reply
        stars = self._clock.phase(*STARS)
        page.readout("stars", payout.stars)
        return Card(
            self.header(page),
            Label(client.name, sizes.heading, bold=True),
            Stars(min(3 * stars, payout.stars), sizes.figure * 0.7),
            Text(f"“{reply}”" if stars == 1 else "", align="centre", lines=2),
            gap=sizes.gap * 0.6,
        )

    def _accounts(self, page: Page) -> Widget:
        payout, run, theme, clock = self._payout, self.run, page.theme, self._clock
        contract, paid, charged = run.now.contract, clock.phase(*PAY), clock.phase(*RENT)
        rent = contract.rent
        coins = run.coins + round(rent * (1 - charged) - payout.total * (1 - paid))

        def entry(label: str, name: str, coins: int, share: float, colour: Colour) -> Widget | None:
            text = f"{'+' if coins >= 0 else ''}{fixed(round(coins * share), 0)}"
            return Stat(label, name, coins, text, colour=colour, inline=True) if share else None

        def miss(label: str, name: str, error: float | None, colour: Colour) -> Widget | None:
            if error is None or clock.phase(*TRUTH) < 1:
                return None
            size = sqrt(error) * contract.client.view.y_max
            text = with_unit(size, contract.client.y, trim=False)
            return Stat(label, name, size, text, colour=colour, inline=True)

        onward = "Choose a tool" if not run.over else "You made it!" if run.won else "Shut up shop"
        broke = theme.failed if coins < 0 else None
        return Card(
            Column(
                miss("Your typical miss", "miss", payout.error, theme.player),
                miss("The machine’s", "machine_miss", payout.machine_error, theme.best),
                miss("Unavoidable", "least_miss", payout.floor, theme.passed),
                Spacer(page.sizes.gap / 3),
                entry(f"Fee, out of {contract.fee}", "paid", payout.fee, paid, theme.text),
                entry(
                    "Beat the machine", "bonus", payout.bonus, paid * bool(payout.bonus), theme.text
                ),
                entry(
                    "Band held",
                    "band_bonus",
                    payout.band_bonus,
                    paid * bool(payout.band_bonus),
                    theme.text,
                ),
                entry("Rent", "rent", -rent, charged, theme.failed),
                gap=page.sizes.gap / 4,
            ),
            Spacer(),
            Row(purse(page, coins, page.sizes.hero * 0.85, broke), self._outlook(page)),
            Button("next", "Skip" if clock.running else onward, self._go_on, "primary"),
            gap=page.sizes.gap / 2,
        )

    def _outlook(self, page: Page) -> Widget | None:
        if self._clock.running or self.run.won:
            return None
        words = "Rent unpaid" if self.run.over else f"Next rent: {self.run.to_come[0].rent}"
        label = quiet(page, words)
        label.align, label.hug = "right", True
        return label
