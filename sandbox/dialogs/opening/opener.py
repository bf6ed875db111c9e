"""Turns a request to open something into work, dialogs and at last an `OpenScene`."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from sandbox.dialogs.opening.attempt import Attempt, Result, reading
from sandbox.dialogs.opening.chooser import Chooser
from sandbox.dialogs.question import ask_about
from sandbox.engine.dataset import Dataset
from sandbox.files import lesson_file
from sandbox.files.tables import AmbiguityError, Choices, TableError, TableSource
from sandbox.scenes.common.scene import Context
from sandbox.shell.desktop.disk.picker import Picker
from sandbox.shell.desktop.disk.recent import recent_store
from sandbox.shell.desktop.disk.remembering import remember
from sandbox.ui.requests import Notify, OpenScene, Outcome, Progress, Quit, Work
from sandbox.ui.screen import ShowOverlay


@dataclass(frozen=True)
class _Errand:
    scene: str
    path: Path | None = None
    at_launch: bool = False

    def failed(self, message: str) -> Outcome:
        return Quit(message) if self.at_launch else Notify(message, error=True)


class Opener:
    """Nothing reaches a scene until it has been read whole, so a failed load changes nothing."""

    def __init__(self, context: Context, read_lesson: Callable[[Path], object]) -> None:
        """`read_lesson` gives the sandbox's document, or raises LessonError."""
        self.read_lesson = read_lesson
        self.store = recent_store(context.data_folder)

    def open_file(self, path: Path | None, scene: str, at_launch: bool = False) -> Outcome:
        """With no path, show the picker. At launch, a failure is `Quit(error)`."""
        if path is None:
            return Picker(self.store, partial(self.open_file, scene=scene)).show()
        errand = _Errand(scene, path, at_launch)
        if path.suffix.lower() == lesson_file.SUFFIX:
            return self._open_lesson(path, errand)
        return reading(Attempt(path), partial(self._settle, errand))

    def open_text(self, text: str, scene: str) -> Outcome:
        return reading(
            Attempt(TableSource("Pasted data", text)), partial(self._settle, _Errand(scene))
        )

    def choose_columns(self, data: Dataset, scene: str) -> Outcome:
        # The scene's copy may have been edited, so the picture starts from the table again.
        assert isinstance(data.source, Attempt)
        return reading(data.source, partial(self._offer, _Errand(scene)))

    def _offer(self, errand: _Errand, result: Result) -> Outcome:
        return ShowOverlay(Chooser(result, partial(self._settle, errand)))

    def _settle(self, errand: _Errand, result: Result) -> Outcome:
        attempt, data = result.attempt, result.data
        if isinstance(data, AmbiguityError):

            def again(choices: Choices) -> Outcome:
                asked = _Errand(errand.scene, errand.path)  # the window is in use by now
                return reading(attempt.choosing(choices), partial(self._settle, asked))

            return ask_about(data, attempt.choices, again)
        if isinstance(data, TableError):
            if attempt.has_alternatives:
                return self._offer(errand, result)
            name = attempt.name if errand.path else "the pasted text"
            return errand.failed(f"Could not open {name}. {data}")
        # Rows left out must not go unnoticed, and only the sandbox keeps the note in view.
        unseen = result.left_out and errand.scene != "sandbox"
        warning = Notify(f"{result.left_out}.") if unseen else None
        return [warning, OpenScene(errand.scene, data), self._remember(errand)]

    def _open_lesson(self, path: Path, errand: _Errand) -> Outcome:
        def read(_: Progress) -> object:
            try:
                return self.read_lesson(path)
            except lesson_file.LessonError as error:
                return error

        def done(found: object) -> Outcome:
            if isinstance(found, lesson_file.LessonError):
                return errand.failed(str(found))
            return [OpenScene("sandbox", document=found), self._remember(errand)]

        return Work(read, done, title="Reading the lesson")

    def _remember(self, errand: _Errand) -> Outcome:
        path = errand.path
        return remember(self.store, lambda r: r.with_file(path.absolute())) if path else None
