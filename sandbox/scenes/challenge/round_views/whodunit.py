"""Whodunit on screen."""

from collections import Counter
from collections.abc import Sequence
from functools import partial
from math import floor, log10

from sandbox.input.pointer import Gesture
from sandbox.scenes.challenge.model.rules import Aid, Answer, PointPick, Score
from sandbox.scenes.challenge.model.whodunit import Whodunit
from sandbox.scenes.challenge.parts import quiet
from sandbox.ui import Colour, Outcome, Page, PlaySound, Shortcut, Theme
from sandbox.ui.numbers import fixed
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets.layout import Widget

from .base import Amount, AnswerCallbacks, RevealProgress, RoundView, dot_size, line_width


class WhodunitView(RoundView[Whodunit]):
    rule = "Pick the point whose removal would change the slope the most."
    keys = "← and → choose a suspect"
    unready = "Click a suspect first."
    limits = ()
    seconds = 1.8

    def shortcuts(self, answer: Answer, callbacks: AnswerCallbacks) -> Sequence[Shortcut]:
        def step(by: int) -> Outcome:
            row = answer.row + by if isinstance(answer, PointPick) else min(by, 0)
            return [callbacks.commit(PointPick(row % len(self.round.points))), PlaySound("tick")]

        return [
            Shortcut("right", "Next suspect", partial(step, 1)),
            Shortcut("left", "Previous suspect", partial(step, -1)),
        ]

    def aim(
        self, plot: Plot, answer: Answer, aid: Aid, colour: Colour, callbacks: AnswerCallbacks
    ) -> None:
        round_, theme = self.round, plot.page.theme

        def pick(row: int, gesture: Gesture) -> Outcome:
            if gesture.by_key and answer == PointPick(row):
                return callbacks.lock()
            return [callbacks.commit(PointPick(row)), PlaySound("tick")]

        if aid is not Aid.NONE:
            plot.residuals(round_.points, round_.fit.line, theme.best, squares=False)
        plot.line(round_.fit.line, theme.best)
        plot.points(round_.points)
        if aid is Aid.NUMBER:
            plot.mean_point(round_.fit.mean_x, round_.fit.mean_y)
            plot.label("(x̄, ȳ)", round_.fit.mean_x, round_.fit.mean_y, theme.text)
        plot.grabbable(round_.points, on_click=pick)
        if isinstance(answer, PointPick):
            self._ring(plot, answer.row, colour, "your suspect")

    def hint(self, answer: Answer, aid: Aid) -> str:
        if isinstance(answer, PointPick):
            return "Sure? Picture the line without that point, then lock it in."
        return "One of these points is bending the machine’s line more than any other. Click it."

    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None:
        round_, theme, culprit = self.round, plot.page.theme, self.round.best.row
        line, without = round_.fit.line, round_.line_without(culprit)
        plot.residuals(round_.points, line, theme.best.faded(0.5), squares=False)
        if isinstance(answer, PointPick) and answer.row != culprit:
            plot.ghost(line.towards(round_.line_without(answer.row), progress.glide), theme.player)
        plot.line(line, theme.best)
        plot.line(line.towards(without, progress.glide), theme.selected, dash=11)
        plot.points(round_.points)
        plot.marker(*round_.points[culprit], theme.selected)
        if isinstance(answer, PointPick):
            self._ring(plot, answer.row, theme.player, "your suspect" * (answer.row != culprit))
        plot.label("the culprit", *round_.points[culprit], theme.selected)
        if progress.glide == 1:
            plot.label_line("without it", without, theme.selected)
            plot.label_line("with it", line, theme.best)

    def sketch(
        self, plot: Plot, answers: Sequence[tuple[Answer, Colour]], progress: RevealProgress
    ) -> None:
        round_, theme, width = self.round, plot.page.theme, line_width(plot)
        plot.line(round_.fit.line, theme.best, width)
        plot.line(round_.line_without(round_.best.row), theme.selected, width, 3 * width)
        plot.points(round_.points, radius=dot_size(plot))
        plot.marker(*round_.points[round_.best.row], theme.selected, dot_size(plot) or 8)
        votes = Counter(answer for answer, _ in answers)
        for answer, colour in dict(answers).items():
            if isinstance(answer, PointPick):
                self._ring(plot, answer.row, colour, f"× {votes[answer]}" * (len(answers) > 1))

    def label_best(self, plot: Plot) -> None:
        culprit, pink = self.round.best.row, plot.page.theme.selected
        plot.label("the culprit", *self.round.points[culprit], pink)
        plot.label_line("without it", self.round.line_without(culprit), pink)

    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]:
        round_, culprit = self.round, self.round.best.row
        # A point with two roles is listed once, under the later one.
        printed = partial(_turn, round_.subject.slope(1))
        picked = answer.row if isinstance(answer, PointPick) else culprit
        roles = {
            round_.suspects[1]: ("the runner-up", "runner_up_turn", theme.quiet),
            round_.biggest_residual: ("the biggest miss", "biggest_miss_turn", theme.quiet),
            picked: ("yours", "turn", theme.player),
            culprit: ("the culprit", "culprit_turn", theme.selected),
        }
        return [
            Amount(
                f"Without {who}",
                name,
                round_.subject.slope(float(round_.turns[row])),
                colour,
                printed,
            )
            for row, (who, name, colour) in sorted(roles.items(), key=lambda r: -round_.turns[r[0]])
        ]

    def detail(self, page: Page, answer: Answer) -> Widget:
        return quiet(page, "How far the slope moves", centred=True)

    def headline(self, score: Score, count: float = 1.0) -> str:
        return {3: "Guilty!", 1: "An accomplice"}.get(score.stars, "Not the one")

    def note(self, score: Score) -> str:
        notes = {3: "You found the culprit", 1: "The runner-up earns one star"}
        return notes.get(score.stars, "The culprit earns three stars")

    def lesson(self, answer: Answer) -> str:
        round_ = self.round
        if round_.biggest_residual == round_.best.row:
            return (
                "This time the biggest miss did it. Pull grows with a miss and its distance from x̄."
            )
        if answer == PointPick(round_.biggest_residual):
            return (
                "That was the biggest miss, but it is nearer x̄ than the culprit: a shorter lever."
            )
        return "The culprit was not the biggest miss. It is further from x̄, on a longer lever."

    def _ring(self, plot: Plot, row: int, colour: Colour, words: str) -> None:
        x, y = self.round.points[row]
        size = 2.4 * (dot_size(plot) or 6.5 * plot.weight)
        plot.page.disc(plot.scale.to_screen(x, y), size, None, colour, min(size / 5, 3))
        if words:
            plot.label(words, x, y, plot.page.theme.player)


def _turn(unit: float, change: float) -> str:
    """To about a hundredth of `unit`, which is a slope of 1 in the units of play."""
    return fixed(change, max(2 - floor(log10(2 * unit)), 0))
