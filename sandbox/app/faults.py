"""Surviving a fault in the window: record it, keep the work, and back away until frames draw."""

import sys
import traceback
from collections.abc import Callable
from datetime import datetime

from sandbox.files.storage import Storage
from sandbox.scenes.common.scene import Scene
from sandbox.ui.requests import CloseOverlay, Notify, OpenScene, Outcome

LOG = "faults.log"
LONGEST_LOG = 1_000_000  # bytes; past this the log starts again
MOST_UNDONE = 2
KEPT = "Something went wrong, but your work is kept."
UNDONE = "Something went wrong, so your last change was undone."


class Recovery:
    """One fault is only reported. Faults in frame after frame each take a step further back."""

    def __init__(self, storage: Storage, perform: Callable[[Outcome], None]) -> None:
        self._storage, self._perform = storage, perform
        self._faults = self._undone = 0  # since the last frame that had none
        self._calm = True

    def begin_frame(self) -> None:
        if self._calm:
            self._faults = self._undone = 0
        self._calm = True

    def after(self, error: Exception, scene: Scene, covered: bool) -> Notify:
        """Back away if need be, and return what to tell the user."""
        where = self._record(error)
        self._faults, self._calm = self._faults + 1, False
        if self._faults > 1:
            self._back_away(scene, covered)
        return Notify(f"{UNDONE if self._undone else KEPT} {where}", error=True)

    def attempt(self, action: Callable[[], object]) -> None:
        """A scene that has raised once may well raise again while it is being rescued."""
        try:
            action()
        except Exception as error:
            self._record(error)

    def _back_away(self, scene: Scene, covered: bool) -> None:
        if covered:
            self.attempt(lambda: self._perform(CloseOverlay()))
        elif self._faults == 2:
            self.attempt(lambda: self._perform(scene.skip_animations()))
        elif self._undone < MOST_UNDONE and scene.can_undo:
            self._undone += 1
            self.attempt(lambda: self._perform([scene.undo(), scene.skip_animations()]))
        else:
            for _ in range(self._undone):  # the changes were not to blame
                self.attempt(lambda: self._perform(scene.redo()))
            self._faults = self._undone = 0
            self.attempt(lambda: self._perform(OpenScene("menu")))

    def _record(self, error: Exception) -> str:
        """Write the traceback to standard error and the log, and say where it went."""
        print("".join(traceback.format_exception(error)), file=sys.stderr)
        return record(self._storage, error) or "The details went to standard error."


def record(storage: Storage, error: Exception) -> str | None:
    """Add the traceback to the log. Says where that is, unless it could not be written."""
    trace = "".join(traceback.format_exception(error))
    entry = f"{datetime.now():%Y-%m-%d %H:%M:%S}\n{trace}\n".encode(errors="replace")
    try:
        log = storage.read(LOG) or b""
        storage.write(LOG, entry if len(log) > LONGEST_LOG else log + entry)
    except OSError:
        return None
    return f"The details are in {storage.where(LOG)}"
