import numpy as np
import pytest

from sandbox.engine import Points
from sandbox.engine.dataset import Dataset
from sandbox.render.frame import differences, with_clips
from sandbox.scenes.catalogue import SCENES
from sandbox.shell.desktop import repaint
from sandbox.shell.desktop.canvas import render
from sandbox.testing import Driver
from sandbox.ui import WHITE, Rect
from sandbox.ui.requests import OpenScene
from sandbox.ui.shapes import Box, Stroke
from sandbox.ui.theme import DARK
from tests import monkey


def assert_as_if_painted_afresh(app):
    page = app.app.page
    surfaces = app.render(), render(page.shapes, page.rect[2:], app.app.zoom)
    ours, plain = (np.frombuffer(each.get_buffer().raw, np.uint8) for each in surfaces)
    differing = np.flatnonzero(ours != plain)
    stale = np.abs(ours[differing].astype(int) - plain[differing]) > 8
    # A line can differ by a pixel where a clip cuts it.
    assert stale[differing % 4 != 3].sum() <= 12


@pytest.mark.parametrize("seed", range(len(SCENES)))
def test_repainting_what_changed_gives_the_whole_picture(seed):
    with monkey.own_home() as home:
        player = monkey.Monkey(seed, home)
        for _ in range(40):
            player.perform(*player.next_move())
            assert_as_if_painted_afresh(player.app)


@pytest.mark.parametrize("count", [5000, 30_000])
def test_dragging_one_point_of_a_crowd_repaints_little_and_leaves_no_trail(count, monkeypatch):
    x, noise = np.random.default_rng(1).normal(size=(2, count))
    app, areas, redraw = Driver("sandbox"), [], repaint._redraw
    app.app.perform(OpenScene("sandbox", Dataset(Points([2, *x], [-3, *(x + noise)]))))
    app.key("l")
    app.advance(9)
    app.press(start := app.at(2, -3))

    def measured(surface, zoom, region, over):
        areas[-1] += region.width * region.height
        redraw(surface, zoom, region, over)

    monkeypatch.setattr(repaint, "_redraw", measured)
    for step in range(1, 13):
        areas.append(0)
        app.move((start[0] - 7 * step, start[1] - 20 * step))
        assert_as_if_painted_afresh(app)
    assert app.says("(edited)") and np.median(areas) < 1280 * 720 / 6


def test_a_numpy_scalar_in_a_shape_can_be_compared_with_any_other_shape():
    box = with_clips([Box(Rect(*np.arange(4.0)), WHITE)], 1)
    stroke = with_clips([Stroke(((0, 1), (2, 3)), WHITE)], 1)
    assert differences(box, stroke) == differences(stroke, box) == (0, [0])


@pytest.mark.parametrize("side", [100, 1600])
def test_a_region_of_any_size_is_cleared_after_another(side):
    page, screen = Box(Rect(0, 0, 1800, 1800), DARK.page), repaint.Offscreen()
    small, large = Box(Rect(10, 10, 20, 20), WHITE), Box(Rect(100, 100, side, side), WHITE)
    assert screen.draw([page, small, large], (1800, 1800), 1).get_at((150, 150)) == WHITE
    surface = screen.draw([page], (1800, 1800), 1)
    assert surface.get_at((20, 20)) == surface.get_at((150, 150)) == DARK.page
