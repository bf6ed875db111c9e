"""The Test tab: an interval and a t test for the slope, and the same by simulation."""

from collections.abc import Callable
from functools import partial

from sandbox.engine.inference import Coefficient, Side
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.resampling import Resampling, Shuffling, Trials
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.controls.anova import anova_table
from sandbox.scenes.sandbox.controls.output import why_not
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import level_name
from sandbox.scenes.sandbox.sentences import IS, POINTS_HIDDEN
from sandbox.scenes.sandbox.simulator import MANY
from sandbox.scenes.sandbox.verdicts import p_statement, slope_interval
from sandbox.ui import Outcome, Page, Rect
from sandbox.ui.report import statistic
from sandbox.ui.requests import Notify
from sandbox.ui.rounding import interval_ends
from sandbox.ui.widgets import (
    Button,
    Choice,
    Column,
    DropDown,
    Label,
    Row,
    Spacer,
    Text,
    Whole,
    Widget,
    popup,
)
from sandbox.ui.widgets.scroll import Scroll

USUAL_LEVELS = (0.8, 0.9, 0.95, 0.98, 0.99)
QUESTIONS = {
    Side.BOTH: "Is the slope ≠ 0?",
    Side.LOWER: "Is the slope < 0?",
    Side.HIGHER: "Is the slope > 0?",
}
SIMULATIONS: dict[type[Trials], tuple[str, str]] = {
    Shuffling: ("Shuffle", "Shuffle y once"),
    Resampling: ("Resample", "Resample once"),
}
Starter = Callable[[type[Trials], VisibleResults], Outcome]


def slope_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    fit, sizes = visible.figures, page.sizes
    if not isinstance(fit, FittedModel):
        return why_not(page, visible)
    if isinstance(slope := fit.slope, Undefined):
        lack = _reason(page, "No slope to test or shuffle", slope)
        return Scroll("test", Column(lack, anova_table(page, fit), gap=sizes.gap * 0.6))
    if isinstance(errors := fit.errors_per_s(), Undefined):
        return _reason(page, "No interval, test or shuffle", errors)
    display = visible.document.display
    question = page.settings.notation.worded(QUESTIONS[display.side])
    level = level_name(display.level)
    choices = Row(
        DropDown("test.side", question, partial(_offer_sides, editor), called="The question"),
        DropDown("test.level", level, partial(_offer_levels, editor), called="Confidence level"),
        weights=(2, 1),
    )
    rows = (_simulation(editor, page, fit, kind) for kind in SIMULATIONS)
    content = Column(choices, _by_t(page, visible, slope), Spacer(), *rows, gap=sizes.gap * 0.7)
    return Scroll("test", content)


def _by_t(page: Page, visible: VisibleResults, slope: Coefficient) -> Widget:
    display, sizes, quiet = visible.document.display, page.sizes, page.theme.quiet
    ends, p = slope_interval(slope, display.level), slope.p_on(display.side)
    page.readouts_of(ci_slope=ends, df=slope.degrees_of_freedom, t_slope=slope.t, p_test=p)
    if isinstance(ends, Undefined):
        return _reason(page, "No interval or t test", ends)
    sided = "Two-sided" if display.side is Side.BOTH else "One-sided"
    figures = f"t{IS}{statistic(slope.t)}    df{IS}{slope.degrees_of_freedom:,}    {p_statement(p)}"
    return Column(
        Label(
            page.settings.notation.worded(f"{level_name(display.level)} interval for the slope"),
            sizes.small,
            quiet,
            term="interval",
        ),
        Whole(" to ".join(interval_ends(*ends)), sizes.heading, bold=True),
        Spacer(sizes.gap * 0.3),
        Label(f"{sided} t test", sizes.small, quiet, term="p"),
        Whole(figures, sizes.body, bold=True),
        gap=1 if page.compact else 3,
    )


def _simulation(editor: Editor, page: Page, fit: FittedModel, kind: type[Trials]) -> Widget:
    verb, once = SIMULATIONS[kind]
    if obstacle := kind.obstacle(editor.visible.analysis.used, fit):
        return _reason(page, f"No {verb.lower()}", obstacle)
    simulator, name = editor.simulator, verb.lower()
    one, many = (partial(_run, editor, run, kind) for run in (simulator.once, simulator.many))
    return Row(
        Button(f"{name}.once", once, one, small=True),
        Button(f"{name}.many", f"{verb} {MANY:,}", many, small=True),
    )


def _run(editor: Editor, run: Starter, kind: type[Trials]) -> Outcome:
    layers = editor.document.display.layers
    if Layer.POINTS not in layers:
        return Notify(POINTS_HIDDEN)
    document = editor.document.showing(layers=layers | {Layer.RESIDUAL_PLOT})
    if document.turned_back:  # the slope is that of the line on the fit's own scales
        document = document.on_plain_axes(False)
    return [editor.edit(document), run(kind, editor.visible)]


def _reason(page: Page, lack: str, why: Undefined) -> Widget:
    return Text(
        page.settings.notation.worded(f"{lack}: {why.reason}."), page.sizes.small, page.theme.quiet
    )


def _offer_sides(editor: Editor, anchor: Rect) -> Outcome:
    choices = [
        Choice(
            f"side.{side.value}",
            editor.context.settings.notation.worded(question),
            partial(_choose, editor, side=side),
            "Two-sided" if side is Side.BOTH else "One-sided",
            side is editor.document.display.side,
        )
        for side, question in QUESTIONS.items()
    ]
    return popup(anchor, choices, 240)


def _offer_levels(editor: Editor, anchor: Rect) -> Outcome:
    now = editor.document.display.level
    choices = [
        Choice(
            f"level.{100 * level:g}",
            level_name(level),
            partial(_choose, editor, level=level),
            "",
            level == now,
        )
        for level in sorted({*USUAL_LEVELS, now})
    ]
    return popup(anchor, choices, 140)


def _choose(editor: Editor, **choice: Side | float) -> Outcome:
    return editor.edit(editor.document.showing(**choice))
