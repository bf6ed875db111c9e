import pygame
import pytest

from sandbox.app.launch import DEFAULT_WINDOW
from sandbox.shell.desktop import placing


@pytest.fixture(autouse=True)
def display():
    pygame.display.init()
    yield
    pygame.display.quit()


@pytest.mark.parametrize("scale", [1, 1.25, 1.5, 1.75, 2])
@pytest.mark.parametrize("area", [(0, 0, 1920, 1008), (0, 72, 1920, 1008), (90, 0, 1830, 1080)])
def test_the_window_and_its_title_bar_are_on_a_scaled_screen(area, scale, monkeypatch):
    area, room_in = pygame.Rect(area), placing.room_in
    monkeypatch.setattr(placing, "work_area", lambda: area)
    monkeypatch.setattr(placing, "room_in", lambda area, _: room_in(area, scale))
    window = placing.open_window(DEFAULT_WINDOW)
    (left, top), (width, height) = window.position, window.size
    in_points = left, top - 31, width, height + 31
    assert area.contains([points * scale for points in in_points])
    assert window.size == DEFAULT_WINDOW or height * scale > 0.9 * area.height


def test_a_size_that_was_asked_for_is_kept(monkeypatch):
    monkeypatch.setattr(placing, "work_area", lambda: pygame.Rect(0, 0, 800, 600))
    window = placing.open_window((1600, 900))
    assert window.size == (1600, 900) and window.position[1] >= 31
