"""The player's own history, and the habit that it shows."""

from functools import partial

import numpy as np

from sandbox.engine import Bounds, Line, Points, Variable
from sandbox.scenes.challenge.model import progress as player
from sandbox.scenes.challenge.model.campaign import LEVELS
from sandbox.scenes.challenge.model.progress import PlacedLine, PlayerProgress, Tally
from sandbox.scenes.challenge.model.rules import LINE_STARS, TOP_STARS, RoundKind
from sandbox.scenes.challenge.parts import bare_plot, quiet
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.view import ChallengeView
from sandbox.scenes.challenge.views.way import Way
from sandbox.scenes.common.stage import Stage
from sandbox.ui import Outcome, Page, Rect, text_width
from sandbox.ui.numbers import NO_VALUE, count, fixed, percent
from sandbox.ui.plot.plot import Plot
from sandbox.ui.shapes import Polygon
from sandbox.ui.widgets import Card, Drawing, Rule, Stat, Widget

SHOWN = 60
WORST_SHOWN = 40.0  # per cent over par
NOTICEABLE_TILT = 0.03
NOTICEABLE_LIFT = 0.01


def habit_sentence(progress: PlayerProgress) -> str:
    habit = progress.habit
    if habit is None:
        more = count(player.ROUNDS_FOR_A_HABIT - len(progress.placed_lines), "more Par round")
        return f"Play {more}, and the game will tell you the habit of your eye."
    faults = []
    if abs(habit.tilt) >= NOTICEABLE_TILT:
        faults.append(f"tilt {abs(habit.tilt):.0%} too {'steep' if habit.tilt > 0 else 'shallow'}")
    if abs(habit.lift) >= NOTICEABLE_LIFT:
        way = "high" if habit.lift > 0 else "low"
        faults.append(f"aim {abs(habit.lift):.0%} of the plot too {way}")
    start = f"You {' and '.join(faults)}" if faults else "Your eye leans no particular way"
    return f"{start}. Your typical Par line is {percent(habit.over_par)} over par."


class RecordWay(Way):
    name = "record"
    title = "Your record"
    blurb = "Your history, and the habit of your eye."

    @property
    def status(self) -> str:
        tallies = self.hub.store.progress.tallies.values()
        return count(sum(tally.rounds for tally in tallies), "round")

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.record(page, rect, self.hub.store.progress)

    def open(self) -> Outcome:
        return self.hub.show(RecordView(self.hub))


class RecordView(ChallengeView):
    def layout(self, page: Page, rect: Rect) -> None:
        progress, stage = self.hub.store.progress, Stage.of(page, rect, card=False)
        card = self.heading(page, stage.plot, "Your record")
        page.card(card)
        _history(page, card, progress.placed_lines[-SHOWN:])
        habit = progress.habit
        page.readout("habit_tilt", habit and habit.tilt)
        picture = Drawing(partial(_habit, habit=habit), 0, grows=True) if habit else None
        panel = Card(
            *self._bests(progress),
            Rule(),
            quiet(page, "Rounds played, and mean stars"),
            *(_tally(kind, progress.tallies.get(kind, Tally())) for kind in RoundKind),
            None if page.compact else picture,
            gap=page.sizes.gap * 0.8,
            grows=True,
        )
        stage.panel(panel)
        stage.say(habit_sentence(progress))

    def _bests(self, progress: PlayerProgress) -> list[Widget]:
        stars, streak = sum(progress.levels.values()), progress.streak(self.context.today)
        rows = (
            ("Campaign", "campaign_stars", stars, f"★ {{}} of {TOP_STARS * len(LEVELS)}"),
            ("Best quick five", "best_quick", progress.best_quick, "★ {}"),
            ("Best survival", "best_survival", progress.best_survival, "★ {}"),
            ("Daily streak", "streak", streak, "{}"),
            ("Ties with par", "ties", progress.ties, "{}"),
            ("Tomorrows won", "machine_beaten", progress.machine_beaten, "{}"),
        )
        return [
            Stat(label, name, n, form.format(n), inline=True)
            for label, name, n, form in rows
            if n or name != "best_survival"  # only the first release had that game
        ]


def _tally(kind: RoundKind, tally: Tally) -> Widget:
    text = f"★ {fixed(tally.stars / tally.rounds, 1)}" if tally.rounds else NO_VALUE
    label = f"{kind.label} ({tally.rounds:,})"
    return Stat(label, f"rounds.{kind.name.lower()}", tally.rounds, text, inline=True)


def _history(page: Page, rect: Rect, placed_lines: tuple[PlacedLine, ...]) -> None:
    theme, view = page.theme, Bounds(0, max(len(placed_lines), 10) * 1.2, -1, WORST_SHOWN + 5)
    titles = Variable("Your recent Par rounds"), Variable("Over par", "%")
    plot = Plot.with_axes(page, rect, view, *titles)
    across = np.array([view.x_min, view.x_max])
    for limit in LINE_STARS:
        plot.band(across, np.zeros(2), np.full(2, 100 * limit), theme.player.faded(0.06))
    overs = np.minimum([100 * placed.over_par for placed in placed_lines], WORST_SHOWN)
    points = Points(np.arange(len(placed_lines)) + 1, overs)
    if len(placed_lines) > 1:
        plot.curve(points.x, points.y, theme.player.mixed(theme.card, 0.5), 2)
    plot.points(points.subset(np.flatnonzero(overs < WORST_SHOWN)), theme.player)
    for place, placed in enumerate(placed_lines, 1):
        if 100 * placed.over_par >= WORST_SHOWN:
            _off_the_scale(plot, place, placed.over_par)
    for stars, limit in enumerate(LINE_STARS, 1):
        at = plot.rect.right - 6, plot.scale.down(100 * limit) + page.sizes.small * 0.7
        page.text("★" * stars, at, page.sizes.small, theme.player.faded(0.7), align="right")


def _off_the_scale(plot: Plot, place: int, over_par: float) -> None:
    """An arrowhead in place of a dot, with its true figure if there is room."""
    page, (across, down) = plot.page, plot.scale.to_screen(place, WORST_SHOWN)
    corners = (across - 7, down + 5), (across, down - 8), (across + 7, down + 5)
    page.add(Polygon(corners, page.theme.failed))
    text, size = f"{over_par:,.0%}", page.sizes.small
    box = Rect.around((across, down - 8 - size * 0.8), text_width(text, size) + 4, size)
    if not plot.crowding(box, lines=False):
        plot.reserve(box)
        page.text(text, box.centre, size, page.theme.failed, align="centre")


def _habit(page: Page, rect: Rect, habit: PlacedLine) -> None:
    """The typical line beside the machine's."""
    if rect.height > 60:
        plot, theme = bare_plot(page, rect, Bounds(-1, 1, -0.5, 0.5)), page.theme
        page.box(plot.rect, theme.page, 8)
        mine, machine = Line.of(0.3 * (1 + habit.tilt), habit.lift), Line.of(0.3, 0)
        plot.line(mine, theme.player, 3)
        plot.line(machine, theme.best, 2.5, dash=8)
        at = rect.left + 10, rect.top + page.sizes.small
        page.text("your habit", at, page.sizes.small, theme.player)
