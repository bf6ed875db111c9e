import numpy as np
import pygame
import pytest

from sandbox.scenes.catalogue import SCENES
from sandbox.shell.desktop.repaint import Repainter
from tests import monkey


@pytest.mark.parametrize("seed", range(len(SCENES)))
def test_repainting_what_changed_gives_the_whole_picture(seed):
    repainter, surface = Repainter(), pygame.Surface((1, 1))
    with monkey.own_home() as home:
        player = monkey.Monkey(seed, home)
        for _ in range(40):
            player.perform(*player.next_move())
            whole = player.app.render()
            if surface.size != whole.size:
                surface = pygame.Surface(whole.size, depth=32)
            repainter.draw(surface, player.app.app.zoom, player.app.app.page.shapes)
            ours, plain = (
                np.frombuffer(each.get_buffer().raw, np.uint8) for each in (surface, whole)
            )
            differing = np.flatnonzero(ours != plain)
            stale = np.abs(ours[differing].astype(int) - plain[differing]) > 8
            # A line can differ by a pixel where a clip cuts it.
            assert stale[differing % 4 != 3].sum() <= 12
