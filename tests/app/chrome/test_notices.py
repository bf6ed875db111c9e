import errno

import pytest

from sandbox.input import events
from sandbox.steps import at_once
from sandbox.testing import Driver
from sandbox.ui.requests import Notify, Work
from sandbox.ui.shapes import Words

EMPTY_SPACE = (150, 250)


def test_the_click_that_dismisses_an_error_adds_no_point(tmp_path):
    app = Driver("sandbox")
    count = app.readouts["n"]
    app.drop(tmp_path / "missing.csv")
    app.click(EMPTY_SPACE)
    assert not app.says("missing.csv") and app.readouts["n"] == count
    app.click(EMPTY_SPACE)
    assert app.readouts["n"] == count + 1


@pytest.mark.parametrize("error", [False, True])
def test_a_click_on_a_message_does_not_reach_what_it_hides(error):
    app = Driver("sandbox")
    shapes = app.app.page.shapes
    app.app.perform(Notify("A long message. " * 30, error))
    last_line = [shape for shape in app.app.page.shapes if isinstance(shape, Words)][-1]
    app.click(last_line.rect.centre)
    app.move((0, 0))
    assert app.app.page.shapes == shapes


def test_an_error_goes_when_the_next_file_opens(tmp_path):
    app = Driver("sandbox")
    app.drop(tmp_path / "missing.csv")
    app.paste("1,2\n3,5\n4,9\n")
    assert app.readouts["n"] == 3 and not app.says("missing.csv")


def test_two_errors_at_once_are_both_shown(tmp_path):
    for name in "settings.json", "sandbox.json":
        (tmp_path / name).write_text("{")
    app = Driver("sandbox", data_folder=tmp_path)
    assert app.says("settings.damaged") and app.says("sandbox.damaged")


def test_a_double_click_or_a_held_key_does_not_dismiss_the_error_it_caused():
    app = Driver("lever")
    app.app.perform(Notify("Refused.", error=True))
    app.send(events.Press(EMPTY_SPACE, double=True))
    app.release()
    app.send(events.Key("enter", repeat=True))
    assert app.says("Refused.")


def full_disk():
    raise OSError(errno.ENOSPC, "No space left on device")


def test_a_failed_save_outlasts_the_keys_that_were_already_on_their_way():
    app = Driver("lever")
    app.app.perform(Work(at_once(full_disk)))
    app.advance(0)
    app.app.finish_work()
    app.key("tab")
    assert app.says("Could not save")
    app.advance(10)
    assert app.says("Could not save") and not app.app.busy
    app.key("tab")
    assert not app.says("Could not save")


def test_a_save_that_fails_while_quitting_is_reported(capsys):
    app = Driver("lever")
    app.app.scene.leave = lambda: Work(at_once(full_disk))
    app.close()
    assert "Could not save" in capsys.readouterr().err
