"""What scenes and overlays have in common: a layout, shortcuts and clocks."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.requests import Action, Outcome, Request
from sandbox.ui.tween import Tween


@dataclass(frozen=True, slots=True)
class Shortcut:
    keys: str  # alternatives, parted by spaces: "ctrl+y ctrl+shift+z"
    description: str  # for the help screen; empty leaves it out
    action: Action
    first: bool = False  # it comes before whatever the target in focus does with the key


class Screen(ABC):
    __hash__ = None  # type: ignore[assignment]  # it changes, so it must never key the memo
    _clocks: Sequence[tuple[Tween, Action | None]] = ()

    @abstractmethod
    def layout(self, page: Page, rect: Rect) -> None:
        """Put shapes, targets and readouts on the page. This changes no state."""

    def shortcuts(self) -> Sequence[Shortcut]:
        return ()

    def paste(self, text: str) -> Outcome | Literal[False]:
        """Ctrl+V with no field in focus. False leaves it to be opened as a table."""
        return False

    def end_drag(self, kept: bool, nudged: str = "") -> Outcome:
        """A drag was let go or given up. `nudged` names the target if a key made the drag."""
        return None

    def animate(self, seconds: float, then: Action | None = None) -> Tween:
        """Start an animation. Reduced motion ends it before it is ever shown."""
        self._clocks = [*self._clocks, (tween := Tween(seconds), then)]
        return tween

    @property
    def busy(self) -> bool:
        """Whether time matters now. The window sleeps while nothing is busy."""
        return bool(self._clocks)

    def step(self, seconds: float) -> Outcome:
        """One fixed step, taken only while `busy`. Override both for endless motion."""
        for tween, _ in self._clocks:
            tween.elapsed += seconds
        return self._retire_clocks()

    def skip_animations(self) -> Outcome:
        for tween, _ in self._clocks:
            tween.finish()
        return self._retire_clocks()

    def _retire_clocks(self) -> Outcome:
        due = [then for tween, then in self._clocks if then and not tween.running]
        self._clocks = [clock for clock in self._clocks if clock[0].running]
        return [then() for then in due]


@dataclass(frozen=True)
class ShowOverlay(Request):
    """Put a dialog or a pop-up list on top of everything."""

    overlay: Screen
