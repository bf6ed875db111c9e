"""The Show tab, which hides and reveals, and the More tab: what least squares is not."""

from collections.abc import Callable

from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer, Sizing
from sandbox.scenes.sandbox.model.tools import LAYER_KEYS
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.sentences import LAYER_NAMES
from sandbox.ui.page import Page
from sandbox.ui.requests import Outcome
from sandbox.ui.widgets.buttons import Button, Tabs, Toggle
from sandbox.ui.widgets.layout import Built, Column, Drawing, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label

Switching = Callable[[Layer], Outcome]
SIZINGS = {"equal": "Equal", "leverage": "Leverage", "cook": "Cook’s D"}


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
    colours = {Layer.MINE: theme.player, Layer.X_ON_Y: theme.rival, Layer.ABSOLUTE: theme.rival}
    control = Toggle(
        f"show.{layer.name.lower()}",
        label or LAYER_NAMES[layer].capitalize(),
        layer in shown,
        lambda _: toggle(layer),
        LAYER_KEYS.get(layer, ""),
        colours.get(layer),
    )
    return Drawing(control.place, page.sizes.small * (1.65 if page.compact else 1.95), grows=grows)


def show_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    return Scroll("show", Built(_switches, visible.document.display.layers, editor.toggle))


def _switches(page: Page, shown: frozenset[Layer], toggle: Switching) -> Widget:
    return Column(
        *(_switch(page, layer, shown, toggle, grows=True) for layer in list(Layer)[:8]), gap=0
    )


def more_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    document = visible.document

    def scales(letter: str, now: Transform, choose: Callable[[Transform], Outcome]) -> Widget:
        options = {scale.value: scale.written(letter) for scale in Transform}
        return Tabs(f"scale.{letter}", options, now.value, lambda key: choose(Transform(key)), True)

    def size_by(key: str) -> Outcome:
        return editor.edit(editor.document.showing(sizing=Sizing(key)))

    content = Column(
        scales(
            "x",
            document.spec.x_scale,
            lambda x: editor.edit(editor.document.rescaled(x, document.spec.y_scale)),
        ),
        scales(
            "y",
            document.spec.y_scale,
            lambda y: editor.edit(editor.document.rescaled(document.spec.x_scale, y)),
        ),
        Button(
            "swap",
            "Swap the axes",
            lambda: editor.plot(document.spec.y, document.spec.x),
            small=True,
        ),
        switch(editor, page, Layer.X_ON_Y, "x-on-y line"),
        switch(editor, page, Layer.ABSOLUTE),
        Label("Size of the points", page.sizes.small, page.theme.quiet),
        Tabs("size", SIZINGS, document.display.sizing.value, size_by, boxed=True),
        gap=page.sizes.gap * 0.45,
    )
    return Scroll("more", content)
