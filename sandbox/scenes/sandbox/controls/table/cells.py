"""One row of the table. Under a drag, only its working is laid out again."""

from collections.abc import Callable
from functools import partial
from typing import Literal, NamedTuple

from sandbox.input.pointer import Gesture
from sandbox.scenes.sandbox.controls.table.entry import STEPS, CellEntry, CellPlace
from sandbox.scenes.sandbox.controls.table.filling import LONGEST_CELL
from sandbox.ui import Colour, Outcome, Page, Rect, Target, part, printable
from sandbox.ui.font import shortened
from sandbox.ui.spoken import Spoken
from sandbox.ui.targets import CellInput
from sandbox.ui.text_buffer import TextBuffer
from sandbox.ui.widgets.inputs import Field

TEXT_INDENT = 12.0  # parts text from the numbers on its left


class RowHandlers(NamedTuple):
    """Bound methods, which are equal from one frame to the next."""

    entry: Callable[[CellPlace], CellEntry]
    select: Callable[[int, Gesture], Outcome]
    on_key: Callable[[int, str], Outcome | Literal[False]]


class Lane(NamedTuple):
    """Where a column is, and how its cells are written."""

    left: float
    width: float
    is_text: bool
    wordy: bool  # a long cell ends in an ellipsis; a column of numbers is as wide as they are
    heading: str
    name: str  # in its targets' names
    key: int | None  # of a column that can be typed in

    def cell(self, top: float, height: float) -> Rect:
        indent = TEXT_INDENT - 3 if self.is_text else 0.0
        return Rect(self.left + indent, top, max(self.width - indent, 0.0), height)

    def fitting(self, page: Page, text: str) -> str:
        if not self.wordy:
            return text
        return shortened(printable(text), self.cell(0, 0).width - 6, text_size(page))

    def write(self, page: Page, middle: float, text: str, ink: Colour, bold: bool = False) -> None:
        text, size = text if bold else self.fitting(page, text), text_size(page)
        if self.is_text:
            page.text(text, (self.left + TEXT_INDENT, middle), size, ink, bold=bold)
        else:
            at = self.left + self.width - 3, middle
            page.text(text, at, size, ink, bold=bold, align="right")


class RowOnShow(NamedTuple):
    row: int
    position: int
    rect: Rect
    ink: Colour


class TypedCell(NamedTuple):
    lane: Lane
    text: str
    full_text: str
    tab_stop: bool


def text_size(page: Page) -> float:
    sizes = page.sizes
    return sizes.small - 1 if sizes.small - 1 > sizes.least else sizes.least


def cell_field(page: Page, entry: CellEntry, column: str, text: str, tab_stop: bool) -> Field:
    cell = CellInput((*STEPS, "escape"), entry.leave, entry.paste)
    field = Field(entry.place.under(column), text, entry.commit, size=text_size(page), cell=cell)
    field.limit, field.tab_stop = LONGEST_CELL, tab_stop
    return field


@part
def place_number(
    page: Page,
    handlers: RowHandlers,
    shown: RowOnShow,
    width: float,
    selected: bool,
    struck: bool,
    tab_stop: bool,
    locked: bool,
) -> None:
    """The row's number, which selects it. In a locked table, all of the row does."""
    (row, position, rect, _), theme, name = shown, page.theme, f"row.{shown.row}"
    if selected:
        page.box(rect.inset(-3, 1), None, 6, theme.selected, 2)
    page.focus_ring(name, rect.inset(2, 3), 4)
    label = rect.split_x(width)[0]
    select = Target(name, rect if locked else label, tab_stop=tab_stop)
    select.on_click, select.on_key = (
        partial(handlers.select, row),
        partial(handlers.on_key, position),
    )
    select.spoken = Spoken("button", f"Row {position + 1}", "left out" * struck, on=selected)
    at = label.right - 4, label.centre[1]
    page.text(str(position + 1), at, text_size(page), theme.quiet, align="right")
    page.target(select)


def place_typed(
    page: Page, handlers: RowHandlers, shown: RowOnShow, cell: TypedCell, buffer: TextBuffer | None
) -> None:
    """`buffer` is the cell's own, while it is open."""
    lane, text, full_text, tab_stop = cell
    assert lane.key is not None
    entry, rect = handlers.entry(CellPlace(shown.row, lane.key)), lane.cell(*shown.rect[1::2])
    field = cell_field(page, entry, lane.name, full_text, tab_stop)
    field.shown, field.bare, field.ink = lane.fitting(page, text), True, shown.ink
    field.align = "left" if lane.is_text else "right"
    field.label = f"{lane.heading}, row {shown.position + 1}"
    field.place_holding(page, rect, buffer)
    if not (text or buffer):  # an empty cell shows where to click
        page.box(Rect(rect.left + 4, rect.bottom - 4, rect.width - 8, 1), page.theme.rule)


place_closed = part(place_typed)
