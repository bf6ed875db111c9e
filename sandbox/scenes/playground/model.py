"""The playground's state, and the made-up clouds that it deals."""

from dataclasses import dataclass, replace
from itertools import count
from math import sqrt

import numpy as np

from sandbox.engine import Bounds, Dataset, Line, Measure, Points, SeededRandom, Undefined
from sandbox.engine.fit import Fit, fit_of, least_squares

POINTS = 22
VIEW = Bounds(0.0, 10.0, 0.0, 32.0)
ROOM = Bounds(0.0, 10.0, 1.5, 30.5)


@dataclass(frozen=True)
class PlaygroundState:
    data: Dataset
    view: Bounds
    line: Line
    attempt: Line | None = None  # where the player's line was before it snapped
    dealt: int = 0  # how many new clouds have been asked for

    @staticmethod
    def starting(data: Dataset, view: Bounds, dealt: int = 0) -> "PlaygroundState":
        fit, points = least_squares(data.points), data.points
        if isinstance(fit, Fit):
            return PlaygroundState(data, view, fit.flat, dealt=dealt)
        height = points.y.mean() if len(points) else view.y_min + view.y_span / 2
        return PlaygroundState(data, view, Line.of(0.0, float(height)), dealt=dealt)

    @property
    def fit(self) -> Fit | Undefined:
        return least_squares(self.data.points)

    @property
    def sse(self) -> float:
        fit = self.fit
        return fit.sse_of(self.line) if isinstance(fit, Fit) else self.line.sse(self.data.points)

    @property
    def r2(self) -> Measure:
        fit = self.fit
        return fit.r2_of(self.line) if isinstance(fit, Fit) else fit

    @property
    def on_best(self) -> bool:
        return isinstance(self.fit, Fit) and self.line == self.fit.line

    def snapped(self) -> "PlaygroundState":
        if isinstance(self.fit, Undefined) or self.on_best:
            return self
        return replace(self, line=self.fit.line, attempt=self.line)

    def reset(self) -> "PlaygroundState":
        return PlaygroundState.starting(self.data, self.view, self.dealt)

    def redealt(self, seed: int) -> "PlaygroundState":
        rng = SeededRandom("playground", seed, self.dealt)
        slope = rng.uniform(0.9, 2.3) * rng.choice((1, 1, -1))
        line = Line(slope, 5.0, rng.uniform(14.5, 17.5))
        points = cloud_with_fit(rng, line, rng.uniform(0.5, 0.88))
        return PlaygroundState.starting(Dataset(points), VIEW, self.dealt + 1)


def opening() -> PlaygroundState:
    points = cloud_with_fit(SeededRandom("opening", 3), Line.of(2.19, 4.53), 0.72)
    return PlaygroundState.starting(Dataset(points), VIEW)


def cloud_with_fit(rng: SeededRandom, line: Line, r2: float) -> Points:
    """Points in view whose least-squares line is `line`, and which it explains by `r2`."""
    for tries in count():
        x = np.linspace(0.7, 9.3, POINTS) + rng.uniforms(POINTS, -0.17, 0.17)
        noise = Points(x, rng.normals(POINTS))
        fit = fit_of(noise)
        # Residuals of a fit have no line left in them, so adding them leaves `line` the best.
        size = abs(line.slope) * sqrt(fit.sxx * (1 - r2) / r2 / fit.sse)
        y = line.at(x) + fit.line.residuals(noise) * size * 0.9 ** (tries // 200)
        if y.min() >= ROOM.y_min and y.max() <= ROOM.y_max:
            break
    return Points(x, y)
