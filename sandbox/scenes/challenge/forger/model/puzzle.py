"""One puzzle: its cloud, the moves that it allows and what must come true."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum
from functools import cached_property

from sandbox.engine import Bounds, Variable
from sandbox.scenes.challenge.forger.model.conditions import Condition
from sandbox.scenes.challenge.forger.model.forgery import Forgery, Spot


class Trick(Enum):
    """How points may be touched."""

    MOVE = "Move {}"
    LIFT = "Move {} up or down"
    SLIDE = "Move {} sideways"
    ADD = "Add {}"
    DELETE = "Delete {}"


@dataclass(frozen=True)
class Measured:
    """A variable, the range that is plotted, and its values with spaces between them."""

    name: str
    unit: str
    low: float
    high: float
    values: str

    @property
    def variable(self) -> Variable:
        return Variable(self.name, self.unit)


@dataclass(frozen=True, eq=False, kw_only=True)
class Puzzle:
    key: str  # names it in the stored bests, so a changed puzzle needs a new one
    title: str
    brief: str
    x: Measured
    y: Measured
    trick: Trick
    most: int
    wanted: tuple[Condition, ...]
    nudge: str
    idea: str  # what the player has rediscovered
    moral: str  # why it works, and where it fools people
    sealed: tuple[int, ...] = ()  # rows that cannot be touched
    groups: tuple[str, ...] = ()  # the names of the first half of the rows and of the second

    @cached_property
    def start(self) -> Forgery:
        x, y = (map(float, column.values.split()) for column in (self.x, self.y))
        spots = tuple(zip(x, y, strict=True))
        groups = tuple(2 * row // len(spots) for row in range(len(spots))) if self.groups else ()
        return Forgery(
            Bounds(self.x.low, self.x.high, self.y.low, self.y.high), spots, groups, spots
        )

    @cached_property
    def conditions(self) -> list[Condition]:
        return [condition.settled(self.start) for condition in self.wanted]

    def slacks(self, forgery: Forgery) -> list[float]:
        return [each.slack(each.gauge.read(forgery)) for each in self.conditions]

    def solved_by(self, forgery: Forgery) -> bool:
        return len(forgery.touched) <= self.most and min(self.slacks(forgery)) > 0

    def touching(self, forgery: Forgery, row: int, spot: Spot | None) -> Forgery:
        """As near to that change as the rules allow. With one move, any other is taken back."""
        if row in self.sealed:
            return forgery
        home = forgery.home(row)
        if spot and home and self.trick is Trick.LIFT:
            spot = home[0], spot[1]
        elif spot and home and self.trick is Trick.SLIDE:
            spot = spot[0], home[1]
        return (self.start if self.most == 1 else forgery).with_spot(row, spot)

    def forged(self, changes: Mapping[int, Spot | None]) -> Forgery:
        forgery = self.start
        for row, spot in changes.items():
            forgery = self.touching(forgery, row, spot)
        return forgery
