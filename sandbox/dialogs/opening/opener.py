"""Turns a request to open something into work, dialogs and at last an `OpenScene`."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import partial

from sandbox.dialogs.opening.attempt import LoadAttempt, LoadResult, attempting
from sandbox.dialogs.opening.preview import Preview
from sandbox.dialogs.question import ask_about
from sandbox.engine.dataset import Dataset
from sandbox.files import lesson_file
from sandbox.files.tables import AmbiguityError, TableError, TableSource
from sandbox.files.tables.choices import one_line
from sandbox.input.file import File, TooLargeError
from sandbox.steps import Steps, at_once, in_one_long_step
from sandbox.ui.requests import Notify, OpenScene, Outcome, Quit, Work
from sandbox.ui.screen import ShowOverlay

MOST_BYTES_AT_ONCE = 400_000  # a longer lesson takes more than a few frames to read


@dataclass(frozen=True)
class Opener:
    """Nothing reaches a scene until it has been read whole, so a failed load changes nothing."""

    scene: str
    code_page: str  # for a file that is not Unicode
    afterwards: Outcome = None  # only if it opens
    at_launch: bool = False  # a failure then ends the program

    def open_file(self, file: File, read_lesson: Callable[[File], object]) -> Outcome:
        """`read_lesson` gives the sandbox's document, or raises LessonError."""

        def lesson() -> Outcome:
            try:
                return [OpenScene("sandbox", document=read_lesson(file)), self.afterwards]
            except lesson_file.LessonError as error:
                return self._failed(str(error))

        def lesson_steps() -> Steps[Outcome]:
            return (yield from (in_one_long_step if _is_long(file) else at_once)(lesson))

        if file.name.lower().endswith(lesson_file.SUFFIX):
            return Work(lesson_steps(), lambda outcome: outcome, "Reading the lesson")
        return self._open(file, one_line(file.name) or file.handle)

    def open_text(self, text: str) -> Outcome:
        return self._open(TableSource("Pasted data", text), "the pasted text")

    def choose_columns(self, data: Dataset) -> Outcome:
        # The scene's copy may have been edited, so the preview starts from the table again.
        assert isinstance(data.source, LoadAttempt)
        return attempting(data.source, partial(self._offer, is_open=True))

    def _open(self, origin: File | TableSource, name: str) -> Outcome:
        attempt = LoadAttempt(origin, name, self.scene == "sandbox", usual_page=self.code_page)
        return attempting(attempt, self._settle)

    def _offer(self, result: LoadResult, is_open: bool = False) -> Outcome:
        if is_open and result.attempt.grid is None and not result.attempt.may_be_cured:
            return self._settle(result)
        preview = Preview(result, replace(self, at_launch=False)._settle, is_open)
        return [preview.start(), ShowOverlay(preview)]

    def _settle(self, result: LoadResult) -> Outcome:
        attempt, data = result.attempt, result.data
        if isinstance(data, AmbiguityError):
            settle = replace(self, at_launch=False)._settle  # the window is in use by then
            return ask_about(
                data, attempt.choices, lambda c: attempting(attempt.choosing(c), settle)
            )
        if isinstance(data, TableError):
            failure = self._failed(f"Could not open {attempt.name}. {data.discreet}")
            return self._offer(result) if attempt.may_be_cured else failure
        if attempt.whole:
            return [OpenScene(self.scene, document=result), self.afterwards]
        # Rows left out must not go unnoticed, and only the sandbox keeps the note in view.
        warning = Notify(f"{result.left_out}.") if result.left_out else None
        return [warning, OpenScene(self.scene, data), self.afterwards]

    def _failed(self, message: str) -> Outcome:
        return Quit(message) if self.at_launch else Notify(message, error=True)


def _is_long(file: File) -> bool:
    try:
        file.read(MOST_BYTES_AT_ONCE)
    except OSError as error:  # the real reading will name the cause
        return isinstance(error, TooLargeError)
    return False
