"""What the Test tab's figures say, as the sentence under the plot."""

from sandbox.engine.fit import PERFECT_FIT
from sandbox.engine.inference import Coefficient, Side
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.resampling import percentile_interval
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.model.display import Display, Tab
from sandbox.scenes.sandbox.model.pile import Pile
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import amount, digits_of, level_name, name_and_unit
from sandbox.scenes.sandbox.sentences import IS
from sandbox.ui.numbers import count, number
from sandbox.ui.report import p_value
from sandbox.ui.rounding import interval_ends, sums_of_squares

LEAST_FOR_P = 100  # shuffles
AS_EXTREME = {Side.BOTH: "as far from 0", Side.LOWER: "as low", Side.HIGHER: "as high"}


def verdict(visible: VisibleResults, pile: Pile | None) -> str:
    """Empty where the usual sentence has more to say."""
    fit, display = visible.figures, visible.document.display
    if display.tab not in (Tab.TEST, Tab.ANOVA) or not isinstance(fit, FittedModel):
        return ""
    if pile and pile.flight and pile.flight.end is not None:
        return _one_trial(pile)
    if pile and not pile.outdated and display.tab is Tab.TEST:
        return _shuffles(visible, pile) if pile.shuffled else _resamples(visible, pile)
    if display.selected:
        return ""
    if display.tab is Tab.ANOVA or isinstance(fit.slope, Undefined):
        return _variance(visible, fit)
    return _interval(visible, fit.slope)


def tally(pile: Pile, display: Display) -> str:
    """The pile's result in a few characters."""
    if pile.outdated or not len(pile.landed):
        return ""
    if pile.shuffled:
        return f"{pile.as_extreme(display.side):,} of {len(pile.landed):,}"
    ends = percentile_interval(pile.landed, display.level)
    if pile.pouring or isinstance(ends, Undefined):
        return count(len(pile.landed), pile.noun)
    return " to ".join(interval_ends(*ends, digits=2))


def slope_interval(slope: Coefficient, level: float) -> tuple[float, float] | Undefined:
    return PERFECT_FIT if slope.se == 0 else slope.interval(level)


def p_statement(p: float | Undefined) -> str:
    """`p = 0.0138`, and never 0 or 1 by rounding."""
    text = ">0.9999" if not isinstance(p, Undefined) and 0.9999 < p < 1 else p_value(p)
    return f"p\u00a0{text[0]}\u00a0{text[1:]}" if text[0] in "<>" else f"p{IS}{text}"


def _interval(visible: VisibleResults, slope: Coefficient) -> str:
    level = visible.document.display.level
    if isinstance(ends := slope_interval(slope, level), Undefined):
        return f"There is no interval or test: {ends.reason}."
    return f"We are {level_name(level)} confident that the true slope is {_between(visible, ends)}."


def _between(visible: VisibleResults, ends: tuple[float, float]) -> str:
    document, (low, high) = visible.document, interval_ends(*ends, digits=2)
    x, x_unit = name_and_unit(document.x.variable, document.spec.x_scale, "x")
    _, y_unit = name_and_unit(document.y.variable, document.spec.y_scale, "y")
    each = amount("1", x_unit).removeprefix("1 ") if x_unit else f"extra 1 in {x}"
    return f"between {low} and {amount(high, y_unit)} for each {each}"


def _variance(visible: VisibleResults, fit: FittedModel) -> str:
    if isinstance(anova := fit.anova, Undefined):
        return f"There is no analysis of variance: {anova.reason}."
    if isinstance(fit.r2, Undefined):
        return f"There is nothing to split: {fit.r2.reason}."
    ssr, sse, sst = sums_of_squares(anova.ssr, anova.sse)
    return (
        f"The flat line’s squares add up to {sst}. {visible.line_name.capitalize()} accounts for "
        f"{ssr} of that, and leaves {sse}."
    )


def _one_trial(pile: Pile) -> str:
    if pile.shuffled:
        done = "The y values are shuffled, so any slope here is only chance."
    else:
        done = "Drawn from your points at random: some repeat, some are missed."
    return f"{done} Esc or a click on the plot brings back your data."


def _shuffles(visible: VisibleResults, pile: Pile) -> str:
    side, total = visible.document.display.side, len(pile.landed)
    if pile.pouring or not total:
        return "Each dot is the slope of one shuffle: what chance gives when y has no link with x."
    extreme, own = pile.as_extreme(side), digits_of(visible).slope(pile.trials.fit)
    # Through the origin, unlinked data have a slope too, so the shuffles do not gather at 0.
    how = (
        "as far from their middle" if side is Side.BOTH and pile.trials.centre else AS_EXTREME[side]
    )
    told = f"{extreme:,} of {count(total, 'shuffle')} gave a slope {how} as yours, {own}."
    if total < LEAST_FOR_P:
        return told
    sided = "two-sided" if side is Side.BOTH else "one-sided"
    if not extreme:
        return f"{told} So the {sided} p is too small for this many shuffles to measure."
    return f"{told} So the {sided} p is about {number(extreme / total, 2)}."


def _resamples(visible: VisibleResults, pile: Pile) -> str:
    level, lost = visible.document.display.level, pile.without_line
    ends = percentile_interval(pile.landed, level)
    left_out = (
        f" {lost:,} had no line and {'was' if lost == 1 else 'were'} left out." if lost else ""
    )
    if pile.pouring or isinstance(ends, Undefined):
        return f"Each dot is the slope of one resample: how another sample might differ.{left_out}"
    return (
        f"The middle {level_name(level)} of {count(len(pile.landed), 'resample')} put the true "
        f"slope {_between(visible, ends)}.{left_out}"
    )
