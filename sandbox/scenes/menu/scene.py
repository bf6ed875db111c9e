"""The title over a live cloud, and the way into every scene."""

from functools import partial
from math import exp

from sandbox.engine import Points, fit_of
from sandbox.scenes.catalogue import LABS, TABS, Listing
from sandbox.scenes.common.scene import Context, Scene
from sandbox.scenes.common.stage import inside_margins
from sandbox.scenes.menu.model import VIEW, Drift
from sandbox.ui import OpenScene, Outcome, Page, Rect, Scale, Shortcut
from sandbox.ui.plot.plot import Plot
from sandbox.ui.widgets import Button, Column, Label, Row, Text, Tile, Widget, in_rows

CHASE_RATE = 5.0  # per second
RESTS_AFTER = 30.0  # seconds, so that a menu left open does not drain a battery
SLOWS_FOR = 3.0


class MenuScene(Scene):
    help = "Choose a scene. New here? The playground shows the whole idea in a minute."

    def __init__(self, context: Context) -> None:
        super().__init__(context)
        self._drift, self._seconds, self._awake_for = Drift(context.seed), 0.0, RESTS_AFTER
        self._points = self._drift.at(0.0)
        self._line = fit_of(self._points).line

    @property
    def cloud(self) -> Points:
        return self._points

    @property
    def busy(self) -> bool:
        return self._awake_for > 0 and not self.context.settings.reduced_motion

    def enter(self) -> Outcome:
        self._awake_for = RESTS_AFTER
        return None

    def step(self, seconds: float) -> Outcome:
        self._awake_for -= seconds
        self._seconds += seconds * min(max(self._awake_for / SLOWS_FOR, 0.0), 1.0)
        self._points = self._drift.at(self._seconds)
        self._line = self._line.towards(fit_of(self._points).line, 1 - exp(-CHASE_RATE * seconds))
        return None

    def shortcuts(self) -> list[Shortcut]:
        return [Shortcut("enter", "Start in the playground", partial(OpenScene, TABS[0].name))]

    def layout(self, page: Page, rect: Rect) -> None:
        theme, sizes = page.theme, page.sizes
        body = inside_margins(page, rect)
        doors = Column(
            in_rows(
                [_door(page, each) for each in TABS],
                2 if page.upright else len(TABS),
                sizes.gap * 4 / 3,
            ),
            _labs(page),
        )
        hero, below = body.split_y(-doors.height(page, body.width), sizes.gap * 4 / 3)
        page.card(hero)
        plot = Plot(page, Scale(VIEW, hero.inset(0, sizes.radius)))
        plot.residuals(self._points, self._line, theme.best)
        plot.line(self._line, theme.best)
        plot.points(self._points)

        size = sizes.hero * (1.5 if page.narrow else 1.9)
        left, top = hero.left + 2.2 * sizes.padding, hero.top + sizes.padding + size * 0.75
        page.text("Least Squares", (left, top), size, bold=True)
        tagline = "Every miss is a square. Shrink the total."
        page.text(
            tagline,
            (left + 3, top + size * 0.85),
            sizes.body if page.narrow else sizes.heading,
            theme.quiet,
        )
        doors.place(page, below)


def _door(page: Page, listing: Listing) -> Widget:
    theme, sizes = page.theme, page.sizes
    first = listing is TABS[0]
    title = Label(listing.title, sizes.heading, bold=True)
    start = Label("Start here", sizes.small, theme.best, bold=True, hug=True)
    blurb = Text(listing.blurb, sizes.body, theme.quiet, lines=3 if page.compact else 2)
    content = Column(Row(title, start if first and not page.compact else None), blurb, gap=6)
    go = partial(OpenScene, listing.name)
    return Tile(listing.name, content, go, chosen=first, face=theme.card, roomy=True)


def _labs(page: Page) -> Widget:
    buttons = (Button(lab.name, lab.title, partial(OpenScene, lab.name)) for lab in LABS)
    return Row(Label(" Labs ", colour=page.theme.quiet, bold=True, hug=True), *buttons)
