"""The browser's storage, with a dictionary for its database."""

from errno import ENOSPC
from functools import partial
from itertools import count

from sandbox.app.jobs import SaveJob
from sandbox.shell.web.saving import TransactedJobs
from sandbox.shell.web.storage import MirroredStorage
from sandbox.steps import at_once
from sandbox.ui.requests import Work

STAMPS = map(str, count())


class Copy:
    """One tab. It takes the steps that page/database.js takes."""

    def __init__(self, database, room=1000):
        self.database, self.room, self.storage = database, room, MirroredStorage()
        self.jobs = TransactedJobs(self.storage)

    def save(self, write=lambda storage: None, kind="work"):
        """Returns the error, if there is one."""
        work = Work(at_once(partial(write, self.storage)), lambda error: error, failure=kind)
        self.jobs.start(SaveJob(work))
        self.jobs.wait(0.1)
        while self.jobs.wants_transaction:
            assert not list(self.jobs.finished())
            self.transact()
        [job] = self.jobs.finished()
        return job.outcome()

    def transact(self):
        stamps = {name: stamp for name, (stamp, _) in self.database.items()}
        self.storage.catch_up(stamps, {n: self.database[n][1] for n in self.storage.stale(stamps)})
        changes = self.jobs.save(stamp := next(STAMPS))
        sizes = [*contents(self.database).values(), *filter(None, changes.values())]
        if any(changes.values()) and sum(map(len, sizes)) > self.room:
            return self.jobs.ended("QuotaExceededError")
        for name, content in changes.items():
            self.database.pop(name, None)
            self.database |= {name: (stamp, content)} if content else {}
        return self.jobs.ended("")


def contents(database):
    return {name: content for name, (_, content) in database.items()}


def adding(text, name="log"):
    return lambda storage: storage.write(name, (storage.read(name) or b"") + text)


def test_a_save_starts_from_what_another_tab_has_stored_or_removed():
    first, second = Copy(database := {}), Copy(database)
    for tab, text in (first, b"a"), (second, b"b"), (first, b"c"):
        assert tab.save(adding(text)) is None
    assert contents(database) == {"log": b"abc"}
    second.save(lambda storage: storage.remove("log"))
    first.save(adding(b"d"))
    assert contents(database) == {"log": b"d"}


def test_what_finds_no_room_is_kept_holds_up_nothing_else_and_fits_once_room_is_made():
    tab = Copy(database := {}, room=10)
    tab.save(adding(b"123456", "old"))
    assert tab.save(adding(b"123456", "new")).errno == ENOSPC
    assert tab.storage.read("new") == b"123456" and tab.save().errno == ENOSPC
    assert tab.save(adding(b"1", "settings"), "settings") is None
    assert tab.save(lambda storage: storage.remove("old")) is None
    assert contents(database) == {"new": b"123456", "settings": b"1"}


def test_an_old_version_is_not_removed_before_its_new_one_is_stored():
    tab = Copy(database := {}, room=10)
    tab.save(adding(b"123456", "old"))
    assert tab.save(lambda storage: storage.rename("old", "new")) and tab.save()
    assert contents(database) == {"old": b"123456"}


def test_a_late_save_never_replaces_what_another_tab_stored_meanwhile():
    first, second = Copy(database := {}, room=0), Copy(database)
    assert first.save(adding(b"a"))
    second.save(adding(b"b"))
    first.room = 1000
    assert "another tab" in str(first.save())
    assert contents(database) == {"log": b"b"} and first.storage.read("log") == b"a"
