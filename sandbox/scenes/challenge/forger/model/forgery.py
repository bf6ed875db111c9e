"""A cloud as it was found and as it has been left, and what the difference costs."""

from __future__ import annotations

from dataclasses import dataclass, replace
from functools import cached_property
from math import hypot
from typing import NamedTuple

from sandbox.engine import Bounds, Fit, Points, Undefined, least_squares

Spot = tuple[float, float]


class Effort(NamedTuple):
    """The score. Less is better, and points come first."""

    touched: int
    distance: float  # in percent of the plot's width and height, to one decimal


@dataclass(frozen=True)
class Forgery:
    view: Bounds
    honest: tuple[Spot, ...]
    groups: tuple[int, ...]  # of each honest point; empty if there are none
    spots: tuple[Spot | None, ...]  # each honest point now, None if deleted; then those added

    def with_spot(self, row: int, spot: Spot | None) -> Forgery:
        """The row after the last adds a point."""
        gone = spot is None and row >= len(self.honest)
        middle = () if gone else (spot and self.view.clamp(*spot),)
        return replace(self, spots=(*self.spots[:row], *middle, *self.spots[row + 1 :]))

    def restored(self, row: int) -> Forgery:
        return self.with_spot(row, self.home(row))

    def home(self, row: int) -> Spot | None:
        return self.honest[row] if row < len(self.honest) else None

    @cached_property
    def touched(self) -> list[int]:
        return [row for row, spot in enumerate(self.spots) if spot != self.home(row)]

    @cached_property
    def points(self) -> Points:
        return Points.of(*filter(None, self.spots))

    @property
    def fit(self) -> Fit | Undefined:
        return least_squares(self.points)

    def group(self, group: int) -> Points:
        members = zip(self.spots, self.groups, strict=False)
        return Points.of(*(spot for spot, own in members if spot and own == group))

    def apart(self, first: Spot, second: Spot) -> float:
        across, up = first[0] - second[0], first[1] - second[1]
        return 100 * hypot(across / self.view.x_span, up / self.view.y_span)

    @cached_property
    def journeys(self) -> list[tuple[Spot, Spot]]:
        """From and to. An added point has come from the nearest honest one."""
        return [
            (self.home(row) or self._nearest(spot), spot)
            for row in self.touched
            if (spot := self.spots[row])
        ]

    def _nearest(self, spot: Spot) -> Spot:
        return min(self.honest, key=lambda honest: self.apart(honest, spot))

    @property
    def distances(self) -> list[float]:
        return [self.apart(*journey) for journey in self.journeys]

    @property
    def effort(self) -> Effort:
        return Effort(len(self.touched), round(sum(self.distances), 1))
