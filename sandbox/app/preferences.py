"""The settings file."""

from dataclasses import dataclass, fields
from typing import Literal

from sandbox.files.fields import decode
from sandbox.files.storage import Storage
from sandbox.files.store import Json, Store
from sandbox.ui.numbers import Notation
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


def settings_store(storage: Storage, from_system: frozenset[str] = frozenset()) -> Store[Settings]:
    return Store(storage, "settings.json", 1, Settings(from_system=from_system), _decode, _encode)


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
