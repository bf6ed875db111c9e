"""Saving in the background, and trying again when it fails."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from sandbox.app.chrome.notices import Notices
from sandbox.files.store import cause
from sandbox.steps import at_once
from sandbox.ui.requests import Notify, Outcome, Save, Work

FIRST_PAUSE, LONGEST_PAUSE = 2.0, 60.0  # seconds; each failure doubles the pause


@dataclass
class _Failed:
    message: str
    pause: float
    waited: float = 0.0


class Saves:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self._latest: dict[str, Save[Any]] = {}  # a retry must never write an older state
        self._failed: dict[str, _Failed] = {}

    @property
    def problems(self) -> list[str]:
        return [failed.message for failed in self._failed.values()]

    def work(self, save: Save[Any]) -> Work[Any]:
        def attempt() -> object:
            try:
                return save.write()
            except OSError as error:
                return error

        def ended(result: object) -> Outcome:
            if isinstance(result, OSError):
                return self._note_failure(save, result)
            return [self._note_success(save), save.done(result)]

        self._latest[save.failure] = save
        return Work(at_once(attempt), ended, failure=save.failure)

    def due(self, seconds: float) -> Iterator[Save[Any]]:
        """The failed saves whose pause is over, once this much more time has passed."""
        for name, failed in list(self._failed.items()):
            failed.waited += seconds
            if failed.waited >= failed.pause:
                failed.waited = 0.0
                yield self._latest[name]

    def _note_failure(self, save: Save[Any], error: OSError) -> Outcome:
        earlier, message = self._failed.get(save.failure), f"{save.failure}: {cause(error)}."
        pause = min(2 * earlier.pause, LONGEST_PAUSE) if earlier else FIRST_PAUSE
        self._failed[save.failure] = _Failed(message, pause)
        if earlier and earlier.message == message:
            return None
        return save.rescue(error) or Notify(message, error=True)

    def _note_success(self, save: Save[Any]) -> Outcome:
        if (failed := self._failed.pop(save.failure, None)) is None:
            return None
        self._notices.withdraw(failed.message)
        return Notify("Saving works again.")
