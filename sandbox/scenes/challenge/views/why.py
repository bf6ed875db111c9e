"""Why the machine cannot be beaten on its own points: the extra is a sum of two squares."""

from collections.abc import Sequence

from sandbox.engine import Line, Points
from sandbox.engine.scoring import TIE
from sandbox.scenes.challenge.model.recipes import Recipe, deal
from sandbox.scenes.challenge.model.rules import VIEW, RoundKind
from sandbox.scenes.challenge.parts import quiet, subject_plot
from sandbox.scenes.challenge.views.view import Hub
from sandbox.scenes.common.line_handles import line_handles
from sandbox.scenes.common.scene import UndoableScene
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Colour, Outcome, Page, Rect, Shortcut
from sandbox.ui.numbers import fixed
from sandbox.ui.widgets import Bar, Button, Card, Column, Label, Row, Rule, Spacer, Stat, Widget


class Why(UndoableScene[Line]):
    def __init__(self, hub: Hub) -> None:
        self.hub, self.round = hub, deal(Recipe(RoundKind.PAR, "campaign/0", 0.0, version=1))
        self.fit = fit = self.round.fit
        super().__init__(hub.context, Line(0.45 * fit.slope, fit.mean_x, fit.mean_y + 2.5))

    @property
    def cloud(self) -> Points:
        return self.round.points

    def shortcuts(self) -> Sequence[Shortcut]:
        return [Shortcut("enter escape", "On to the level map", self.hub.level_map)]

    def blend(self, start: Line, end: Line, share: float) -> Line:
        return start.towards(end, share)

    def fix_height(self) -> Outcome:
        return self.commit(Line(self.state.slope, self.fit.mean_x, self.fit.mean_y), ease=0.6)

    def fix_tilt(self) -> Outcome:
        x = self.fit.mean_x
        return self.commit(Line(self.fit.slope, x, self.state.at(x)), ease=0.6)

    def layout(self, page: Page, rect: Rect) -> None:
        stage, theme, line, fit = Stage.of(page, rect), page.theme, self.shown, self.fit
        plot = subject_plot(page, stage.plot, VIEW, self.round.subject)
        plot.residuals(self.round.points, line, theme.player)
        plot.line(line, theme.player)
        plot.line(fit.line, theme.best, dash=11)
        ends = (plot.scale.to_screen(fit.mean_x, y) for y in (fit.mean_y, line.at(fit.mean_x)))
        page.stroke(*ends, colour=theme.text, width=3)
        plot.points(self.round.points)
        plot.mean_point(fit.mean_x, fit.mean_y)
        line_handles(plot, line, theme.player, self.preview)
        plot.label("(x̄, ȳ)", fit.mean_x, fit.mean_y, theme.text)
        plot.label_line("machine", fit.line, theme.best)
        excess, sse = fit.excess(line), fit.sse_of(line)
        card = Card(
            Label("Why you cannot beat it", page.sizes.heading, bold=True),
            self._term(page, "The machine’s SSE", "par", fit.sse, theme.best),
            self._term(page, "+ n × (height error)²", "height", excess.height, theme.text),
            self._term(page, "+ Sxx × (slope error)²", "tilt", excess.tilt, theme.text),
            Rule(),
            self._term(page, "= your SSE, exactly", "sse", sse, theme.player),
            quiet(page, "Sxx is Σ(x − x̄)², the spread of x"),
            Spacer(),
            Row(
                Button("fix.height", "Fix height", self.fix_height),
                Button("fix.tilt", "Fix tilt", self.fix_tilt),
            ),
            Button("next", "On to the map", self.hub.level_map, "primary"),
        )
        stage.panel(card)
        if excess.total <= TIE * fit.sse:
            stage.say(
                "Both extras are gone, and that is a tie. To win you must change the game: new "
                "points, or new rules. Tomorrow and New rules do."
            )
        else:
            stage.say(
                "Try any line. It costs the machine’s SSE plus two squares, and a square is never "
                "negative. The most you can do is make both zero."
            )

    def _term(self, page: Page, label: str, name: str, value: float, colour: Colour) -> Widget:
        return Column(
            Stat(label, name, value, fixed(value, 1), colour=colour, inline=True),
            Bar(value / self.fit.sst, colour),
            gap=page.sizes.gap / 2,
        )
