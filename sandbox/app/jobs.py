"""Work that runs off the window's thread."""

import threading
import time
from collections.abc import Iterator
from typing import Any

from sandbox.files.store import cause
from sandbox.ui.requests import Notify, Outcome, Work, WorkCancelledError


class Job:
    def __init__(self, work: Work[Any], after: "Job | None") -> None:
        self.work = work
        self.progress = 0.0
        self.age = 0.0  # in the app's own seconds
        self.cancelled = False
        self._result: Any = None
        self._error: Exception | None = None
        self.thread: threading.Thread = threading.Thread(
            target=self._run, args=[after and after.thread], daemon=True
        )
        self.thread.start()

    def outcome(self) -> Outcome:
        """What the finished job asks for. An unexpected error is raised here, in the app."""
        if self.cancelled:
            return None
        if isinstance(self._error, OSError):
            return Notify(f"{self.work.failure}: {cause(self._error)}.", error=True)
        if self._error:
            raise self._error
        return self.work.done(self._result)

    def _run(self, earlier: threading.Thread | None) -> None:
        if earlier:
            earlier.join()
        try:
            self._result = self.work.job(self._report)
        except Exception as error:
            self._error = error

    def _report(self, progress: float) -> None:
        if self.cancelled:
            raise WorkCancelledError
        self.progress = progress


class Jobs:
    def __init__(self) -> None:
        self.running: list[Job] = []

    @property
    def foreground(self) -> Job | None:
        """The job that the user is waiting for."""
        return next((job for job in self.running if job.work.title and not job.cancelled), None)

    def start(self, work: Work[Any]) -> None:
        silent = [job for job in self.running if not job.work.title]
        self.running.append(Job(work, silent[-1] if silent and not work.title else None))

    def cancel_foreground(self) -> None:
        while job := self.foreground:
            job.cancelled = True

    def wait(self, timeout: float | None, *, for_cancelled: bool = False) -> None:
        start = time.monotonic()
        for job in self.running:
            if job.cancelled == for_cancelled:
                job.thread.join(timeout and max(start + timeout - time.monotonic(), 0))

    def finished(self) -> Iterator[Job]:
        for job in [job for job in self.running if not job.thread.is_alive()]:
            self.running.remove(job)
            yield job
