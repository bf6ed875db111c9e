import json

import pytest

from sandbox.app.launch import LaunchError
from sandbox.scenes.catalogue import LABS, SCENES, TABS
from sandbox.steps import at_once
from sandbox.testing import Driver
from sandbox.ui.requests import ChangeSetting, Work


@pytest.mark.parametrize("start", SCENES)
def test_every_scene_leads_to_every_other(start):
    for listing in SCENES["menu"], *TABS, *LABS:
        app = Driver(start)
        if listing in LABS:
            app.click("tab.labs")
        app.click(f"tab.{listing.name}")
        assert app.scene == listing.name


def test_ctrl_and_a_digit_go_to_a_scene():
    app = Driver("lever")
    for digit, name in zip(range(10), SCENES, strict=False):
        app.key(f"ctrl+{digit}")
        assert app.scene == name


def test_the_driver_pastes_its_clipboard_and_types_tabs():
    app = Driver("sandbox")
    app.host.copy("1,2\n3,5\n4,9\n")
    app.key("ctrl+v")
    assert app.readouts["n"] == 3
    app = Driver("sandbox")
    count = app.readouts["n"]
    app.type("n3\t4\n")
    assert app.readouts["n"] == count + 1


def test_a_scene_keeps_its_state_while_you_are_elsewhere():
    app = Driver()
    app.click("lever")
    app.drag("point", by=(40, 90))
    before = app.readouts
    app.click("tab.playground")
    app.click("tab.lever")
    assert app.readouts == before


def test_the_menu_drifts_and_then_rests():
    app = Driver("menu")
    before = app.app.page.shapes
    app.advance(0.5)
    assert app.app.page.shapes != before
    app.advance(40)
    assert not app.app.busy


def test_help_lists_the_scenes_own_keys_and_blocks_the_scene():
    app = Driver("playground")
    app.key("?")
    assert app.says("Reset the line") and app.says("Ctrl+Z")
    assert "snap" not in app.targets
    app.key("s")
    app.key("escape")
    app.advance(1)
    assert app.readouts["r2"] == 0


def test_settings_last_but_launch_flags_do_not(tmp_path):
    app = Driver("playground", data_folder=tmp_path, theme="light", projector=True)
    app.click("settings")
    app.click("notation.a_bx")
    app.click("reduced_motion")
    again = Driver("playground", data_folder=tmp_path)
    again.click("snap")
    assert again.says("ŷ = 4.53 + 2.19x")  # at once, because motion is reduced
    assert again.app.page.theme.name == "dark"


@pytest.mark.parametrize("scene", SCENES)
def test_with_reduced_motion_nothing_moves_by_itself(scene):
    app = Driver(scene)
    app.app.perform(ChangeSetting("reduced_motion", True))
    for key in "tab", "up", "s", "n", "a", "f", "space", "up", "enter", "r", "ctrl+z":
        app.key(key)
        assert not app.app.screen.busy and not app.app.scene.busy, key


def test_an_animation_waits_while_its_scene_is_off_screen():
    app = Driver("playground")
    app.click("snap")
    app.click("tab.lever")
    assert not app.app.busy
    app.click("tab.playground")
    app.advance(1)
    assert app.says("ŷ = 2.19x + 4.53")


def test_version_1_settings_open(tmp_path):
    switches = {"sound": False, "reduced_motion": False, "unlock_all": True}
    saved = {"version": 1, "theme": "light", "notation": "b0_b1x", **switches}
    (tmp_path / "settings.json").write_text(json.dumps(saved))
    app = Driver("playground", data_folder=tmp_path)
    app.click("snap")
    assert (app.app.page.theme.name, app.sounds, app.app.settings.unlock_all) == ("light", [], True)


@pytest.mark.parametrize("content", ["{", "[]", '{"version": 1, "theme": 7}'])
def test_damaged_settings_are_set_aside(tmp_path, content):
    (tmp_path / "settings.json").write_text(content)
    assert Driver(data_folder=tmp_path).says("damaged")
    assert (tmp_path / "settings.damaged-1.json").read_text() == content


def test_newer_settings_are_left_alone(tmp_path):
    (tmp_path / "settings.json").write_text('{"version": 2}')
    app = Driver(data_folder=tmp_path)
    app.key("t")
    assert app.says("newer") and app.app.page.theme.name == "light"
    assert (tmp_path / "settings.json").read_text() == '{"version": 2}'


def test_the_driver_never_swallows_a_fault():
    app = Driver("lever")
    app.app.perform(Work(at_once(lambda: 1 / 0)))
    with pytest.raises(ZeroDivisionError):
        app.advance(0.1)
    with pytest.raises(LaunchError, match="no scene"):
        Driver("nowhere")
    with pytest.raises(LaunchError, match="no theme"):
        Driver(theme="blue")
