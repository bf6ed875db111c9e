"""The pictures of inference, drawn from one noisy sample."""

from collections.abc import Callable
from functools import cache

import numpy as np

from sandbox.dialogs.glossary.example import SPREAD, VIEW, corner, draw_fit, fitted
from sandbox.engine import Bounds, Floats, Line, Points, fit_of
from sandbox.engine.distribution import Bins, normal_scores
from sandbox.engine.inference import Side
from sandbox.engine.models.fitted import Anova
from sandbox.engine.models.straight import FittedLine
from sandbox.engine.resampling import Resampling, Shuffling, Trials, percentile_interval
from sandbox.engine.rows import Mask
from sandbox.engine.undefined import Undefined
from sandbox.ui import Rect, Scale
from sandbox.ui.numbers import fixed
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import view_around

LEVEL, TRIALS = 0.95, 300


@cache
def _sample() -> tuple[Points, FittedLine]:
    x = np.linspace(1, 19, 31)
    noise = normal_scores(np.sin(np.arange(31.0) ** 2))  # irregular, and the same everywhere
    points = Points(x, 4 + 0.09 * x + 1.4 * noise + 0.2 * np.cos(3 * x))
    return points, FittedLine(fit_of(points))


@cache
def _slopes(kind: type[Trials]) -> Floats:
    trials = kind(*_sample(), seed=1)
    return np.array([trials.slope(trial) for trial in range(TRIALS)])


def _tilted(plot: Plot, *slopes: float) -> None:
    """The sample and its line, with other lines through its mean point."""
    points, model = _sample()
    for slope in slopes:
        plot.ghost(Line(slope, model.fit.mean_x, model.fit.mean_y), plot.page.theme.selected)
    draw_fit(plot, points, model.fit, squares=False, sticks=False)


def _se(plot: Plot) -> None:
    slope = _sample()[1].terms[1]
    assert not isinstance(slope.se, Undefined)
    _tilted(plot, slope.estimate - slope.se, slope.estimate + slope.se)
    corner(plot, f"{fixed(slope.estimate, 3)} ± {fixed(slope.se, 3)}")


def _interval(plot: Plot) -> None:
    ends = _sample()[1].terms[1].interval(LEVEL)
    assert not isinstance(ends, Undefined)
    _tilted(plot, *ends)
    corner(plot, f"{LEVEL:.0%}: {fixed(ends[0], 3)} to {fixed(ends[1], 3)}")


def _t(plot: Plot) -> None:
    slope = _sample()[1].terms[1]
    _tilted(plot, 0.0)
    corner(plot, f"{fixed(slope.estimate, 4)} / {fixed(slope.se, 4)} = {fixed(slope.t, 1)}")


def _bands(plot: Plot) -> None:
    model, x = _sample()[1], np.linspace(VIEW.x_min, VIEW.x_max, 21)
    for new_point in True, False:
        half = model.band(x, LEVEL, new_point=new_point)
        assert not isinstance(half, Undefined)
        plot.band(x, model.at(x) - half, model.at(x) + half, plot.page.theme.best.faded(0.16))
    _tilted(plot)


def _bars(plot: Plot, values: Floats, width: float, marked: Mask | None = None) -> None:
    bins, theme = Bins.holding(values.min(), values.max(), width), plot.page.theme
    view = Bounds(bins.edge(-1), bins.edge(bins.size + 1), 0, 1.3 * bins.counts(values).max())
    scale = Scale(view, plot.rect)
    parts = [(values, theme.best), *([] if marked is None else [(values[marked], theme.selected)])]
    for part, colour in parts:
        for at, count in enumerate(bins.counts(part).tolist()):
            left, top = scale.to_screen(bins.edge(at), count)
            if count:
                plot.page.box(
                    Rect(left, top, width * scale.per_x - 2, plot.rect.bottom - top), colour
                )


def _histogram(plot: Plot) -> None:
    points, model = _sample()
    _bars(plot, model.residuals(points), 1.0)
    corner(plot, f"{model.n} residuals")


def _normal(plot: Plot) -> None:
    points, model = _sample()
    misses = model.residuals(points)
    dots = Points(normal_scores(misses), misses)
    pane = Plot(plot.page, Scale(view_around(dots), plot.rect))
    draw_fit(pane, dots, fit_of(dots), squares=False, sticks=False)


def _shuffle(plot: Plot) -> None:
    slopes = _slopes(Shuffling)
    extreme = Shuffling(*_sample(), seed=1).as_extreme(slopes, Side.BOTH)
    _bars(plot, slopes, 0.0125, extreme)
    corner(plot, f"{extreme.sum()} of {TRIALS} shuffles are as far from 0")


def _p(plot: Plot) -> None:
    slope, theme = _sample()[1].terms[1], plot.page.theme
    assert not isinstance(slope.t, Undefined)
    pane, df = Plot(plot.page, Scale(Bounds(-4, 4, 0, 1.3), plot.rect)), slope.degrees_of_freedom
    spans = (
        (-4, 4, theme.best.faded(0.3)),
        (-4, -slope.t, theme.selected),
        (slope.t, 4, theme.selected),
    )
    for start, end, colour in spans:
        t = np.linspace(start, end, 60)
        pane.band(t, 0 * t, (1 + t * t / df) ** (-(df + 1) / 2), colour)
    corner(plot, f"beyond t = ±{fixed(slope.t, 2)}: p = {fixed(slope.p, 3)}")


def _resample(plot: Plot) -> None:
    slopes = _slopes(Resampling)
    ends = percentile_interval(slopes, LEVEL)
    assert not isinstance(ends, Undefined)
    _bars(plot, slopes, 0.0125, (slopes < ends[0]) | (slopes > ends[1]))
    corner(plot, f"the middle {LEVEL:.0%}: {fixed(ends[0], 3)} to {fixed(ends[1], 3)}")


def _split(plot: Plot) -> Anova:
    """The squares from the flat line to the fit, and from the fit to the points."""
    points, fit = fitted(*SPREAD)
    plot.residuals(Points(points.x, fit.line.at(points.x)), fit.flat, plot.page.theme.rival)
    plot.ghost(fit.flat, plot.page.theme.quiet)
    draw_fit(plot, points, fit, squares=True)
    anova = FittedLine(fit).anova
    assert not isinstance(anova, Undefined)
    return anova


def _anova(plot: Plot) -> None:
    ssr, sse, _, _ = _split(plot)
    corner(plot, f"{fixed(ssr + sse, 3)} = {fixed(ssr, 3)} + {fixed(sse, 3)}")


def _f(plot: Plot) -> None:
    ssr, sse, model_df, error_df = anova = _split(plot)
    squares = f"({fixed(ssr, 2)} / {model_df}) / ({fixed(sse, 2)} / {error_df})"
    corner(plot, f"{squares} = {fixed(anova.f, 1)}")


CHANCE_PICTURES: dict[str, Callable[[Plot], None]] = {
    "se": _se,
    "interval": _interval,
    "t": _t,
    "p": _p,
    "bands": _bands,
    "histogram": _histogram,
    "normal": _normal,
    "shuffle": _shuffle,
    "resample": _resample,
    "anova": _anova,
    "f": _f,
}
