"""Drags and the launch in the window, beside pyqtgraph's bare plot and an earlier checkout.

    uv run --group bench python -m benchmarks.drags [CHECKOUT]

Each contender keeps a process of its own, and they take short turns.
"""

import argparse
import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path
from statistics import median

from benchmarks.harness import FIRST_FRAME, launch_seconds

HERE = Path(__file__).resolve().parents[1]
TURNS = 5
DRAGS = "line", "point"
SIZES = (1280, 720), (3840, 2160)
SETTINGS = "three groups", "a quadratic", "a log scale"
PEER_FIRST_FRAME = """
import os
from benchmarks import harness, contenders
contenders.Pyqtgraph(*harness.cloud(22), (0, 10, 0, 32), 12).frame(None, None)
os._exit(0)
"""


def side_by_side(clock, *contenders):
    """The median milliseconds a frame of each: a checkout, and then the arguments of `serve`."""
    with ExitStack() as stack:
        running = [
            stack.enter_context(
                subprocess.Popen(
                    [sys.executable, HERE / "benchmarks/dragger.py", json.dumps([*case, clock])],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    cwd=checkout,
                    env=os.environ | {"PYTHONPATH": str(checkout)},
                    text=True,
                )
            )
            for checkout, *case in contenders
        ]
        times = [[] for _ in running]
        for turn in range(TURNS + 1):
            for process, own in zip(running, times, strict=True):
                print(file=process.stdin, flush=True)
                frames = json.loads(process.stdout.readline())
                own += frames if turn else []  # others may still be starting
    return [median(own) for own in times]


def row(*cells):
    print(
        "|", " | ".join(f"{c:.2f}" if isinstance(c, float) else c for c in cells), "|", flush=True
    )


def beside_the_peer(clock):
    row("Points", "Drag", "Our frame", "Our plot", "pyqtgraph", "Frame gain", "Plot gain")
    print("|---|---|" + "--:|" * 5)
    for count in 1000, 10_000, 100_000, 1_000_000:
        settings = SETTINGS if count == 100_000 else ()
        for drag in DRAGS:
            cases = [(who, "") for who in ("our frame", "our plot", "pyqtgraph")]
            cases += [("our frame", setting) for setting in settings]
            frame, plot, peer, *others = side_by_side(
                clock, *((HERE, who, count, drag, setting, SIZES[0]) for who, setting in cases)
            )
            row(f"{count:,}", drag, frame, plot, peer, *(f"{peer / t:.1f}×" for t in (frame, plot)))
            for setting, frame in zip(settings, others, strict=True):
                row(f"{count:,}, {setting}", drag, frame, "", peer, f"{peer / frame:.1f}×", "")


def beside_the_release(clock, release):
    row("Every layer", "Window", "Drag", "Now", "Earlier", "Gain")
    print("|--:|---|---|" + "--:|" * 3)
    for count in 50, 1000:
        for size in SIZES:
            for drag in DRAGS:
                case = "our frame", count, drag, "every layer", size
                now, earlier = side_by_side(clock, (HERE, *case), (release.resolve(), *case))
                row(
                    f"{count:,}", "{}×{}".format(*size), drag, now, earlier, f"{earlier / now:.1f}×"
                )


def launches():
    row("Launch to first frame", "Ours", "pyqtgraph", "Gain")
    print("|---|" + "--:|" * 3)
    scenes = "playground", "sandbox"
    scripts = *map(FIRST_FRAME.format, scenes), PEER_FIRST_FRAME
    with tempfile.TemporaryDirectory() as folder:
        turns = [[launch_seconds(each, folder) for each in scripts] for _ in range(TURNS + 1)]
    *ours, peer = (1000 * median(times[1:]) for times in zip(*turns, strict=True))
    for scene, own in zip(scenes, ours, strict=True):
        row(scene.capitalize(), f"{own:.0f}", f"{peer:.0f}", f"{peer / own:.1f}×")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("checkout", nargs="?", type=Path, help="of release 87e31cf or later")
    parser.add_argument("--busy", action="store_true", help="use processor time, not the clock")
    options = parser.parse_args()
    clock = "process_time" if options.busy else "perf_counter"
    print("Median milliseconds a frame.\n")
    beside_the_peer(clock)
    if options.checkout:
        print()
        beside_the_release(clock, options.checkout)
    print()
    launches()
    print(f"\nLoad average: {os.getloadavg()[0]:.1f}")
