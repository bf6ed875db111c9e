"""All of a player's runs: those in progress, and how the finished ones ended."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from .code import TIERS, RunCode
from .contracts import CONTRACTS, contracts_of
from .run import Run

RunMove = Callable[[Run], Run]
REMEMBERED = 3  # runs, whose clients a new one tries to avoid


class RunResult(NamedTuple):
    """The greater is the better."""

    rents_paid: int
    coins: int

    @property
    def won(self) -> bool:
        return self.rents_paid == CONTRACTS


@dataclass(frozen=True)
class Career:
    runs: dict[RunCode, Run] = field(default_factory=dict)  # the one played last is last
    results: dict[RunCode, RunResult] = field(default_factory=dict)  # of first tries only

    @property
    def unfinished(self) -> list[Run]:
        """The latest first."""
        return [run for run in reversed(self.runs.values()) if not run.over]

    @property
    def top_tier(self) -> int:
        won = (code.tier for code, result in self.results.items() if result.won)
        return min(max(won, default=0) + 1, TIERS)

    def best(self, tier: int) -> RunResult | None:
        return max((each for code, each in self.results.items() if code.tier == tier), default=None)

    def freshest(self, codes: Iterable[RunCode]) -> RunCode:
        """The deal that least repeats the last few runs, above all in its first client."""
        recent = list({**self.results, **self.runs})[-REMEMBERED:]
        met = [[each.client for each in contracts_of(code)] for code in recent]

        def repeats(code: RunCode) -> tuple[bool, list[bool], int]:
            clients = [each.client for each in contracts_of(code)]
            return (
                code in self.runs or code in self.results,
                [clients[0] == run[0] for run in reversed(met)],
                sum(client in run for run in met for client in clients),
            )

        return min(codes, key=repeats)

    def starting(self, code: RunCode) -> "Career":
        """A run in progress goes on, so that its code is no way to take a move back."""
        run = self.runs.get(code)
        unfinished = {each.code: each for each in reversed(self.unfinished)}
        return replace(self, runs=unfinished)._with(run if run and not run.over else Run(code))

    def after(self, seen: Run, move: RunMove) -> "Career":
        """A move on the run as one window saw it. It lapses if another has moved on."""
        code = seen.code
        run = self.runs.get(code, None if code in self.results else seen)
        if run is None or run.index != seen.index:
            return self
        career = self._with(run := move(run))
        if not run.over or code in self.results:
            return career
        return replace(career, results={**self.results, code: RunResult(run.rents_paid, run.coins)})

    def merged(self, other: "Career") -> "Career":
        """Each run as far as either has taken it. A result that is on record stands."""
        going = [
            run
            for career, rest in ((self, other), (other, self))
            for code, run in career.runs.items()
            if code in career.results or code not in rest.results
        ]
        furthest = {run.code: run for run in sorted(going, key=_moves_made)}
        runs = {run.code: furthest[run.code] for run in going}
        return Career(runs, {**other.results, **self.results})

    def _with(self, run: Run) -> "Career":
        others = {code: each for code, each in self.runs.items() if code != run.code}
        return replace(self, runs={**others, run.code: run})


def _moves_made(run: Run) -> tuple[int, bool, bool, int]:
    return run.index, run.sheet.delivered, run.sheet.opened, len(run.sheet.bought)
