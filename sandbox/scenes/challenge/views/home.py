"""The ways to play, with the main game first."""

from collections.abc import Sequence

from sandbox.scenes.challenge.parts import grid
from sandbox.scenes.challenge.views.view import ChallengeView, Hub
from sandbox.scenes.challenge.views.way import Way
from sandbox.scenes.common.stage import inside_margins
from sandbox.ui import Page, Rect, Shortcut
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Button, Label, Text, clickable
from sandbox.ui.widgets.layout import Card, Column, Drawing, Row, Spacer


class Home(ChallengeView):
    def __init__(self, hub: Hub, ways: Sequence[Way]) -> None:
        super().__init__(hub)
        self.main, *self.others = ways

    def shortcuts(self) -> Sequence[Shortcut]:
        numbered = (Shortcut(str(n), way.title, way.open) for n, way in enumerate(self.others, 1))
        return [Shortcut("enter space", f"Play {self.main.title}", self.main.open), *numbered]

    def layout(self, page: Page, rect: Rect) -> None:
        sizes, body, main = page.sizes, inside_margins(page, rect), self.main
        if page.upright:
            hero, rest = body.split_y(body.height * 0.36, sizes.gap * 4 / 3)
        else:
            hero, rest = body.split_x(
                body.width * (0.36 if page.compact else 0.44), sizes.gap * 4 / 3
            )
        title = Label(main.title, sizes.hero, bold=True)
        status = Label(main.status, colour=page.theme.player, bold=True, hug=True)
        save = self.hub.progress_file.download
        download = Button("download", "Download your progress", save, "link", small=True)
        Card(
            Drawing(main.emblem, 20 if page.upright else 80, grows=True),
            Column(title, status, gap=1)
            if page.compact and not page.upright
            else Row(title, status),
            Text(main.blurb),
            download if self.hub.progress_file.needed else Spacer(sizes.gap / 4),
            Button(main.name, main.invitation, main.open, "primary"),
        ).place(page, hero)
        cells = grid(rest, len(self.others), 2, sizes.gap * 4 / 3)
        for way, cell in zip(self.others, cells, strict=True):
            tile(page, cell, way)


def tile(page: Page, rect: Rect, way: Way, blurb_lines: int = 0) -> None:
    theme, sizes, hot = page.theme, page.sizes, page.hovered(way.name)
    face = theme.card.mixed(theme.control, 0.3) if hot else theme.card
    page.box(rect, face, sizes.radius, theme.best if hot else None, 1.5)
    title = Label(way.title, sizes.heading, bold=True)
    status = Label(way.status, sizes.small, theme.player, bold=True, hug=True)
    Column(
        Drawing(way.emblem, 0, grows=True),
        Column(title, status, gap=1) if page.compact else Row(title, status),
        Text(way.blurb, sizes.small, theme.quiet, lines=blurb_lines or (2 if page.compact else 1)),
        gap=sizes.gap / 2,
    ).place(page, rect.inset(sizes.padding, sizes.padding * 0.8))
    spoken = Spoken("button", way.title, f"{way.status}. {way.blurb}")
    clickable(page, way.name, rect, way.open, sizes.radius, spoken)
