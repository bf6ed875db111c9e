"""The end of a daily: the whole data set, both bets, and a result to pass on."""

from collections.abc import Sequence
from datetime import date

from sandbox.scenes.challenge.model.bet import Bet
from sandbox.scenes.challenge.model.game import Game
from sandbox.scenes.challenge.model.progress import DailyTry, daily_result
from sandbox.scenes.challenge.model.rules import TOP_STARS
from sandbox.scenes.challenge.parts import SmallStars, TintedNote
from sandbox.scenes.challenge.round_views import strips
from sandbox.scenes.challenge.round_views.bet import credit, how_the_line_did
from sandbox.scenes.challenge.views.summary import Parts, Summary
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.ui import Page, Rect, Shortcut
from sandbox.ui.numbers import count
from sandbox.ui.plot.plot import Plot
from sandbox.ui.requests import Copy, Notify, Outcome
from sandbox.ui.widgets import Button, Label, Row


class DailySummary(Summary):
    """As it stands, for the five rounds of a day that was begun in version 1."""

    @property
    def day(self) -> date:
        return date.fromisoformat(self.game.key)

    @property
    def triumph(self) -> bool:
        return sum(self.game.stars) >= 0.75 * TOP_STARS * self.game.length

    @property
    def names(self) -> Sequence[str]:
        return [recipe.kind.label for recipe in self.game.recipes]

    def shortcuts(self) -> Sequence[Shortcut]:
        copy = Shortcut("enter c ctrl+c", "Copy the result", self.copy)
        return [copy, *ChallengeView.shortcuts(self)]

    def copy(self) -> Outcome:
        text = daily_result(self.day, self.hub.store.progress)
        return [Notify("Copied. It shows your stars and gives nothing away."), Copy(text)]

    def result(self, page: Page) -> Parts:
        streak = self.hub.store.progress.streak(self.day)
        page.readout("streak", streak)
        rows = (
            Row(Label(name), SmallStars(stars, page.sizes.small * 0.6))
            for name, stars in zip(self.names, self.game.stars, strict=True)
        )
        note = TintedNote(f"Streak: {count(streak, 'day')}", page.theme.player, bold=True)
        return [self.total(page), note, *rows]

    def buttons(self) -> Parts:
        return [Button("copy", "Copy the result", self.copy, "primary")]

    def sentence(self) -> str:
        return "From tomorrow the daily is one set of real data, and your streak goes on."


class RealDailySummary(DailySummary):
    def __init__(self, hub: Hub, game: Game) -> None:
        super().__init__(hub, game)
        self._bets = [each.round for each in game.rounds_so_far if isinstance(each.round, Bet)]

    @property
    def title(self) -> str:
        return self._bets[0].real.data.title

    @property
    def names(self) -> Sequence[str]:
        return "The line", "Bet inside", "Bet beyond"

    def picture(self, page: Page, rect: Rect) -> None:
        last, theme = self._bets[-1], page.theme
        data = last.real.data
        wagers = self.hub.store.progress.real_dailies.get(self.game.key, DailyTry()).wagers
        page.card(rect)
        plot = Plot.with_axes(page, rect, last.view, data.x, data.y)
        plot.line(last.fit.line, theme.best.faded(0.7), 2, dash=8)
        plot.points(data.points)
        for bet, wager in zip(self._bets, wagers, strict=False):
            strips.shade(plot, bet.strip)
            strips.draw_contest(plot, bet, wager, bet.machine)
            strips.draw_arrivals(plot, bet, wager)
        if wagers:
            strips.name_wager(plot, last, "you", wagers[-1], theme.player)
            strips.name_wager(plot, last, "machine", last.machine, theme.best)

    def result(self, page: Page) -> Parts:
        return [*super().result(page), credit(page, self._bets[0].real)]

    def sentence(self) -> str:
        return f"{how_the_line_did(self._bets[-1])} There is another set tomorrow."


def daily_summary(hub: Hub, game: Game) -> Summary:
    return (RealDailySummary if game.recipe.real else DailySummary)(hub, game)
