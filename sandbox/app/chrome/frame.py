"""Putting a whole window together: top bar, scene, overlays and messages."""

from collections.abc import Sequence

from sandbox.app.chrome.notices import Notices
from sandbox.app.chrome.top_bar import place_top_bar
from sandbox.scenes.common.scene import Scene
from sandbox.ui import Page, Screen
from sandbox.ui.theme import COMPACT, ROOMY, SIDEWAYS, UPRIGHT, Sizes

LEAST_PAGE = (1280, 720)  # in layout units; a window of any other shape gets more of one side
LEAST_COMPACT_PAGE = (660, COMPACT.least / 0.03)
LEAST_UPRIGHT_PAGE = (390, 660)
WIDE_UPRIGHT_PAGE = 700  # a tablet's page grows to this width before its text grows
PHONE_SHAPE = 1.9  # held sideways, it is at least this many times as wide as it is high
LEAST_ROOMY_ZOOM = 0.75  # below it, the text of a roomy page is too small to read


def sizes_for(size: tuple[int, int], projector: bool) -> Sizes:
    small = _zoom_to_fit(LEAST_PAGE, size) < LEAST_ROOMY_ZOOM
    if small and size[1] > size[0]:
        return UPRIGHT
    if small and not projector and size[0] >= PHONE_SHAPE * size[1]:
        return SIDEWAYS
    return COMPACT if small or projector else ROOMY


def zoom_for(size: tuple[int, int], projector: bool) -> float:
    sizes = sizes_for(size, projector)
    if sizes is UPRIGHT:
        return min(_zoom_to_fit(LEAST_UPRIGHT_PAGE, size), max(size[0] / WIDE_UPRIGHT_PAGE, 1.0))
    return _zoom_to_fit(LEAST_PAGE if sizes is ROOMY else LEAST_COMPACT_PAGE, size)


def _zoom_to_fit(page: tuple[float, float], size: tuple[int, int]) -> float:
    return min(size[0] / page[0], size[1] / page[1])


def lay_out(
    page: Page, scene_name: str, scene: Scene, overlays: Sequence[Screen], notices: Notices
) -> None:
    page.box(page.rect, page.theme.page)
    bar, body = page.rect.split_y(page.sizes.bar)
    page.behind_overlay = bool(overlays)
    place_top_bar(page, bar, scene_name, scene)
    bar_targets, page.targets = page.targets, []
    bar_reading, page.reading = page.reading, []
    scene.layout(page, body)
    page.targets += bar_targets  # Tab starts with the scene's own controls
    page.reading += bar_reading
    for overlay in overlays:
        page.begin_layer()
        page.targets, page.reading = [], []
        page.behind_overlay = overlay is not overlays[-1]
        overlay.layout(page, page.rect)
    notices.place(page)
