"""The strip above the plot: a list of tools, the lock, and whatever the moment calls for."""

from collections.abc import Callable
from functools import partial
from types import MethodType

from sandbox.engine.models import Model
from sandbox.scenes.sandbox.controls.groups import choose_category, colour_by_label, group_button
from sandbox.scenes.sandbox.controls.legend import pin_button
from sandbox.scenes.sandbox.controls.model_list import offer_models
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer, Sizing
from sandbox.scenes.sandbox.model.tools import Tool
from sandbox.scenes.sandbox.model_words import SHORT_NAMES
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page, part
from sandbox.ui.requests import Action, Outcome
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import DropDown
from sandbox.ui.widgets.buttons import Button, IconButton, clickable, lit
from sandbox.ui.widgets.dialog import Choice, popup
from sandbox.ui.widgets.icons import icon
from sandbox.ui.widgets.layout import Drawing, Row, Spacer, Widget

ZOOM_STEP = 1.4
TOOL_WORDS = {Tool.ADD: "Add", Tool.SELECT: "Select", Tool.SPRAY: "Spray", Tool.PAN: "Pan"}
TOOL_NAMES = {
    Tool.ADD: "Add and move points",
    Tool.SELECT: "Select several",
    Tool.SPRAY: "Spray a cloud",
    Tool.PAN: "Pan and zoom",
}
SIZINGS = {Sizing.LEVERAGE: "Size points by leverage", Sizing.COOKS: "Size points by Cook’s D"}


def toolbar(editor: Editor, page: Page) -> Widget:
    side = page.sizes.slim if page.compact else 32
    locked, extras = editor.state.document.display.locked, tuple(_for_now(editor, page))
    state = editor.tool, editor.state.document.spec.model, extras, locked, bool(editor.refusal)
    handlers = (
        MethodType(_offer_tools, editor),
        MethodType(offer_models, editor),
        editor.toggle_lock,
    )
    groups = colour_by_label(editor, page), MethodType(choose_category, editor)
    return Drawing(lambda page, rect: _place_toolbar(page, rect, *state, *handlers, *groups), side)


@part
def _place_toolbar(
    page: Page,
    rect: Rect,
    tool: Tool,
    model: Model,
    extras: tuple[Widget, ...],
    locked: bool,
    refused: bool,
    offer_tools: Callable[[Rect], Outcome],
    models: Callable[[Rect], Outcome],
    toggle_lock: Action,
    colour_by: str,
    offer_categories: Callable[[Rect], Outcome],
) -> None:
    side, gap, name = rect.height, page.sizes.gap * 0.6, SHORT_NAMES[model]

    def offering(
        name: str, words: str, offer: Callable[[Rect], Outcome], on: bool = False
    ) -> Widget:
        button = DropDown(name, words, offer, "primary" if on else "quiet", hug=True)
        return Drawing(button.place, side, width=button.width(page))

    usual = tool is Tool.ADD
    tools = offering("tool", "Tools" if usual else TOOL_WORDS[tool], offer_tools, not usual)
    padlock = Drawing(partial(_padlock, locked, refused, toggle_lock), side, width=side)
    # Short of room, the lists' words shrink, and then give way to what the moment calls for.
    wordings = [(f"Model: {name}", colour_by), (name, colour_by), ("Model", colour_by)]
    for model_words, colour_words in wordings + [("Model", ""), ("", "")] * bool(extras):
        lists = ("model", model_words, models), ("colour", colour_words, offer_categories)
        left = [tools, *(offering(*each) for each in lists if each[1])]
        needed = sum((each.width(page) or 0.0) + gap for each in (*left, *extras, padlock))
        if needed <= rect.width:
            break
    Row(*left, Spacer(), *extras, padlock, gap=gap).place(page, rect)


def _for_now(editor: Editor, page: Page) -> list[Widget]:
    document, visible = editor.state.document, editor.visible

    def button(name: str, label: str, action: Action) -> Button:
        return Button(name, label, action, hug=True, small=True)

    if editor.tool is Tool.PAN:
        return [
            IconButton("zoom.out", "minus", partial(editor.zoom, 1 / ZOOM_STEP), "Zoom out"),
            IconButton("zoom.in", "plus", partial(editor.zoom, ZOOM_STEP), "Zoom in"),
            button("zoom.fit", "Fit", editor.fit_view),
        ]
    if document.display.selected:
        label = "Include" if document.selection_is_excluded else "Exclude"
        exclude = button("exclude", label, editor.exclude)
        return (
            [exclude]
            if document.display.locked
            else [button("delete", "Delete", editor.delete), exclude]
        )
    if exclude_group := group_button(editor):
        return [exclude_group]
    if visible.mine and not visible.sees(Layer.NUMBERS):  # otherwise it is beside my line's fields
        return [pin_button(editor, page, visible)]
    return []


def _offer_tools(editor: Editor, rect: Rect) -> Outcome:
    choices = [
        Choice(
            f"tool.{tool.value}",
            name,
            partial(editor.choose_tool, tool),
            "",
            tool is editor.tool,
        )
        for tool, name in TOOL_NAMES.items()
    ]
    sizing = editor.state.document.display.sizing
    for each, name in SIZINGS.items():  # choosing one again makes the points equal
        size = partial(_size_by, editor, Sizing.EQUAL if each is sizing else each)
        choices.append(Choice(f"size.{each.value}", name, size, "", each is sizing))
    choices.append(Choice("zoom.fit", "Fit the axes to the data", editor.fit_view))
    choices.append(Choice("clear", "Clear all the points", editor.clear))
    return popup(rect, choices, 270)


def _size_by(editor: Editor, sizing: Sizing) -> Outcome:
    return editor.edit(editor.document.showing(sizing=sizing))


def _padlock(locked: bool, refused: bool, toggle: Action, page: Page, rect: Rect) -> None:
    theme, radius, (x, y) = page.theme, rect.width / 4, rect.centre
    face = lit(page, "lock", theme.best if locked else theme.card)
    if locked and refused:
        page.disc(rect.centre, rect.width / 2 + 4, theme.failed)
    page.disc(rect.centre, rect.width / 2, face)
    icon(page, "lock", rect.centre, radius, theme.on_accent if locked else theme.quiet)
    if not locked:  # a gap in the shackle
        page.box(Rect(x + radius * 0.15, y - radius * 0.5, radius * 0.55, radius * 0.4), face)
    clickable(
        page, "lock", rect, toggle, rect.width / 2, Spoken("switch", "Lock the data", on=locked)
    )
