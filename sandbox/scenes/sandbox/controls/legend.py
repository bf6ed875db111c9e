"""Above the plot: the legend, and the fields that set my line."""

from collections.abc import Iterable
from functools import partial
from math import pi

from sandbox.engine.line import Line
from sandbox.scenes.sandbox.editor import EASE, Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_of
from sandbox.scenes.sandbox.view.legend import LegendLine, entries
from sandbox.ui.font import text_width
from sandbox.ui.numbers import NO_VALUE, value_of
from sandbox.ui.page import Page
from sandbox.ui.requests import Outcome
from sandbox.ui.widgets.buttons import Button
from sandbox.ui.widgets.inputs import Field, taking_number
from sandbox.ui.widgets.layout import Column, Drawing, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Whole

# With this much to spare, my line's figures share a row with its fields.
FIGURES_WIDTH, COMPACT_FIGURES_WIDTH = 470, 330
FIELDS_WIDTH, PIN_WIDTH = 330, 62  # the least
FIELD_GAP = 6


def legend(editor: Editor, page: Page, width: float, most_height: float) -> Widget | None:
    """Its height follows the state before a drag, so that the axes never move under one."""
    visible, before_drag = editor.visible, editor.visible_before_drag
    now, before = (entries(page.settings, each, before_drag) for each in (visible, before_drag))
    now = {key: now.get(key, LegendLine("", entry.colour, {})) for key, entry in before.items()}
    for entry in now.values():
        for name, value in entry.readouts.items():
            page.readout(name, value)
    if not now:
        return None
    column, steady = (_rows(editor, page, each.values(), width) for each in (now, before))
    return Drawing(Scroll("legend", column).place, min(steady.height(page, width), most_height))


def _rows(editor: Editor, page: Page, lines: Iterable[LegendLine], width: float) -> Widget:
    visible, size = editor.visible, page.sizes.small + 1
    rows: list[Widget] = [Whole(line.text, size, line.colour, bold=True) for line in lines]
    if visible.mine and visible.sees(Layer.NUMBERS):
        first, second = _fields(editor, page, visible.mine)
        pin, needed = (
            pin_button(editor, page, visible),
            _fields_width(page, editor.visible_before_drag),
        )
        fields = Row(*first, *second, pin, gap=FIELD_GAP)
        if width >= needed + (COMPACT_FIGURES_WIDTH if page.compact else FIGURES_WIDTH):
            rows[0] = Row(rows[0], Drawing(fields.place, 36, width=needed))
        elif width >= needed:
            rows.insert(0, fields)
        else:
            rows[:0] = Row(*first, pin, gap=FIELD_GAP), Row(*second, gap=FIELD_GAP)
    return Column(*rows, gap=3)


def _fields_width(page: Page, visible: VisibleResults) -> float:
    """Room for my line, and for any that a drag is likely to make of it."""
    view, sizes = visible.view, page.sizes
    steep = Line(-pi * view.y_span / view.x_span, view.x_max, view.y_min)
    lines = steep, visible.mine or steep
    texts = [text for line in lines for text in digits_of(visible).slope_and_intercept(line)]
    field = max(text_width(f"−{text}", sizes.least) for text in texts) + 18
    return max(2 * (field + sizes.small + 2 * FIELD_GAP) + PIN_WIDTH, FIELDS_WIDTH)


def _fields(editor: Editor, page: Page, line: Line) -> list[list[Widget]]:
    notation, size = page.settings.notation, page.sizes.small
    texts = digits_of(editor.visible).slope_and_intercept(line)
    printed = dict(zip(("slope", "intercept"), texts, strict=True))

    def typed(name: str, value: float) -> Outcome:
        # The coefficient that is not typed stays as it reads.
        values = {key: float(value_of(text)) for key, text in printed.items() if text != NO_VALUE}
        mine = Line.of(**{"slope": 0.0, "intercept": 0.0, **values, name: value})
        return editor.edit(editor.placing(my_line=mine), EASE)

    def field(name: str, letter: str) -> list[Widget]:
        box = Field(
            f"my.{name}",
            printed[name],
            taking_number(partial(typed, name)),
            label=f"Your line’s {name}",
            size=size,
            numeric=True,
        )
        return [Label(letter, size, page.theme.quiet, hug=True), box]

    parts = [field("slope", notation.slope), field("intercept", notation.intercept)]
    return parts if notation.slope_first else parts[::-1]


def pin_button(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    pin = Button(
        "pin", "Unpin" if visible.pinned == visible.mine else "Pin", editor.pin, small=True
    )
    return Drawing(pin.place, pin.height(page, 0), width=PIN_WIDTH)
