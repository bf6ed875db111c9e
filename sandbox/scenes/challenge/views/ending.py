"""The end of the campaign: the player's stars, and what each kind of round has taught."""

from collections.abc import Sequence

from sandbox.scenes.challenge.model import game
from sandbox.scenes.challenge.model.campaign import LEVELS, Level
from sandbox.scenes.challenge.model.recipes import deal
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, TOP_STARS, VIEW, RoundKind
from sandbox.scenes.challenge.parts import bare_plot, grid, quiet, stars_of
from sandbox.scenes.challenge.round_views.base import RevealProgress
from sandbox.scenes.challenge.round_views.lookup import view_for
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Outcome, Page, PlaySound, Rect, Shortcut
from sandbox.ui.numbers import count
from sandbox.ui.widgets import Button, Card, Column, Label, Row, Spacer, Text, confetti

MORALS = {
    RoundKind.PAR: "On its own points, by its own rule, no line beats it.",
    RoundKind.TOMORROW: "It cannot know which points will come again. You can.",
    RoundKind.SABOTEUR: "One point in the right place can steer it.",
    RoundKind.WHODUNIT: "That point is often not the one that stands out.",
    RoundKind.NEW_RULES: "Squares are a choice. Another rule has another best line.",
}
RANKS = ((1.0, "Flawless"), (0.8, "Master"), (0.55, "Expert"), (0.0, "Apprentice"))


class CampaignEnding(ChallengeView):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.stars, self._clock = hub.store.progress.levels, self.animate(3.0)
        self._pictures = [view_for(deal(level.recipe)) for level in LEVELS[: len(FIRST_KINDS)]]

    def enter(self) -> Outcome:
        return PlaySound("win")

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("enter space", "", self.hub.home), *super().shortcuts()]

    @property
    def weakest(self) -> Level:
        return min(LEVELS, key=lambda level: self.stars.get(level.name, -1))

    def _improve(self) -> Outcome:
        return self.hub.play(game.campaign(self.weakest, self.stars, self.hub.new_key()))

    def layout(self, page: Page, rect: Rect) -> None:
        stage, sizes, theme = Stage.of(page, rect, False, 0.28), page.sizes, page.theme
        for step, row in enumerate(grid(stage.plot, len(FIRST_KINDS), 1, sizes.gap / 1.5)):
            self._moral(page, row, step)
        total, most = sum(self.stars.values()), TOP_STARS * len(LEVELS)
        page.readout("campaign_stars", total)
        rank = next(name for least, name in RANKS if total >= least * most)
        shown = stars_of(round(total * self._clock.phase(0, 0.5)), len(LEVELS))
        improve = Button("improve", f"Go back to level {self.weakest.number}", self._improve)
        stage.panel(
            Card(
                quiet(page, "The end of the campaign", centred=True),
                Label(rank, sizes.hero, bold=True, align="centre"),
                Label(shown, sizes.hero * 1.2, theme.player, bold=True, align="centre"),
                Text("You know what the machine does, and when not to trust it.", align="centre"),
                Spacer(),
                improve if total < most else None,
                Button("back", "Ways to play", self.hub.home, "primary"),
            )
        )
        if unplayed := sum(level.name not in self.stars for level in LEVELS):
            stage.say(f"That was the last level. You have {count(unplayed, 'level')} still to try.")
        else:
            stage.say("Thirty levels, thirty ideas. Now put them to work in Forecaster.")
        for share in 0.2, 0.5, 0.8:
            origin = rect.left + share * rect.width, rect.top + rect.height / 3
            confetti(page, origin, self._clock.progress, rect.width / 4)

    def _moral(self, page: Page, rect: Rect, step: int) -> None:
        sizes, kind = page.sizes, FIRST_KINDS[step]
        page.card(rect)
        inside = rect.inset(sizes.padding, sizes.gap * 0.7)
        picture, rest = inside.split_x(
            min(inside.height * 1.5, 150, inside.width / 5 if page.narrow else 150), sizes.padding
        )
        self._pictures[step].sketch(bare_plot(page, picture, VIEW), [], RevealProgress())
        levels = [level for level in LEVELS if level.step == step]
        won = sum(self.stars.get(level.name, 0) for level in levels)
        stars = stars_of(won, len(levels))
        words = Column(
            Row(
                Label(kind.label, sizes.heading, bold=True),
                Label(stars, sizes.small, page.theme.player, bold=True, hug=True),
            ),
            Text(MORALS[kind], sizes.small if page.compact else sizes.body),
            gap=2,
        )
        words.place_centred(page, rest)
