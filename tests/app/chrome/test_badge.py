import numpy as np
import pytest

from sandbox.app.chrome import top_bar
from sandbox.engine.dataset import Dataset
from sandbox.engine.fit import least_squares
from sandbox.engine.points import Points
from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.playground.scene import PlaygroundScene
from sandbox.testing import Driver
from sandbox.ui.requests import OpenScene


@pytest.mark.parametrize("scene", SCENES)
def test_every_scene_is_checked_but_only_the_witness_says_so(scene):
    app = Driver(scene)
    assert app.readouts["engine_checked"] is True
    assert ("badge" in app.targets) == ("Engine checked" in app.texts) == (scene == "witness")


def test_the_badge_fails_an_engine_that_is_wrong_only_on_this_scenes_cloud(monkeypatch):
    def wrong_on_larger_clouds(points):
        line = least_squares(points).line
        return line.raised(0.01) if len(points) > 4 else line

    monkeypatch.setattr(PlaygroundScene, "fit_function", staticmethod(wrong_on_larger_clouds))
    app = Driver("playground")
    assert app.readouts["engine_checked"] is False and app.says("Engine fault")
    app.click("badge")  # the Witness opens on its own points, so no answer leaks
    assert (app.scene, app.readouts["n"], app.readouts["slope"]) == ("witness", 3, 1)


def test_a_large_cloud_is_checked_once_and_not_during_a_point_drag(monkeypatch):
    checked, check = [], top_bar.minimum_check
    monkeypatch.setattr(top_bar, "minimum_check", lambda f, p: checked.append(p) or check(f, p))
    x = np.linspace(0, 10, 30_000)
    app = Driver("sandbox")
    app.app.perform(OpenScene("sandbox", Dataset(Points([*x, 5], [*x, 30]))))
    app.advance(1)
    app.key("l")
    app.press(app.at(5, 30))
    checked.clear()
    for y in 28, 26, 24:
        app.move(app.at(5, y))
        assert app.readouts["engine_checked"] is None and "badge" not in app.targets
    app.release()
    app.move((5, 5))
    assert app.readouts["engine_checked"] is True and len(checked) == 1


def test_on_a_projector_the_badge_is_an_icon():
    app = Driver("witness", size=(1024, 768), projector=True)
    assert "badge" in app.targets and not app.says("Engine checked")
