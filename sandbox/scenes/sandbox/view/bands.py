"""The confidence and prediction bands."""

import numpy as np

from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.model.redrawn import Redrawn
from sandbox.scenes.sandbox.view.marks import MarkedPlot
from sandbox.ui import Page, Scale, part


@part
def place_band(
    page: Page, scale: Scale, curve: Redrawn, level: float, new_point: bool, arrived: float
) -> None:
    plot, fit, theme = MarkedPlot(page, scale), curve.trend, page.theme
    assert isinstance(fit, FittedModel)
    count = 21 if fit.line and curve.fitted_on == curve.axes else 121
    x = np.linspace(plot.view.x_min, plot.view.x_max, count)
    with np.errstate(all="ignore"):  # far enough out, a band is simply off the plot
        at = curve.fitted_x(x)
        if isinstance(half := fit.band(at, level, new_point=new_point), Undefined):
            return
        middle = fit.at(at)
        low, high = curve.band(middle - half, middle + half)
    fill = theme.best.faded((0.05 if new_point else 0.22) * arrived)
    for run in plot.runs_in_view(low, high):
        plot.band(x[run], low[run], high[run], fill)
        for edge in (low, high) if new_point else ():
            plot.curve(x[run], edge[run], theme.best.mixed(theme.card, 0.4), 1.5)
