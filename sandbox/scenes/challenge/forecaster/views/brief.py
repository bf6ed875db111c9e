"""The panel and the sentence beside a contract that is being worked."""

from collections.abc import Callable
from functools import partial

from sandbox.engine import Undefined
from sandbox.scenes.challenge.parts import grid
from sandbox.ui import Outcome, Page, Rect
from sandbox.ui.numbers import count
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Card, Column, Drawing, Label, Row, Stat, Text, Widget, clickable, lit

from ..model.clients import FINALES
from ..model.contracts import CONTRACTS, Contract
from ..model.forecast import Forecast
from ..model.run import Run
from ..model.tools import MACHINE, SWITCHES, ForecastTool
from .base import purse
from .words import TOOLS, TWISTS, method_name


def twist_of(page: Page, contract: Contract) -> Widget | None:
    words = "Twist: two troubles at once." if contract.client in FINALES else ""
    words = TWISTS[contract.twist] if contract.twist else words
    return Text(words, page.sizes.small, page.theme.rival, bold=True) if words else None


def brief_cards(page: Page, run: Run, header: Widget) -> tuple[Widget, ...]:
    contract, sizes = run.now.contract, page.sizes
    client = (
        header,
        Label(contract.client.name, sizes.heading, bold=True),
        Text(f"“{contract.client.hint}”", sizes.small + (not page.compact)),
        twist_of(page, contract),
    )
    money, gap = _money(page, run), sizes.gap * 0.6
    if page.compact:
        return (Card(*client, money, gap=gap / 2),)
    return Card(*client, gap=gap), Card(money)


def _money(page: Page, run: Run) -> Widget:
    contract, theme, size = run.now.contract, page.theme, page.sizes.hero * 0.85
    fee, rent = contract.fee, contract.rent
    owing = theme.failed if run.coins < rent else None
    spent = Stat("Spent here", "spent", run.now.spent, str(run.now.spent), inline=True)
    terms = Column(
        None if page.compact else spent,
        Stat("Pays up to", "fee", fee, str(fee), colour=theme.passed, inline=True),
        Stat("Then rent", "rent", rent, str(rent), colour=owing, inline=True),
        gap=2,
    )
    return Row(purse(page, run.coins, size), terms, weights=(5, 7))


def tool_buttons(
    page: Page, run: Run, erasing: bool, use: Callable[[ForecastTool], Outcome]
) -> Widget:
    """Two by two, so that a tool keeps its place as more arrive."""
    tools, method, gap = run.sheet.tools, run.sheet.method, page.sizes.gap * 0.6

    def draw(page: Page, rect: Rect) -> None:
        theme, size = page.theme, page.sizes.small
        rect = rect._replace(height=min(rect.height, 2.6 * page.sizes.control))
        cells = grid(rect, 4, 2, gap)
        for cell in cells[len(tools) : run.tier.slots]:
            page.box(cell, theme.page.faded(0.5), 8)
            page.text("No tool yet", cell.centre, size, theme.quiet, align="centre")
        for tool, cell in zip(tools, cells, strict=False):
            name, words = f"tool.{tool.value}", TOOLS[tool].name
            on = tool in method.using or (tool is ForecastTool.ERASER and erasing)
            if tool in SWITCHES or tool is ForecastTool.ERASER:
                face = lit(page, name, theme.player if on else theme.control)
                page.box(cell, face, 8, theme.player if tool in method.tools else None, 2)
                ink = theme.on_accent if on else theme.text
            else:
                page.box(cell, None, 8, lit(page, name, theme.rule), 1.5)
                words, ink = f"✓ {words}", theme.quiet
            page.text(words, cell.centre, size, ink, bold=True, align="centre", room=cell.width - 2)
            clickable(page, name, cell, partial(use, tool), 8, Spoken(on=on or None))

    return Drawing(draw, 2 * page.sizes.slim + gap, grows=True)


def _only_a_hand_can_help(run: Run) -> bool:
    now = run.now
    if isinstance(now.machine, Forecast) or isinstance(now.forecast, Forecast):
        return False
    unopened = now.sealed and run.sheet.bought
    return not unopened and all(map(run.why_not_buy, now.open_stations))


def coaching(run: Run, erasing: bool) -> str:
    """The next thing worth knowing. The first contract is the whole tutorial."""
    now, method = run.now, run.sheet.method
    bought, short = len(run.sheet.bought), now.contract.rent - run.coins
    if erasing:
        return "Click a point to strike it out, or to bring it back. Press Eraser again to measure."
    if _only_a_hand_can_help(run):
        return "There is no forecast, and nothing more can be bought, so draw the line by hand."
    if now.sealed and not method.hand:
        return "Place your whole order, then open the envelopes. Which places will tell you most?"
    if method.hand and short > 0:
        return f"Drag the handles. Only the shaded range counts, and the rent needs {short} more."
    if method.hand:
        return "Drag the handles. Only the shaded range counts, so let the line miss elsewhere."
    if isinstance(now.forecast, Undefined) and method != MACHINE:
        return f"{method_name(method)} has no forecast yet: {now.forecast.reason}."
    if isinstance(now.forecast, Undefined):
        if bought:
            return "One place is not a trend. Measure somewhere else, and the machine fits a line."
        if run.index == 0 and run.code.tier > 1:
            return f"A run as {run.tier.name}. {run.tier.rule} Click the plot to measure."
        if run.index == 0:
            return (
                "This made-up client wants a forecast for the shaded range. Click the plot to buy "
                "a measurement, or use ← → and Space."
            )
        if run.index == CONTRACTS - 1:
            return "The last contract has two troubles at once. Read the client’s words twice."
        return "The client’s words hint at what you will find. Where is it worth measuring?"
    if short > 0:
        return f"This forecast must earn at least {count(short, 'coin')}, or the rent goes unpaid."
    if method != MACHINE:
        return f"Your fit uses {method_name(method)}. Clearly beat the machine for a bonus."
    if run.index == 0 and bought < 4:
        return "That is the machine’s least-squares line. Points far apart hold it steadiest."
    if run.index == 0:
        return (
            "More points steady the line, but every coin is rent money. Deliver when you trust it."
        )
    if len(now.measurements) == 2:
        return "A line always fits two points perfectly, so they cannot show what it misses."
    if run.index < 3:
        return "The machine did not hear the client. If it has been fooled, try By hand or a tool."
    return "The machine only ever fits a straight line. Take it, or beat it for a bonus."
