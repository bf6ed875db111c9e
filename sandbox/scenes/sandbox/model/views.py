"""Panning and zooming, within what floats can draw."""

from dataclasses import astuple

from sandbox.engine.points import LARGEST_VALUE, Bounds


def panned(view: Bounds, dx: float, dy: float) -> Bounds:
    return _usable(Bounds(view.x_min + dx, view.x_max + dx, view.y_min + dy, view.y_max + dy), view)


def zoomed(view: Bounds, factor: float, about: tuple[float, float] | None = None) -> Bounds:
    """`factor` times closer, with `about` staying where it is."""
    x, y = about or (view.x_min + view.x_span / 2, view.y_min + view.y_span / 2)
    ends = (view.x_min, x), (view.x_max, x), (view.y_min, y), (view.y_max, y)
    return _usable(Bounds(*(still + (end - still) / factor for end, still in ends)), view)


def holding(view: Bounds, x: float, y: float) -> Bounds:
    """The view, widened if it must be to hold a place with room to spare."""
    ends: list[float] = []
    for low, high, value in (view.x_min, view.x_max, x), (view.y_min, view.y_max, y):
        room = (max(high, value) - min(low, value)) / 10
        ends += [value - room if value < low else low, value + room if value > high else high]
    return _usable(Bounds(*ends), view)


def following(view: Bounds, data: Bounds, fitting: Bounds, count: int) -> Bounds:
    """An axis that misses a point, or makes a stripe of them all, gives way to `fitting`'s."""
    least_share = min(count / 25, 0.25)  # the first few may just happen to be close
    ends: list[float] = []
    for axis in slice(2), slice(2, 4):
        (start, end), (low, high) = astuple(view)[axis], astuple(data)[axis]
        suits = start <= low <= high <= end and not 0 < high - low < (end - start) * least_share
        ends += astuple(view if suits else fitting)[axis]
    return _usable(Bounds(*ends), view)


def drawable(view: Bounds) -> bool:
    for low, high in (view.x_min, view.x_max), (view.y_min, view.y_max):
        size = max(abs(low), abs(high))
        if not (size < LARGEST_VALUE and high - low > max(size * 1e-14, 1e-150)):
            return False
    return True


def _usable(view: Bounds, otherwise: Bounds) -> Bounds:
    return view if drawable(view) else otherwise
