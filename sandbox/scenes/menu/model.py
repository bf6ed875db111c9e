"""A cloud that drifts for ever, as a pure function of time."""

import numpy as np

from sandbox.engine import Bounds, Points, SeededRandom

VIEW = Bounds(0.0, 1.0, 0.0, 1.0)
COUNT = 26


class Drift:
    def __init__(self, seed: int) -> None:
        rng = SeededRandom("menu", seed)
        self._x = np.linspace(0.05, 0.95, COUNT) + rng.uniforms(COUNT, -0.01, 0.01)
        self._phases = rng.uniforms(2 * COUNT, 0, 2 * np.pi).reshape(2, COUNT)
        self._rates = rng.uniforms(2 * COUNT, 0.25, 0.7).reshape(2, COUNT)
        self._reach = rng.uniforms(COUNT, 0.5, 1.0)

    def at(self, seconds: float) -> Points:
        sway, bob = np.sin(self._phases + self._rates * seconds)
        x = self._x + 0.012 * sway
        # The cloud is low and calm on the left, where the title stands above it.
        trend = 0.1 + x * (0.52 + 0.08 * np.sin(0.35 * seconds))
        return Points(x, trend + bob * self._reach * (0.07 + 0.22 * x))
