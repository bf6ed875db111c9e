"""Which lower plot is on show."""

from sandbox.scenes.sandbox.model.display import Layer, LowerPlot
from sandbox.scenes.sandbox.model.pile import Pile
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.view.lower.chart import LowerChart
from sandbox.scenes.sandbox.view.lower.histogram import ResidualHistogram
from sandbox.scenes.sandbox.view.lower.residuals import (
    AgainstFitted,
    AgainstX,
    NormalPlot,
    ResidualChart,
)
from sandbox.scenes.sandbox.view.lower.slopes import SlopePile

CHARTS: dict[LowerPlot, type[ResidualChart]] = {
    LowerPlot.AGAINST_X: AgainstX,
    LowerPlot.AGAINST_FITTED: AgainstFitted,
    LowerPlot.HISTOGRAM: ResidualHistogram,
    LowerPlot.NORMAL: NormalPlot,
}


def lower_chart(
    visible: VisibleResults, before_drag: VisibleResults, pile: Pile | None
) -> LowerChart | None:
    if pile:
        return SlopePile(pile, before_drag)
    any_line = visible.sees(Layer.BEST) or visible.sees(Layer.MINE)
    if any_line and visible.sees(Layer.RESIDUAL_PLOT):
        return CHARTS[visible.document.display.lower](visible, before_drag)
    return None
