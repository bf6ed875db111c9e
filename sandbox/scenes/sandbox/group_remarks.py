"""What the sandbox says of the groups beside the whole."""

from sandbox.engine.models.fitted import FittedModel, straight
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.model.analysis import NamedFit
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_for
from sandbox.ui.numbers import count

HINT = "Pick a row of the groups to focus on it."
CLEARLY = 1.05  # slopes in a smaller ratio than this look alike


def group_remark(visible: VisibleResults) -> str:
    analysis = visible.analysis
    if analysis.grouping is None:
        return ""
    told = "" if visible.figures is None else _comparison(visible)
    return " ".join(filter(None, (told or HINT, *_left_out(visible))))


def _comparison(visible: VisibleResults) -> str:
    (pooled, *groups), picked = visible.analysis.fits, visible.analysis.picked
    whole, slopes = _slope(pooled), [slope for slope in map(_slope, groups) if slope is not None]
    if whole is None:
        return ""
    if picked is not pooled:
        if _slope(picked) is None:
            return ""
        own, everyone = _printed(visible, picked), _printed(visible, pooled)
        return f"For {picked.name} alone the slope is {own}. With all the points it is {everyone}."
    if len(slopes) < 2:
        return ""
    every = (
        "every group"
        if len(slopes) == len(groups) and not _smaller(visible)
        else "every group with a line"
    )
    if all(slope * whole < 0 for slope in slopes):
        own, pooled_way = ("rises", "falls") if whole < 0 else ("falls", "rises")
        return f"Within {every} the line {own}, yet pooled it {pooled_way}: Simpson’s paradox."
    if against := [fit.name for fit in groups if (_slope(fit) or 0) * whole < 0]:
        way = "rises" if whole < 0 else "falls"
        unlike = f"unlike the pooled line, that of {_listed(against)} {way}"
        return f"The groups and the whole disagree: {unlike}."
    sizes = [abs(slope) for slope in slopes]
    if not min(sizes) / CLEARLY <= abs(whole) <= max(sizes) * CLEARLY:
        way = "steeper" if abs(whole) > abs(slopes[0]) else "shallower"
        return (
            f"The pooled line is {way} than that of {every}: it also follows the gaps between them."
        )
    return ""


def _left_out(visible: VisibleResults) -> list[str]:
    analysis, told = visible.analysis, []
    assert analysis.grouping
    lineless = [fit for fit in visible.fits[1:] if isinstance(fit.model, Undefined)]
    for fit in lineless[:1]:
        assert isinstance(fit.model, Undefined)
        reason = fit.model.reason if len(fit.points) else "none of its points counts"
        more = f" (nor for {len(lineless) - 1} more)" if lineless[1:] else ""
        told.append(f"No line for {fit.name}{more}: {reason}.")
    grey = [count(_smaller(visible), "smaller group")] if _smaller(visible) else []
    grey += [f"{count(analysis.grouping.lacking, 'row')} with no category"] * bool(
        analysis.grouping.lacking
    )
    return [*told, f"In grey, and counted only in All: {' and '.join(grey)}."] if grey else told


def _smaller(visible: VisibleResults) -> int:
    return visible.analysis.grouping.smaller if visible.analysis.grouping else 0


def _slope(fit: NamedFit) -> float | None:
    """A slope that is only rounding error has no sign."""
    if not isinstance(fit.model, FittedModel) or (line := straight(fit.model)) is None:
        return None
    return 0.0 if abs(line.slope) * fit.points.bounds.x_span <= fit.model.rounding else line.slope


def _printed(visible: VisibleResults, fit: NamedFit) -> str:
    assert isinstance(fit.model, FittedModel)
    return digits_for(visible, fit).slope(fit.model)


def _listed(names: list[str]) -> str:
    return " and ".join(names) if len(names) <= 2 else f"{names[0]} and {len(names) - 1} more"
