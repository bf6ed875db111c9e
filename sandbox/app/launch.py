"""What a run starts from: everything that the app takes from the world outside it."""

from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

DEFAULT_WINDOW = (1280, 720)
SMALLEST_WINDOW = (640, 400)
LARGEST_WINDOW = (8192, 8192)


class LaunchError(Exception):
    """A reason that the program cannot start, in one line."""


@dataclass(frozen=True)
class Launch:
    scene: str | None = None
    file: Path | None = None
    code: str | None = None
    theme: str | None = None  # None keeps the saved choice
    projector: bool = False
    size: tuple[int, int] = DEFAULT_WINDOW
    fullscreen: bool = False
    seed: int = 0
    data_folder: Path | None = None  # the host fills this in
    today: date = field(default_factory=date.today)
