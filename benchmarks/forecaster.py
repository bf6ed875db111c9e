"""Is Forecaster balanced? Simulated players play seeded runs.

uv run python -m benchmarks.forecaster [--runs N] [--first SEED]
"""

import argparse
from collections import defaultdict
from collections.abc import Iterable
from itertools import count, islice

import numpy as np

from benchmarks.forecaster_players import HABITS, HALF_HABITS, HEEDS, SimulatedPlayer, play, work
from sandbox.scenes.challenge.forecaster.model.assignment import Worksheet
from sandbox.scenes.challenge.forecaster.model.code import TIERS, RunCode
from sandbox.scenes.challenge.forecaster.model.contracts import CLOSED, contracts_of
from sandbox.scenes.challenge.forecaster.model.run import Run
from sandbox.scenes.challenge.forecaster.model.source import Pattern, Quirk
from sandbox.scenes.challenge.forecaster.model.tools import ForecastTool, suited_tools

Kind = tuple[Pattern, Quirk, bool]  # and whether the client's range is closed
Kit = tuple[ForecastTool, ...]
Sample = list[tuple[RunCode, int]]


def finishes(player: SimulatedPlayer, seeds: Iterable[int], tier: int = 1) -> float:
    return float(np.mean([play(player, seed, tier).won for seed in seeds]))


def samples(first_seed: int, size: int) -> dict[Kind, Sample]:
    """Contracts of each kind, as a code and a place in its run."""
    found: dict[Kind, Sample] = defaultdict(list)
    for seed in islice(count(first_seed), 20 * size):
        code = RunCode.dealt(1, f"simulated/{seed}")
        for index, contract in list(enumerate(contracts_of(code)))[1:]:
            closed = contract.terrain.prices[contract.terrain.first] == CLOSED
            found[contract.client.pattern, contract.client.quirk, closed].append((code, index))
    return {kind: each[:size] for kind, each in found.items()}


def mean_profits(sample: Sample, kits: list[Kit]) -> list[float]:
    """What the heeding player makes with each kit, starting with a new run's coins."""
    totals = np.zeros(len(kits))
    for seed, (code, index) in enumerate(sample):
        runs = (Run(code, (*[Worksheet()] * index, Worksheet(kit))) for kit in kits)
        totals += [work(run, HEEDS, np.random.default_rng(seed)).now.profit for run in runs]
    return (totals / len(sample)).tolist()


def best_kit(sample: Sample, held: Kit = (), slots: int = 4) -> dict[ForecastTool, float]:
    """Each free slot in turn gets the tool, of them all, that adds most. Gives what each added."""
    kit: dict[ForecastTool, float] = {}
    (so_far,) = mean_profits(sample, [held])
    for _ in range(slots - len(held)):
        left = [tool for tool in ForecastTool if tool not in (*held, *kit)]
        profits = mean_profits(sample, [(*held, *kit, tool) for tool in left])
        kit[left[int(np.argmax(profits))]], so_far = max(profits) - so_far, max(profits)
    return kit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1000)
    parser.add_argument("--first", type=int, default=100_000)
    options = parser.parse_args()
    seeds = range(options.first, options.first + options.runs)
    for name, player in {
        "Heeds the hint and the residuals": HEEDS,
        **HABITS,
        **HALF_HABITS,
    }.items():
        print(f"{name:50} {finishes(player, seeds):6.1%}", flush=True)
    for tier in range(2, TIERS + 1):
        print(f"{f'Heeds, at tier {tier}':50} {finishes(HEEDS, seeds, tier):6.1%}", flush=True)
    picked: set[ForecastTool] = set()
    for (pattern, quirk, closed), sample in samples(options.first, options.runs // 25).items():
        # With two troubles, a tool for one is no use without a tool for the other.
        held = () if quirk is Quirk.NONE else suited_tools(pattern, Quirk.NONE)
        kit = best_kit(sample, held)
        picked |= {tool for tool, gain in kit.items() if gain > 0}
        tools = ", ".join(f"{tool.value} {gain:+.1f}" for tool, gain in kit.items())
        print(
            f"{pattern.name:13}{quirk.name:8}{'closed' * closed:7}{tools}".lower(),
            flush=True,
        )
    print("Never the best pick:", [tool.value for tool in ForecastTool if tool not in picked])


if __name__ == "__main__":
    main()
