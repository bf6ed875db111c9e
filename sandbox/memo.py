"""The one cache: results keyed by their inputs, kept for as long as each frame uses them."""

from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from typing import Any, TypeVar, TypeVarTuple

Inputs = TypeVarTuple("Inputs")
Output = TypeVar("Output")


class _Computed:
    """A result, and the other results that went into it."""

    __slots__ = ("key", "used", "value")

    def __init__(self, key: Hashable) -> None:
        self.key = key
        self.used: list[_Computed] = []
        self.value: Any = None


class Memo:
    """The results kept for one maker of frames, such as an app or a canvas."""

    def __init__(self) -> None:
        self._kept: dict[Hashable, _Computed] = {}
        self._latest: dict[object, _Computed] = {}  # between frames: one for each function
        self._used: list[_Computed] | None = None  # by the frame or the function in progress
        self._in_frame = False

    def __len__(self) -> int:
        return len(self._kept)

    def activate(self) -> None:
        """Serve this thread between frames too, as while an event is handled."""
        _active.set(self)

    @contextmanager
    def frame(self) -> Iterator[None]:
        """Serve the calls made inside, then drop every result that they did not use."""
        token, outer = _active.set(self), (self._used, self._in_frame)
        used = self._used = []
        self._in_frame = True
        try:
            yield
        finally:
            _active.reset(token)
            self._used, self._in_frame = outer
            self._keep_only(used)

    def _keep_only(self, used: list[_Computed]) -> None:
        alive = set(used)
        for computed in used:  # which grows: a result keeps those that went into it
            for inner in computed.used:
                if inner not in alive:
                    alive.add(inner)
                    used.append(inner)
        kept = set(self._kept.values())
        for computed in kept - alive:
            del self._kept[computed.key]
        self._kept |= {computed.key: computed for computed in alive - kept}
        self._latest.clear()

    def _compute(self, key: tuple[Callable[..., Any], tuple[Any, ...]]) -> _Computed:
        function, inputs = key
        computed, outer = _Computed(key), self._used
        self._used = computed.used
        try:
            computed.value = function(*inputs)
        finally:
            self._used = outer
        if not self._in_frame:
            if earlier := self._latest.get(function):
                self._kept.pop(earlier.key, None)
            self._latest[function] = computed
        self._kept[key] = computed
        return computed


_active: ContextVar[Memo | None] = ContextVar("memo", default=None)


def memoised(function: Callable[[*Inputs], Output]) -> Callable[[*Inputs], Output]:
    """For a function of its positional arguments alone. Nobody may change them, or its result.

    Where no `Memo` is serving, as on a background thread, the function simply runs.
    """

    @wraps(function)
    def recall(*inputs: *Inputs) -> Output:
        memo = _active.get()
        if memo is None:
            return function(*inputs)
        key = function, inputs
        computed = memo._kept.get(key) or memo._compute(key)
        if memo._used is not None:
            memo._used.append(computed)
        return computed.value  # type: ignore[no-any-return]

    return recall
