"""Finds every screen that clicking can reach, so that a new one is checked without being listed."""

from collections import deque
from datetime import date

from sandbox.testing import Driver
from sandbox.ui.requests import ChangeSetting
from sandbox.ui.shapes import Words
from tests.looks import HANDHELD
from tests.monkey import own_home

TOP_BAR = ("tab.", "undo", "redo", "theme", "settings", "help", "badge", "term.")
# Layout depends only on the window's shape, so 4K stands for every 16:9 size.
WINDOWS = [(1024, 600), (1024, 768), (3840, 2160)]


def screens(scene, depth):
    """Yields the clicks that lead to each different screen, and a Driver that is showing it."""
    seen, tried, queue = set(), set(), deque([()])
    while queue:
        clicks = queue.popleft()
        with own_home() as home:
            app = Driver(scene, seed=1, today=date(2027, 1, 2), data_folder=home / "data")
            for name in clicks:
                app.click(name)
                app.app.perform(app.app.screen.skip_animations())
            names = _controls(app, with_top_bar=scene == "menu")
            signature = _kind_of_screen(app), frozenset(names), _page_of_dialog(app)
            if app.scene != scene or signature in seen:
                continue
            seen.add(signature)
            for name in names if len(clicks) < depth else ():
                # The same control leads somewhere new only when the screen around it is new.
                if (key := (name, _kind_of_screen(app))) not in tried:
                    tried.add(key)
                    queue.append((*clicks, name))
            yield clicks, app


def _controls(app, with_top_bar):
    skipped = ("overlay.", "item.", *(() if with_top_bar else TOP_BAR))
    clickable = (target for target in app.app.page.targets if getattr(target, "on_click", None))
    return [target.name for target in clickable if not target.name.startswith(skipped)]


def _kind_of_screen(app):
    return type(app.app.screen), type(getattr(app.app.scene, "view", None))


def _page_of_dialog(app):
    """A dialog's pages can have the same controls and differ only in their words."""
    page = app.app.page
    top = page.shapes[page.layer_starts[-1] :] if app.app.overlays else []
    return frozenset(s.text for s in top if isinstance(s, Words) and s.bold and s.text.isascii())


def appearances(app):
    """Puts the app in each window size, in both themes and in projector mode."""
    for projector, theme in (False, "dark"), (False, "light"), (True, "light"):
        app.app.perform([ChangeSetting("projector", projector), ChangeSetting("theme", theme)])
        for size in WINDOWS + HANDHELD * (theme == "dark"):
            app.resize(size)
            yield f"{'projector' if projector else theme} {size[0]}x{size[1]}"
