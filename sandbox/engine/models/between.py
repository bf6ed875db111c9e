"""A curve on its way from one trend to another, for easing."""

from sandbox.engine.line import X
from sandbox.engine.models.fitted import Curve, Drawable, straight


class _Between(Curve):
    def __init__(self, start: Drawable, end: Drawable, share: float) -> None:
        self._start, self._end, self._share = start, end, share

    def at(self, x: X) -> X:
        return self._start.at(x) * (1 - self._share) + self._end.at(x) * self._share


def towards(start: Drawable, end: Drawable, share: float) -> Drawable:
    """The trend that lies `share` of the way to `end` at every x."""
    first, last = straight(start), straight(end)
    return first.towards(last, share) if first and last else _Between(start, end, share)
