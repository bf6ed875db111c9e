"""The top bar's badge: the result of the engine's checks on the fit of the scene on show.

It says only whether they passed, so it cannot give away a line that a scene is hiding.
"""

from functools import partial

from sandbox.engine.checks import FitFunction, known_checks, minimum_check
from sandbox.engine.points import Points
from sandbox.memo import memoised
from sandbox.scenes.common.scene import Scene
from sandbox.ui import OpenScene, Page, Rect, part, text_width
from sandbox.ui.widgets import clickable, icon

MOST_CHECKED_IN_A_DRAG = 20_000  # points; a larger cloud waits until it is let go
LOOKS = {
    True: ("tick", "Engine checked"),
    False: ("close", "Engine fault"),
    None: ("…", "Checking"),
}


def place_badge(page: Page, room: Rect, scene: Scene) -> None:
    """Right-aligned in `room`, as an icon alone if its words do not fit."""
    _place_verdict(page, room, _verdict(scene.fit_function, scene.cloud, scene.cloud_is_moving))


@part
def _place_verdict(page: Page, room: Rect, passed: bool | None) -> None:
    page.readout("engine_checked", passed)
    theme, size, height = page.theme, page.sizes.small, min(room.height, 36)
    colour = theme.quiet if passed is None else theme.passed if passed else theme.failed
    face = theme.page.mixed(colour, 0.24 if page.hovered("badge") else 0.15)
    ink = colour.mixed(theme.text, 0.3)
    if passed is False:
        face, ink = colour, theme.on_accent

    mark, words = LOOKS[passed]
    full_width = text_width(LOOKS[True][1], size, True) + height * 1.5
    width = full_width if full_width <= room.width else height
    rect = Rect(room.right - width, room.centre[1] - height / 2, width, height)
    page.box(rect, face, height / 2)
    x, y = rect.centre
    if width == full_width:
        x = page.text(words, (x + 10, y), size, ink, bold=True, align="centre").left - 14
    icon(page, mark, (x, y), 8, ink)
    clickable(page, "badge", rect, partial(OpenScene, "witness"), height / 2)


@memoised
def _verdict(fit_function: FitFunction, cloud: Points | None, moving: bool) -> bool | None:
    """None while the check is put off."""
    if not _finds_known_lines(fit_function):
        return False
    if cloud is None:
        return True
    if moving and len(cloud) > MOST_CHECKED_IN_A_DRAG:
        return None
    return minimum_check(fit_function, cloud).passed


@memoised
def _finds_known_lines(fit_function: FitFunction) -> bool:
    return all(check.passed for check in known_checks(fit_function))
