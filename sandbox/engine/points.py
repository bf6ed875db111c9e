"""An immutable cloud of points. An edited cloud shares its arrays with the original."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache, reduce
from weakref import WeakValueDictionary

import numpy as np
from numpy.typing import ArrayLike, NDArray

from sandbox.engine.numbering import Rows, all_but, among, before_removal, union

Floats = NDArray[np.float64]

BLOCK = 32_768  # this many points stay in the processor's cache through a calculation
LARGEST_VALUE = 1e150  # the squares of 2 million such values still add up to a finite sum


@dataclass(frozen=True, slots=True)
class Bounds:
    """A rectangle in data units: the extent of a cloud, or what a plot shows."""

    x_min: float
    x_max: float
    y_min: float
    y_max: float

    @property
    def x_span(self) -> float:
        return self.x_max - self.x_min

    @property
    def y_span(self) -> float:
        return self.y_max - self.y_min

    def contains(self, x: float, y: float) -> bool:
        return self.x_min <= x <= self.x_max and self.y_min <= y <= self.y_max

    def clamp(self, x: float, y: float) -> tuple[float, float]:
        return min(max(x, self.x_min), self.x_max), min(max(y, self.y_min), self.y_max)


class Points:
    """Finite x and y values. Clouds compare by identity, so that one can key a cache."""

    def __init__(self, x: ArrayLike = (), y: ArrayLike = ()) -> None:
        x, y = self._arrays = frozen(x), frozen(y)
        if x.ndim > 1 or y.ndim > 1:
            raise ValueError("x and y must each be a flat list of values")
        if len(x) != len(y):
            raise ValueError(f"{len(x)} x values do not pair with {len(y)} y values")

    @staticmethod
    def of(*pairs: tuple[float, float]) -> Points:
        return Points([x for x, _ in pairs], [y for _, y in pairs])

    @property
    def x(self) -> Floats:
        return self._arrays[0]

    @property
    def y(self) -> Floats:
        return self._arrays[1]

    def __len__(self) -> int:
        return len(self._arrays[0])

    def __getitem__(self, row: int) -> tuple[float, float]:
        x, y = self._arrays
        return x.item(row), y.item(row)

    def __repr__(self) -> str:
        return f"Points({self.x!r}, {self.y!r})"

    @cached_property
    def bounds(self) -> Bounds:
        """The extent of a cloud that has at least one point."""
        return _extent(self.blocks())

    def blocks(self, size: int = BLOCK) -> Iterator[tuple[Floats, Floats]]:
        """Every x and y, a few at a time and in no set order, with no copy of a whole cloud."""
        x, y = self.x, self.y
        for start in range(0, len(x), size):
            yield x[start : start + size], y[start : start + size]

    def subset(self, rows: Rows | NDArray[np.bool_]) -> Points:
        x, y = self.x[rows], self.y[rows]
        x.flags.writeable = y.flags.writeable = False  # already copies, so spare them another
        return Points(x, y)

    def swapped(self) -> Points:
        return self.mapped(_swapped)

    def mapped(self, change: Callable[..., Points], *arguments: Hashable) -> Points:
        """`change(self, *arguments)`, for a change that treats every row by itself."""
        return _mapped(change, self, *arguments)

    def moved(self, rows: ArrayLike, x: ArrayLike, y: ArrayLike) -> Points:
        if isinstance(rows, int) and 0 <= rows < len(self) and not worth_a_patch(len(self), 1):
            both = np.array([self.x, self.y])  # the quick way, for a drag in a small cloud
            both[0, rows : rows + 1], both[1, rows : rows + 1] = x, y
            return Points(*both)
        patch = self._patch()
        return patch.with_values(patch.slots_of(rows), x, y).compacted()

    def added(self, x: ArrayLike, y: ArrayLike) -> Points:
        patch = self._patch()
        return patch.with_values(patch.slot_count + np.arange(np.size(x)), x, y).compacted()

    def removed(self, rows: ArrayLike) -> Points:
        patch = self._patch()
        if patch is not self and not worth_a_patch(len(self), 1):
            return self.subset(all_but(patch.slots_of(rows), len(self)))
        gone = union(patch.gone, patch.slots_of(rows))
        return EditedPoints(patch.original, patch.slots, patch.values, gone).compacted()

    def steady_and_edited(self) -> tuple[Points, Points]:
        """The cloud in two parts, of which the first stays the same object through a drag."""
        return self, NO_POINTS

    def _patch(self) -> EditedPoints:
        nothing = np.empty(0, np.intp)
        return EditedPoints(self, nothing, NO_POINTS, nothing)


class EditedPoints(Points):
    """A large cloud held as its original and the rows that changed, so that undo is cheap.

    A slot is a row of the original, or a place after its end for an added point.
    """

    def __init__(self, original: Points, slots: Rows, values: Points, gone: Rows) -> None:
        self.original, self.slots, self.values, self.gone = original, slots, values, gone
        self.slot_count = max(len(original), slots.item(-1) + 1 if len(slots) else 0)

    @property
    def x(self) -> Floats:
        return _written_out(self).x

    @property
    def y(self) -> Floats:
        return _written_out(self).y

    def __len__(self) -> int:
        return self.slot_count - len(self.gone)

    def __getitem__(self, row: int) -> tuple[float, float]:
        row = range(len(self))[row]
        slot = int(before_removal(np.array(row), self.gone)) if len(self.gone) else row
        place = int(self.slots.searchsorted(slot))
        edited = place < len(self.slots) and self.slots[place] == slot
        return self.values[place] if edited else self.original[slot]

    @cached_property
    def bounds(self) -> Bounds:
        parts = [part.bounds for part in self.steady_and_edited() if len(part)]
        return reduce(_union, parts)

    def blocks(self, size: int = BLOCK) -> Iterator[tuple[Floats, Floats]]:
        for part in self.steady_and_edited():
            yield from part.blocks(size)

    def subset(self, rows: Rows | NDArray[np.bool_]) -> Points:
        if not len(rows):
            return NO_POINTS
        if rows.dtype == bool:
            return super().subset(rows)
        if len(rows) == 1:  # as for the point in hand
            return Points.of(self[int(rows[0])])
        slots = self.slots_of(rows)
        x, y = (values.take(slots, mode="clip") for values in (self.original.x, self.original.y))
        if len(self.slots):
            place = np.searchsorted(self.slots, slots).clip(max=len(self.slots) - 1)
            edited = self.slots[place] == slots
            x[edited], y[edited] = self.values.x[place[edited]], self.values.y[place[edited]]
        return Points(x, y)

    def mapped(self, change: Callable[..., Points], *arguments: Hashable) -> Points:
        original, values = self.original.mapped(change, *arguments), change(self.values, *arguments)
        return EditedPoints(original, self.slots, values, self.gone)

    def slots_of(self, rows: ArrayLike) -> Rows:
        wanted = np.atleast_1d(np.asarray(rows, np.intp))
        if len(wanted) and not 0 <= wanted.min() <= wanted.max() < len(self):
            raise IndexError(f"no such row among {len(self)} points")
        return before_removal(wanted, self.gone)

    def with_values(self, slots: Rows, x: ArrayLike, y: ArrayLike) -> EditedPoints:
        # np.unique keeps the first of each slot, so the new values go in front.
        merged, first = np.unique(np.concatenate([slots, self.slots]), return_index=True)
        values = Points(
            np.concatenate([np.broadcast_to(x, slots.shape), self.values.x])[first],
            np.concatenate([np.broadcast_to(y, slots.shape), self.values.y])[first],
        )
        return EditedPoints(self.original, merged, values, self.gone)

    def compacted(self) -> Points:
        """Plain arrays, unless the patch is much the smaller."""
        worthwhile = worth_a_patch(len(self.original), len(self.slots) + len(self.gone))
        return self if worthwhile else self.write_out()

    def write_out(self) -> Points:
        def column(original: Floats, changed: Floats) -> Floats:
            values = np.concatenate([original, np.empty(self.slot_count - len(original))])
            values[self.slots] = changed
            kept = np.delete(values, self.gone) if len(self.gone) else values
            kept.flags.writeable = False
            return kept

        return Points(
            column(self.original.x, self.values.x), column(self.original.y, self.values.y)
        )

    def steady_and_edited(self) -> tuple[Points, Points]:
        rows, edited = self._touched
        return _mapped(_without, self.original, rows) if rows else self.original, edited

    @cached_property
    def _touched(self) -> tuple[bytes, Points]:
        """The original's rows that changed or went, and the points that changed or came."""
        touched, edited = self.slots, self.values
        if len(self.gone):
            touched = union(self.slots, self.gone)
            edited = edited.subset(~among(self.slots, self.gone))
        return touched[touched < len(self.original)].tobytes(), edited

    def _patch(self) -> EditedPoints:
        return self


class _Remainder(Points):
    """A plain cloud less a few rows. It is copied only if someone asks for its whole arrays."""

    def __init__(self, whole: Points, gone: Rows) -> None:
        self._whole, self._gone = whole, gone

    @cached_property
    def _arrays(self) -> tuple[Floats, Floats]:  # type: ignore[override]
        return self._whole.subset(all_but(self._gone, len(self._whole)))._arrays

    def __len__(self) -> int:
        return len(self._whole) - len(self._gone)

    def __getitem__(self, row: int) -> tuple[float, float]:
        return self._whole[int(before_removal(np.array(range(len(self))[row]), self._gone))]

    def blocks(self, size: int = BLOCK) -> Iterator[tuple[Floats, Floats]]:
        if len(self) and len(self._whole) <= size:  # a small copy beats a pass in every frame
            yield self._arrays
            return
        start = 0
        for x, y in self._whole.blocks(size):  # a plain cloud's come in order
            first, last = self._gone.searchsorted([start, start + len(x)])
            if first == last:
                yield x, y
            elif last - first < len(x):
                keep = all_but(self._gone[first:last] - start, len(x))
                yield x[keep], y[keep]
            start += len(x)


# Only the last few edited clouds keep full arrays; the rest of the history stays as patches.
_written_out = lru_cache(maxsize=2)(EditedPoints.write_out)


_in_use = WeakValueDictionary[Hashable, Points]()


@lru_cache(maxsize=4)
def _mapped(change: Callable[..., Points], points: Points, *arguments: Hashable) -> Points:
    """The same object for as long as anything holds it, since its sums and picture go by that."""
    key = change, points, arguments
    if (kept := _in_use.get(key)) is not None:
        return kept
    if (made := change(points, *arguments)) is not points:  # or its own key would keep it for ever
        _in_use[key] = made
    return made


def _swapped(points: Points) -> Points:
    return Points(points.y, points.x)


def _without(points: Points, rows: bytes) -> Points:
    return _Remainder(points, np.frombuffer(rows, np.intp))


def _extent(blocks: Iterable[tuple[Floats, Floats]]) -> Bounds:
    low, high = np.minimum.reduce, np.maximum.reduce
    ends = (map(float, (low(x), high(x), low(y), high(y))) for x, y in blocks)
    return reduce(_union, [Bounds(*each) for each in ends])


def _union(a: Bounds, b: Bounds) -> Bounds:
    """A NaN is passed on, as by numpy."""
    x_min, y_min = np.minimum((a.x_min, a.y_min), (b.x_min, b.y_min)).tolist()
    x_max, y_max = np.maximum((a.x_max, a.y_max), (b.x_max, b.y_max)).tolist()
    return Bounds(x_min, x_max, y_min, y_max)


def worth_a_patch(length: int, changes: int) -> bool:
    """Whether to keep the changes apart from an array this long, rather than copy it."""
    return length > 250 + 4 * changes


def clamped(values: Floats, low: float, high: float, out: Floats | None = None) -> Floats:
    """`np.clip`, in a third of the time that it takes on a few values."""
    return np.minimum(np.maximum(values, low, out=out), high, out=out)


def frozen(values: ArrayLike) -> Floats:
    already_frozen = isinstance(values, np.ndarray) and not values.flags.writeable
    array = np.array(values, np.float64, copy=None if already_frozen else True, ndmin=1, order="C")
    array.flags.writeable = False
    return array


NO_POINTS = Points()
