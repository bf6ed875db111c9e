"""What the player does. Positions are in window pixels, from the top left."""

from dataclasses import dataclass

from sandbox.input.file import File

Position = tuple[float, float]


@dataclass(frozen=True, slots=True)
class Press:
    position: Position
    shift: bool = False
    double: bool = False  # the second press of a double click
    touch: bool = False  # by a finger or a pen, which rolls and cannot hover


@dataclass(frozen=True, slots=True)
class Move:
    position: Position


@dataclass(frozen=True, slots=True)
class Release:
    position: Position


@dataclass(frozen=True, slots=True)
class SecondFinger:
    """It has landed or moved, while the first is still down; None once it lifts."""

    position: Position | None


@dataclass(frozen=True, slots=True)
class Cancel:
    """The pointer was taken away, as when the window loses focus."""


@dataclass(frozen=True, slots=True)
class Wheel:
    position: Position
    notches: float  # positive is away from the player


@dataclass(frozen=True, slots=True)
class Key:
    combo: str  # as `keymap.combo` spells it: "ctrl+shift+z", "pagedown", "?"
    repeat: bool = False  # the key is being held down


@dataclass(frozen=True, slots=True)
class Typed:
    text: str


@dataclass(frozen=True, slots=True)
class Paste:
    text: str


@dataclass(frozen=True, slots=True)
class Drop:
    file: File


@dataclass(frozen=True, slots=True)
class Resize:
    size: tuple[int, int]


Event = Press | Move | Release | SecondFinger | Cancel | Wheel | Key | Typed | Paste | Drop | Resize
