"""What every kind of round shares: its name, its stage, its answers and its stars."""

from dataclasses import dataclass
from enum import Enum

from sandbox.engine import Bounds, Line
from sandbox.engine.scoring import HANDLES, TIE

VIEW = Bounds(0.0, 10.0, 0.0, 32.0)
LINE_STARS = (0.25, 0.10, 0.02)
MOVE_STARS = (0.50, 0.25, 0.10)
TOP_STARS = 3
NARROWEST = 0.01  # of the plot, for a bet
VERSION = 2  # of codes, and of the rounds that they deal


class RoundKind(Enum):
    """Values are keys in the progress file, and names seed the rounds. Neither may change."""

    PAR = "Par"
    TOMORROW = "Tomorrow"
    SABOTEUR = "Saboteur"
    WHODUNIT = "Whodunit"
    NEW_RULES = "New rules"
    BET = "Bet"

    @property
    def label(self) -> str:
        return self.value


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


@dataclass(frozen=True, slots=True)
class Wager:
    """The ends of a bet, as shares of the way up the plot. Every change keeps it on the plot."""

    low: float
    high: float

    def with_low(self, rise: float) -> "Wager":
        """One end pushes the other along."""
        low = min(max(self.low + rise, 0.0), 1 - NARROWEST)
        return Wager(low, max(self.high, low + NARROWEST))

    def with_high(self, rise: float) -> "Wager":
        high = min(max(self.high + rise, NARROWEST), 1.0)
        return Wager(min(self.low, high - NARROWEST), high)

    def raised(self, rise: float) -> "Wager":
        rise = min(max(rise, -self.low), 1 - self.high)
        return Wager(self.low + rise, self.high + rise)

    def widened(self, step: float) -> "Wager":
        step = max(step, (NARROWEST - self.high + self.low) / 2)
        return Wager(max(self.low - step, 0.0), min(self.high + step, 1.0))

    def towards(self, other: "Wager", share: float) -> "Wager":
        low, high = other.low - self.low, other.high - self.high
        return other if share == 1 else Wager(self.low + share * low, self.high + share * high)


Answer = Line | PointMove | PointPick | Wager | None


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
