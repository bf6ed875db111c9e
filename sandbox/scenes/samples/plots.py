"""Every sample's line as a fan around the truth, and their slopes beside theory's bell."""

from math import erf, sqrt

import numpy as np

from sandbox.engine import Bounds, Floats, Line, Variable
from sandbox.engine.distribution import Bins
from sandbox.memo import memoised
from sandbox.scenes.samples.model import TRUTH, VIEW, Simulation
from sandbox.ui import Colour, Page, Rect
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import Ticks
from sandbox.ui.shapes import Pixels

MOST_STROKED = 30  # more lines than this are counted into a picture
COLUMNS, ROWS = 220, 240
BINS, BIN_WIDTH = 51, 0.04  # an odd number, so that the true slope is in the middle of one
LOW, HIGH = (TRUTH.slope + side * BINS * BIN_WIDTH / 2 for side in (-1, 1))
SLOPES_VIEW = Bounds(LOW, HIGH, 0.0, 1.0)
FEWEST_SCALED_FOR = 60  # samples; with fewer, each is a brick of a steady size
HEADROOM = 1.12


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
    pixels = shades.view(np.uint32)[:, 0].take(doubled.T)  # whole pixels are quicker to look up
    return Pixels(pixels.view(np.uint8).reshape(ROWS, COLUMNS, 4))


def draw_histogram(page: Page, rect: Rect, simulation: Simulation, final: Simulation) -> None:
    """The scale suits `final`, so that the bars grow into the bell on their way to it."""
    theme, slopes, population = page.theme, simulation.lines.slopes, simulation.population
    title = Variable("" if page.compact else "The slope of each sample’s line")
    plot = Plot.with_axes(page, rect, SLOPES_VIEW, title, y_ticks=_no_ticks)
    bins = Bins(BIN_WIDTH, 0, BINS)
    counts, (latest,) = bins.counts(slopes - LOW), bins.of(slopes[-1:] - LOW)
    x, shares = _bell(population.predicted_spread)
    bell = shares * max(final.count, FEWEST_SCALED_FOR)
    top = HEADROOM * max(bell.max(), counts.max(), 4)

    area, pitch = plot.rect, plot.rect.width / BINS
    for index in np.flatnonzero(counts).tolist():
        height = max(area.height * float(counts[index] / top), 1.5)
        bar = Rect(area.left + index * pitch + 0.5, area.bottom - height, pitch - 1, height)
        page.box(bar, theme.card.mixed(theme.best, 0.62))
        if index == latest:
            page.box(bar._replace(height=max(area.height / top, 1.5)), theme.best)
    plot.curve(x, bell / top, theme.text, 2)
    across = plot.scale.across(TRUTH.slope)
    ends = (across, area.top), (across, area.bottom)
    page.stroke(*ends, colour=theme.rival, width=3 * plot.weight)
    if simulation.count > 1 and LOW < simulation.mean_slope < HIGH:
        plot.mean_point(simulation.mean_slope, 0)

    theory = "exact x" if population.noisy_x else "theory"
    key = ("| true slope", theme.rival), (f"— {theory}", theme.text), ("◆ mean", theme.best)
    size = page.sizes.small
    page.box(Rect(area.right - size * 5.8, area.top, size * 6, size * 4), theme.card.faded(0.9), 6)
    for row, (words, colour) in enumerate(key):
        at = area.right, area.top + size * (0.6 + 1.3 * row)
        page.text(words, at, size, colour, bold=True, align="right")
    missing = simulation.count - int(counts.sum())
    page.readout("off_the_scale", missing)
    if missing:
        plot.label(f"{missing:,} off the scale", LOW, 1, theme.quiet)
    elif page.compact:
        plot.label("slopes", LOW, 1, theme.best)


def _no_ticks(low: float, high: float, most: int) -> Ticks:
    return ((0.0, ""),)


@memoised
def _bell(spread: float) -> tuple[Floats, Floats]:
    """The share of slopes that should fall in a bin centred on each of some slopes."""
    reach = min(3.4 * spread + BIN_WIDTH, HIGH - TRUTH.slope)
    offsets, unit = np.linspace(-reach, reach, 49), max(spread, 1e-9) * sqrt(2)
    shares = [
        (erf((offset + BIN_WIDTH / 2) / unit) - erf((offset - BIN_WIDTH / 2) / unit)) / 2
        for offset in offsets.tolist()
    ]
    return TRUTH.slope + offsets, np.array(shares)
