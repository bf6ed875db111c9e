"""Thirteen fixed points, one free point, and three missions."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from sandbox.engine.fit import Fit, fit_of
from sandbox.engine.influence import Influence, Removal, influence, is_influential, removal
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, Points

VIEW = Bounds(0.0, 40.0, 0.0, 40.0)
START_X = 30.0
CENTRE_REACH = 2.0  # from the fixed points' x̄
EDGE_REACH = 6.0  # from either side of the view
WIGGLE = VIEW.y_span / 5
_HEIGHTS = (15.3, 17.9, 16.2, 19.2, 17.4, 20.5, 19.0, 21.9, 20.1, 23.2, 21.5, 24.6, 23.2)


FIXED_POINTS = Points(np.linspace(12, 28, len(_HEIGHTS)), _HEIGHTS)


def fit_without() -> Fit:
    return fit_of(FIXED_POINTS)


@dataclass(frozen=True)
class Lever:
    x: float
    y: float

    @staticmethod
    def on_trend() -> "Lever":
        return Lever(START_X, fit_without().line.at(START_X))

    @cached_property
    def points(self) -> Points:
        return FIXED_POINTS.added(self.x, self.y)

    @property
    def fit(self) -> Fit:
        return fit_of(self.points)

    @property
    def influence(self) -> Influence:
        return influence(self.fit, self.x, self.y)

    @property
    def removal(self) -> Removal:
        return removal(self.points, len(FIXED_POINTS))

    @property
    def influential(self) -> bool:
        return is_influential(self.points, len(FIXED_POINTS))

    @property
    def zone(self) -> str:
        if abs(self.x - fit_without().mean_x) <= CENTRE_REACH:
            return "centre"
        return "edge" if min(self.x - VIEW.x_min, VIEW.x_max - self.x) <= EDGE_REACH else ""


def swing(x: float) -> Line:
    """What is added to the line when the point rises by WIGGLE at x, from any height."""
    before, after = Lever(x, 0.0).fit, Lever(x, WIGGLE).fit
    return Line(after.slope - before.slope, after.mean_x, after.mean_y - before.mean_y)


@dataclass(frozen=True)
class Missions:
    """What has been done. A finished wiggle keeps the x at which it was made."""

    centre: float | None = None
    edge: float | None = None
    flipped: bool = False
    lowest: Lever | None = None  # the ends of the wiggle that is under way
    highest: Lever | None = None

    @property
    def done(self) -> tuple[bool, bool, bool]:
        return self.centre is not None, self.edge is not None, self.flipped

    def after(self, lever: Lever) -> "Missions":
        staying = self.lowest and lever.zone and self.lowest.zone == lever.zone
        staying = staying and self.lowest and abs(self.lowest.x - lever.x) < VIEW.x_span / 2
        visited = [end for end in (self.lowest, self.highest) if end and staying] + [lever]
        lowest, highest = min(visited, key=lambda at: at.y), max(visited, key=lambda at: at.y)
        flipped = self.flipped or lever.fit.slope * fit_without().slope < 0
        missions = replace(self, flipped=flipped, lowest=lowest, highest=highest)
        if highest.y - lowest.y < WIGGLE:
            return missions
        x = (lowest.x + highest.x) / 2
        if lever.zone == "centre" and self.centre is None:
            return replace(missions, centre=x)
        if lever.zone == "edge" and self.edge is None:
            return replace(missions, edge=x)
        return missions
