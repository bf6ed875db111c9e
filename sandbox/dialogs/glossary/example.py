"""The cloud that most of the pictures share."""

from sandbox.engine import Bounds, Fit, Points, fit_of
from sandbox.ui.plot.plot import Plot

VIEW = Bounds(0, 20, 0, 10)
SPREAD = (2.5, 1.4), (5.5, 5.6), (8.5, 2.6), (11.5, 7.9), (14.5, 5.2), (17.5, 8.7)


def fitted(*pairs: tuple[float, float]) -> tuple[Points, Fit]:
    points = Points.of(*pairs)
    return points, fit_of(points)


def draw_fit(plot: Plot, points: Points, fit: Fit, *, squares: bool, sticks: bool = True) -> None:
    plot.residuals(points, fit.line, plot.page.theme.best, squares=squares, sticks=sticks)
    plot.line(fit.line, plot.page.theme.best)
    plot.points(points)


def corner(plot: Plot, text: str) -> None:
    plot.label(text, VIEW.x_min, VIEW.y_max, plot.page.theme.text)
