"""What removing points does to a fit, in words and figures."""

from collections.abc import Callable

from sandbox.engine.influence import Removal
from sandbox.engine.undefined import Undefined
from sandbox.ui.numbers import decimal, number


def effect(removal: Removal, digits: int, height: Callable[[float, int], str] = number) -> str:
    """A clause to follow “Without it,”. `digits` are the slope's, and `height` prints a y."""
    before, after = removal.before, removal.after
    if isinstance(after, Undefined):
        return "there is no line"
    slopes = _printed(number, before.tidy.slope, after.tidy.slope, digits, removal.moves_slope)
    changes = [_change("the slope", *slopes)]
    if removal.moves_height and not (removal.moves_slope or removal.moves_r):
        heights = _printed(height, before.line.at(after.mean_x), after.mean_y, 4, apart=True)
        changes.append(_change("the height at x̄", *heights))
    elif not isinstance(before.r, Undefined):
        new = "undefined" if isinstance(after.r, Undefined) else decimal(after.r, 2)
        changes.append(_change("r", decimal(before.r, 2), new))
    return " and ".join(changes)


def _printed(
    write: Callable[[float, int], str], old: float, new: float, digits: int, apart: bool
) -> tuple[str, str]:
    """With `apart`, the change matters however small it is, so it gets the digits to show."""
    while apart and digits < 16 and write(old, digits) == write(new, digits):
        digits += 1
    return write(old, digits), write(new, digits)


def _change(name: str, old: str, new: str) -> str:
    return f"{name} stays at {old}" if old == new else f"{name} goes from {old} to {new}"
