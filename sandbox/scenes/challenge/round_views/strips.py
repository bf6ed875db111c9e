"""Drawing a hidden strip, the bets on it and the points that land in it."""

import numpy as np

from sandbox.scenes.challenge.model.bet import Bet
from sandbox.scenes.challenge.model.real_sets import HiddenStrip
from sandbox.scenes.challenge.model.rules import Wager
from sandbox.scenes.challenge.parts import falling, scattered_turns
from sandbox.scenes.challenge.round_views.base import THUMBNAIL, dot_size
from sandbox.ui import Colour, Rect
from sandbox.ui.plot.plot import Plot

WIDEST_LANE = 22.0


def strip_area(plot: Plot, strip: HiddenStrip) -> Rect:
    """A little wider than its range of x, so that it holds the dots at its edges."""
    spare = 3 if plot.rect.height < THUMBNAIL else 8
    left, right = plot.scale.across(strip.left) - spare, plot.scale.across(strip.right) + spare
    return Rect(left, plot.rect.top, right - left, plot.rect.height).within(plot.rect)


def shade(plot: Plot, strip: HiddenStrip, label: str = "") -> Rect:
    page, area = plot.page, strip_area(plot, strip)
    page.box(area, page.theme.text.faded(0.08))
    if label:
        at = area.centre[0], area.top + page.sizes.heading
        page.text(label, at, page.sizes.heading, page.theme.text, bold=True, align="centre")
    return area


def wager_area(plot: Plot, bet: Bet, wager: Wager, across: Rect) -> Rect:
    """`across` gives its left and right."""
    bottom, top = (plot.scale.down(plot.view.clamp(0, y)[1]) for y in bet.ends(wager))
    return Rect(across.left, top, across.width, bottom - top)


def draw_wager(plot: Plot, area: Rect, colour: Colour) -> None:
    plot.page.box(area, colour.faded(0.22), 3, colour, 2.5 * plot.weight)
    plot.reserve(area)


def draw_machine(plot: Plot, area: Rect) -> None:
    """Dashed, like its line."""
    left, top, right, bottom = area.left, area.top, area.right, area.bottom
    corners = (left, top), (right, top), (right, bottom), (left, bottom), (left, top)
    plot.page.stroke(*corners, colour=plot.page.theme.best, width=2.2 * plot.weight, dash=6)
    plot.reserve(area)


def draw_contest(plot: Plot, bet: Bet, wager: Wager | None, machine: Wager) -> None:
    """The player's bet inside the machine's, which is a little wider across."""
    across = strip_area(plot, bet.strip)
    if wager:
        draw_wager(plot, wager_area(plot, bet, wager, across), plot.page.theme.player)
    draw_machine(plot, wager_area(plot, bet, machine, across.inset(-6, 0).within(plot.rect)))


def name_wager(plot: Plot, bet: Bet, name: str, wager: Wager, colour: Colour) -> None:
    across = strip_area(plot, bet.strip).inset(-6, 0)
    plot.label_area(name, wager_area(plot, bet, wager, across), colour)


def lanes(plot: Plot, strip: HiddenStrip, count: int) -> list[Rect]:
    """Room for bets side by side, next to the strip towards the middle of the plot."""
    area, rect = strip_area(plot, strip), plot.rect
    width = min(count * WIDEST_LANE, rect.width * 0.22)
    on_left = area.centre[0] > rect.centre[0]
    left = area.left - width - 4 if on_left else area.right + 4
    return [area._replace(left=left + n * width / count, width=width / count) for n in range(count)]


def draw_arrivals(plot: Plot, bet: Bet, wager: Wager | None, rain: float = 1.0) -> None:
    """One that misses the bet hangs from it by a stick, whose length is what it costs."""
    theme, arrivals, view = plot.page.theme, bet.strip.arrivals, bet.view
    now = falling(arrivals, view.y_max + 0.05 * view.y_span, rain, 0.25, scattered_turns(arrivals))
    missed = np.zeros(len(now), bool)
    landed = now.y == arrivals.y
    if wager:
        misses = bet.misses(wager)
        missed = landed & (misses != 0)
        for x, y, miss in np.column_stack([now.x, now.y, misses])[missed].tolist():
            ends = plot.scale.to_screen(x, y), plot.scale.to_screen(x, y - miss)
            plot.page.stroke(*ends, colour=theme.failed, width=2.5 * plot.weight)
    caught = landed & ~missed if wager else np.zeros(len(now), bool)
    waiting = ~caught & ~missed & (now.y <= bet.view.y_max)
    for rows, colour in (waiting, theme.rival), (caught, theme.passed), (missed, theme.failed):
        plot.points(now.subset(np.flatnonzero(rows)), colour, dot_size(plot))
