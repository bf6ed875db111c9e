"""Above the plot: the legend, and the fields that set my line."""

from functools import partial

from sandbox.engine.line import Line
from sandbox.scenes.sandbox.editor import EASE, Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import squeezed
from sandbox.scenes.sandbox.view.legend import LegendLine, entries
from sandbox.ui.font import text_width, wrapped
from sandbox.ui.numbers import MINUS, Notation, coefficients
from sandbox.ui.page import Page
from sandbox.ui.requests import Outcome
from sandbox.ui.widgets.buttons import Button
from sandbox.ui.widgets.inputs import Field, taking_number
from sandbox.ui.widgets.layout import Column, Drawing, Row, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Text

ONE_ROW_WIDTH = 800  # from here my line's figures and fields share a row
FIELDS_WIDTH, PIN_WIDTH = 330, 62


def legend(editor: Editor, page: Page, width: float, most_height: float) -> Widget | None:
    """Its height follows the state before a drag, so that the axes never move under one."""
    visible, before_drag, size = editor.visible, editor.visible_before_drag, page.sizes.small
    now, before = (entries(page.settings, each, before_drag) for each in (visible, before_drag))
    rows: list[Widget] = []
    for key, entry in before.items():
        lines = min(len(wrapped(entry.text, width - 4, size, True)), 3)
        text, colour, readouts = now.get(key, LegendLine("", entry.colour, {}))
        for name, value in readouts.items():
            page.readout(name, value)
        if lines == 1:
            rows.append(Label(text, size + 1, colour, bold=True))
        else:
            rows.append(Text(text, size, colour, bold=True, lines=lines, most_lines=lines))
    if visible.mine and visible.sees(Layer.NUMBERS):
        fields = _fields(
            editor, page, visible, visible.mine, FIELDS_WIDTH if width >= ONE_ROW_WIDTH else width
        )
        if width >= ONE_ROW_WIDTH:
            rows[0] = Row(rows[0], Drawing(fields.place, 36, width=FIELDS_WIDTH))
        else:
            rows.insert(0, fields)
    if not rows:
        return None
    column = Column(*rows, gap=3)
    return Drawing(Scroll("legend", column).place, min(column.height(page, width), most_height))


def _fields(
    editor: Editor, page: Page, visible: VisibleResults, line: Line, width: float
) -> Widget:
    notation, size = page.settings.notation, page.sizes.small
    room = (width - PIN_WIDTH) / 2 - size * 3.2  # inside one field
    printed = dict(zip(("slope", "intercept"), coefficients(line, visible.view), strict=True))
    values = {"slope": line.slope, "intercept": line.intercept}
    for name, text in printed.items():  # the coefficient that is not typed stays as it reads
        if "×" in text or not text[-1].isdigit():
            printed[name] = f"{values[name]:.7g}".replace("-", MINUS)
        values[name] = float(printed[name].replace(MINUS, "-"))

    def typed(name: str, value: float) -> Outcome:
        return editor.edit(editor.placing(my_line=Line.of(**{**values, name: value})), EASE)

    def field(name: str, letter: str) -> list[Widget]:
        commit = taking_number(partial(typed, name))
        fits = text_width(printed[name], size) <= room
        short = printed[name] if fits else squeezed(values[name], room, size)
        box = Field(f"my.{name}", printed[name], commit, size=size, shown=short)
        return [Label(letter, size, page.theme.quiet, hug=True), box]

    parts = [field("slope", notation.slope), field("intercept", notation.intercept)]
    first, second = parts if notation is Notation.MX_B else parts[::-1]
    return Row(*first, *second, pin_button(editor, page, visible), gap=6)


def pin_button(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    pin = Button(
        "pin", "Unpin" if visible.pinned == visible.mine else "Pin", editor.pin, small=True
    )
    return Drawing(pin.place, pin.height(page, 0), width=PIN_WIDTH)
