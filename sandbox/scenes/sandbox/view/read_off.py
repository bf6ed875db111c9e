"""A prediction on the plot: from one axis to the fit, and on to the other."""

from math import isfinite, nan

from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.prediction import prediction, turned_back
from sandbox.scenes.sandbox.model.redrawn import converted
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.view.marks import MarkedPlot


def read_off_place(visible: VisibleResults) -> tuple[float, float]:
    """In the axes' units; NaN for a coordinate that is not known."""
    document, found = visible.document, prediction(visible)
    (across, up), (x_scale, y_scale) = document.axis_scales, document.spec.scales
    x = y = nan
    if not isinstance(found, Undefined):
        x, y = converted(found.x, x_scale, across), converted(found.y, y_scale, up)
    if (reading := document.display.predict_from_y) is None:
        x = across.forward(visible.predict_at)
    else:
        y = up.forward(reading)
    return float(x) if isfinite(x) else nan, float(y) if isfinite(y) else nan


def paint_read_off(plot: MarkedPlot, visible: VisibleResults) -> None:
    document, found, theme = visible.document, prediction(visible), plot.page.theme
    x, y = read_off_place(visible)
    if isinstance(found, Undefined) or not isfinite(x + y):
        return
    colour, span = theme.best if visible.best else theme.player, found.interval
    plot.read_off(x, y, colour)
    if document.turned_back and not isinstance(span, Undefined):
        span = turned_back(span, document.spec.x_scale)
    if visible.sees(Layer.NUMBERS) and not isinstance(span, Undefined) and plot.view.contains(x, y):
        ends = [plot.scale.to_screen(*plot.view.clamp(end, y)) for end in span]
        plot.page.stroke(*ends, colour=colour, width=2.5 * plot.weight)
        for (across, down), end in zip(ends, span, strict=True):
            if plot.view.contains(end, y):
                plot.page.stroke((across, down - 7), (across, down + 7), colour=colour, width=2)
