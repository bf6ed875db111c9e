"""Work under way, done a few steps at a time between frames."""

import time
from collections.abc import Iterator
from math import inf, isnan
from typing import Any

from sandbox.files.store import cause
from sandbox.ui.requests import Notify, Outcome, Work

WHILE_WAITING = 4  # times as long for work, since a progress bar needs few frames


class Job:
    def __init__(self, work: Work[Any]) -> None:
        self.work = work
        self.progress = 0.0
        self.age = 0.0  # in the app's own seconds
        self.cancelled = self.ended = False
        self.about_to_stall = False  # its next step is long, so a frame must show progress first
        self._result: Any = None
        self._error: Exception | None = None

    def step(self) -> None:
        try:
            if not self.cancelled:
                share = next(self.work.steps)
                self.about_to_stall = isnan(share)
                if self.about_to_stall:
                    self.age = inf
                else:
                    self.progress = share
                return
            self.work.steps.close()
        except StopIteration as end:
            self._result = end.value
        except Exception as error:
            self._error = error
        self.ended = True

    def outcome(self) -> Outcome:
        """What the finished job asks for. An unexpected error is raised here, in the app."""
        if self.cancelled:
            return None
        if isinstance(self._error, OSError):
            return Notify(f"{self.work.failure}: {cause(self._error)}.", error=True)
        if self._error:
            raise self._error
        return self.work.done(self._result)


class SaveJob(Job):
    """Its result is the OSError, if it fails."""

    def refuse(self, error: OSError) -> None:
        """For a host that learns only afterwards that the writing failed."""
        self._result = error


class Jobs:
    """A host with threads overrides `start` and `wait`."""

    def __init__(self, seconds_a_frame: float = 0.006) -> None:
        self.seconds_a_frame = seconds_a_frame  # at 0, a frame takes exactly one step
        self.running: list[Job] = []

    @property
    def foreground(self) -> Job | None:
        """The job that the user is waiting for."""
        return next((job for job in self.running if job.work.title and not job.cancelled), None)

    @property
    def saving(self) -> bool:
        return any(isinstance(job, SaveJob) for job in self.running)

    @property
    def seconds_this_frame(self) -> float:
        return self.seconds_a_frame * (WHILE_WAITING if self.foreground else 1)

    def start(self, job: Job) -> None:
        self.running.append(job)

    def cancel_foreground(self) -> None:
        """The user's own Cancel."""
        while job := self.foreground:
            job.cancelled = True

    def make_way(self) -> None:
        """For other work, or for quitting."""
        for job in self.running:
            if job.work.title and not job.work.finishes:
                job.cancelled = True

    def wait(self, timeout: float | None, *, for_cancelled: bool = False) -> None:
        start = time.monotonic()
        while ready := self._ready():
            for job in ready:
                job.step()
            stalls = any(job.about_to_stall and not job.ended for job in ready)
            if timeout is not None and (stalls or time.monotonic() - start >= timeout):
                return

    def can_step(self, job: Job) -> bool:
        return True

    def can_finish(self, job: Job) -> bool:
        return True

    def finished(self) -> Iterator[Job]:
        for job in [job for job in self.running if job.ended and self.can_finish(job)]:
            self.running.remove(job)
            yield job

    def _ready(self) -> list[Job]:
        left = [job for job in self.running if not job.ended]
        silent = [job for job in left if not job.work.title]
        return list(filter(self.can_step, silent[:1] + [job for job in left if job.work.title]))
