"""The hidden truth behind a contract, and the measurements that it gives."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

import numpy as np

from sandbox.engine import Floats, Points, SeededRandom

DECIMALS = 4  # exp differs between systems in its last bit
SCATTER = 0.045
GLITCH_SHARE = 0.25
JUMP_SHARE = 0.4
OTHER_KIND_SHARE = 0.45


class Pattern(Enum):
    STRAIGHT = auto()
    PROPORTIONAL = auto()
    CURVED = auto()
    PEAKED = auto()
    GROWING = auto()
    WAVY = auto()


class Quirk(Enum):
    NONE = auto()
    GLITCHY = auto()  # some measurements read far too high
    JUMPY = auto()  # most are very close, and the rest are off either way
    FANNED = auto()  # the scatter grows with x
    MIXED = auto()  # some are of a lower kind, which the client does not want


class Measurement(NamedTuple):
    x: float
    y: float
    scatter: float  # the standard deviation at this x
    stray: bool  # a glitch, or one of the other kind


def points_of(measurements: Iterable[Measurement]) -> Points:
    return Points.of(*((each.x, each.y) for each in measurements))


@dataclass(frozen=True, slots=True)
class HiddenSource:
    pattern: Pattern
    quirk: Quirk
    falling: bool
    low: float
    high: float
    form: float  # from 0 to 1: how hard it bends, or where it peaks
    gap: float  # how far strays lie from the rest
    noise: float

    @staticmethod
    def drawn(
        pattern: Pattern, quirk: Quirk, falling: bool, noise: float, random: SeededRandom
    ) -> "HiddenSource":
        floor = {Quirk.MIXED: 0.36, Quirk.JUMPY: 0.2}.get(quirk, 0.1)
        ceiling = {Quirk.GLITCHY: 0.7, Quirk.FANNED: 0.78, Quirk.JUMPY: 0.8}.get(quirk, 0.9)
        slack = (ceiling - floor) * (0.4 if pattern is Pattern.STRAIGHT else 0.25)
        low, high = floor + random.uniform(0, slack), ceiling - random.uniform(0, slack)
        form, gap = random.uniform(), random.uniform(0.2, 0.26)
        return HiddenSource(pattern, quirk, falling, low, high, form, gap, noise)

    def truth(self, x: Floats) -> Floats:
        """The mean of what the client wants forecast."""
        u, low, form = 1 - x if self.falling else x, self.low, self.form
        match self.pattern:
            case Pattern.STRAIGHT:
                rise = u
            case Pattern.PROPORTIONAL:
                low, rise = 0.0, u
            case Pattern.CURVED:
                rise = u + (0.9 + 0.3 * form) * u * (u - 1)
            case Pattern.PEAKED:
                peak = 0.42 + 0.2 * form
                arm = (u - peak) / max(peak, 1 - peak)
                rise = 1 - arm * arm
            case Pattern.GROWING:
                low, rise = 0.0, np.exp((2.6 + form) * (u - 1))
            case Pattern.WAVY:
                t, swing = 2 * u - 1, 0.75 + 0.25 * form
                rise = (1 + t + swing * 4 * t * (t * t - 1)) / 2
        return np.round(low + (self.high - low) * rise, DECIMALS)

    def scatter(self, x: Floats) -> Floats:
        """It shrinks near the plot's edges, which no measurement should pass."""
        truth = self.truth(x)
        usual = np.full_like(x, SCATTER * (1.6 if self.pattern is Pattern.PROPORTIONAL else 1))
        if self.quirk is Quirk.JUMPY:
            usual = usual / 4
        if self.pattern is Pattern.GROWING:
            usual = 0.11 * truth
        if self.quirk is Quirk.FANNED:
            usual = SCATTER * (0.3 + 3.4 * x * x)
        return np.minimum(self.noise * usual, np.minimum(truth, 1 - truth) / 2)

    def sample(self, x: Floats, random: SeededRandom) -> Floats:
        """Values of the wanted kind, with no glitches."""
        return _on_the_plot(self.truth(x) + self.scatter(x) * random.normals(len(x)))

    def measure(self, x: float, random: SeededRandom) -> Measurement:
        at = np.array([x])
        y, (chance, size) = self.sample(at, random), random.uniforms(2).tolist()
        offset = 0.0
        if self.quirk is Quirk.GLITCHY and chance < GLITCH_SHARE:
            offset = self.gap * (1 + 0.7 * size)
        elif self.quirk is Quirk.JUMPY and chance < JUMP_SHARE:
            offset = self.gap * (0.2 + 0.8 * size) * (1 if chance < JUMP_SHARE / 2 else -1)
        elif self.quirk is Quirk.MIXED and chance < OTHER_KIND_SHARE:
            offset = -self.gap
        scatter = float(self.scatter(at)[0])
        return Measurement(x, float(_on_the_plot(y + offset)[0]), scatter, bool(offset))


def _on_the_plot(y: Floats) -> Floats:
    return np.asarray(y.clip(0.005, 0.995).round(DECIMALS))
