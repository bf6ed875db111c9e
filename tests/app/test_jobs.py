"""What every host's way of running work promises."""

import threading
import time

import pytest

from sandbox.app.application import App
from sandbox.app.jobs import Job, Jobs
from sandbox.app.launch import Launch
from sandbox.shell.desktop.threads import ThreadedJobs
from sandbox.steps import at_once, in_one_long_step
from sandbox.testing import Driver, HeadlessHost
from sandbox.ui.requests import Notify, Work


@pytest.fixture(params=[Jobs, ThreadedJobs])
def app(request, tmp_path):
    host = HeadlessHost(tmp_path)
    host.jobs = request.param()
    return App(Launch("lever"), host)


def test_saves_run_in_the_order_asked_and_finish_before_quitting(app):
    saved = []

    def save(number):
        for _ in range(5 - number):
            time.sleep(0.002)
            yield 0.0
        saved.append(number)

    app.perform([Work(save(number)) for number in range(5)])
    app.close()
    assert saved == [0, 1, 2, 3, 4]


def test_endless_work_holds_up_no_frame_or_save_and_tidies_up_on_quitting(app):
    started, tidied, saved = threading.Event(), threading.Event(), []

    def export():
        try:
            while True:
                started.set()
                time.sleep(0.005)
                yield 0.5
        finally:
            tidied.set()

    app.perform([Work(export(), saved.append, "Saving"), Work(at_once(lambda: 1), saved.append)])
    deadline = time.monotonic() + 30
    while not (saved and started.is_set()) and time.monotonic() < deadline:
        app.advance(1 / 60)
    assert saved == [1] and not tidied.is_set()
    app.close()
    assert tidied.is_set() and saved == [1]


def test_a_fault_in_work_is_raised_in_the_app(app):
    app.perform(Work(at_once(lambda: 1 / 0)))
    with pytest.raises(ZeroDivisionError):
        app.finish_work()


def test_a_frame_takes_as_many_steps_as_its_time_allows():
    jobs = Jobs(seconds_a_frame=60)
    jobs.start(job := Job(Work(share for share in (0.1, 0.2, 0.3))))
    jobs.wait(jobs.seconds_a_frame)
    assert list(jobs.finished()) == [job] and job.progress == 0.3


def test_the_driver_can_watch_each_step_and_cancel():
    app = Driver("lever")
    app.waits = False
    app.app.perform(Work((n / 4 for n in range(4)), lambda _: Notify("finished"), "Working"))
    for share in 0, 0.25, 0.5:
        app.advance(0.2)
        assert app.readouts["progress"] == share
    app.click("cancel")
    app.advance(0.2)
    assert "point" in app.targets and not app.says("finished") and not app.app.busy


def test_progress_is_on_show_before_a_step_that_cannot_be_divided():
    driver, ran = Driver("lever"), []
    driver.waits, driver.host.jobs.seconds_a_frame = False, 60
    driver.app.perform(Work(in_one_long_step(lambda: ran.append(1)), title="Packing"))
    driver.advance(0)
    assert driver.says("Packing") and driver.readouts["progress"] == 0 and not ran
    driver.advance(0)
    assert ran and not driver.says("Packing")
