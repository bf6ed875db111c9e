"""The words and figures of a puzzle: its live checklist, and how a solution scored."""

from math import inf

from sandbox.scenes.challenge.forger.model import scoring
from sandbox.scenes.challenge.forger.model.conditions import Condition, P
from sandbox.scenes.challenge.forger.model.forgery import Effort, Forgery
from sandbox.scenes.challenge.forger.model.puzzle import Puzzle, Trick
from sandbox.ui import Page
from sandbox.ui.numbers import count, fixed
from sandbox.ui.widgets import Column, Label, Row, Widget
from sandbox.ui.widgets.meters import tick_mark


def checklist(page: Page, puzzle: Puzzle, forgery: Forgery) -> list[Widget]:
    rows, met = [], [slack > 0 for slack in puzzle.slacks(forgery)]
    for index, condition in enumerate(puzzle.conditions):
        gauge, value = condition.gauge, condition.gauge.read(forgery)
        page.readout(f"condition.{index}", value)
        figure = fixed(value, gauge.decimals)
        if gauge is P and figure == fixed(0, P.decimals):
            figure = f"< {fixed(10.0**-P.decimals, P.decimals)}"
        rows.append(_row(page, gauge.label, _limits(condition), figure, met[index]))
    page.readout("conditions_met", met)
    return rows


def allowance(puzzle: Puzzle) -> str:
    points = count(puzzle.most, "point")
    return puzzle.trick.value.format(points if puzzle.most == 1 else f"at most {points}")


def effort_row(page: Page, puzzle: Puzzle, label: str, effort: Effort, own: bool) -> Widget:
    """A deletion moves nothing, so it has no distance."""
    words = count(effort.touched, "point")
    if puzzle.trick is not Trick.DELETE:
        words += f", {'dist.' if page.compact else 'distance'} {fixed(effort.distance, 1)}"
    theme, size = page.theme, page.sizes.small
    ink = theme.failed if effort.touched > puzzle.most else theme.selected if own else theme.text
    figures = Label(words, size, ink, bold=not page.compact, hug=True)
    return Row(Label(label, size, theme.quiet), figures)


def against_best_known(puzzle: Puzzle, effort: Effort) -> str:
    best = scoring.best_known(puzzle).effort
    if scoring.beats_best_known(puzzle, effort):
        return "You beat the best known!"
    if effort == best:
        return "You matched the best known."
    if effort.touched > best.touched:
        return f"It can be done with {count(best.touched, 'point')}."
    if scoring.stars(puzzle, effort) == 2:
        return f"For three stars, distance {fixed(scoring.three_star_distance(puzzle), 1)}."
    return "Close to the best known."


def _limits(condition: Condition) -> str:
    low, high = (fixed(end, condition.gauge.decimals) for end in (condition.low, condition.high))
    if condition.high == inf:
        return f"{low} or more"
    if condition.low == -inf:
        return "none" if high == "0" else f"{high} or less"
    return f"{'keep ' if condition.kept else ''}{low} to {high}"


def _row(page: Page, label: str, limits: str, figure: str, met: bool) -> Widget:
    theme, sizes = page.theme, page.sizes
    words = Column(Label(label, bold=True), Label(limits, sizes.small, theme.quiet), gap=1)
    value = Label(figure, sizes.heading, theme.passed if met else None, bold=True, hug=True)
    return Row(tick_mark(page, met, "Met:" if met else "Not met:"), words, value)
