"""What the window does after a fault. `frames` stands in for its loop."""

import pytest

from sandbox.scenes.catalogue import Listing
from sandbox.steps import at_once
from sandbox.testing import Driver
from sandbox.ui.requests import Work


def fail(*_):
    raise ZeroDivisionError


def frames(app, count, first=lambda: None, draw=lambda page: None):
    for index in range(count):
        try:
            app.advance(1 / 60)
            if index == 0:
                first()
            draw(app.app.page)
        except ZeroDivisionError as error:
            app.app.recover(error)


@pytest.fixture
def lever():
    app = Driver("lever")
    for _ in range(3):
        app.drag("point", by=(30, 30))
    return app


def test_a_scene_that_cannot_be_made_leaves_the_last_one_up(lever, monkeypatch):
    monkeypatch.setattr(Listing, "make", fail)
    frames(lever, 3, lambda: lever.click("tab.playground"))
    assert lever.scene == "lever" and lever.says("faults.log")


def test_a_scene_that_raises_on_leaving_can_still_be_left(lever):
    lever.app.scene.leave = fail
    frames(lever, 3, lambda: lever.click("tab.playground"))
    assert lever.scene == "playground" and lever.says("faults.log")


def test_faults_now_and_then_undo_nothing(lever):
    state = lever.app.scene.state
    for _ in range(5):
        frames(lever, 3, fail)
    assert lever.scene == "lever" and lever.app.scene.state is state


@pytest.mark.parametrize("broken", ["layout", "step skip_animations", "layout undo"])
def test_a_scene_that_always_raises_is_left_with_its_work_whole(lever, broken):
    scene, state = lever.app.scene, lever.app.scene.state
    scene.animate(5)
    for method in broken.split():
        setattr(scene, method, fail)
    frames(lever, 8)
    assert lever.scene == "menu" and lever.says("faults.log")
    assert scene.state is state


def test_an_animation_that_raises_is_skipped(lever):
    scene, state = lever.app.scene, lever.app.scene.state
    scene.animate(5)
    scene.step = fail
    frames(lever, 8)
    assert lever.scene == "lever" and scene.state is state and not scene.busy


def test_a_state_that_cannot_be_drawn_is_undone_and_the_message_says_so(lever):
    scene, bad = lever.app.scene, lever.app.scene.state
    frames(lever, 8, draw=lambda _: fail() if scene.state is bad else None)
    assert lever.scene == "lever" and scene.state is not bad and scene.can_redo
    assert lever.says("undone")


def test_quitting_saves_every_scene_even_if_one_raises(lever):
    saved = []
    lever.app.scene.leave = fail
    lever.app.scenes["other"] = Driver("playground").app.scene
    lever.app.scenes["other"].leave = lambda: Work(at_once(lambda: saved.append("other")))
    lever.app.perform(Work(at_once(fail)))
    with pytest.raises(ZeroDivisionError):
        lever.close()
    assert saved
