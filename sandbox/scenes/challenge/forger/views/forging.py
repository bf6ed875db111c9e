"""One puzzle being played."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import Literal

from sandbox.engine import Points
from sandbox.input.pointer import Gesture
from sandbox.scenes.challenge.forger.model import scoring
from sandbox.scenes.challenge.forger.model.forgery import Forgery, Spot
from sandbox.scenes.challenge.forger.model.puzzle import Puzzle, Trick
from sandbox.scenes.challenge.forger.model.puzzles import PUZZLES
from sandbox.scenes.challenge.forger.saving import PuzzleBests
from sandbox.scenes.challenge.forger.views import evidence
from sandbox.scenes.challenge.forger.views.checklist import (
    against_best_known,
    allowance,
    checklist,
    effort_row,
)
from sandbox.scenes.challenge.model.rules import TOP_STARS
from sandbox.scenes.challenge.parts import TintedNote, quiet
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Action, Notify, Outcome, Page, PlaySound, Rect, Scale, Shortcut, Tween, lerp
from sandbox.ui.numbers import count
from sandbox.ui.plot.plot import Plot
from sandbox.ui.requests import Focus
from sandbox.ui.widgets import (
    Button,
    Card,
    IconButton,
    Label,
    Row,
    Spacer,
    Stars,
    Text,
    Toggle,
    Widget,
    confetti,
)

SNAP_HOME = 1.2  # a point dropped this near its own place goes back, in percent of the plot

AFTERWARDS = "Go on, or change your forgery for a better score: fewest points, then least distance."
DONE = "Three stars. Next time a chart surprises you, look for this trick."
HOW = {
    Trick.MOVE: "Drag a point anywhere, until every line of the checklist is ticked.",
    Trick.LIFT: "Drag a point up or down, until every line of the checklist is ticked.",
    Trick.SLIDE: "Drag a point left or right, until every line of the checklist is ticked.",
    Trick.ADD: "Click to add a point, then drag it. Its distance is from the nearest real one.",
    Trick.DELETE: "Click a point to delete it, and again to bring it back.",
}


class Forging(UndoableScene[Forgery]):
    def __init__(
        self, context: Context, puzzle: Puzzle, bests: PuzzleBests, back: Action, onward: Action
    ) -> None:
        super().__init__(context, puzzle.start)
        self.puzzle, self.bests, self.back, self.onward = puzzle, bests, back, onward
        self.nudged = self.shows_best = False
        self._handed_in: Forgery | None = None
        self._was_solved = False
        self._celebration = Tween()

    @property
    def cloud(self) -> Points:
        return self.state.points

    @property
    def solved(self) -> bool:
        return self.puzzle.solved_by(self.state)

    @property
    def finished(self) -> bool:
        """Touching a point again goes back to the checklist."""
        return self.state == self._handed_in

    def shortcuts(self) -> Sequence[Shortcut]:
        adds = [Shortcut("a", "Add a point", self._add_by_key)]
        return [
            Shortcut("enter", "Hand it in; go on", self._proceed),
            *(adds if self.puzzle.trick is Trick.ADD else ()),
            Shortcut("h", "A hint", self._nudge),
            Shortcut("r", "Start this puzzle again", self.reset),
            Shortcut("n", "The next puzzle", self.onward),
            Shortcut("escape", "Back to the puzzles", self.back),
        ]

    def changed(self) -> Outcome:
        """A solution counts at once, so leaving without handing it in loses nothing."""
        was_solved, self._was_solved = self._was_solved, self.solved
        if not self.solved:
            return None
        self.nudged &= was_solved  # a hint makes way for the news
        key, effort = self.puzzle.key, self.state.effort
        best = self.bests.value.get(key)
        kept = self.bests.merge({key: effort}) if best is None or effort < best else None
        return [kept, None if was_solved else PlaySound("success")]

    def blend(self, start: Forgery, end: Forgery, share: float) -> Forgery:
        def between(old: Spot | None, new: Spot | None) -> Spot | None:
            if not (old and new):
                return new
            return lerp(old[0], new[0], share), lerp(old[1], new[1], share)

        if len(start.spots) != len(end.spots):
            return end
        return replace(end, spots=tuple(map(between, start.spots, end.spots)))

    def reset(self) -> Outcome:
        self._handed_in = None
        return self.commit(self.puzzle.start, ease=0.3)

    def _nudge(self) -> None:
        self.nudged = not self.nudged

    def _show_best(self, on: bool) -> None:
        self.shows_best = on

    def _proceed(self) -> Outcome:
        if self.finished:
            return self.onward()
        if not self.solved:
            return None
        self._handed_in, self._celebration = self.state, self.animate(1.2)
        return [Focus(""), PlaySound("win")]

    # Touching points.

    def _drag(self, scale: Scale, first_row: int, member: int, gesture: Gesture) -> None:
        row, spot = first_row + member, scale.to_data_in_view(gesture.position)
        forgery = self.puzzle.touching(self.state, row, spot)
        home, now = forgery.home(row), forgery.spots[row]
        # Keys take small steps, so only a step that lands on the very place goes back.
        if home and now and forgery.apart(home, now) < (0.01 if gesture.by_key else SNAP_HOME):
            forgery = forgery.restored(row)
        self.preview(forgery)

    def _toggle(self, row: int, _: Gesture | None = None) -> Outcome:
        spot = None if self.state.spots[row] else self.state.home(row)
        return self.commit(self.puzzle.touching(self.state, row, spot))

    def _key(self, first_row: int, member: int, key: str) -> Outcome | Literal[False]:
        row = first_row + member
        if key == "enter" and self.solved:
            return self._proceed()
        if key not in ("delete", "backspace"):
            return False
        if self.puzzle.trick is Trick.DELETE:
            return self._toggle(row)
        return self.commit(self.state.restored(row), ease=0.25)

    @property
    def _next_added(self) -> int:
        """With none left to add, the last one is moved instead."""
        return min(len(self.history.committed.touched), self.puzzle.most - 1)

    def _add(self, spot: Spot) -> Outcome:
        member = self._next_added
        added = self.puzzle.touching(self.state, len(self.state.honest) + member, spot)
        return [self.commit(added), Focus(f"added.{member}")]

    def _drag_new(self, scale: Scale, gesture: Gesture) -> None:
        """A press on empty space that moves on adds a point and carries it."""
        before = self.history.committed
        row = len(before.honest) + self._next_added
        self.preview(self.puzzle.touching(before, row, scale.to_data_in_view(gesture.pointer)))

    def _add_by_key(self) -> Outcome:
        if len(self.state.touched) == self.puzzle.most:
            return Notify("There are no more points to add. Move one, or undo.")
        view = self.state.view
        return self._add((view.x_min + view.x_span / 2, view.y_min + view.y_span / 2))

    def _make_touchable(self, plot: Plot, forgery: Forgery) -> None:
        trick, scale, honest = self.puzzle.trick, plot.scale, forgery.honest
        if trick is Trick.DELETE:
            plot.grabbable(Points.of(*honest), on_click=self._toggle, on_key=partial(self._key, 0))
            return
        name, first = ("added", len(honest)) if trick is Trick.ADD else ("point", 0)
        if trick is Trick.ADD:
            plot.background(
                "plot",
                on_click=lambda at: self._add(scale.to_data(at.pointer)),
                on_drag=partial(self._drag_new, scale),
            )
        points = Points.of(*filter(None, forgery.spots[first:]))
        drag, key = partial(self._drag, scale, first), partial(self._key, first)
        plot.grabbable(points, name, on_drag=drag, on_key=key)

    # The screen.

    def layout(self, page: Page, rect: Rect) -> None:
        puzzle, forgery, sizes = self.puzzle, self.shown, page.sizes
        stage = Stage.of(page, rect, share=0.43)
        page.readouts_of(puzzle=puzzle.key, solved=self.solved, **self.state.effort._asdict())
        head, body = stage.plot.split_y(sizes.heading + sizes.padding)
        title = evidence.title_row(page, puzzle)
        title.place(page, head.trimmed(sizes.padding, sizes.padding * 0.7, sizes.padding))
        plot = Plot.with_axes(page, body, forgery.view, puzzle.x.variable, puzzle.y.variable)
        evidence.draw(plot, puzzle, forgery)
        if self.finished and self.shows_best:
            evidence.outline(plot, scoring.best_known(puzzle), "best known")
        self._make_touchable(plot, forgery)
        place = quiet(page, f"Puzzle {PUZZLES.index(puzzle) + 1} of {len(PUZZLES)}")
        header = Row(IconButton("back", "left", self.back, "Back"), place)
        rows = self._result(page) if self.finished else self._work(page, forgery)
        stage.panel(Card(header, *rows, gap=sizes.gap * 0.8))
        stage.say(self._sentence(page))
        confetti(page, plot.rect.centre, self._celebration.progress)

    def _sentence(self, page: Page) -> str:
        """A compact panel has no room for the story, which then comes here."""
        puzzle, over = self.puzzle, len(self.state.touched) - self.puzzle.most
        earned = scoring.stars(puzzle, self.state.effort)
        if self.finished:
            return puzzle.moral if page.compact else DONE if earned == TOP_STARS else AFTERWARDS
        if over > 0:
            how = "click its cross" if puzzle.trick is Trick.DELETE else "drag it to its ring"
            return f"That is {count(over, 'point')} too many. To put one back, {how}, or undo."
        if self.nudged:
            return f"Hint: {puzzle.nudge}"
        if self.solved:
            less = "" if earned == TOP_STARS else ", or see if less would do"
            return f"The machine believes it. Hand it in for {count(earned, 'star')}{less}."
        return puzzle.brief if page.compact else HOW[puzzle.trick]

    def _work(self, page: Page, forgery: Forgery) -> list[Widget | None]:
        puzzle = self.puzzle
        rule: Widget = Text(allowance(puzzle), colour=page.theme.selected, bold=True)
        if puzzle.trick is Trick.ADD:
            rule = Row(rule, IconButton("add", "plus", self._add_by_key, "Add a point"))
        return [
            None if page.compact else Text(puzzle.brief),
            rule,
            *checklist(page, puzzle, forgery),
            Spacer(),
            effort_row(page, puzzle, "So far", self.state.effort, own=True),
            Row(
                Button("nudge", "Hide" if self.nudged else "Hint", self._nudge, small=True),
                Button("reset", "Reset", self.reset, small=True),
                Button("skip", "Skip", self.onward, small=True),
                gap=page.sizes.gap / 2,
            ),
            Button("hand_in", "Hand it in", self._proceed if self.solved else None, "primary"),
        ]

    def _result(self, page: Page) -> list[Widget | None]:
        puzzle, effort, theme = self.puzzle, self.state.effort, page.theme
        earned, own_best = scoring.stars(puzzle, effort), self.bests.value.get(puzzle.key, effort)
        page.readouts_of(stars=earned, beaten=scoring.beats_best_known(puzzle, effort))
        return [
            Stars(earned * self._celebration.phase(0, 0.7), page.sizes.figure * 0.8),
            Label(against_best_known(puzzle, effort), bold=True, align="centre"),
            effort_row(page, puzzle, "You", effort, own=True),
            effort_row(page, puzzle, "Your best", own_best, False) if own_best < effort else None,
            effort_row(page, puzzle, "Best known", scoring.best_known(puzzle).effort, own=False),
            Toggle(
                "best", "Show the best known", self.shows_best, self._show_best, "", theme.passed
            ),
            Spacer(),
            quiet(page, "You have rediscovered", centred=True),
            TintedNote(puzzle.idea, theme.best, bold=True),
            None if page.compact else Text(puzzle.moral, page.sizes.small),
            Spacer(),
            Row(
                Button("reset", "Try again", self.reset),
                Button("next", "Next", self.onward, "primary"),
            ),
        ]
