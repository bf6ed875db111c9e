"""The campaign's map: a row for each chapter, and a column for each kind of round."""

from collections.abc import Callable, Sequence
from functools import partial

from sandbox.scenes.challenge.model import campaign, game
from sandbox.scenes.challenge.model.campaign import CHAPTER_TITLES, CHAPTERS, LEVELS, Level
from sandbox.scenes.challenge.model.rules import FIRST_KINDS
from sandbox.scenes.challenge.parts import SmallStars, grid, stars_of
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.ending import CampaignEnding
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.challenge.views.way import Way
from sandbox.scenes.challenge.views.why import Why
from sandbox.scenes.common.scene import Scene
from sandbox.scenes.common.stage import inside_margins, say, titled
from sandbox.ui import Notify, Outcome, Page, Rect, Shortcut
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Button, Column, Label, Row, Spacer, clickable, icon, lit

LOCKED = "Play the level before it first, or unlock everything in Settings."


class CampaignWay(Way):
    name = "campaign"
    title = "Campaign"
    blurb = "Thirty levels, one new idea in each."

    @property
    def status(self) -> str:
        return stars_of(sum(self.hub.store.progress.levels.values()), len(LEVELS))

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
            return Notify(LOCKED)
        return self.hub.play(game.campaign(level, self.stars, self.hub.new_key()))

    def layout(self, page: Page, rect: Rect) -> None:
        sizes, total = page.sizes, sum(self.stars.values())
        page.readout("campaign_stars", total)
        body, caption = inside_margins(page, rect).split_y(-sizes.control, sizes.gap / 2)
        title = body.split_y(sizes.slim)[0]
        body = self.heading(page, body, "Campaign", stars_of(total, len(LEVELS)))
        corner = title.trimmed(0, 0, sizes.body * 7.5, 0).split_x(sizes.body * 14, 0)[1]
        if page.narrow:
            corner, body = body.split_y(sizes.small * 2)
        head, body = body.split_y(sizes.small * 1.3, sizes.gap / 3)
        for kind, cell in zip(FIRST_KINDS, _places(page, head)[1], strict=True):
            label = Label(kind.label, sizes.small, page.theme.quiet, bold=not page.narrow)
            label.align = "centre" if page.narrow else "left"
            label.place(page, cell._replace(top=head.top, height=head.height))
        for chapter, row in zip(CHAPTERS, grid(body, len(CHAPTERS), 1, sizes.gap / 2), strict=True):
            self._chapter(page, row, chapter)
        if LEVELS[0].name in self.stars or self.context.settings.unlock_all:
            links = Row(
                Spacer(),
                self._link("ending", "The ending", CampaignEnding)
                if LEVELS[-1].name in self.stars
                else None,
                self._link("why", "Why can’t I beat it?", Why),
            )
            links.place(page, corner)
        names = {f"level.{level.name}": level for level in LEVELS}
        eyed = (level for name, level in names.items() if page.hovered(name) or page.focused(name))
        level = next(eyed, self.suggested)
        words = f"{level.number}. {level.title}: {level.idea}" if self.is_open(level) else LOCKED
        say(page, caption.inset(sizes.padding * 0.4, 0), words)

    def _link(self, name: str, words: str, view: Callable[[Hub], Scene]) -> Button:
        return Button(
            name, words, lambda: self.hub.show(view(self.hub)), "link", hug=True, small=True
        )

    def _chapter(self, page: Page, rect: Rect, chapter: Sequence[Level]) -> None:
        page.card(rect)
        words, cells = _places(page, rect)
        size = page.sizes.body if page.compact else page.sizes.heading
        Label(CHAPTER_TITLES[chapter[0].chapter], size, bold=True).place(page, words)
        for level, cell in zip(chapter, cells, strict=True):
            self._level(page, level, cell)

    def _level(self, page: Page, level: Level, cell: Rect) -> None:
        theme, sizes, radius = page.theme, page.sizes, min(cell.height * 0.33, 24)
        centre = cell.left + radius, cell.centre[1]
        if page.narrow:  # its stars go under it
            centre = cell.centre[0], cell.top + radius + 2
        name, stars = f"level.{level.name}", self.stars.get(level.name)
        suggested = level is self.suggested
        if suggested:
            page.disc(centre, radius + 5, theme.best.faded(0.25))
        face = theme.best if suggested else theme.player if stars else theme.control
        page.disc(centre, radius, lit(page, name, face))
        if self.is_open(level):
            ink = theme.text if face == theme.control else theme.on_accent
            page.text(str(level.number), centre, sizes.body, ink, bold=True, align="centre")
        else:
            icon(page, "lock", centre, radius * 0.4, theme.quiet)
        rest = cell.trimmed(2 * radius + sizes.gap * 0.7, 0, 2, 0)
        if page.narrow:
            width = SmallStars(0, radius * 0.36).width(page)
            rest = Rect.around((centre[0], centre[1] + radius * 1.5), width)
        ink = theme.text if self.is_open(level) else theme.quiet
        words = Column(
            None if page.compact else Label(level.title, sizes.small, ink),
            Row(SmallStars(stars or 0, radius * 0.36), Spacer()),
            gap=3,
        )
        words.place_centred(page, rest)
        state = f"{stars or 0} of 3 stars" if self.is_open(level) else "locked"
        spoken = Spoken("button", f"Level {level.number}: {level.title}", state)
        clickable(page, name, cell, partial(self.start, level), sizes.radius, spoken)


def _places(page: Page, row: Rect) -> tuple[Rect, list[Rect]]:
    """For a chapter's title, and for its levels."""
    inside = row.trimmed(page.sizes.padding, 0, page.sizes.gap / 2, 0)
    words, path = titled(page, inside, page.sizes.small * (7.5 if page.compact else 10))
    if page.narrow:
        path = path._replace(left=row.left, width=row.width)
    return words, grid(path, len(FIRST_KINDS), len(FIRST_KINDS), 0)
