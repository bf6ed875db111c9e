"""The bar that leads from any scene to any other, and its badge for the engine's checks.

They run in every scene, but the badge shows only in the Witness lab and on a failure. It says only
whether they passed, so it cannot give away a line that a scene is hiding.
"""

from functools import partial

from sandbox.app.chrome.shortcuts import other_theme, show_help, show_settings
from sandbox.engine.checks import FitFunction, known_checks, minimum_check
from sandbox.engine.points import Points
from sandbox.memo import memoised
from sandbox.scenes.catalogue import LABS, TABS, Listing
from sandbox.scenes.common.scene import Scene
from sandbox.ui import Action, OpenScene, Page, Rect, part, text_width
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Choice, DropDown, IconButton, clickable, icon, logo, popup

MOST_CHECKED_IN_A_DRAG = 2000  # points; a larger cloud waits until it is let go
LEAST_FOR_TABS = 690  # a narrower page has one list of all the scenes
LOOKS = {
    True: ("tick", "Engine checked"),
    False: ("close", "Engine fault"),
}


def place_top_bar(page: Page, bar: Rect, scene_name: str, scene: Scene) -> None:
    inner = bar.inset(page.sizes.margin, bar.height * (0.12 if page.compact else 0.2))
    _place_tabs(page, inner, scene_name)
    undo, redo = scene.undo if scene.can_undo else None, scene.redo if scene.can_redo else None
    help_button = IconButton("help", "?", partial(show_help, page.settings, scene), "Help")
    side = help_button.width(page)
    rest, last = inner.split_x(-side, 3 if page.compact else 10)
    rest = _place_buttons(page, rest, undo, redo)
    help_button.place(page, last)
    place_badge(page, rest.split_x(-(side if page.compact else 200))[1], scene_name, scene)


@part
def _place_buttons(page: Page, room: Rect, undo: Action | None, redo: Action | None) -> Rect:
    """At the right of `room`. Returns what is left of it."""
    buttons = [
        IconButton("undo", "undo", undo, "Undo"),
        IconButton("redo", "redo", redo, "Redo"),
        IconButton("theme", "theme", partial(other_theme, page.settings), "Switch theme"),
        IconButton("settings", "settings", show_settings, "Settings"),
    ]
    if page.compact:
        del buttons[2]  # a projector is always light, and Settings has the theme
    side = buttons[0].width(page)
    pitch = side + (3 if page.compact else 10)
    first = room.right - side - pitch * (len(buttons) - 1)
    for index, button in enumerate(buttons):
        button.place(page, Rect(first + index * pitch, room.top, side, room.height))
    return room.trimmed(right=len(buttons) * pitch)


@part
def _place_tabs(page: Page, inner: Rect, scene_name: str) -> None:
    left = _place_home(page, inner)
    if page.upright and page.rect.width < LEAST_FOR_TABS:
        _place_scene_list(page, inner._replace(left=left), scene_name)
        return
    for entry in TABS:
        chosen, go = entry.name == scene_name, partial(OpenScene, entry.name)
        left = _place_tab(page, inner, left, f"tab.{entry.name}", entry.title, chosen, go)
    labs = [_lab_choice(lab, scene_name) for lab in LABS]
    show = partial(popup, inner._replace(left=left), labs, 400)
    _place_tab(page, inner, left, "tab.labs", "Labs", any(lab.chosen for lab in labs), show)


def _place_scene_list(page: Page, bar: Rect, scene_name: str) -> None:
    choices = [_lab_choice(entry, scene_name) for entry in (*TABS, *LABS)]
    title = next((entry.title for entry in TABS if entry.name == scene_name), "Labs")
    title = "Scenes" if scene_name == "menu" else title
    button = DropDown(
        "tab.labs", title, lambda rect: popup(rect, choices, 400), hug=True, pill=True
    )
    button.place(page, bar._replace(width=button.width(page) or 0.0))


def _lab_choice(lab: Listing, scene_name: str) -> Choice:
    go = partial(OpenScene, lab.name)
    return Choice(f"tab.{lab.name}", lab.title, go, lab.blurb, lab.name == scene_name)


def _place_home(page: Page, bar: Rect) -> float:
    mark = Rect.around((bar.left + 16, bar.centre[1]), 26, 26)
    logo(page, mark)
    right = mark.right
    if not page.compact:
        colour = page.theme.best if page.hovered("tab.menu") else page.theme.text
        at = right + 10, bar.centre[1]
        right = page.text("Least Squares", at, page.sizes.heading, colour, bold=True).right
    area = bar._replace(width=right + 4 - bar.left)
    clickable(
        page, "tab.menu", area, partial(OpenScene, "menu"), 8, Spoken(name="Least Squares home")
    )
    return area.right + (8 if page.handheld else 4 if page.compact else 24)


def _place_tab(
    page: Page, bar: Rect, left: float, name: str, title: str, chosen: bool, action: Action
) -> float:
    theme, size = page.theme, page.sizes.body
    width = text_width(title, size, True) + (16 if page.compact else 36)
    rect = Rect(left, bar.top, width, bar.height)
    if chosen:
        page.box(rect, theme.control, rect.height / 2)
    ink = theme.text if chosen or page.hovered(name) else theme.quiet
    page.text(title, rect.centre, size, ink, bold=chosen, align="centre")
    clickable(page, name, rect, action, rect.height / 2, Spoken(on=chosen or None))
    return rect.right


def place_badge(page: Page, room: Rect, scene_name: str, scene: Scene) -> None:
    """Right-aligned in `room`, as an icon alone if its words do not fit."""
    passed = _verdict(scene.fit_function, scene.cloud, scene.cloud_is_moving)
    page.readout("engine_checked", passed)
    if passed is False or (passed and scene_name == "witness"):
        _place_verdict(page, room, passed)


@part
def _place_verdict(page: Page, room: Rect, passed: bool) -> None:
    theme, size, height = page.theme, page.sizes.small, min(room.height, 36)
    colour = theme.passed if passed else theme.failed
    face = theme.page.mixed(colour, 0.24 if page.hovered("badge") else 0.15)
    ink = colour.mixed(theme.text, 0.3)
    if not passed:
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
    clickable(page, "badge", rect, partial(OpenScene, "witness"), height / 2, Spoken(name=words))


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
