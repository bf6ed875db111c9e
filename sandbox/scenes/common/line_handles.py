"""A line that the player moves: by either of two handles, or as a whole."""

from __future__ import annotations  # or its inner functions' types are worked out every frame

from collections.abc import Callable, Sequence

from sandbox.engine.line import Line
from sandbox.engine.scoring import HANDLES
from sandbox.input.pointer import Gesture
from sandbox.ui import Colour, Outcome, Rank, Scale, Target
from sandbox.ui.plot.plot import Plot
from sandbox.ui.spoken import Spoken

Grip = tuple[float, float]


def line_handles(
    plot: Plot,
    line: Line,
    colour: Colour,
    preview: Callable[[Line], Outcome],
    xs: Sequence[float] = (),
) -> None:
    """Add the targets `handle.left`, `handle.right` and `line`. Draw the line itself first.

    Handles move only up and down, so they can never cross, and they never leave the plot.
    `xs` puts them somewhere other than the usual places.
    """
    scale, view = plot.scale, plot.view
    left, right = _grips(scale, line, xs)

    def tilt(held: Grip, other: Grip) -> Callable[[Gesture], Outcome]:
        def drag(gesture: Gesture) -> Outcome:
            y = scale.to_data_in_view(gesture.position)[1]
            return preview(Line.through(other, (held[0], y)) if gesture.offset[1] else line)

        return drag

    def slide(gesture: Gesture) -> Outcome:
        low, high = sorted((left[1], right[1]))
        height = -gesture.offset[1] / scale.per_y
        return preview(line.raised(min(max(height, view.y_min - low), view.y_max - high)))

    for side, held, other in ("left", left, right), ("right", right, left):
        name, label = f"handle.{side}", f"Your line’s {side} handle"
        plot.handle(name, *held, colour, tilt(held, other), label=label, cursor="vertical")
    if segment := scale.segment(line):
        name = "line"
        middle = scale.to_screen((left[0] + right[0]) / 2, (left[1] + right[1]) / 2)
        target = Target(name, segment, on_drag=slide, cursor="vertical", rank=Rank.LINE)
        target.anchor, target.spoken = middle, Spoken("slider", "Your whole line", at=(middle,))
        plot.page.target(target)
        if plot.page.hovered(name) or plot.page.focused(name):
            plot.page.disc(middle, 15, colour.faded(0.3))
            plot.page.disc(middle, 6, colour)
        if plot.page.focused(name):
            plot.page.disc(middle, 19, None, plot.page.theme.text, 2)


def _grips(scale: Scale, line: Line, xs: Sequence[float]) -> tuple[Grip, Grip]:
    """Where the handles sit. On a line too steep for the usual places they slide inwards."""
    view = scale.view
    xs = xs or [view.x_min + share * view.x_span for share in HANDLES]
    if segment := scale.segment(line):
        first, last = (scale.to_data(end)[0] for end in segment)
        slid = [min(max(x, first), last) for x in xs]
        if slid[1] - slid[0] > view.x_span / 20:
            xs = slid
    return view.clamp(xs[0], line.at(xs[0])), view.clamp(xs[1], line.at(xs[1]))
