"""How a solution compares with the best known."""

from collections.abc import Mapping

from sandbox.scenes.challenge.forger.model.forgery import Effort, Forgery
from sandbox.scenes.challenge.forger.model.puzzle import Puzzle
from sandbox.scenes.challenge.forger.model.solutions import BEST_KNOWN

NEAR_SHARE = 0.1  # over the best known distance, for three stars
SHAKY_HAND = 1.0  # and this much more for each point, in percent of the plot


def best_known(puzzle: Puzzle) -> Forgery:
    return puzzle.forged(BEST_KNOWN[puzzle.key])


def three_star_distance(puzzle: Puzzle) -> float:
    best = best_known(puzzle).effort
    return round(best.distance * (1 + NEAR_SHARE) + SHAKY_HAND * best.touched, 1)


def stars(puzzle: Puzzle, effort: Effort | None) -> int:
    """One for solving it, two with the fewest points known, three with a short way as well."""
    if effort is None:
        return 0
    fewest = best_known(puzzle).effort.touched
    if effort.touched > fewest:
        return 1
    return 3 if effort <= (fewest, three_star_distance(puzzle)) else 2


def beats_best_known(puzzle: Puzzle, effort: Effort | None) -> bool:
    return effort is not None and effort < best_known(puzzle).effort


def merged_bests(own: Mapping[str, Effort], other: Mapping[str, Effort]) -> dict[str, Effort]:
    return {**own, **{key: min(effort, own.get(key, effort)) for key, effort in other.items()}}
