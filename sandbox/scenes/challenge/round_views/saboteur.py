"""Saboteur on screen."""

from collections.abc import Sequence

import numpy as np

from sandbox.engine import Line, Points, fit_of
from sandbox.input.pointer import Gesture
from sandbox.scenes.challenge.model.rules import MOVE_STARS, VIEW, Aid, Answer, PointMove, Score
from sandbox.scenes.challenge.model.saboteur import Band, Saboteur
from sandbox.scenes.challenge.parts import TintedNote
from sandbox.ui import Colour, Outcome, Page, PlaySound, Rect, Theme
from sandbox.ui.numbers import fixed
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Bar, Column, Stat, Widget

from .base import FEW, Amount, AnswerCallbacks, RevealProgress, RoundView, dot_size, line_width


class SaboteurView(RoundView[Saboteur]):
    rule = "Move one point, as little as you can, to pull the machine’s line into the green."
    keys = "[ and ] choose a point, arrows move it"
    par_is = "the shortest move"
    unready = "Drag one of the points first."
    limits = MOVE_STARS
    seconds = 1.8

    def __init__(self, round_: Saboteur) -> None:
        super().__init__(round_)
        self._arrived = self._tugged_a_nail = False
        if not isinstance(round_.goal, Band):
            way = round_.goal.way
            self.rule = f"Move one point, as little as you can, to make the machine’s line {way}."

    def aim(
        self, plot: Plot, answer: Answer, aid: Aid, colour: Colour, callbacks: AnswerCallbacks
    ) -> None:
        round_, page = self.round, plot.page
        move = answer if isinstance(answer, PointMove) else None
        points = round_.after(move) if move else round_.points

        def drag(row: int, gesture: Gesture) -> Outcome:
            self._tugged_a_nail = row in round_.nailed
            if self._tugged_a_nail:
                return None
            moved = round_.allowed(PointMove(row, *plot.scale.to_data(gesture.position)))
            callbacks.preview(moved)
            return self._click_on_arrival(moved)

        self._draw_goal(plot)
        self._draw_line(plot, move)
        self._draw_points(plot, points)
        group = plot.grabbable(points, on_drag=drag)
        eyed = group.row_of(page.interaction.hover) if move is None else move.row
        if eyed in round_.free and eyed is not None:
            self._draw_budget(plot, eyed)
        if move:
            self._draw_move(plot, move, colour)
        self._mark_escapes(plot, move)
        self._label_goal(plot)
        plot.label_line("machine", fit_of(points).line, page.theme.best)

    def _click_on_arrival(self, move: PointMove) -> Outcome:
        before, self._arrived = self._arrived, self.round.reaches_goal(move)
        return PlaySound("tick") if self._arrived and not before else None

    def gauges(self, page: Page, answer: Answer, aid: Aid, colour: Colour) -> Widget:
        round_, theme = self.round, page.theme
        length = round_.length(answer) if isinstance(answer, PointMove) else 0.0
        arrived = isinstance(answer, PointMove) and round_.reaches_goal(answer)
        too_far = isinstance(answer, PointMove) and round_.overshoots(answer)
        page.readout("on_target", arrived)
        page.readout("budget", round_.budget)
        used = f"{_share(length)} (budget {round_.budget:.0%})"
        note = TintedNote("Too far" if too_far else "Not there yet", theme.quiet)
        if arrived:
            note = TintedNote("✓ On target", theme.passed, bold=True)
        move = Stat("Move", "move", length, used, colour=colour, inline=True)
        return Column(move, Bar(length / round_.budget, colour), note, gap=page.sizes.gap * 0.7)

    def hint(self, answer: Answer, aid: Aid) -> str:
        if self._tugged_a_nail:
            return "That point is nailed down, like every square one. Drag a round one."
        if not isinstance(answer, PointMove):
            if self.round.nailed:
                return "Drag a round point, in any direction. The square ones are nailed down."
            return "Drag any point, in any direction. Which one pulls the right way?"
        if self.round.reaches_goal(answer):
            return "That does it. Could a shorter move, or another point, do it too?"
        if self.round.overshoots(answer):
            return "Too far: the line has come out of the green at the red mark."
        if self.round.length(answer) > 0.999 * self.round.budget:
            return "That is the whole budget. Try another direction, or another point."
        return "The dashed ring is your budget. Dragging another point puts this one back."

    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None:
        round_, theme = self.round, plot.page.theme
        move = answer if isinstance(answer, PointMove) else None
        self._draw_goal(plot)
        self._draw_line(plot, move)
        self._draw_points(plot, round_.after(move) if move else round_.points)
        self._mark_escapes(plot, move)
        self._draw_move(plot, round_.scaled(round_.best, progress.glide), theme.rival)
        if move:
            self._draw_move(plot, move, theme.player)
            plot.label("you", move.x, move.y, theme.player)
        if progress.glide == 1:
            self.label_best(plot)

    def sketch(
        self, plot: Plot, answers: Sequence[tuple[Answer, Colour]], progress: RevealProgress
    ) -> None:
        round_, theme = self.round, plot.page.theme
        self._draw_goal(plot)
        plot.line(round_.fit.line, theme.best, line_width(plot))
        self._draw_points(plot, round_.points)
        for move, colour in answers:
            if isinstance(move, PointMove):
                self._draw_move(plot, round_.scaled(move, progress.glide), colour, len(answers))
        self._draw_move(plot, round_.best, theme.rival)

    def label_best(self, plot: Plot) -> None:
        best = self.round.best
        plot.label("shortest move (par)", best.x, best.y, plot.page.theme.rival)

    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]:
        length = self.round.length(answer) if isinstance(answer, PointMove) else 0.0
        return [
            Amount("Your move", "move", length, theme.player, _of_the_plot),
            Amount("Par", "par", self.round.par, theme.rival, _of_the_plot),
        ]

    def headline(self, score: Score, count: float = 1.0) -> str:
        return "Off target" if score.over_par is None else super().headline(score, count)

    def note(self, score: Score) -> str:
        return "It must stay inside the green" if score.over_par is None else super().note(score)

    def lesson(self, answer: Answer) -> str:
        round_, best = self.round, self.round.best
        if not isinstance(answer, PointMove):
            return self._why_best()
        right = answer.row == best.row
        if round_.overshoots(answer):
            start = "The right point, but you overshot" if right else "You overshot"
            end = "" if right else " Another point had a shorter way."
            return f"{start}: the line pokes out of the green at the red mark.{end}"
        if not right:
            return f"Another point had a shorter way. {self._why_best()}"
        if not round_.reaches_goal(answer):
            return "The right point, but the line stopped short of the green."
        if round_.score(answer).stars == 3:
            return f"One point moved the whole line. {self._why_best()}"
        if round_.reaches_goal(round_.scaled(answer, 1.1 * round_.par / round_.length(answer))):
            return (
                "The right point and the right way, but too far: stop as soon as it is on target."
            )
        return "The right point, but a longer way round. Moving sideways changes its lever too."

    def _why_best(self) -> str:
        round_, best = self.round, self.round.best
        if round_.is_sideways(best):
            return "A point off the line pulls by sliding across, too."
        arm = abs((round_.points[best.row][0] + best.x) / 2 - round_.fit.mean_x)
        if arm < 0.5 * round_.fit.sx:
            return "Near x̄, a point lifts or lowers the line and hardly tilts it."
        if round_.depth and isinstance(round_.goal, Band):
            return (
                "The band needed both a lift and a tilt, and the longest lever is not always best."
            )
        return "Far from x̄, a point has a long lever."

    def _draw_points(self, plot: Plot, points: Points) -> None:
        theme, half = plot.page.theme, dot_size(plot) or 6.5 * plot.weight
        plot.points(points.subset(np.array(self.round.free)), radius=dot_size(plot))
        for row in self.round.nailed:
            nail = Rect.around(plot.scale.to_screen(*points[row]), 2 * half, 2 * half)
            plot.page.box(nail, theme.quiet, 1)
            plot.page.disc(nail.centre, half / 3, theme.card)
            plot.reserve(nail)

    def _mark_escapes(self, plot: Plot, move: PointMove | None) -> None:
        """Where the line is outside the band, which can be by less than its own width."""
        goal, red = self.round.goal, plot.page.theme.failed
        if move is None or not isinstance(goal, Band):
            return
        line = fit_of(self.round.after(move)).line
        for x, gap in goal.escapes(line):
            place = VIEW.clamp(x, line.at(x))
            plot.page.disc(plot.scale.to_screen(*place), 9 * plot.weight, None, red, 2.5)
            plot.label("too high" if gap > 0 else "too low", *place, red)

    def _draw_goal(self, plot: Plot) -> None:
        goal, green = self.round.goal, plot.page.theme.passed
        x = np.linspace(VIEW.x_min, VIEW.x_max, 41)
        if isinstance(goal, Band):
            edges = goal.middle.raised(-goal.half_height), goal.middle.raised(goal.half_height)
            plot.band(x, edges[0].at(x), edges[1].at(x), green.faded(0.16))
            for edge in edges:
                plot.line(edge, green.mixed(plot.page.theme.card, 0.45), 1.2)

    def _label_goal(self, plot: Plot) -> None:
        goal, green = self.round.goal, plot.page.theme.passed
        if isinstance(goal, Band):
            plot.label("target", 2.0, goal.middle.at(2.0), green)
        else:
            y = self.round.fit.mean_y + 2 * goal.sign
            plot.label(f"target: make it {goal.way}", 9.0, y, green)

    def _draw_line(self, plot: Plot, move: PointMove | None) -> None:
        round_, theme = self.round, plot.page.theme
        fit = fit_of(round_.after(move)) if move else round_.fit
        if not isinstance(round_.goal, Band):
            # Any slope past level will do, so the wedge travels with the mean point.
            tipped = Line(0.9 * round_.goal.sign, fit.mean_x, fit.mean_y)
            for edge in VIEW.x_min, VIEW.x_max:
                x = np.array([fit.mean_x, edge])
                plot.band(x, fit.flat.at(x), tipped.at(x), theme.passed.faded(0.16))
            plot.line(fit.flat, theme.passed.mixed(theme.card, 0.45), 1.2)
        if move:
            plot.ghost(round_.fit.line, theme.quiet)
        plot.line(fit.line, theme.best)

    def _draw_budget(self, plot: Plot, row: int) -> None:
        (x, y), reach = self.round.points[row], self.round.budget
        turn = np.linspace(0, 2 * np.pi, 73)
        ring = x + reach * VIEW.x_span * np.cos(turn), y + reach * VIEW.y_span * np.sin(turn)
        plot.curve(*ring, plot.page.theme.quiet.mixed(plot.page.theme.card, 0.3), 1.5, dash=6)

    def _draw_move(self, plot: Plot, move: PointMove, colour: Colour, among: int = 1) -> None:
        home = plot.scale.to_screen(*self.round.points[move.row])
        size = (dot_size(plot) or 7.5) * (1 if among <= FEW else 0.5)
        width = 0.7 * line_width(plot, among)
        plot.page.stroke(home, plot.scale.to_screen(move.x, move.y), colour=colour, width=width)
        plot.page.disc(home, size * 0.8, plot.page.theme.card, colour, 1.5)
        plot.marker(move.x, move.y, colour, size)


def _share(length: float) -> str:
    return f"{fixed(100 * length, 1)}%"


def _of_the_plot(length: float) -> str:
    return f"{_share(length)} of the plot"
