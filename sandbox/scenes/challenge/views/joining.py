"""Joining a class, on a computer where that code may have been played already."""

from collections.abc import Sequence
from functools import partial

from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.game import Mode, class_game
from sandbox.scenes.challenge.model.progress import ClassAttempt
from sandbox.scenes.challenge.views.view import Hub
from sandbox.ui import Page, Shortcut, ShowOverlay
from sandbox.ui.requests import CloseOverlay, Outcome
from sandbox.ui.widgets import Button, Column, Dialog, Label, Row, Text, Tile, Widget


def join(hub: Hub, code: ClassCode) -> Outcome:
    if attempts := hub.store.progress.attempts.get(code):
        return ShowOverlay(WhoIsPlaying(hub, code, attempts))
    return _go_on(hub, code, ClassAttempt())


def _go_on(hub: Hub, code: ClassCode, attempt: ClassAttempt) -> Outcome:
    game, waiting = class_game(code, attempt.answers), hub.left_off(Mode.CLASS)
    if game.finished:
        return hub.finish(game)
    return hub.resume(Mode.CLASS) if game == waiting else hub.play(game)


class WhoIsPlaying(Dialog):
    title = "Is this your game?"
    width = 520.0

    def __init__(self, hub: Hub, code: ClassCode, attempts: Sequence[ClassAttempt]) -> None:
        super().__init__()
        self.hub, self.code = hub, code
        self.latest, *self.earlier = reversed(attempts)

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("enter", "", partial(self._continue, self.latest)), *super().shortcuts()]

    def _continue(self, attempt: ClassAttempt) -> Outcome:
        # It becomes the latest, which tells it from a classmate's game with the same answers.
        chosen = self.hub.store.change(lambda was: was.with_attempt(self.code, attempt, attempt))
        return [CloseOverlay(), chosen, _go_on(self.hub, self.code, attempt)]

    def _start_afresh(self) -> Outcome:
        return [CloseOverlay(), self.hub.play(class_game(self.code))]

    def body(self, page: Page) -> Widget:
        finished = len(self.latest.answers) == self.code.rounds
        onward = "Yes: show my result" if finished else "Yes: carry on"
        note = (
            "Or is it one of these?" if self.earlier else "A new player’s game is kept beside it."
        )
        earlier = [
            Tile(f"attempt.{index}", Label(f"{self._deed(each)} it"), partial(self._continue, each))
            for index, each in enumerate(self.earlier)
        ]
        return Column(
            Text(f"{self._deed(self.latest)} {self.code} on this computer."),
            Row(
                Button("afresh", "No: I’m a new player", self._start_afresh),
                Button("continue", onward, partial(self._continue, self.latest), "primary"),
            ),
            Text(note, page.sizes.small, page.theme.quiet),
            Column(*earlier, gap=2) if earlier else None,
        )

    def _deed(self, attempt: ClassAttempt) -> str:
        played, rounds = len(attempt.answers), self.code.rounds
        deed = "finished" if played == rounds else f"played {played} of the {rounds} rounds of"
        return f"{attempt.nickname or 'Someone'} has {deed}"
