"""The list of models: one is fitted, and any can be pinned beside it."""

from functools import partial

from sandbox.engine.models import Model
from sandbox.scenes.sandbox.editor import EASE, Editor
from sandbox.scenes.sandbox.model.spec import Fitting
from sandbox.scenes.sandbox.model_words import capitalised, fitting_name
from sandbox.scenes.sandbox.view.pins import pin_key
from sandbox.ui import Outcome, Page, Rect, ShowOverlay, text_width
from sandbox.ui.requests import CloseOverlay, closing
from sandbox.ui.widgets.buttons import Button, Tile, Toggle
from sandbox.ui.widgets.dialog import Popup
from sandbox.ui.widgets.layout import Column, Drawing, Row, Rule, Widget
from sandbox.ui.widgets.text import Text


def offer_models(editor: Editor, anchor: Rect) -> Outcome:
    return ShowOverlay(ModelList(editor, anchor))


def plain_axes_switch(editor: Editor) -> Widget | None:
    """For a list that has dropped down, while the fit is on other scales."""
    document = editor.state.document
    if not document.spec.transformed:
        return None

    def switch(on: bool) -> Outcome:
        return [CloseOverlay(), editor.show_on_plain_axes(on)]

    return Toggle("plain_axes", "Show on plain axes", document.turned_back, switch)


class ModelList(Popup):
    def __init__(self, editor: Editor, anchor: Rect) -> None:
        super().__init__(anchor, (), 360)
        self.editor = editor

    def head(self, page: Page) -> Widget:
        editor, document = self.editor, self.editor.state.document
        scales = document.spec.scales
        fittings = [Fitting(model, scales) for model in Model]
        fittings += [pin for pin in document.display.pins if pin.scales != scales]
        rows = [self._line(page, fitting) for fitting in fittings]
        switch = plain_axes_switch(editor)
        return Column(*rows[:4], Rule(), *rows[4:], switch and Rule(), switch, gap=2)

    def _line(self, page: Page, fitting: Fitting) -> Widget:
        editor, document = self.editor, self.editor.state.document
        key, name = pin_key(editor.visible, fitting), fitting_name(fitting, document.spec.scales)
        label = Text(capitalised(name), bold=True)
        choose = closing(partial(self._choose, fitting))
        tile = Tile(f"model.{key}", label, choose, fitting == document.spec.fitting)
        words = "Unpin" if fitting in document.display.pins else "Pin"
        pin = Button(f"pin.{key}", words, partial(editor.toggle_pin, fitting), small=True)
        width = text_width("Unpin", page.sizes.small, True) + 24
        return Row(tile, Drawing(pin.place, pin.height(page, width), width=width), gap=6)

    def _choose(self, fitting: Fitting) -> Outcome:
        document = self.editor.document.rescaled(*fitting.scales).modelled(fitting.model)
        return self.editor.edit(document, EASE)
