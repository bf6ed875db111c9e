import pygame
import pytest

from sandbox.app.launch import Launch
from sandbox.shell.desktop.window import Window


@pytest.fixture
def open_window(tmp_path):
    windows = []

    def opened(scene):
        windows.append(Window(Launch(scene, size=(1024, 600)), tmp_path))
        windows[-1].frame([], 0)
        return windows[-1]

    yield opened
    for window in windows:
        window.app.close()
    pygame.display.quit()
