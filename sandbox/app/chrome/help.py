"""The help screen, made from the keys that are really bound."""

from collections.abc import Sequence

from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.common.scene import Scene
from sandbox.ui import LINE_HEIGHT, Page, Rect, Shortcut
from sandbox.ui.requests import Define, closing
from sandbox.ui.widgets import Button, Column, Dialog, Drawing, Label, Row, Text, Widget
from sandbox.ui.widgets.buttons import key_cap

# These belong to the router and the window, not to any list of shortcuts.
HANDLING = [
    ("tab", "Next control or handle"),
    ("enter", "Press the focused control"),
    ("left right up down", "Nudge; Shift for less"),
    ("[ ]", "Previous or next point"),
    ("escape", "Give up a drag"),
    ("ctrl+v", "Paste a table"),
]
BY_TOUCH = [
    "A tap does what a click does. Drag a list or the panel to scroll it.",
    "A handle keeps its distance from your finger, so take it from just below to see it move.",
    "In the sandbox, two fingers zoom and pan the plot.",
    "The keys below are for a keyboard, if you have one.",
]
JUMPS = f"ctrl+0…{min(len(SCENES) - 1, 9)}", "Go to a scene"


class Help(Dialog):
    title = "Help"
    width = 1120

    def __init__(self, scene: Scene, everywhere: Sequence[Shortcut]) -> None:
        self.scene, self.everywhere = scene, everywhere

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("escape ? f1", "", self.close)]

    def body(self, page: Page) -> Widget:
        jumps = [JUMPS for each in self.everywhere if each.keys == "ctrl+0"]
        groups = [
            _group(page, "In this scene", _described(self.scene.shortcuts())),
            _group(page, "Everywhere", _described(self.everywhere)),
            _group(page, "Without a mouse", HANDLING + jumps),
        ]
        keys = Column(*groups) if page.compact else Row(*groups, gap=36, top=True)
        fingers = (
            Column(*(Text(line, page.sizes.small) for line in BY_TOUCH)) if page.handheld else None
        )
        return Column(Text(self.scene.help), fingers, keys, gap=page.sizes.padding)

    def footer(self, page: Page) -> Widget:
        note = Label("On a Mac, Cmd works for Ctrl.", page.sizes.small, page.theme.quiet)
        glossary = Button("glossary", "Glossary", closing(Define), hug=True)
        return Row(note, glossary)


def _described(shortcuts: Sequence[Shortcut]) -> list[tuple[str, str]]:
    return [(s.keys.split()[0], s.description) for s in shortcuts if s.description]


def _group(page: Page, heading: str, keys: Sequence[tuple[str, str]]) -> Widget | None:
    if not keys:
        return None
    rows = [_row(page, *entry) for entry in keys]
    return Column(Label(heading, colour=page.theme.best, bold=True), *rows, gap=6)


def _row(page: Page, keys: str, description: str) -> Widget:
    def caps(page: Page, rect: Rect) -> None:
        right = rect.right
        for key in reversed(keys.split()):
            right = key_cap(page, key, right, rect.centre[1]).left - 3

    size = page.sizes.small
    return Row(Text(description, size), Drawing(caps, size * LINE_HEIGHT + 5, width=114), gap=4)
