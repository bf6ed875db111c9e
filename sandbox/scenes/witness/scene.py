"""The witness: the engine's checks at work, and a switch that gives them something to catch."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from sandbox.engine import Fit, Line, Points, Undefined, least_squares
from sandbox.engine.checks import FitFunction
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.scenes.witness.findings import (
    check_table,
    checks_banner,
    sentence,
    without_noise,
    worked_formula,
)
from sandbox.scenes.witness.model import KNOWN_CLOUDS, WitnessState
from sandbox.ui import Colour, Outcome, Page, PlaySound, Rect, Shortcut, Tween, ease_out
from sandbox.ui.digits import Digits
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Card, Text, Toggle


class WitnessScene(UndoableScene[WitnessState]):
    help = (
        "Four checks test the function that fits every scene; every other scene quietly runs the "
        "same four. Click one to plot its points, and drag them. The switch swaps in a formula "
        "with one term missing, in this lab only."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, WitnessState.showing("diagonal"))
        self._swing = Tween()

    @property
    def cloud(self) -> Points:
        return self.state.points

    @property
    def fit_function(self) -> FitFunction:
        return self.state.fit_function

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("f", "Plant or remove the fault", lambda: self.plant(not self.state.planted)),
            Shortcut("n", "Plot the next check’s points", self.show_next),
            Shortcut("r", "Start again", lambda: self.commit(WitnessState.showing("diagonal"))),
        ]

    def plant(self, planted: bool) -> Outcome:
        self._swing = self.animate(0.6)
        self.commit(replace(self.state, planted=planted))
        return PlaySound("miss" if self.state.failures else "success")

    def show(self, cloud: str) -> Outcome:
        return self.commit(WitnessState.showing(cloud, self.state.planted))

    def show_next(self) -> Outcome:
        names = list(KNOWN_CLOUDS)
        return self.show(names[(names.index(self.state.cloud) + 1) % len(names)])

    def layout(self, page: Page, rect: Rect) -> None:
        state, stage, theme, sizes = self.shown, Stage.of(page, rect), page.theme, page.sizes
        colour = theme.best if state.checks[-1].passed else theme.failed
        formula = worked_formula(page, state, colour)
        inner = stage.plot.inset(sizes.padding, sizes.gap)
        above, below = inner.split_y(-formula.height(page, inner.width), sizes.gap)
        page.box(Rect(below.left, above.bottom, below.width, 1), theme.rule)
        formula.place(page, below)
        note = "Drops −(Σx)², in this lab only."
        switch = Card(
            Toggle("fault", "Plant the fault", state.planted, self.plant, "f", theme.failed),
            None if page.compact else Text(note, sizes.small, theme.quiet),
            gap=0,
        )
        stage.panel(checks_banner(page, state), check_table(page, state, self.show), switch)
        self._draw_plot(page, stage.plot.split_y(above.bottom - stage.plot.top)[0], state, colour)
        stage.say(sentence(state, page.settings.notation.slope))

    def _draw_plot(self, page: Page, rect: Rect, state: WitnessState, colour: Colour) -> None:
        plot, points, line = Plot.with_axes(page, rect, state.view), state.points, state.line
        best, wrong = least_squares(points), not state.checks[-1].passed
        if isinstance(line, Undefined):
            page.readouts_of(slope=None, intercept=None, sse=None)
        else:
            page.readouts_of(slope=line.slope, intercept=line.intercept, sse=line.sse(points))
            self._draw_swing(plot, state, line, colour)
            plot.residuals(points, line, colour)
            if wrong and isinstance(best, Fit):
                plot.ghost(best.line, page.theme.best)
            plot.line(line, colour)
        plot.points(points, radius=7.5 * plot.weight)
        plot.draggable(points, lambda *to: self.preview(self.state.with_point(*to)))
        if isinstance(line, Line):
            printed = Line.of(round(line.slope, 12), round(line.intercept, 12))
            words = Digits.of(points).equation(printed, page.settings.notation)
            corner = state.view.x_min, state.view.y_max
            plot.label(f"{words}     SSE {without_noise(line.sse(points))}", *corner, colour)
            if wrong and isinstance(best, Fit):
                plot.label_line("least squares", best.line, page.theme.best)

    def _draw_swing(self, plot: Plot, state: WitnessState, line: Line, colour: Colour) -> None:
        """The line is already there, with its numbers; this is the fading wake of its swing."""
        before = replace(state, planted=not state.planted).line if self._swing.running else None
        if isinstance(before, Line):
            progress, x = self._swing.progress, np.linspace(plot.view.x_min, plot.view.x_max, 61)
            wake = before.towards(line, ease_out(progress))
            plot.band(x, wake.at(x), line.at(x), colour.faded(0.3 * (1 - progress)))
