"""The bowl seen from above: shading, contours, and the racers' trails."""

from math import ceil, dist

import numpy as np

from sandbox.engine.dataset import Variable
from sandbox.engine.descent import Bowl, BowlPosition
from sandbox.engine.points import Bounds, Floats, Points
from sandbox.memo import memoised
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.plot.plot import Plot
from sandbox.ui.scale import Scale
from sandbox.ui.shapes import Pixels, Stroke
from sandbox.ui.theme import Colour, Theme

MIDDLE, REACH = (2.0, 4.5), 6.5  # the view holds at least this square of slopes and intercepts
RINGS = 0.5, 1.2, 2.1, 3.3, 4.9, 7, 9.6, 13  # as the root of the rise above the bottom
STEPS_DRAWN_SINGLY = 50
LEAST_GAP = 8  # layout units between the steps that a trail marks
TITLES = {
    "raw": ("slope", "intercept"),
    "centred": ("slope", "height at x̄"),
    "scaled": ("slope × spread of x", "height at x̄"),
}


def bowl_plot(page: Page, rect: Rect, measure: str) -> Plot:
    """Axes with one scale for both, or a round bowl would not look round."""
    x, y = map(Variable, TITLES[measure])
    gutter = page.sizes.small * 3.6 + page.sizes.padding * 0.45
    trial = Plot.with_axes(Page(rect, page.settings), rect, Bounds(0, 1, 0, 1), x, y, gutter=gutter)
    per_unit = min(trial.rect.width, trial.rect.height) / REACH
    across, down = trial.rect.width / per_unit, trial.rect.height / per_unit
    view = Bounds(MIDDLE[0] - across, MIDDLE[0] + across, MIDDLE[1] - down, MIDDLE[1] + down)
    return Plot.with_axes(page, rect, view, x, y, gutter=gutter)


def draw_bowl(plot: Plot, bowl: Bowl) -> None:
    shading, contours = _relief(bowl, plot.scale, plot.page.theme)
    plot.shading(shading)
    with plot.page.clipped(plot.rect):
        plot.page.add(*contours)


def draw_level(plot: Plot, bowl: Bowl, place: BowlPosition, colour: Colour) -> None:
    """The contour of all the lines that have the same SSE as this one."""
    with plot.page.clipped(plot.rect):
        plot.page.add(*_contour(bowl, bowl.rise(*place), plot.scale, colour, 1.5))


def draw_trail(plot: Plot, path: tuple[BowlPosition, ...], colour: Colour) -> None:
    """Later steps are thinned by an odd stride, which keeps a zigzag's two sides."""
    stride = ceil(len(path) / STEPS_DRAWN_SINGLY) | 1
    stops, apart = [path[0]], LEAST_GAP / plot.scale.per_x
    for place in *path[1:STEPS_DRAWN_SINGLY], *path[STEPS_DRAWN_SINGLY::stride]:
        if dist(place, stops[-1]) > apart:
            stops.append(place)
    slopes, intercepts = np.array([*stops, path[-1]]).T
    plot.curve(slopes, intercepts, colour, 2)
    plot.points(Points.of(*stops[1:]), colour, 3 * plot.weight)


def _depth(root_rise: Floats | float) -> Floats:
    """The shading's opacity: deepest at the bottom."""
    return np.asarray(0.62 / (1 + (root_rise / 2.3) ** 1.6))


@memoised
def _relief(bowl: Bowl, scale: Scale, theme: Theme) -> tuple[Pixels, list[Stroke]]:
    view = scale.view
    slopes = np.linspace(view.x_min, view.x_max, 132)
    intercepts = np.linspace(view.y_max, view.y_min, 88)[:, None]
    rgba = np.empty((len(intercepts), len(slopes), 4), np.uint8)
    rgba[..., :3] = theme.best[:3]
    rgba[..., 3] = 255 * _depth(np.sqrt(bowl.rise(slopes, intercepts)))
    contours = []
    for ring in RINGS:
        ink = theme.card.mixed(theme.best, float(_depth(ring)) + 0.3)
        contours += _contour(bowl, ring * ring, scale, ink, 1)
    return Pixels(rgba), contours


def _contour(bowl: Bowl, rise: float, scale: Scale, colour: Colour, width: float) -> list[Stroke]:
    view, strokes = scale.view, []
    for slopes, intercepts in bowl.contour(rise, view.x_min, view.x_max, pieces=22):
        # Only the pieces that reach the view are worth drawing.
        above, below = intercepts > view.y_max, intercepts < view.y_min
        seen = np.flatnonzero(~((above[1:] & above[:-1]) | (below[1:] & below[:-1])))
        if len(seen):
            part = slice(seen[0], seen[-1] + 2)
            across, down = scale.across(slopes[part]), scale.down(intercepts[part])
            path = tuple(zip(across.tolist(), down.tolist(), strict=True))
            strokes.append(Stroke(path, colour, width))
    return strokes
