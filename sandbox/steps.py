"""Long work as a generator, so that it can show progress and be cancelled with no threads."""

from collections.abc import Callable, Generator
from math import nan
from typing import TypeVar, cast

T = TypeVar("T")
Steps = Generator[float, None, T]  # yields the share that is done, every few milliseconds


def at_once(job: Callable[[], T]) -> Steps[T]:
    """Work that is quick, as a single step."""
    yield from ()
    return job()


def in_one_long_step(job: Callable[[], T]) -> Steps[T]:
    """Work that cannot be divided, and would hold up a frame. NaN asks to show progress first."""
    yield nan
    return job()


def finish(steps: Steps[T]) -> T:
    """The result, for a caller that has nothing to show in the meantime."""
    try:
        while True:
            next(steps)
    except StopIteration as end:
        return cast(T, end.value)


def stage(steps: Steps[T], start: float, end: float) -> Steps[T]:
    """The same work, as the part of a larger one that lies between two shares."""
    return watched(steps, lambda share: start + (end - start) * share)


def watched(steps: Steps[T], see: Callable[[float], float]) -> Steps[T]:
    """The same work, with each share passed through `see`."""
    try:
        while True:
            yield see(next(steps))
    except StopIteration as last:
        return cast(T, last.value)
