"""Groups on the plots: each has a colour and a shape, and those out of focus fade."""

from typing import NamedTuple

from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Points
from sandbox.scenes.sandbox.model.analysis import Analysis, NamedFit
from sandbox.scenes.sandbox.model.groups import Group
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.view.marks import MarkedPlot
from sandbox.ui import Colour, Page, Rect
from sandbox.ui.clouds import MARKERS
from sandbox.ui.geometry import Marker
from sandbox.ui.shapes import Polygon
from sandbox.ui.theme import Theme

OUT_OF_FOCUS = 0.68  # how far towards the card's colour


class ColouredCloud(NamedTuple):
    points: Points
    colour: Colour
    marker: Marker
    group: Group | None


def colour_of(theme: Theme, fit: NamedFit) -> Colour:
    return theme.best if fit.look is None else theme.groups[fit.look]


def marker_of(fit: NamedFit) -> Marker:
    return MARKERS[fit.look or 0]


def coloured_clouds(analysis: Analysis, theme: Theme) -> list[ColouredCloud]:
    """The points that count in the picked fit, in as many parts as they have looks."""
    if analysis.grouping is None:
        return [ColouredCloud(analysis.used, theme.text, (), None)]
    return [each for each in _clouds(analysis, theme) if analysis.focus in (None, each.group)]


def paint_out_of_focus(plot: MarkedPlot, drawn: Analysis, radius: float) -> None:
    theme = plot.page.theme
    for points, colour, marker, group in _clouds(drawn, theme) if drawn.focus else ():
        if group != drawn.focus:
            plot.points(
                points,
                colour.mixed(theme.card, OUT_OF_FOCUS),
                radius,
                marker=marker,
                crowd=len(drawn.plotted),
            )


def paint_other_fits(plot: MarkedPlot, visible: VisibleResults) -> None:
    """Every fit but the picked one. A group's line runs only as far as its points."""
    theme, picked = plot.page.theme, visible.analysis.picked
    for fit, drawn in zip(visible.fits, visible.drawn.fits, strict=False):
        if fit is not picked and isinstance(fit.model, FittedModel):
            ink, trend = colour_of(theme, fit), visible.on_axes(fit.model)
            if fit.look is None:
                plot.trend(trend, ink, 2.5, dash=7)
            else:
                ink = ink if picked.look is None else ink.mixed(theme.card, OUT_OF_FOCUS)
                plot.trend(
                    trend, ink, 3, span=(drawn.points.bounds.x_min, drawn.points.bounds.x_max)
                )


def _clouds(analysis: Analysis, theme: Theme) -> list[ColouredCloud]:
    assert analysis.grouping
    rest, groups = analysis.grouping.rest, analysis.grouping.groups
    grey = [ColouredCloud(analysis.points_of(rest), theme.quiet, (), rest)] if rest.rows else []
    pairs = zip(analysis.fits[1:], groups, strict=True)
    return grey + [
        ColouredCloud(fit.points, colour_of(theme, fit), marker_of(fit), g) for fit, g in pairs
    ]


def place_marker(marker: Marker, colour: Colour, page: Page, rect: Rect) -> None:
    (x, y), radius = rect.centre, page.sizes.small * 0.32
    if marker:
        page.add(Polygon(tuple((x + u * radius, y + v * radius) for u, v in marker), colour))
    else:
        page.disc((x, y), radius, colour)
