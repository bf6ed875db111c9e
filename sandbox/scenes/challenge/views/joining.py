"""Joining a class, on a computer where that code may have been played already."""

from collections.abc import Sequence

from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.game import Mode, class_game
from sandbox.scenes.challenge.model.progress import ClassAttempt
from sandbox.scenes.challenge.views.view import Hub
from sandbox.ui import Page, Shortcut, ShowOverlay
from sandbox.ui.requests import CloseOverlay, Outcome
from sandbox.ui.widgets import Button, Column, Dialog, Row, Text, Widget


def join(hub: Hub, code: ClassCode) -> Outcome:
    if attempt := hub.store.progress.attempts.get(code):
        return ShowOverlay(WhoIsPlaying(hub, code, attempt))
    return _go_on(hub, code, ClassAttempt())


def _go_on(hub: Hub, code: ClassCode, attempt: ClassAttempt) -> Outcome:
    game, waiting = class_game(code, attempt.answers), hub.left_off(Mode.CLASS)
    if game.finished:
        return hub.finish(game)
    return hub.resume(Mode.CLASS) if game == waiting else hub.play(game)


class WhoIsPlaying(Dialog):
    title = "Is this your game?"
    width = 520.0

    def __init__(self, hub: Hub, code: ClassCode, attempt: ClassAttempt) -> None:
        super().__init__()
        self.hub, self.code, self.attempt = hub, code, attempt

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("enter", "", self._continue), *super().shortcuts()]

    def _continue(self) -> Outcome:
        return [CloseOverlay(), _go_on(self.hub, self.code, self.attempt)]

    def _start_afresh(self) -> Outcome:
        return [CloseOverlay(), self.hub.play(class_game(self.code))]

    def body(self, page: Page) -> Widget:
        played, rounds = len(self.attempt.answers), self.code.rounds
        finished, who = played == rounds, self.attempt.nickname or "Someone"
        deed = "finished" if finished else f"played {played} of the {rounds} rounds of"
        onward = "Yes: show my result" if finished else "Yes: carry on"
        return Column(
            Text(f"{who} has {deed} {self.code} on this computer."),
            Text(
                "A new player’s game replaces it once their first round is locked in.",
                page.sizes.small,
                page.theme.quiet,
            ),
            Row(
                Button("afresh", "No: I’m a new player", self._start_afresh),
                Button("continue", onward, self._continue, "primary"),
            ),
        )
