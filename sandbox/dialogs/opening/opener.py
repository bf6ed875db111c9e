"""Turns a request to open something into work, dialogs and at last an `OpenScene`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from sandbox.dialogs.opening.attempt import LoadAttempt, LoadResult, reading
from sandbox.dialogs.opening.chooser import Chooser
from sandbox.dialogs.question import ask_about
from sandbox.engine.dataset import Dataset
from sandbox.files import lesson_file
from sandbox.files.tables import AmbiguityError, Choices, TableError, TableSource
from sandbox.input.file import File
from sandbox.steps import at_once
from sandbox.ui.requests import Notify, OpenScene, Outcome, Quit, Work
from sandbox.ui.screen import ShowOverlay


@dataclass(frozen=True)
class _Errand:
    scene: str
    file: File | None = None
    at_launch: bool = False

    def failed(self, message: str) -> Outcome:
        return Quit(message) if self.at_launch else Notify(message, error=True)


@dataclass(frozen=True)
class Opener:
    """Nothing reaches a scene until it has been read whole, so a failed load changes nothing."""

    read_lesson: Callable[[File], object]  # gives the sandbox's document, or raises LessonError
    opened: Callable[[File], Outcome]

    def open_file(self, file: File, scene: str, at_launch: bool = False) -> Outcome:
        """At launch, a failure is `Quit(error)`."""
        errand = _Errand(scene, file, at_launch)
        if file.name.lower().endswith(lesson_file.SUFFIX):
            return self._open_lesson(file, errand)
        return reading(LoadAttempt(file), partial(self._settle, errand))

    def open_text(self, text: str, scene: str) -> Outcome:
        return reading(
            LoadAttempt(TableSource("Pasted data", text)), partial(self._settle, _Errand(scene))
        )

    def choose_columns(self, data: Dataset, scene: str) -> Outcome:
        # The scene's copy may have been edited, so the picture starts from the table again.
        assert isinstance(data.source, LoadAttempt)
        return reading(data.source, partial(self._offer, _Errand(scene)))

    def _offer(self, errand: _Errand, result: LoadResult) -> Outcome:
        return ShowOverlay(Chooser(result, partial(self._settle, errand)))

    def _settle(self, errand: _Errand, result: LoadResult) -> Outcome:
        attempt, data = result.attempt, result.data
        if isinstance(data, AmbiguityError):

            def again(choices: Choices) -> Outcome:
                asked = _Errand(errand.scene, errand.file)  # the window is in use by now
                return reading(attempt.choosing(choices), partial(self._settle, asked))

            return ask_about(data, attempt.choices, again)
        if isinstance(data, TableError):
            if attempt.has_alternatives:
                return self._offer(errand, result)
            name = attempt.name if errand.file else "the pasted text"
            return errand.failed(f"Could not open {name}. {data}")
        # Rows left out must not go unnoticed, and only the sandbox keeps the note in view.
        unseen = result.left_out and errand.scene != "sandbox"
        warning = Notify(f"{result.left_out}.") if unseen else None
        noted = self.opened(errand.file) if errand.file else None
        return [warning, OpenScene(errand.scene, data), noted]

    def _open_lesson(self, file: File, errand: _Errand) -> Outcome:
        def read() -> object:
            try:
                return self.read_lesson(file)
            except lesson_file.LessonError as error:
                return error

        def done(found: object) -> Outcome:
            if isinstance(found, lesson_file.LessonError):
                return errand.failed(str(found))
            return [OpenScene("sandbox", document=found), self.opened(file)]

        return Work(at_once(read), done, title="Reading the lesson")
