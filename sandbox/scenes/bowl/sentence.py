"""What the bowl's sentence says."""

from sandbox.engine.descent import Ending
from sandbox.scenes.bowl.model import Race
from sandbox.ui.numbers import count, number

WHY_DESCEND = (
    "Why descend at all? A model that is not linear in its parameters has no closed form, so "
    "training rolls down this same loss."
)
SHAPES = {
    "raw": "Every line is one place in the bowl, and its SSE is the height there. Drag the line, "
    "its marker or a point. Then race to the bottom.",
    "centred": "Measuring x from x̄ squares the valley to the axes: tilting the line no longer "
    "changes its best height. The best line is the same one.",
    "scaled": "Dividing x by its spread as well makes the bowl round, so downhill points straight "
    "at the bottom. The best line is the same one.",
}


def sentence(race: Race, racing: bool) -> str:
    if racing:
        solves = "solves for the bottom in one move"
        if not race.bowl.bottom:
            solves = "has no single bottom to find"
        return (
            f"The closed form {solves}. Gradient descent only feels which way is down, and "
            "takes a step."
        )
    if race.raced and race.descent.ending is Ending.DIVERGED:
        return _diverged(race)
    if race.bowl.bottom is None:
        return (
            "Every x is the same, so the bowl is a trough with no single bottom: every line "
            "through the mean point ties. Where descent stops depends on where it starts."
        )
    return _result(race) if race.following else SHAPES[race.measure]


def _diverged(race: Race) -> str:
    limit = number(race.bowl.step_limit, 3, trim=True)
    return (
        "Diverged: each step leaps right over the valley and lands at least as far up the other "
        f"side, so it never settles. This bowl needs a step size below {limit}."
    )


def _result(race: Race) -> str:
    descent, steps = race.descent, count(race.descent.steps, "step")
    zigzags = race.step_size > race.bowl.step_limit * 0.6
    if not descent.steps:
        return "Your line is at the bottom already. Drag it away, and race again."
    if descent.ending is Ending.UNFINISHED:
        if race.step_size > race.bowl.step_limit * 0.99:
            return f"Still zigzagging after {steps}: each one nearly undoes the last. Try smaller."
        cure = "a larger step size" if not zigzags else "centring and scaling x"
        return f"Still crawling after {steps}: the valley’s floor is nearly level. Try {cure}."
    moved = "zigzagged" if zigzags else "crawled" if descent.steps > 300 else "rolled"
    return f"Descent {moved} to the closed form’s line in {steps}. {WHY_DESCEND}"
