"""The scatter plot and the plot under it, as the screen and the exports both draw them."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from sandbox.engine.dataset import Variable
from sandbox.engine.line import Line
from sandbox.engine.models import Model
from sandbox.engine.models.between import towards
from sandbox.engine.models.fitted import Drawable, FittedModel
from sandbox.engine.points import Points
from sandbox.scenes.common.gliding import gliding_points
from sandbox.scenes.sandbox.model.display import Layer, Sizing, Tab
from sandbox.scenes.sandbox.model.pile import Pile
from sandbox.scenes.sandbox.model.redrawn import Redrawn, redrawn
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model_words import SHORT_NAMES, fitting_name
from sandbox.scenes.sandbox.view.bands import place_band
from sandbox.scenes.sandbox.view.groups import (
    colour_of,
    coloured_clouds,
    paint_other_fits,
    paint_out_of_focus,
)
from sandbox.scenes.sandbox.view.lower.chart import Selectable
from sandbox.scenes.sandbox.view.lower.kinds import lower_chart
from sandbox.scenes.sandbox.view.marks import MarkedPlot, radii, usual_radius
from sandbox.scenes.sandbox.view.pins import pins
from sandbox.scenes.sandbox.view.read_off import paint_read_off
from sandbox.scenes.sandbox.view.trial import paint_fan, paint_trial
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page, part
from sandbox.ui.plot.axes import AxisTitle, gutter_for, x_title, y_title
from sandbox.ui.plot.plot import UNNAMED, Plot
from sandbox.ui.theme import Colour

DASHES = 12.0, 0.0, 4.0, 22.0  # of the pinned models, in turn

LEAST_FOR_TWO_PLOTS = 230  # a short phone has room for only the main one


class Lower(NamedTuple):
    plot: MarkedPlot
    head: Rect  # the row above it, for its title
    title: str
    selectable: Selectable | None


class Plots(NamedTuple):
    main: MarkedPlot
    lower: Lower | None
    titles: tuple[AxisTitle, AxisTitle]


@dataclass
class PlotPainter:
    page: Page
    visible: VisibleResults
    before_drag: (
        VisibleResults  # the residual axis comes from this, so that it holds still under a drag
    )
    arrival: tuple[VisibleResults, float] | None = None
    choosing: bool = False  # the axes' titles are controls, which the caller draws
    pile: Pile | None = None

    def paint(self, rect: Rect) -> Plots:
        page, visible, sizes = self.page, self.visible, self.page.sizes
        fine = visible.document.display.fine_grid
        across, up = ("x", "y") if self.choosing else ("", "")
        x = self._axis(visible.axes[0], "x", rect.width - sizes.small * 7)
        below = sizes.small * (3.6 if x.label else 2.1) + sizes.padding
        chart = lower_chart(visible, self.before_drag, self.pile)
        if chart is None or (page.upright and rect.height < LEAST_FOR_TWO_PLOTS):
            y = self._axis(visible.axes[1], "y", rect.height - below)
            axes = Plot.with_axes(page, rect, visible.view, x, y, untitled=across + up, fine=fine)
            titles = x_title(page, axes.rect, x), y_title(page, rect, axes.rect, y)
            return Plots(self._paint_main(axes), None, titles)
        shared, head = chart.shares_x, sizes.small * 1.5
        foot = below if shared else sizes.small * 1.7 + sizes.padding * 0.6
        height = max((rect.height - below) * chart.height_share, 58) - sizes.padding * 0.5
        upper, lower = rect.split_y(-(foot + height + head), shared * sizes.small * 0.6)
        y = self._axis(visible.axes[1], "y", upper.height - (sizes.padding if shared else below))
        ticks = chart.y_ticks(chart.view.y_min, chart.view.y_max, 2)
        widest = max(text_width(label, sizes.small) for _, label in ticks)
        gutter = max(gutter_for(page, upper.height, visible.view, y), widest + sizes.small * 1.5)
        axes = Plot.with_axes(
            page,
            upper,
            visible.view,
            x,
            y,
            x_labels=not shared,
            gutter=gutter,
            untitled=across + up,
            fine=fine,
        )
        main = self._paint_scatter(axes)
        axes = Plot.with_axes(
            page,
            lower.trimmed(top=head - sizes.padding * 1.4),
            chart.view,
            x if shared else UNNAMED,
            Variable(chart.heights),
            gutter=gutter if widest else sizes.padding * 1.6,
            y_ticks=chart.y_ticks,
            untitled=f"{across}y",
        )
        under = self._marked(axes)
        titles = (
            x_title(page, (under if shared else main).rect, x),
            y_title(page, upper, main.rect, y),
        )
        left = rect.left + sizes.gap
        row = Rect(left, under.rect.top - head - 3, under.rect.right - left, head)
        return Plots(
            main,
            Lower(under, row, page.settings.notation.worded(chart.title), chart.paint(under)),
            titles,
        )

    def _marked(self, axes: Plot) -> MarkedPlot:
        plot, grouping = MarkedPlot(self.page, axes.scale), self.visible.analysis.grouping
        plot.groups = len(grouping.groups) if grouping else 0
        return plot

    def _paint_scatter(self, axes: Plot) -> MarkedPlot:
        plot, visible, pile = self._marked(axes), self.visible, self.pile
        if pile and pile.flight:
            paint_trial(plot, visible, pile, pile.flight)
            return plot
        if pile:
            paint_fan(plot, visible, pile)
        return self._paint_main(axes)

    def _axis(self, axis: Variable, letter: str, room: float) -> Variable:
        if self.choosing:  # a control needs a word, and room for its arrow
            axis, room = replace(axis, name=axis.name or letter), room - self.page.sizes.small * 2.4
        return _titled(self.page, axis, letter, room)

    def label(self, plot: MarkedPlot) -> None:
        """Last of all, so that the words keep clear of the handles."""
        visible, theme = self.visible, self.page.theme
        if self.pile and self.pile.flight:
            return
        others = self._other_lines()
        if visible.sees(Layer.MEAN) and (mean := visible.drawn.mean):
            plot.label("(x̄, ȳ)", *mean, theme.text)
        named: list[tuple[str, Drawable, Colour]] = [
            (name, line, colour) for name, line, colour, _ in others
        ]
        if visible.mine:
            named.insert(0, ("mine", visible.mine, theme.player))
        if visible.best:
            model = visible.document.spec.model
            name = "best fit" if model is Model.LINE else SHORT_NAMES[model]
            named.insert(0, (name, visible.on_axes(visible.best), theme.best))
        if len(named) > 1:
            plot.name_lines(named)
        if (
            visible.sees(Layer.POINTS) and not visible.drawn.grouping
        ):  # a numeral would hide a shape
            plot.counts(
                visible.drawn.used, sized=visible.document.display.sizing is not Sizing.EQUAL
            )

    def _paint_main(self, axes: Plot) -> MarkedPlot:
        plot = self._marked(axes)
        visible, theme, drawn = self.visible, self.page.theme, self.visible.drawn
        used, best, mine = self._gliding()
        own_colour = colour_of(theme, visible.analysis.picked)
        if visible.document.display.tab is Tab.PREDICT and len(drawn.picked.points):
            plot.shade_outside(drawn.picked.points.bounds)
        if visible.best:
            self._paint_bands(plot, visible.best)
        for line, colour, layer in (best, own_colour, Layer.BEST), (mine, theme.player, Layer.MINE):
            squares, sticks = visible.sees_squares, visible.sees(Layer.RESIDUALS)
            if line:
                shown = self._arrived(Layer.SQUARES if squares else Layer.RESIDUALS, layer)
                shown *= (
                    0.4 if visible.drawn.grouping and not visible.drawn.focus else 1
                )  # behind the colours
                plot.residuals(used, line, colour.faded(shown), squares=squares, sticks=sticks)
        for _, line, colour, dash in self._other_lines():
            plot.trend(line, colour, 2.5, dash)
        paint_other_fits(plot, visible)
        if best:
            pooled = drawn.grouping and not drawn.focus  # dashed, to tell it from the groups' lines
            ink = theme.card.mixed(own_colour, self._arrived(Layer.BEST))
            plot.trend(best, ink, dash=14.0 if pooled else 0.0)
        if mine:
            plot.line(mine, theme.card.mixed(theme.player, self._arrived(Layer.MINE)))
        self._paint_points(plot, used)
        if visible.sees(Layer.MEAN) and (mean := visible.drawn.mean):
            plot.mean_point(*mean)
        if visible.document.display.tab is Tab.PREDICT:
            paint_read_off(plot, visible)
        return plot

    def _paint_points(self, plot: MarkedPlot, used: Points) -> None:
        visible, theme = self.visible, self.page.theme
        if visible.sees(Layer.POINTS):
            fitted = visible.analysis.used if visible.document.turned_back else used
            sizes = radii(visible.best, fitted, visible.document.display.sizing, plot.weight)
            drawn, shown = visible.drawn, self._arrived(Layer.POINTS)
            radius = usual_radius(drawn.points_of(None) if drawn.grouping else used) * plot.weight
            paint_out_of_focus(plot, drawn, radius)
            plot.hollow_points(drawn.excluded, len(drawn.plotted))
            for points, colour, marker, group in coloured_clouds(drawn, theme):
                own = (
                    sizes[drawn.places_in_use(group.rows)] if group and sizes is not None else sizes
                )
                ink = theme.card.mixed(colour, shown)
                plot.points(
                    points if group else used,
                    ink,
                    radius,
                    radii=own,
                    marker=marker,
                    crowd=len(drawn.plotted) if group else 0,
                )
            plot.selection(visible.drawn.plotted, visible)

    def _paint_bands(self, plot: MarkedPlot, fit: FittedModel) -> None:
        document = self.visible.document
        for layer in Layer.PREDICTION, Layer.CONFIDENCE:
            if self.visible.sees(layer):
                curve = Redrawn(fit, document.spec.scales, document.axis_scales)
                look = layer is Layer.PREDICTION, self._arrived(layer)
                place_band(self.page, plot.scale, curve, document.display.level, *look)

    def _other_lines(self) -> list[tuple[str, Drawable, Colour, float]]:
        visible, theme = self.visible, self.page.theme
        lines: list[tuple[str, Drawable, Colour, float]] = []
        if isinstance(visible.with_all, FittedModel):
            lines.append(("with all", visible.on_axes(visible.with_all), theme.quiet, 7.0))
        if visible.document.display.tab is Tab.ANOVA and visible.best and visible.analysis.mean:
            flat = Line.of(0.0, visible.analysis.mean[1])
            lines.append(("flat line", visible.on_axes(flat), theme.text, 7.0))
        if visible.pinned:
            lines.append(("pinned", visible.pinned, theme.player, 7.0))
        document = visible.document
        for (pin, pinned), dash in zip(
            pins(visible, self.before_drag).items(), DASHES, strict=False
        ):
            if isinstance(pinned.fit, FittedModel):
                name = fitting_name(pin, document.spec.scales, SHORT_NAMES)
                curve = redrawn(pinned.fit, pin.scales, document.axis_scales)
                lines.append((name, curve, theme.rival, dash))
        return lines

    def _gliding(self) -> tuple[Points, Drawable | None, Line | None]:
        """The points and both lines, on their way from where they were."""
        visible = self.visible
        used, mine = visible.drawn.used, visible.mine
        best = visible.on_axes(visible.best) if visible.best else None
        if self.arrival is None or self.arrival[0].view != visible.view:
            return used, best, mine
        before, share = self.arrival
        if (
            before.document.spec.excluded == visible.document.spec.excluded
            and not visible.drawn.grouping
        ):
            used = gliding_points(before.drawn.used, used, share)
        if best and before.line:
            best = towards(before.on_axes(before.line), best, share)
        if mine and before.mine:
            mine = before.mine.towards(mine, share)
        return used, best, mine

    def _arrived(self, *layers: Layer) -> float:
        return 1.0 if self.arrival is None or self.arrival[0].sees(*layers) else self.arrival[1]


@part
def _titled(page: Page, axis: Variable, letter: str, room: float) -> Variable:
    """On a small plot a title gives up its unit, or else its name, rather than being cut."""
    options = axis, replace(axis, unit=""), replace(axis, name=letter)
    fitting = (option for option in options if text_width(option.label, page.sizes.least) <= room)
    return next(fitting, replace(axis, name=letter, unit="") if page.compact else axis)
