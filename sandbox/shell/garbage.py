"""Keeping Python's collector out of the frames."""

import gc

OBJECTS_BETWEEN = 10_000  # more than a frame makes, and nearly all of those are freed by the next


def collect_seldom() -> None:
    """Call it after the launch: walking every imported object again would drop frames."""
    gc.freeze()
    gc.set_threshold(OBJECTS_BETWEEN)
    gc.enable()
