"""Least Squares beside pyqtgraph, Matplotlib and SciPy, in one run.

    uv run --group bench python -m benchmarks.peers [--pictures FOLDER] [POINTS ...]

Each contender runs in a process of its own, and they take turns.
"""

import argparse
import multiprocessing
from concurrent.futures import ProcessPoolExecutor
from pathlib import Path

from benchmarks.harness import cloud, summary, timed

# isort: split
import numpy as np

from benchmarks.dragger import bare_plot, whole_frame

OURS = "our frame", "our plot"
PEERS = "pyqtgraph", "Matplotlib"
TURNS = 3


def drag_times(who, count, drag, pictures):
    if who == "our frame":
        return timed(whole_frame(count, drag, "", (1280, 720)), seconds=1)
    step, contender = bare_plot(who, count, drag)
    times = timed(step, seconds=1)
    if pictures:
        contender.save(str(pictures / f"{who}-{count}-{drag}.png"))
    return times


def apart(function, *arguments):
    with ProcessPoolExecutor(1, multiprocessing.get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def drags(counts, pictures):
    print("| Points | Drag | " + " | ".join(OURS + PEERS) + " | Frame | Plot |")
    print("|--:|---|" + "--:|" * 6)
    for count in counts:
        for drag in "line", "point":
            # Taking turns evens out a machine whose speed drifts.
            times = [[] for _ in OURS + PEERS]
            for _ in range(TURNS if count < 10**6 else 1):
                for who, each in zip(OURS + PEERS, times, strict=True):
                    each += apart(drag_times, who, count, drag, pictures)
            peer = min(map(np.median, times[2:]))
            gains = [f"{peer / np.median(ours):.1f}×" for ours in times[:2]]
            cells = [f"{count:,}", drag, *map(summary, times), *gains]
            print(f"| {' | '.join(cells)} |", flush=True)


def fits():
    from scipy.stats import linregress

    from sandbox.engine.fit import least_squares
    from sandbox.engine.models.straight import FittedLine
    from sandbox.engine.points import Points

    for count in 22, 1_000_000:
        x, y = cloud(count)
        x.flags.writeable = y.flags.writeable = False

        def ours(_, x=x, y=y):
            fit = least_squares(Points(x, y))  # a new cloud, so nothing is remembered
            return fit.r2, fit.sse, *(term.se for term in FittedLine(fit).terms.values())

        times = {"ours": timed(ours), "linregress": timed(lambda _, x=x, y=y: linregress(x, y))}
        report(f"Fit of {count:,} points", times)


def report(work, times):
    ours, *peers = map(np.median, times.values())
    parts = ", ".join(f"{who} {np.median(each):.3g} ms" for who, each in times.items())
    print(f"{work}: {parts}; {min(peers) / ours:.1f}×", flush=True)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("counts", nargs="*", type=int, default=[22, 10**3, 10**4, 10**5, 10**6])
    parser.add_argument("--pictures", type=Path, help="save each contender's last frame here")
    options = parser.parse_args()
    print("Milliseconds a frame: median / 99th percentile. Gains are over the faster peer.\n")
    drags(options.counts, options.pictures)
    print()
    fits()
