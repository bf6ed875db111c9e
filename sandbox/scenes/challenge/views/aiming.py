"""One turn: aim, then lock."""

from collections.abc import Sequence

from sandbox.engine import Line, Points
from sandbox.scenes.challenge.model.campaign import CHAPTERS
from sandbox.scenes.challenge.model.game import Game, Mode
from sandbox.scenes.challenge.model.rules import Answer, RoundKind
from sandbox.scenes.challenge.parts import SmallStars, TintedNote, quiet, team_colours, team_name
from sandbox.scenes.challenge.round_views.base import AnswerCallbacks
from sandbox.scenes.challenge.round_views.lookup import view_for
from sandbox.scenes.challenge.views.view import Hub, game_header, way_out
from sandbox.scenes.common.scene import UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Notify, Outcome, Page, PlaySound, Rect, Shortcut
from sandbox.ui.widgets import Button, Card, Column, Label, Row, Rule, Spacer, Text, Widget

OWN_PARS = RoundKind.TOMORROW, RoundKind.BET  # a party's first round does not explain these


class Aiming(UndoableScene[Answer]):
    def __init__(self, hub: Hub, game: Game) -> None:
        super().__init__(hub.context, game.round.start)
        self.hub, self.game, self.round_view = hub, game, view_for(game.round)
        self.callbacks = AnswerCallbacks(self._preview, self.commit, self.lock)

    @property
    def cloud(self) -> Points:
        return self.game.round.points

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("enter space", "Lock it in", self.lock),
            *self.round_view.shortcuts(self.state, self.callbacks),
            Shortcut("escape", "Leave; the game waits for you", way_out(self.hub, self.game)),
        ]

    def _preview(self, answer: Answer) -> None:
        """What is shown as on target must still be so when it is scored."""
        self.preview(answer if answer == self.game.round.start else self.game.as_scored(answer))

    def lock(self) -> Outcome:
        if self.state == self.game.round.start:  # so that a double click never wastes a round
            return Notify(self.round_view.unready)
        game = self.game.locked(self.state)
        saving = self.hub.store.record(game) if game.revealed else None
        return [PlaySound("lock"), saving, self.hub.play(game)]

    def blend(self, start: Answer, end: Answer, share: float) -> Answer:
        if isinstance(start, Line) and isinstance(end, Line):
            return start.towards(end, share)
        return end

    def layout(self, page: Page, rect: Rect) -> None:
        game, round_view, stage = self.game, self.round_view, Stage.of(page, rect)
        colour, aid = team_colours(page.theme)[game.team], game.recipe.aid
        round_view.aim(round_view.plot(page, stage.plot), self.shown, aid, colour, self.callbacks)
        gauges = round_view.gauges(page, self.shown, aid, colour)
        ready = self.state != game.round.start
        whose = f"{team_name(game.team)}’s turn"
        turn = TintedNote(whose, colour, bold=True) if game.teams > 1 else None
        idea = f"New idea: {game.level.idea}" if game.mode is Mode.CAMPAIGN else ""
        par, ladder = (None, None) if gauges and gauges.grows else self._what_stars_take(page)
        keys = None if page.compact else quiet(page, round_view.keys)
        rows = [
            game_header(page, self.hub, game),
            turn,
            Label(self._title(), page.sizes.figure, bold=True),
            Text(idea, colour=page.theme.best, bold=True) if idea and not page.compact else None,
            Text(round_view.rule),
            gauges,
            None if gauges or page.compact else self._so_far(page),
            None if gauges and gauges.grows else Spacer(),
            par,
            ladder,
            keys,
            Button("lock", "Lock it in", self.lock, "primary" if ready else "plain"),
        ]
        for spare in par, ladder, keys:  # they give way before the panel would scroll
            if Card(*rows).height(page, stage.side.width) > stage.side.height:
                rows = [row for row in rows if row is not spare]
        stage.panel(Card(*rows))
        stage.say(idea if idea and page.compact and not ready else self._sentence())

    def _title(self) -> str:
        game = self.game
        return game.level.title if game.mode is Mode.CAMPAIGN else self.round_view.title

    def _sentence(self) -> str:
        game = self.game
        if game.waiting and self.state == game.round.start:
            hidden = team_name((game.team - 1) % game.teams)
            return f"{hidden}’s answer is locked and hidden. {team_name(game.team)}, take over."
        return self.round_view.hint(self.state, game.recipe.aid)

    def _so_far(self, page: Page) -> Widget | None:
        """The teams' points, or the player's last few rounds."""
        game = self.game
        if game.teams > 1:
            rows = [
                Row(quiet(page, team_name(team)), Label(str(game.points(team)), align="right"))
                for team in range(game.teams)
            ]
        else:
            rows = [
                Row(quiet(page, self._name_of(index)), SmallStars(stars, 9))
                for index, stars in list(enumerate(game.stars))[-4:]
            ]
        return Column(Rule(), Spacer(1), *rows, gap=page.sizes.gap / 2) if game.stars else None

    def _name_of(self, index: int) -> str:
        game = self.game
        if game.mode is Mode.CAMPAIGN:
            return CHAPTERS[game.level.chapter][index].title
        return f"Round {index + 1}"

    def _what_stars_take(self, page: Page) -> tuple[Widget | None, Widget]:
        game, limits = self.game, self.round_view.limits
        rungs = [(n, f"within {limit:.0%} of par") for n, limit in enumerate(limits, 1)]
        if game.round.kind is RoundKind.WHODUNIT:
            rungs = [(1, "the runner-up"), (3, "the culprit")]
        known = game.teams > 1 and game.played and game.round.kind not in OWN_PARS
        par = "" if known else self.round_view.par_is  # the teams' points need the room
        return Text(f"Par is {par}.", page.sizes.small) if par else None, Column(
            *(Row(SmallStars(stars, 9), quiet(page, words)) for stars, words in reversed(rungs)),
            Spacer(page.sizes.gap / 3),
            gap=page.sizes.gap / 2,
        )
