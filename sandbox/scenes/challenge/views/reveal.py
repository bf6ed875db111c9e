"""The reveal: lines glide, squares pour, numbers count up and stars land."""

from collections.abc import Sequence

from sandbox.engine import Points
from sandbox.scenes.challenge.model.game import Game, Mode
from sandbox.scenes.challenge.model.rules import TOP_STARS
from sandbox.scenes.challenge.parts import SmallStars, chime_stars, quiet, team_colours, team_name
from sandbox.scenes.challenge.round_views.base import STARS_FROM, Amount, RevealProgress
from sandbox.scenes.challenge.round_views.lookup import view_for
from sandbox.scenes.challenge.views.view import ChallengeView, Hub, game_header, way_out
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Outcome, Page, PlaySound, Rect, Scale, Shortcut, Tween, ease, lerp
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Bar, Button, Label, Stars, Stat, Text, confetti
from sandbox.ui.widgets.layout import Card, Column, Drawing, Row, Spacer, Widget

RETRYING = (Mode.CAMPAIGN, Mode.OWN_DATA)
MOST_FLYING = 60  # a larger cloud's bars just fill


class Reveal(ChallengeView):
    def __init__(self, hub: Hub, game: Game) -> None:
        super().__init__(hub)
        self.game, self.played, self.round_view = game, game.played[-1], view_for(game.round)
        self._clock, self._party = self.animate(self.round_view.seconds, self._landed), Tween()
        most, seconds = max(score.stars for score in self.played.scores), self.round_view.seconds
        chime_stars(self, most, STARS_FROM * seconds, seconds)

    @property
    def cloud(self) -> Points:
        return self.game.round.points

    def shortcuts(self) -> Sequence[Shortcut]:
        shortcuts = [
            Shortcut("enter space", "Skip the reveal; go on", self.go_on),
            Shortcut("escape", "Leave; the game waits for you", way_out(self.hub, self.game)),
        ]
        if self.game.mode in RETRYING:
            shortcuts.append(Shortcut("r", "Try again", self.retry))
        return shortcuts

    def go_on(self) -> Outcome:
        if self._clock.running:
            return self.skip_animations()
        game = self.game
        return self.hub.finish(game) if game.finished else self.hub.play(game.advanced())

    def retry(self) -> Outcome:
        return self.hub.play(self.game.retried(self.hub.new_key()))

    def _landed(self) -> Outcome:
        scores = self.played.scores
        if any(score.stars == TOP_STARS for score in scores):
            self._party = self.animate(1.8 if any(score.tie for score in scores) else 1.0)
        if any(score.tie for score in scores):
            return PlaySound("win")
        return None if any(score.stars for score in scores) else PlaySound("miss")

    def layout(self, page: Page, rect: Rect) -> None:
        stage, progress = Stage.of(page, rect), RevealProgress.of(self._clock)
        plot = self.round_view.plot(page, stage.plot)
        if self.game.teams > 1:
            self._for_teams(stage, plot, progress)
        else:
            self._for_one(stage, plot, progress)
        if any(score.tie for score in self.played.scores):
            for share in 0.2, 0.5, 0.8:
                origin = plot.rect.left + share * plot.rect.width, plot.rect.centre[1] - 40
                confetti(page, origin, self._party.progress, plot.rect.width * (0.4 - share / 8))
        stars = stage.side.centre[0], stage.side.top + 3.7 * page.sizes.figure
        centre = plot.rect.centre if self.game.teams > 1 else stars
        confetti(page, centre, self._party.progress, 130)

    def _for_one(self, stage: Stage, plot: Plot, progress: RevealProgress) -> None:
        page, round_view, sizes = stage.page, self.round_view, stage.page.sizes
        (answer,), (score,) = self.played.answers, self.played.scores
        round_view.reveal(plot, answer, progress)
        page.readout("stars", score.stars)
        page.readout("over_par", score.over_par)
        page.readout("tie", score.tie)
        comparison = Comparison(page, round_view.amounts(page.theme, answer), progress)
        headline = round_view.headline(score, progress.count) if progress.count else ""
        note = round_view.note(score) if progress.stars else ""
        ink = page.theme.passed if score.tie and progress.count == 1 else None
        card = Card(
            game_header(page, self.hub, self.game),
            Stars(
                min(progress.stars * TOP_STARS, score.stars),
                sizes.figure * (0.8 if page.upright else 1.1),
            ),
            Column(
                Label(headline, sizes.figure * 1.2, ink, bold=True, align="centre"),
                Text(note, sizes.small, page.theme.quiet, align="centre"),
                gap=2,
            ),
            comparison,
            Column(round_view.detail(page, answer) if progress.stars else None, Spacer(), gap=0),
            self._buttons(),
            gap=sizes.gap * (0.6 if page.upright else 1.1 if page.compact else 1.6),
        )
        stage.panel(card)
        comparison.pour(page, plot.scale, round_view.squares)
        stage.say(round_view.lesson(answer) if progress.stars else "")

    def _for_teams(self, stage: Stage, plot: Plot, progress: RevealProgress) -> None:
        page, played, colours = stage.page, self.played, team_colours(stage.page.theme)
        answers = list(zip(played.answers, colours, strict=False))
        self.round_view.sketch(plot, answers, progress)
        if progress.glide == 1:
            self.round_view.label_teams(plot, answers)
        if progress.stars:
            self.round_view.label_best(plot)
        rows = (self._team_row(page, team, progress) for team in range(self.game.teams))
        card = Card(
            game_header(page, self.hub, self.game),
            Spacer(page.sizes.gap / 2),
            Column(*rows, gap=page.sizes.gap * (0.6 if page.upright else 2)),
            Spacer(),
            quiet(page, "A point a star, +1 for closest", centred=True),
            self._buttons(),
        )
        stage.panel(card)
        closest = played.closest
        who = f"{' and '.join(map(team_name, closest))} came closest. " if closest else ""
        lesson = self.round_view.team_lesson(played.answers[min(closest, default=0)])
        stage.say(who + lesson if progress.stars else "")

    def _team_row(self, page: Page, team: int, progress: RevealProgress) -> Widget:
        score, won = self.played.scores[team], self.played.points(team)
        points = self.game.points(team)
        page.readout(f"team.{team}.points", points)
        page.readout(f"team.{team}.over_par", score.over_par)
        total = f"{points} (+{won})" if progress.stars == 1 else str(points - won)
        size, colour = page.sizes.heading, team_colours(page.theme)[team]
        headline = self.round_view.headline(score, progress.count) if progress.count else ""
        name = Label(team_name(team), size, colour, bold=True)
        stars = SmallStars(min(progress.stars * TOP_STARS, score.stars), page.sizes.small * 0.7)
        standing = Row(name, Label(total, size, bold=True, hug=True))
        return Column(standing, Row(stars, Label(headline, align="right")), gap=page.sizes.gap / 3)

    def _buttons(self) -> Widget:
        game, retrying = self.game, self.game.mode in RETRYING
        if self._clock.running:
            words = "Skip"
        elif retrying:
            words = "Finish" if game.finished else "Next level"
        else:
            words = "See the results" if game.finished else "Next round"
        onward = Button("next", words, self.go_on, "plain" if self._clock.running else "primary")
        return Row(Button("retry", "Try again", self.retry), onward) if retrying else onward


class Comparison(Column):
    def __init__(self, page: Page, amounts: Sequence[Amount], progress: RevealProgress) -> None:
        self._progress, self._most = progress, max(amount.value for amount in amounts) or 1.0
        self._bars: list[tuple[Amount, Rect]] = []
        rows = (self._row(page, amount) for amount in amounts)
        super().__init__(*rows, gap=page.sizes.gap * (1 if page.compact else 1.4))

    def pour(self, page: Page, scale: Scale, squares: bool) -> None:
        """Call this after placing it. Each miss lands on its own share of its bar."""
        for amount, bar in self._bars if 0 < self._progress.pour < 1 else ():
            if amount.pours is None or len(amount.pours[0]) > MOST_FLYING:
                continue
            (points, line), landed = amount.pours, 0.0
            whole = line.sse(points) if squares else float(abs(line.residuals(points)).sum())
            for row in points.x.argsort():
                x, y = points[row]
                miss = y - line.at(x)
                share = (miss * miss if squares else abs(miss)) / whole
                flown = ease((self._progress.pour - 0.45 * landed) / 0.55)
                side = abs(miss) * scale.per_y
                width = side if squares else 3.0
                left = scale.across(x) - width * (miss * line.slope > 0)
                start = Rect(left, scale.down(max(y, y - miss)), width, side).within(scale.rect)
                end = bar._replace(left=bar.left + landed * bar.width, width=share * bar.width)
                landed += share
                if 0 < flown < 1:
                    rect = Rect(*(lerp(a, b, flown) for a, b in zip(start, end, strict=True)))
                    page.box(rect, amount.colour.faded(lerp(0.25 if squares else 0.8, 0.9, flown)))

    def _row(self, page: Page, amount: Amount) -> Widget:
        share, count = amount.value / self._most, self._progress.count
        bar = Bar(share * count, amount.colour)

        def place_bar(page: Page, rect: Rect) -> None:
            bar.place(page, rect)
            self._bars.append((amount, rect._replace(width=rect.width * share)))

        figure = amount.printed(amount.value * count) if count else ""
        stat = Stat(amount.label, amount.name, amount.value, figure, colour=bar.colour, inline=True)
        return Column(stat, Drawing(place_bar, bar.height(page, 0)), gap=page.sizes.gap / 2)
