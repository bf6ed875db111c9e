"""What removing points does to a fit, in words and figures."""

from collections.abc import Callable

from sandbox.engine.influence import Removal
from sandbox.engine.undefined import Undefined
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import decimal, number


def effect(removal: Removal, digits: Digits, height: Callable[[float, int], str] = number) -> str:
    """A clause to follow “Without it,”. `height` prints a y to at least so many digits."""
    before, after = removal.before, removal.after
    if isinstance(after, Undefined):
        return "there is no line"
    slopes = digits.slope(before), digits.slope(after)
    if removal.moves_slope and slopes[0] == slopes[1]:
        slopes = _apart(number, before.slope, after.slope)
    changes = [change("the slope", *slopes)]
    if removal.moves_height and not (removal.moves_slope or removal.moves_r):
        heights = _apart(height, before.line.at(after.mean_x), after.mean_y)
        changes.append(change("the height at x̄", *heights))
    elif not isinstance(before.r, Undefined):
        new = "undefined" if isinstance(after.r, Undefined) else decimal(after.r, 2)
        changes.append(change("r", decimal(before.r, 2), new))
    return " and ".join(changes)


def _apart(write: Callable[[float, int], str], old: float, new: float) -> tuple[str, str]:
    """A change that matters gets the digits to show, however small it is."""
    digits = 4
    while digits < 16 and write(old, digits) == write(new, digits):
        digits += 1
    return write(old, digits), write(new, digits)


def change(name: str, old: str, new: str) -> str:
    return f"{name} stays at {old}" if old == new else f"{name} goes from {old} to {new}"
