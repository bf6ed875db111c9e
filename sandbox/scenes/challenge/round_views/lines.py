"""What the three kinds of round that ask for a line have in common."""

from collections.abc import Sequence
from typing import TypeVar

from sandbox.engine.line import Line
from sandbox.scenes.challenge.model.recipes import LineRound
from sandbox.scenes.challenge.model.rules import Aid, Answer, handle_xs, line_from_handles
from sandbox.scenes.common.line_handles import line_handles
from sandbox.scenes.common.nested_squares import LabelledSquare, NestedSquares
from sandbox.ui import Colour, Outcome, Page, Shortcut, ease
from sandbox.ui.numbers import number
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Column, Stat, Widget

from .base import AnswerCallbacks, RevealProgress, RoundView, arrow_keys, dot_size, line_width

L = TypeVar("L", bound=LineRound, covariant=True)


class LineRoundView(RoundView[L]):
    keys = "↑ ↓ raise, ← → tilt, Shift for fine"
    unready = "Move the line first: drag a white handle."

    def line(self, answer: Answer) -> Line:
        return answer if isinstance(answer, Line) else self.round.start

    def shortcuts(self, answer: Answer, callbacks: AnswerCallbacks) -> Sequence[Shortcut]:
        view, line = self.round.view, self.line(answer)

        def nudge(turn: float, fall: float) -> Outcome:
            (left, right), step = handle_xs(view), view.y_span
            heights = line.at(left) + (turn - fall) * step, line.at(right) - (turn + fall) * step
            left, right = (view.clamp(left, height)[1] for height in heights)
            return callbacks.commit(line_from_handles(left, right, view))

        return arrow_keys(nudge, "Raise the line (↓ lowers)", "Tilt the line (→ tilts back)")

    def aim(
        self, plot: Plot, answer: Answer, aid: Aid, colour: Colour, callbacks: AnswerCallbacks
    ) -> None:
        line = self.line(answer)
        if aid is not Aid.NONE:
            plot.residuals(self.round.points, line, colour, squares=self.squares)
        plot.line(line, colour)
        self.draw_points(plot)
        line_handles(plot, line, colour, callbacks.preview)

    def draw_points(self, plot: Plot) -> None:
        plot.points(self.round.points, radius=dot_size(plot))

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget | None:
        if aid is not Aid.NUMBER:
            return None
        fit = self.round.fit
        area = self.round.subject.area
        sse = area(fit.sse_of(self.line(answer)))
        flat = LabelledSquare("flat line", area(fit.sst), page.theme.quiet, filled=False)
        return Column(
            Stat("Your SSE", "sse", sse, number(sse), size=page.sizes.hero, term="sse"),
            NestedSquares([flat, LabelledSquare("your line", sse, colour)], least_height=50),
        )

    def glide_machine(self, plot: Plot, line: Line, progress: RevealProgress) -> Line:
        """The machine's line on its way out from under the player's."""
        machine = line.towards(self.round.fit.line, progress.glide)
        plot.line(machine, plot.page.theme.best, dash=11 * line_width(plot) / 3.5)
        return machine

    def sketch(
        self, plot: Plot, answers: Sequence[tuple[Answer, Colour]], progress: RevealProgress
    ) -> None:
        round_, theme, width = self.round, plot.page.theme, line_width(plot)
        for answer, colour in answers:
            line = round_.start.towards(self.line(answer), progress.glide)
            plot.line(line, colour, line_width(plot, len(answers)))
        if progress.pour:
            arrived = ease(progress.pour)
            if round_.best != round_.fit.line:
                plot.line(round_.start.towards(round_.best, arrived), theme.rival, width, width)
            plot.line(round_.start.towards(round_.fit.line, arrived), theme.best, width, 3 * width)
        self.draw_scored_points(plot, progress)

    def draw_scored_points(self, plot: Plot, progress: RevealProgress) -> None:
        self.draw_points(plot)
