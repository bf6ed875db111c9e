import pytest
from pytest import approx

from sandbox.engine.dataset import Dataset
from sandbox.engine.points import Points
from sandbox.testing import Driver
from sandbox.ui.clouds import Residuals
from sandbox.ui.requests import OpenScene


def playing(*pairs):
    app = Driver("playground")
    app.app.perform(OpenScene("playground", Dataset(Points.of(*pairs))))
    return app


def drawn_sse(app):
    squares = next(shape for shape in app.app.page.shapes if isinstance(shape, Residuals))
    return squares.fitted.sse(squares.points)


def test_it_opens_flat_with_r2_exactly_zero():
    readouts = Driver("playground").readouts
    assert (readouts["n"], readouts["slope"], readouts["r2"]) == (22, 0, 0)


def test_snap_eases_to_the_best_line_and_leaves_the_attempt():
    app = Driver("playground")
    app.drag("handle.right", by=(0, -90))
    attempt = app.readouts["sse"]
    app.click("snap")
    app.advance(0.3)
    halfway = app.readouts["sse"]
    assert halfway == approx(drawn_sse(app))
    app.advance(1)
    assert app.readouts["sse"] < halfway < attempt
    assert app.says("ŷ = 2.19x + 4.53")
    assert app.readouts["r2"] == approx(0.72)
    assert app.readouts["attempt_over_par"] == approx(attempt / app.readouts["sse"] - 1)
    assert app.says("too shallow")


def test_the_answer_stays_on_show_until_there_is_a_new_cloud():
    app = Driver("playground")
    assert "best fit" not in app.texts
    for target in "snap", "reset", "undo", "undo":
        app.click(target)
        app.advance(1)
        assert "best fit" in app.texts
    app.click("new")
    app.advance(1)
    assert "best fit" not in app.texts
    assert app.readouts["r2"] == 0


@pytest.mark.parametrize("seed", range(10))
def test_new_clouds_are_in_view_and_differ(seed):
    app, seen = Driver("playground", seed=seed), set()
    for _ in range(5):
        app.key("n")
        state = app.app.scene.state
        assert all(state.view.contains(*state.data.points[row]) for row in range(22))
        seen.add(state.fit.slope)
    assert len(seen) == 5


def test_every_number_follows_while_the_button_is_held():
    app = Driver("playground")
    x, y = app.targets["handle.right"]
    app.press((x + 5, y + 5))
    app.move((x + 5, y - 55))
    assert app.targets["handle.right"] == approx((x, y - 60))
    assert app.readouts["slope"] > 0
    assert app.readouts["sse"] == approx(drawn_sse(app))


def test_dragging_the_line_keeps_its_slope_and_can_make_r2_negative():
    app = Driver("playground")
    app.drag("line", by=(30, -80))
    assert app.readouts["slope"] == 0
    assert app.readouts["r2"] < 0
    assert app.says("R² is negative")


@pytest.mark.parametrize("target", ["handle.left", "handle.right", "line"])
@pytest.mark.parametrize("to", [(-900, -900), (5000, 5000), (1100, 300)])
def test_handles_stay_in_reach(target, to):
    app = Driver("playground")
    app.drag(target, to=to)
    left, right = app.targets["handle.left"], app.targets["handle.right"]
    plot = app.app.page.plots[0].rect.inset(-0.01)
    assert plot.contains(left) and plot.contains(right) and left[0] < right[0]
    before = app.readouts
    app.move((400, 400))
    assert app.readouts == before


def test_a_long_drag_is_one_undo():
    app = Driver("playground")
    start = app.readouts
    app.drag("handle.left", by=(0, 100), steps=100)
    moved = app.readouts
    app.key("ctrl+z")
    app.advance(1)
    assert app.readouts == start != moved
    app.key("cmd+shift+z")
    app.advance(1)
    assert app.readouts == moved


@pytest.mark.parametrize(
    "interrupt",
    [Driver.lose_focus, lambda app: app.key("escape"), lambda app: app.resize((1400, 800))],
)
def test_an_interrupted_drag_is_dropped(interrupt):
    app = Driver("playground")
    start = app.readouts
    app.press("handle.left")
    app.move((200, 500))
    interrupt(app)
    app.move((200, 100))
    app.release()
    assert app.readouts == start
    assert "undo" not in app.targets


def test_keyboard_alone_moves_the_line_and_nudges_merge():
    app = Driver("playground")
    app.key("tab")
    assert app.focus == "handle.left"
    x, y = app.targets["handle.left"]
    for key in "down", "down", "shift+up":
        app.key(key)
    assert app.targets["handle.left"] == approx((x, y + 15))
    app.key("ctrl+z")
    app.advance(1)
    assert app.readouts["slope"] == 0


@pytest.mark.parametrize(
    ("pairs", "reason"),
    [([(1, 2)], "add another point"), ([(0.7, 1), (0.7, 2), (0.7, 4)], "every x is the same")],
)
def test_with_no_best_line_the_players_sse_still_shows(pairs, reason):
    app = playing(*pairs)
    app.drag("line", by=(0, 50))
    assert app.says(reason)
    assert app.readouts["sse"] == approx(drawn_sse(app))
    assert app.readouts["sse"] > 0 and app.readouts["r2"] is None
    assert "snap" not in app.targets


@pytest.mark.parametrize("keys", ["", "s", "n", "ns", "nn", "nns"])
def test_the_steps_print_rounding_error_as_zero(keys):
    app = Driver("playground")
    for key in *keys, "h", "right", "right":
        app.key(key)
    assert app.says("∂/∂b = 0,")
    for _ in range(3):
        assert not any("×10⁻" in text for text in app.texts)
        app.key("right")


def test_the_four_steps_carry_the_live_numbers():
    app = playing((1, 2), (2, 5), (3, 4), (6, 9))
    app.click("how")
    assert app.says("Why square the misses?")
    expected = ["SSE(0, 5) = 26.00", "∂/∂m = −36.00", "m = 18.000 / 14.000", "2.857 + 0 + 23.14"]
    for words in expected:
        app.click("next")
        assert app.says(words)
    app.click("next")
    assert "snap" in app.targets
