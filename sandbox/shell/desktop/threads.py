"""Work on threads of its own, so that even one slow step never holds up a frame."""

import time
from threading import Thread
from weakref import WeakKeyDictionary

from sandbox.app.jobs import Job, Jobs

TO_SHOW_PROGRESS = 0.06  # seconds; one long call, such as PNG compression, stops every thread


class ThreadedJobs(Jobs):
    def __init__(self) -> None:
        super().__init__(seconds_a_frame=0)
        self._threads: WeakKeyDictionary[Job, Thread] = WeakKeyDictionary()

    def start(self, job: Job) -> None:
        ahead = [self._threads[j] for j in self.running if not (j.work.title or job.work.title)]
        self._threads[job] = Thread(target=_run, args=(job, ahead[-1:]), daemon=True)
        self._threads[job].start()
        super().start(job)

    def wait(self, timeout: float | None, *, for_cancelled: bool = False) -> None:
        start = time.monotonic()
        for job in self.running:
            if job.cancelled == for_cancelled:
                self._threads[job].join(timeout and max(start + timeout - time.monotonic(), 0))


def _run(job: Job, ahead: list[Thread]) -> None:
    for thread in ahead:
        thread.join()
    try:
        while not job.ended:
            job.step()
            # Even no sleep lets the frame go on, which would else wait 5 ms after each numpy call.
            time.sleep(TO_SHOW_PROGRESS if job.about_to_stall and not job.ended else 0)
    finally:
        job.ended = True  # a library's panic is no Exception, and must not leave the app waiting
