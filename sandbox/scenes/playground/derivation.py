"""The words and live numbers of “How is it solved?”."""

from dataclasses import dataclass, replace

import numpy as np

from sandbox.engine.fit import Fit
from sandbox.scenes.playground.model import PlaygroundState
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import Notation, number, percent, value_of


@dataclass(frozen=True)
class DerivationStep:
    tab: str
    heading: str
    before: str
    formulas: list[str]
    live: list[str]  # the same with this cloud's numbers
    after: str
    about_best: bool = False  # the live numbers are the best line's, not the player's


def steps(state: PlaygroundState, fit: Fit, notation: Notation) -> list[DerivationStep]:
    m, b = notation.slope, notation.intercept
    miss = f"y − {m}x − {b}" if notation.slope_first else f"y − {b} − {m}x"
    line, excess = state.line, fit.excess(state.line)
    digits = Digits.of(state.data.points)
    slope, intercept = digits.slope_and_intercept(fit)
    your_slope, your_intercept = digits.slope_and_intercept(line)
    kept = max(len(value_of(slope).as_tuple().digits) + 1, 5)  # so that the quotient comes out
    top, bottom = number(fit.tidy.slope * fit.sxx, kept), number(fit.sxx, kept)
    from_means = digits.working((fit.mean_y, -fit.tidy.slope), fit.mean_x, Notation.A_BX).sum
    height = fit.height_error(line)
    if abs(height) <= fit.rounding:  # the flat line passes through the mean point, rounding apart
        height, excess = 0.0, replace(excess, height=0.0)
    by_intercept = 2 * fit.n * height
    by_slope = 2 * fit.sxx * (line.slope - fit.slope) + fit.mean_x * by_intercept
    return [
        DerivationStep(
            "Why?",
            "Why square the misses?",
            "Squaring stops misses above and below from cancelling, and makes a big miss count "
            "far more than a small one.",
            ["twice the miss → four times the area"],
            [_worst_miss(state)],
            "It also makes the total a smooth bowl, whose lowest point can be solved for directly, "
            "with no searching. The next four steps do that.",
        ),
        DerivationStep(
            "1  SSE",
            f"SSE is a function of {m} and {b}",
            f"The points are fixed. Only the slope {m} and the intercept {b} can change, so each "
            "pair of them gives one total.",
            [f"SSE({m}, {b}) = Σ({miss})²"],
            [f"SSE({your_slope}, {your_intercept}) = {number(state.sse)}"],
            f"That is your line now. The picture tries every other {m}, each at its best height.",
        ),
        DerivationStep(
            "2  Level",
            "Set both partial derivatives to zero",
            f"At its lowest point the bowl is level, both along {m} and along {b}.",
            [f"∂SSE/∂{b} = −2Σ({miss}) = 0", f"∂SSE/∂{m} = −2Σx({miss}) = 0"],
            [f"Your line: ∂/∂{b} = {number(by_intercept)},  ∂/∂{m} = {number(by_slope)}"],
            "These are the normal equations. The first says that the misses add up to zero, so the "
            "line passes through (x̄, ȳ).",
        ),
        DerivationStep(
            "3  Solve",
            f"Two centred sums give {m}, then {b}",
            f"Put {b} = ȳ − {m}x̄ into the second equation, and measure from the mean point.",
            [f"{m} = Σ(x − x̄)(y − ȳ) / Σ(x − x̄)²", f"{b} = ȳ − {m}x̄"],
            [
                f"{m} = {top} / {bottom} = {slope}",
                f"{b} = {from_means} = {intercept}",
            ],
            "Points in the shaded corners add to the top sum, and the others take away from it.",
            about_best=True,
        ),
        DerivationStep(
            "4  Only one",
            "Why nothing else is as good",
            "Any line’s SSE splits exactly into the best line’s and two squares: one for its error "
            "in height at x̄, one for its error in slope.",
            ["SSE = best + n·height² + Σ(x − x̄)²·tilt²"],
            [
                f"{number(state.sse)} = {number(fit.sse)} + {number(excess.height)} "
                f"+ {number(excess.tilt)}"
            ],
            "A square is never negative, and both are zero only for the least-squares line. So it "
            "is the one minimum.",
        ),
    ]


def _worst_miss(state: PlaygroundState) -> str:
    sizes = np.abs(state.line.residuals(state.data.points))
    if not state.sse or not (worst := float(sizes.max())):
        return "Your line misses nothing."
    of_misses, of_squares = worst / float(sizes.sum()), worst * worst / state.sse
    return f"Biggest miss: {percent(of_misses)} of the length, {percent(of_squares)} of the area"
