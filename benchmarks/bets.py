"""Are the daily's rounds fair? Simulated players play both bets, and Par, on every real set.

    python -m benchmarks.bets [TRIES]

Prints a table, and exits with 1 if a lazy trick earns three stars too often.
"""

import sys
from collections.abc import Callable, Iterator
from statistics import fmean

import numpy as np

from sandbox.engine import SeededRandom
from sandbox.scenes.challenge.model.bet import Bet, deal_bet, deal_real_par
from sandbox.scenes.challenge.model.real_sets import SET_KEYS
from sandbox.scenes.challenge.model.rules import (
    NARROWEST,
    TOP_STARS,
    Wager,
    handle_xs,
    line_from_handles,
)

MOST_BY_A_TRICK = 0.35
PIXEL = 1 / 480  # of the plot, which is taller than this in a 1280×720 window
Strategy = Callable[[Bet], Wager]


def around(centre: float, width: float) -> Wager:
    return Wager(max(centre - width / 2, 0), min(centre + width / 2, 1))


def on_the_line(bet: Bet, width: float) -> Wager:
    return around((bet.machine.low + bet.machine.high) / 2, width)


def all_that_shows(bet: Bet) -> Wager:
    return bet.wager(bet.points.bounds.y_min, bet.points.bounds.y_max)


def like_the_neighbours(bet: Bet) -> Wager:
    near = bet.points.y[abs(bet.points.x - bet.strip.middle).argsort(kind="stable")[:8]]
    return bet.wager(near.min(), near.max())


def best_habit(habits: list[Strategy], bets: list[Bet]) -> Strategy:
    """The one that hindsight favours, which no player could know."""
    return max(habits, key=lambda habit: aces([bet.score(habit(bet)).stars for bet in bets]))


def tricks(bets: list[Bet]) -> dict[str, Strategy]:
    sizes = [step / 20 for step in range(1, 20)]
    fixed: list[Strategy] = [
        lambda _, at=at, size=size: around(at, size)  # type: ignore[misc]
        for at in sizes
        for size in sizes
    ]
    lined: list[Strategy] = [lambda bet, size=size: on_the_line(bet, size) for size in sizes]  # type: ignore[misc]
    return {
        "Leaves it as it starts": lambda bet: bet.start,
        "Widest": lambda _: Wager(0, 1),
        "Narrowest, on the line": lambda bet: on_the_line(bet, NARROWEST),
        "Covers all that shows": all_that_shows,
        "Copies the nearest points": like_the_neighbours,
        "The best fixed place": best_habit(fixed, bets),
        "The best fixed width, on the line": best_habit(lined, bets),
        "Bets as the machine does": lambda bet: bet.machine,
    }


def foreseeing(bet: Bet, rng: SeededRandom, slip: float) -> Wager:
    """Knows the hidden points' mean and scatter, and misplaces each end by `slip` pixels."""
    y = bet.strip.arrivals.y
    honest = bet.wager(*(y.mean() + np.array([-1.28, 1.28]) * y.std(ddof=1)))
    low, high = rng.normals(2) * slip * PIXEL
    return honest.with_low(low).with_high(high)


def aces(stars: list[int]) -> float:
    return fmean(each == TOP_STARS for each in stars)


def every_bet(beyond: bool) -> list[Bet]:
    return [deal_bet(SeededRandom(), key, beyond) for key in SET_KEYS]


def trick_stars(beyond: bool) -> dict[str, list[int]]:
    bets = every_bet(beyond)
    return {name: [b.score(trick(b)).stars for b in bets] for name, trick in tricks(bets).items()}


def player_stars(beyond: bool, slip: float, tries: int) -> list[int]:
    rng, bets = SeededRandom("bettor"), every_bet(beyond)
    return [bet.score(foreseeing(bet, rng, slip)).stars for bet in bets * tries]


def par_stars(slip: float, tries: int) -> Iterator[int]:
    rng = SeededRandom("liner")
    for key in SET_KEYS:
        round_ = deal_real_par(rng, key)
        best = np.array([round_.best.at(x) for x in handle_xs(round_.view)])
        for _ in range(tries):
            left, right = best + rng.normals(2) * slip * PIXEL * round_.view.y_span
            yield round_.score(line_from_handles(left, right, round_.view)).stars


def main() -> None:
    tries = int(sys.argv[1]) if sys.argv[1:] else 25
    inside, beyond = trick_stars(False), trick_stars(True)
    worst = max(map(aces, [*inside.values(), *beyond.values()]))
    for name, slip in ("rough", 25), ("careful", 6):
        inside[f"Foresees, {name}"] = player_stars(False, slip, tries)
        beyond[f"Foresees, {name}"] = player_stars(True, slip, tries)
        print(f"Par, {name}: {fmean(par_stars(slip, tries)):.2f} stars")
    print("| Player | Inside: mean stars | Three stars | Beyond: mean stars | Three stars |")
    for name in inside:
        cells = (f"{fmean(each[name]):.2f} | {aces(each[name]):.0%}" for each in (inside, beyond))
        print(f"| {name} | {' | '.join(cells)} |")
    sys.exit(worst > MOST_BY_A_TRICK)


if __name__ == "__main__":
    main()
