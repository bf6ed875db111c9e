"""Between contracts: see who is coming, and choose one tool of three."""

from collections.abc import Sequence
from functools import partial

from sandbox.scenes.challenge.parts import grid, quiet
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Outcome, Page, PlaySound, Rect, Shortcut, ShowOverlay
from sandbox.ui.requests import closing
from sandbox.ui.widgets import Button, Card, Column, Dialog, Drawing, Label, Row, Rule, Spacer
from sandbox.ui.widgets.buttons import Tile, clickable
from sandbox.ui.widgets.layout import Widget
from sandbox.ui.widgets.text import Text

from ..model.contracts import Contract, contracts_of
from ..model.run import COINS_FOR_NO_TOOL
from ..model.tools import ForecastTool
from .base import RunView, purse
from .brief import twist_of
from .emblem import tool_picture
from .words import TOOLS


class ToolChoice(RunView):
    def shortcuts(self) -> Sequence[Shortcut]:
        offers = (
            Shortcut(str(key), f"Take {TOOLS[tool].name}", partial(self._choose, tool))
            for key, tool in enumerate(self.run.offer, 1)
        )
        coins = Shortcut("0", "Take coins instead", partial(self.take, None))
        return [*offers, coins, *super().shortcuts()]

    @property
    def _full(self) -> bool:
        return len(self.run.sheet.tools) == self.run.tier.slots

    def _choose(self, tool: ForecastTool) -> Outcome:
        return ShowOverlay(ToolSwap(self, tool)) if self._full else self.take(tool)

    def take(self, tool: ForecastTool | None, dropped: ForecastTool | None = None) -> Outcome:
        return [PlaySound("tick"), self.move(lambda run: run.taking(tool, dropped))]

    def layout(self, page: Page, rect: Rect) -> None:
        stage, run, sizes = Stage.of(page, rect, False, 0.3), self.run, page.sizes
        head, body = stage.plot.split_y(sizes.slim, sizes.gap)
        label = f"Or take {COINS_FOR_NO_TOOL} coins"
        Row(
            Label("Choose a tool", sizes.figure, bold=True),
            Button("offer.coins", label, partial(self.take, None), hug=True, small=True),
        ).place(page, head)
        stacked = body.width < 620
        cells = grid(body, len(run.offer), 1 if stacked else len(run.offer), sizes.gap)
        for tool, cell in zip(run.offer, cells, strict=True):
            self._offer(page, cell, tool, stacked)
        coming = [_coming(page, *each) for each in zip(("Next", "Then"), run.to_come, strict=False)]
        stage.panel(
            Card(
                self.header(page),
                coming[0],
                *(Column(Rule(), each) for each in coming[1:]),
                Spacer(),
                None if page.compact else Drawing(self._rents, 96),
                purse(page, run.coins, sizes.figure),
                gap=sizes.gap * 0.7,
            )
        )
        held = ", ".join(TOOLS[tool].name for tool in run.sheet.tools)
        room = "A new tool replaces one." if self._full else f"You can hold {run.tier.slots}."
        start = f"You hold {held}." if held else "Tools stay with you for the whole run."
        stage.say(f"{start} {room} What will the next clients need?")

    def _rents(self, page: Page, rect: Rect) -> None:
        """The climb ahead."""
        theme, size, contracts = page.theme, page.sizes.least, contracts_of(self.run.code)
        page.text("Rent", (rect.left, rect.top + size), page.sizes.small, theme.quiet)
        cells = grid(rect.trimmed(top=size * 1.4), len(contracts), len(contracts), 4)
        for index, (contract, cell) in enumerate(zip(contracts, cells, strict=True)):
            bar = cell.split_y(-cell.height * contract.rent / contracts[-1].rent)[1]
            face = theme.passed if index <= self.run.index else theme.failed
            page.box(bar, face.faded(1 if index == self.run.index + 1 else 0.4), 3)
            at = bar.centre[0], bar.top - size * 0.7
            page.text(str(contract.rent), at, size, theme.quiet, align="centre")

    def _offer(self, page: Page, rect: Rect, tool: ForecastTool, stacked: bool) -> None:
        theme, sizes, words, name = page.theme, page.sizes, TOOLS[tool], f"offer.{tool.value}"
        page.box(rect, theme.card, sizes.radius, theme.player if page.hovered(name) else None, 2)
        picture = Drawing(lambda page, rect: tool_picture(page, rect, tool), 0, grows=True)
        text = Column(
            Label(words.name, sizes.figure, theme.player, bold=True),
            None if stacked else quiet(page, words.method),
            Text(words.does, lines=1 if stacked else 4),
            None
            if stacked
            else Text(f"Good with {words.pairs}.", sizes.small, theme.quiet, lines=2),
            gap=sizes.gap / 2,
        )
        content = Row(picture, text, weights=(1, 3)) if stacked else Column(picture, text)
        content.place(page, rect.inset(sizes.padding, sizes.padding * 0.8))
        clickable(page, name, rect, partial(self._choose, tool), sizes.radius)


def _coming(page: Page, when: str, contract: Contract) -> Widget:
    sizes, name = page.sizes, contract.client.name
    return Column(
        Text(f"{when}: {name[0].lower()}{name[1:]}", bold=True),
        Text(f"“{contract.client.hint}”", sizes.small),
        twist_of(page, contract),
        None
        if page.compact
        else quiet(page, f"Pays up to {contract.fee}, then rent {contract.rent}"),
        gap=sizes.gap / 3,
    )


class ToolSwap(Dialog):
    def __init__(self, choice: ToolChoice, tool: ForecastTool) -> None:
        self.title = f"Give up which tool for {TOOLS[tool].name}?"
        self._choice, self._tool = choice, tool

    def body(self, page: Page) -> Widget:
        def tile(tool: ForecastTool) -> Widget:
            name, does = TOOLS[tool].name, TOOLS[tool].does
            words = Column(Label(name, bold=True), Text(does, page.sizes.small), gap=2)
            swap = closing(partial(self._choice.take, self._tool, tool))
            return Tile(f"drop.{tool.value}", words, swap, face=page.theme.control)

        return Column(*map(tile, self._choice.run.sheet.tools), gap=page.sizes.gap / 2)
