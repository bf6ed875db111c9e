"""What every kind of lower plot is."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import NamedTuple

from sandbox.engine.numbering import Rows
from sandbox.engine.points import NO_POINTS, Bounds, Points
from sandbox.scenes.sandbox.model.analysis import Analysis
from sandbox.scenes.sandbox.view.marks import MarkedPlot
from sandbox.ui.plot.ticks import Ticks


class Selectable(NamedTuple):
    """How points are picked in a lower plot: as dots, or by the bars between two values."""

    analysis: Analysis
    dots: Points = NO_POINTS  # place for place with the plotted points
    places_between: Callable[[float, float], Rows] | None = None


class LowerChart(ABC):
    title: str
    heights = ""  # what they are, for a screen reader
    view: Bounds
    shares_x = False  # it has the scatter plot's x axis
    height_share = 0.3

    @abstractmethod
    def y_ticks(self, low: float, high: float, most: int) -> Ticks: ...

    @abstractmethod
    def paint(self, plot: MarkedPlot) -> Selectable | None: ...
