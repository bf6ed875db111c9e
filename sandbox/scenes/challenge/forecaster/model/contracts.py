"""The eight contracts that a code deals: who asks, where, at what prices and for what pay."""

from dataclasses import dataclass
from enum import Enum, auto
from functools import cached_property, lru_cache
from itertools import groupby
from typing import NamedTuple

import numpy as np

from sandbox.engine import Floats, Points, SeededRandom

from . import clients
from .clients import Client
from .code import RunCode
from .source import HiddenSource, Measurement, Pattern, Quirk

CONTRACTS = 8
STEPS = 20  # measurements are taken at the stations 0 to STEPS
CLOSED = 0
FEES = (80, 85, 90, 110, 105, 110, 120, 160)
RENTS = (20, 35, 55, 75, 90, 105, 125, 150)
TOMORROW = 30  # points
ARCHIVED = 3


class Tier(NamedTuple):
    name: str
    rule: str  # what it adds to the tier before
    rent: float = 1.0
    noise: float = 1.0
    twisted: tuple[int, ...] = (3,)
    slots: int = 4


TIER_RULES = (
    Tier("Apprentice", "Eight contracts, and the rent rises after each."),
    Tier("Analyst", "The rent is higher.", 1.08),
    Tier("Consultant", "Measurements are noisier too.", 1.08, 1.2),
    Tier(
        "Partner",
        "Every second contract has a twist, and rent is up again.",
        1.1,
        1.2,
        (1, 3, 5, 7),
    ),
    Tier("Oracle", "The highest rent, and you hold only three tools.", 1.14, 1.2, (1, 3, 5, 7), 3),
)


class Twist(Enum):
    RUSH = auto()  # only a few measurements
    SEALED = auto()  # all are ordered before any is seen
    SURGE = auto()  # they get dearer as you buy


class Terrain(NamedTuple):
    """Where the client wants forecasts, and each station's price."""

    first: int
    last: int
    prices: tuple[int, ...]
    tolerance: float  # the miss at which the pay reaches nothing

    @property
    def middle(self) -> float:
        return (self.first + self.last) / 2

    def mirrored(self) -> "Terrain":
        return Terrain(STEPS - self.last, STEPS - self.first, self.prices[::-1], self.tolerance)


def _terrain(first: int, last: int, prices: str, tolerance: float) -> Terrain:
    return Terrain(first, last, tuple(map(int, prices)), tolerance)


_FIRST = _terrain(15, 20, "222222223333333000000", 0.2)
_BEYOND = _terrain(15, 20, "222222333334444000000", 0.15)
_FAR = _terrain(16, 20, "222223333555500000000", 0.17)
_DEAR = _terrain(14, 20, "222222233333337777777", 0.11)
_GAP = _terrain(7, 13, "222333300000005555333", 0.12)
_WIDE = _terrain(5, 19, "222222333333335555555", 0.12)
_HUMP = _terrain(2, 8, "337777777333333222222", 0.15)
_SMALL = _terrain(2, 8, "000000000000222223333", 0.07)

_DECK = (
    *(clients.CURVED, clients.GROWING, clients.GLITCHY, clients.MIXED) * 2,
    clients.JUMPY,
    clients.WAVY,
    clients.FANNED,
    clients.PROPORTIONAL,
)


@dataclass(frozen=True, eq=False)
class Contract:
    key: str
    client: Client
    source: HiddenSource
    terrain: Terrain
    twist: Twist | None
    fee: int
    rent: int

    @cached_property
    def wanted(self) -> Floats:
        """Evenly spread x values across the client's range."""
        first, last = self.terrain.first / STEPS, self.terrain.last / STEPS
        return first + (last - first) * (np.arange(40) + 0.5) / 40

    @cached_property
    def truth(self) -> Floats:
        return self.source.truth(self.wanted)

    @cached_property
    def _measured(self) -> dict[tuple[int, int], Measurement]:
        return {}

    def measurement(self, station: int, repeat: int) -> Measurement:
        """It depends on nothing else, so no restart and no order of buying can change it."""
        if (station, repeat) not in self._measured:
            random = SeededRandom(self.key, station, repeat)
            self._measured[station, repeat] = self.source.measure(station / STEPS, random)
        return self._measured[station, repeat]

    @cached_property
    def archive(self) -> tuple[Measurement, ...]:
        stations = [station for station, price in enumerate(self.terrain.prices) if price]
        chosen = SeededRandom(self.key, "archive").shuffled(stations)[:ARCHIVED]
        return tuple(self.measurement(station, -1) for station in chosen)

    @cached_property
    def tomorrow(self) -> Points:
        random = SeededRandom(self.key, "tomorrow")
        x = random.uniforms(TOMORROW, self.terrain.first / STEPS, self.terrain.last / STEPS)
        return Points(x, self.source.sample(x, random))


@lru_cache(maxsize=8)  # a run is looked at in every frame, and outside frames too
def contracts_of(code: RunCode) -> tuple[Contract, ...]:
    random, tier = SeededRandom("forecaster", str(code)), TIER_RULES[code.tier - 1]
    varied = [pool for pool, _ in groupby(random.shuffled(_DECK))]  # never two alike in a row
    pools = clients.STRAIGHT, *varied[: CONTRACTS - 2], clients.FINALES
    dealt: list[Contract] = []
    for index, pool in enumerate(pools):
        met = [contract.client for contract in dealt]
        client = random.choice([each for each in pool if each not in met])
        terrain = random.choice(_terrains(client) if index else [_FIRST])
        source = HiddenSource.drawn(
            client.pattern, client.quirk, client.falling, tier.noise, random
        )
        twist = random.choice(list(Twist)) if index in tier.twisted else None
        rent = round(RENTS[index] * tier.rent)
        dealt.append(Contract(f"{code}/{index}", client, source, terrain, twist, FEES[index], rent))
    return tuple(dealt)


def _terrains(client: Client) -> list[Terrain]:
    """Those on which the client's hint matters, and which can still be won."""
    match client.pattern, client.quirk:
        case Pattern.PROPORTIONAL, _:
            return [_SMALL]
        case Pattern.GROWING, _:
            return [each.mirrored() if client.falling else each for each in (_BEYOND, _FAR, _WIDE)]
        case Pattern.WAVY, _:  # narrow, so that a line by hand can serve
            return [_GAP, _HUMP, _HUMP.mirrored()]
        case _, Quirk.JUMPY:
            return [each._replace(tolerance=0.08) for each in (_DEAR, _GAP, _WIDE)]
        case Pattern.STRAIGHT, Quirk.FANNED:
            return [_BEYOND.mirrored(), _DEAR.mirrored(), _DEAR]
        case Pattern.STRAIGHT, _:
            return [_BEYOND, _BEYOND.mirrored(), _DEAR, _DEAR.mirrored(), _GAP]
        case Pattern.PEAKED, Quirk.NONE:
            return [_GAP, _GAP.mirrored(), _WIDE, _BEYOND]
        case _, Quirk.NONE:
            return [_BEYOND, _WIDE, _GAP]
    return [_WIDE, _GAP, _GAP.mirrored()]
