"""Every sample's line at once, as a fan around the truth."""

import numpy as np

from sandbox.engine.line import Line
from sandbox.memo import memoised
from sandbox.scenes.samples.model import VIEW, Simulation
from sandbox.ui.plot.plot import Plot
from sandbox.ui.shapes import Pixels
from sandbox.ui.theme import Colour

MOST_STROKED = 30  # more lines than this are counted into a picture
COLUMNS, ROWS = 220, 240


def draw_fan(plot: Plot, simulation: Simulation) -> None:
    theme = plot.page.theme
    if simulation.count > MOST_STROKED:
        plot.shading(_counted(simulation, theme.best))
        return
    faint = theme.card.mixed(theme.best, 0.4)
    for slope, intercept in zip(*(values.tolist() for values in simulation.lines), strict=True):
        if segment := plot.scale.segment(Line.of(slope, intercept)):
            plot.page.stroke(*segment, colour=faint, width=1.2)


@memoised
def _counted(simulation: Simulation, colour: Colour) -> Pixels:
    """Count the lines that cross each half of each cell; blending three halves smooths them."""
    slopes, intercepts = (values.astype(np.float32) for values in simulation.lines)
    column = np.arange(COLUMNS, dtype=np.float32)[:, None]
    per_y, stride = 2 * ROWS / VIEW.y_span, 2 * ROWS + 3  # the first and last catch all the rest
    halves = (VIEW.x_min + (column + 0.5) * VIEW.x_span / COLUMNS) * (slopes * -per_y)
    halves += (VIEW.y_max - intercepts) * per_y + 1.5
    np.clip(halves, 0, stride - 1, out=halves)
    halves += column * stride
    counts = np.bincount(halves.astype(np.intp).ravel(), None, COLUMNS * stride)
    counts = counts.reshape(COLUMNS, stride)
    doubled = counts[:, 1:-3:2] + 2 * counts[:, 2:-2:2] + counts[:, 3:-1:2]

    # A lone line stays visible, and the crowd in the middle still shows its shape.
    depth = np.arange(doubled.max() + 1) / 2
    shades = np.full((len(depth), 4), colour, np.uint8)
    shades[:, 3] = 215 * depth / (depth + 1.5 + simulation.count / 110) + 14 * np.minimum(depth, 1)
    return Pixels(shades.take(doubled.T, axis=0))
