"""Lazy simulated players. Each follows one rule that needs no understanding of the round.

Whatever its rule leaves open, a trick does perfectly: it tilts to the best slope, or gives its
point the shortest move. So a real student who used it would do no better.
"""

import re
from collections.abc import Sequence

import numpy as np

from sandbox.engine import Line, Points, fit_of
from sandbox.scenes.challenge.model.new_rules import NewRules
from sandbox.scenes.challenge.model.par import Par, RuleOfThumb, thumb_line
from sandbox.scenes.challenge.model.rules import VIEW, Answer, PointPick, handle_xs
from sandbox.scenes.challenge.model.saboteur import Band, Saboteur
from sandbox.scenes.challenge.model.tomorrow import Tomorrow
from sandbox.scenes.challenge.model.whodunit import Whodunit

Tricks = dict[str, Answer]
STORY_WORDS = ("again", "day", "not", "will", "stop", "last", "but", "was", "never|no|nobody|not")


def tricks(round_) -> Tricks:
    match round_:
        case Par():
            thumbs = (each for each in RuleOfThumb if each is not RuleOfThumb.MOST_HITS)
            return _line_tricks(round_) | {
                f"rule of thumb: {each.name.lower()}": thumb_line(each, round_.points)
                for each in thumbs
            }
        case Tomorrow():
            return _line_tricks(round_) | _story_tricks(round_)
        case NewRules(crowd=crowd):
            return _line_tricks(round_) | {
                "copy the machine": round_.fit.line,
                "drop the strays and play Par": fit_of(crowd).line,
                "join the crowd's ends": thumb_line(RuleOfThumb.ENDS, crowd),
            }
        case Saboteur():
            return _saboteur_tricks(round_)
        case Whodunit():
            return _whodunit_tricks(round_)
    return {}


def _least(cost, low: float, high: float) -> float:
    """Where a convex cost is least."""
    for _ in range(22):
        near, far = low + 0.382 * (high - low), low + 0.618 * (high - low)
        low, high = (low, far) if cost(near) < cost(far) else (near, high)
    return (low + high) / 2


def _line_tricks(round_) -> Tricks:
    def best_of(make, reach):
        return make(_least(lambda by: round_.score(make(by)).over_par, -reach, reach))

    def about(x, y):
        return best_of(lambda slope: Line(slope, x, y), 6)

    start, (left, right), points = round_.start, handle_xs(), round_.points
    rise = np.sign(round_.best.slope)
    return {
        "only tilt": about(5.0, start.at(5.0)),
        "only raise": best_of(start.raised, 32),
        "only the left handle": about(right, start.at(right)),
        "only the right handle": about(left, start.at(left)),
        "tilt about the plot's centre": about(5.0, 16.0),
        "the usual slope": Line(1.8 * rise, 5.0, 16.0),
        "join the first and last": thumb_line(RuleOfThumb.ENDS, points),
        "join the highest and lowest": _join(points, points.y.argmin(), points.y.argmax()),
    }


def _join(points: Points, first, second) -> Line | None:
    ends = points[int(first)], points[int(second)]
    return None if ends[0][0] == ends[1][0] else Line.through(*ends)


def _story_tricks(round_: Tomorrow) -> Tricks:
    clumps, trend = round_.source.clumps, round_.source.trend
    gaps = [clump.y - trend.at(clump.x) for clump in clumps]
    rules = {
        "every stray": [True] * len(clumps),
        "the left clump": [clump.x < 5 for clump in clumps],
        "the first story": [place == 0 for place in range(len(clumps))],
        "high strays": [gap > 0 for gap in gaps],
        "near strays": [abs(gap) < 15 for gap in gaps],
        "large clumps": [clump.count > 1 + len(clumps) + (len(clumps) == 2) for clump in clumps],
        "strays near an edge": [abs(clump.x - 5) > 3.1 for clump in clumps],
        "long stories": [len(story.fate) > 35 for story in round_.stories],
    } | {
        f"stories with “{word}”": [
            bool(re.search(rf"(?i)\b({word})\b", s.fate)) for s in round_.stories
        ]
        for word in STORY_WORDS
    }
    found: Tricks = {}
    for name, kept in rules.items():
        found[f"keep {name}"] = round_.line_keeping(tuple(kept))
        found[f"ignore {name}"] = round_.line_keeping(tuple(not each for each in kept))
    halfway = found["keep every stray"].towards(found["ignore every stray"], 0.5)
    return found | {"split the difference": halfway}


def _places(round_, rows: Sequence[int]) -> dict[str, int]:
    """Points that stand out at a glance, among `rows`, which run from left to right."""
    fit, points = round_.fit, round_.points
    misses, arms = np.abs(fit.line.residuals(points)), np.abs(points.x - fit.mean_x)
    across, up = points.x / VIEW.x_span, points.y / VIEW.y_span
    apart = np.hypot(across[:, None] - across, up[:, None] - up)

    def most(values, among=rows, place=1):
        return sorted(among, key=lambda row: values[row])[-place]

    return {
        "the leftmost": rows[0],
        "the rightmost": rows[-1],
        "the second from the left": rows[1],
        "the second from the right": rows[-2],
        "the middle one": rows[len(rows) // 2],
        "the furthest from x̄": most(arms),
        "the second furthest from x̄": most(arms, place=2),
        "the nearest to x̄": most(-arms),
        "the furthest from the mean point": most(np.hypot(across - across.mean(), up - up.mean())),
        "the highest": most(up),
        "the lowest": most(-up),
        "the highest or lowest, whichever is further": most(np.abs(up - up.mean())),
        "the loneliest": most(np.sort(apart)[:, 1]),
        "the longest stick": most(misses),
        "the second longest stick": most(misses, place=2),
        "the third longest stick": most(misses, place=3),
        "the end with the longer stick": most(misses, (rows[0], rows[-1])),
        "next to an end, with the longer stick": most(misses, (rows[1], rows[-2])),
    }


def _whodunit_tricks(round_: Whodunit) -> Tricks:
    rows = range(len(round_.points))
    picks = _places(round_, rows)
    outer = {f"the outer {2 * n}": (*rows[:n], *rows[-n:]) for n in (2, 3, 4)}
    outer["the outer thirds"] = [row for row in rows if abs(round_.points.x[row] - 5) > 5 / 3]
    outer["the left half"], outer["the right half"] = rows[: len(rows) // 2], rows[len(rows) // 2 :]
    for name, among in outer.items():
        picks[f"the longest stick of {name}"] = max(among, key=lambda row: round_.misses[row])
    return {name: PointPick(row) for name, row in picks.items()}


def _saboteur_tricks(round_: Saboteur) -> Tricks:
    moves, free, goal = {move.row: move for move in round_.moves}, round_.free, round_.goal

    def better(*rows):
        return next((row for row in moves if row in rows), None)

    picks = _places(round_, free) | {
        "try both ends": better(free[0], free[-1]),
        "try both points next to the ends": better(free[1], free[-2]),
        "the left neighbour of a nail": next((r for r in free if r + 1 in round_.nailed), None),
        "the right neighbour of a nail": next((r for r in free if r - 1 in round_.nailed), None),
    }
    inwards, off = free, np.zeros(len(round_.points))
    if isinstance(goal, Band):
        left, right = (abs(goal.middle.at(x) - round_.fit.line.at(x)) for x in (0.0, 10.0))
        inwards = free if left > right else free[::-1]
        off = np.abs(goal.middle.residuals(round_.points))
    for depth in range(3):
        picks[f"point {depth + 1} from where the band is further off"] = inwards[depth]
    picks["the furthest from the band"] = max(free, key=lambda row: off[row])
    picks["the nearest to the band"] = min(free, key=lambda row: off[row])
    return {name: moves.get(row) for name, row in picks.items()}
