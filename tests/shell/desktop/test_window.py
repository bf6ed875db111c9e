"""Real pygame events through the window's own frame, on SDL's dummy screen."""

import pygame
import pytest
from filelock import FileLock
from pygame import Event

from tests.shell.desktop.pressing import button, key, position


def test_other_buttons_and_the_wheel_do_not_disturb_a_drag(open_window):
    window = open_window("playground")
    x, y = position(window, "handle.right")
    events = [button(pygame.MOUSEBUTTONDOWN, (x, y))]
    for other in 3, 4, 5:
        events += [
            button(kind, (x, y), other) for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
        ]
    events += [Event(pygame.MOUSEWHEEL, y=1), Event(pygame.MOUSEMOTION, pos=(x, y - 50))]
    window.frame([*events, button(pygame.MOUSEBUTTONUP, (x, y - 50))], 0)
    window.frame([Event(pygame.MOUSEMOTION, pos=(x, y + 90))], 0)
    assert position(window, "handle.right") == (x, y - 50)


def test_a_tap_that_is_both_finger_and_mouse_adds_one_point(open_window):
    window = open_window("sandbox")
    before, at = window.app.page.readouts["n"], (150, 110)
    finger = {"x": 0.15, "y": 0.18}
    down = [Event(pygame.FINGERDOWN, finger), button(pygame.MOUSEBUTTONDOWN, at)]
    window.frame([*down, Event(pygame.FINGERUP, finger), button(pygame.MOUSEBUTTONUP, at)], 0)
    assert window.app.page.readouts["n"] == before + 1


def test_cmd_works_for_ctrl_and_symbols_follow_the_layout(open_window):
    window = open_window("playground")
    window.frame([key(pygame.K_s, "s"), key(pygame.K_z, "z", pygame.KMOD_LGUI)], 0)
    assert window.app.scene.can_redo
    window.frame([key(pygame.K_COMMA, "?", pygame.KMOD_LSHIFT)], 0)
    assert "Help" in window.app.page.texts


def test_a_held_key_acts_once_until_it_is_let_go(open_window):
    window, press = open_window("lever"), key(pygame.K_t, "t")
    window.frame([press, press], 0)
    assert window.app.settings.theme == "light"
    window.frame([Event(pygame.KEYUP, key=pygame.K_t), press], 0)
    assert window.app.settings.theme == "dark"


def test_a_dropped_file_opens_in_the_sandbox(open_window, tmp_path):
    window, table = open_window("lever"), tmp_path / "données.csv"
    table.write_text("x,y\n1,2\n2,5\n3,8\n")
    window.frame([Event(pygame.DROPFILE, file=str(table))], 0)
    window.app.finish_work()
    assert (window.app.scene_name, window.app.page.readouts["slope"]) == ("sandbox", 3)


def test_an_unchanged_frame_is_not_drawn(open_window):
    window = open_window("lever")
    assert not window.draw_frame([], 1 / 60)
    assert window.draw_frame([key(pygame.K_t, "t")], 1 / 60)


def test_a_scene_that_keeps_raising_leaves_the_window_up(open_window, tmp_path, capsys):
    window = open_window("lever")
    lever = window.app.scene
    lever.layout = lambda page, rect: 1 / 0
    window.app.perform(None)
    for _ in range(4):
        window.guarded_frame([], 0)
    assert window.app.scene_name == "menu"
    assert window.app.scenes["lever"] is lever
    assert any("faults.log" in text for text in window.app.page.texts)
    assert "ZeroDivisionError" in (tmp_path / "faults.log").read_text()
    assert "ZeroDivisionError" in capsys.readouterr().err


def test_a_window_waits_its_turn_to_save_and_goes_on_drawing(open_window, tmp_path):
    window = open_window("lever")
    with FileLock(tmp_path / "settings.lock"):
        assert window.draw_frame([key(pygame.K_t, "t")], 0)
        window.app.finish_work(timeout=0.1)
        assert not (tmp_path / "settings.json").exists()
    window.app.finish_work()
    assert "light" in (tmp_path / "settings.json").read_text()


@pytest.mark.parametrize("suffix", [".png", ".svg", ".csv", ".lesson"])
def test_quitting_at_once_finishes_an_export(open_window, home, suffix):
    window = open_window("sandbox")

    def click(name):
        window.app.finish_work()
        at = position(window, name)
        window.frame([button(pygame.MOUSEBUTTONDOWN, at), button(pygame.MOUSEBUTTONUP, at)], 0)

    way = ("lesson", "lesson.save") if suffix == ".lesson" else (f"export{suffix}",)
    for name in "actions", *way, "save":
        click(name)
    window.app.close()
    [file] = home.iterdir()
    assert file.suffix == suffix and file.stat().st_size > 100
