"""Putting a whole window together: top bar, scene, overlays and messages."""

from collections.abc import Sequence

from sandbox.app.chrome.notices import Notices
from sandbox.app.chrome.top_bar import place_top_bar
from sandbox.scenes.common.scene import Scene
from sandbox.ui import COMPACT, Page, Screen

LEAST_PAGE = (1280, 720)  # in layout units; a window of any other shape gets more of one side
LEAST_COMPACT_PAGE = (660, COMPACT.least / 0.03)


def zoom_for(size: tuple[int, int], projector: bool) -> float:
    width, height = LEAST_COMPACT_PAGE if projector else LEAST_PAGE
    return min(size[0] / width, size[1] / height)


def lay_out(
    page: Page, scene_name: str, scene: Scene, overlays: Sequence[Screen], notices: Notices
) -> None:
    page.box(page.rect, page.theme.page)
    bar, body = page.rect.split_y(page.sizes.bar)
    page.behind_overlay = bool(overlays)
    place_top_bar(page, bar, scene_name, scene)
    bar_targets, page.targets = page.targets, []
    scene.layout(page, body)
    page.targets += bar_targets  # Tab starts with the scene's own controls
    for overlay in overlays:
        page.begin_layer()
        page.targets = []
        page.behind_overlay = overlay is not overlays[-1]
        overlay.layout(page, page.rect)
    notices.place(page)
