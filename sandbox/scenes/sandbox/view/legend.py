"""A line of figures for each line on the plot other than the best."""

from typing import NamedTuple

from sandbox.engine.models.fitted import FittedModel, Trend, straight
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox import sentences
from sandbox.scenes.sandbox.model.display import Layer, Sizing
from sandbox.scenes.sandbox.model.visible import VisibleResults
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
    page = Page(Rect(0, 0, 0, 0), settings)
    theme, notation, analysis = page.theme, settings.notation, visible.analysis
    found: dict[str, LegendLine] = {}

    def tell(key: str, name: str, line: Trend | Undefined, colour: Colour, more: str = "") -> None:
        if isinstance(line, Undefined):
            found[key] = LegendLine(f"{name}: no line", colour, {f"{key}.slope": line})
        else:
            readouts: dict[str, Measure] = {}
            if own := straight(line):
                readouts = {f"{key}.slope": own.slope, f"{key}.intercept": own.intercept}
            digits = Digits.of(analysis.with_excluded) if key == "all" else None
            found[key] = LegendLine(
                f"{name}: {equation_of(visible, line, notation, digits)}{more}", colour, readouts
            )

    if visible.sees(Layer.NUMBERS):
        best = f" (best {number(visible.best.sse, 5)})" if visible.best and not page.compact else ""
        for key, name, line in ("my", "Mine", visible.mine), ("pinned", "Pinned", visible.pinned):
            if line:
                sse = analysis.sse(line)
                tell(
                    key,
                    name,
                    line,
                    theme.player,
                    f"  ·  SSE {number(sse, 5)}{best * (key == 'my')}",
                )
                found[key].readouts[f"{key}.sse"] = sse
        if fit := visible.with_all:
            more = (
                f"  ·  {r2_label(visible)} {decimal(fit.r2)}"
                if isinstance(fit, FittedModel)
                else ""
            )
            tell("all", f"With all {len(analysis.with_excluded):,}", fit, theme.quiet, more)
            found["all"].readouts["all.r2"] = fit.r2 if isinstance(fit, FittedModel) else fit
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
