"""Seeded random numbers that are the same on every system and numpy release."""

from collections.abc import Sequence
from hashlib import shake_128
from typing import TypeVar

import numpy as np

from sandbox.engine.points import Floats

T = TypeVar("T")


class SeededRandom:
    """A stream of draws named by its key, such as `SeededRandom("daily", "2027-01-02")`.

    numpy's generators may change between releases, and log and cos differ between systems in the
    last bit. So the bits come from SHAKE-128, and only exact integer sums shape them.
    """

    def __init__(self, *key: int | str) -> None:
        self._key = "/".join(map(str, key))
        self._draws = 0

    def _words(self, count: int) -> bytes:
        self._draws += 1
        return shake_128(f"{self._key}#{self._draws}".encode()).digest(4 * count)

    def _fractions(self, count: int, summed: int) -> Floats:
        words = np.frombuffer(self._words(count * summed), "<u4").reshape(count, summed)
        return np.asarray(words.sum(axis=1, dtype=np.int64) / 2**32)

    def uniforms(self, count: int, low: float = 0.0, high: float = 1.0) -> Floats:
        return low + (high - low) * self._fractions(count, 1)

    def normals(self, count: int) -> Floats:
        """Bell-shaped, with mean 0 and standard deviation 1: twelve uniform draws, less six."""
        return self._fractions(count, 12) - 6

    def uniform(self, low: float = 0.0, high: float = 1.0) -> float:
        return float(low + (high - low) * (int.from_bytes(self._words(1), "little") / 2**32))

    def integer(self, low: int, high: int) -> int:
        """From low to high, both included."""
        return low + int(self.uniform() * (high - low + 1))

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return [items[at] for at in np.argsort(self.uniforms(len(items)), kind="stable")]

    def choice(self, options: Sequence[T]) -> T:
        return options[self.integer(0, len(options) - 1)]
