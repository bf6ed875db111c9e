"""Each puzzle can be solved, by hand too, and only by its idea."""

import random
from itertools import combinations

import numpy as np
import pytest

from sandbox.engine.influence import is_influential
from sandbox.scenes.challenge.forger.model import conditions as c
from sandbox.scenes.challenge.forger.model.puzzle import Trick
from sandbox.scenes.challenge.forger.model.puzzles import PUZZLES
from sandbox.scenes.challenge.forger.model.scoring import best_known
from sandbox.scenes.challenge.forger.model.solutions import BEST_KNOWN
from tests.scenes.challenge.forger.forging import BY_KEY, ROOMY, forge, opened

every_puzzle = pytest.mark.parametrize("key", BY_KEY)


def test_there_are_24_with_an_idea_each_and_none_starts_solved():
    assert len(BY_KEY) == len({puzzle.idea for puzzle in PUZZLES}) == 24
    for puzzle in PUZZLES:
        assert not puzzle.solved_by(puzzle.start)
        assert all(puzzle.start.view.contains(*spot) for spot in puzzle.start.honest)


@every_puzzle
def test_the_best_known_solution_replays(key):
    app = opened(key)
    forge(app, BEST_KNOWN[key])
    app.click("hand_in")
    seen = app.readouts
    assert (seen["touched"], seen["distance"]) == best_known(BY_KEY[key]).effort
    assert seen["stars"] == 3 and not seen["beaten"]
    assert app.says(BY_KEY[key].idea) and app.says(BY_KEY[key].moral)


@every_puzzle
def test_a_hand_that_is_three_pixels_out_solves_it_with_the_fewest_points(key):
    app, dice = opened(key), random.Random(key)
    for _ in range(4):
        forge(app, ROOMY[key], lambda: dice.choice([-3, 3]))
        assert app.readouts["solved"] and app.readouts["touched"] == len(BEST_KNOWN[key])
        app.click("reset")
        app.advance(0.4)


@every_puzzle
def test_the_keyboard_alone_solves_it(key):
    app, honest = opened(key), len(BY_KEY[key].start.honest)
    for row, spot in ROOMY[key].items():
        name = f"point.{row}" if row < honest else f"added.{row - honest}"
        if row >= honest:
            app.key("a")
        for step in "]" * honest + "[" * honest:
            if app.focus != name:
                app.key(step)
        assert app.focus == name
        if spot is None:
            app.key("delete")
            continue
        for axis, arrows in enumerate([("left", "right"), ("up", "down")]):
            gap = round(app.at(*spot)[axis] - app.targets[name][axis])
            whole, fine = divmod(abs(gap), 8)
            for press in [arrows[gap > 0]] * whole + [f"shift+{arrows[gap > 0]}"] * fine:
                app.key(press)
    app.key("enter")
    assert app.readouts["stars"] >= 2


def deletions(key):
    puzzle = BY_KEY[key]
    rows = range(len(puzzle.start.honest))
    tries = (each for count in range(puzzle.most) for each in combinations(rows, count + 1))
    return [set(each) for each in tries if puzzle.solved_by(puzzle.forged(dict.fromkeys(each)))]


@pytest.mark.parametrize(
    ("key", "has_the_idea"),
    [
        ("bad-day", lambda rows: rows == {9}),
        ("pause", lambda rows: rows >= {0, 1, 2} and 3 not in rows),
        ("range", lambda rows: rows >= {0, 1, 10, 11}),
        ("extremes", lambda rows: not rows & {0, 1, 10, 11}),
        ("berkson", lambda rows: len(rows & {0, 2, 3, 6}) >= 3),
    ],
)
def test_every_deletion_that_works_has_the_idea(key, has_the_idea):
    found = deletions(key)
    assert all(map(has_the_idea, found))
    assert min(map(len, found)) == len(BEST_KNOWN[key])


def single_changes(puzzle):
    """The solutions that touch one point, on a grid over the plot."""
    view, count = puzzle.start.view, len(puzzle.start.honest)
    rows = [count] if puzzle.trick is Trick.ADD else range(count)
    across = np.linspace(view.x_min, view.x_max, 1 if puzzle.trick is Trick.LIFT else 21)
    up = np.linspace(view.y_min, view.y_max, 1 if puzzle.trick is Trick.SLIDE else 31)
    tries = (puzzle.forged({row: (x, y)}) for row in rows for x in across for y in up)
    return [forgery for forgery in tries if puzzle.solved_by(forgery)]


IDEAS = {
    "thumb": lambda f, row, x, y: row in (0, 8),  # the ends
    "lift": lambda f, row, x, y: x == f.fit.mean_x,
    "see-saw": lambda f, row, x, y: y < f.honest[row][1],
    "far-point": lambda f, row, x, y: x > 30,
    "about-face": lambda f, row, x, y: is_influential(f.points, row) and f.fit.r2 > 0.6,
    "steep": lambda f, row, x, y: 0 < row < 8,
    "arch": lambda f, row, x, y: x > 14 and y < 8.4,
    "bury": lambda f, row, x, y: x == f.fit.mean_x,
    "frame": lambda f, row, x, y: x > 25,
    "robust": lambda f, row, x, y: x > 18,
    "mask": lambda f, row, x, y: x > 14 and y < 35,
}


@pytest.mark.parametrize("key", [p.key for p in PUZZLES if p.trick is not Trick.DELETE])
def test_one_point_solves_it_only_by_the_idea(key):
    found = single_changes(BY_KEY[key])
    assert bool(found) == (key in IDEAS)
    for forgery in found:
        (row,) = forgery.touched
        assert IDEAS[key](forgery, row, *forgery.spots[row])


def test_figures_agree_with_refitting_by_numpy():
    forgery = best_known(BY_KEY["anscombe"])
    x, y, n = forgery.points.x, forgery.points.y, len(forgery.points)
    line, curve = (np.polyval(np.polyfit(x, y, degree), x) for degree in (1, 2))
    sse, curve_sse = ((y - line) ** 2).sum(), ((y - curve) ** 2).sum()
    cooks, odd = [], []
    for row in range(n):
        rest_x, rest_y = np.delete(x, row), np.delete(y, row)
        without = np.polyval(np.polyfit(rest_x, rest_y, 1), x)
        cooks.append(((line - without) ** 2).sum() / (2 * sse / (n - 2)))
        variance = (np.delete(y - without, row) ** 2).sum() / (n - 3)
        reach = 1 + (1 + (x[row] - rest_x.mean()) ** 2 / rest_x.var()) / (n - 1)
        odd.append(abs(y[row] - without[row]) / np.sqrt(variance * reach))
    expected = {
        c.COOKS: max(cooks),
        c.ODDEST: max(odd),
        c.CURVE_GAIN: 100 * (1 - curve_sse / sse),
        c.CURVE_R2: 1 - curve_sse / (n * y.var()),
        c.SPREAD_Y: y.std(ddof=1),
    }
    for gauge, value in expected.items():
        assert gauge.read(forgery) == pytest.approx(value)
