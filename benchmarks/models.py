"""A point drag with each model, in a large cloud: python -m benchmarks.models [POINTS]

Milliseconds from the input event to the finished surface, as median / 99th percentile.
"""

import sys

from benchmarks.harness import summary
from benchmarks.scenes import SIZES, clicks, drag, times

CUBIC = "model", "model.cubic"
LOGS = "axis.x", "scale.x.ln", "axis.y", "scale.y.ln"
BANDS = "panel.predict", "show.confidence", "show.prediction"
WORK = {
    "Line": (),
    "Line through the origin": ("model", "model.origin"),
    "Quadratic": ("model", "model.quadratic"),
    "Cubic": CUBIC,
    "Cubic, with both bands and a pinned line": ("model", "pin.line", "model.cubic", *BANDS),
    "ln y on ln x, on plain axes": (*LOGS, "model", "plain_axes"),
}

if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 100_000
    print(f"| Drag at {count:,} points | 1280×720 |\n|---|--:|")
    for name, names in WORK.items():
        frames = times(SIZES[0], "sandbox", count, clicks(*names), drag("point.0", 0.5))
        print(f"| {name} | {summary(frames)} |", flush=True)
