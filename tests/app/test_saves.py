"""A failed save is tried again."""

import json

from sandbox.shell.desktop.disk import storage
from sandbox.testing import Driver
from sandbox.ui.requests import Save


class Disk:
    def __init__(self):
        self.full, self.tries, self.holds = True, 0, None

    def save(self, app, value):
        def write():
            self.tries += 1
            if self.full:
                raise OSError(28, "No space left on device")
            self.holds = value

        app.app.perform(Save(write, "Not saved"))
        app.app.finish_work()


def test_the_latest_state_is_tried_again_ever_less_often_and_the_user_is_told_once():
    app, disk = Driver("menu"), Disk()
    disk.save(app, "old")
    assert app.says("Not saved: no space left on device.")
    app.app.dismiss_notice()
    disk.save(app, "new")
    for _ in range(300):
        app.advance(1)
    assert 5 < disk.tries < 12 and not app.says("Not saved")
    assert not app.app.busy  # the window may still doze
    disk.full = False
    for _ in range(61):
        if not disk.holds:
            app.advance(1)
    assert disk.holds == "new" and app.says("Saving works again")
    tries = disk.tries
    app.advance(600)
    app.close()
    assert disk.tries == tries


def test_a_failed_save_is_never_written_over_a_later_one():
    app, disk = Driver("menu"), Disk()
    disk.save(app, "old")
    disk.full = False
    disk.save(app, "new")
    assert not app.says("Not saved")
    app.advance(600)
    app.close()
    assert disk.holds == "new"


def test_a_save_that_still_fails_at_quit_is_reported(capsys):
    app, disk = Driver("menu"), Disk()
    disk.save(app, "work")
    app.close()
    assert disk.tries == 2
    assert capsys.readouterr().err == "Not saved: no space left on device.\n"


def test_every_setting_that_could_not_be_saved_is_saved_at_quit(tmp_path, monkeypatch):
    def refuse(*_):
        raise OSError(28, "No space left on device")

    app = Driver("menu", data_folder=tmp_path)
    with monkeypatch.context() as patch:
        patch.setattr(storage, "write_atomically", refuse)
        app.type("tm")
    app.close()
    saved = json.loads((tmp_path / "settings.json").read_text())
    assert (saved["theme"], saved["sound"]) == ("light", app.app.settings.sound)
