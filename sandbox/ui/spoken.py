"""What a page gives a screen reader. `reading.py` puts it into words, and only when asked."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple

from sandbox.engine import Points, Variable
from sandbox.input.events import Position
from sandbox.ui.geometry import Rect
from sandbox.ui.scale import Scale

MOST_ROWS = 200  # of a table
# ARIA's own words, but for plain "text" and for "news", which is said as soon as it appears.
Role = Literal[
    "button", "switch", "radio", "slider", "textbox", "group", "text", "news", "img", "table"
]


class Spoken(NamedTuple):
    role: Role = "button"
    name: str = ""  # a target with none is named by the words on it
    value: str = ""
    place: Rect | None = None  # a target's is its area
    on: bool | None = None  # switched on, or the chosen one
    at: tuple[Position, ...] = ()  # places on a plot, to be said in the units of its axes
    span: tuple[float, float, float] | None = None  # a slider's least, present and greatest
    rows: Sequence[Sequence[str]] = ()  # a table's, under a row of headings
    live: bool = False  # a change is news too


Speech = Spoken | Callable[[], Spoken]  # a function, if the words take any work
BUTTON = Spoken()


class Axes(NamedTuple):
    """Whatever lies on them is said in their units."""

    scale: Scale
    x: Variable
    y: Variable
    x_ticks: Sequence[tuple[float, str]]
    y_ticks: Sequence[tuple[float, str]]


class Cloud(NamedTuple):
    """Drawn points, which are read as a table."""

    name: str
    points: Points
    scale: Scale


def part_of(name: str, shown: int, count: int, which: str) -> str:
    """A table's name, which says if it is not the whole."""
    return name if shown == count else f"{name}: {which} {shown:,} of {count:,} rows"
