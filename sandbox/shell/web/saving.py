"""Work in the browser, where a save waits for a transaction and ends only when that does."""

from errno import EACCES, EIO, ENOSPC

from sandbox.app.jobs import Job, Jobs, SaveJob
from sandbox.shell.web.storage import Changes, MirroredStorage

_ERRORS = {  # by the name of the browser's exception
    "QuotaExceededError": (ENOSPC, "this browser has no more room for it"),
    "SecurityError": (EACCES, "this browser lets the page store nothing"),
}


class TransactedJobs(Jobs):
    def __init__(self, storage: MirroredStorage) -> None:
        super().__init__()
        self._storage = storage
        self._storing: SaveJob | None = None  # it has run, and its transaction has not ended

    @property
    def wants_transaction(self) -> bool:
        return bool(self._next_save()) or self._storage.has_loose_changes

    def wait(self, timeout: float | None, *, for_cancelled: bool = False) -> None:
        if timeout is None:  # the page cannot wait for a transaction, so these are stored after
            for job in self.running:
                while isinstance(job, SaveJob) and not job.ended:
                    job.step()
        super().wait(timeout)

    def can_step(self, job: Job) -> bool:
        return not isinstance(job, SaveJob)

    def can_finish(self, job: Job) -> bool:
        return job is not self._storing

    def save(self, stamp: str) -> Changes:
        """Inside a transaction: run the next save, and give what is to be stored."""
        job = self._storing = self._storing or self._next_save()
        self._storage.begin(job.work.failure if job else "")
        while job and not job.ended:
            job.step()
        try:
            return self._storage.outgoing(stamp)
        except OSError as error:
            self._fail(error)
            return {}

    def ended(self, error_name: str) -> None:
        """The transaction is over; the name is empty if it was stored."""
        if error_name:
            self._storage.refused()
            self._fail(storage_error(error_name))
        elif self._storage.stored():
            self._storing = None

    def _next_save(self) -> SaveJob | None:
        waiting = (job for job in self.running if isinstance(job, SaveJob) and not job.ended)
        return self._storing or next(waiting, None)

    def _fail(self, error: OSError) -> None:
        if job := self._storing:
            job.refuse(error)
        self._storing = None


def storage_error(name: str) -> OSError:
    return OSError(*_ERRORS.get(name, (EIO, f"this browser's storage failed ({name})")))
