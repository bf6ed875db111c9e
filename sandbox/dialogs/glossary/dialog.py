"""The glossary: a list of terms, and the chosen one's picture, meaning and scene."""

from collections.abc import Sequence
from functools import partial

from sandbox.dialogs.glossary.pictures import draw_picture
from sandbox.dialogs.glossary.terms import CREDIT, TERMS
from sandbox.ui import OpenScene, Page, Rect, Shortcut
from sandbox.ui.widgets import (
    Button,
    Column,
    Dialog,
    Drawing,
    Label,
    Row,
    Spacer,
    Text,
    Tile,
    Widget,
)
from sandbox.ui.widgets.scroll import Scroll, follow_row


class Glossary(Dialog):
    title = "Glossary"
    width = 1000

    def __init__(self, term: str = "") -> None:
        self.term = term or next(iter(TERMS))

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("escape g", "", self.close),
            Shortcut("down right", "", partial(self._turn, 1)),
            Shortcut("up left", "", partial(self._turn, -1)),
        ]

    def body(self, page: Page) -> Widget:
        return Drawing(self._place, 200, grows=True)

    def _place(self, page: Page, rect: Rect) -> None:
        sizes, term, worded = page.sizes, TERMS[self.term], page.settings.notation.worded
        across = 2 if rect.width > 800 else 1
        index, entry = rect.split_x(across * sizes.small * 11, sizes.padding)
        if page.upright:
            across, (entry, index) = 2, rect.split_y(rect.height * 0.64, sizes.gap)
        tiles = [self._tile(page, key) for key in TERMS]
        rows = -(-len(tiles) // across)
        tiles += [Spacer(0)] * (rows * across - len(tiles))
        pitch = max(index.height / rows, sizes.row if page.handheld else sizes.small * 1.6)
        lines = (Drawing(Row(*tiles[at::rows], gap=4).place, pitch) for at in range(rows))
        at = list(TERMS).index(self.term) % rows
        follow_row(page, "glossary", index, pitch, "term", (at, (id(self), self.term)))
        Scroll("glossary", Column(*lines, gap=0)).place(page, index)
        jump = f"See it in the {term.scene.title()}"
        Column(
            Drawing(partial(draw_picture, self.term), 100, grows=True),
            Label(worded(term.formula), sizes.heading, page.theme.best, bold=True),
            Text(worded(term.meaning), lines=5 if page.compact else 4),
            Row(Button("jump", jump, partial(OpenScene, term.scene), "primary", hug=True)),
        ).place(page, entry)

    def footer(self, page: Page) -> Widget:
        return Text(CREDIT, page.sizes.small, page.theme.quiet)

    def _tile(self, page: Page, key: str) -> Widget:
        title = page.settings.notation.worded(TERMS[key].title)
        label = Label(title, page.sizes.small, bold=key == self.term)
        choose, chosen = partial(self._choose, key), key == self.term
        return Tile(f"glossary.{key}", label, choose, chosen, label=f"Define {title}")

    def _choose(self, term: str) -> None:
        self.term = term

    def _turn(self, step: int) -> None:
        keys = list(TERMS)
        self.term = keys[(keys.index(self.term) + step) % len(keys)]
