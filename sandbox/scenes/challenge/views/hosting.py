"""The teacher's screen: choose the rounds, and show the class its code."""

from collections.abc import Sequence
from functools import partial

from sandbox.dialogs.sharing import Sharing
from sandbox.files.links import code_link
from sandbox.scenes.challenge.model.codes import MOST_ROUNDS, ClassCode
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.scenes.challenge.parts import grid, quiet
from sandbox.scenes.challenge.views.view import ChallengeView
from sandbox.scenes.common.stage import inside_margins
from sandbox.ui import Page, Rect, Shortcut, ShowOverlay
from sandbox.ui.requests import Copy, Notify, Outcome
from sandbox.ui.widgets import Button, Card, Column, Drawing, Row, Text, Toggle, Widget, in_rows
from sandbox.ui.widgets.inputs import Slider
from sandbox.ui.widgets.scroll import Scroll


class Hosting(ChallengeView):
    def enter(self) -> Outcome:
        return self.hub.host(self.hub.hosted)  # once seen, it may be on the blackboard

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("ctrl+c", "Copy the class code", self._copy), *super().shortcuts()]

    def _choose(self, kind: RoundKind, wanted: bool) -> Outcome:
        code = self.hub.hosted
        chosen = {*code.kinds, kind} if wanted else set(code.kinds) - {kind}
        kinds = tuple(each for each in RoundKind if each in chosen)
        if not kinds:
            return Notify("Keep at least one kind of round.")
        return self.hub.host(ClassCode(kinds, max(code.rounds, len(kinds)), code.seed))

    def _set_rounds(self, rounds: float) -> Outcome:
        code = self.hub.hosted
        wanted = max(round(rounds), len(code.kinds))
        return self.hub.host(
            code if wanted == code.rounds else ClassCode(code.kinds, wanted, code.seed)
        )

    def _renew(self) -> Outcome:
        return self.hub.host(self.hub.hosted.reseeded(f"{self.hub.hosted}/{self.hub.new_key()}"))

    def _copy(self) -> Outcome:
        return [Notify("Copied the class code."), Copy(str(self.hub.hosted))]

    def _share(self) -> Outcome:
        link = code_link(self.hub.context.platform.address, str(self.hub.hosted))
        return ShowOverlay(Sharing("Scan to join the class", link))

    def layout(self, page: Page, rect: Rect) -> None:
        body = self.heading(page, inside_margins(page, rect), "Host a class")
        Scroll("host", self._teacher(page)).place(page, body)

    def _teacher(self, page: Page) -> Widget:
        sizes, code = page.sizes, self.hub.hosted
        page.readout("class_code", str(code))
        switches = [
            Toggle(f"kind.{k.name.lower()}", k.label, k in code.kinds, partial(self._choose, k))
            for k in RoundKind
        ]
        n = code.rounds
        slider = Slider("rounds", "Rounds", n, str(n), 1, MOST_ROUNDS, self._set_rounds, step=1)
        trust = "There is no server, so results are on trust: for play, not for grades."
        how = "Students type it under Together, then Join. Letter case does not matter."
        renew = Button("renew", "New code, new clouds", self._renew)
        copy = Button("copy", "Copy the code", self._copy)
        share = (
            Button("share", "Link and QR code", self._share)
            if self.hub.context.platform.address
            else None
        )
        return Card(
            Row(in_rows(switches, 3), slider, weights=(3, 1), gap=20)
            if page.handheld and not page.upright
            else Row(Column(*switches[:3], gap=0), Column(*switches[3:], slider, gap=0), top=True),
            Drawing(partial(_big_code, code=str(code)), sizes.hero * 1.6, grows=True),
            Text(how, sizes.small, page.theme.quiet, align="centre")
            if page.narrow
            else quiet(page, how, centred=True),
            Row(copy, share, renew),
            Button("collect", "Collect the results", self.hub.class_results, "primary"),
            Text(trust, sizes.small, page.theme.quiet),
        )


def _big_code(page: Page, rect: Rect, code: str) -> None:
    """Large enough for the back row."""
    row = Rect.around(rect.centre, rect.width, min(rect.height, rect.width / 6.5))
    cells = grid(row, len(code), len(code), page.sizes.gap * 0.7)
    for symbol, cell in zip(code, cells, strict=True):
        page.box(cell, page.theme.page, page.sizes.radius)
        size = int(min(cell.height * 0.7, cell.width * 0.85))
        page.text(symbol, cell.centre, size, page.theme.best, bold=True, align="centre")
