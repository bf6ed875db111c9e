"""The missions in the panel, and the two wiggles side by side."""

from functools import partial

import numpy as np

from sandbox.engine.points import Bounds
from sandbox.scenes.lever.model import VIEW, WIGGLE, Missions, swing
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import fixed
from sandbox.ui.page import Page
from sandbox.ui.plot.plot import Plot
from sandbox.ui.scale import Scale
from sandbox.ui.widgets.layout import Column, Drawing, Row, Widget
from sandbox.ui.widgets.meters import tick_mark
from sandbox.ui.widgets.text import Label

SWING_VIEW = Bounds(VIEW.x_min - 2, VIEW.x_max + 2, -0.33 * WIGGLE, 0.33 * WIGGLE)


def mission_list(page: Page, missions: Missions) -> list[Widget]:
    page.readout("missions_done", sum(missions.done))
    wiggles = (
        ("centre", missions.centre, "Wiggle it at the centre", "Up and down in the band"),
        ("edge", missions.edge, "Wiggle it at an edge", "The same, far left or far right"),
    )
    rows = []
    for place, x, title, note in wiggles:
        turn = None if x is None else abs(swing(x).slope)
        page.readout(f"{place}_turn", turn)
        if turn is not None:
            note = f"Up {WIGGLE:g} moves the slope {fixed(turn, 3)}"
        rows.append(_row(page, title, note, turn is not None))
    outcome = "One point outvoted thirteen" if missions.flipped else "Make the line fall"
    rows.append(_row(page, "Flip the slope’s sign", outcome, missions.flipped))
    return [*rows, Drawing(partial(_compare, missions=missions), 0, grows=True)]


def _row(page: Page, title: str, note: str, done: bool) -> Widget:
    theme = page.theme
    words = Column(
        Label(title, bold=True),
        Label(note, page.sizes.small, theme.passed if done else theme.quiet),
        gap=page.sizes.gap / 4,
    )
    return Row(tick_mark(page, done, "Done:" if done else "To do:"), words)


def _compare(page: Page, rect: Rect, missions: Missions) -> None:
    """How one and the same wiggle moves the line in each place, where there is room to show it."""
    if rect.height < 3 * page.sizes.small:
        return
    gap = page.sizes.gap
    left, right = rect.split_x((rect.width - gap) / 2, gap)
    _draw_swing(page, left, missions.centre, "Centre", "it lifts")
    _draw_swing(page, right, missions.edge, "Edge", "it turns")


def _draw_swing(page: Page, rect: Rect, x: float | None, place: str, effect: str) -> None:
    theme, sizes = page.theme, page.sizes
    page.box(rect, theme.page, 8)
    picture, foot = rect.inset(4).split_y(-1.3 * sizes.small)
    words = place if x is None else f"{place}: {effect}"
    Label(words, sizes.small, theme.quiet, align="centre").place(page, foot)
    if x is None:
        page.text("?", picture.centre, sizes.heading, theme.quiet, bold=True, align="centre")
        return
    plot, across = Plot(page, Scale(SWING_VIEW, picture)), np.linspace(VIEW.x_min, VIEW.x_max, 41)
    half = swing(x).at(across) / 2
    plot.band(across, -np.abs(half), np.abs(half), theme.best.faded(0.25))
    for heights in half, -half:
        plot.curve(across[::40], heights[::40], theme.best, 1.5)
    plot.marker(x, 0, theme.selected, 4)
