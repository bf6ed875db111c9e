"""In the middle of any drag, the page is the one that an empty memo would give."""

import gc
import weakref

import numpy as np
import pytest

from sandbox.engine.dataset import Dataset
from sandbox.engine.points import Points
from sandbox.memo import Memo
from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.scenes.playground.scene import PlaygroundScene
from sandbox.scenes.sandbox.controls.panel import TABS
from sandbox.testing import Driver
from sandbox.ui import picking
from sandbox.ui.geometry import Rect
from sandbox.ui.interaction import InteractionState
from sandbox.ui.page import Page, part
from sandbox.ui.requests import OpenScene
from sandbox.ui.settings import Settings
from sandbox.ui.widgets.layout import Drawing
from tests.fresh import assert_fresh
from tests.scenes.challenge.forger.forging import ROOMY, forge, opened
from tests.scenes.challenge.playing import current_round, play


def drag_everything(app):
    """One target of each kind, or a plain press where nothing drags. Returns their names."""
    targets = list(picking.pointable_targets(app.app.page, most_of_a_group=1))
    names = [target.name for target in targets if target.on_drag] or [targets[0].name]
    for name in names:
        x, y = app.targets[name]
        assert_fresh(app)
        app.press((x, y))
        for step in 1, 3, 3, -2:
            app.move((x + 7 * step, y - 9 * step))
            assert_fresh(app)
        app.lose_focus()
    return names


@pytest.mark.parametrize("projector", [False, True])
@pytest.mark.parametrize("scene", SCENES)
def test_every_scene(scene, projector):
    drag_everything(Driver(scene, projector=projector))


def test_every_kind_of_round():
    app, kinds = Driver("challenge", code=str(ClassCode(tuple(RoundKind), 6, 1))), set()
    for _ in RoundKind:
        kinds.add(current_round(app).kind)
        drag_everything(app)
        play(app, 0.0)
    assert kinds == set(RoundKind)


@pytest.mark.parametrize("key", ["thumb", "pause", "copies", "simpson", "robust"])
def test_every_kind_of_puzzle(key):
    app = opened(key)
    forge(app, ROOMY[key])
    drag_everything(app)
    app.click("hand_in")
    drag_everything(app)


@pytest.mark.parametrize(
    ("tab", "count"), [*((tab.value, 20) for tab in TABS), ("words", 20), ("show", 21_000)]
)
def test_every_tab_of_the_sandbox_with_every_layer(tab, count):
    app, random = Driver("sandbox"), np.random.default_rng(1)
    app.app.perform(OpenScene("sandbox", Dataset(Points(*random.normal(size=(2, count))))))
    for key in "l2k590":
        app.key(key)
    app.click("show.residual_plot")
    app.key("w") if tab == "words" else app.click(f"panel.{tab}")
    app.advance(2)
    assert {"point.0", "handle.left"} <= set(drag_everything(app))


def test_snap_stays_through_a_drag_and_comes_back_when_the_line_leaves_the_best():
    app = Driver("playground")
    app.click("snap")
    app.advance(2)
    assert "snap" not in app.targets
    x, y = app.targets["handle.right"]
    app.press((x, y))
    for step in 10, 20, 30:
        app.move((x, y + step))
        assert "snap" in app.targets and app.says("Snap to best fit")
        assert_fresh(app)


def test_the_check_sees_a_part_that_is_replayed_without_snap(monkeypatch):
    """The part reads the scene behind the memo's back, so it keeps the buttons as they were."""
    app, buttons = Driver("playground"), PlaygroundScene._buttons
    scene = app.app.scene
    kept = part(lambda page, rect: buttons(scene, page, scene.state).place(page, rect))
    monkeypatch.setattr(PlaygroundScene, "_buttons", lambda *_: Drawing(kept, 200))
    app.click("snap")
    app.advance(2)
    with pytest.raises(AssertionError, match="stale"):
        drag_everything(app)


def test_a_part_cannot_take_a_scene_or_read_the_drag():
    app = Driver("playground").app
    with pytest.raises(TypeError, match="unhashable"):
        part(lambda page, scene: None)(app.page, app.scene)
    with pytest.raises(AttributeError, match="interaction"):
        part(lambda page: page.interaction.drag)(app.page)


def test_hover_and_focus_lay_out_again_only_the_parts_that_ask_about_them():
    runs = []

    @part
    def button(page, name):
        runs.append(name)
        page.readout(name, (page.hovered(name), page.focused(name)))

    @part
    def panel(page):
        button(page, "a")
        button(page, "b")

    memo = Memo()

    def laid_out(hover=None, focus=None):
        state = InteractionState(hover, focus=focus, focus_visible=True)
        page = Page(Rect(0, 0, 100, 100), Settings(), state)
        runs.clear()
        with memo.frame():
            panel(page)
        return page.readouts["a"], page.readouts["b"], runs

    calm = False, False
    assert laid_out() == (calm, calm, ["a", "b"])
    assert laid_out("elsewhere") == (calm, calm, [])
    assert laid_out("a") == ((True, False), calm, ["a"])
    assert laid_out(focus="b") == (calm, (False, True), ["b"])
    assert laid_out() == (calm, calm, [])


@pytest.mark.parametrize(
    ("scene", "clicks", "target"),
    [
        ("playground", [], "handle.left"),
        ("overfit", [], "point.4"),
        ("sandbox", ["show.mine", "panel.table"], "point.3"),
    ],
)
def test_a_dragged_page_is_freed_without_the_collector(scene, clicks, target):
    """A handler that holds its page would leave every frame for the collector, which is slow."""
    app = Driver(scene)
    for name in clicks:
        app.click(name)
    app.press(target)
    x, y = app.targets[target]
    gc.disable()
    try:
        app.move((x, y + 20))
        page = weakref.ref(app.app.page)
        app.move((x, y + 30))
        assert app.targets[target][1] > y + 25
        assert page() is None
    finally:
        gc.enable()
