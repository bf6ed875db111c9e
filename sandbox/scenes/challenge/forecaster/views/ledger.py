"""The end of a run: every contract at a glance, and the code for a friend."""

from collections.abc import Sequence

from sandbox.scenes.challenge.parts import SmallStars, bare_plot, grid, quiet
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Notify, Outcome, Page, PlaySound, Rect, Shortcut
from sandbox.ui.numbers import count, fixed
from sandbox.ui.requests import Copy
from sandbox.ui.widgets import Button, Card, Column, Drawing, Label, Row, Spacer, Text, confetti

from ..model.assignment import Assignment, Payout
from ..model.career import RunResult
from ..model.code import TIERS
from ..model.contracts import CONTRACTS, STEPS, TIER_RULES
from ..model.forecast import Forecast
from ..model.run import Run
from .base import Desk, RunView, purse
from .chart import ACROSS, UNIT


def result_words(result: RunResult) -> str:
    if result.won:
        return f"won with {count(result.coins, 'coin')}"
    return f"{result.rents_paid} of {CONTRACTS} rents paid"


class RunLedger(RunView):
    def __init__(self, desk: Desk, run: Run) -> None:
        super().__init__(desk, run)
        self._party = self.animate(2.0 if run.won else 0.0)
        self._result = RunResult(run.rents_paid, run.coins)
        self._next_tier = min(run.code.tier + run.won, desk.career.top_tier)

    def enter(self) -> Outcome:
        return PlaySound("win") if self.run.won else None

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("n", "Start a new run", self._again),
            Shortcut("ctrl+c", "Copy the result and its code", self._copy),
            *super().shortcuts(),
        ]

    def _again(self) -> Outcome:
        return self.desk.new_run(self._next_tier)

    def _copy(self) -> Outcome:
        payouts = (each.payout for each in self.run.assignments)
        squares = "".join("🟥🟧🟨🟩"[each.stars] for each in payouts if isinstance(each, Payout))
        text = f"Forecaster {self.run.code} {squares} {result_words(self._result)}"
        return [Copy(text), Notify("Copied. A friend can paste it into the challenge.")]

    def layout(self, page: Page, rect: Rect) -> None:
        run, sizes, theme = self.run, page.sizes, page.theme
        stage = Stage.of(page, rect, card=False)
        cells = grid(stage.plot, CONTRACTS, 2 if stage.plot.width < 700 else 4, sizes.gap)
        for index, cell in enumerate(cells):
            if index <= run.index:
                _contract(page, cell, run.assignments[index])
            else:
                page.box(cell, None, sizes.radius, theme.rule)
                page.text("?", cell.centre, sizes.figure, theme.quiet, align="centre")
        best = self.desk.career.best(run.code.tier)
        page.readouts_of(run_code=str(run.code), rents_paid=run.rents_paid)
        harder = self._next_tier > run.code.tier
        again = f"Try {TIER_RULES[self._next_tier - 1].name}" if harder else "New run"
        stage.panel(
            Card(
                self.header(page),
                Label(
                    "Still in business!" if run.won else "Out of business", sizes.figure, bold=True
                ),
                purse(page, run.coins, sizes.hero, None if run.won else theme.failed),
                Text(f"Your best as {run.tier.name}: {result_words(best)}.") if best else None,
                Spacer(),
                quiet(page, "The same run, for a friend", centred=True),
                Label(str(run.code), sizes.figure, theme.best, bold=True, align="centre"),
                Button("copy", "Copy the result and code", self._copy),
                Button("again", again, self._again, "primary"),
            )
        )
        stage.say(self._sentence())
        confetti(page, stage.plot.centre, self._party.progress, 420)

    def _sentence(self) -> str:
        run = self.run
        if self.desk.career.results.get(run.code, self._result) != self._result:
            return "You had seen this run’s truths before, so only your first try is on record."
        if not run.won:
            worst = min(run.assignments, key=lambda each: each.profit - each.contract.fee)
            return (
                f"You were {count(-run.coins, 'coin')} short. {worst.contract.client.name} hurt "
                f"most: it could pay {worst.contract.fee}, and you made {fixed(worst.profit, 0)}."
            )
        if run.code.tier == TIERS:
            return "Eight rents paid at the hardest tier. The machine would like a job."
        tier = TIER_RULES[run.code.tier]
        return f"Eight rents paid. The next tier, {tier.name}, is open. {tier.rule}"


def _contract(page: Page, rect: Rect, done: Assignment) -> None:
    theme, sizes, payout, forecast = page.theme, page.sizes, done.payout, done.forecast
    assert isinstance(payout, Payout) and isinstance(forecast, Forecast)

    def picture(page: Page, rect: Rect) -> None:
        if rect.height < 12:
            return
        plot, terrain = bare_plot(page, rect, UNIT), done.contract.terrain
        left, right = (plot.scale.across(at / STEPS) for at in (terrain.first, terrain.last))
        page.box(plot.rect._replace(left=left, width=right - left), theme.rival.faded(0.12))
        plot.curve(ACROSS, done.contract.source.truth(ACROSS), theme.passed, 2)
        plot.curve(ACROSS, forecast.at(ACROSS), theme.player, 2)
        plot.points(done.points, radius=2.5)

    profit = f"{'+' if done.profit >= 0 else ''}{fixed(done.profit, 0)}"
    page.card(rect)
    Column(
        Label(done.contract.client.name, sizes.small, bold=True),
        Drawing(picture, 0, grows=True),
        Row(SmallStars(payout.stars, 8), Label(profit, sizes.small, bold=True, align="right")),
        gap=sizes.gap / 2,
    ).place(page, rect.inset(sizes.gap))
