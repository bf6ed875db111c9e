"""What every kind of round shares: its name, its stage, its answers and its stars."""

from dataclasses import dataclass
from enum import Enum

from sandbox.engine import Bounds, Line
from sandbox.engine.scoring import HANDLES, TIE

VIEW = Bounds(0.0, 10.0, 0.0, 32.0)
LINE_STARS = (0.25, 0.10, 0.02)
MOVE_STARS = (0.50, 0.25, 0.10)
TOP_STARS = 3
VERSION = 2  # of codes, and of the rounds that they deal


class RoundKind(Enum):
    """Values are keys in the progress file, and names seed the rounds. Neither may change."""

    PAR = "Par"
    TOMORROW = "Tomorrow"
    SABOTEUR = "Saboteur"
    WHODUNIT = "Whodunit"
    NEW_RULES = "New rules"

    @property
    def label(self) -> str:
        return _LABELS[self]


_LABELS = {
    RoundKind.PAR: "Par",
    RoundKind.TOMORROW: "Tomorrow",
    RoundKind.SABOTEUR: "Saboteur",
    RoundKind.WHODUNIT: "Whodunit",
    RoundKind.NEW_RULES: "New rules",
}
FIRST_KINDS = tuple(RoundKind)[:5]  # those of version 1, and of the campaign
LINE_KINDS = (RoundKind.PAR, RoundKind.TOMORROW, RoundKind.NEW_RULES)


class Aid(Enum):
    """How much a player sees while placing a line."""

    NUMBER = "the live score and its shapes"
    SHAPES = "the squares or sticks"
    NONE = "the points alone"


@dataclass(frozen=True, slots=True)
class PointMove:
    row: int
    x: float
    y: float


@dataclass(frozen=True, slots=True)
class PointPick:
    row: int


Answer = Line | PointMove | PointPick | None


@dataclass(frozen=True, slots=True)
class Score:
    stars: int = 0
    over_par: float | None = None  # 0.1 is 10% over; None when there is nothing to measure

    @staticmethod
    def graded(over_par: float, limits: tuple[float, ...] = LINE_STARS) -> "Score":
        over_par = max(float(over_par), 0.0)  # par is the minimum, so below it is only rounding
        return Score(sum(over_par <= limit for limit in limits), over_par)

    @property
    def tie(self) -> bool:
        return self.over_par is not None and self.over_par <= TIE


def handle_xs(view: Bounds = VIEW) -> tuple[float, float]:
    return view.x_min + HANDLES[0] * view.x_span, view.x_min + HANDLES[1] * view.x_span


def line_from_handles(left: float, right: float, view: Bounds = VIEW) -> Line:
    left_x, right_x = handle_xs(view)
    return Line.through((left_x, left), (right_x, right))
