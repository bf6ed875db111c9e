"""Rounds on real data, on screen."""

from collections.abc import Sequence

from sandbox.input.pointer import Gesture
from sandbox.scenes.challenge.model.bet import BET_STARS, Bet, RealPar
from sandbox.scenes.challenge.model.real_sets import RealSet
from sandbox.scenes.challenge.model.rules import Aid, Answer, Score, Wager
from sandbox.scenes.challenge.parts import TintedNote
from sandbox.ui import Colour, Outcome, Page, Rank, Rect, Shortcut, Target, Theme, ease
from sandbox.ui.numbers import decimals_for, fixed
from sandbox.ui.plot.plot import Plot
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Column, Stat, Text, Widget

from . import strips
from .base import (
    FEW,
    Amount,
    AnswerCallbacks,
    RevealProgress,
    RoundView,
    arrow_keys,
    dot_size,
    line_width,
)
from .par import ParView

EDGE = 22.0  # how near to a bet's edge a finger must be to take it


def credit(page: Page, real: RealSet) -> Widget:
    return Text(f"Data: {real.credit}", page.sizes.small, page.theme.quiet)


def how_the_line_did(bet: Bet) -> str:
    """What became of the machine's bet, as a sentence."""
    misses = bet.misses(bet.machine)
    above, below, caught = int((misses > 0).sum()), int((misses < 0).sum()), bet.caught(bet.machine)
    where = "Beyond the data" if bet.beyond else "Inside the data"
    if caught >= 7:
        return f"{where} the machine’s bet held: it caught {caught} of the 10."
    if min(above, below) * 3 > max(above, below):
        return f"{where} the points spread wider than the machine expected: it caught {caught}."
    way, side, lost = ("low", "above", above) if above > below else ("high", "below", below)
    return f"{where} the machine aimed too {way}: {lost} of the 10 landed {side} its bet."


class RealParView(ParView):
    def __init__(self, round_: RealPar) -> None:
        super().__init__(round_)
        self.real = round_.real

    @property
    def title(self) -> str:
        return self.real.data.title

    def plot(self, page: Page, rect: Rect) -> Plot:
        plot = super().plot(page, rect)
        strips.shade(plot, self.real.inside, "?")
        return plot

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget | None:
        return None if page.compact else credit(page, self.real)

    def hint(self, answer: Answer, aid: Aid) -> str:
        if answer == self.round.start:
            return f"{self.real.data.note} Drag the handles to fit a line."
        return f"{self.real.data.note} The grey strip’s points are hidden, for now."


class BetView(RoundView[Bet]):
    rule = "Catch about eight of ten hidden points. You pay the bet’s width, plus every miss."
    par_is = "the ten points’ spread. Beating the machine is worth a star at least"
    keys = "↑ ↓ move, ← → narrow and widen"
    unready = "Place your bet first: drag a white handle."
    limits = BET_STARS
    seconds = 3.6

    @property
    def title(self) -> str:
        return self.round.real.data.title

    def plot(self, page: Page, rect: Rect) -> Plot:
        data = self.round.real.data
        return Plot.with_axes(page, rect, self.round.view, data.x, data.y)

    def wager(self, answer: Answer) -> Wager:
        return answer if isinstance(answer, Wager) else self.round.start

    def printed(self, value: float) -> str:
        return fixed(value, self._decimals)

    @property
    def _decimals(self) -> int:
        return max(decimals_for(self.round.view.y_span / 100), 0)

    def shortcuts(self, answer: Answer, callbacks: AnswerCallbacks) -> Sequence[Shortcut]:
        wager = self.wager(answer)

        def nudge(wider: float, lower: float) -> Outcome:
            return callbacks.commit(wager.widened(wider).raised(-lower))

        return arrow_keys(nudge, "Raise the bet (↓ lowers)", "Narrow the bet (→ widens)")

    def aim(
        self, plot: Plot, answer: Answer, aid: Aid, colour: Colour, callbacks: AnswerCallbacks
    ) -> None:
        bet, wager, page = self.round, self.wager(answer), plot.page
        area = strips.wager_area(plot, bet, wager, self._backdrop(plot))
        strips.draw_wager(plot, area, colour)

        def rise(gesture: Gesture) -> float:
            return -gesture.offset[1] / plot.rect.height

        low, high = bet.ends(wager)
        drags = (
            ("bet.high", high, lambda drag: callbacks.preview(wager.with_high(rise(drag)))),
            ("bet.low", low, lambda drag: callbacks.preview(wager.with_low(rise(drag)))),
        )
        for name, y, on_drag in drags:
            label = f"Your bet’s {name.removeprefix('bet.')} edge"
            plot.handle(name, bet.strip.middle, y, colour, on_drag, label=label, cursor="vertical")

        def drag_box(gesture: Gesture) -> Outcome:
            """By an edge it stretches, and by its middle it slides."""
            below = gesture.start[1] - area.centre[1]
            if gesture.by_key or abs(below) < max(area.height / 2 - EDGE, area.height / 4):
                return callbacks.preview(wager.raised(rise(gesture)))
            stretch = wager.with_low if below > 0 else wager.with_high
            return callbacks.preview(stretch(rise(gesture)))

        grip = Rect.around(area.centre, max(area.width, 2 * EDGE), area.height + 2 * EDGE)
        whole = Target("bet", grip, on_drag=drag_box, cursor="vertical", rank=Rank.LINE)
        whole.spoken = Spoken("slider", "Your whole bet", at=(area.centre,))
        page.target(whole)
        if page.hovered("bet"):
            page.box(area, colour.faded(0.15), 3)
        page.focus_ring("bet", area, 3)
        plot.label_line("machine’s line", bet.fit.line, page.theme.best)

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget | None:
        wager = self.wager(answer)
        (low, high), width = self.round.ends(wager), self.round.width(wager)
        page.readout("bet_low", low)
        page.readout("bet_high", high)
        span = f"{self.printed(low)} to {self.printed(high)}"
        stat = Stat("Your bet", "bet_width", width, span, colour=colour, inline=True)
        return Column(stat, None if page.compact else credit(page, self.round.real))

    def hint(self, answer: Answer, aid: Aid) -> str:
        story = self.round.real.data.note
        if answer == self.round.start:
            return f"{story} Ten real points hide in the strip: drag the handles to bet where."
        if self.round.beyond:
            return f"{story} This strip is beyond the data. Will the line hold?"
        return f"{story} The scatter nearby shows how wide to bet."

    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None:
        bet, wager, theme = self.round, self.wager(answer), plot.page.theme
        self._backdrop(plot)
        strips.draw_contest(plot, bet, wager, wager.towards(bet.machine, progress.glide))
        strips.draw_arrivals(plot, bet, wager, progress.pour)
        if progress.stars:
            strips.name_wager(plot, self.round, "you", wager, theme.player)
            strips.name_wager(plot, self.round, "machine", bet.machine, theme.best)

    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]:
        bet = self.round
        return [
            Amount("Your cost", "cost", bet.cost(self.wager(answer)), theme.player, self.printed),
            Amount("Machine’s", "machine_cost", bet.cost(bet.machine), theme.best, self.printed),
            Amount("Par", "par", bet.par, theme.quiet, self.printed),
        ]

    def detail(self, page: Page, answer: Answer) -> Widget:
        bet, wager, theme = self.round, self.wager(answer), page.theme
        won = bet.beats_machine(wager)
        page.readout("beat_machine", won)
        page.readout("caught", bet.caught(wager))
        if won:
            return TintedNote("✓ You beat the machine!", theme.passed, bold=True)
        return TintedNote("The machine won", theme.quiet)

    def note(self, score: Score) -> str:
        if score.stars and (score.over_par or 0) > self.limits[0]:
            return "A star for beating the machine"
        return super().note(score)

    def lesson(self, answer: Answer) -> str:
        bet, wager = self.round, self.wager(answer)
        # Rounded first, so that the parts add up to the cost as it is printed.
        width, cost = (round(each(wager), self._decimals) for each in (bet.width, bet.cost))
        caught, paid = bet.caught(wager), f"{self.printed(width)} for width"
        if cost > width:
            paid += f" and {self.printed(cost - width)} for misses"
        return f"You caught {caught}, and paid {paid}. {how_the_line_did(bet)}"

    def team_lesson(self, answer: Answer) -> str:
        return how_the_line_did(self.round)

    def sketch(
        self, plot: Plot, answers: Sequence[tuple[Answer, Colour]], progress: RevealProgress
    ) -> None:
        bet, page = self.round, plot.page
        across = self._backdrop(plot)
        lanes = strips.lanes(plot, bet.strip, len(answers)) if len(answers) > 1 else [across]
        if progress.stars and len(lanes) > 1:
            # The points' spread runs behind the bets, to read each one against.
            left, right = min(across.left, lanes[0].left), max(across.right, lanes[-1].right)
            behind = across._replace(left=left, width=right - left)
            page.box(strips.wager_area(plot, bet, bet.best, behind), page.theme.rival.faded(0.18))
        for (answer, colour), lane in zip(answers, lanes, strict=False):
            wager = bet.start.towards(self.wager(answer), progress.glide)
            area = strips.wager_area(plot, bet, wager, lane.inset(lane.width * 0.15, 0))
            if len(answers) > FEW:
                page.box(area, colour.faded(0.75))
            else:
                strips.draw_wager(plot, area, colour)
        if len(answers) > FEW:
            plot.reserve(lanes[0]._replace(width=lanes[-1].right - lanes[0].left))
        if progress.pour:
            machine = bet.start.towards(bet.machine, ease(min(4 * progress.pour, 1)))
            strips.draw_contest(plot, bet, None, machine)
        strips.draw_arrivals(plot, bet, None, progress.pour)

    def label_teams(self, plot: Plot, answers: Sequence[tuple[Answer, Colour]]) -> None:
        page, lanes = plot.page, strips.lanes(plot, self.round.strip, len(answers))
        for team, ((answer, colour), lane) in enumerate(zip(answers, lanes, strict=True), 1):
            top = strips.wager_area(plot, self.round, self.wager(answer), lane).top
            at = lane.centre[0], max(top - page.sizes.small, plot.rect.top + page.sizes.small)
            page.text(str(team), at, page.sizes.body, colour, bold=True, align="centre")
            plot.reserve(Rect.around(at, lane.width, 1.5 * page.sizes.body))

    def pick_out(self, plot: Plot, answer: Answer, name: str) -> None:
        wager, ink = self.wager(answer), plot.page.theme.text
        across = strips.strip_area(plot, self.round.strip)
        strips.draw_wager(plot, strips.wager_area(plot, self.round, wager, across), ink)
        strips.name_wager(plot, self.round, name, wager, ink)

    def label_best(self, plot: Plot) -> None:
        strips.name_wager(plot, self.round, "machine", self.round.machine, plot.page.theme.best)

    def _backdrop(self, plot: Plot) -> Rect:
        """The strip, the machine's line and the points seen so far."""
        bet, area = self.round, strips.shade(plot, self.round.strip)
        plot.line(bet.fit.line, plot.page.theme.best.faded(0.7), 0.6 * line_width(plot), dash=8)
        plot.points(bet.points, radius=dot_size(plot))
        return area
