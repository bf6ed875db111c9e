import numpy as np
import pytest

from sandbox.render.frame import differences, with_clips
from sandbox.scenes.catalogue import SCENES
from sandbox.shell.desktop.canvas import render
from sandbox.ui import WHITE, Rect
from sandbox.ui.shapes import Box, Stroke
from tests import monkey


@pytest.mark.parametrize("seed", range(len(SCENES)))
def test_repainting_what_changed_gives_the_whole_picture(seed):
    with monkey.own_home() as home:
        player = monkey.Monkey(seed, home)
        for _ in range(40):
            player.perform(*player.next_move())
            surface, page = player.app.render(), player.app.app.page
            whole = render(page.shapes, page.rect[2:], player.app.app.zoom)
            ours, plain = (
                np.frombuffer(each.get_buffer().raw, np.uint8) for each in (surface, whole)
            )
            differing = np.flatnonzero(ours != plain)
            stale = np.abs(ours[differing].astype(int) - plain[differing]) > 8
            # A line can differ by a pixel where a clip cuts it.
            assert stale[differing % 4 != 3].sum() <= 12


def test_a_numpy_scalar_in_a_shape_can_be_compared_with_any_other_shape():
    box = with_clips([Box(Rect(*np.arange(4.0)), WHITE)])
    stroke = with_clips([Stroke(((0, 1), (2, 3)), WHITE)])
    assert differences(box, stroke) == differences(stroke, box) == (0, [0])
