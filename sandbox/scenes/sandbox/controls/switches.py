"""The Show tab, which hides and reveals."""

from collections.abc import Callable

from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.tools import LAYER_KEYS
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.sentences import LAYER_NAMES
from sandbox.ui.page import Page
from sandbox.ui.requests import Outcome
from sandbox.ui.widgets.buttons import Toggle
from sandbox.ui.widgets.layout import Built, Column, Drawing, Widget, in_rows
from sandbox.ui.widgets.scroll import Scroll

Switching = Callable[[Layer], Outcome]


def switch(editor: Editor, page: Page, layer: Layer, label: str = "") -> Widget:
    return _switch(page, layer, editor.state.document.display.layers, editor.toggle, label)


def _switch(
    page: Page,
    layer: Layer,
    shown: frozenset[Layer],
    toggle: Switching,
    label: str = "",
    grows: bool = False,
) -> Widget:
    """The target `show.best`, `show.residual_plot` and so on."""
    theme = page.theme
    colours = {Layer.MINE: theme.player}
    control = Toggle(
        f"show.{layer.name.lower()}",
        label or LAYER_NAMES[layer].capitalize(),
        layer in shown,
        lambda _: toggle(layer),
        LAYER_KEYS.get(layer, ""),
        colours.get(layer),
    )
    height = (
        page.sizes.row if page.handheld else page.sizes.small * (1.65 if page.compact else 1.95)
    )
    return Drawing(control.place, height, grows=grows)


def show_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    return Scroll("show", Built(_switches, visible.document.display.layers, editor.toggle))


def _switches(page: Page, shown: frozenset[Layer], toggle: Switching) -> Widget:
    switches = [_switch(page, layer, shown, toggle, grows=True) for layer in list(Layer)[:8]]
    return in_rows(switches, 2, gap=0) if page.narrow else Column(*switches, gap=0)
