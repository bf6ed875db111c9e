"""Whatever two windows do, all that was made can be reached, and nothing else is on disk.

Each thing that is made holds a mark of its own: a value, a word or a slope.
Set LONG_RUN to a number of examples for a longer search.
"""

import errno
import os
import shutil
import struct
import tempfile
from itertools import count
from pathlib import Path

from hypothesis import HealthCheck, Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, precondition, rule

from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.shell.desktop.disk.storage import DiskStorage
from tests.scenes.sandbox.conftest import Teacher

WINDOW, PLACE = st.integers(0, 1), st.integers(0, 3)


def marks_in(item):
    if isinstance(item, Lesson):
        return {item.title}.union(*map(marks_in, item.steps))
    if item is None:
        return set()
    line, values = item.display.my_line, item.y.values.at(item.table.rows).tolist()
    return {item.title.split(" ")[0], item.display.prompt, line and line.slope, *values}


def on_show(app):
    state = app.app.scene.state
    return {item.id: marks_in(item) for item in (state.document, state.lesson) if item}


def all_on_show(app):
    return set().union(*on_show(app).values())


def listed(app):
    """Opens Yours."""
    app.click("gallery")
    app.click("group.yours")
    return [entry.item for entry in app.app.screen.yours._listed]


def row(app, button, place):
    app.app.router.interaction.scroll["yours"] = 0
    while (name := f"{button}.{place}") not in app.targets:
        app.wheel("yours", -2)
    return name


class TwoWindows(RuleBasedStateMachine):
    def __init__(self):
        super().__init__()
        self.home = Path(tempfile.mkdtemp())
        self.folder, self.numbers = self.home / "data", count(1)
        self.made, self.ever = set(), set()
        self.unsaved = [set(), set()]
        self.writes_left = None  # until the disk fails
        self.windows = [self.launch()]
        self.type_a_point(0)
        self.write_a_step(0, "step.add")
        self.windows.append(self.launch())  # so both begin with the same document and lesson

    def launch(self):
        app = Teacher("sandbox", data_folder=self.folder)

        def write(name, content):
            if self.writes_left == 0:
                raise OSError(errno.EIO, "Input/output error")
            self.writes_left = self.writes_left and self.writes_left - 1
            DiskStorage.write(app.host.storage, name, content)

        object.__setattr__(app.host.storage, "write", write)
        return app

    def window(self, at):
        app = self.windows[at]
        while app.app.overlays:
            app.click("close")
        app.app.dismiss_notice()
        app.app.router.focus(None)
        return app

    def value(self):
        self.ever.add(value := 7_000_000.5 + next(self.numbers))
        return value

    def word(self):
        self.ever.add(word := f"mark{next(self.numbers)}q")
        return word

    def make(self, at, mark):
        assert mark in all_on_show(self.windows[at])
        self.made.add(mark)
        if self.writes_left is not None:
            self.unsaved[at].add(mark)

    def changing(self, at, action):
        """What the action takes out of an item on show, its owner has deleted."""
        before = on_show(app := self.window(at))
        action(app)
        for key, marks in on_show(app).items():
            self.made -= before.get(key, marks) - marks
            if self.writes_left is not None:  # it may now be the only copy
                self.unsaved[at] |= marks

    def table(self, value, rows):
        return "a\tb\n" + "".join(f"{x}\t{x % 7 if x else value}\n" for x in range(rows))

    @rule(at=WINDOW)
    def type_a_point(self, at):
        app, value = self.window(at), self.value()
        if app.document.display.locked:
            app.key("l")
        app.key("n")
        if app.focus:
            app.type(f"3\n{value}\n")
            self.make(at, value)

    @rule(at=WINDOW, rows=st.sampled_from([3, 60]))
    def paste(self, at, rows):
        self.window(at).paste(self.table(value := self.value(), rows))
        self.make(at, value)

    @rule(at=WINDOW, rows=st.sampled_from([3, 60]))
    def look_at_a_file(self, at, rows):
        (path := self.home / "marks.tsv").write_text(self.table(self.value(), rows))
        self.window(at).drop(path)

    @rule(at=WINDOW, tile=st.sampled_from(["blank", "data.faithful", "lesson.first-fit"]))
    def open_from_the_gallery(self, at, tile):
        self.window(at).choose("lessons" if "lesson" in tile else "real", tile)

    @rule(at=WINDOW)
    def clear(self, at):
        self.window(at).tool("clear")

    @rule(at=WINDOW, key=st.sampled_from(["5", "pagedown", "pageup", "ctrl+a"]))
    def look_around(self, at, key):
        self.window(at).key(key)

    @rule(at=WINDOW, button=st.sampled_from(["step.add", "step.update"]))
    def write_a_step(self, at, button):
        def write(app):
            app.key("ctrl+s")
            app.type(f"{word}\n")
            app.click(button if button in app.targets else "step.add")

        word = self.word()
        self.changing(at, write)
        self.make(at, word)

    @rule(at=WINDOW)
    def close_the_lesson(self, at):
        (app := self.window(at)).key("ctrl+s")
        if "lesson.leave" in app.targets:
            app.click("lesson.leave")

    @rule(at=WINDOW)
    def place_a_line(self, at):
        app = self.window(at)
        if app.app.scene.state.step is not None:
            if "handle.left" not in app.targets:
                app.key("2")
            if "handle.left" in app.targets:
                by = 0, 11 + next(self.numbers) / 7
                self.changing(at, lambda app: app.drag("handle.left", by=by, steps=2))
                self.make(at, app.document.display.my_line.slope)

    @rule(at=WINDOW, keys=st.lists(st.sampled_from(["ctrl+z", "ctrl+z", "ctrl+y"]), max_size=4))
    def undo_and_redo(self, at, keys):
        for key in keys:
            self.changing(at, lambda app, key=key: app.key(key))

    @rule(at=WINDOW, place=PLACE)
    def resume(self, at, place):
        if items := listed(app := self.window(at)):
            app.click(row(app, "yours", place % len(items)))

    @rule(at=WINDOW, place=PLACE)
    def rename(self, at, place):
        if items := listed(app := self.window(at)):
            app.click(row(app, "rename", place := place % len(items)))
            app.type(f"{(word := self.word())}\n")
            assert app.says(word)
            self.made = self.made - {items[place].title.split(" ")[0]} | {word}
            self.unsaved[at] |= set() if self.writes_left is None else {word}

    @rule(at=WINDOW, place=PLACE)
    def remove(self, at, place):
        if items := listed(app := self.window(at)):
            app.click(row(app, "remove", place := place % len(items)))
            app.click("answer.remove")
            self.made -= marks_in(items[place])
            if self.writes_left is None:
                assert len(listed(self.window(at))) == len(items) - 1
                self.check_the_disk()

    @rule(at=WINDOW, killed=st.booleans())
    def restart(self, at, killed):
        if not killed:
            self.window(at).close()
        self.made -= self.unsaved[at]
        self.windows[at], self.unsaved[at] = self.launch(), set()

    @precondition(lambda self: self.writes_left is None)
    @rule(writes=st.integers(0, 3))
    def break_the_disk(self, writes):
        self.writes_left = writes

    @precondition(lambda self: self.writes_left is not None)
    @rule()
    def mend_the_disk(self):
        rows = [item for at in (0, 1) for item in listed(self.window(at))]
        assert self.made <= set().union(*map(marks_in, rows)), "unsaved work is not listed"
        self.writes_left, self.unsaved = None, [set(), set()]
        for app in self.windows:
            app.app.advance(60)
            app.app.finish_work()

    def reachable(self):
        """By opening each row of Yours, in a new window on a copy of the folder."""
        shutil.rmtree(copy := self.home / "copy", ignore_errors=True)
        if self.folder.exists():
            shutil.copytree(self.folder, copy)
        app = Teacher("sandbox", data_folder=copy)
        object.__setattr__(app.host.storage, "write", lambda *_: None)
        self.at_launch, found = all_on_show(app), set()
        for place in range(len(listed(app))):
            app.click(row(app, "yours", place))
            state = app.app.scene.state
            found |= marks_in(state.document if state.step is None else state.lesson)
            assert not app.app.notices.errors
            app.click("gallery")
            app.click("group.yours")
        return found

    def check_the_disk(self):
        reachable = self.reachable()
        assert self.made <= reachable, "work is lost"
        stored = b"".join(path.read_bytes() for path in self.folder.rglob("*") if path.is_file())
        for mark in self.ever - reachable - self.at_launch:
            assert str(mark).encode() not in stored, "it is left on disk"
            assert isinstance(mark, str) or struct.pack("d", mark) not in stored

    def teardown(self):
        try:
            if self.writes_left is not None:
                self.mend_the_disk()
            self.window(0).key("5")  # the first save clears up after a killed window
            self.check_the_disk()
        finally:
            shutil.rmtree(self.home)


TestNothingIsLost = TwoWindows.TestCase
TestNothingIsLost.settings = settings(
    max_examples=int(os.environ.get("LONG_RUN", "8")),
    stateful_step_count=30,
    phases=[Phase.generate],  # shrinking would take minutes
    suppress_health_check=list(HealthCheck),
)
