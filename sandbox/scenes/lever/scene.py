"""The lever: drag one point, and see what it does to the line."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from sandbox.engine.influence import slope_change_on_adding
from sandbox.engine.points import Points
from sandbox.input.pointer import Gesture
from sandbox.memo import memoised
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.common.stage import Stage, equation_label
from sandbox.scenes.lever import model
from sandbox.scenes.lever.missions import mission_list
from sandbox.scenes.lever.model import FIXED_POINTS, VIEW, Lever, Missions, fit_without
from sandbox.scenes.lever.verdict import verdict
from sandbox.ui import Colour, Outcome, Page, PlaySound, Rect, Scale, Shortcut, Tween, lerp
from sandbox.ui.numbers import decimal, fixed
from sandbox.ui.plot.plot import Plot
from sandbox.ui.shapes import Pixels
from sandbox.ui.widgets import Button, Card, Label, Row, Stat, Toggle, Widget, confetti


class LeverScene(UndoableScene[Lever]):
    help = (
        "Drag the pink point. The further it is from x̄, the longer its lever arm, and the more a "
        "move up or down turns the line. The dashed line is the fit without it."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, Lever.on_trend())
        self.missions = Missions()  # undo moves the point back, but takes no mission away
        self.shading = False
        self._celebration = Tween()

    @property
    def cloud(self) -> Points:
        return self.state.points

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("s", "Shade where a point pulls", lambda: self._shade(not self.shading)),
            Shortcut("r", "Start again", self.reset),
        ]

    def reset(self) -> Outcome:
        self.missions = Missions()
        return self.commit(Lever.on_trend(), ease=0.4)

    def blend(self, start: Lever, end: Lever, share: float) -> Lever:
        return Lever(lerp(start.x, end.x, share), lerp(start.y, end.y, share))

    def layout(self, page: Page, rect: Rect) -> None:
        lever, stage = self.shown, Stage.of(page, rect)
        self._draw_plot(page, stage.plot, lever)
        stage.panel(_numbers(page, lever), self._missions(page))
        stage.say(verdict(lever))

    def _shade(self, on: bool) -> None:
        self.shading = on

    def _drag(self, scale: Scale, gesture: Gesture) -> Outcome:
        lever, before = Lever(*scale.to_data_in_view(gesture.position)), self.missions.done
        self.missions = self.missions.after(self.state).after(lever)
        self.preview(lever)
        if self.missions.done == before:
            return None
        self._celebration = self.animate(1.0)
        return PlaySound("win" if all(self.missions.done) else "success")

    def _draw_plot(self, page: Page, rect: Rect, lever: Lever) -> None:
        theme, fit = page.theme, lever.fit
        plot = Plot.with_axes(page, rect, VIEW)
        if self.shading:
            plot.shading(_pull(theme.selected))
        self._mark_zones(plot)
        plot.residuals(FIXED_POINTS, fit.line, theme.best)
        plot.residuals(Points.of((lever.x, lever.y)), fit.line, theme.selected)
        plot.ghost(fit_without().line, theme.quiet)
        plot.line(fit.line, theme.best)
        arm_middle = _draw_arm(plot, lever)
        plot.points(FIXED_POINTS, radius=5.5 * plot.weight)
        plot.mean_point(fit.mean_x, fit.mean_y)
        drag = partial(self._drag, plot.scale)
        plot.handle(
            "point",
            lever.x,
            lever.y,
            theme.selected,
            drag,
            label="The pink point",
            fill=theme.selected,
        )
        page.readout("arm", lever.x - fit.mean_x)
        plot.label(f"lever arm {fixed(abs(lever.x - fit.mean_x), 1)}", *arm_middle, theme.selected)
        plot.label("(x̄, ȳ)", fit.mean_x, fit.mean_y, theme.text)
        plot.label_line("without it", fit_without().line, theme.quiet)
        if self.shading:
            corner = VIEW.x_min, VIEW.y_max
            plot.label("Deeper pink turns the line more", *corner, theme.text)
        confetti(page, plot.scale.to_screen(lever.x, lever.y), self._celebration.progress, 130)

    def _mark_zones(self, plot: Plot) -> None:
        """Show where the next wiggle belongs."""
        centre, done = fit_without().mean_x, self.missions.done
        zones = [(centre - model.CENTRE_REACH, 2 * model.CENTRE_REACH)]
        if done[0]:
            zones = [(x, model.EDGE_REACH) for x in (VIEW.x_min, VIEW.x_max - model.EDGE_REACH)]
        for left, width in [] if all(done[:2]) else zones:
            zone = plot.rect._replace(left=plot.scale.across(left), width=width * plot.scale.per_x)
            plot.page.box(zone, plot.page.theme.passed.faded(0.07))

    def _missions(self, page: Page) -> Widget:
        theme, missions = page.theme, self.missions
        title = Label(f"Missions: {sum(missions.done)} of 3", page.sizes.small, theme.quiet)
        return Card(
            Row(title, Button("reset", "Reset", self.reset, "link", hug=True, small=True)),
            *mission_list(page, missions),
            Toggle("shading", "Shade the pull", self.shading, self._shade, "s", theme.selected),
            gap=page.sizes.gap * (0.6 if page.compact else 0.8),
        )


def _numbers(page: Page, lever: Lever) -> Widget:
    theme, fit, point = page.theme, lever.fit, lever.influence
    page.readout("n", fit.n)
    page.readout("sse", fit.sse)
    page.readout("influential", lever.influential)
    pink, cooks = theme.selected, point.cooks_distance
    leverage = point.leverage
    return Card(
        None if page.compact else Label("The least-squares line", page.sizes.small, theme.quiet),
        equation_label(page, fit, lever.points, theme.best),
        Row(
            Stat(
                page.settings.notation.worded("Slope"),
                "slope",
                fit.slope,
                fixed(fit.slope, 3),
                term="slope",
            ),
            Stat("R²", "r2", fit.r2, decimal(fit.r2, 2), term="r2"),
        ),
        Row(
            Stat(
                "Leverage", "leverage", leverage, fixed(leverage, 2), colour=pink, term="leverage"
            ),
            Stat("Cook’s D", "cooks", cooks, fixed(cooks, 2), colour=pink, term="influential"),
        ),
    )


def _draw_arm(plot: Plot, lever: Lever) -> tuple[float, float]:
    """A beam near the foot of the plot, from x̄ to the point. Returns its middle."""
    page, scale, fit, height = plot.page, plot.scale, lever.fit, VIEW.y_min + VIEW.y_span * 0.07
    pink = page.theme.selected
    start, tip = scale.to_screen(fit.mean_x, height), scale.to_screen(lever.x, height)
    faint = page.theme.card.mixed(page.theme.quiet, 0.5)
    page.stroke(scale.to_screen(fit.mean_x, fit.mean_y), start, colour=faint, dash=4)
    page.stroke(scale.to_screen(lever.x, lever.y), tip, colour=faint, dash=4)
    page.stroke(start, tip, colour=pink, width=4 * plot.weight)
    page.disc(tip, 4.5, pink)
    page.disc(start, 4.5, page.theme.text)
    return (fit.mean_x + lever.x) / 2, height


@memoised
def _pull(colour: Colour) -> Pixels:
    x = np.linspace(VIEW.x_min, VIEW.x_max, 204)
    y = np.linspace(VIEW.y_max, VIEW.y_min, 130)[:, None]
    turn = np.abs(slope_change_on_adding(fit_without(), x, y))
    rgba = np.empty((*turn.shape, 4), np.uint8)
    rgba[..., :3] = colour[:3]
    rgba[..., 3] = 100 * (turn / turn.max()) ** 0.8
    return Pixels(rgba)
