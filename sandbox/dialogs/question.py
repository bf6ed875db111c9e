"""A question with a button for each answer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING

from sandbox.ui import Page, ShowOverlay
from sandbox.ui.requests import Outcome, closing
from sandbox.ui.widgets import Button, Choice, Column, Dialog, Row, Text, Widget

if TYPE_CHECKING:  # a launch needs no table reader
    from sandbox.files.tables import AmbiguityError, Choices


class Question(Dialog):
    """No answer is the default, so that Enter cannot choose one by accident."""

    width = 620

    def __init__(self, title: str, question: str, answers: Sequence[Choice]) -> None:
        self.title, self.question, self.answers = title, question, answers

    def body(self, page: Page) -> Widget:
        return Column(Text(self.question, page.sizes.sentence), Row(*map(_button, self.answers)))


def ask_about(
    doubt: AmbiguityError, choices: Choices, then: Callable[[Choices], Outcome]
) -> Outcome:
    answers = [
        Choice(f"answer.{a.value}", a.label, partial(then, doubt.settled(choices, a)))
        for a in doubt.answers
    ]
    return ShowOverlay(Question("Which is meant?", doubt.discreet, answers))


def _button(answer: Choice) -> Button:
    return Button(answer.name, answer.label, closing(answer.action))
