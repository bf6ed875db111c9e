"""The browser's key presses as ours, and which of them the page may keep."""

from sandbox.app.application import App
from sandbox.input.keymap import combo, types_text
from sandbox.ui import picking

_UNNAMED = {"Shift", "Control", "Alt", "AltGraph", "Meta", "CapsLock", "Dead", "Process", ""}
_PAGE_KEYS = {"enter", "escape", "tab", "backspace", "delete", "home", "end", "pageup", "pagedown"}
_ARROWS = {"left", "right", "up", "down"}
_FIELD_KEYS = {"ctrl+a", "ctrl+c", "ctrl+z"}


def spelling(key: str, code: str, ctrl: bool, alt: bool, shift: bool) -> str:
    """From a KeyboardEvent's `key` and `code`; empty for a key that does nothing by itself."""
    if key in _UNNAMED:
        return ""
    if len(key) == 1 and key != " " and not key.isalpha() and not ctrl:
        return key  # "?" and "1" are themselves, whichever keys the layout needs for them
    if len(key) == 1 and not key.isascii() and code.startswith("Key"):
        key = code.removeprefix("Key")  # Ctrl+Z works on a Cyrillic or Greek keyboard too
        alt = alt and ctrl  # a Mac's Option key types such letters
    held = [name for name, down in (("ctrl", ctrl), ("alt", alt), ("shift", shift)) if down]
    return combo("+".join([*held, key.removeprefix("Arrow")]))


def is_ours(app: App, keys: str) -> bool:
    """Any other key is left to the browser. Ctrl+V comes back as a paste."""
    if types_text(keys) or keys.removeprefix("shift+") in _PAGE_KEYS | _ARROWS:
        return True
    if app.router.interaction.buffer and keys in _FIELD_KEYS:
        return True
    return any(keys in each.keys.split() for each in app.shortcuts())


def leaves_page(app: App, keys: str) -> bool:
    """Whether this is Tab at the last stop, or Shift+Tab at the first."""
    step = {"tab": 1, "shift+tab": -1}.get(keys)
    if step is None or app.router.interaction.held:
        return False
    page, focus = app.page, app.router.interaction.focus
    start, target = picking.next_tab_stop(page, None, step), picking.target_named(page, focus)
    if target is None:
        return start is None
    cell = target.text_input and app.router.interaction.buffer and target.text_input.cell
    return not (cell and keys in cell.keys) and picking.next_tab_stop(page, focus, step) == start
