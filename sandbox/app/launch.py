"""What a run starts from: everything that the app takes from the world outside it."""

from dataclasses import dataclass, field
from datetime import date

from sandbox.input.file import File

DEFAULT_WINDOW = (1280, 720)
SMALLEST_WINDOW = (640, 400)
LARGEST_WINDOW = (8192, 8192)


class LaunchError(Exception):
    """A reason that the program cannot start, in one line."""


@dataclass(frozen=True)
class Launch:
    scene: str | None = None
    file: File | None = None
    code: str | None = None
    theme: str | None = None  # None keeps the saved choice
    projector: bool = False
    size: tuple[int, int] = DEFAULT_WINDOW
    fullscreen: bool = False
    seed: int = 0
    today: date = field(default_factory=date.today)

    def first_scene(self) -> str:
        from sandbox.scenes.catalogue import SCENES  # late, so that `--version` loads no scene

        if self.file and self.code:
            raise LaunchError(
                "a class code brings its own points, so give a file or a code, not both"
            )
        name = self.scene or ("sandbox" if self.file else "challenge" if self.code else "menu")
        if name not in SCENES:
            raise LaunchError(f"there is no scene “{name}”; choose from {', '.join(SCENES)}")
        if self.file and not SCENES[name].takes_data:
            takers = ", ".join(listing.name for listing in SCENES.values() if listing.takes_data)
            raise LaunchError(f"the {name} scene has its own points; a file opens in {takers}")
        if self.code and name != "challenge":
            raise LaunchError("a class code opens in the challenge scene")
        return name


def could_not_start(fault: Exception) -> str:
    """One line, for a fault of ours that comes before there is a window to survive it."""
    return " ".join(f"could not start: {type(fault).__name__}: {fault}".split()).rstrip(".:")
