"""The slopes of shuffles or resamples, at one moment of their piling up."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

import numpy as np

from sandbox.engine.inference import Side
from sandbox.engine.points import Floats
from sandbox.engine.resampling import Shuffling, Trials

FALL = 0.4  # seconds for one slope to drop onto the pile
QUICKENING = 2.6  # the first few fall one by one, and the rest pour


class Flight(NamedTuple):
    """The points on their way from one trial to another. None is the real data."""

    start: int | None
    end: int | None
    share: float


class Pour(NamedTuple):
    """Trials that are let go one after another, the last of them after `seconds`."""

    trials: range
    seconds: float
    elapsed: float


@dataclass(frozen=True)
class Pile:
    trials: Trials
    worked_out: bytes  # a float for each trial so far, which may be more than are on show
    pour: Pour
    flight: Flight | None  # while the main plot shows a trial and not the data
    outdated: bool  # a drag is changing the data

    @cached_property
    def fallen(self) -> Floats:
        """For each trial that has been let go, how far it has dropped: 1 once it has landed."""
        pouring, seconds, elapsed = self.pour
        let_go = seconds * (np.arange(1, len(pouring) + 1) / max(len(pouring), 1)) ** (
            1 / QUICKENING
        )
        shares = np.minimum((elapsed - let_go[let_go < elapsed]) / FALL + 1e-9, 1.0)
        return np.concatenate([np.ones(pouring.start), shares])[: len(self.known)]

    @property
    def known(self) -> Floats:
        """The slopes of the whole pile to be, as far as they are worked out; NaN for no line."""
        return np.frombuffer(self.worked_out)[: self.wanted]

    @cached_property
    def landed(self) -> Floats:
        return self.known[: np.count_nonzero(self.fallen == 1)]

    @property
    def wanted(self) -> int:
        return self.pour.trials.stop

    @property
    def pouring(self) -> bool:
        """Whether many are on their way, as opposed to one or none."""
        return len(self.pour.trials) > 1 and len(self.landed) < self.wanted

    @property
    def shuffled(self) -> bool:
        return isinstance(self.trials, Shuffling)

    @property
    def noun(self) -> str:
        return "shuffle" if self.shuffled else "resample"

    @property
    def without_line(self) -> int:
        return int(np.count_nonzero(np.isnan(self.landed)))

    def as_extreme(self, side: Side) -> int:
        assert isinstance(self.trials, Shuffling)
        return int(np.count_nonzero(self.trials.as_extreme(self.landed, side)))
