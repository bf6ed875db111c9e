"""Is the challenge fair? Simulated players play seeded rounds of every kind.

    python -m benchmarks.fairness [ROUNDS [SEED]]

Prints a table, and exits with 1 if a promise in docs/scoring.md is broken.
"""

import sys
from collections import Counter
from dataclasses import dataclass, field
from itertools import pairwise, product
from math import sqrt
from statistics import fmean

import numpy as np

from benchmarks.tricks import tricks
from sandbox.engine.line import Line
from sandbox.engine.seeded_random import SeededRandom
from sandbox.scenes.challenge.model.new_rules import NewRules
from sandbox.scenes.challenge.model.par import Par, RuleOfThumb
from sandbox.scenes.challenge.model.recipes import Recipe, Round, deal
from sandbox.scenes.challenge.model.rules import (
    FIRST_KINDS,
    VERSION,
    VIEW,
    Answer,
    PointMove,
    PointPick,
    RoundKind,
    handle_xs,
    line_from_handles,
)
from sandbox.scenes.challenge.model.saboteur import Saboteur, move_length
from sandbox.scenes.challenge.model.tomorrow import Tomorrow
from sandbox.scenes.challenge.model.whodunit import Whodunit

PIXEL = VIEW.y_span / 480  # the plot is taller than this in a 1280×720 window
SLIP = {"rough": 25.0, "careful": 6.0, "perfect": 0.0}  # standard deviations, in pixels
MOST_BY_A_TRICK = 0.35  # the share of rounds in which it may earn three stars
PLAYERS = ("idle", *SLIP)


@dataclass
class Findings:
    stars: dict[str, list[int]] = field(default_factory=lambda: {name: [] for name in PLAYERS})
    checks: dict[str, list[bool]] = field(default_factory=dict)
    aced: Counter[str] = field(default_factory=Counter)  # rounds with three stars, by trick

    @property
    def winning_tricks(self) -> list[str]:
        most = MOST_BY_A_TRICK * len(self.stars["idle"])
        return [f"a trick wins: {name}" for name, wins in self.aced.items() if wins > most]

    def note(self, promise: str, kept: bool) -> None:
        self.checks.setdefault(promise, []).append(kept)

    @property
    def broken(self) -> list[str]:
        means = [fmean(self.stars[name]) for name in PLAYERS]
        broken = [
            promise
            for promise, kept in self.checks.items()
            if fmean(kept) < (0.9 if "90%" in promise else 1)
        ]
        ordered = all(worse < better for worse, better in pairwise(means))
        return broken if ordered else [*broken, "better play scores better"]


def simulate(
    kind: RoundKind, rounds: int, seed: str = "fairness", version: int = VERSION
) -> Findings:
    findings = Findings()
    for number in range(rounds):
        thumb = (
            list(RuleOfThumb)[number // 10 % 5]
            if kind is RoundKind.PAR and number % 10 == 9
            else None
        )
        round_ = deal(
            Recipe(kind, f"{seed}/{number}", number % 11 / 10, thumb=thumb, version=version)
        )
        rng = SeededRandom("player", number)
        findings.stars["idle"].append(round_.score(round_.start).stars)
        for name, slip in SLIP.items():
            findings.stars[name].append(round_.score(play(round_, slip, rng)).stars)
        findings.note("doing nothing earns no star", findings.stars["idle"][-1] == 0)
        findings.note("the top grade can be won", findings.stars["perfect"][-1] == 3)
        inspect(round_, rng, findings)
        for name, answer in tricks(round_).items():
            findings.aced[name] += round_.score(answer).stars == 3
    return findings


def play(round_: Round, slip: float, rng: SeededRandom) -> Answer:
    """The answer of a player who knows the idea but misjudges by about `slip` pixels."""
    if isinstance(round_, Whodunit):
        seen = round_.turns * (1 + slip / 15 * rng.normals(len(round_.points)))
        return PointPick(int(seen.argmax()))
    if isinstance(round_, Saboteur):
        moves = round_.moves
        judged = np.array([round_.length(move) for move in moves])
        move = moves[int((judged * (1 + slip / 100 * rng.normals(len(moves)))).argmin())]
        aside, beyond = slip * rng.normals(2)
        move = PointMove(move.row, move.x + aside * VIEW.x_span / 800, move.y)
        # The line refits live, so a player keeps dragging until it arrives, and a little more.
        tries = (round_.scaled(move, 1 + step / 50) for step in range(25))
        move = next((each for each in tries if round_.reaches_goal(each)), move)
        return round_.allowed(round_.scaled(move, 1 + abs(beyond) / 480 / round_.length(move)))
    aim = round_.best
    if isinstance(round_, Tomorrow):  # nobody can see the source, so go by the story
        aim = round_.heeded
    return slipped(aim, *(slip * rng.normals(2)))


def slipped(line: Line, left: float, right: float) -> Line:
    left_x, right_x = handle_xs()
    return line_from_handles(line.at(left_x) + left * PIXEL, line.at(right_x) + right * PIXEL)


def inspect(round_: Round, rng: SeededRandom, findings: Findings) -> None:
    note, points, best = findings.note, round_.points, round_.best
    places = [points[row] for row in range(len(points))]
    if isinstance(best, Line):
        places += [(x, best.at(x)) for x in handle_xs()]
    match round_:
        case Par(best=line, fit=fit):
            slips = product((-3, 3), repeat=2)
            note(
                "three stars survive 3 px in both handles",
                all(round_.score(slipped(line, *slip)).stars == 3 for slip in slips),
            )
            note("R² is at least 0.3", fit.sse <= 0.7 * fit.sst)
            note(
                "a typical residual is 7% of the plot", sqrt(fit.sse / fit.n) >= 0.07 * VIEW.y_span
            )
        case Tomorrow(arrivals=arrivals):
            places += [arrivals[row] for row in range(len(arrivals))]
            ignoring = round_.line_keeping((False,) * len(round_.strays))
            line = round_.heeded if not all(round_.returning) else ignoring
            won = round_.wins_the_day(slipped(line, *(6 * rng.normals(2))))
            if all(round_.returning):
                note("ignoring real strays loses on the day (90%)", not won)
            else:
                note("heeding a glitch story wins on the day (90%)", won)
            stars = (round_.score(line).stars for line in round_.misread)
            note("misreading a story earns no star", not any(stars))
        case Saboteur():
            places.append((round_.best.x, round_.best.y))
            second = move_length(points, round_.moves[1])
            note("only one point can earn three stars", second > 1.1 * round_.par)
            note("the budget covers every star", round_.budget > 1.5 * round_.par)
        case Whodunit():
            slope = round_.fit.slope
            turns = sorted(
                abs(round_.line_without(row).slope - slope) for row in range(len(points))
            )
            note("the culprit leads by 1.5 times", turns[-1] >= 1.5 * turns[-2])
        case NewRules():
            note("least squares is over 25% over par", round_.over_par(round_.fit.line) > 0.25)
    note("everything is on screen", all(VIEW.contains(*place) for place in places))


def main() -> int:
    rounds, broken = int(sys.argv[1]) if len(sys.argv) > 1 else 1000, []
    for kind in FIRST_KINDS:
        findings = simulate(kind, rounds, *sys.argv[2:3])
        means = ", ".join(f"{name} {fmean(stars):.2f}" for name, stars in findings.stars.items())
        print(f"{kind.label}, {rounds:,} rounds. Mean stars: {means}")
        for promise, kept in findings.checks.items():
            print(f"  {sum(kept):>5,} of {len(kept):<6,} {promise}")
        print(f"  Three stars by the best of {len(findings.aced)} tricks:")
        for name, wins in findings.aced.most_common(4):
            print(f"  {wins / rounds:>7.1%}  {name}")
        broken += findings.broken + findings.winning_tricks
    print("Broken: " + "; ".join(broken) if broken else "Every promise holds.")
    return bool(broken)


if __name__ == "__main__":
    sys.exit(main())
