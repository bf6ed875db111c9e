"""New rules on screen."""

from sandbox.scenes.challenge.model.new_rules import NewRules
from sandbox.scenes.challenge.model.rules import Aid, Answer
from sandbox.scenes.challenge.parts import TintedNote
from sandbox.scenes.challenge.round_views.base import Amount, RevealProgress
from sandbox.scenes.challenge.round_views.lines import LineRoundView
from sandbox.ui import Colour, Page, Theme
from sandbox.ui.numbers import number, percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Stat, Widget


class NewRulesView(LineRoundView[NewRules]):
    rule = "Nothing is squared: make the total length of the sticks as small as you can."
    par_is = "the shortest total"
    squares = False

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget | None:
        if aid is not Aid.NUMBER:
            return None
        error = self.round.subject.length(self.round.error(self.line(answer)))
        return Stat("Your total length", "error", error, number(error), size=page.sizes.hero)

    def hint(self, answer: Answer, aid: Aid) -> str:
        return "The machine still squares its misses, so it can be beaten. Do far points matter?"

    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None:
        theme, line = plot.page.theme, self.line(answer)
        plot.residuals(self.round.points, line, theme.player, squares=False)
        plot.line(line, theme.player)
        self.glide_machine(plot, line, progress)
        plot.line(line.towards(self.round.best, progress.glide), theme.rival, 2.5, dash=4)
        self.draw_points(plot)
        plot.label_line("you", line, theme.player)
        if progress.glide == 1:
            self.label_best(plot)

    def label_best(self, plot: Plot) -> None:
        super().label_best(plot)
        plot.label_line("shortest sticks (par)", self.round.best, plot.page.theme.rival)

    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]:
        round_ = self.round
        contest = (
            ("Your sticks", "error", self.line(answer), theme.player),
            ("Shortest (par)", "par", round_.best, theme.rival),
            ("Machine’s sticks", "machine_error", round_.fit.line, theme.best),
        )
        return [
            Amount(
                label,
                name,
                round_.subject.length(round_.error(line)),
                colour,
                pours=(round_.points, line),
            )
            for label, name, line, colour in contest
        ]

    def detail(self, page: Page, answer: Answer) -> Widget | None:
        won = self.round.beats_machine(self.line(answer))
        page.readout("beat_machine", won)
        return TintedNote("✓ You beat the machine!", page.theme.passed, bold=True) if won else None

    def lesson(self, answer: Answer) -> str:
        round_ = self.round
        if round_.score(answer).stars < 2:
            return (
                "With sticks, a big miss pulls no harder than a small one. Follow the crowd, with "
                "about as many points above as below."
            )
        cost = percent(round_.over_par(round_.fit.line))
        return (
            f"Squares made the machine chase the far points, to {cost} over par. "
            "“Best” depends on how misses are counted."
        )
