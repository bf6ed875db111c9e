"""The ways to play, with Quick five first."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import partial

from sandbox.scenes.challenge.model import game
from sandbox.scenes.challenge.model.campaign import LEVELS
from sandbox.scenes.challenge.model.game import TEAM_COUNTS, Game, Mode
from sandbox.scenes.challenge.model.rules import TOP_STARS
from sandbox.scenes.challenge.parts import grid
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.lobby import Lobby
from sandbox.scenes.challenge.views.record import RecordView
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.common.stage import inside_margins
from sandbox.ui import Page, Rect, Shortcut, ShowOverlay
from sandbox.ui.numbers import count
from sandbox.ui.requests import Action, CloseOverlay, Outcome
from sandbox.ui.widgets import Button, Dialog, Label, Text, clickable
from sandbox.ui.widgets.layout import Card, Column, Drawing, Row, Spacer, Widget


@dataclass(frozen=True)
class PlayOption:
    name: str
    title: str
    blurb: str
    status: str
    action: Action
    emblem: Callable[[Page, Rect], None]


class Home(ChallengeView):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self._arrival = self.animate(1.1)

    def shortcuts(self) -> Sequence[Shortcut]:
        options = enumerate(self._options(), 1)
        numbered = (Shortcut(str(n), option.title, option.action) for n, option in options)
        return [Shortcut("enter space", "Play Quick five", self.quick), *numbered]

    def quick(self) -> Outcome:
        return self._continue_or(Mode.QUICK, game.quick_five)

    def daily(self) -> Outcome:
        today = self.context.today
        stars = self.hub.store.progress.dailies.get(today.isoformat(), ())
        daily, waiting = game.daily(today, stars), self.hub.left_off(Mode.DAILY)
        if waiting and waiting.stars == stars:
            return self.hub.resume(Mode.DAILY)
        return self.hub.finish(daily) if daily.finished else self.hub.play(daily)

    def _under_way(self, mode: Mode) -> Game | None:
        waiting = self.hub.left_off(mode)
        return waiting if waiting and not waiting.finished else None

    def _continue_or(self, mode: Mode, start: Callable[[str], Game]) -> Outcome:
        if self._under_way(mode):
            return self.hub.resume(mode)
        return self.hub.play(start(self.hub.new_key()))

    def layout(self, page: Page, rect: Rect) -> None:
        sizes, body = page.sizes, inside_margins(page, rect)
        hero, rest = body.split_x(body.width * (0.36 if page.compact else 0.44), sizes.gap * 4 / 3)
        waiting, best = self._under_way(Mode.QUICK), self.hub.store.progress.best_quick
        words = f"Continue: {len(waiting.stars)} of 5 played" if waiting else "Play"
        Card(
            Drawing(partial(emblems.quick, settled=self._arrival.eased), 80, grows=True),
            Row(
                Label("Quick five", sizes.hero, bold=True),
                Label(f"★ {best}" * bool(best), colour=page.theme.player, bold=True, hug=True),
            ),
            Text("Five clouds. Place each line by eye, then see how near you came to the machine."),
            Spacer(sizes.gap / 4),
            Button("quick", words, self.quick, "primary"),
        ).place(page, hero)
        options = self._options()
        cells = grid(rest, len(options), 2, sizes.gap * 4 / 3)
        for option, cell in zip(options, cells, strict=True):
            _tile(page, cell, option)

    def _options(self) -> list[PlayOption]:
        hub, progress, today = self.hub, self.hub.store.progress, self.context.today
        daily, streak = progress.dailies.get(today.isoformat(), ()), progress.streak(today)
        daily_status = f"Streak: {count(streak, 'day')}" if streak else "New today"
        if progress.finished_daily(today):
            daily_status = f"★ {sum(daily)} · streak {streak}"
        rounds = sum(tally.rounds for tally in progress.tallies.values())
        best = f"Best: ★ {progress.best_survival}" if progress.best_survival else "Three lives"
        return [
            PlayOption(
                "campaign",
                "Campaign",
                "Thirty levels, five kinds of round.",
                f"★ {sum(progress.levels.values())} of {TOP_STARS * len(LEVELS)}",
                hub.level_map,
                partial(emblems.campaign, progress=progress),
            ),
            PlayOption(
                "daily",
                "Daily five",
                "The same puzzle for everyone.",
                "Continue" if daily and not progress.finished_daily(today) else daily_status,
                self.daily,
                partial(emblems.week, progress=progress, today=today),
            ),
            PlayOption(
                "survival",
                "Survival",
                "Endless rounds that keep getting harder.",
                "Continue" if self._under_way(Mode.SURVIVAL) else best,
                partial(self._continue_or, Mode.SURVIVAL, game.survival),
                emblems.survival,
            ),
            PlayOption(
                "party",
                "Party",
                "Teams take turns at this screen.",
                "Continue" if self._under_way(Mode.PARTY) else "2 to 4 teams",
                lambda: ShowOverlay(PartySetup(hub, bool(self._under_way(Mode.PARTY)))),
                emblems.party,
            ),
            PlayOption(
                "class",
                "Class",
                "One code, the same rounds for all.",
                "Join or host",
                lambda: hub.show(Lobby(hub)),
                emblems.class_code,
            ),
            PlayOption(
                "record",
                "Your record",
                "Your history, and the habit of your eye.",
                count(rounds, "round"),
                lambda: hub.show(RecordView(hub)),
                partial(emblems.record, progress=progress),
            ),
        ]


def _tile(page: Page, rect: Rect, option: PlayOption) -> None:
    theme, sizes, hot = page.theme, page.sizes, page.hovered(option.name)
    face = theme.card.mixed(theme.control, 0.3) if hot else theme.card
    page.box(rect, face, sizes.radius, theme.best if hot else None, 1.5)
    title = Label(option.title, sizes.heading, bold=True)
    status = Label(option.status, sizes.small, theme.player, bold=True, hug=True)
    Column(
        Drawing(option.emblem, 0, grows=True),
        Column(title, status, gap=1) if page.compact else Row(title, status),
        Text(option.blurb, sizes.small, theme.quiet, lines=2 if page.compact else 1),
        gap=sizes.gap / 2,
    ).place(page, rect.inset(sizes.padding, sizes.padding * 0.8))
    clickable(page, option.name, rect, option.action, sizes.radius)


class PartySetup(Dialog):
    title = "How many teams?"
    width = 460.0

    def __init__(self, hub: Hub, under_way: bool) -> None:
        self.hub, self.under_way = hub, under_way

    def shortcuts(self) -> Sequence[Shortcut]:
        starts = (Shortcut(str(teams), "", partial(self._start, teams)) for teams in TEAM_COUNTS)
        usual = self._resume if self.under_way else partial(self._start, TEAM_COUNTS[0])
        return [Shortcut("enter", "", usual), *starts, *super().shortcuts()]

    def _start(self, teams: int) -> Outcome:
        return [CloseOverlay(), self.hub.play(game.party(self.hub.new_key(), teams))]

    def _resume(self) -> Outcome:
        return [CloseOverlay(), self.hub.resume(Mode.PARTY)]

    def body(self, page: Page) -> Widget:
        starts = [Button(f"teams.{n}", f"{n} teams", partial(self._start, n)) for n in TEAM_COUNTS]
        starts[0].kind = "plain" if self.under_way else "primary"
        resume = Button("continue", "Continue the last party", self._resume, "primary")
        rules = Text(
            "Five clouds. Each team places a line while the others look away, and then all "
            "the lines are revealed together."
        )
        return Column(rules, Row(*starts), resume if self.under_way else None)
