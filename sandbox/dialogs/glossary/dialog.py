"""The glossary: a list of terms, and the chosen one's picture, meaning and scene."""

from collections.abc import Sequence
from functools import partial

from sandbox.dialogs.glossary.pictures import draw_picture
from sandbox.dialogs.glossary.terms import CREDIT, TERMS
from sandbox.ui import OpenScene, Page, Shortcut
from sandbox.ui.widgets import Button, Column, Dialog, Drawing, Label, Row, Text, Tile, Widget


class Glossary(Dialog):
    title = "Glossary"
    width = 860

    def __init__(self, term: str = "") -> None:
        self.term = term or next(iter(TERMS))

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("escape g", "", self.close),
            Shortcut("down right", "", partial(self._turn, 1)),
            Shortcut("up left", "", partial(self._turn, -1)),
        ]

    def body(self, page: Page) -> Widget:
        sizes, term = page.sizes, TERMS[self.term]
        index = [self._tile(key) for key in TERMS]
        jump = f"See it in the {term.scene.title()}"
        entry = Column(
            Drawing(partial(draw_picture, self.term), 190 if page.compact else 260),
            Label(term.formula, sizes.heading, page.theme.best, bold=True),
            Text(term.meaning, lines=4 if page.compact else 3),
            Row(Button("jump", jump, partial(OpenScene, term.scene), "primary", hug=True)),
        )
        return Row(Column(*index, gap=4), entry, weights=(2, 5.6), gap=sizes.padding, top=True)

    def footer(self, page: Page) -> Widget:
        return Text(CREDIT, page.sizes.small, page.theme.quiet)

    def _tile(self, key: str) -> Widget:
        label = Label(TERMS[key].title, bold=key == self.term)
        return Tile(f"glossary.{key}", label, partial(self._choose, key), key == self.term)

    def _choose(self, term: str) -> None:
        self.term = term

    def _turn(self, step: int) -> None:
        keys = list(TERMS)
        self.term = keys[(keys.index(self.term) + step) % len(keys)]
