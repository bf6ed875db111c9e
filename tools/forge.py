"""Searches for the best solution to each Forger puzzle, and for one with room for a shaky hand.

uv run tools/forge.py [KEY ...]

It tries every deletion. For moves and additions it takes the fewest points first, and climbs from
seeded random starts, so its answers are the best known and not proven best. A stored solution stays
unless it is beaten or no longer works.
"""

import json
import random
import subprocess
import sys
from itertools import combinations
from pathlib import Path

from sandbox.scenes.challenge.forger.model import solutions
from sandbox.scenes.challenge.forger.model.puzzle import Trick
from sandbox.scenes.challenge.forger.model.puzzles import PUZZLES

ROOMY = Path(__file__).parents[1] / "tests/scenes/challenge/forger/roomy.json"
SHAKE = 0.005, 0.008  # of the plot's width and height: about four pixels
AXES = {Trick.LIFT: (1,), Trick.SLIDE: (0,)}
UNSOLVED = 1e4  # costs more than any distance


def spans(puzzle):
    return puzzle.start.view.x_span, puzzle.start.view.y_span


def shifted(puzzle, changes, row, axis, share):
    spot = list(changes[row])
    spot[axis] = round(spot[axis] + share * spans(puzzle)[axis], 3)
    return {**changes, row: puzzle.start.view.clamp(*spot)}


def shortfall(puzzle, slacks):
    """How far the conditions are from met, each in units of its own size."""
    total = 0.0
    for condition, slack in zip(puzzle.conditions, slacks, strict=True):
        size = min(max(min(abs(condition.low), abs(condition.high)), 0.3), 10)
        total += min(max(1e-6 - slack, 0) / size, 100)
    return total


def length(puzzle, changes):
    forgery = puzzle.forged(changes)
    short = shortfall(puzzle, puzzle.slacks(forgery))
    return UNSOLVED + short if short else sum(forgery.distances)


def fragility(puzzle, changes):
    """Zero if, to first order, a shake of every point at once breaks no condition."""
    slacks = left = puzzle.slacks(puzzle.forged(changes))
    for row in changes:
        for axis in AXES.get(puzzle.trick, (0, 1)):
            shaken = puzzle.slacks(puzzle.forged(shifted(puzzle, changes, row, axis, SHAKE[axis])))
            left = [own - abs(a - b) for own, a, b in zip(left, slacks, shaken, strict=True)]
    return shortfall(puzzle, left)


def climb(puzzle, cost, changes, steps, dice):
    lowest = cost(puzzle, changes)
    for _ in range(steps):
        if not lowest:
            break
        trial, reach = changes, 10 ** dice.uniform(-3, -0.5)
        for row in dice.sample(list(changes), dice.randint(1, len(changes))):
            for axis in AXES.get(puzzle.trick, (0, 1)):
                trial = shifted(puzzle, trial, row, axis, dice.gauss(0, reach))
        if (found := cost(puzzle, trial)) <= lowest:
            lowest, changes = found, trial
    return lowest, changes


def free_rows(puzzle):
    return [row for row in range(len(puzzle.start.honest)) if row not in puzzle.sealed]


def starts(puzzle, count, dice):
    honest = puzzle.start.honest
    if puzzle.trick is Trick.ADD:
        return [{len(honest) + n: dice.choice(honest) for n in range(count)} for _ in range(40)]
    every = [{row: honest[row] for row in rows} for rows in combinations(free_rows(puzzle), count)]
    return every * max(24 // len(every), 1)


def search(puzzle):
    """The best solution and a roomy one, which touches as few points if it can."""
    dice, best = random.Random(puzzle.key), None
    for count in range(1, puzzle.most + 1):
        if puzzle.trick is Trick.DELETE:
            for rows in combinations(free_rows(puzzle), count):
                if puzzle.solved_by(puzzle.forged(changes := dict.fromkeys(rows))):
                    return changes, changes
            continue
        field = starts(puzzle, count, dice)
        for steps, survivors in (max(2500 // len(field), 16), 20), (200, 5), (1200, 4):
            ranked = sorted((climb(puzzle, length, each, steps, dice) for each in field), key=_cost)
            field = [changes for _, changes in ranked[:survivors]]
        if ranked[0][0] < UNSOLVED:
            best = best or field[0]
            for each in field:
                left, roomy = climb(puzzle, fragility, each, 300, dice)
                if not left:
                    return best, roomy
    return best, None


def _cost(result):
    return result[0]


def main(keys):
    best, roomy = dict(solutions.BEST_KNOWN), json.loads(ROOMY.read_text())
    for puzzle in PUZZLES:
        if keys and puzzle.key not in keys:
            continue
        found, easy = search(puzzle)
        stored = puzzle.forged(best.get(puzzle.key, {}))
        if puzzle.solved_by(stored) and not (found and puzzle.forged(found).effort < stored.effort):
            found = best[puzzle.key]
        effort = found and tuple(puzzle.forged(found).effort)
        print(puzzle.key, effort, found, f"with room: {easy and len(easy)}", flush=True)
        if found and easy:
            best[puzzle.key], roomy[puzzle.key] = found, list(easy.items())
    source = Path(solutions.__file__)
    source.write_text(f"{source.read_text().partition(' = ')[0]} = {best!r}\n")
    subprocess.run([sys.executable, "-m", "ruff", "format", "-q", source], check=True)
    lines = ",\n".join(f" {json.dumps(key)}: {json.dumps(each)}" for key, each in roomy.items())
    ROOMY.write_text(f"{{\n{lines}\n}}\n")


if __name__ == "__main__":
    main(sys.argv[1:])
