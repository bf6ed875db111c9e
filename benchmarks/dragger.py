"""One contender of `benchmarks.drags`, in a process of its own. It drags whenever it is asked.

It also runs on another checkout's packages, so it uses only what release 87e31cf has too.
"""

import json
import sys
import time
from dataclasses import astuple
from pathlib import Path

from benchmarks.harness import Played, cloud, swing

# isort: split
import numpy as np

import sandbox

TURN = 0.25  # seconds
CHOICES = {
    "a quadratic": ("model", "model.quadratic"),
    "a log scale": ("axis.x", "scale.x.ln"),
    "three groups": ("colour", "colour.2"),
}


def every_layer(game):
    from sandbox.ui.picking import target_named

    for key in "2k590":
        game.key(key)
    sizes = "panel.more" if target_named(game.app.page, "panel.more") else "tool"  # as released
    for name in "panel.predict", "show.confidence", "show.prediction", sizes, "size.cook":
        game.click(name)
    game.click("point.2")
    game.key("x")
    game.click("panel.table")


def paste_in_groups(game, count):
    from sandbox.input.events import Paste

    (x, y), group = cloud(count), np.arange(count) % 3
    rows = zip(x.tolist(), (y + 4 * group).tolist(), group.tolist(), strict=True)
    game.app.handle(Paste("x,y,kind\n" + "".join(f"{x},{y},{'ABC'[g]}\n" for x, y, g in rows)))
    game.settle()
    game.key("l")


def whole_frame(count, drag, setting, size):
    scene = "playground" if drag == "line" and not setting else "sandbox"
    game = Played(scene, tuple(size), cloud(count))
    if setting == "three groups":
        paste_in_groups(game, count)
    for name in CHOICES.get(setting, ()):
        game.click(name)
        game.settle()
    if setting == "every layer":
        every_layer(game)
    elif scene == "playground":
        game.click("snap")  # so that every contender drags about the best line
    elif drag == "line":
        game.key("2")
    game.settle()
    x, y = game.place("handle.right" if drag == "line" else "point.0")
    game.mouse("MOUSEBUTTONDOWN", (x, y))

    def step(frame):
        game.mouse("MOUSEMOTION", (x, y + swing(frame) * game.app.zoom))

    before = game.app.page.shapes
    step(1)
    assert game.app.page.shapes != before, "the drag did not take hold"
    return step


def bare_plot(who, count, drag):
    from benchmarks.contenders import CONTENDERS
    from sandbox.engine.points import Points
    from sandbox.ui.clouds import dot_radius
    from sandbox.ui.plot.ticks import view_around

    x, y = cloud(count)
    view = astuple(view_around(Points(x, y)))
    contender = CONTENDERS[who](x, y, view, 2 * dot_radius(count))
    per_pixel = (view[3] - view[2]) / 520

    def step(frame):
        lift = swing(frame) * per_pixel
        if drag == "line":
            contender.frame((2 + lift / 7, 5 - 1.5 * lift / 7), None)
        else:
            contender.frame(None, (x[0], y[0] + lift))

    return step, contender


def serve(who, count, drag, setting, size, clock):
    assert Path(sandbox.__file__).parents[1] == Path.cwd(), "another checkout was imported"
    whole, clock = who == "our frame", getattr(time, clock)
    step = whole_frame(count, drag, setting, size) if whole else bare_plot(who, count, drag)[0]
    frame = 1
    for _ in sys.stdin:
        times, end = [], time.perf_counter() + TURN
        while len(times) < 2 or time.perf_counter() < end:
            frame, start = frame + 1, clock()
            step(frame)
            times.append((clock() - start) * 1000)
        print(json.dumps(times[1:]), flush=True)  # the first refills the processor's cache


if __name__ == "__main__":
    serve(*json.loads(sys.argv[1]))
