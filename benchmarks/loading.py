"""Time and memory to load tables, beside two plain csv.reader passes over the same file.

python -m benchmarks.loading [--rows N]
"""

import argparse
import csv
import random
import resource
import sys
import tempfile
import time
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from datetime import datetime, timedelta
from itertools import pairwise
from multiprocessing import get_context
from pathlib import Path

from sandbox.files.local import file_at
from sandbox.files.tables import read_table
from sandbox.files.tables.source import file_source

START = datetime(2024, 1, 1)

# Each style writes one row from its number and two random values.
STYLES: dict[str, Callable[[int, float, float], str]] = {
    "plain": lambda row, x, y: f"{x:.3f},{y:.4f}",
    "17 digits": lambda row, x, y: f"{x!r},{y!r}",
    "decimal commas": lambda row, x, y: f"{x:.2f};{y:.4f}".replace(".", ","),
    "1% missing": lambda row, x, y: f"{x:.3f},{'NA' if row % 100 == 7 else round(y, 4)}",
    "currency, quoted": lambda row, x, y: f'{x:.3f},"${y * 100:,.2f}"',
    "aligned": lambda row, x, y: f"{x:10.3f} {y:12.4f}",
    "timestamps": lambda row, x, y: f"{START + timedelta(seconds=row)},{y:.4f}",
    "10 columns": lambda row, x, y: f"{x:.3f},{y:.4f}" + f",{row % 977},north" * 4,
}


def write(path: Path, style: str, rows: int) -> None:
    rng = random.Random(1)
    cells = ((row, rng.uniform(0, 1000), rng.gauss(50, 20)) for row in range(rows))
    if style == "xlsx":
        from openpyxl import Workbook

        book = Workbook(write_only=True)
        sheet = book.create_sheet()
        for _, x, y in cells:
            sheet.append([x, y])
        book.save(path)
    else:
        with path.open("w") as file:
            file.writelines(STYLES[style](*row) + "\n" for row in cells)


def two_plain_passes(path: Path) -> float:
    start = time.perf_counter()
    for _ in range(2):
        with path.open(newline="") as file:
            for x, y in csv.reader(file):
                float(x), float(y)
    return time.perf_counter() - start


def load(path: Path) -> tuple[int, float, float, float]:
    """Rows, seconds, the longest wait between reports of progress, and peak megabytes."""
    times = [time.perf_counter()]
    steps = read_table(file_source(file_at(path)))
    try:
        while True:
            next(steps)
            times.append(time.perf_counter())
    except StopIteration as end:
        reading = end.value
    times.append(time.perf_counter())
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    megabytes = peak / 1e6 if sys.platform == "darwin" else peak / 1e3
    longest = max(after - before for before, after in pairwise(times))
    return len(reading.dataset.points), times[-1] - times[0], longest, megabytes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rows", type=int, default=1_000_000)
    rows = parser.parse_args().rows
    cases = [("plain", size) for size in (50, rows // 10, 2 * rows)]
    cases += [(style, rows) for style in STYLES] + [("xlsx", rows // 10)]
    print("| File | Rows | MB | Load, s | Two csv passes, s | Longest step, ms | Peak MB |")
    print("|---|--:|--:|--:|--:|--:|--:|")
    # A new process for each load, so that imports are timed and each peak is its own.
    with (
        tempfile.TemporaryDirectory() as folder,
        ProcessPoolExecutor(1, get_context("spawn"), max_tasks_per_child=1) as pool,
    ):
        for style, size in cases:
            path = Path(folder) / "table"
            write(path, style, size)
            runs = [pool.submit(load, path).result() for _ in range(3)]
            count, seconds, longest, peak = min(runs, key=lambda run: run[1])
            plain = "—"
            if style in ("plain", "17 digits"):
                plain = f"{min(two_plain_passes(path) for _ in range(3)):.2f}"
            print(
                f"| {style} | {count:,} | {path.stat().st_size / 1e6:.1f} | {seconds:.2f} "
                f"| {plain} | {longest * 1000:.0f} | {peak:.0f} |",
                flush=True,
            )


if __name__ == "__main__":
    main()
