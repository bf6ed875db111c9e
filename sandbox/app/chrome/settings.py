"""The settings dialog."""

from functools import partial

from sandbox.ui.numbers import Notation
from sandbox.ui.page import Page
from sandbox.ui.requests import ChangeSetting, Outcome, RemoveEverything, ToggleFullscreen
from sandbox.ui.screen import ShowOverlay
from sandbox.ui.widgets import Button, Choice, Column, Dialog, Label, Row, Tabs, Toggle, Widget

EVERYTHING = (
    "All the work under Yours, challenge progress, class results, recent files and settings will "
    "be taken off this computer. That cannot be undone. Files that you opened or exported stay. "
    "Close any other Least Squares window first."
)
SWITCHES = [
    ("projector", "Projector mode: large, thick and light", "p"),
    ("sound", "Sound", "m"),
    ("reduced_motion", "Reduced motion", ""),
    ("unlock_all", "Unlock every challenge level", ""),
]


class SettingsDialog(Dialog):
    title = "Settings"
    width = 560

    def _set_notation(self, key: str) -> ChangeSetting:
        return ChangeSetting("notation", Notation(key))

    def body(self, page: Page) -> Widget:
        settings = page.settings
        themes = {"dark": "Dark", "light": "Light"}
        theme = Tabs("theme", themes, settings.theme, partial(ChangeSetting, "theme"), boxed=True)
        forms = {notation.value: notation.form for notation in Notation}
        notation = Tabs("notation", forms, settings.notation.value, self._set_notation, boxed=True)
        theme.label, notation.label = "Theme", "Notation"
        switches = (
            Toggle(name, label, getattr(settings, name), partial(ChangeSetting, name), key)
            for name, label, key in SWITCHES
        )
        return Column(
            None if settings.projector else Row(Label("Theme"), theme, weights=(1, 3)),
            Row(Label("Notation"), notation, weights=(1, 3)),
            Column(*switches, gap=4),
            Button("fullscreen", "Full screen on or off", ToggleFullscreen),
            Button("remove_everything", "Remove everything saved here…", _ask, "link"),
        )


def _ask() -> Outcome:
    from sandbox.dialogs.question import Question  # late, for a quick launch

    answers = [
        Choice("answer.keep", "Keep it all", lambda: None),
        Choice("answer.remove", "Remove everything", RemoveEverything),
    ]
    return ShowOverlay(Question("Remove everything for good?", EVERYTHING, answers))
