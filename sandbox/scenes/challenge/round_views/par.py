"""Par on screen."""

from sandbox.engine.line import Line
from sandbox.engine.scoring import Flaw, main_flaw
from sandbox.scenes.challenge.model.par import Par, RuleOfThumb, thumb_line
from sandbox.scenes.challenge.model.rules import TOP_STARS, Aid, Answer, Score
from sandbox.scenes.challenge.round_views.base import Amount, RevealProgress
from sandbox.scenes.challenge.round_views.lines import LineRoundView
from sandbox.ui import Page, Rect, Theme
from sandbox.ui.numbers import percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Bar, Column, Label, Row, Widget

THUMB_LABELS = {
    RuleOfThumb.LONG_AXIS: "follow the long axis",
    RuleOfThumb.HALF_AND_HALF: "half above, half below",
    RuleOfThumb.ENDS: "join the first and last",
    RuleOfThumb.ORIGIN: "go through the origin",
    RuleOfThumb.MOST_HITS: "hit the most points",
}
TEMPTATIONS = {
    RuleOfThumb.ENDS: "Some people just join the first point to the last. Would you?",
    RuleOfThumb.ORIGIN: "Some people start every line at (0, 0). Would you?",
    RuleOfThumb.MOST_HITS: "Six of these points line up exactly. Is hitting them worth anything?",
    RuleOfThumb.HALF_AND_HALF: "Some people put half the points above and half below. Would you?",
    RuleOfThumb.LONG_AXIS: "Some people follow the long axis of the cloud. Would you?",
}
WHY_IT_FAILS = {
    RuleOfThumb.ENDS: "Joining the ends is {} over par: it listens to two points and ignores "
    "the rest.",
    RuleOfThumb.ORIGIN: "The best line through (0, 0) is {} over par: the data decide the "
    "intercept.",
    RuleOfThumb.MOST_HITS: "Hitting the most points is {} over par: a hit saves little, and a "
    "big miss costs a lot.",
    RuleOfThumb.HALF_AND_HALF: "Half above and half below is {} over par: the machine balances "
    "the sizes of the misses, not their number.",
    RuleOfThumb.LONG_AXIS: "The long axis is {} over par: the machine counts only vertical "
    "misses, so its line is flatter.",
}


class ParView(LineRoundView[Par]):
    rule = "Make the squares’ total area, the SSE, as small as you can."
    par_is = "the machine’s SSE"

    def __init__(self, round_: Par) -> None:
        super().__init__(round_)
        self._thumb = round_.thumb and thumb_line(round_.thumb, round_.points)

    def plot(self, page: Page, rect: Rect) -> Plot:
        if data := self.round.data:
            return Plot.with_axes(page, rect, self.round.view, data.x, data.y)
        return super().plot(page, rect)

    def hint(self, answer: Answer, aid: Aid) -> str:
        if self.round.thumb:
            return TEMPTATIONS[self.round.thumb]
        if self.round.fine_grained:
            return "These points hug their line, so single pixels count. Shift and an arrow help."
        if aid is Aid.NONE:
            return "No squares this time. Imagine them, and remember that big misses count most."
        if aid is Aid.NUMBER:
            return (
                "Drag the white handles, and watch the SSE. The machine’s SSE is par: get near it."
            )
        if answer == self.round.start:
            return (
                "Drag the white handles to shrink the squares. Your SSE is hidden until you lock."
            )
        return "One big square outweighs many small ones. Lock it in when you are happy."

    def reveal(self, plot: Plot, answer: Answer, progress: RevealProgress) -> None:
        round_, theme, line = self.round, plot.page.theme, self.line(answer)
        plot.residuals(round_.points, line, theme.player)
        if progress.glide and progress.pour < 1 and len(round_.points) <= 5000:
            shrinking = line.towards(round_.best, progress.glide)
            fading = theme.best.faded(1 - progress.pour)
            plot.residuals(round_.points, shrinking, fading, sticks=False)
        if self._thumb and progress.stars:
            plot.ghost(self._thumb, theme.rival)
        plot.line(line, theme.player)
        self.glide_machine(plot, line, progress)
        self.draw_points(plot)
        if progress.stars and not round_.thumb and self._height_is_worse(line):
            plot.mean_point(round_.fit.mean_x, round_.fit.mean_y)
            plot.label("mean point", round_.fit.mean_x, round_.fit.mean_y, theme.text)
        plot.label_line("you", line, theme.player)
        if progress.glide == 1:
            self.label_best(plot)
        if round_.thumb and self._thumb and progress.stars:
            plot.label_line(THUMB_LABELS[round_.thumb], self._thumb, theme.rival)

    def amounts(self, theme: Theme, answer: Answer) -> list[Amount]:
        points, fit, line = self.round.points, self.round.fit, self.line(answer)
        area = self.round.subject.area
        return [
            Amount("Your SSE", "sse", area(fit.sse_of(line)), theme.player, pours=(points, line)),
            Amount(
                "Machine’s SSE (par)", "par", area(fit.sse), theme.best, pours=(points, fit.line)
            ),
        ]

    def detail(self, page: Page, answer: Answer) -> Widget | None:
        excess, theme, size = self.round.fit.excess(self.line(answer)), page.theme, page.sizes.small
        if self.round.score(answer).tie:
            return None
        tilt = excess.tilt / excess.total
        page.readout("tilt_share", tilt)
        title = Label("Where the extra came from", size, theme.quiet)
        left = Label(f"tilt {round(100 * tilt)}%", size, theme.player, bold=True)
        right = Label(f"height {100 - round(100 * tilt)}%", size, theme.quiet, align="right")
        bar = Bar(tilt, theme.player, theme.quiet)
        return Column(title, bar, Row(left, right), gap=page.sizes.gap / 2)

    def headline(self, score: Score, count: float = 1.0) -> str:
        return "You tied it!" if score.tie and count == 1 else super().headline(score, count)

    def lesson(self, answer: Answer) -> str:
        round_, line = self.round, self.line(answer)
        if round_.thumb and self._thumb:
            cost = percent(round_.score(self._thumb).over_par or 0)
            return WHY_IT_FAILS[round_.thumb].format(cost)
        if round_.score(line).tie:
            return "As good as the machine, which no straight line can beat on these points."
        return self._fault(line)

    def _height_is_worse(self, line: Line) -> bool:
        off_in_height = main_flaw(self.round.fit, line) in (Flaw.HIGH, Flaw.LOW)
        return off_in_height and not self.round.score(line).tie

    def _fault(self, line: Line) -> str:
        fit, close = self.round.fit, self.round.score(line).stars == TOP_STARS
        flaw = main_flaw(fit, line)
        if flaw in (Flaw.HIGH, Flaw.LOW):
            way = "high" if flaw is Flaw.HIGH else "low"
            return (
                f"{'A touch' if close else 'Too'} {way}: the machine’s line always passes through "
                "the mean point, where the misses above and below cancel."
            )
        if flaw is Flaw.REVERSED:
            return f"Tilted the wrong way: these points {'rise' if fit.slope > 0 else 'fall'}."
        if flaw is Flaw.STEEP:
            start = "A touch steep" if close else "Too steep, as most eyes are"
            return f"{start}: the machine counts only vertical misses."
        start = "A touch shallow" if close else "Too shallow"
        return f"{start}: the points far to the left and right have the most say in the tilt."
