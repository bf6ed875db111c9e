"""Joining a class, on a computer where that code may have been played already."""

from collections.abc import Sequence
from functools import partial

from sandbox.scenes.challenge.model.codes import LONGEST_MESSAGE, ClassCode, CodeError
from sandbox.scenes.challenge.model.game import Mode, class_game
from sandbox.scenes.challenge.model.progress import ClassAttempt
from sandbox.scenes.challenge.views.view import ChallengeView, Hub, once_dealt
from sandbox.scenes.common.stage import inside_margins
from sandbox.ui import Page, Rect, Shortcut, ShowOverlay
from sandbox.ui.requests import CloseOverlay, Focus, Outcome
from sandbox.ui.widgets import Button, Card, Column, Dialog, Label, Row, Text, Tile, Widget
from sandbox.ui.widgets.inputs import Field


class Joining(ChallengeView):
    """It shows no code but the one being typed, so that nobody copies the wrong one."""

    def __init__(self, hub: Hub) -> None:
        super().__init__(hub)
        self.typed = self.problem = ""

    def enter(self) -> Outcome:
        return Focus("code")

    def _type(self, text: str) -> None:
        self.typed, self.problem = text, ""

    def _join(self) -> Outcome:
        try:
            return self.hub.open_code(self.typed)
        except CodeError as error:
            self.problem = f"This code {error}." if self.typed.strip() else "Type the code first."
            return None

    def layout(self, page: Page, rect: Rect) -> None:
        sizes, body = page.sizes, self.heading(page, inside_margins(page, rect), "Join")
        latest = next(reversed(self.hub.store.progress.attempts), None)
        field = Field(
            "code",
            self.typed,
            lambda text: self._join() if text.strip() else None,
            placeholder="The code",
            on_change=self._type,
            limit=LONGEST_MESSAGE,
            size=sizes.heading,
        )
        card = Card(
            Text("Type the code that your teacher or a friend gave you."),
            field,
            Text(self.problem, sizes.small, page.theme.failed, lines=2),
            Button("join", "Join", self._join, "primary"),
            Button("last", "Back to the last class game", partial(join, self.hub, latest), "link")
            if latest
            else None,
        )
        width = min(body.width, 480)
        place = Rect.around(body.centre, width, card.height(page, width))
        card.place(
            page, place._replace(top=body.top) if page.handheld else place
        )  # above a keyboard


def join(hub: Hub, code: ClassCode) -> Outcome:
    if attempts := hub.store.progress.attempts.get(code):
        return ShowOverlay(WhoIsPlaying(hub, code, attempts))
    return _go_on(hub, code, ClassAttempt())


def _go_on(hub: Hub, code: ClassCode, attempt: ClassAttempt) -> Outcome:
    def go_on() -> Outcome:
        game, waiting = class_game(code, attempt.answers), hub.left_off(Mode.CLASS)
        if game.finished:
            return hub.finish(game)
        return hub.resume(Mode.CLASS) if game == waiting else hub.play(game)

    return once_dealt(code.recipes[: len(attempt.answers)], go_on)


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
