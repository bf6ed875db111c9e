"""The side panel: which data this is, its line and numbers, and the tabs."""

from collections.abc import Callable
from functools import partial
from types import MethodType

from sandbox.engine.models import Model
from sandbox.engine.models.fitted import FittedModel
from sandbox.scenes.sandbox import exports
from sandbox.scenes.sandbox.controls.anova import anova_tab
from sandbox.scenes.sandbox.controls.equation import Equation
from sandbox.scenes.sandbox.controls.figure import Figures, figure, whole
from sandbox.scenes.sandbox.controls.groups import group_table
from sandbox.scenes.sandbox.controls.output import output_tab, words_tab
from sandbox.scenes.sandbox.controls.predict import predict_tab
from sandbox.scenes.sandbox.controls.slope_test import slope_tab
from sandbox.scenes.sandbox.controls.switches import show_tab
from sandbox.scenes.sandbox.dialogs.gallery import GalleryDialog
from sandbox.scenes.sandbox.dialogs.menu import menu
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer, Tab
from sandbox.scenes.sandbox.model.document import EDITED
from sandbox.scenes.sandbox.model.tools import LAYER_KEYS
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model_words import r2_label
from sandbox.scenes.sandbox.printing import coefficient_readouts
from sandbox.ui.font import printable, shortened, text_width, wrapped
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import decimal
from sandbox.ui.page import Page, part
from sandbox.ui.requests import Action, Outcome
from sandbox.ui.screen import ShowOverlay
from sandbox.ui.spoken import Spoken
from sandbox.ui.theme import SIDEWAYS
from sandbox.ui.widgets.buttons import Button, IconButton, Tabs, clickable, lit
from sandbox.ui.widgets.icons import icon
from sandbox.ui.widgets.layout import Card, Column, Drawing, Row, Widget
from sandbox.ui.widgets.scroll import TallRow
from sandbox.ui.widgets.text import Label

TABS = {
    Tab.SHOW: "Show",
    Tab.TABLE: "Table",
    Tab.PREDICT: "Predict",
    Tab.OUTPUT: "Output",
    Tab.TEST: "Test",
}
# Two tabs have a second page. Each page's button names the other.
SECOND_PAGES = {Tab.WORDS: Tab.OUTPUT, Tab.ANOVA: Tab.TEST}
PAGE_BUTTONS = {
    Tab.OUTPUT: ("words", "In words", Tab.WORDS),
    Tab.WORDS: ("words", "Figures", Tab.OUTPUT),
    Tab.TEST: ("anova", "ANOVA", Tab.ANOVA),
    Tab.ANOVA: ("anova", "Slope", Tab.TEST),
}
UPRIGHT_TABS = 264  # their width, which leaves a phone room for a tab's own button
WIDE_TABS = (Tab.TABLE, *PAGE_BUTTONS)


def _table_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    from sandbox.scenes.sandbox.controls.table.sheet import table_tab  # it needs the table reader

    return table_tab(editor, page, visible)


CONTENTS = {
    Tab.SHOW: show_tab,
    Tab.TABLE: _table_tab,
    Tab.PREDICT: predict_tab,
    Tab.OUTPUT: output_tab,
    Tab.WORDS: words_tab,
    Tab.TEST: slope_tab,
    Tab.ANOVA: anova_tab,
}


def panel_width(page: Page, tab: Tab) -> float:
    return page.sizes.panel * (1.36 if tab in WIDE_TABS else 1)


def panel(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    gap, tab = page.sizes.gap, visible.document.display.tab
    title = Drawing(partial(_title, editor), page.sizes.control + gap / 2)
    content = CONTENTS[tab](editor, page, visible)
    strip, numbers = _tabs(editor, page, tab), _numbers(editor, page, visible)
    if page.narrow:  # the numbers come under the tabs, which then never move
        above = Column(*numbers.children, gap=numbers.gap) if tab is Tab.SHOW else None
        return Column(title, Card(strip, above, content, gap=gap * 0.7, grows=True))
    tabs = Card(strip, content, gap=gap * 0.7, grows=True)
    if page.upright:
        return TallRow(Column(title, numbers), tabs, weights=(1, 1.36), top=True)
    # A phone's table needs the numbers' room, for rows that suit a finger.
    return Column(title, None if tab is Tab.TABLE and page.sizes is SIDEWAYS else numbers, tabs)


def _title(editor: Editor, page: Page, rect: Rect) -> None:
    workspace, title = editor.state, editor.state.document.heading
    steps = len(workspace.lesson.steps) if workspace.lesson else 0
    # Bound methods, unlike lambdas, are equal from one frame to the next.
    handlers = editor.turn, MethodType(_show_gallery, editor), MethodType(menu, editor)
    _place_title(page, rect, title, workspace.step, steps, *handlers)


def _show_gallery(editor: Editor) -> Outcome:
    return ShowOverlay(GalleryDialog(editor))


@part
def _place_title(
    page: Page,
    rect: Rect,
    title: str,
    step: int | None,
    steps: int,
    turn: Callable[[int], Outcome],
    show_gallery: Action,
    show_menu: Callable[[Rect], Outcome],
) -> None:
    sizes, theme = page.sizes, page.theme
    page.card(rect)
    side = sizes.slim
    buttons: list[Widget] = [Drawing(partial(_menu_button, show_menu), side, width=side)]
    if steps and step is not None:
        page.readout("step", step + 1)
        title = f"Step {step + 1} of {steps}"
        buttons[:0] = [
            IconButton("step.back", "left", partial(turn, -1) if step else None, "Previous step"),
            IconButton(
                "step.on", "right", partial(turn, 1) if step + 1 < steps else None, "Next step"
            ),
        ]
    picker, rest = rect.inset(4).split_x(-len(buttons) * (side + 4), 2)
    page.box(picker, lit(page, "gallery", theme.card), sizes.radius * 0.7)
    left, arrow = rect.left + sizes.padding, picker.right - sizes.gap - 4
    _name(page, title, Rect(left, rect.top, arrow - left - 10, rect.height))
    icon(page, "down", (arrow, rect.centre[1]), sizes.body * 0.6, theme.quiet)
    clickable(
        page, "gallery", picker, show_gallery, sizes.radius, Spoken("button", "Data set", title)
    )
    Row(*buttons, gap=4).place(page, rest)


def _name(page: Page, title: str, rect: Rect) -> None:
    """On two lines if it must be. Whatever else is cut, it still says that it is edited."""
    size, title = page.sizes.small, printable(title)
    if text_width(title, size, True) <= rect.width:
        at = rect.left, rect.centre[1]
        page.text(title, at, page.sizes.body + 1, bold=True, room=rect.width)
        return
    mark = EDITED if title.endswith(EDITED) else ""
    first, *others = wrapped(title.removesuffix(mark), rect.width, size, True)
    room = rect.width - text_width(mark, size, True)
    second = (shortened(" ".join(others), room, size, True) + mark).strip()
    page.begin_paragraph(title, 2)
    for line, offset in (first, -0.53), (second, 0.53):
        page.text(line, (rect.left, rect.centre[1] + offset * size), size, bold=True)


def _menu_button(show_menu: Callable[[Rect], Outcome], page: Page, rect: Rect) -> None:
    (x, y), side = rect.centre, rect.width
    page.disc((x, y), side / 2, lit(page, "actions", page.theme.control))
    for offset in -0.2, 0, 0.2:
        page.disc((x + offset * side, y), side / 17, page.theme.text)
    clickable(
        page, "actions", rect, partial(show_menu, rect), side / 2, Spoken(name="More actions")
    )


def _numbers(editor: Editor, page: Page, visible: VisibleResults) -> Card:
    fit, sizes, theme, analysis = visible.figures, page.sizes, page.theme, visible.analysis
    if isinstance(fit, FittedModel):
        heading: Widget = Equation(editor, page, visible, fit)
    else:
        keys = [
            LAYER_KEYS[layer] for layer in (Layer.BEST, Layer.NUMBERS) if not visible.sees(layer)
        ]
        text = (
            f"No {visible.document.spec.model.shape}"
            if fit
            else "Hidden: see Show"
            if page.handheld
            else f"Hidden: press {' and '.join(keys)}"
        )
        heading = Label(text, sizes.figure, theme.quiet)
    values = {
        name: getattr(fit, name) if isinstance(fit, FittedModel) else fit
        for name in ("sse", "r", "r2", "s")
    }
    if fit:
        page.readout("s", values["s"])
        for name, value in coefficient_readouts(fit).items():
            page.readout(name, value)
    if analysis.grouping:  # Output has the picked fit's other figures
        page.readout("n", len(analysis.used))
        return Card(heading, group_table(editor, page, visible), gap=sizes.gap * 0.3)
    stat = partial(figure, size=sizes.heading if page.compact else 21, inline=page.compact)
    left, right = (partial(stat, indent=text_width(t, sizes.small) + 8) for t in ("SSE", "R²"))
    sse = left("SSE", "sse", values["sse"], term="sse")
    r2 = right(r2_label(visible), "r2", values["r2"], decimal, term="r2")
    third = left("r", "r", values["r"], decimal, term="r")
    if visible.document.spec.model is not Model.LINE:  # which alone has an r
        third = left("s", "s", values["s"], term="s")
    count = len(analysis.used)
    if page.compact:
        rows = (third, r2), (sse, right("n", "n", count, whole))
        return Card(heading, *(Figures(*row, gap=20, weights=(1.25, 1)) for row in rows), gap=1)
    page.readout("n", count)
    gone = f", {len(analysis.excluded):,} excluded" if len(analysis.excluded) else ""
    if lacking := analysis.incomplete:
        gone += f", {lacking:,} lack{'s' * (lacking == 1)} a value"
    foot = Label(f"n = {count:,}{gone}", sizes.small, theme.quiet)
    figures = Figures(sse, third, r2, weights=(1.05, 1.2, 1.0), gap=12)
    return Card(heading, figures, Drawing(foot.place, sizes.small * 1.2), gap=sizes.gap * 0.55)


def _tabs(editor: Editor, page: Page, tab: Tab) -> Widget:
    """The tabs keep their place when the panel widens; a tab's own button gets the new room."""
    options = {each.value: name for each, name in TABS.items()}
    chosen = SECOND_PAGES.get(tab, tab)
    tabs = Tabs("panel", options, chosen.value, lambda key: editor.show_tab(Tab(key)))
    spill = -page.sizes.padding * (0.7 if page.compact else 0.2)
    width = UPRIGHT_TABS if page.upright else page.sizes.panel - 2 * page.sizes.padding
    strip = Drawing(
        lambda page, rect: tabs.place(page, rect.inset(spill, 0)),
        tabs.height(page, width),
        width=width,
    )
    if tab not in WIDE_TABS:
        return Row(strip) if page.upright else strip
    if tab is Tab.TABLE:
        button = Button(
            "export.csv",
            "Save…" if page.compact else "Save CSV",
            partial(exports.save_table, editor),
            small=True,
        )
    else:
        name, label, other = PAGE_BUTTONS[tab]
        button = Button(
            name, page.settings.notation.worded(label), partial(editor.show_tab, other), small=True
        )
    both = (strip, button) if page.upright else (button, strip)
    return Row(*both, gap=page.sizes.gap - spill / 2)
