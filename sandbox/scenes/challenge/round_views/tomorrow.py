"""Tomorrow on screen."""

from sandbox.engine import Line
from sandbox.scenes.challenge.model.rules import VIEW, Aid, Answer
from sandbox.scenes.challenge.model.tomorrow import Tomorrow
from sandbox.scenes.challenge.parts import TintedNote, falling, scattered_turns
from sandbox.ui import Colour, Page, Theme
from sandbox.ui.numbers import number, percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Button, Column, Widget

from .base import Amount, AnswerCallbacks, RevealProgress, dot_size
from .lines import LineRoundView


class TomorrowView(LineRoundView[Tomorrow]):
    rule = "Place the line for tomorrow’s points. Which strays will be back?"
    par_is = "the best line in the long run, not the machine’s"
    seconds = 3.4

    def __init__(self, round_: Tomorrow) -> None:
        super().__init__(round_)
        self._about_the_day = False

    def aim(
        self, plot: Plot, answer: Answer, aid: Aid, colour: Colour, callbacks: AnswerCallbacks
    ) -> None:
        super().aim(plot, answer, aid, colour, callbacks)
        for strays, story in zip(self.round.strays, self.round.stories, strict=True):
            plot.label(story.cause, *strays[len(strays) // 2], plot.page.theme.selected)

    def draw_points(self, plot: Plot) -> None:
        plot.points(self.round.ordinary, radius=dot_size(plot))
        for strays in self.round.strays:
            plot.points(strays, plot.page.theme.selected, dot_size(plot), name="Strays")

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget:
        # Today's SSE is never shown: shrinking it is just what loses a glitch round.
        notes = (TintedNote(str(story), page.theme.selected) for story in self.round.stories)
        return Column(*notes, gap=page.sizes.gap / 2)

    def hint(self, answer: Answer, aid: Aid) -> str:
        return "The machine fits every point and cannot read. Fit only those that will be back."

    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None:
        round_, theme, line = self.round, plot.page.theme, self.line(answer)
        if self._about_the_day:
            plot.line(round_.fit.line, theme.best, dash=11)
        elif progress.pour:
            plot.line(line.towards(round_.best, progress.count), theme.rival, dash=11)
        plot.line(line, theme.player)
        self.draw_scored_points(plot, progress)
        plot.label_line("you", line, theme.player)
        if self._about_the_day:
            super().label_best(plot)
        elif progress.stars:
            self._label_par(plot)

    def draw_scored_points(self, plot: Plot, progress: RevealProgress) -> None:
        """Today's fade away as tomorrow's rain in."""
        theme, size = plot.page.theme, dot_size(plot) or 5.5 * plot.weight
        if progress.glide < 1:
            plot.points(self.round.points, theme.text.mixed(theme.card, progress.glide), size)
        arrivals = self.round.arrivals
        rain = falling(arrivals, VIEW.y_max + 1, progress.rain, 0.4, scattered_turns(arrivals))
        plot.points(rain, radius=size, name="Tomorrow’s points")

    def label_best(self, plot: Plot) -> None:
        super().label_best(plot)
        self._label_par(plot)

    def _label_par(self, plot: Plot) -> None:
        plot.label_line("best in the long run (par)", self.round.best, plot.page.theme.rival)

    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]:
        round_ = self.round
        contest = (
            ("Your expected error", "expected", self.line(answer), theme.player),
            ("Least (par)", "par", round_.best, theme.rival),
            ("Machine’s", "machine_expected", round_.fit.line, theme.best),
        )
        return [
            Amount(label, name, round_.subject.area(round_.expected.sse_of(line)), colour)
            for label, name, line, colour in contest
        ]

    def detail(self, page: Page, answer: Answer) -> Widget:
        line, round_ = self.line(answer), self.round
        if self._about_the_day:
            page.readout("sse", self._day_sse(line))
            page.readout("machine_sse", self._day_sse(round_.fit.line))
            page.readout("beat_machine", round_.wins_the_day(line))
            page.readout("luck", round_.wins_the_day(line) != round_.beats_machine(line))
        words = "Back to the long run" if self._about_the_day else "Who won on the day?"
        return Button("day", words, self._switch, "link", small=True)

    def _switch(self) -> None:
        self._about_the_day = not self._about_the_day

    def _day_sse(self, line: Line) -> float:
        return self.round.subject.area(line.sse(self.round.arrivals))

    def lesson(self, answer: Answer) -> str:
        round_, line = self.round, self.line(answer)
        if self._about_the_day:
            won = round_.wins_the_day(line)
            luck = "" if won == round_.beats_machine(line) else ", by luck"
            yours, its = (number(self._day_sse(each)) for each in (line, round_.fit.line))
            return (
                f"{'You beat the machine' if won else 'The machine won'}{luck}: on these points "
                f"your SSE is {yours} and its is {its}. Stars go by the long run."
            )
        several = len(round_.strays) > 1
        if all(round_.returning):
            cost = percent(round_.over_par(round_.line_keeping((False,) * len(round_.strays))))
            back = "Both clumps" if several else "The strays"
            return f"{back} came back, so they count: ignoring them is {cost} over par."
        gone = "Neither clump came back" if several else "The strays never came back"
        if any(round_.returning):
            gone = f"Only one clump came back, from {round_.stories[round_.returning[1]].cause}"
        cost = percent(round_.over_par(round_.fit.line))
        verdict = ", so you beat it" if round_.beats_machine(line) else ""
        return f"{gone}. Fitting everything, the machine is {cost} over par{verdict}."
