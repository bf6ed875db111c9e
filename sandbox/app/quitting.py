"""The question that stands between quitting and work that could not be saved."""

from collections.abc import Sequence

from sandbox.dialogs.question import Question
from sandbox.ui.requests import Quit
from sandbox.ui.widgets import Choice

STILL_SAVING = "The last save has not finished."


class UnsavedQuestion(Question):
    def __init__(self, problems: Sequence[str]) -> None:
        answers = [
            Choice("answer.stay", "Stay", lambda: None),
            Choice("answer.quit", "Quit anyway", lambda: Quit(confirmed=True)),
        ]
        text = " ".join([*problems, "If you quit now, what is not saved may be lost."])
        super().__init__("Quit without saving?", text, answers)
