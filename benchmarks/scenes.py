"""Every scene with classroom data, at 1280×720 and 3840×2160: python -m benchmarks.scenes

Milliseconds from the input event to the finished surface, as median / 99th percentile.
"""

from benchmarks.dragger import every_layer
from benchmarks.harness import Played, cloud, summary, timed
from sandbox.ui.requests import OpenScene

SIZES = (1280, 720), (3840, 2160)


def clicks(*names):
    def prepare(game):
        for name in names:
            game.click(name)
            game.app.advance(5)

    return prepare


def drag(name, across=0.0):
    return lambda game: game.drag_times(name, across)


def animation(name):
    def run(game):
        game.click(name)
        return game.animation_times()

    return run


def drifting(game):
    game.app.perform(OpenScene("menu"))
    return timed(lambda _: game.frame())


TESTING = clicks("panel.test")
WORK = [
    ("Menu", "menu", 0, clicks(), drifting),
    ("Playground, line drag", "playground", 0, clicks(), drag("handle.right")),
    ("Playground, snap", "playground", 0, clicks(), animation("snap")),
    ("Lever with shading", "lever", 0, clicks("shading"), drag("point", 1)),
    ("Challenge, line drag", "challenge", 0, clicks("quick"), drag("handle.left")),
    ("Sandbox, 50 points", "sandbox", 50, clicks(), drag("point.0", 0.5)),
    ("Sandbox, every layer, 50 points", "sandbox", 50, every_layer, drag("point.0", 0.5)),
    ("Sandbox, every layer, 1,000 points", "sandbox", 1000, every_layer, drag("point.0", 0.5)),
    ("Sandbox, one shuffle, 1,000 points", "sandbox", 1000, TESTING, animation("shuffle.once")),
    ("Sandbox, 1,000 shuffles, 1,000 points", "sandbox", 1000, TESTING, animation("shuffle.many")),
    (
        "Sandbox, 1,000 resamples, 1,000 points",
        "sandbox",
        1000,
        TESTING,
        animation("resample.many"),
    ),
    ("Bowl, marker drag", "bowl", 0, clicks(), drag("marker", 1)),
    ("Bowl, point drag", "bowl", 0, clicks("race"), drag("point.4")),
    ("Bowl, race", "bowl", 0, clicks(), animation("race")),
    ("Samples, drawing 1,000", "samples", 0, clicks(), animation("draw.thousand")),
    ("Samples, slider on 1,000", "samples", 0, clicks("draw.thousand"), drag("noise", 1)),
    ("Overfit, point drag", "overfit", 0, clicks(*["raise"] * 6, "reveal"), drag("point.4")),
    ("Witness, point drag", "witness", 0, clicks("fault"), drag("point.2")),
]


def times(size, scene, count, prepare, work):
    with Played(scene, size, cloud(count) if count else None) as game:
        prepare(game)
        game.settle()
        return work(game)


if __name__ == "__main__":
    print("| Work | 1280×720 | 3840×2160 |\n|---|--:|--:|")
    for name, *case in WORK:
        print(
            f"| {name} | {' | '.join(summary(times(size, *case)) for size in SIZES)} |", flush=True
        )
