"""Overfit: raise a polynomial's degree until its squares vanish, then try it on new points."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import ceil

import numpy as np

from sandbox.engine import Points, Undefined, Variable
from sandbox.input.pointer import Gesture
from sandbox.scenes.common.gliding import gliding_points
from sandbox.scenes.common.nested_squares import LabelledSquare, NestedSquares
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.scenes.overfit.errors import draw_errors, draw_rings
from sandbox.scenes.overfit.model import VIEW, OverfitState
from sandbox.ui import Outcome, Page, PlaySound, Rect, Shortcut, Tween, lerp
from sandbox.ui.numbers import number, percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Button, Card, Row, Stat, Widget
from sandbox.ui.widgets.inputs import Slider

HIDDEN = Undefined("the new points are hidden")
CURVE_PIECES = 220
SHAPES = "flat", "straight line", "parabola", "cubic"
NOTABLY = 1.25  # times the least error on the new points


class OverfitScene(UndoableScene[OverfitState]):
    help = (
        "The curve is the least-squares polynomial of the chosen degree, fitted to the solid "
        "points, which you can drag. The hollow points come from the same source but take no part "
        "in the fit. The second plot shows the mean squared error on each kind, for every degree."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, OverfitState.deal(context.seed))
        self._reveal = Tween()

    @property
    def cloud(self) -> Points:
        return self.state.points

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("right up", "Raise the degree", partial(self.change_degree, 1)),
            Shortcut("left down", "Lower the degree", partial(self.change_degree, -1)),
            Shortcut("space", "Reveal or hide new points", self.toggle_new_points),
            Shortcut("n", "New sample", self.new_sample),
            Shortcut("r", "Start again", self.reset),
        ]

    def change_degree(self, by: int) -> Outcome:
        return self.commit(self.state.with_degree(self.state.degree + by), ease=0.25)

    def toggle_new_points(self) -> Outcome:
        self._reveal = self.animate(0.6)
        toggled = replace(self.state, revealed=not self.state.revealed)
        return [self.commit(toggled), PlaySound("tick")]

    def new_sample(self) -> Outcome:
        return self.commit(self.state.redealt(self.context.seed), ease=0.5)

    def reset(self) -> Outcome:
        return self.commit(OverfitState.deal(self.context.seed, self.state.dealt), ease=0.5)

    def blend(self, start: OverfitState, end: OverfitState, share: float) -> OverfitState:
        return replace(
            end,
            points=gliding_points(start.points, end.points, share),
            new_points=gliding_points(start.new_points, end.new_points, share),
            asked=lerp(start.asked, end.asked, share),
        )

    def layout(self, page: Page, rect: Rect) -> None:
        state, stage = self.shown, Stage.of(page, rect)
        stage.panel(self._degree(page, state), self._errors(page, state))
        if page.compact:
            data, errors = stage.plot.split_y(stage.plot.height * 0.62)
        else:
            data, errors = stage.plot.split_x(stage.plot.width * 0.55)
        revealed = self._reveal.progress * state.revealed
        self._draw_fit(page, data, state, revealed)
        self._make_choosable(draw_errors(page, errors, state, revealed))
        stage.say(sentence(self.state))

    def _preview_degree(self, degree: float) -> None:
        self.preview(self.state.with_degree(degree))

    def _make_choosable(self, errors: Plot) -> None:
        scale = errors.scale

        def pointed_at(gesture: Gesture) -> OverfitState:
            return self.state.with_degree(scale.to_data(gesture.pointer)[0])

        errors.background(
            "errors",
            on_click=lambda gesture: self.commit(pointed_at(gesture), ease=0.25),
            on_drag=lambda gesture: self.preview(pointed_at(gesture)),
            cursor="horizontal",
        )

    def _draw_fit(self, page: Page, rect: Rect, state: OverfitState, revealed: float) -> None:
        theme, points = page.theme, state.points
        plot = Plot.with_axes(page, rect, VIEW, Variable("" if page.compact else "x"))
        new = state.new_points.subset(np.arange(ceil(revealed * len(state.new_points))))
        plot.residuals(points, Points(points.x, state.curve(points.x)), theme.best)
        predicted = Points(new.x, state.curve(new.x))
        plot.residuals(new, predicted, theme.rival.faded(0.5), squares=False)
        # With the points' own x among its corners, even a wild curve is drawn through its fits.
        x = np.union1d(np.linspace(VIEW.x_min, VIEW.x_max, CURVE_PIECES + 1), points.x)
        plot.curve(x, state.curve(x), theme.best)
        draw_rings(plot, new)
        plot.points(points, radius=7 * plot.weight)
        plot.draggable(points, lambda *to: self.preview(self.state.with_point(*to)))

    def _degree(self, page: Page, state: OverfitState) -> Widget:
        theme, sizes, degree, sse = page.theme, page.sizes, state.degree, state.polynomials.sse
        page.readout("n", len(state.points))
        page.readout("top_degree", state.top_degree)
        areas = [LabelledSquare(f"degree {degree}", state.sse, theme.best)]
        if degree != 1 and state.top_degree:
            areas.insert(0, LabelledSquare("straight line", sse[1], theme.quiet, filled=False))
        name = f"{degree}: {SHAPES[degree]}" if degree < len(SHAPES) else str(degree)
        ends = 0, state.top_degree
        lower = partial(self.change_degree, -1) if degree else None
        higher = partial(self.change_degree, 1) if degree < state.top_degree else None
        up = Button("raise", "Raise", higher, "plain" if state.revealed else "primary")
        return Card(
            Slider("degree", "Degree", degree, name, *ends, self._preview_degree, step=1),
            Row(Button("lower", "Lower", lower), up),
            Stat("SSE", "sse", state.sse, number(state.sse), size=sizes.hero, term="sse"),
            NestedSquares(areas, least_height=50),
        )

    def _errors(self, page: Page, state: OverfitState) -> Widget:
        theme, seen = page.theme, float(state.seen_errors[state.degree])
        new = float(state.new_errors[state.degree]) if state.revealed else HIDDEN
        page.readout("best_degree", state.best_degree if state.revealed else None)
        is_next = state.degree == state.top_degree and not state.revealed
        label = "Hide new points" if state.revealed else "Reveal new points"
        deal = Button("new", "New sample", self.new_sample)
        return Card(
            Row(
                Stat("Error, fitted", "seen_error", seen, number(seen, 3), colour=theme.best),
                Stat("Error, new", "new_error", new, number(new, 3), colour=theme.rival),
            ),
            Button("reveal", label, self.toggle_new_points, "primary" if is_next else "plain"),
            Row(deal, Button("reset", "Reset", self.reset), weights=(3, 2)),
        )


def sentence(state: OverfitState) -> str:
    if not state.top_degree:
        return "Every x is the same, so only degree 0, the mean of y, can be fitted."
    return _on_new_points(state) if state.revealed else _on_fitted_points(state)


def _on_fitted_points(state: OverfitState) -> str:
    degree, sse, straight = state.degree, state.sse, state.polynomials.sse[1]
    if degree == 0:
        return "Degree 0 is the flat line at ȳ, which ignores x. Raise the degree."
    if not sse:
        return (
            f"SSE 0: degree {degree} passes through every point. A perfect model, then? Reveal new "
            "points from the same source."
        )
    if degree == state.top_degree:
        return (
            f"Some points share an x, so degree {degree} is the highest. It passes through the "
            "mean at each x, and no curve can do better. Now reveal new points."
        )
    if degree == 1:
        return "No straight line has a lower SSE than this one. But a curve may: raise the degree."
    if sse > straight * (1 - 1e-9):
        return (
            "No better than the straight line. SSE never rises with degree, but it can stay level."
        )
    return (
        f"Degree {degree} beats the best straight line’s SSE by {percent(1 - sse / straight)}. "
        "Keep going: raising the degree never raises SSE."
    )


def _on_new_points(state: OverfitState) -> str:
    degree, best = state.degree, state.best_degree
    times = float(state.new_errors[degree] / state.new_errors[best])
    if degree == best:
        return (
            f"Degree {degree} predicts these new points best. A model is judged on points that it "
            "has not seen, since SSE on its own points never rises with degree."
        )
    if times < NOTABLY:
        return f"On the new points, degree {degree} is close to the best, which is degree {best}."
    error = f"on new points its error is {number(times, 2)} times that of degree {best}"
    if degree < best:
        verdict = "is too stiff for this trend" if degree < 2 else "does worse here"
        return f"Degree {degree} {verdict}: {error}."
    return (
        f"Overfitted: degree {degree} bends to follow the noise in its own points, and {error}. "
        "A lower SSE does not mean a better model."
    )
