"""A plot's axes, and places on them, in words."""

from collections.abc import Sequence

from sandbox.engine.dataset import Variable
from sandbox.input.events import Position
from sandbox.ui.formats import date_format
from sandbox.ui.numbers import decimals_for, fixed, to_step
from sandbox.ui.spoken import Axes

FINEST = 2000  # steps along an axis: the least nudge still changes a digit


def heading(axes: Axes) -> tuple[str, str]:
    x, y = axes.x.label, axes.y.label
    return (x or "across", y or "up") if x or y else ("x", "y")


def on_axis(axes: Axes, position: Position) -> tuple[str, str]:
    (x, y), view = axes.scale.to_data(position), axes.scale.view
    return _printed(x, view.x_span / FINEST, axes.x), _printed(y, view.y_span / FINEST, axes.y)


def said_at(axes: Axes, position: Position) -> str:
    pairs = zip(heading(axes), on_axis(axes, position), strict=True)
    return ", ".join(f"{name} {value}" for name, value in pairs)


def described(axes: Axes) -> str:
    def way(word: str, variable: Variable, ticks: Sequence[tuple[float, str]]) -> str:
        marks = f"marked from {ticks[0][1]} to {ticks[-1][1]}" if ticks and ticks[0][1] else ""
        words = ", ".join(filter(None, (variable.label, marks)))
        return f" {word}: {words}." if words else ""

    return f"Plot.{way('Across', axes.x, axes.x_ticks)}{way('Up', axes.y, axes.y_ticks)}"


def _printed(value: float, step: float, variable: Variable) -> str:
    if variable.calendar:
        return date_format(variable.calendar, step)(value)
    if 1e-7 < step < 1e7:
        return fixed(value, max(decimals_for(step), 0))
    return to_step(value, step, 1)
