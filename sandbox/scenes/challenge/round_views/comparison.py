"""The bars of a reveal, and the squares that fly off the plot to fill them."""

from collections.abc import Sequence

from sandbox.scenes.challenge.round_views.base import Amount, RevealProgress
from sandbox.ui import Page, Rect, Scale, ease, lerp
from sandbox.ui.widgets import Bar, Column, Drawing, Stat, Widget

MOST_FLYING = 60  # a larger cloud's bars just fill


class Comparison(Column):
    def __init__(self, page: Page, amounts: Sequence[Amount], progress: RevealProgress) -> None:
        self._progress, self._most = progress, max(amount.value for amount in amounts) or 1.0
        self._bars: list[tuple[Amount, Rect]] = []
        rows = (self._row(page, amount) for amount in amounts)
        super().__init__(*rows, gap=page.sizes.gap * (1 if page.compact else 1.4))

    def pour(self, page: Page, scale: Scale, squares: bool) -> None:
        """Call this after placing it. Each miss lands on its own share of its bar."""
        for amount, bar in self._bars if 0 < self._progress.pour < 1 else ():
            if amount.pours is None or len(amount.pours[0]) > MOST_FLYING:
                continue
            (points, line), landed = amount.pours, 0.0
            for row in points.x.argsort():
                x, y = points[row]
                miss = y - line.at(x)
                share = (miss * miss if squares else abs(miss)) / amount.value
                flown = ease((self._progress.pour - 0.45 * landed) / 0.55)
                side = abs(miss) * scale.per_y
                width = side if squares else 3.0
                left = scale.across(x) - width * (miss * line.slope > 0)
                start = Rect(left, scale.down(max(y, y - miss)), width, side).within(scale.rect)
                end = bar._replace(left=bar.left + landed * bar.width, width=share * bar.width)
                landed += share
                if 0 < flown < 1:
                    rect = Rect(*(lerp(a, b, flown) for a, b in zip(start, end, strict=True)))
                    page.box(rect, amount.colour.faded(lerp(0.25 if squares else 0.8, 0.9, flown)))

    def _row(self, page: Page, amount: Amount) -> Widget:
        share, count = amount.value / self._most, self._progress.count
        bar = Bar(share * count, amount.colour)

        def place_bar(page: Page, rect: Rect) -> None:
            bar.place(page, rect)
            self._bars.append((amount, rect._replace(width=rect.width * share)))

        figure = amount.printed(amount.value * count) if count else ""
        stat = Stat(amount.label, amount.name, amount.value, figure, colour=bar.colour, inline=True)
        return Column(stat, Drawing(place_bar, bar.height(page, 0)), gap=page.sizes.gap / 2)
