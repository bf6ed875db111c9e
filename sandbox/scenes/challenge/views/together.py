"""Playing together: join a class, host one, or take turns at one screen."""

from collections.abc import Sequence
from functools import partial

from sandbox.scenes.challenge.model import game
from sandbox.scenes.challenge.model.game import TEAM_COUNTS, Mode
from sandbox.scenes.challenge.parts import grid
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.home import tile
from sandbox.scenes.challenge.views.hosting import Hosting
from sandbox.scenes.challenge.views.joining import Joining
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.challenge.views.way import Way
from sandbox.scenes.common.stage import inside_margins
from sandbox.ui import Page, Rect, Shortcut, ShowOverlay
from sandbox.ui.requests import CloseOverlay, Outcome
from sandbox.ui.widgets import Button, Column, Dialog, Row, Text, Widget


class TogetherWay(Way):
    name = "together"
    title = "Together"
    blurb = "Class codes, and team play."
    status = "Join or host"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.party(page, rect)

    def open(self) -> Outcome:
        return self.hub.show(Together(self.hub))


class JoinWay(Way):
    name = "join"
    title = "Join"
    blurb = "Type the code that your teacher or a friend gave you."
    status = "For students"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.empty_code(page, rect)

    def open(self) -> Outcome:
        return self.hub.show(Joining(self.hub))


class HostWay(Way):
    name = "host"
    title = "Host"
    blurb = "Make a code that gives everyone the same rounds, and rank the results."
    status = "For teachers"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.podium(page, rect)

    def open(self) -> Outcome:
        return self.hub.show(Hosting(self.hub))


class PartyWay(Way):
    name = "party"
    title = "Party"
    blurb = "Teams take turns at this screen, and their answers are revealed together."

    @property
    def status(self) -> str:
        return "Continue" if self.hub.under_way(Mode.PARTY) else "2 to 4 teams"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.party(page, rect)

    def open(self) -> Outcome:
        return ShowOverlay(PartySetup(self.hub, bool(self.hub.under_way(Mode.PARTY))))


class Together(ChallengeView):
    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.ways = JoinWay(hub), HostWay(hub), PartyWay(hub)

    def shortcuts(self) -> Sequence[Shortcut]:
        numbered = (Shortcut(str(n), way.title, way.open) for n, way in enumerate(self.ways, 1))
        return [Shortcut("enter", "", self.ways[0].open), *numbered, *super().shortcuts()]

    def layout(self, page: Page, rect: Rect) -> None:
        body = self.heading(page, inside_margins(page, rect), "Together")
        row = Rect.around(body.centre, body.width, min(body.height, 360))
        cells = grid(
            body if page.upright else row, 3, 1 if page.upright else 3, page.sizes.gap * 4 / 3
        )
        for way, cell in zip(self.ways, cells, strict=True):
            tile(page, cell, way, blurb_lines=4 if page.compact and not page.upright else 2)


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
            "Five rounds. Each team places a line or a bet while the others look away. Then "
            "the answers are revealed together."
        )
        return Column(rules, Row(*starts), resume if self.under_way else None)
