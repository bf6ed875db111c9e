"""The settings file."""

from dataclasses import dataclass, fields, replace
from functools import partial
from typing import Literal

from sandbox.app.host import Host
from sandbox.files.fields import decode
from sandbox.files.store import Json, PendingChanges, Store
from sandbox.ui.numbers import Notation
from sandbox.ui.requests import Outcome, Save
from sandbox.ui.settings import Settings


@dataclass(frozen=True)
class SettingsV1:
    """Projector mode is not kept: the next launch is as likely to be on the laptop's own screen."""

    theme: Literal["dark", "light"]
    notation: Literal["mx_b", "mx_c", "a_bx", "b0_b1x"]
    sound: bool
    reduced_motion: bool
    unlock_all: bool
    code_page: str = Settings().code_page
    from_system: tuple[Literal["theme", "reduced_motion"], ...] = ()  # only a browser writes it


class Preferences:
    def __init__(self, host: Host) -> None:
        defaults = Settings(from_system=host.platform.system_settings)
        self.store = Store(host.storage, "settings.json", 1, defaults, _decode, _encode)
        self._changes = PendingChanges(self.store)

    def keep(self, name: str, value: object) -> Outcome:
        if name == "projector":
            return None
        self._changes.add(partial(with_setting, name, value))
        return Save(self._changes.write, "Could not save the settings")


def with_setting(name: str, value: object, settings: Settings) -> Settings:
    """Once it is chosen, it stops following the system."""
    rest = settings.from_system - {name}
    return replace(settings, from_system=rest, **{name: value})  # type: ignore[arg-type]


def _decode(content: Json) -> Settings:
    saved = decode(SettingsV1, content)
    followed = frozenset(saved.from_system)
    return Settings(
        **{**vars(saved), "notation": Notation(saved.notation), "from_system": followed}
    )


def _encode(settings: Settings) -> Json:
    kept = {field.name: getattr(settings, field.name) for field in fields(SettingsV1)}
    if from_system := sorted(kept.pop("from_system")):
        kept["from_system"] = from_system
    return kept | {"notation": settings.notation.value}
