"""Typing a place on an axis, and so the axis's limits."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from sandbox.engine.dataset import Calendar
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.views import drawable
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import exact, given_digits
from sandbox.ui import Notify, Outcome, Page
from sandbox.ui.widgets import Column, Label, Row, Toggle, Widget
from sandbox.ui.widgets.inputs import Field, taking_number


def take_value(calendar: Calendar | None, use: Callable[[float], Outcome], text: str) -> Outcome:
    """Pass on a typed number, or with a calendar a date, or say why the text is not one."""
    if not text.strip():
        return None
    if calendar is None:
        return taking_number(use)(text)
    from sandbox.files.tables.values.typed_date import typed_count  # late, for a quick launch

    try:
        value = typed_count(text.strip(), calendar)
    except ValueError as error:
        return Notify(str(error), error=True)
    return use(value)


def limits(editor: Editor, page: Page, letter: str) -> Widget:
    """In the axis's own units."""
    visible = editor.visible
    calendar = visible.axes["xy".index(letter)].calendar

    def field(end: str) -> Field:
        value = getattr(visible.view, f"{letter}_{end}")
        text = _date(visible, letter, value) if calendar else exact(float(f"{value:.14g}"))
        use = partial(_limit, editor, letter, end)
        take = partial(take_value, calendar, use)
        label = f"{'Least' if end == 'min' else 'Greatest'} {letter} in view"
        return Field(
            f"limit.{end}", text, take, label=label, size=page.sizes.small, numeric=not calendar
        )

    def set_grid(fine: bool) -> Outcome:
        return editor.edit(editor.document.showing(fine_grid=fine))

    low, high = (Label("From", hug=True), field("min")), (Label("to", hug=True), field("max"))
    ends = [Row(*low), Row(*high)] if calendar else [Row(*low, *high, gap=6)]
    grid = Toggle("fine_grid", "Finer grid", visible.document.display.fine_grid, set_grid)
    return Column(*ends, grid, gap=page.sizes.gap * 0.3)


def _limit(editor: Editor, letter: str, end: str, value: float) -> Outcome:
    """An end that passes the other takes it along, so that they can be typed in either order."""
    view = editor.visible.view
    low, high = getattr(view, f"{letter}_min"), getattr(view, f"{letter}_max")
    if end == "min":
        low, high = value, high if value < high else value + (high - low)
    else:
        low, high = low if value > low else value - (high - low), value
    view = replace(view, **{f"{letter}_min": low, f"{letter}_max": high})
    if not drawable(view):
        return Notify("Those limits are too close together to draw.", error=True)
    return editor.edit(editor.document.showing(view=view))


def _date(visible: VisibleResults, letter: str, value: float) -> str:
    digits = given_digits(visible)
    if letter == "x":
        return digits.x_value(digits.nearest_x(value))
    return digits.y_value(digits.nearest_y(value))
