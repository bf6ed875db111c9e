"""A small plot for each term. Every line and number in one comes from the engine."""

from collections.abc import Callable
from math import copysign

import numpy as np

from sandbox.dialogs.glossary.chance_pictures import CHANCE_PICTURES
from sandbox.dialogs.glossary.example import SPREAD, VIEW, corner, draw_fit, fitted
from sandbox.engine import Fit, Points, fit_of
from sandbox.engine.fit import leverage
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.undefined import Undefined
from sandbox.ui import Page, Rect, Scale
from sandbox.ui.numbers import fixed, signed
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import view_around

HUDDLE = (2, 2.6), (3, 4.2), (4, 2.9), (5, 4.9), (6, 3.8), (7, 5.4), (8, 4.6)


def draw_picture(term: str, page: Page, rect: Rect) -> None:
    page.box(rect, page.theme.page, page.sizes.radius)
    _PICTURES[term](Plot(page, Scale(VIEW, rect.inset(page.sizes.gap))))


def _residual(plot: Plot) -> None:
    (points, fit), pink = fitted(*SPREAD), plot.page.theme.selected
    size = plot.page.sizes.small
    draw_fit(plot, points, fit, squares=False)
    for x, y in SPREAD[2:4]:
        plot.residuals(Points.of((x, y)), fit.line, pink, squares=False)
        plot.marker(x, y, pink)
        miss = y - fit.line.at(x)
        beyond = plot.scale.to_screen(x, y + copysign(1.1, miss))
        plot.page.text(f"e = {signed(miss, 2)}", beyond, size, pink, bold=True, align="centre")


def _sse(plot: Plot) -> None:
    points, fit = fitted(*SPREAD)
    draw_fit(plot, points, fit, squares=True)
    corner(plot, f"total area {fixed(fit.sse, 1)}")


def _r2(plot: Plot) -> None:
    (points, fit), quiet = fitted(*SPREAD), plot.page.theme.quiet
    plot.residuals(points, fit.flat, quiet, sticks=False)
    plot.ghost(fit.flat, quiet)
    draw_fit(plot, points, fit, squares=True)
    corner(plot, f"1 − {fixed(fit.sse, 1)} / {fixed(fit.sst, 1)} = {fixed(fit.r2, 2)}")
    plot.label_line("flat line", fit.flat, quiet)


def _normal_equations(plot: Plot) -> None:
    points, fit = fitted(*SPREAD)
    draw_fit(plot, points, fit, squares=False)
    plot.mean_point(fit.mean_x, fit.mean_y)
    misses = fit.line.residuals(points)
    above, below = float(misses[misses > 0].sum()), float(misses[misses < 0].sum())
    corner(plot, f"above: {signed(above, 2)}")
    plot.label(f"below: {signed(below, 2)}", VIEW.x_max, VIEW.y_min, plot.page.theme.text)


def _leverage(plot: Plot) -> None:
    far, page = (18.0, 8.2), plot.page
    (points, fit), pink = fitted(*HUDDLE, far), page.theme.selected
    arm = [plot.scale.to_screen(x, 1) for x in (fit.mean_x, far[0])]
    for foot, top in zip(arm, ((fit.mean_x, fit.mean_y), far), strict=True):
        page.stroke(foot, plot.scale.to_screen(*top), colour=page.theme.quiet, dash=4)
    page.stroke(*arm, colour=pink, width=4)
    draw_fit(plot, points, fit, squares=False, sticks=False)
    plot.mean_point(fit.mean_x, fit.mean_y)
    plot.marker(*far, pink)
    plot.label(f"h = {fixed(leverage(fit, far[0]), 2)}", *far, pink)
    plot.label("far from x̄", (fit.mean_x + far[0]) / 2, 1, pink)


def _influential(plot: Plot) -> None:
    far, theme = (18.0, 1.2), plot.page.theme
    (points, fit), without = fitted(*HUDDLE, far), fitted(*HUDDLE)[1].line
    plot.ghost(without, theme.quiet)
    draw_fit(plot, points, fit, squares=False, sticks=False)
    plot.marker(*far, theme.selected)
    plot.label_line(f"without it: slope {fixed(without.slope, 2)}", without, theme.quiet)
    plot.label_line(f"with it: {fixed(fit.slope, 2)}", fit.line, theme.best)


def _rule(plot: Plot, text: str, *ends: tuple[float, float]) -> None:
    """A measured length, with words at its middle."""
    pink = plot.page.theme.selected
    plot.page.stroke(*(plot.scale.to_screen(*end) for end in ends), colour=pink, width=3)
    plot.label(text, (ends[0][0] + ends[1][0]) / 2, (ends[0][1] + ends[1][1]) / 2, pink)


def _plain(plot: Plot, *pairs: tuple[float, float]) -> Fit:
    points, fit = fitted(*(pairs or SPREAD))
    draw_fit(plot, points, fit, squares=False, sticks=False)
    return fit


def _slope(plot: Plot) -> None:
    fit = _plain(plot)
    low, high = fit.line.at(6.0), fit.line.at(16.0)
    _rule(plot, "run 10", (6, low), (16, low))
    _rule(plot, f"rise {fixed(high - low, 2)}", (16, low), (16, high))
    corner(plot, f"{fixed(high - low, 2)} ÷ 10 = {fixed(fit.slope, 3)}")


def _intercept(plot: Plot) -> None:
    fit, theme = _plain(plot), plot.page.theme
    plot.page.stroke(*(plot.scale.to_screen(0, y) for y in (0, 10)), colour=theme.quiet, width=2)
    plot.marker(0, fit.intercept, theme.selected)
    plot.label(f"(0, {fixed(fit.intercept, 2)})", 0, fit.intercept, theme.selected)


def _s(plot: Plot) -> None:
    points, fit = fitted(*SPREAD)
    assert not isinstance(fit.s, Undefined)
    for side in -1, 1:
        plot.ghost(fit.line.raised(side * fit.s), plot.page.theme.selected)
    draw_fit(plot, points, fit, squares=False)
    corner(plot, f"the line ± s, where s = {fixed(fit.s, 2)}")


def _mean(plot: Plot) -> None:
    fit = _plain(plot)
    x, y = fit.mean_x, fit.mean_y
    plot.mean_point(x, y)
    plot.label(f"({fixed(x, 1)}, {fixed(y, 1)})", x, y, plot.page.theme.text)


def _spread(plot: Plot) -> None:
    points, fit = fitted(*SPREAD)
    x, y = fit.mean_x, fit.mean_y
    plot.points(points)
    plot.mean_point(x, y)
    _rule(plot, f"sx = {fixed(fit.sx, 2)}", (x, y), (x + fit.sx, y))
    _rule(plot, f"sy = {fixed(fit.sy, 2)}", (x, y), (x, y - fit.sy))


def _panes(plot: Plot, clouds: dict[str, Points]) -> None:
    """Side by side, each with its line and its r."""
    page, width = plot.page, plot.rect.width / len(clouds)
    for at, (name, points) in enumerate(clouds.items()):
        rect = plot.rect._replace(left=plot.rect.left + at * width, width=width).inset(8, 0)
        area, foot = rect.split_y(-page.sizes.small * 1.4)
        fit = fit_of(points)
        pane = Plot(page, Scale(view_around(points), area))
        draw_fit(pane, points, fit, squares=False, sticks=False)
        page.text(f"{name}r = {fixed(fit.r, 2)}", foot.centre, page.sizes.small, align="centre")


def _r(plot: Plot) -> None:
    points, fit = fitted(*SPREAD)
    misses = fit.line.residuals(points)
    clouds = (Points(points.x, misses + tilt * points.x) for tilt in (-1.5, 0, 0.25))
    _panes(plot, dict(zip(("strong: ", "none: ", "moderate: "), clouds, strict=True)))


def _scale(plot: Plot) -> None:
    x = np.arange(1.0, 8)
    _panes(plot, {"y: ": Points(x, 2**x), "ln y: ": Points(x, np.log(2**x))})


def _extrapolation(plot: Plot) -> None:
    fit, theme = _plain(plot, *HUDDLE), plot.page.theme
    edge = max(x for x, _ in HUDDLE)
    ends = (plot.scale.to_screen(edge, y) for y in (VIEW.y_min, VIEW.y_max))
    plot.page.stroke(*ends, colour=theme.quiet, dash=4)
    plot.marker(17, height := fit.line.at(17.0), theme.selected)
    plot.label(f"ŷ = {fixed(height, 1)}?", 17, height, theme.selected)
    plot.label("the data end here", edge, 1, theme.quiet)


def _simpson(plot: Plot) -> None:
    theme = plot.page.theme
    groups = [[(x + across, y + up) for x, y in HUDDLE] for across, up in ((0, 3.5), (10, -1.5))]
    pooled = fitted(*groups[0], *groups[1])[1]
    plot.ghost(pooled.line, theme.best)
    for pairs, colour in zip(groups, theme.groups, strict=False):
        points, fit = fitted(*pairs)
        plot.curve(points.x, fit.line.at(points.x), colour)
        plot.points(points, colour)
        plot.label(signed(fit.slope, 2), *pairs[-1], colour)
    plot.label_line(f"pooled: {signed(pooled.slope, 2)}", pooled.line, theme.best)


def _df(plot: Plot) -> None:
    fit = FittedLine(_plain(plot))
    corner(plot, f"{fit.n} points − {len(fit.powers)} coefficients = {fit.df}")


_PICTURES: dict[str, Callable[[Plot], None]] = {
    **CHANCE_PICTURES,
    "slope": _slope,
    "intercept": _intercept,
    "s": _s,
    "mean": _mean,
    "spread": _spread,
    "r": _r,
    "scale": _scale,
    "extrapolation": _extrapolation,
    "simpson": _simpson,
    "df": _df,
    "residual": _residual,
    "sse": _sse,
    "r2": _r2,
    "normal_equations": _normal_equations,
    "leverage": _leverage,
    "influential": _influential,
}
