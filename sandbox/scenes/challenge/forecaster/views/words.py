"""What Forecaster says about tools, twists and a delivered forecast."""

from typing import NamedTuple

from sandbox.engine import Variable
from sandbox.ui.numbers import count, number

from ..model import assignment
from ..model.assignment import Assignment
from ..model.clients import Client
from ..model.contracts import ARCHIVED, CLOSED, STEPS, Twist
from ..model.hindsight import Hindsight
from ..model.source import Pattern, Quirk
from ..model.tools import ForecastTool, Method


class ToolWords(NamedTuple):
    name: str
    method: str  # what a statistician calls it
    does: str
    pairs: str


TOOLS = {
    ForecastTool.BEND: ToolWords(
        "Bend", "Quadratic fit", "Fits a curve with one bend.", "Eraser, Sorter or Weights"
    ),
    ForecastTool.WAVE: ToolWords(
        "Wave", "Cubic fit", "Fits a curve with up to two bends. Wild beyond its points.", "Permit"
    ),
    ForecastTool.STICKS: ToolWords(
        "Sticks",
        "Least absolute error",
        "Fits a line that shrugs off glitches, best if they go both ways.",
        "Second look or Log scale",
    ),
    ForecastTool.ANCHOR: ToolWords(
        "Anchor",
        "Line through the origin",
        "Pins the line to (0, 0), so it needs very few points.",
        "Band",
    ),
    ForecastTool.LOG: ToolWords(
        "Log scale",
        "Fit to log y",
        "Follows things that double, or halve, again and again.",
        "Sticks or Eraser",
    ),
    ForecastTool.WEIGHTS: ToolWords(
        "Weights",
        "Weighted least squares",
        "Shows each point’s error bar, and trusts the short ones more.",
        "Bend or Second look",
    ),
    ForecastTool.SORTER: ToolWords(
        "Sorter",
        "Parallel fits by group",
        "Tells two kinds apart, and learns the shape from both.",
        "Bend",
    ),
    ForecastTool.ERASER: ToolWords(
        "Eraser", "Leaving points out", "Strikes points out of your fit.", "any fit, and Residuals"
    ),
    ForecastTool.RESIDUALS: ToolWords(
        "Residuals",
        "Residual plot",
        "Plots your misses. With that proof, beating the machine pays "
        f"{assignment.PROVEN_BONUS:.0%} more, not {assignment.BONUS:.0%}.",
        "any fit",
    ),
    ForecastTool.BAND: ToolWords(
        "Band",
        "95% confidence band",
        f"Shows how sure a least-squares fit is. Pays {assignment.BAND_BONUS:.0%} more if it "
        "holds the truth.",
        "a fit of the right shape",
    ),
    ForecastTool.REPEATS: ToolWords(
        "Second look", "Replication", "Measuring at the same place again is half price.", "Permit"
    ),
    ForecastTool.PERMIT: ToolWords(
        "Permit",
        "No more extrapolating",
        f"Opens closed ranges, at {assignment.PERMIT_PRICE} coins a measurement.",
        "Second look",
    ),
    ForecastTool.ARCHIVE: ToolWords(
        "Archive",
        "Existing data",
        f"Every contract starts with {ARCHIVED} free measurements.",
        "Bend or Wave",
    ),
}
TWISTS = {
    Twist.RUSH: f"Rush job: {assignment.RUSH_MEASUREMENTS} measurements at most.",
    Twist.SEALED: "Sealed: order every measurement before you see any.",
    Twist.SURGE: f"Busy lab: prices rise after every {assignment.SURGE_EVERY} that you buy.",
}
_PATTERNS = {
    Pattern.STRAIGHT: "a straight line",
    Pattern.PROPORTIONAL: "a straight line through zero",
    Pattern.CURVED: "a curve",
    Pattern.PEAKED: "a curve with a peak",
    Pattern.GROWING: "exponential",
    Pattern.WAVY: "a curve with two bends",
}
_QUIRKS = {
    Quirk.NONE: "",
    Quirk.GLITCHY: ", and any glitches read high",
    Quirk.JUMPY: ", and any glitches went either way",
    Quirk.FANNED: ", noisier to the right",
    Quirk.MIXED: ", with a second kind below it",
}


def with_unit(value: float, variable: Variable, trim: bool = True) -> str:
    return f"{number(value, 3, trim=trim)} {variable.unit}".strip()


def price_words(price: int) -> str:
    return "closed" if price == CLOSED else count(price, "coin")


def station_name(client: Client, station: int) -> str:
    x = client.x
    value = with_unit(station / STEPS * client.view.x_max, x)
    return value if x.unit else f"{value} {x.name.lower()}"


def method_name(method: Method) -> str:
    names = [TOOLS[tool].name for tool in method.tools]
    return "A line by hand" if method.hand else " + ".join(names) or "The machine’s line"


def lesson(done: Assignment, idea: Hindsight | None) -> str:
    """The truth, and then what would have paid more."""
    client = done.contract.client
    truth = f"The truth was {_PATTERNS[client.pattern]}{_QUIRKS[client.quirk]}."
    if idea is None:
        return f"{truth} No simple change would have paid much more."
    fit = "" if idea.method is None else method_name(idea.method)
    if idea.method and idea.method.left_out:
        fit += " on the other kind" if done.two_kinds else " on each glitch"
    if not all(map(done.holds, idea.tools)):
        fit += " (not in your kit)"
    if idea.lucky:
        fit = "Your method was sound, though by luck the machine’s line"
    if idea.extra:
        change = f"Buying {len(idea.extra)} more at {station_name(client, idea.extra[0])}"
    elif idea.stop_after:
        change = f"Stopping after {idea.stop_after} measurements"
    else:
        return f"{truth} {fit} would have paid {count(idea.gain, 'coin')} more."
    fit = fit and f", with {fit.replace('The ', 'the ')},"
    return f"{truth} {change}{fit} would have left you {count(idea.gain, 'coin')} better off."
