"""Opening the window so that all of it is on the screen, at any scale."""

import ctypes
import sys

import pygame

from sandbox.app.launch import DEFAULT_WINDOW, SMALLEST_WINDOW

DESKTOP_BARS = 70  # points for the title bar and task bar, where the system does not say
TITLE_BAR, BORDER = 32, 4  # points, on Windows
GET_WORK_AREA = 0x30


def open_window(size: tuple[int, int]) -> pygame.Window:
    """It is hidden, because its scale is known only once it exists. A size that was asked for
    is kept."""
    window = pygame.Window("Least Squares", size, resizable=True, allow_high_dpi=True, hidden=True)
    window.minimum_size = SMALLEST_WINDOW
    area = work_area()
    if area:
        room = room_in(area, window.get_surface().width / window.size[0])
    else:
        room = pygame.Rect((0, 0), pygame.display.get_desktop_sizes()[0]).inflate(0, -DESKTOP_BARS)
    if size == DEFAULT_WINDOW and (size[0] > room.width or size[1] > room.height):
        window.size = min(size[0], room.width), min(size[1], room.height)
        window.position = pygame.WINDOWPOS_CENTERED
    if area:
        spare = room.width - window.size[0], room.height - window.size[1]
        window.position = room.left + max(spare[0], 0) // 2, room.top + max(spare[1], 0) // 2
    return window


def room_in(area: pygame.Rect, scale: float) -> pygame.Rect:
    """Where a window's inside can be. Windows gives the area in pixels, and takes points."""
    left, top, width, height = (int(pixels / scale) for pixels in area)
    return pygame.Rect(
        left + BORDER, top + TITLE_BAR, width - 2 * BORDER, height - TITLE_BAR - BORDER
    )


def work_area() -> pygame.Rect | None:
    """On Windows, the main screen without its task bar."""
    if sys.platform == "win32" and pygame.display.get_driver() == "windows":
        edges = (ctypes.c_long * 4)()
        if ctypes.windll.user32.SystemParametersInfoW(GET_WORK_AREA, 0, edges, 0):
            left, top, right, bottom = edges
            return pygame.Rect(left, top, right - left, bottom - top)
    return None
