"""A small plot for each term. Every line and number in one comes from the engine."""

from collections.abc import Callable
from math import copysign

from sandbox.engine import Bounds, Fit, Points, fit_of
from sandbox.engine.fit import leverage
from sandbox.ui import Page, Rect, Scale
from sandbox.ui.numbers import fixed, signed
from sandbox.ui.plot.plot import Plot

VIEW = Bounds(0, 20, 0, 10)
SPREAD = (2.5, 1.4), (5.5, 5.6), (8.5, 2.6), (11.5, 7.9), (14.5, 5.2), (17.5, 8.7)
HUDDLE = (2, 2.6), (3, 4.2), (4, 2.9), (5, 4.9), (6, 3.8), (7, 5.4), (8, 4.6)


def draw_picture(term: str, page: Page, rect: Rect) -> None:
    page.box(rect, page.theme.page, page.sizes.radius)
    _PICTURES[term](Plot(page, Scale(VIEW, rect.inset(page.sizes.gap))))


def _fitted(*pairs: tuple[float, float]) -> tuple[Points, Fit]:
    points = Points.of(*pairs)
    return points, fit_of(points)


def _draw_fit(plot: Plot, points: Points, fit: Fit, *, squares: bool, sticks: bool = True) -> None:
    plot.residuals(points, fit.line, plot.page.theme.best, squares=squares, sticks=sticks)
    plot.line(fit.line, plot.page.theme.best)
    plot.points(points)


def _corner(plot: Plot, text: str) -> None:
    plot.label(text, VIEW.x_min, VIEW.y_max, plot.page.theme.text)


def _residual(plot: Plot) -> None:
    (points, fit), pink = _fitted(*SPREAD), plot.page.theme.selected
    size = plot.page.sizes.small
    _draw_fit(plot, points, fit, squares=False)
    for x, y in SPREAD[2:4]:
        plot.residuals(Points.of((x, y)), fit.line, pink, squares=False)
        plot.marker(x, y, pink)
        miss = y - fit.line.at(x)
        beyond = plot.scale.to_screen(x, y + copysign(1.1, miss))
        plot.page.text(f"e = {signed(miss, 2)}", beyond, size, pink, bold=True, align="centre")


def _sse(plot: Plot) -> None:
    points, fit = _fitted(*SPREAD)
    _draw_fit(plot, points, fit, squares=True)
    _corner(plot, f"total area {fixed(fit.sse, 1)}")


def _r2(plot: Plot) -> None:
    (points, fit), quiet = _fitted(*SPREAD), plot.page.theme.quiet
    plot.residuals(points, fit.flat, quiet, sticks=False)
    plot.ghost(fit.flat, quiet)
    _draw_fit(plot, points, fit, squares=True)
    _corner(plot, f"1 − {fixed(fit.sse, 1)} / {fixed(fit.sst, 1)} = {fixed(fit.r2, 2)}")
    plot.label_line("flat line", fit.flat, quiet)


def _normal_equations(plot: Plot) -> None:
    points, fit = _fitted(*SPREAD)
    _draw_fit(plot, points, fit, squares=False)
    plot.mean_point(fit.mean_x, fit.mean_y)
    misses = fit.line.residuals(points)
    above, below = float(misses[misses > 0].sum()), float(misses[misses < 0].sum())
    _corner(plot, f"above: {signed(above, 2)}")
    plot.label(f"below: {signed(below, 2)}", VIEW.x_max, VIEW.y_min, plot.page.theme.text)


def _leverage(plot: Plot) -> None:
    far, page = (18.0, 8.2), plot.page
    (points, fit), pink = _fitted(*HUDDLE, far), page.theme.selected
    arm = [plot.scale.to_screen(x, 1) for x in (fit.mean_x, far[0])]
    for foot, top in zip(arm, ((fit.mean_x, fit.mean_y), far), strict=True):
        page.stroke(foot, plot.scale.to_screen(*top), colour=page.theme.quiet, dash=4)
    page.stroke(*arm, colour=pink, width=4)
    _draw_fit(plot, points, fit, squares=False, sticks=False)
    plot.mean_point(fit.mean_x, fit.mean_y)
    plot.marker(*far, pink)
    plot.label(f"h = {fixed(leverage(fit, far[0]), 2)}", *far, pink)
    plot.label("far from x̄", (fit.mean_x + far[0]) / 2, 1, pink)


def _influential(plot: Plot) -> None:
    far, theme = (18.0, 1.2), plot.page.theme
    (points, fit), without = _fitted(*HUDDLE, far), _fitted(*HUDDLE)[1].line
    plot.ghost(without, theme.quiet)
    _draw_fit(plot, points, fit, squares=False, sticks=False)
    plot.marker(*far, theme.selected)
    plot.label_line(f"without it: slope {fixed(without.slope, 2)}", without, theme.quiet)
    plot.label_line(f"with it: {fixed(fit.slope, 2)}", fit.line, theme.best)


_PICTURES: dict[str, Callable[[Plot], None]] = {
    "residual": _residual,
    "sse": _sse,
    "r2": _r2,
    "normal_equations": _normal_equations,
    "leverage": _leverage,
    "influential": _influential,
}
