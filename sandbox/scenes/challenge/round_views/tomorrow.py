"""Tomorrow on screen."""

import numpy as np

from sandbox.engine.points import Points
from sandbox.scenes.challenge.model.rules import VIEW, Aid, Answer
from sandbox.scenes.challenge.model.tomorrow import Tomorrow
from sandbox.scenes.challenge.parts import TintedNote
from sandbox.ui import Colour, Page, Theme
from sandbox.ui.numbers import percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Column, Text, Widget

from .base import Amount, AnswerCallbacks, RevealProgress, dot_size
from .lines import LineRoundView


class TomorrowView(LineRoundView[Tomorrow]):
    rule = "Place the line for tomorrow’s points, which arrive after you lock."
    par_is = "the best line in the long run, not the machine’s"
    seconds = 3.4

    def aim(
        self, plot: Plot, answer: Answer, aid: Aid, colour: Colour, callbacks: AnswerCallbacks
    ) -> None:
        super().aim(plot, answer, aid, colour, callbacks)
        strays = self.round.strays
        plot.label("strays", *strays[int(strays.y.argmax())], plot.page.theme.selected)

    def draw_points(self, plot: Plot) -> None:
        plot.points(self.round.ordinary, radius=dot_size(plot))
        plot.points(self.round.strays, plot.page.theme.selected, dot_size(plot))

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget:
        # Today's SSE is never shown: shrinking it is just what loses a glitch round.
        return TintedNote(self.round.story, page.theme.selected)

    def hint(self, answer: Answer, aid: Aid) -> str:
        return "The machine fits every point and cannot read. Will the pink strays be back?"

    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None:
        round_, theme, line = self.round, plot.page.theme, self.line(answer)
        if progress.pour:
            plot.residuals(round_.arrivals, line, theme.player.faded(min(4 * progress.pour, 0.7)))
        if progress.stars:
            plot.line(round_.best, theme.rival, 2.5, dash=4)
        plot.line(line, theme.player)
        self.glide_machine(plot, line, progress)
        self.draw_scored_points(plot, progress)
        plot.label_line("you", line, theme.player)
        if progress.stars:
            self.label_best(plot)

    def draw_scored_points(self, plot: Plot, progress: RevealProgress) -> None:
        """Today's fade as tomorrow's rain in."""
        theme, size = plot.page.theme, dot_size(plot) or 5.5 * plot.weight
        faded = theme.text.mixed(theme.card, 0.7 * progress.glide)
        plot.points(self.round.points, faded, 0.8 * size)
        plot.points(self._falling(progress.rain), radius=size)

    def label_best(self, plot: Plot) -> None:
        super().label_best(plot)
        plot.label_line("best in the long run (par)", self.round.best, plot.page.theme.rival)

    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]:
        arrivals = self.round.arrivals
        contest = (
            ("Your SSE tomorrow", "sse", self.line(answer), theme.player),
            ("Machine’s SSE tomorrow", "machine_sse", self.round.fit.line, theme.best),
        )
        return [
            Amount(label, name, line.sse(arrivals), colour, pours=(arrivals, line))
            for label, name, line, colour in contest
        ]

    def detail(self, page: Page, answer: Answer) -> Widget:
        line, theme = self.line(answer), page.theme
        won, deserved = self.round.beats_machine(line), self.round.deserves_to_win(line)
        page.readout("beat_machine", won)
        page.readout("luck", won != deserved)
        how = ", by luck" if deserved else " the day"
        badge = TintedNote("The machine won" + how, theme.quiet)
        if won:
            text = "✓ You beat the machine" + ("!" if deserved else ", by luck")
            badge = TintedNote(text, theme.passed, bold=True)
        machine = percent(self.round.over_par(self.round.fit.line))
        words = f"Stars go by the long run, where the machine is {machine} over par."
        return Column(badge, Text(words, page.sizes.small, theme.quiet, align="centre"))

    def lesson(self, answer: Answer) -> str:
        round_, line = self.round, self.line(answer)
        won, deserved = round_.beats_machine(line), round_.deserves_to_win(line)
        luck = "" if won == deserved else "That win was luck. " if won else "That loss was luck. "
        if round_.real:
            cost = percent(round_.over_par(round_.without_strays))
            return f"{luck}The strays were real and came back: ignoring them is {cost} over par."
        if deserved:
            return f"{luck}The glitches never came back, but they had bent the machine’s line."
        return f"{luck}The strays were glitches. Ignore them, and you can beat the machine."

    def _falling(self, rain: float) -> Points:
        arrivals = self.round.arrivals
        if rain >= 1:
            return arrivals
        delays = np.arange(len(arrivals)) * 0.618 % 1 * 0.6
        fallen = np.clip((rain - delays) / 0.4, 0, 1) ** 2
        top = VIEW.y_max + 1
        return Points(arrivals.x, top + (arrivals.y - top) * fallen)
