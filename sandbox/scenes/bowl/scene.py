"""The bowl: a line and its squares beside the same line as one place on the SSE surface."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import expm1, log1p

from sandbox.engine import Fit, Line, Points
from sandbox.engine.descent import Ending
from sandbox.input.pointer import Gesture
from sandbox.scenes.bowl.model import LEAST_STEP, MEASURES, MOST_STEP, Race
from sandbox.scenes.bowl.plots import RaceMoment, bowl_plot, draw_data, draw_race
from sandbox.scenes.common.gliding import gliding_points
from sandbox.scenes.common.line_handles import line_handles
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Outcome, Page, PlaySound, Rect, Scale, Shortcut, Tween, lerp
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import NO_VALUE, count, fixed, number
from sandbox.ui.widgets import Button, Card, Column, Label, Row, Spacer, Stat, Tabs, Widget
from sandbox.ui.widgets.inputs import Slider

FIRST_PACE = 2.5  # steps a second; the pace then grows, so that a long crawl still ends soon
MEASURE_LABELS = {"raw": "Raw x", "centred": "Centred", "scaled": "Scaled"}
WHY_DESCEND = (
    "Why descend at all? A model that is not linear in its parameters has no closed form, so "
    "training rolls down this same loss."
)
SHAPES = {
    "raw": "Every line is one place in the bowl, and its SSE is the height there. Drag the line, "
    "its marker or a point. Then race to the bottom.",
    "centred": "Measuring x from x̄ squares the valley to the axes: tilting the line no longer "
    "changes its best height. The best line is the same one.",
    "scaled": "Dividing x by its spread as well makes the bowl round, so downhill points straight "
    "at the bottom. The best line is the same one.",
}


class BowlScene(UndoableScene[Race]):
    help = (
        "The right-hand plot has a place for every line, shaded deeper where SSE is lower; along a "
        "contour, SSE stays the same. Each step of gradient descent moves by the step size times "
        "the downhill slope of SSE/n. Centring and scaling x change the bowl, not the best line."
    )

    def __init__(self, context: Context) -> None:
        super().__init__(context, Race.opening())
        self._race = Tween()

    @property
    def cloud(self) -> Points:
        return self.state.points

    def shortcuts(self) -> Sequence[Shortcut]:
        return [
            Shortcut("space", "Race, or skip to the finish", self.race),
            Shortcut("c", "Raw, centred or scaled x", self.next_measure),
            Shortcut("e", "Make every x equal, or spread them", self.toggle_trough),
            Shortcut("r", "Start again", self.reset),
        ]

    def reset(self) -> Outcome:
        return self.commit(Race.opening(), ease=0.5)

    def race(self) -> Outcome:
        if self._race.running:
            self._race.finish()
            return None
        self.commit(race := replace(self.state, raced=True, following=True))
        self._race = self.animate(log1p(max(race.descent.steps, 1) / FIRST_PACE))
        return PlaySound("tick")

    def measure(self, measure: str) -> Outcome:
        return self.commit(self.state.measured(measure), ease=0.6)

    def next_measure(self) -> Outcome:
        names = list(MEASURES)
        return self.measure(names[(names.index(self.state.measure) + 1) % len(names)])

    def toggle_trough(self) -> Outcome:
        race = self.state
        return self.commit(race.stacked() if race.bowl.bottom else race.spread_out(), 0.6)

    def preview(self, state: Race) -> None:
        self._race.finish()
        super().preview(state)

    def changed(self) -> None:
        self._race.finish()

    def blend(self, start: Race, end: Race, share: float) -> Race:
        return replace(
            end,
            points=gliding_points(start.points, end.points, share),
            line=start.line.towards(end.line, share),
            centring=lerp(start.centring, end.centring, share),
            scaling=lerp(start.scaling, end.scaling, share),
        )

    def layout(self, page: Page, rect: Rect) -> None:
        race, racing, sizes = self.shown, self._race.running, page.sizes
        stage = Stage.of(page, rect, card=False, share=0.34 if page.narrow else 0.16)
        moment = RaceMoment.of(race, FIRST_PACE * expm1(self._race.elapsed) if racing else None)
        cards = _numbers(page, moment), self._scoreboard(page, moment), self._controls(page)
        plots = stage.plot
        if page.upright:
            stage.panel(Column(Row(*cards[:2]), cards[2]) if page.narrow else Row(*cards))
            left, right = plots.split_y((plots.height - sizes.gap) / 2, sizes.gap)
        else:
            controls, body = Row(*cards), plots._replace(width=stage.side.right - plots.left)
            plots, strip = body.split_y(-controls.height(page, body.width), sizes.gap)
            controls.place(page, strip)
            left, right = plots.split_x((plots.width - sizes.gap) / 2, sizes.gap)
        page.card(left)
        page.card(right)

        data = draw_data(page, left, moment)
        line_handles(data, race.line, page.theme.player, self._move_line)
        data.draggable(race.points, lambda *to: self.preview(self.state.with_point(*to)))
        bowl = bowl_plot(page, right, self.state.measure)
        draw_race(bowl, moment, partial(self._move_marker, bowl.scale))
        stage.say(sentence(self.state, racing))

    def _move_line(self, line: Line) -> None:
        self.preview(self.state.with_line(line))

    def _move_marker(self, scale: Scale, gesture: Gesture) -> None:
        self._move_line(self.state.x_scale.line_at(scale.to_data_in_view(gesture.position)))

    def _set_step_size(self, size: float) -> None:
        self.preview(replace(self.state, step_size=round(size, 2), raced=True, following=True))

    def _scoreboard(self, page: Page, moment: RaceMoment) -> Widget:
        theme, race, racing = page.theme, moment.race, self._race.running
        steps, has_bottom = int(moment.steps), race.bowl.bottom is not None
        ending = race.descent.ending if race.raced and not racing else None
        page.readout("descent", ending.name.lower() if ending else "racing" if racing else None)
        tally = f"{steps:,}{'+' * (ending is Ending.UNFINISHED)} step{'s' * (steps != 1)}"
        descent = "diverged" if ending is Ending.DIVERGED else tally if race.raced else NO_VALUE
        jump = "undefined" if not has_bottom else count(1, "move") if race.raced else NO_VALUE
        label = "Skip to the end" if racing else "Race to the bottom"
        stat = partial(Stat, inline=page.compact)
        name = "Descent" if page.compact else "Gradient descent"
        racers = (
            stat(name, "steps", steps, descent, colour=theme.rival),
            stat("Closed form", "moves", int(has_bottom and race.raced), jump, colour=theme.best),
        )
        buttons = Row(
            Button("race", label.split()[0] if page.compact else label, self.race, "primary"),
            Button("reset", "Reset", self.reset, hug=True),
        )
        return Card(*(racers if page.compact else [Row(*racers)]), Spacer(), buttons, gap=3)

    def _controls(self, page: Page) -> Widget:
        race, violet = self.state, page.theme.rival
        size, trough = race.step_size, race.bowl.bottom is None
        ends = LEAST_STEP, MOST_STEP
        label = "Spread x out" if trough else "Make every x equal"
        text, resize = fixed(size, 2), self._set_step_size
        return Card(
            Slider("step_size", "Step size", size, text, *ends, resize, step=0.01, colour=violet),
            Tabs("x", MEASURE_LABELS, race.measure, self.measure, boxed=True),
            Button("trough", label, self.toggle_trough, "link", small=True),
            gap=3,
        )


def _numbers(page: Page, moment: RaceMoment) -> Widget:
    race, colour = moment.race, moment.colour(page.theme)
    sse, least, fit = moment.line.sse(race.points), race.bowl.least_sse, race.fit
    slope, intercept = moment.line.slope, moment.line.intercept
    # Descent closes in on a zero without reaching it, which would print as a long tail of digits.
    line = Line.of(round(slope, 3), round(intercept, 3))
    words = Digits.of(race.points).equation(line, page.settings.notation)
    page.readouts_of(n=len(race.points), slope=slope, intercept=intercept)
    page.readout("best_slope", fit.slope if isinstance(fit, Fit) else fit)
    page.readout("best_intercept", fit.intercept if isinstance(fit, Fit) else fit)
    whose = "Descent’s line" if moment.following else "Your line"
    yours = Stat("SSE", "sse", sse, number(sse), term="sse")
    return Card(
        Label(whose, page.sizes.small, page.theme.quiet),
        Label(words, page.sizes.figure, colour, bold=True),
        Spacer(),
        Row(yours, Stat("Least SSE", "least_sse", least, number(least), colour=page.theme.best)),
        gap=2,
    )


def sentence(race: Race, racing: bool) -> str:
    if racing:
        solves = "solves for the bottom in one move"
        if not race.bowl.bottom:
            solves = "has no single bottom to find"
        return (
            f"The closed form {solves}. Gradient descent only feels which way is down, and "
            "takes a step."
        )
    if race.raced and race.descent.ending is Ending.DIVERGED:
        return _diverged(race)
    if race.bowl.bottom is None:
        return (
            "Every x is the same, so the bowl is a trough with no single bottom: every line "
            "through the mean point ties. Where descent stops depends on where it starts."
        )
    return _result(race) if race.following else SHAPES[race.measure]


def _diverged(race: Race) -> str:
    limit = number(race.bowl.step_limit, 3, trim=True)
    return (
        "Diverged: each step leaps right over the valley and lands at least as far up the other "
        f"side, so it never settles. This bowl needs a step size below {limit}."
    )


def _result(race: Race) -> str:
    descent, steps = race.descent, count(race.descent.steps, "step")
    zigzags = race.step_size > race.bowl.step_limit * 0.6
    if not descent.steps:
        return "Your line is at the bottom already. Drag it away, and race again."
    if descent.ending is Ending.UNFINISHED:
        if race.step_size > race.bowl.step_limit * 0.99:
            return f"Still zigzagging after {steps}: each one nearly undoes the last. Try smaller."
        cure = "a larger step size" if not zigzags else "centring and scaling x"
        return f"Still crawling after {steps}: the valley’s floor is nearly level. Try {cure}."
    moved = "zigzagged" if zigzags else "crawled" if descent.steps > 300 else "rolled"
    return f"Descent {moved} to the closed form’s line in {steps}. {WHY_DESCEND}"
