"""All that a person does to a large cloud in the sandbox: python -m benchmarks.large [POINTS [4k]]

Each figure is the longest frame, in milliseconds, from the action until it has settled. A drag
gives its median frame first. Work that holds every thread between frames is not counted; that is
only PNG compression, which runs behind its progress dialog.
"""

import os
import sys
import tempfile
import time

from benchmarks.harness import KINDS, Played, cloud, summary


def keys(*names):
    return lambda game: [game.key(name.removeprefix("^"), name[0] == "^") for name in names]


def clicks(*names):
    def act(game):
        for name in names:
            game.click(name)
            wait(game)

    return act


def wait(game):
    while game.app.busy:
        game.frame()
        time.sleep(0.004)  # the window's own pause, which lets background work run


def hover(game):
    for step in range(10):
        game.mouse("MOUSEMOTION", ((300 + 30 * step) * game.app.zoom, 300 * game.app.zoom))


def resize(game):
    size = game.window.screen.size
    for game.window.screen.size in (size[0] - 50, size[1] - 20), size:
        game.frame()


def bad_line(game):
    game.key("2")
    x, y = game.place("handle.left")
    game.mouse("MOUSEBUTTONDOWN", (x, y))
    game.mouse("MOUSEBUTTONUP", (x, 0))
    times = game.drag_times("handle.right", seconds=0.5)
    game.key("2")
    return times


def drag_over(kind):
    def act(game):
        clicks("lower", f"lower.{kind}")(game)
        times = game.drag_times("point.0", 0.5, seconds=0.5)
        clicks("lower", "lower.x")(game)
        return times

    return act


ACTIONS = {
    "Point drag": lambda game: game.drag_times("point.0", 0.5, seconds=0.5),
    "Drag of a very bad line": bad_line,
    "Drag, with a histogram": drag_over("histogram"),
    "Drag, with a normal plot": drag_over("normal"),
    "1,000 shuffles": clicks("panel.test", "shuffle.many", "lower", "lower.x", "panel.show"),
    "Hover and pick": hover,
    "Pan": lambda game: (game.key("h"), game.drag_times("plot", 1, seconds=0.5))[1],
    "Zoom": keys("a", "=", "-"),
    "Select, exclude, delete": lambda game: (game.click("point.1"), keys("x", "delete")(game)),
    "Undo, with autosave": keys("^z", "^z"),
    "Select all": keys("^a", "escape"),
    "Table": clicks("panel.table", "panel.output", "panel.predict", "panel.show"),
    "Least-absolute line": keys("0", "0"),
    "Size by Cook's distance": clicks("tool", "size.cook", "tool", "size.cook"),
    "Swap the axes": clicks("axis.x", "swap", "axis.x", "swap"),
    "Take ln y": clicks("axis.y", "scale.y.ln", "axis.y", "scale.y.plain"),
    "Change theme": keys("t", "t"),
    "Resize": resize,
    "Export PNG": clicks("actions", "export.png", "save"),
    "Export SVG": clicks("actions", "export.svg", "save"),
    "Export CSV": clicks("actions", "export.csv", "save"),
}


def figures(kind, count, size):
    with tempfile.TemporaryDirectory() as home, Played("sandbox", size, cloud(count, kind)) as game:
        os.environ["HOME"] = os.environ["USERPROFILE"] = home
        frame, frames = game.frame, []

        def timed_frame(*events):
            start = time.perf_counter()
            frame(*events)
            frames.append((time.perf_counter() - start) * 1000)

        game.frame = timed_frame
        for action in ACTIONS.values():
            frames.clear()
            result = action(game)
            wait(game)
            is_drag = isinstance(result, list) and isinstance(result[0], float)
            yield (f"{summary(result).split()[0]} / " if is_drag else "") + f"{max(frames):.0f}"


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    size = (3840, 2160) if sys.argv[2:] else (1280, 720)
    columns = [list(figures(kind, count, size)) for kind in KINDS]
    print(f"| {count:,} points | {' | '.join(KINDS)} |\n|---|" + "--:|" * len(KINDS))
    for row in zip(ACTIONS, *columns, strict=True):
        print(f"| {' | '.join(row)} |")
