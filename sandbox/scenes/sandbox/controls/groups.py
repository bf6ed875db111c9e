"""Choosing the column that makes the groups, and picking a group from their table."""

from collections.abc import Callable
from functools import partial

from sandbox.engine.models import Model
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.undefined import Measure
from sandbox.scenes.sandbox.dialogs.column_list import entry
from sandbox.scenes.sandbox.editor import EASE, Editor
from sandbox.scenes.sandbox.model.analysis import NamedFit
from sandbox.scenes.sandbox.model.groups import categories
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import HIDDEN, coefficient_readouts, digits_for
from sandbox.scenes.sandbox.view.groups import colour_of, marker_of, place_marker
from sandbox.ui import Outcome, Page, Rect, text_width
from sandbox.ui.font import printable, shortened
from sandbox.ui.numbers import NO_VALUE, decimal
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Button, Choice, Column, Drawing, Widget
from sandbox.ui.widgets.buttons import clickable
from sandbox.ui.widgets.dialog import popup
from sandbox.ui.widgets.scroll import ScrollList

MOST_OFFERED = 200
LEAST_NAME_ROOM = 3.5  # in ems


def colour_by_label(editor: Editor, page: Page) -> str:
    """Empty where the table has nothing to group by."""
    document = editor.visible_before_drag.document
    spec = document.spec
    if spec.group is None and not categories(document.table, spec.x, spec.y):
        return ""
    if spec.group is None or page.compact:
        return "Colour" if page.compact else "Colour by"
    name, size = printable(document.column_name(spec.group)), page.sizes.small
    return f"Colour by: {shortened(name, 10 * size, size, True)}"


def choose_category(editor: Editor, anchor: Rect) -> Outcome:
    document = editor.state.document
    spec = document.spec
    keys = dict.fromkeys([*categories(document.table, spec.x, spec.y), spec.group])
    entries = [entry(document, key) for key in keys if key is not None]

    def choose(key: int | None) -> Outcome:
        return editor.reading(
            () if key is None else (key,), lambda: editor.edit(editor.document.grouped_by(key))
        )

    choices = (
        Choice(f"colour.{key}".lower(), name, partial(choose, key), chosen=key == spec.group)
        for key, name in [(None, "No groups"), *entries[:MOST_OFFERED]]
    )
    return popup(anchor, list(choices), 300)


def group_button(editor: Editor) -> Widget | None:
    """For the picked group."""
    document = editor.state.document
    if (group := document.group_in_focus) is None:
        return None
    label = "Include" if group.rows <= document.spec.excluded else "Exclude"
    return Button("exclude", label, editor.exclude, hug=True, small=True)


def group_table(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    """All, then each group. It is their legend too, so it stays while the figures are hidden."""
    size, fits = page.sizes.small, visible.analysis.fits
    table = _figures(page, visible)
    if page.compact and len(table[0]) > 2:  # r is in Output
        table = [[row[0], row[-1]] for row in table]
    headings, *rows = table
    widths = [
        max(text_width(text, size, True) for text in column) + size * 0.8
        for column in zip(*table, strict=True)
    ]

    def pick(fit: NamedFit) -> Outcome:
        return editor.edit(editor.document.focusing(None if fit.look is None else fit.name), EASE)

    def place_figures(texts: list[str], page: Page, rect: Rect, quiet: bool = False) -> float:
        right = rect.right
        for text, width in zip(texts[::-1], widths[::-1], strict=True):
            if right - width < rect.left + (LEAST_NAME_ROOM + 1) * size:
                break  # the headline has the picked row's figures whole
            ink = page.theme.quiet if quiet else None
            page.text(text, (right, rect.centre[1]), size, ink, bold=not quiet, align="right")
            right -= width
        return right

    def row(at: int) -> Widget:
        picked, figures = fits[at] is visible.analysis.picked, partial(place_figures, rows[at])
        return Drawing(
            partial(_place_row, fits[at], picked, figures, partial(pick, fits[at])), pitch
        )

    pitch = size * (1.45 if page.compact else 1.8)
    listed = ScrollList("groups", len(fits), pitch, row)
    in_view = len(fits) if len(fits) <= (4 if page.compact else 5) else 3.5 if page.compact else 4.5
    head = Drawing(lambda page, rect: place_figures(headings, page, rect, quiet=True), size * 1.2)
    return Column(head, Drawing(listed.place, in_view * pitch), gap=0)


def _place_row(
    fit: NamedFit,
    picked: bool,
    place_figures: Callable[[Page, Rect], float],
    pick: Callable[[], Outcome],
    page: Page,
    rect: Rect,
) -> None:
    theme, size, name = page.theme, page.sizes.small, f"group.{fit.key}"
    colour = colour_of(theme, fit)
    if picked or page.hovered(name):
        page.box(rect.inset(-4, 0.5), theme.card.mixed(theme.control, 0.8 if picked else 0.4), 6)
    if fit.look is not None:
        place_marker(marker_of(fit), colour, page, rect._replace(width=size))
    left = rect.left + size * 1.3
    words = shortened(printable(fit.name), place_figures(page, rect) - left, size, True)
    since = len(page.reading)
    page.text(words, (left, rect.centre[1]), size, colour, bold=True)
    page.speak(None, since)
    clickable(page, name, rect, pick, 6, Spoken(name=f"Group {fit.name}", on=picked))


def _figures(page: Page, visible: VisibleResults) -> list[list[str]]:
    """The headings, then a row for each fit. A curve has no one slope, and only a line has r."""
    kind = visible.document.spec.model
    names = (
        {"slope": page.settings.notation.worded("slope")}
        if kind not in (Model.QUADRATIC, Model.CUBIC)
        else {}
    )
    names |= {"r": "r"} if kind is Model.LINE else {"r2": "r²"}
    table = [[*names.values(), "n"]]
    for fit in visible.analysis.fits:
        page.readout(f"{fit.key}.n", len(fit.points))
        texts = [HIDDEN] * len(names)
        if visible.figures is not None:
            model = fit.model
            values: dict[str, Measure] = coefficient_readouts(model)
            values |= (
                {"r": model.r, "r2": model.r2}
                if isinstance(model, FittedModel)
                else {"r": model, "r2": model}
            )
            for key in names:
                page.readout(f"{fit.key}.{key}", values[key])
            texts = [decimal(values[key], 2) for key in names]
            if "slope" in names:
                texts[0] = (
                    digits_for(visible, fit).slope(model)
                    if isinstance(model, FittedModel)
                    else NO_VALUE
                )
        table.append([*texts, f"{len(fit.points):,}"])
    return table
