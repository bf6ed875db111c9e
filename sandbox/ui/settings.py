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
