"""The bar that leads from any scene to any other."""

from functools import partial

from sandbox.app.chrome.badge import place_badge
from sandbox.app.chrome.shortcuts import other_theme, show_help, show_settings
from sandbox.scenes.catalogue import LABS, TABS, Listing
from sandbox.scenes.common.scene import Scene
from sandbox.ui import Action, OpenScene, Page, Rect, part, text_width
from sandbox.ui.widgets import Choice, IconButton, clickable, logo, popup


def place_top_bar(page: Page, bar: Rect, scene_name: str, scene: Scene) -> None:
    inner = bar.inset(page.sizes.margin, bar.height * (0.12 if page.compact else 0.2))
    _place_tabs(page, inner, scene_name)
    undo, redo = scene.undo if scene.can_undo else None, scene.redo if scene.can_redo else None
    help_button = IconButton("help", "?", partial(show_help, page.settings, scene))
    side = help_button.width(page)
    rest, last = inner.split_x(-side, 3 if page.compact else 10)
    rest = _place_buttons(page, rest, undo, redo)
    help_button.place(page, last)
    place_badge(page, rest.split_x(-(side if page.compact else 200))[1], scene)


@part
def _place_buttons(page: Page, room: Rect, undo: Action | None, redo: Action | None) -> Rect:
    """At the right of `room`. Returns what is left of it."""
    buttons = [
        IconButton("undo", "undo", undo),
        IconButton("redo", "redo", redo),
        IconButton("theme", "theme", partial(other_theme, page.settings)),
        IconButton("settings", "settings", show_settings),
    ]
    if page.compact:
        del buttons[2]  # a projector is always light
    side = buttons[0].width(page)
    pitch = side + (3 if page.compact else 10)
    first = room.right - side - pitch * (len(buttons) - 1)
    for index, button in enumerate(buttons):
        button.place(page, Rect(first + index * pitch, room.top, side, room.height))
    return room.trimmed(right=len(buttons) * pitch)


@part
def _place_tabs(page: Page, inner: Rect, scene_name: str) -> None:
    left = _place_home(page, inner)
    for entry in TABS:
        chosen, go = entry.name == scene_name, partial(OpenScene, entry.name)
        left = _place_tab(page, inner, left, f"tab.{entry.name}", entry.title, chosen, go)
    labs = [_lab_choice(lab, scene_name) for lab in LABS]
    show = partial(popup, inner._replace(left=left), labs, 400)
    _place_tab(page, inner, left, "tab.labs", "Labs", any(lab.chosen for lab in labs), show)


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
    clickable(page, "tab.menu", area, partial(OpenScene, "menu"), 8)
    return area.right + (4 if page.compact else 24)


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
    clickable(page, name, rect, action, rect.height / 2)
    return rect.right
