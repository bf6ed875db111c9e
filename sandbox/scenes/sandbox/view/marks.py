"""The marks that only the sandbox puts on a plot."""

from collections.abc import Callable, Sequence
from math import hypot, inf

import numpy as np

from sandbox.engine.influence import cooks_distances
from sandbox.engine.line import Line
from sandbox.engine.misses import to_nearest
from sandbox.engine.models.fitted import Drawable, FittedModel, straight
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Bounds, Floats, Points
from sandbox.engine.rows import Mask, RowSet
from sandbox.engine.undefined import Undefined
from sandbox.input.events import Position
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.analysis import Analysis
from sandbox.scenes.sandbox.model.display import Sizing
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.ui.clouds import UNSEEN_SHIFT, Dots, dot_radius
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page, part
from sandbox.ui.plot.nearest import rows_within
from sandbox.ui.plot.plot import Plot
from sandbox.ui.scale import Scale
from sandbox.ui.theme import Colour

MOST_HOLLOW = 300  # past this many, dots are too small to be hollow, and are pale instead
MOST_COUNTED = 20_000  # a larger cloud shows its repeats by shading
MOST_PLACES, MOST_COUNTS = 2000, 150
MOST_BADGES = 20  # more numerals than this go beside their dots, or they would hide the line
NAME_SHARES = (1.0, 0.0, 0.74, 0.26, 0.62, 0.38, 0.5)  # along a line, the best place first
CURVE_STEPS = 120
APART = 24.0  # far enough from another line for a name to be clear


class MarkedPlot(Plot):
    lists_points = False

    def trend(
        self,
        trend: Drawable,
        colour: Colour,
        width: float = 3.5,
        dash: float = 0.0,
        span: tuple[float, float] | None = None,
    ) -> None:
        """A line or a curve, across the view or only over a span of x."""
        low, high = span or (-inf, inf)
        low, high = max(low, self.view.x_min), min(high, self.view.x_max)
        if low >= high:
            return
        if line := straight(trend):
            self.line(line, colour, width, dash, (low, high))
            return
        self._under_lines = self._under_lines or len(self.page.shapes)
        if self._crowded and isinstance(trend, FittedModel):  # as for a line, in `Plot.line`
            trend = to_nearest(trend, low, high, UNSEEN_SHIFT / self.scale.per_y) or trend
        _place_curve(self.page, self.scale, trend, (low, high), colour, width, dash, self._crowded)

    def runs_in_view(self, low: Floats, high: Floats) -> list[slice]:
        """The stretches of a path or a band that have values and touch the view."""
        known = np.isfinite(low) & np.isfinite(high)
        above, below = low > self.view.y_max, high < self.view.y_min
        drawn = known[1:] & known[:-1] & ~(above[1:] & above[:-1]) & ~(below[1:] & below[:-1])
        if drawn.all():
            return [slice(0, len(low))]
        edges = np.flatnonzero(np.diff(drawn, prepend=False, append=False)).tolist()
        return [slice(start, end + 1) for start, end in zip(edges[::2], edges[1::2], strict=True)]

    def hollow_points(self, points: Points, crowd: int = 0) -> None:
        theme = self.page.theme
        if len(points) > MOST_HOLLOW:
            self.points(points, theme.quiet.mixed(theme.card, 0.4), crowd=crowd)
        elif len(points):
            self.points(points, theme.quiet, 6 * self.weight)
            self.page.add(Dots(points, self.scale, 2.5 * self.weight, theme.card, theme.card))

    def selection(self, cloud: Points, visible: VisibleResults) -> None:
        document, theme = visible.document, self.page.theme
        chosen = (
            _chosen(cloud, visible.analysis, document.display.selected)
            if document.display.selected
            else Points()
        )
        if len(chosen) == 1:
            self.marker(*chosen[0], theme.selected)
            if document.selection_is_excluded and self.view.contains(*chosen[0]):
                self.page.disc(self.scale.to_screen(*chosen[0]), 4.5 * self.weight, theme.card)
        elif len(chosen):
            self.points(chosen, theme.selected, (dot_radius(len(chosen)) + 1) * self.weight)
            if document.selection_is_excluded and len(chosen) <= MOST_HOLLOW:
                self.page.add(Dots(chosen, self.scale, 2.5 * self.weight, theme.card, theme.card))

    def counts(self, points: Points, sized: bool) -> None:
        """A numeral on each dot that is several points, or beside it if it would hide another."""
        page, size = self.page, self.page.sizes.least
        radius = size * 0.72
        across, down, counts, crowded = _numerals(points, self.scale, radius)
        if not len(counts):
            return
        half = max(text_width(str(counts[0]), size, True) / 2, radius * 0.5)
        crowded = crowded | (sized or len(counts) > MOST_BADGES)  # a badge would pass for a size
        away = crowded * usual_radius(points) * self.weight
        across, down = across + away + crowded * half, down - away
        clash = (abs(across - across[:, None]) < 2 * half) & (abs(down - down[:, None]) < size)
        clear = ~np.tril(clash, -1).any(axis=1)  # of two that collide, the larger is kept
        clear &= self.is_clear(across, down, 2 * half, size)
        for x, y, count, beside in np.column_stack([across, down, counts, crowded])[clear].tolist():
            text, theme = f"{count:.0f}", page.theme
            if not beside:
                width = max(text_width(text, size, True) + 6, 2 * radius)
                page.box(Rect.around((x, y), width, 2 * radius), theme.text, radius)
            page.text(
                text, (x, y), size, theme.text if beside else theme.card, bold=True, align="centre"
            )

    def shade_outside(self, data: Bounds) -> None:
        page, rect, size = self.page, self.rect, self.page.sizes.small
        for edge, x in (rect.left, data.x_min), (rect.right, data.x_max):
            inner = min(max(self.scale.across(x), rect.left), rect.right)
            zone = Rect.between((edge, rect.top), (inner, rect.bottom))
            page.box(zone, page.theme.quiet.faded(0.14))
            length = text_width("extrapolation", size)
            flat = zone.width > length + 12
            if flat or (zone.width > size * 1.5 and zone.height > 2 * length):
                drop = size if flat else length / 2 + 6
                at = zone.centre[0], rect.top + drop if edge == rect.left else rect.bottom - drop
                box = page.text("extrapolation", at, size, align="centre", upright=flat)
                self.reserve(box)

    def read_off(self, x: float, y: float, colour: Colour) -> None:
        """Up from the x axis to the line, and across to the y axis."""
        if self.view.x_min <= x <= self.view.x_max:
            corner, quiet = self.scale.to_screen(*self.view.clamp(x, y)), self.page.theme.quiet
            self.page.stroke((corner[0], self.rect.bottom), corner, colour=quiet, width=2, dash=5)
            if self.view.contains(x, y):
                self.page.stroke((self.rect.left, corner[1]), corner, colour=quiet, width=2, dash=5)
                self.marker(x, y, colour)

    @np.errstate(all="ignore")
    def name_lines(self, lines: Sequence[tuple[str, Drawable, Colour]]) -> None:
        """Each name sits on its own line, where the others are furthest, so none is mistaken."""
        page, size = self.page, self.page.sizes.small
        room, gaps = self.rect.inset(-2, 0), [self._gap_to(line) for _, line, _ in lines]
        for (name, line, colour), own in zip(lines, gaps, strict=True):
            others = [gap for gap in gaps if gap is not own]
            width, best, most = text_width(name, size, True) + 12, None, -1.0
            for place in self._along(line):
                box = Rect.around(place, width, size * 1.4).moved_into(room)
                x, y = box.centre
                merit = min(APART, *[gap(x, y) for gap in others])
                if merit > most and own(x, y) < size:
                    # No name is better than a hidden point. The gaps look after the lines.
                    merit -= APART * self.crowding(box, lines=False)
                    best, most = (box, merit) if merit > most else (best, most)
                if most >= APART:
                    break
            if best:
                self.reserve(best)
                page.box(best, page.theme.card, 6)
                page.text(name, best.centre, size, colour, bold=True, align="centre")

    def _along(self, trend: Drawable) -> list[Position]:
        if line := straight(trend):
            segment = self.scale.segment(line)
            return [segment.at(share) for share in NAME_SHARES] if segment else []
        x = np.linspace(self.view.x_min, self.view.x_max, CURVE_STEPS + 1)
        with np.errstate(all="ignore"):
            y = trend.at(x)
        seen = np.flatnonzero((self.view.y_min <= y) & (y <= self.view.y_max))
        chosen = [seen[round(share * (len(seen) - 1))] for share in NAME_SHARES if len(seen)]
        return [self.scale.to_screen(float(x[at]), float(y[at])) for at in chosen]

    def _gap_to(self, trend: Drawable) -> Callable[[float, float], float]:
        """The distance on screen from a position to the trend."""
        (view, rect), per_x, per_y = self.scale, self.scale.per_x, self.scale.per_y
        line = straight(trend)

        def gap(across: float, down: float) -> float:
            x, y = view.x_min + (across - rect.left) / per_x, view.y_max - (down - rect.top) / per_y
            if line:
                height, rise = line.at(x), line.slope / per_x
            else:
                height, beside = trend.at(np.array([x, x + 1 / per_x])).tolist()
                rise = beside - height
            return abs(y - height) / hypot(1 / per_y, rise)

        return gap


@part
def _place_curve(
    page: Page,
    scale: Scale,
    trend: Drawable,
    span: tuple[float, float],
    colour: Colour,
    width: float,
    dash: float,
    crowded: bool,
) -> None:
    plot, x = MarkedPlot(page, scale), np.linspace(*span, CURVE_STEPS + 1)
    with np.errstate(all="ignore"):
        y = trend.at(x) if isinstance(trend, Line) else trend.path(x)
    for run in plot.runs_in_view(y, y):
        if crowded and not dash:
            plot.curve(x[run], y[run], page.theme.card, width + 3)
        plot.curve(x[run], y[run], colour, width, dash)


def usual_radius(points: Points) -> float:
    """By the number of dots that can be seen, which is fewer where points coincide."""
    return dot_radius(len(_places(points)[0]))


def radii(fit: FittedModel | None, points: Points, sizing: Sizing, weight: float) -> Floats | None:
    sized = sizing is not Sizing.EQUAL
    return _radii(fit, points, sizing, weight) if fit and sized else None


@memoised
def _radii(fit: FittedModel, points: Points, sizing: Sizing, weight: float) -> Floats | None:
    """Areas in proportion, above a least size that keeps every point in sight."""
    values = fit.leverage(points.x) if sizing is Sizing.LEVERAGE else cooks_distances(fit, points)
    if isinstance(values, Undefined) or not values.max() > 0:
        return None
    usual = dot_radius(len(points))
    sizes: Floats = np.maximum(np.sqrt(values / values.max()) * (2 * usual + 4), usual / 2) * weight
    return sizes


@memoised
def _chosen(cloud: Points, analysis: Analysis, selected: RowSet) -> Points:
    return cloud.subset(analysis.places_of(selected.rows))


@memoised
def _places(points: Points) -> tuple[Points, Rows]:
    """The places that hold points and how many each holds, with the fullest first."""
    if len(points) > MOST_COUNTED:
        return points, np.ones(0, np.intp)
    before_drag, _ = points.steady_and_edited()
    if before_drag is not points and len(_places(before_drag)[0]) > MOST_PLACES:
        return _places(before_drag)  # too many to count, whatever a drag does
    if _all_differ(points.x) or _all_differ(points.y):  # far quicker, and nearly always so
        return points, np.ones(0, np.intp)
    places, counts = np.unique(points.x + 1j * points.y, return_counts=True)
    order = np.argsort(-counts, kind="stable")
    return Points(places.real[order], places.imag[order]), counts[order]


def _all_differ(values: Floats) -> bool:
    ordered = np.sort(values)
    return not np.count_nonzero(ordered[1:] == ordered[:-1])


@memoised
def _numerals(points: Points, scale: Scale, radius: float) -> tuple[Floats, Floats, Rows, Mask]:
    """Where the repeats in view are, their counts, and whether another dot is within `radius`."""
    places, counts = _places(points)
    repeats = np.count_nonzero(counts > 1) if len(places) <= MOST_PLACES else 0
    if not repeats:
        return np.empty(0), np.empty(0), counts[:0], np.empty(0, bool)
    seen = rows_within(places, scale, scale.rect)
    across, down = scale.across(places.x[seen]), scale.down(places.y[seen])
    shown = min(np.count_nonzero(seen < repeats), MOST_COUNTS)
    near = abs(across - across[:shown, None]) < radius
    near &= abs(down - down[:shown, None]) < radius
    return across[:shown], down[:shown], counts[seen[:shown]], near.sum(axis=1) > 1
