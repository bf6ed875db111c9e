"""The challenge's frames and waits: python -m benchmarks.challenge

Times are milliseconds: the median and the 99th percentile. 60 frames a second is 16.7.
"""

from benchmarks.fairness import play
from benchmarks.harness import Played, cloud, summary, timed
from sandbox.engine.absolute import least_absolute_line
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.scenes.challenge.model.classroom import find_codes, mark
from sandbox.scenes.challenge.model.codes import ClassCode, ResultCode
from sandbox.scenes.challenge.model.recipes import Recipe, deal
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, RoundKind
from sandbox.steps import finish


def round_times(game, kind):
    if kind is RoundKind.WHODUNIT:
        game.click("point.0")
        aim = "no drag"
    else:
        round_ = game.app.scene.view.game.round
        held = f"point.{round_.free[0]}" if kind is RoundKind.SABOTEUR else "handle.left"
        aim = summary(game.drag_times("bet.high" if kind is RoundKind.BET else held))
    game.click("lock")
    return f"drag {aim}, reveal {summary(game.animation_times())}"


def main():
    every_kind = ClassCode(tuple(RoundKind), len(RoundKind), 1)
    for size in (1280, 720), (3840, 2160):
        print(f"{size[0]}×{size[1]}")
        with Played("challenge", size) as game:
            game.app.perform(game.app.scene.open_code(str(every_kind)))
            for kind in RoundKind:
                print(f"  {kind.label}: {round_times(game, kind)}")
                game.click("next")
            print(f"  summary: {summary(game.animation_times())}")
    for count in 100_000, 1_000_000:
        with Played("challenge", data=cloud(count)) as game:
            print(f"Par on {count:,} points: {round_times(game, RoundKind.PAR)}")
    for kind in FIRST_KINDS:
        times = timed(lambda key, kind=kind: deal(Recipe(kind, str(key), key % 11 / 10)))
        print(f"Dealing {kind.label}: {summary(times)}")
    code = ClassCode(FIRST_KINDS, 15, 1)
    answers = tuple(play(deal(recipe), 20, SeededRandom(recipe.key)) for recipe in code.recipes)
    for players in 30, 1000:
        text = "\n".join(str(ResultCode(code, f"Player {n}", answers)) for n in range(players))
        times = timed(lambda _, text=text: finish(mark(find_codes(text))))
        print(f"Marking {players:,} results of 15 rounds: {summary(times)}")
    for count in 1000, 100_000:
        data = cloud(count)
        times = timed(lambda _, data=data: least_absolute_line(Points(*data)))
        print(f"Least-absolute-error line of {count:,} points: {summary(times)}")


if __name__ == "__main__":
    main()
