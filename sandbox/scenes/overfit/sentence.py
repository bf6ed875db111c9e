"""What the overfit lab's sentence says."""

from sandbox.scenes.overfit.model import OverfitState
from sandbox.ui.numbers import number, percent

NOTABLY = 1.25  # times the least error on the new points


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
