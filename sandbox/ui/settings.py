"""The choices that hold for the whole product."""

from dataclasses import dataclass

from sandbox.ui.numbers import Notation


@dataclass(frozen=True, slots=True)
class Settings:
    theme: str = "dark"
    projector: bool = False
    notation: Notation = Notation.MX_B
    sound: bool = True
    reduced_motion: bool = False
    unlock_all: bool = False
    code_page: str = "cp1252"  # for a table that is not Unicode; the preview chooses it
    from_system: frozenset[str] = frozenset()  # the fields that follow it, until they are chosen


@dataclass(frozen=True, slots=True)
class Platform:
    """How a host differs from the window, where the user can tell."""

    own_keys: frozenset[str] = frozenset()  # no shortcut may take these
    system_settings: frozenset[str] = frozenset()  # the fields of Settings that it can supply
    copies_pictures: bool = False
    asks_to_paste: bool = False  # there may be no keyboard to do it with
    downloads: bool = False  # files are downloaded, and its storage is a browser's
    address: str = ""  # of a hosted page, which links can then lead to
