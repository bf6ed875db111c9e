"""The longest frame of every feature, in each host, on a small table and a large one.

uv run --group browser tools/web.py && uv run --group browser python -m benchmarks.width

Milliseconds, from an action until it has settled. A figure in brackets is a longer frame that came
while progress was on show. The window goes by the wall clock, and the others by processor time.
Name columns to run only those: `driver:500000 window:200`. `browser:0` is what needs no table.
"""

import os
import subprocess
import sys
import tempfile
import time
from concurrent.futures import ProcessPoolExecutor
from contextlib import ExitStack
from pathlib import Path

import benchmarks.harness  # noqa: F401  (it chooses SDL's dummy screen)
from benchmarks import actions
from benchmarks.players import TimedDriver, TimedPage, TimedWindow
from tests.browser.player import CHROMIUM, DIST, serving

COLUMNS = [
    f"{host}:{rows}" for rows in (200, 100_000, 0) for host in ("driver", "window", "browser")
]
COLUMNS.remove("window:200")
FITS = "", "--model cubic", "--y-scale ln", "--group Batch"


def player_in(host, home, stack):
    if host != "browser":
        return {"driver": TimedDriver, "window": TimedWindow}[host](Path(home, "data"))
    from playwright.sync_api import sync_playwright

    address = stack.enter_context(serving(DIST))
    browser = stack.enter_context(sync_playwright()).chromium.launch(**CHROMIUM)
    page = browser.new_page(viewport={"width": 1280, "height": 720}, service_workers="block")
    page.goto(f"{address}web/")
    return TimedPage(page)


def longest(frames):
    bare, behind = (max((ms for _, ms, shown in frames if shown == on), default=0) for on in (0, 1))
    return f"{bare:.0f}" + (f" ({behind:.0f})" if behind > bare else "")


def figures(host, script):
    with tempfile.TemporaryDirectory() as home, ExitStack() as stack:
        player, start = player_in(host, home, stack), time.perf_counter()
        os.environ["HOME"] = os.environ["USERPROFILE"] = home  # where exports go
        for player.action, (_, steps) in enumerate(script):
            for step in steps:
                player.take(step)
        frames = player.frames
    print(f"{host}: {time.perf_counter() - start:.0f} s", file=sys.stderr)
    return [longest([each for each in frames if each[0] == at]) for at in range(len(script))]


def all_figures(runs):
    """Each run gets a new process, so that it pays for what is loaded on first use."""
    with ProcessPoolExecutor(1, max_tasks_per_child=1) as pool:  # two at once slow each other
        return {key: pool.submit(figures, key[0], runs[key]).result() for key in runs}


def fit_seconds(path, options):
    start = time.perf_counter()
    command = [sys.executable, "-m", "sandbox", "fit", path, *options.split()]
    subprocess.run(command, check=True, capture_output=True)
    return f"{time.perf_counter() - start:.2f}"


def print_table(headings, rows):
    print(f"| {' | '.join(headings)} |\n|---|" + "--:|" * (len(headings) - 1))
    print("".join(f"| {' | '.join(row)} |\n" for row in rows))


def main(columns):
    with tempfile.TemporaryDirectory() as folder:
        paths = {rows: Path(folder, f"{rows}.csv") for _, rows in columns if rows}
        for rows, path in paths.items():
            path.write_text(actions.table(rows), "utf-8")
        scripts = {rows: list(actions.with_a_table(path)) for rows, path in paths.items()}
        scripts[0] = list(actions.with_no_table())
        found = all_figures({(host, rows): scripts[rows] for host, rows in columns})
        for keys in filter(None, ([c for c in columns if c[1]], [c for c in columns if not c[1]])):
            headings = [host.title() + f", {rows:,} rows" * (rows > 0) for host, rows in keys]
            names = [name for name, _ in scripts[keys[0][1]]]
            print_table(["Action", *headings], zip(names, *map(found.get, keys), strict=True))
        fits = ([f"`fit {each}`", *(fit_seconds(p, each) for p in paths.values())] for each in FITS)
        print_table(["Seconds", *(f"{rows:,} rows" for rows in paths)], fits)


if __name__ == "__main__":
    named = (each.split(":") for each in sys.argv[1:] or COLUMNS)
    main([(host, int(rows)) for host, rows in named])
