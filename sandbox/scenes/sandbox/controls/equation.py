"""The headline's equation, as the place where the way of writing it is chosen."""

from functools import partial

from sandbox.engine.models.fitted import FittedModel
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import equation_of
from sandbox.scenes.sandbox.view.groups import colour_of
from sandbox.ui import Outcome, Page, Rect, text_width
from sandbox.ui.numbers import Notation
from sandbox.ui.requests import ChangeSetting
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Choice, Whole, Widget, clickable, icon, lit, popup

ARROW_ROOM = 14


class Equation(Widget):
    def __init__(
        self, editor: Editor, page: Page, visible: VisibleResults, fit: FittedModel
    ) -> None:
        text = equation_of(visible, fit, page.settings.notation)
        colour = colour_of(page.theme, visible.analysis.picked)
        self.editor, self.words = editor, Whole(text, page.sizes.figure, colour, bold=True)

    def height(self, page: Page, width: float) -> float:
        return self.words.height(page, width)

    def place(self, page: Page, rect: Rect) -> None:
        if page.hovered("equation"):
            page.box(rect.inset(-4, 0), lit(page, "equation", page.theme.card), 6)
        # The arrow gives way rather than make the equation wrap.
        if text_width(self.words.text, page.sizes.least, True) < rect.width - ARROW_ROOM:
            self.words.place(page, rect.trimmed(right=ARROW_ROOM))
            icon(page, "down", (rect.right - 5, rect.centre[1]), 5, page.theme.quiet)
        else:
            self.words.place(page, rect)
        spoken = Spoken("button", "Equation", self.words.text)
        clickable(page, "equation", rect, partial(self._offer, rect), 6, spoken)

    def _offer(self, anchor: Rect) -> Outcome:
        named, now = self.editor.document.display.named, self.editor.context.settings.notation
        choices = [
            Choice(
                f"notation.{each.value}",
                f"ŷ = {each.form}",
                partial(self._write_in, each),
                chosen=each is now and not named,
            )
            for each in Notation
        ]
        by_name = Choice("named", "With the variables’ names", partial(self._name, True), "", named)
        return popup(anchor, [*choices, by_name], 280)

    def _write_in(self, notation: Notation) -> Outcome:
        return [self._name(False), ChangeSetting("notation", notation)]

    def _name(self, named: bool) -> Outcome:
        return self.editor.edit(self.editor.document.showing(named=named))
