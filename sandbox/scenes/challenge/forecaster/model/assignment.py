"""One contract as the player has worked it: what was bought, how it is fitted, what it pays."""

from dataclasses import dataclass, replace
from functools import cached_property
from math import sqrt
from typing import NamedTuple

import numpy as np

from sandbox.engine import Points, Undefined

from .contracts import CLOSED, STEPS, Contract, Twist
from .forecast import Forecast, forecast_from
from .source import Measurement, Quirk, points_of
from .tools import MACHINE, ForecastTool, Method

PERMIT_PRICE = 3
MOST_MEASUREMENTS = 40
RUSH_MEASUREMENTS = 6
SURGE_EVERY = 3
FULL_PAY = 0.15  # of the tolerance
CLEARLY_BETTER = 0.75  # of the machine's expected squared error
BONUS = 0.2
PROVEN_BONUS = 0.3  # with the residual plot
BAND_BONUS = 0.1
STAR_SHARES = (0.35, 0.65, 0.9)


@dataclass(frozen=True, slots=True)
class Worksheet:
    """The player's choices in one contract. All else follows from them and the run's code."""

    tools: tuple[ForecastTool, ...] = ()
    took_coins: bool = False  # in place of a tool, beforehand
    bought: tuple[int, ...] = ()  # stations
    opened: bool = False  # the envelopes of a sealed contract
    method: Method = MACHINE
    delivered: bool = False


class Payout(NamedTuple):
    floor: float  # the scatter's variance over the client's range, which no forecast can remove
    error: float  # the expected squared error: that, plus the mean squared distance from the truth
    machine_error: float | None
    share: float
    fee: int
    bonus: int
    band_bonus: int

    @property
    def total(self) -> int:
        return self.fee + self.bonus + self.band_bonus

    @property
    def stars(self) -> int:
        return sum(self.share >= least for least in STAR_SHARES)


@dataclass(frozen=True)
class Assignment:
    contract: Contract
    sheet: Worksheet

    def fitted_by(self, method: Method) -> "Assignment":
        return Assignment(self.contract, replace(self.sheet, method=method))

    def with_bought(self, bought: tuple[int, ...]) -> "Assignment":
        return Assignment(self.contract, replace(self.sheet, bought=bought))

    def holds(self, tool: ForecastTool) -> bool:
        return tool in self.sheet.tools

    @property
    def sealed(self) -> bool:
        return self.contract.twist is Twist.SEALED and not self.sheet.opened

    @property
    def two_kinds(self) -> bool:
        return self.contract.source.quirk is Quirk.MIXED

    @property
    def most(self) -> int:
        """How many measurements can be bought in all."""
        if self.contract.twist is Twist.SEALED and self.sheet.opened:
            return len(self.sheet.bought)
        return RUSH_MEASUREMENTS if self.contract.twist is Twist.RUSH else MOST_MEASUREMENTS

    def list_price(self, station: int, turn: int | None = None) -> int:
        """Before any discount, after `turn` purchases or else now. CLOSED if it is not for sale."""
        turn = len(self.sheet.bought) if turn is None else turn
        price = self.contract.terrain.prices[station]
        if price == CLOSED and self.holds(ForecastTool.PERMIT):
            price = PERMIT_PRICE
        surging = price != CLOSED and self.contract.twist is Twist.SURGE
        return price + surging * (turn // SURGE_EVERY)

    def price(self, station: int, turn: int | None = None) -> int:
        price = self.list_price(station, turn)
        repeat = self.holds(ForecastTool.REPEATS) and station in self.sheet.bought[:turn]
        return price // 2 if repeat else price

    @property
    def open_stations(self) -> list[int]:
        return [station for station in range(STEPS + 1) if self.price(station) != CLOSED]

    @cached_property
    def spent(self) -> int:
        return sum(self.price(station, turn) for turn, station in enumerate(self.sheet.bought))

    @cached_property
    def measurements(self) -> tuple[Measurement, ...]:
        """Those that the player can see."""
        contract, bought = self.contract, () if self.sealed else self.sheet.bought
        free = contract.archive if self.holds(ForecastTool.ARCHIVE) else ()
        taken = (contract.measurement(at, bought[:n].count(at)) for n, at in enumerate(bought))
        return *free, *taken

    @cached_property
    def points(self) -> Points:
        return points_of(self.measurements)

    @cached_property
    def machine(self) -> Forecast | Undefined:
        return forecast_from(self.measurements, MACHINE)

    @cached_property
    def forecast(self) -> Forecast | Undefined:
        if self.sheet.method == MACHINE:
            return self.machine
        return forecast_from(self.measurements, self.sheet.method, self.two_kinds)

    @cached_property
    def payout(self) -> Payout | Undefined:
        contract, forecast = self.contract, self.forecast
        if isinstance(forecast, Undefined):
            return forecast
        floor = float(np.mean(contract.source.scatter(contract.wanted) ** 2))
        miss = self._miss(forecast)
        error, machine_error = floor + miss * miss, None
        if isinstance(self.machine, Forecast):
            machine_error = floor + self._miss(self.machine) ** 2
        share = min(max((1 - miss / contract.terrain.tolerance) / (1 - FULL_PAY), 0.0), 1.0)
        fee = round(contract.fee * share)
        beaten = machine_error is None or round(error / machine_error, 6) <= CLEARLY_BETTER
        rate = PROVEN_BONUS if self.holds(ForecastTool.RESIDUALS) else BONUS
        covered = self.holds(ForecastTool.BAND) and self._covers(forecast)
        bonuses = round(fee * rate * beaten), round(fee * BAND_BONUS * covered)
        return Payout(floor, error, machine_error, share, fee, *bonuses)

    @property
    def profit(self) -> int:
        """What delivering now would bring, less what was spent."""
        return (self.payout.total if isinstance(self.payout, Payout) else 0) - self.spent

    def _miss(self, forecast: Forecast) -> float:
        """Rounded, so that no system's last bit can change a coin."""
        apart = forecast.at(self.contract.wanted) - self.contract.truth
        return round(sqrt(float(apart @ apart) / len(apart)), 5)

    def _covers(self, forecast: Forecast) -> bool:
        if (band := forecast.band(self.contract.wanted)) is None:
            return False
        low, high = np.round(band, 5)
        return bool(((low <= self.contract.truth) & (self.contract.truth <= high)).all())


def station_at(x: float) -> int:
    return min(max(round(x * STEPS), 0), STEPS)
