"""The keys that work everywhere."""

from functools import partial

from sandbox.scenes.catalogue import SCENES
from sandbox.scenes.common.scene import Scene
from sandbox.ui import Settings, Shortcut, ShowOverlay, requests
from sandbox.ui.requests import ChangeSetting, Notify, OpenScene, Outcome


def global_shortcuts(settings: Settings, scene: Scene, covered: bool) -> list[Shortcut]:
    """With `covered`, only those that make sense while an overlay is open."""
    taken = scene.context.platform.own_keys
    return [each for each in _shortcuts(settings, scene, covered) if each.keys not in taken]


def _shortcuts(settings: Settings, scene: Scene, covered: bool) -> list[Shortcut]:
    projector = partial(ChangeSetting, "projector", not settings.projector)
    always = [
        Shortcut("t", "Dark or light theme", partial(other_theme, settings)),
        Shortcut("p", "Projector mode", projector),
        Shortcut("m", "Sound on or off", partial(_toggle_sound, settings)),
        Shortcut("f11", "Full screen", requests.ToggleFullscreen),
        Shortcut("ctrl+q", "Quit", requests.Quit),
    ]
    if covered:
        return always
    jumps = [
        Shortcut(f"ctrl+{digit}", "", partial(OpenScene, name))
        for digit, name in zip("0123456789", SCENES, strict=False)
    ]
    return [
        Shortcut("ctrl+z", "Undo", scene.undo),
        Shortcut("ctrl+y ctrl+shift+z", "Redo", scene.redo),
        Shortcut("ctrl+o", "Open a table or a lesson", requests.OpenFile),
        Shortcut("? f1", "This help", partial(show_help, settings, scene)),
        Shortcut("g", "Glossary", requests.Define),
        Shortcut("ctrl+,", "Settings", show_settings),
        *always,
        *jumps,
    ]


def other_theme(settings: Settings) -> Outcome:
    if settings.projector:
        return Notify("Projector mode is always light. Press P to leave it.")
    return ChangeSetting("theme", "light" if settings.theme == "dark" else "dark")


def show_help(settings: Settings, scene: Scene) -> Outcome:
    from sandbox.app.chrome.help import Help

    return ShowOverlay(Help(scene, global_shortcuts(settings, scene, covered=False)))


def show_settings() -> Outcome:
    from sandbox.app.chrome.settings import SettingsDialog

    return ShowOverlay(SettingsDialog())


def _toggle_sound(settings: Settings) -> Outcome:
    sound = not settings.sound
    return [ChangeSetting("sound", sound), Notify("Sound is on." if sound else "Sound is off.")]
