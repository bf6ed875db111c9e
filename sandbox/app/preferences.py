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
    notation: Literal["mx_b", "a_bx", "b0_b1x"]
    sound: bool
    reduced_motion: bool
    unlock_all: bool
    code_page: str = Settings().code_page


def settings_store(storage: Storage) -> Store[Settings]:
    return Store(storage, "settings.json", 1, Settings(), _decode, _encode)


def _decode(content: Json) -> Settings:
    saved = decode(SettingsV1, content)
    return Settings(**{**vars(saved), "notation": Notation(saved.notation)})


def _encode(settings: Settings) -> Json:
    kept = {field.name: getattr(settings, field.name) for field in fields(SettingsV1)}
    return kept | {"notation": settings.notation.value}
