"""A line of figures for each line on the plot other than the best."""

from typing import NamedTuple

from sandbox.engine.models.fitted import Trend, straight
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox import sentences
from sandbox.scenes.sandbox.model.display import Layer, Sizing
from sandbox.scenes.sandbox.model.visible import VisibleResults, apart_from_mine
from sandbox.scenes.sandbox.model_words import r2_label
from sandbox.scenes.sandbox.printing import equation_of
from sandbox.scenes.sandbox.view.pins import pin_figures, pin_key, pins
from sandbox.ui.digits import Digits
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import decimal, number
from sandbox.ui.page import Page
from sandbox.ui.settings import Settings
from sandbox.ui.theme import Colour


class LegendLine(NamedTuple):
    text: str
    colour: Colour
    readouts: dict[str, Measure]


@memoised
def entries(
    settings: Settings, visible: VisibleResults, before_drag: VisibleResults
) -> dict[str, LegendLine]:
    others = _others(settings, apart_from_mine(visible, before_drag), before_drag)
    if not (visible.sees(Layer.NUMBERS) and visible.mine):
        return others
    page, found = Page(Rect(0, 0, 0, 0), settings), {}
    best = f" (best {number(visible.best.sse, 5)})" if visible.best and not page.compact else ""
    for key, name, line in ("my", "Mine", visible.mine), ("pinned", "Pinned", visible.pinned):
        if line:
            sse = visible.analysis.sse(line)
            equation = equation_of(visible, line, settings.notation)
            text = f"{name}: {equation}  ·  SSE {number(sse, 5)}{best * (key == 'my')}"
            found[key] = LegendLine(
                text, page.theme.player, _readouts(key, line) | {f"{key}.sse": sse}
            )
    return found | others


def _readouts(key: str, trend: Trend) -> dict[str, Measure]:
    line = straight(trend)
    return {f"{key}.slope": line.slope, f"{key}.intercept": line.intercept} if line else {}


@memoised
def _others(
    settings: Settings, visible: VisibleResults, before_drag: VisibleResults
) -> dict[str, LegendLine]:
    theme, notation = Page(Rect(0, 0, 0, 0), settings).theme, settings.notation
    analysis, found = visible.analysis, {}
    if visible.sees(Layer.NUMBERS):
        name, fit = f"With all {len(analysis.with_excluded):,}", visible.with_all
        if isinstance(fit, Undefined):
            found["all"] = LegendLine(
                f"{name}: no line", theme.quiet, {"all.slope": fit, "all.r2": fit}
            )
        elif fit:
            equation = equation_of(visible, fit, notation, Digits.of(analysis.with_excluded))
            text = f"{name}: {equation}  ·  {r2_label(visible)} {decimal(fit.r2)}"
            found["all"] = LegendLine(text, theme.quiet, _readouts("all", fit) | {"all.r2": fit.r2})
        for pin, pinned in pins(visible, before_drag).items():
            key, (text, figures) = (
                pin_key(visible, pin),
                pin_figures(visible, pin, pinned, notation),
            )
            readouts = {f"{key}.{name}": value for name, value in figures.items()}
            found[key] = LegendLine(text, theme.rival, readouts)
    if visible.document.display.sizing is not Sizing.EQUAL and visible.sees(
        Layer.POINTS, Layer.BEST
    ):
        measure = (
            "leverage" if visible.document.display.sizing is Sizing.LEVERAGE else "Cook’s distance"
        )
        found["sizing"] = LegendLine(f"A point’s area shows its {measure}.", theme.quiet, {})
    if len(analysis.refused):
        found["refused"] = LegendLine(sentences.refused_sentence(visible), theme.failed, {})
    return found
