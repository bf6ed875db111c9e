"""The campaign's map: a row of six levels for each chapter."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from sandbox.scenes.challenge.model import campaign, game
from sandbox.scenes.challenge.model.campaign import CHAPTERS, LEVELS, OPENS_NEXT_CHAPTER, Level
from sandbox.scenes.challenge.model.recipes import deal
from sandbox.scenes.challenge.model.rules import TOP_STARS, VIEW, RoundKind
from sandbox.scenes.challenge.parts import bare_plot, grid, quiet
from sandbox.scenes.challenge.round_views.base import RevealProgress
from sandbox.scenes.challenge.round_views.lookup import view_for
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.view import ChallengeView
from sandbox.scenes.challenge.views.way import Way
from sandbox.scenes.challenge.views.why import Why
from sandbox.scenes.common.stage import inside_margins, say
from sandbox.ui import Notify, Outcome, Page, Rect, Shortcut
from sandbox.ui.widgets import Button, Column, Label, Stars, clickable, icon, lit

BLURBS = {
    RoundKind.PAR: "Match the machine",
    RoundKind.TOMORROW: "Beat it on new points",
    RoundKind.SABOTEUR: "Bend its line",
    RoundKind.WHODUNIT: "Find who bent it",
    RoundKind.NEW_RULES: "Beat it with sticks",
}


class CampaignWay(Way):
    name = "campaign"
    title = "Campaign"
    blurb = "Thirty levels, one new idea in each."

    @property
    def status(self) -> str:
        return f"★ {sum(self.hub.store.progress.levels.values())} of {TOP_STARS * len(LEVELS)}"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.campaign(page, rect, self.hub.store.progress)

    def open(self) -> Outcome:
        return self.hub.level_map()


class LevelMap(ChallengeView):
    @property
    def stars(self) -> dict[str, int]:
        return self.hub.store.progress.levels

    @property
    def suggested(self) -> Level:
        """The first level not yet played, or else the one with most to gain."""
        return min(filter(self.is_open, LEVELS), key=lambda level: self.stars.get(level.name, -1))

    def is_open(self, level: Level) -> bool:
        return self.context.settings.unlock_all or campaign.is_open(level, self.stars)

    def shortcuts(self) -> Sequence[Shortcut]:
        play = partial(self.start, self.suggested)
        start = Shortcut("enter space", "Play the ringed level", play)
        return [start, *super().shortcuts()]

    def start(self, level: Level) -> Outcome:
        if not self.is_open(level):
            return Notify(_why_locked(level))
        return self.hub.play(game.campaign(level, self.stars, self.hub.new_key()))

    def layout(self, page: Page, rect: Rect) -> None:
        sizes, total = page.sizes, sum(self.stars.values())
        page.readout("campaign_stars", total)
        body, caption = inside_margins(page, rect).split_y(-sizes.control, sizes.gap / 2)
        body = self.heading(page, body, "Campaign", f"★ {total} of {TOP_STARS * len(LEVELS)}")
        rows = grid(body, len(CHAPTERS), 1, sizes.gap / 1.5)
        for chapter, row in zip(CHAPTERS, rows, strict=True):
            self._chapter(page, row, chapter)
        if self.is_open(CHAPTERS[1][0]) or CHAPTERS[0][-1].name in self.stars:
            why = Button("why", "Why can’t I beat it?", self._explain, "link", hug=True)
            caption, corner = caption.split_x(-(why.width(page) or 0), sizes.gap)
            why.place(page, corner)
        names = {f"level.{level.name}": level for level in LEVELS}
        eyed = (level for name, level in names.items() if page.hovered(name) or page.focused(name))
        level = next(eyed, self.suggested)
        words = f"{level.name}: {level.title}" if self.is_open(level) else _why_locked(level)
        say(page, caption.inset(sizes.padding * 0.4, 0), words)

    def _explain(self) -> Outcome:
        return self.hub.show(Why(self.hub))

    def _chapter(self, page: Page, rect: Rect, chapter: Sequence[Level]) -> None:
        sizes, kind = page.sizes, chapter[0].recipe.kind
        page.card(rect)
        rest = rect.inset(sizes.padding, sizes.gap * 0.7)
        if not page.compact:
            picture, rest = rest.split_x(min(rest.height * 1.5, 150), sizes.padding)
            emblem = deal(replace(chapter[0].recipe, key="emblem", difficulty=0.5))
            view_for(emblem).sketch(bare_plot(page, picture, VIEW), [], RevealProgress())
        words, path = rest.split_x(sizes.small * 11, sizes.gap)
        title = Label(kind.label, sizes.heading, bold=True)
        titles = Column(title, quiet(page, BLURBS[kind]), gap=2)
        titles.place(page, Rect.around(words.centre, words.width, titles.height(page, words.width)))
        cells = grid(path, len(chapter), len(chapter), 0)
        radius = min(path.height * 0.29, 26)
        for level, cell in zip(chapter[1:], cells[1:], strict=True):
            colour = page.theme.player if self.is_open(level) else page.theme.rule
            y = cell.centre[1] - radius * 0.55
            page.box(Rect(cell.centre[0] - cell.width, y - 1.5, cell.width, 3), colour.faded(0.6))
        for level, cell in zip(chapter, cells, strict=True):
            self._level(page, level, cell, radius)

    def _level(self, page: Page, level: Level, cell: Rect, radius: float) -> None:
        centre = cell.centre[0], cell.centre[1] - radius * 0.55
        theme, name, stars = page.theme, f"level.{level.name}", self.stars.get(level.name)
        if level == self.suggested:
            page.disc(centre, radius + 5, theme.best.faded(0.25))
        face = theme.best if level == self.suggested else theme.player if stars else theme.control
        page.disc(centre, radius, lit(page, name, face))
        if self.is_open(level):
            ink = theme.text if face == theme.control else theme.on_accent
            number = str(level.step + 1)
            page.text(number, centre, page.sizes.heading, ink, bold=True, align="centre")
        else:
            icon(page, "lock", centre, radius * 0.4, theme.quiet)
        below = centre[0], centre[1] + radius * 1.7
        if stars is None and not page.compact:
            page.text(level.title, below, page.sizes.least, theme.quiet, align="centre")
        else:
            Stars(stars or 0, radius * 0.38).place(page, Rect.around(below))
        clickable(page, name, cell, partial(self.start, level), page.sizes.radius)


def _why_locked(level: Level) -> str:
    if level.step:
        return "Play the level before it first, or unlock everything in Settings."
    return f"Earn a star on {OPENS_NEXT_CHAPTER} levels of the chapter before, or see Settings."
