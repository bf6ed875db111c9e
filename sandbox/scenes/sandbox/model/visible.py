"""What the class may see of a document. Every panel and export asks here, so nothing leaks."""

from dataclasses import dataclass
from functools import cached_property

from sandbox.engine.dataset import Dataset, Variable
from sandbox.engine.influence import Influence, influence
from sandbox.engine.line import Line
from sandbox.engine.models.fitted import Drawable, FittedModel, Trend
from sandbox.engine.points import Bounds
from sandbox.engine.undefined import Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.analysis import (
    Analysis,
    NamedFit,
    analyse,
    analyse_by,
    as_drawn,
    as_given,
)
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.redrawn import redrawn
from sandbox.scenes.sandbox.model.spec import Fitting
from sandbox.scenes.sandbox.model.transform import Transform

# A layer that would give another away is seen only together with it.
NEEDS = {
    Layer.RESIDUALS: Layer.POINTS,
    Layer.SQUARES: Layer.POINTS,
    Layer.RESIDUAL_PLOT: Layer.POINTS,
    Layer.CONFIDENCE: Layer.BEST,
    Layer.PREDICTION: Layer.BEST,
}


@dataclass(frozen=True, eq=False)
class VisibleResults:
    document: Document
    view: Bounds  # in the axes' units

    @cached_property
    def analysis(self) -> Analysis:
        return analyse(self.document)

    @cached_property
    def drawn(self) -> Analysis:
        """For the points on the main plot, place for place with those of `analysis`."""
        return as_drawn(self.document)

    @property
    def editable(self) -> Document:
        """The document, with its view and my line fixed so that no edit moves them."""
        document = self.document
        return document.showing(view=self.view, my_line=self.mine or document.display.my_line)

    def on_axes(self, trend: Trend) -> Drawable:
        return redrawn(trend, self.document.spec.scales, self.document.axis_scales)

    @cached_property
    def _seen(self) -> set[Layer]:
        shown = self.document.display.layers
        if self.document.turned_back:  # a straight line here is not one that the fit could be
            shown -= {Layer.MINE}
        return {layer for layer in shown if NEEDS.get(layer, layer) in shown}

    def sees(self, *layers: Layer) -> bool:
        return self._seen.issuperset(layers)

    @property
    def sees_squares(self) -> bool:
        """Squares are drawn only on the scale on which they were made least."""
        document = self.document
        return self.sees(Layer.SQUARES) and document.axis_scales[1] is document.spec.y_scale

    @cached_property
    def fits(self) -> tuple[NamedFit, ...]:
        return self.analysis.fits if self.sees(Layer.BEST) else ()

    @cached_property
    def best(self) -> FittedModel | None:
        """The picked fit, if it is on the plot."""
        fit = self.analysis.fit
        return fit if self.sees(Layer.BEST) and isinstance(fit, FittedModel) else None

    @cached_property
    def figures(self) -> FittedModel | Undefined | None:
        """The fit whose numbers may be printed; None while they are hidden."""
        return self.analysis.fit if self.sees(Layer.BEST, Layer.NUMBERS) else None

    @cached_property
    def pins(self) -> dict[Fitting, Analysis]:
        """The pinned models, other than the one that is fitted now."""
        document = self.document
        pins = document.display.pins if self.sees(Layer.BEST) else ()
        return {pin: analyse_by(document, pin) for pin in pins if pin != document.spec.fitting}

    @cached_property
    def with_all(self) -> FittedModel | Undefined | None:
        """The fit with the excluded points put back, if there are any."""
        analysis = self.analysis
        return analysis.fit_of_all if self.sees(Layer.BEST) and len(analysis.excluded) else None

    @cached_property
    def mine(self) -> Line | None:
        if not self.sees(Layer.MINE):
            return None
        return self.document.display.my_line or Line.of(
            0.0, (self.view.y_min + self.view.y_max) / 2
        )

    @cached_property
    def pinned(self) -> Line | None:
        return self.document.display.pinned if self.sees(Layer.MINE) else None

    @cached_property
    def line(self) -> Trend | None:
        """The line that residuals and predictions are taken from: the best, or else mine."""
        return self.best or self.mine

    @cached_property
    def line_name(self) -> str:
        return ("the line" if self.best.line else "the curve") if self.best else "your line"

    def residual(self, x: float, y: float) -> float | None:
        """None while the line or the numbers are hidden. Rounding error counts as no miss."""
        if self.line is None or not self.sees(Layer.NUMBERS):
            return None
        miss = y - self.line.at(x)
        return 0.0 if self.best and abs(miss) <= 4 * self.best.rounding else miss

    @memoised
    def influence_of(self, row: int) -> Influence | None:
        """For an excluded point, the influence that it has on the fit of all the points."""
        point = self.analysis.point(row)
        fit = self.analysis.fit_of_all if row in self.document.spec.excluded else self.analysis.fit
        if point is None or self.figures is None or isinstance(fit, Undefined):
            return None
        return influence(fit, *point) if fit.minimises_squares else None

    @cached_property
    def predict_at(self) -> float:
        """In the data's own units. Until one is chosen, a round x near the middle of the data."""
        if self.document.display.predict_at is not None:
            return self.document.display.predict_at
        plotted = as_given(self.document).plotted
        if self.document.x.variable.calendar and len(plotted):  # a round count is no round date
            return plotted[len(plotted) // 2][0]
        if len(plotted) and plotted.bounds.x_span:
            extent = plotted.bounds
            middle = extent.x_min + extent.x_span / 2
        else:
            extent, scale = self.view, self.document.axis_scales[0]
            middle = float(scale.nearest_back(extent.x_min + extent.x_span / 2))
        for digits in range(1, 18):
            rounded = float(f"{middle:.{digits}g}")
            if abs(rounded - middle) < min(extent.x_span, abs(middle) or 1.0) / 10:
                return rounded
        return middle

    @cached_property
    def x_axis(self) -> Variable:
        return _plotted(self.document.x.variable, self.document.spec.x_scale, "x")

    @cached_property
    def y_axis(self) -> Variable:
        return _plotted(self.document.y.variable, self.document.spec.y_scale, "y")

    @cached_property
    def axes(self) -> tuple[Variable, Variable]:
        """Of the main plot. `x_axis` and `y_axis` are the fit's."""
        document = self.document
        plain = document.x.variable, document.y.variable
        return plain if document.turned_back else (self.x_axis, self.y_axis)

    @cached_property
    def fitted_data(self) -> Dataset:
        """The points that count, as they are plotted: what another scene should be given."""
        return Dataset(self.analysis.used, self.document.heading, self.x_axis, self.y_axis)


@memoised
def apart_from_mine(visible: VisibleResults, before_drag: VisibleResults) -> VisibleResults:
    """For whatever does not show my line. While only that is dragged, it stays the same object."""
    if visible.analysis is not before_drag.analysis or visible.line is visible.mine:
        return visible
    earlier = before_drag.document
    now = visible.document.showing(my_line=earlier.display.my_line, view=earlier.display.view)
    same = (now.display, visible.view) == (earlier.display, before_drag.view)
    return before_drag if same else visible


def _plotted(variable: Variable, scale: Transform, letter: str) -> Variable:
    if scale is Transform.PLAIN:
        return variable
    name = variable.name or letter
    return Variable(scale.written(f"{name} in {variable.unit}" if variable.unit else name))
