"""Forecaster's front page: the runs in progress, the tiers, and a friend's code."""

from collections.abc import Sequence
from functools import partial

from sandbox.scenes.challenge.model.codes import LONGEST_MESSAGE, CodeError
from sandbox.scenes.challenge.parts import quiet
from sandbox.scenes.challenge.views.view import ChallengeView
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Notify, Outcome, Page, Rect, Shortcut
from sandbox.ui.numbers import count
from sandbox.ui.requests import Copy
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Button, Card, Column, Drawing, Label, Row, Text, Tile, Widget, icon
from sandbox.ui.widgets.inputs import Field
from sandbox.ui.widgets.scroll import Scroll

from ..model.contracts import TIER_RULES
from ..model.run import Run
from .base import Desk
from .emblem import emblem
from .ledger import result_words


class Office(ChallengeView):
    def __init__(self, desk: Desk) -> None:
        super().__init__(desk.hub)
        self._desk, self._tier, self._typed = desk, desk.career.top_tier, ""

    def shortcuts(self) -> Sequence[Shortcut]:
        new = Shortcut("n", "Start a new run", self._start)
        return [Shortcut("enter", "Carry on, or start", self._go), new, *super().shortcuts()]

    def _start(self) -> Outcome:
        return self._desk.new_run(self._tier)

    def _go(self) -> Outcome:
        waiting = self._desk.career.unfinished
        return self._desk.play(waiting[0].code) if waiting else self._start()

    def _choose(self, tier: int) -> Outcome:
        if tier > self._desk.career.top_tier:
            return Notify(f"Win a run as {TIER_RULES[tier - 2].name} to open it.")
        self._tier = tier
        return None

    def _type(self, text: str) -> None:
        self._typed = text

    def _join(self, text: str) -> Outcome:
        try:
            return self.hub.open_code(text) if text.strip() else None
        except CodeError as error:
            return Notify(f"This code {error}.", error=True)

    def layout(self, page: Page, rect: Rect) -> None:
        stage, waiting = Stage.of(page, rect, False, 0.26), self._desk.career.unfinished
        body = self.heading(page, stage.plot, "Forecaster")
        tiers = (self._tile(page, tier) for tier in range(1, len(TIER_RULES) + 1))
        label = f"New run as {TIER_RULES[self._tier - 1].name}"
        Card(
            Scroll("tiers", Column(*tiers, gap=2), least_height=0),
            Button("new", label, self._start, "plain" if waiting else "primary"),
        ).place(page, body)
        field = Field(
            "code",
            self._typed,
            self._join,
            placeholder="RUN-…",
            label="A run’s code",
            on_change=self._type,
            limit=LONGEST_MESSAGE,
        )
        stage.panel(
            *(self._waiting(page, run, index) for index, run in enumerate(waiting)),
            None if waiting else Card(Drawing(emblem, 60, grows=True)),
            Card(quiet(page, "A friend’s code"), field, gap=page.sizes.gap / 2),
        )
        stage.say("The clients and their data are made up. The methods are real.")

    def _tile(self, page: Page, tier: int) -> Widget:
        career, theme, sizes = self._desk.career, page.theme, page.sizes
        rules, best, locked = TIER_RULES[tier - 1], career.best(tier), tier > career.top_tier

        def mark(page: Page, rect: Rect) -> None:
            name = "lock" if locked else "star" if best and best.won else str(tier)
            icon(page, name, rect.centre, 11, theme.quiet if locked else theme.player)
            if locked:
                page.speak(Spoken("text", "Locked", place=rect))

        name = Label(rules.name, sizes.heading, theme.quiet if locked else None, bold=True)
        record = Label(result_words(best) if best else "", sizes.small, theme.player, hug=True)
        words = Column(Row(name, record), Text(rules.rule, sizes.small, theme.quiet), gap=2)
        content = Row(Drawing(mark, 24, width=28), words)
        return Tile(f"tier.{tier}", content, partial(self._choose, tier), tier == self._tier)

    def _waiting(self, page: Page, run: Run, index: int) -> Widget:
        def copy() -> Outcome:
            return [Copy(str(run.code)), Notify("Copied the run’s code.")]

        resume = partial(self._desk.play, run.code)
        return Card(
            Label(f"{run.tier.name}, contract {run.index + 1}", bold=True),
            Row(
                quiet(page, count(run.coins, "coin")),
                Button(f"copy.{index}", f"Copy {run.code}", copy, "link", hug=True, small=True),
            ),
            Button(f"resume.{index}", "Carry on", resume, "plain" if index else "primary"),
            gap=page.sizes.gap / 2,
        )
