"""Things that can be clicked, dragged, scrolled or typed into."""

from collections.abc import Callable
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal

from sandbox.input.events import Position
from sandbox.input.pointer import Gesture
from sandbox.ui.geometry import Rect, Segment
from sandbox.ui.requests import Outcome
from sandbox.ui.spoken import BUTTON, Speech

Cursor = Literal["arrow", "hand", "move", "vertical", "horizontal", "cross", "text"]
Direction = Literal["across", "down"]
Handler = Callable[[Gesture], Outcome]


class Rank(IntEnum):
    """Among targets in reach the lowest rank wins, and within a rank the nearest."""

    CONTROL = 0
    LINE = 1
    BACKGROUND = 2


@dataclass(frozen=True, slots=True)
class CellInput:
    """What makes a field one cell of a grid."""

    keys: tuple[str, ...]  # those that end the typing in it
    on_leave: Callable[[str, str | None], Outcome]  # the key, and the text if it has changed
    on_paste: Callable[[str], Outcome | Literal[False]]  # False leaves it to the field


@dataclass(frozen=True, slots=True)
class TextInput:
    """What makes a target a text field."""

    value: str
    on_commit: Callable[[str], Outcome]  # Enter; or leaving the field after a change
    on_change: Callable[[str], Outcome] | None = None  # every keystroke
    limit: int = 200
    catches_typing: bool = False  # it takes focus when something is typed outside any field
    cell: CellInput | None = None
    numeric: bool = False  # an on-screen keyboard can offer just numbers


@dataclass(slots=True)
class Target:
    """A drag keeps the handlers that it began with, and calls `on_drag` with the whole gesture.

    Whatever can be dragged can also be nudged: an arrow key is a short drag.
    """

    name: str
    area: Rect | Segment
    on_click: Handler | None = None
    on_drag: Handler | None = None
    on_drop: Handler | None = None  # after the last `on_drag`, before the drag is committed
    on_wheel: Callable[[Position, float], Outcome] | None = None
    on_key: Callable[[str], Outcome | Literal[False]] | None = None  # False passes the key on
    text_input: TextInput | None = None
    cursor: Cursor = "hand"
    rank: Rank = Rank.CONTROL
    focusable: bool = True
    tab_stop: bool = True  # without it, only a click or a request gives it focus
    anchor: Position | None = None  # what a drag moves; the area's centre if not given
    nudge: float = 8.0  # how far an arrow key drags; Shift makes it an eighth of that
    clip: Rect | None = None  # set by the page, for a target inside a scrolling part
    scroller: str = ""
    spoken: Speech = BUTTON
    on_pinch: Handler | None = None  # as `on_drag`, for two fingers
    scrolls: Direction | None = None  # it takes over drags this way from the rows that lie on it

    @property
    def position(self) -> Position:
        return self.anchor or self.area.centre

    def reach(self, least_side: float) -> float:
        """How far outside its area a small target still answers."""
        if self.rank is Rank.BACKGROUND:
            return 0.0
        side = min(self.area.width, self.area.height) if isinstance(self.area, Rect) else 0.0
        return max(least_side - side, 0.0) / 2


@dataclass(frozen=True, slots=True)
class TargetGroup:
    """Many alike targets named `name.0`, `name.1`…, each made only when it is asked for.

    The swarm is one Tab stop; `[` and `]` step through its members.
    """

    name: str
    count: int
    member: Callable[[int], Target | None]  # None if it is out of view
    nearest: Callable[[Position, float], int | None]  # within a distance
    neighbour: Callable[[int | None, int], int | None]  # from a member, or an end, by ±1

    def row_of(self, target_name: str | None) -> int | None:
        name, _, row = (target_name or "").rpartition(".")
        return int(row) if name == self.name and row.isdecimal() and int(row) < self.count else None
