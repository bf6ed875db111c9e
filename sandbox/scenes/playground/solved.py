"""“How is it solved?”: why misses are squared, then four steps, each with a picture."""

from collections.abc import Sequence
from functools import partial
from math import sqrt

import numpy as np

from sandbox.engine import Bounds, Fit, Line, Variable
from sandbox.scenes.common.nested_squares import LabelledSquare, NestedSquares
from sandbox.scenes.playground.derivation import steps
from sandbox.scenes.playground.model import PlaygroundState
from sandbox.ui import Page, Rect, Shortcut
from sandbox.ui.numbers import Notation
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Button, Dialog, Label, Tabs, Text
from sandbox.ui.widgets.layout import Column, Drawing, Row, Spacer, Widget


class HowItIsSolved(Dialog):
    title = "How is it solved?"
    width = 980

    def __init__(self, state: PlaygroundState) -> None:
        assert isinstance(state.fit, Fit)
        self.state, self.fit, self.index = state, state.fit, 0
        self.steps = {notation: steps(state, self.fit, notation) for notation in Notation}
        self.last = len(self.steps[Notation.MX_B]) - 1

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            *super().shortcuts(),
            Shortcut("right pagedown enter space", "", lambda: self.go(self.index + 1)),
            Shortcut("left pageup", "", lambda: self.go(self.index - 1)),
        ]

    def go(self, index: int) -> None:
        self.index = min(max(index, 0), self.last)

    def body(self, page: Page) -> Widget:
        theme, sizes = page.theme, page.sizes
        every = self.steps[page.settings.notation]
        step = every[self.index]
        tabs = {str(index): each.tab for index, each in enumerate(every)}
        live = theme.best if step.about_best or self.state.on_best else theme.player
        words = Column(
            Text(step.heading, sizes.heading, bold=True),
            Text(step.before),
            *(Label(formula, sizes.heading, bold=True) for formula in step.formulas),
            *(Text(line, sizes.sentence, live, bold=True) for line in step.live),
            Text(step.after, colour=theme.quiet),
            gap=sizes.padding * 0.9,
        )
        picture = Drawing(self._draw_picture, 330)
        return Column(
            Tabs("step", tabs, str(self.index), lambda key: self.go(int(key)), label="Step"),
            Column(words, picture)
            if page.narrow
            else Row(words, picture, weights=(7, 4.5), gap=sizes.padding * 1.4, top=True),
            gap=sizes.padding,
        )

    def footer(self, page: Page) -> Widget:
        back = partial(self.go, self.index - 1) if self.index else None
        done = self.index == self.last
        onward = self.close if done else partial(self.go, self.index + 1)
        forward = Button("next", "Done" if done else "Next", onward, "primary")
        return Row(Button("back", "Back", back), Spacer(0), forward, weights=(1, 2, 1))

    def _draw_picture(self, page: Page, rect: Rect) -> None:
        page.box(rect, None, page.sizes.radius, page.theme.rule)
        pictures = _three_misses, self._valley, self._valley, self._quadrants, self._split
        pictures[self.index](page, rect)

    def _valley(self, page: Page, rect: Rect) -> None:
        fit, theme, yours = self.fit, page.theme, self.state.line
        excess = max(fit.excess(yours).total, fit.sse) or self.state.view.y_span**2
        reach = max(1.25 * sqrt(excess) / sqrt(fit.sxx), abs(fit.slope) * 1e-9)
        top = fit.sse + fit.sxx * reach * reach
        view = Bounds(fit.slope - reach, fit.slope + reach, 0.0, top)
        axis = Variable(f"slope {page.settings.notation.slope}")
        plot = Plot.with_axes(page, rect, view, axis, Variable("SSE"))
        slopes = np.linspace(view.x_min, view.x_max, 60)
        plot.curve(slopes, fit.sse + (sqrt(fit.sxx) * (slopes - fit.slope)) ** 2, theme.quiet, 2.5)
        if self.index == 2:
            plot.line(Line.of(0.0, fit.sse), theme.best, 2, dash=7)
            plot.marker(fit.slope, fit.sse, theme.best)
            plot.label("level", fit.slope, fit.sse, theme.best)
        plot.marker(yours.slope, self.state.sse, theme.player)
        plot.label("you", yours.slope, self.state.sse, theme.player)

    def _quadrants(self, page: Page, rect: Rect) -> None:
        fit, theme = self.fit, page.theme
        plot = Plot.with_axes(page, rect, self.state.view)
        area, mean = plot.rect, plot.scale.to_screen(fit.mean_x, fit.mean_y)
        for corner in (area.right, area.top), (area.left, area.bottom):
            page.box(Rect.between(mean, corner), theme.best.faded(0.12))
        plot.line(fit.line, theme.best, 3)
        points = self.state.data.points
        plot.points(points, radius=4 if len(points) < 100 else None)
        plot.mean_point(fit.mean_x, fit.mean_y)
        plot.label("(x̄, ȳ)", fit.mean_x, fit.mean_y, theme.text)

    def _split(self, page: Page, rect: Rect) -> None:
        theme, fit = page.theme, self.fit
        areas = [
            LabelledSquare("yours", self.state.sse, theme.player),
            LabelledSquare("best", fit.sse, theme.best),
        ]
        NestedSquares(areas).place(page, rect.inset(page.sizes.padding))


def _three_misses(page: Page, rect: Rect) -> None:
    theme, size = page.theme, page.sizes.small
    inner = rect.inset(page.sizes.padding * 1.2)
    unit = inner.width / 6.8
    left, ground = inner.left, inner.centre[1] + 1.4 * unit
    for miss in 1, 2, 3:
        side = miss * unit
        for row in range(miss):
            for column in range(miss):
                cell = Rect(left + column * unit, ground - (row + 1) * unit, unit, unit)
                page.box(cell, theme.player.faded(0.22), 0, theme.player.faded(0.5))
        page.box(Rect(left + side - 1, ground - side, 2, side), theme.player)
        page.disc((left + side, ground - side), 5.5, theme.text)
        middle = left + side / 2
        page.text(f"{miss}", (middle, ground + size * 1.3), size, theme.quiet, align="centre")
        page.text(f"{miss**2}", (middle, ground - side - size), size, bold=True, align="centre")
        left += side + 0.4 * unit
    page.stroke((inner.left, ground), (inner.right, ground), colour=theme.player, width=3)
    page.text("miss", (inner.centre[0], ground + size * 2.8), size, theme.quiet, align="centre")
    page.text("area", (inner.centre[0], ground - 3 * unit - size * 2.6), size, align="centre")
