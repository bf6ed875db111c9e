"""The sentence under the playground's plot."""

from sandbox.engine import Fit, Line, Undefined
from sandbox.engine.scoring import TIE, Flaw, main_flaw
from sandbox.scenes.playground.model import PlaygroundState
from sandbox.ui.numbers import decimal, percent

FLAWS = {
    Flaw.HIGH: "too high",
    Flaw.LOW: "too low",
    Flaw.REVERSED: "tilted the wrong way",
    Flaw.STEEP: "too steep",
    Flaw.SHALLOW: "too shallow",
}


def sentence(state: PlaygroundState, revealed: bool) -> str:
    fit, r2 = state.fit, state.r2
    if isinstance(fit, Undefined):
        return f"No best line: {fit.reason}."
    if state.on_best and state.attempt:
        return f"No straight line has a smaller SSE. {_verdict(fit, state.attempt)}"
    if state.line == fit.flat and state.data.note:
        return state.data.note
    if isinstance(r2, Undefined):
        return f"R² is undefined: {r2.reason}."
    if state.line == fit.flat:
        return "Each square’s area is one squared miss. Drag a white handle to shrink the total."
    if r2 < 0:
        return "R² is negative: this line misses by more than the flat line through ȳ does."
    over = fit.over_par(state.line)
    if revealed and not isinstance(over, Undefined):
        return f"Every other line costs more: this one’s SSE is {percent(over)} above the best."
    return (
        f"Your squares leave {percent(r2)} of the flat line’s square empty, so R² is "
        f"{decimal(r2, 2)}. Can you shrink them further?"
    )


def _verdict(fit: Fit, attempt: Line) -> str:
    over = fit.over_par(attempt)
    if isinstance(over, Undefined):
        return "It passes through every point."
    if attempt == fit.flat:
        return f"It removes {percent(fit.r2)} of the flat line’s squares: that is R²."
    if over <= TIE:
        return f"And you found it by eye, to within {TIE:.1%}!"
    return f"Your try had {percent(over)} more, mostly from being {FLAWS[main_flaw(fit, attempt)]}."
