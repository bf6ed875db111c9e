"""The playground: the player's line, its squares, and the best line on request."""

from collections.abc import Sequence
from dataclasses import replace

from sandbox.engine import Dataset, Fit, Line, Points, Undefined
from sandbox.engine.scoring import TIE, Flaw, main_flaw
from sandbox.scenes.common.gliding import gliding_points
from sandbox.scenes.common.line_handles import line_handles
from sandbox.scenes.common.nested_squares import LabelledSquare, NestedSquares
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.common.stage import Stage, equation_label
from sandbox.scenes.playground.model import PlaygroundState, opening
from sandbox.ui import Page, Rect, Shortcut, ShowOverlay, Tween
from sandbox.ui.numbers import decimal, number, percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.plot.ticks import view_around
from sandbox.ui.requests import Action, ChooseColumns, Outcome, PlaySound
from sandbox.ui.widgets import Built, Button, Card, Label, Row, Stat, Widget, confetti

FLAWS = {
    Flaw.HIGH: "too high",
    Flaw.LOW: "too low",
    Flaw.REVERSED: "tilted the wrong way",
    Flaw.STEEP: "too steep",
    Flaw.SHALLOW: "too shallow",
}


class PlaygroundScene(UndoableScene[PlaygroundState]):
    help = (
        "Drag a white handle, or the line itself. Each square's side is one point's miss, so its "
        "area is that miss squared. SSE is all the areas added up: make it as small as you can."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, opening())
        self._answers_seen: set[Points] = set()  # outside the history: undo cannot unsee one
        self._celebration = Tween()

    @property
    def cloud(self) -> Points:
        return self.state.data.points

    def receive(self, data: Dataset) -> Outcome:
        view = view_around(data.points)
        return self.commit(PlaygroundState.starting(data, view, self.state.dealt))

    def changed(self) -> None:
        self._answers_seen &= {state.data.points for state in self.history.states}

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("s", "Snap to best fit", self.snap),
            Shortcut("n", "New cloud", self.new_cloud),
            Shortcut("r", "Reset the line", self.reset),
            Shortcut("h", "How is it solved?", self.explain),
        ]

    def snap(self) -> Outcome:
        state = self.state
        if isinstance(state.fit, Undefined) or state.on_best:
            return None
        over = state.fit.over_par(state.line)
        unseen = state.data.points not in self._answers_seen
        tied = unseen and isinstance(over, float) and over <= TIE
        self._answers_seen.add(state.data.points)
        if tied:
            self._celebration = self.animate(1.4)
        return [self.commit(state.snapped(), ease=0.6), PlaySound("win" if tied else "tick")]

    def new_cloud(self) -> Outcome:
        return self.commit(self.state.redealt(self.context.seed), ease=0.5)

    def reset(self) -> Outcome:
        return self.commit(self.state.reset(), ease=0.4)

    def explain(self) -> Outcome:
        from sandbox.scenes.playground.solved import HowItIsSolved

        return ShowOverlay(HowItIsSolved(self.state)) if isinstance(self.state.fit, Fit) else None

    def choose_columns(self) -> Outcome:
        return ChooseColumns(self.state.data)

    def blend(self, start: PlaygroundState, end: PlaygroundState, share: float) -> PlaygroundState:
        if start.view != end.view:
            return end
        data = replace(end.data, points=gliding_points(start.data.points, end.data.points, share))
        return replace(end, data=data, line=start.line.towards(end.line, share))

    def layout(self, page: Page, rect: Rect) -> None:
        state, stage = self.shown, Stage.of(page, rect)
        revealed = state.data.points in self._answers_seen
        best = state.fit if revealed and isinstance(state.fit, Fit) else None
        self._draw_plot(page, stage.plot, state, best)
        stage.panel(self._numbers(page, state, best), self._buttons(page, state))
        stage.say(sentence(self.state, self.state.data.points in self._answers_seen))

    def _draw_plot(self, page: Page, rect: Rect, state: PlaygroundState, best: Fit | None) -> None:
        theme, data = page.theme, state.data
        colour = theme.best if state.on_best else theme.player
        plot = Plot.with_axes(page, rect, state.view, data.x, data.y)
        plot.residuals(data.points, state.line, colour)
        if state.attempt:
            plot.ghost(state.attempt, theme.player)
        if best and not state.on_best:
            plot.line(best.line, theme.best, 3, dash=11)
        plot.line(state.line, colour)
        plot.points(data.points)
        line_handles(plot, state.line, colour, self._preview_line)
        if best:
            plot.label_line("best fit", best.line, theme.best)
        if best and state.attempt:
            over = best.over_par(state.attempt)
            page.readout("attempt_over_par", over)
            by = "" if isinstance(over, Undefined) else f": SSE +{percent(over)}"
            plot.label_line(f"your try{by}", state.attempt, theme.player)
        confetti(page, plot.rect.centre, self._celebration.progress)

    def _preview_line(self, line: Line) -> None:
        self.preview(replace(self.state, line=line))

    def _numbers(self, page: Page, state: PlaygroundState, best: Fit | None) -> Widget:
        theme, sizes, fit = page.theme, page.sizes, state.fit
        colour = theme.best if state.on_best else theme.player
        whose = "The least-squares line" if state.on_best else "Your line"
        page.readout("n", len(state.data.points))
        areas = [LabelledSquare("best fit" if state.on_best else "your line", state.sse, colour)]
        if isinstance(fit, Fit):
            areas.insert(0, LabelledSquare("flat line", fit.sst, theme.quiet, filled=False))
        if best and not state.on_best:
            areas.append(LabelledSquare("best fit", best.sse, theme.best, filled=False))
        line = best if best and state.on_best else state.line
        return Card(
            Label(whose, sizes.small, theme.quiet),
            equation_label(page, line, state.data.points, colour),
            Row(
                Stat("SSE", "sse", state.sse, number(state.sse), size=sizes.hero, term="sse"),
                Stat("R²", "r2", state.r2, decimal(state.r2, 2), size=sizes.hero, term="r2"),
                weights=(3, 2),
            ),
            NestedSquares(areas, 60 if page.narrow else 70),
            Label("All the squares, poured into one", sizes.small, theme.quiet),
            gap=sizes.gap * 0.8,
        )

    def _buttons(self, page: Page, state: PlaygroundState) -> Widget:
        has_fit, data = isinstance(state.fit, Fit), state.data
        snap = self.snap if has_fit and not self.state.on_best else None
        explain = self.explain if has_fit else None
        columns = self.choose_columns if data.source else None
        actions = snap, self.new_cloud, self.reset, explain, columns
        return _buttons(page, *actions) if page.narrow else Built(_buttons, *actions)


def _buttons(
    page: Page,
    snap: Action | None,
    new: Action,
    reset: Action,
    explain: Action | None,
    columns: Action | None,
) -> Widget:
    how = Button("how", "How is it solved?", explain, "link")
    links = Row(how, Button("columns", "Columns…", columns, "link", hug=True) if columns else None)
    main = Button("snap", "Snap to best fit", snap, "primary")
    others = Button("new", "New cloud", new), Button("reset", "Reset", reset)
    if page.narrow:
        return Card(links, Row(main, *others, weights=(2, 1.5, 1)), gap=12)
    return Card(main, Row(*others), links)


def sentence(state: PlaygroundState, revealed: bool) -> str:
    fit, r2 = state.fit, state.r2
    if isinstance(fit, Undefined):
        return f"No best line: {fit.reason}."
    if state.on_best and state.attempt:
        return f"No straight line has a smaller SSE. {_verdict(fit, state.attempt)}"
    if state.line == fit.flat and state.data.note:
        return state.data.note
    if isinstance(r2, Undefined):
        return f"R² is undefined: {r2.reason}."
    if state.line == fit.flat:
        return "Each square’s area is one squared miss. Drag a white handle to shrink the total."
    if r2 < 0:
        return "R² is negative: this line misses by more than the flat line through ȳ does."
    over = fit.over_par(state.line)
    if revealed and not isinstance(over, Undefined):
        return f"Every other line costs more: this one’s SSE is {percent(over)} above the best."
    return (
        f"Your squares leave {percent(r2)} of the flat line’s square empty, so R² is "
        f"{decimal(r2, 2)}. Can you shrink them further?"
    )


def _verdict(fit: Fit, attempt: Line) -> str:
    over = fit.over_par(attempt)
    if isinstance(over, Undefined):
        return "It passes through every point."
    if attempt == fit.flat:
        return f"It removes {percent(fit.r2)} of the flat line’s squares: that is R²."
    if over <= TIE:
        return f"And you found it by eye, to within {TIE:.1%}!"
    return f"Your try had {percent(over)} more, mostly from being {FLAWS[main_flaw(fit, attempt)]}."
