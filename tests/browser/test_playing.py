"""The scenes, by mouse and keyboard."""

import pytest

from sandbox.scenes.catalogue import SCENES
from sandbox.testing import Driver


def test_every_scene_opens_and_answers_the_keyboard(visit):
    player = visit()
    for scene in SCENES:
        player.go_to(scene)
        assert player.targets.keys() >= {"tab.menu"} and player.texts
        player.key("Tab")
        assert player.focus


def test_a_drag_gives_the_numbers_that_it_gives_in_the_window(visit):
    player, driver = visit(), Driver("playground")
    player.go_to("playground")
    for each in player, driver:
        each.drag("handle.left", by=(0, 40))
    assert player.readouts["sse"] == pytest.approx(driver.readouts["sse"], rel=1e-4)
    player.click("snap")
    player.wait_to_say("ŷ = 2.19x + 4.53")
