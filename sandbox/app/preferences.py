"""The settings file."""

from dataclasses import replace

from sandbox.files.storage import Storage
from sandbox.files.store import Json, Store
from sandbox.ui.numbers import Notation
from sandbox.ui.settings import Settings
from sandbox.ui.theme import THEMES

# Projector mode is not kept: the next launch is as likely to be on the laptop's own screen.
_SWITCHES = ("sound", "reduced_motion", "unlock_all")


def settings_store(storage: Storage) -> Store[Settings]:
    return Store(storage, "settings.json", 1, Settings(), _decode, _encode)


def _decode(saved: Json) -> Settings:
    switches = {name: saved[name] for name in _SWITCHES}
    if not all(isinstance(value, bool) for value in switches.values()):
        raise TypeError("a switch is neither true nor false")
    settings = Settings(THEMES[saved["theme"]].name, notation=Notation[saved["notation"].upper()])
    return replace(settings, **switches)


def _encode(settings: Settings) -> Json:
    switches = {name: getattr(settings, name) for name in _SWITCHES}
    return {"theme": settings.theme, "notation": settings.notation.name.lower(), **switches}
