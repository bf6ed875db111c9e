"""Small pictures: the game at a glance, and what each tool does."""

import numpy as np

from sandbox.engine import Bounds, Floats, Points
from sandbox.scenes.challenge.parts import bare_plot
from sandbox.ui import Page, Rect
from sandbox.ui.page import part
from sandbox.ui.widgets import icon

from ..model.forecast import Forecast, forecast_from
from ..model.source import Measurement, points_of
from ..model.tools import MACHINE, SWITCHES, ForecastTool, Method

_VIEW = Bounds(-0.04, 1.04, -0.04, 1.04)
_ACROSS = np.linspace(0, 1, 40)
_PLAIN = 0.2, 0.36, 0.33, 0.52, 0.5, 0.68, 0.66
_BENT = 0.1, 0.09, 0.17, 0.24, 0.4, 0.55, 0.82
_HEIGHTS = {
    ForecastTool.BEND: (0.15, 0.55, 0.76, 0.86, 0.74, 0.58, 0.2),
    ForecastTool.WAVE: (0.15, 0.68, 0.7, 0.48, 0.3, 0.34, 0.85),
    ForecastTool.STICKS: (0.12, 0.85, 0.3, 0.38, 0.5, 0.57, 0.68),
    ForecastTool.ERASER: (0.12, 0.85, 0.3, 0.38, 0.5, 0.57, 0.68),
    ForecastTool.ANCHOR: (0.3, 0.25, 0.42, 0.4, 0.55, 0.52, 0.7),
    ForecastTool.LOG: (0.04, 0.06, 0.11, 0.17, 0.3, 0.48, 0.85),
    ForecastTool.WEIGHTS: (0.15, 0.24, 0.35, 0.4, 0.62, 0.42, 0.45),
    ForecastTool.SORTER: (0.5, 0.12, 0.64, 0.28, 0.76, 0.4, 0.9),
    ForecastTool.RESIDUALS: (0.8, 0.52, 0.3, 0.24, 0.32, 0.5, 0.82),
}


def _measured(heights: tuple[float, ...], last: float) -> list[Measurement]:
    places = np.linspace(0.06, last, len(heights)).tolist()
    return [
        Measurement(x, y, 0.03 + 0.25 * x * x, row % 2 == 1)
        for row, (x, y) in enumerate(zip(places, heights, strict=True))
    ]


def _fit(measurements: list[Measurement], method: Method) -> Forecast:
    forecast = forecast_from(measurements, method, two_kinds=True)
    assert isinstance(forecast, Forecast)
    return forecast


@part
def emblem(page: Page, rect: Rect) -> None:
    plot, theme = bare_plot(page, rect, _VIEW), page.theme
    measured = _measured(tuple(0.1 + 0.5 * height for height in _BENT), 0.66)
    page.box(plot.rect.split_x(-plot.rect.width * 0.27)[1], theme.rival.faded(0.12), 6)
    machine, own = _fit(measured, MACHINE), _fit(measured, Method((ForecastTool.BEND,)))
    points = points_of(measured)
    plot.residuals(points, Points(points.x, machine.at(points.x)), theme.best)
    plot.curve(_ACROSS, machine.at(_ACROSS), theme.best, 2.5, dash=9)
    x: Floats = np.linspace(0.78, 0.96, 12)
    plot.points(Points(x, own.at(x) + 0.05 * np.sin(np.arange(12) * 2.4)), theme.rival, 4)
    plot.curve(_ACROSS, own.at(_ACROSS), theme.player)
    plot.points(points)


@part
def tool_picture(page: Page, rect: Rect, tool: ForecastTool) -> None:
    """The tool at work on a few points, through the same fits as in play."""
    if rect.height < 30:
        return
    area = Rect.around(rect.centre, rect.width, min(rect.height, rect.width * 0.7))
    plot, theme = bare_plot(page, area, _VIEW), page.theme
    measured = _measured(_HEIGHTS.get(tool, _PLAIN), 0.94)
    if tool is ForecastTool.REPEATS:
        measured = [each._replace(x=0.15 if each.x < 0.4 else 0.85) for each in measured]
    method = Method((tool,) * (tool in SWITCHES), (1,) * (tool is ForecastTool.ERASER))
    own, points = _fit(measured, method), points_of(measured)
    if method != MACHINE:
        plot.curve(_ACROSS, _fit(measured, MACHINE).at(_ACROSS), theme.best, 2, dash=6)
    if tool is ForecastTool.BAND and (band := own.band(_ACROSS)):
        plot.band(_ACROSS, *band, theme.player.faded(0.25))
    if tool is ForecastTool.PERMIT:
        page.box(plot.rect.split_x(-plot.rect.width * 0.3)[1], theme.rival.faded(0.16), 6)
    if tool is ForecastTool.RESIDUALS:
        plot.residuals(points, Points(points.x, own.at(points.x)), theme.player, squares=False)
    if tool is ForecastTool.WEIGHTS:
        for x, y, scatter, _ in measured:
            ends = (plot.scale.to_screen(x, y + side * scatter) for side in (-1, 1))
            page.stroke(*ends, colour=theme.quiet, width=2)
    plot.curve(_ACROSS, own.at(_ACROSS), theme.player, 3)
    plot.points(points, radius=4.5)
    if tool is ForecastTool.SORTER:
        plot.points(points_of(measured[1::2]), theme.selected, 4.5)
    if method.left_out:
        icon(page, "close", plot.scale.to_screen(*points[1]), 13, theme.failed)
