"""A contract's plot: the client's range, the prices, the points and the forecasts."""

from dataclasses import replace
from itertools import groupby

import numpy as np

from sandbox.engine import Bounds, Floats, Points, Undefined
from sandbox.scenes.challenge.parts import bare_plot
from sandbox.ui import Colour, Page, Rect, Scale, text_width
from sandbox.ui.plot.plot import Plot
from sandbox.ui.shapes import Polygon
from sandbox.ui.widgets import icon

from ..model.assignment import Assignment
from ..model.contracts import CLOSED, STEPS
from ..model.forecast import Forecast
from ..model.source import Measurement
from ..model.tools import ForecastTool
from .words import price_words

HALF_STEP = 0.5 / STEPS
UNIT = Bounds(-HALF_STEP, 1 + HALF_STEP, 0, 1)
ACROSS = np.linspace(UNIT.x_min, UNIT.x_max, 85)


class ContractChart(Plot):
    """It draws in the model's unit square, inside axes in the client's units."""

    def __init__(self, page: Page, rect: Rect, work: Assignment) -> None:
        client, self.work = work.contract.client, work
        tall = page.sizes.small * 2.3
        below = tall / max(rect.height - page.sizes.small * 6 - tall, tall)
        right, top = client.view.x_max, client.view.y_max
        view = Bounds(UNIT.x_min * right, UNIT.x_max * right, -below * top, top)
        axes = Plot.with_axes(page, rect, view, client.x, client.y).scale
        area, self.strip = axes.rect.split_y(round(axes.down(0.0) - axes.rect.top))
        super().__init__(page, Scale(UNIT, area))

    def stations(self, first: int, last: int, rect: Rect) -> Rect:
        """The part of `rect` that is over these stations."""
        left, right = (self.scale.across(at / STEPS) for at in (first - 0.5, last + 0.5))
        return rect._replace(left=left, width=right - left)

    def wanted_range(self, words: str) -> None:
        page, terrain = self.page, self.work.contract.terrain
        area, size = self.stations(terrain.first, terrain.last, self.rect), page.sizes.small
        page.box(area, page.theme.rival.faded(0.12))
        # Above the plot, where no point can hide under the words.
        width = text_width(words, size, True)
        box = Rect.around((area.centre[0], area.top - size * 0.62), width, size)
        box = box.moved_into(self.rect._replace(top=box.top))
        page.text(words, box.centre, size, page.theme.rival, bold=True, align="centre")

    def prices(self) -> None:
        page, theme, size = self.page, self.page.theme, self.page.sizes.small
        page.box(self.strip.trimmed(top=1), theme.card)
        for price, group in groupby(range(STEPS + 1), self.work.list_price):
            stations = list(group)
            box = self.stations(stations[0], stations[-1], self.strip).trimmed(1, 4, 1, 0)
            tint = theme.card.mixed(theme.player, min(0.03 + 0.03 * price, 0.3))
            page.box(box, theme.control if price == CLOSED else tint, 6)
            words = price_words(price)
            words = words if text_width(words, size, True) < box.width - 4 else str(price)
            ink = theme.quiet if price == CLOSED else theme.text
            page.text(words, box.centre, size, ink, bold=price != CLOSED, align="centre")

    def trace(self, y: Floats, colour: Colour, dash: float = 0.0, share: float = 1.0) -> None:
        """Heights at ACROSS, drawn `share` of the way from the left."""
        if (drawn := round(len(ACROSS) * share)) > 1:
            self.curve(ACROSS[:drawn], y[:drawn], colour, 2.5 if dash else 3.5, dash)
        path = Points(ACROSS[:drawn], y[:drawn])
        self._clouds.append(path)  # so that words keep off it

    def name_trace(self, words: str, y: Floats, colour: Colour) -> None:
        middle = self.work.contract.terrain.middle / STEPS
        in_view = [at for at in range(0, len(ACROSS), 6) if 0 <= y[at] <= 1]
        path = Points(ACROSS, y)
        nearest = sorted(in_view, key=lambda at: abs(ACROSS[at] - middle))
        self._label(words, colour, [self.scale.to_screen(*path[at]) for at in nearest[:8]])

    def doubt(self, forecast: Forecast | Undefined) -> None:
        holds = self.work.holds(ForecastTool.BAND)
        if holds and isinstance(forecast, Forecast) and (band := forecast.band(ACROSS)):
            self.band(ACROSS, *band, self.page.theme.player.faded(0.16))

    def measurements(self, unmasked: bool = False) -> None:
        """With the marks that the tools in use put on them, or `unmasked` with strays shown."""
        work, theme, method = self.work, self.page.theme, self.work.sheet.method
        sorted_ = work.two_kinds and ForecastTool.SORTER in method.using
        if ForecastTool.WEIGHTS in method.using:
            for each in work.measurements:
                ends = (self.scale.to_screen(each.x, each.y + s * each.scatter) for s in (-1, 1))
                self.page.stroke(*map(self.rect.clamp, ends), colour=theme.quiet, width=2)
        marked = np.array(
            [each.stray and (unmasked or sorted_) for each in work.measurements], bool
        )
        self.points(work.points.subset(~marked))
        strays = [each for each, mark in zip(work.measurements, marked, strict=True) if mark]
        for each in strays:
            self._stray(each)
        for row in method.left_out:
            icon(self.page, "close", self.scale.to_screen(*work.points[row]), 15, theme.failed)
        if strays:
            words = "other kind" if work.two_kinds else "glitch"
            self.label(words, strays[0].x, strays[0].y, theme.selected)

    def _stray(self, stray: Measurement) -> None:
        (x, y), r = self._claim(stray.x, stray.y, 8), 8 * self.weight
        corners = (x - r, y + 0.8 * r), (x + r, y + 0.8 * r), (x, y - r)
        self.page.add(Polygon(corners, self.page.theme.selected))

    def envelopes(self) -> None:
        """Sealed orders, stacked at their stations."""
        bought, theme = self.work.sheet.bought, self.page.theme
        for turn, station in enumerate(bought):
            x, y = self.scale.to_screen(station / STEPS, 0)
            y -= 14 + bought[:turn].count(station) * min(19, self.rect.height / 42)
            self.page.box(Rect.around((x, y), 22, 16), theme.text, 2, theme.card)
            self.page.stroke((x - 9, y - 6), (x, y + 1), (x + 9, y - 6), colour=theme.card, width=2)


def residual_strip(chart: ContractChart, rect: Rect, forecast: Forecast | Undefined) -> None:
    """Each point's miss from the player's forecast, on a scale that fits the largest."""
    page, points, theme = chart.page, chart.work.points, chart.page.theme
    area = rect._replace(left=chart.rect.left, width=chart.rect.width).trimmed(bottom=8)
    page.box(area, theme.page.faded(0.6), 6)
    page.box(Rect.around(area.centre, area.width, 2), theme.player)
    at = (rect.left + area.left) / 2, area.centre[1]
    page.text("Misses", at, page.sizes.small, theme.quiet, align="centre", upright=False)
    if isinstance(forecast, Forecast) and len(points):
        misses = points.y - forecast.at(points.x)
        reach = max(float(np.abs(misses).max()), 0.03) * 1.25
        plot = bare_plot(page, area, replace(UNIT, y_min=-reach, y_max=reach))
        for x, miss in zip(points.x.tolist(), misses.tolist(), strict=True):
            ends = plot.scale.to_screen(x, 0), plot.scale.to_screen(x, miss)
            page.stroke(*ends, colour=theme.player, width=1.5)
        plot.points(Points(points.x, misses), radius=4)
