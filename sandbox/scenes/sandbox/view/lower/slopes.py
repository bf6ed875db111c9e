"""The pile: one dot for the slope of each shuffle or resample, with the data's own marked."""

from math import ceil, sqrt

import numpy as np

from sandbox.engine.distribution import Bins
from sandbox.engine.inference import Side
from sandbox.engine.points import Bounds, Floats, Points
from sandbox.engine.resampling import Shuffling, percentile_interval
from sandbox.engine.undefined import Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.pile import Pile
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.printing import digits_of
from sandbox.scenes.sandbox.view.groups import colour_of
from sandbox.scenes.sandbox.view.lower.chart import LowerChart
from sandbox.scenes.sandbox.view.marks import MarkedPlot
from sandbox.ui.clouds import Dots
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.plot.ticks import Ticks
from sandbox.ui.scale import Scale
from sandbox.ui.theme import Colour
from sandbox.ui.widgets.text import Text

USUAL_REACH, FURTHEST = 3.6, 9.0  # in spreads; a slope further out is marked at the edge
BINS_A_SPREAD = 5
LARGEST_DOT = 11.0
FEW = 50


class SlopePile(LowerChart):
    def __init__(self, pile: Pile, visible: VisibleResults) -> None:
        self.pile, self.visible, self.display = pile, visible, visible.document.display
        self.title = pile_title(pile)
        self.height_share = 0.42 if pile.wanted > FEW else 0.22  # a few leave the points the room
        trials, known = pile.trials, pile.known[~np.isnan(pile.known)]
        self.spread = spread = max(trials.spread, abs(trials.centre) * 1e-12)
        gaps = np.append(known - trials.centre, [-USUAL_REACH * spread, USUAL_REACH * spread])
        if abs(own := trials.observed - trials.centre) < FURTHEST * spread:
            gaps = np.append(gaps, [own, -own if self.display.side is Side.BOTH else own])
        low, high = float(gaps.min()), float(gaps.max())
        margin = (high - low) / 25
        self.view = Bounds(trials.centre + low - margin, trials.centre + high + margin, 0.0, 1.0)

    @staticmethod
    def y_ticks(low: float, high: float, most: int) -> Ticks:
        return ((0.0, ""),)

    def paint(self, plot: MarkedPlot) -> None:
        pile, page = self.pile, plot.page
        if pile.outdated:
            Text("New data need a new pile.", page.sizes.small, page.theme.quiet).place(
                page, plot.rect
            )
            return
        area = plot.rect.trimmed(top=page.sizes.small * 1.4)
        scale, trials = Scale(self.view, area), pile.trials
        page.readout(f"{pile.noun}s", len(pile.landed))
        if isinstance(trials, Shuffling):
            self._shade_tails(plot, scale)
            page.readout("shuffles_as_extreme", pile.as_extreme(self.display.side))
            marked = trials.as_extreme(pile.known, self.display.side)
        else:
            ends = percentile_interval(pile.landed, self.display.level)
            page.readouts_of(bootstrap_interval=ends, resamples_without_line=pile.without_line)
            marked = np.ones(len(pile.known), bool)
            if not (isinstance(ends, Undefined) or pile.pouring):
                self._shade(plot, scale, *ends)
                marked = (ends[0] <= pile.known) & (pile.known <= ends[1])
        faint = page.theme.card.mixed(page.theme.quiet, 0.7)
        # The dots are placed in layout units, up from the pile's foot.
        units = Scale(Bounds(area.left, area.right, 0.0, max(area.height, 1.0)), area)
        for which, colour in (~marked, faint), (marked, page.theme.rival):
            dots, side = _dots(pile, scale, self._bins(), which.tobytes())
            if len(dots):
                page.add(Dots(dots, units, max(side * 0.47, 0.75), colour, colour.faded(0)))
        self._mark_own(plot, colour_of(page.theme, self.visible.analysis.picked))

    def _bins(self) -> Bins:
        """From the centre, with an edge at the data's own slope so that the tail stands apart."""
        trials, view = self.pile.trials, self.view
        width, own = max(self.spread / BINS_A_SPREAD, view.x_span / 80), trials.observed
        if steps := round(abs(own - trials.centre) / width):
            width = abs(own - trials.centre) / steps
        return Bins.holding(view.x_min - trials.centre, view.x_max - trials.centre, width)

    def _shade_tails(self, plot: MarkedPlot, scale: Scale) -> None:
        trials, side, view = self.pile.trials, self.display.side, self.view
        low = high = trials.observed
        if side is Side.BOTH:
            low, high = sorted((trials.observed, 2 * trials.centre - trials.observed))
        if side is not Side.HIGHER:
            self._shade(plot, scale, view.x_min, low)
        if side is not Side.LOWER:
            self._shade(plot, scale, high, view.x_max)

    def _shade(self, plot: MarkedPlot, scale: Scale, low: float, high: float) -> None:
        left, right = (scale.across(self.view.clamp(end, 0.0)[0]) for end in (low, high))
        zone = Rect(left, scale.rect.top, right - left, scale.rect.height)
        if zone.width > 0:
            plot.page.box(zone, plot.page.theme.rival.faded(0.12))

    def _mark_own(self, plot: MarkedPlot, colour: Colour) -> None:
        page, rect, size, trials = plot.page, plot.rect, plot.page.sizes.small, self.pile.trials
        text = f"yours {digits_of(self.visible).slope(trials.fit)}"
        across = plot.scale.across(self.view.clamp(trials.observed, 0.0)[0])
        if trials.observed < self.view.x_min:
            text = f"← {text}"
        elif trials.observed > self.view.x_max:
            text = f"{text} →"
        else:
            top = across, rect.top + size * 1.3
            page.stroke(top, (across, rect.bottom), colour=colour, width=2.5 * plot.weight)
        width = text_width(text, size, True)
        box = Rect.around((across, rect.top + size * 0.6), width + 6, size * 1.25)
        box = box.moved_into(rect.inset(-4))
        page.box(box, page.theme.card)
        page.text(text, box.centre, size, colour, bold=True, align="centre")


def pile_title(pile: Pile) -> str:
    return "Shuffled slopes" if pile.shuffled else "Resampled slopes"


@memoised
def _dots(pile: Pile, scale: Scale, bins: Bins, which: bytes) -> tuple[Points, float]:
    """Where the chosen trials' dots are now, and the side of the square that each takes."""
    across, up, side = _resting(pile.known.tobytes(), pile.trials.centre, pile.wanted, scale, bins)
    fallen = pile.fallen
    shown = np.flatnonzero((np.frombuffer(which, bool) & ~np.isnan(pile.known))[: len(fallen)])
    height = up[shown] + (scale.rect.height - up[shown]) * (1 - fallen[shown] ** 2)
    return Points(across[shown], height), side


@memoised
def _resting(
    known: bytes, centre: float, wanted: int, scale: Scale, bins: Bins
) -> tuple[Floats, Floats, float]:
    """Each bin fills row by row, with as many dots to a row as keeps the tallest in the plot."""
    slopes = np.frombuffer(known)
    gaps = np.nan_to_num(slopes - centre, nan=-np.inf)
    # A slope on an edge goes outwards, so that a tie lies with the tail that it is counted in.
    outwards = bins.of(gaps + np.sign(gaps) * bins.width * 1e-6)
    order = np.argsort(outwards, kind="stable")
    rank = np.empty(len(slopes), np.intp)
    rank[order] = np.arange(len(slopes)) - outwards[order].searchsorted(outwards[order])
    tallest = int(rank[outwards >= 0].max(initial=0)) + 1
    if len(slopes) < wanted:  # about what a bell of that many will reach
        tallest = max(tallest, ceil(0.45 * wanted / BINS_A_SPREAD))
    width, height = bins.width * scale.per_x, max(scale.rect.height, 1.0)
    abreast = max(round(sqrt(tallest * width / height)), 1)
    pitch = min(height / ceil(tallest / abreast), width / abreast, LARGEST_DOT)
    left = scale.across(centre + (bins.first + outwards) * bins.width)
    across = left + (rank % abreast + 0.5) * width / abreast
    return across, (rank // abreast + 0.5) * pitch, pitch
