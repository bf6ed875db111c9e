"""The end of a game: every round in small, the total, and what to do next."""

from collections.abc import Sequence

from sandbox.scenes.challenge import parts
from sandbox.scenes.challenge.model import codes
from sandbox.scenes.challenge.model import game as games
from sandbox.scenes.challenge.model.codes import ClassCode, ResultCode, tidy_nickname
from sandbox.scenes.challenge.model.game import Game, Mode, Played
from sandbox.scenes.challenge.model.progress import ClassAttempt
from sandbox.scenes.challenge.model.rules import TOP_STARS
from sandbox.scenes.challenge.parts import (
    SmallStars,
    TintedNote,
    quiet,
    stars_of,
    team_colours,
    team_name,
)
from sandbox.scenes.challenge.round_views.base import RevealProgress
from sandbox.scenes.challenge.round_views.lookup import view_for
from sandbox.scenes.challenge.views.record import habit_sentence
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Page, Rect, Shortcut
from sandbox.ui.numbers import count
from sandbox.ui.requests import Copy, Focus, Notify, Outcome, PlaySound
from sandbox.ui.widgets import Bar, Button, Label, Stat, Text, confetti
from sandbox.ui.widgets.inputs import Field
from sandbox.ui.widgets.layout import Card, Column, Row, Rule, Spacer, Widget

Parts = Sequence[Widget | None]


class Summary(ChallengeView):
    """As it stands, for Quick five."""

    def __init__(self, hub: Hub, game: Game) -> None:
        super().__init__(hub)
        self.game, self._clock = game, self.animate(1.6)
        self._rounds = list(zip(game.rounds_so_far, game.stars, strict=True))
        self._round_views = [view_for(played.round) for played, _ in self._rounds]

    def enter(self) -> Outcome:
        return PlaySound("win" if self.triumph else "success") if self._clock.running else None

    @property
    def best(self) -> int:
        return self.hub.store.progress.best_quick

    @property
    def triumph(self) -> bool:
        return 0 < sum(self.game.stars) >= self.best

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("enter space", "Play again", self.again), *super().shortcuts()]

    def again(self) -> Outcome:
        return self.hub.play(games.quick_five(self.hub.new_key()))

    def layout(self, page: Page, rect: Rect) -> None:
        stage = Stage.of(page, rect, card=False)
        self.picture(page, stage.plot)
        back = Button("back", "Ways to play", self.hub.home)
        title = quiet(page, self.title, centred=True)
        stage.panel(Card(title, *self.result(page), Spacer(), *self.buttons(), back))
        stage.say(self.sentence())
        if self.triumph:
            confetti(page, (stage.side.centre[0], stage.side.top + 90), self._clock.progress)

    @property
    def title(self) -> str:
        return self.game.mode.value

    def picture(self, page: Page, rect: Rect) -> None:
        rounds = len(self._rounds)
        columns = min(rounds, 2) if rounds <= 4 else 3 if rounds <= 9 else 4
        for index, cell in enumerate(parts.grid(rect, rounds, columns, page.sizes.gap)):
            self._thumbnail(page, cell, index)

    def total(self, page: Page) -> Widget:
        game, stars = self.game, sum(self.game.stars)
        page.readout("total_stars", stars)
        shown = round(stars * self._clock.phase(0, 0.5))
        text = stars_of(shown, game.length)
        return Label(text, page.sizes.hero * 1.2, page.theme.player, bold=True, align="centre")

    def result(self, page: Page) -> Parts:
        game, scores = self.game, [played.scores[0] for played in self.game.played]
        least = min(score.over_par or 0.0 for score in scores)
        ties = sum(score.tie for score in scores)
        return [
            self.total(page),
            TintedNote("Your best yet!", page.theme.passed, True) if self.triumph else None,
            Rule(),
            Stat("Your best score", "best", self.best, f"★ {self.best}", inline=True),
            Stat("Rounds", "rounds", len(game.stars), str(len(game.stars)), inline=True),
            Stat("Closest to par", "closest", least, self._round_views[0].over(least), inline=True),
            Stat("Ties", "ties", ties, str(ties), inline=True),
        ]

    def buttons(self) -> Parts:
        return [Button("again", "Play again", self.again, "primary")]

    def sentence(self) -> str:
        return habit_sentence(self.hub.store.progress)

    def _thumbnail(self, page: Page, cell: Rect, index: int) -> None:
        (played, stars), sizes = self._rounds[index], page.sizes
        page.card(cell)
        picture, foot = cell.inset(sizes.gap + 2).split_y(-sizes.body * 1.2, sizes.gap / 2)
        answers = list(zip(played.answers, team_colours(page.theme), strict=False))
        plot = parts.bare_plot(page, picture, played.round.view)
        self._round_views[index].sketch(plot, answers, RevealProgress())
        landed = self._clock.phase(0.5 * index / len(self._rounds), 1) * 2 * TOP_STARS
        self.caption(page, played, min(landed, stars), foot.width).place(page, foot)

    def caption(self, page: Page, played: Played, stars: float, width: float) -> Widget:
        marks, words = SmallStars(stars, page.sizes.small * 0.6), played.round.kind.label
        if width < 150:
            return marks
        if self.game.mode is Mode.QUICK:
            words = self._round_views[0].headline(played.scores[0])
        return Row(quiet(page, words), marks)


class PartySummary(Summary):
    @property
    def triumph(self) -> bool:
        return True

    @property
    def ranking(self) -> list[int]:
        return sorted(range(self.game.teams), key=lambda team: -self.game.points(team))

    def again(self) -> Outcome:
        return self.hub.play(games.party(self.hub.new_key(), self.game.teams))

    def result(self, page: Page) -> Parts:
        colours, top = team_colours(page.theme), self.game.points(self.ranking[0])
        winners = [team for team in self.ranking if self.game.points(team) == top]
        verdict = f"{team_name(winners[0])} wins!" if len(winners) == 1 else "A draw!"
        ink = colours[winners[0]] if len(winners) == 1 else None
        rows: list[Widget] = [Label(verdict, page.sizes.hero, ink, bold=True, align="centre")]
        for team in self.ranking:
            points, name = self.game.points(team), f"team.{team}.points"
            figure = Stat(team_name(team), name, points, count(points, "point"), inline=True)
            bar = Bar(points / (top or 1) * self._clock.eased, colours[team])
            rows.append(Column(figure, bar, gap=page.sizes.gap / 2))
        return rows

    def caption(self, page: Page, played: Played, stars: float, width: float) -> Widget:
        if not played.closest:
            return quiet(page, "No stars", centred=True)
        team = played.closest[0]
        words = team_name(team) if len(played.closest) == 1 else "Shared"
        colour = team_colours(page.theme)[team]
        return Label(words, page.sizes.small, colour, bold=True, align="centre")

    def sentence(self) -> str:
        return "Under each cloud is the team that came closest."


class ClassSummary(Summary):
    def __init__(self, hub: Hub, game: Game) -> None:
        super().__init__(hub, game)
        self.code = ClassCode.read(game.key)
        self.nickname = hub.store.progress.attempt(self.code, game.answers).nickname

    def enter(self) -> Outcome:
        return [super().enter(), None if self.nickname else Focus("nickname")]

    @property
    def triumph(self) -> bool:
        return False

    @property
    def result_code(self) -> str:
        name = tidy_nickname(self.nickname)
        return str(ResultCode(self.code, name, self.game.answers)) if name else ""

    def shortcuts(self) -> Sequence[Shortcut]:
        copy = Shortcut("enter c ctrl+c", "Copy your code", self.copy)
        return [copy, *ChallengeView.shortcuts(self)]

    def again(self) -> Outcome:
        return self.hub.play(games.class_game(self.code))

    def copy(self) -> Outcome:
        if not self.result_code:
            return [Notify("Type a nickname first."), Focus("nickname")]
        attempt = ClassAttempt(self.game.answers, tidy_nickname(self.nickname))
        before = self.hub.store.progress.attempt(self.code, attempt.answers)
        saving = self.hub.store.change(lambda was: was.with_attempt(self.code, attempt, before))
        return [Notify("Copied. Send it to your teacher."), Copy(self.result_code), saving]

    def _rename(self, text: str) -> None:
        self.nickname = text

    def result(self, page: Page) -> Parts:
        page.readout("result_code", self.result_code or None)
        field = Field(
            "nickname",
            self.nickname,
            lambda text: self.copy() if tidy_nickname(text) else None,
            placeholder="Your nickname",
            on_change=self._rename,
            limit=codes.LONGEST_NICKNAME,
        )
        return [self.total(page), field, Text(self.result_code, page.sizes.small, page.theme.best)]

    def buttons(self) -> Parts:
        again = self.again if self.result_code else None  # not before there is a code to keep
        return [
            Button("copy", "Copy your result code", self.copy, "primary"),
            Button("again", "Next player on this computer", again, "link", small=True),
        ]

    def sentence(self) -> str:
        return "Type a nickname and send your teacher the code. It holds that and your answers."


def summary_of(hub: Hub, game: Game) -> Summary:
    special = {Mode.PARTY: PartySummary, Mode.CLASS: ClassSummary}
    return special.get(game.mode, Summary)(hub, game)
