"""The small pictures on the challenge's front page. Most show the player's own progress."""

from datetime import date, timedelta

from sandbox.scenes.challenge.model.campaign import CHAPTERS
from sandbox.scenes.challenge.model.progress import PlayerProgress
from sandbox.scenes.challenge.model.recipes import Recipe, deal
from sandbox.scenes.challenge.model.rules import TOP_STARS, VIEW, RoundKind, Score
from sandbox.scenes.challenge.parts import bare_plot, grid, team_colours
from sandbox.ui import Page, Rect
from sandbox.ui.widgets.icons import icon


def quick(page: Page, rect: Rect) -> None:
    round_ = deal(Recipe(RoundKind.PAR, "cover/3", 0.3, version=1))
    plot, theme, fit = bare_plot(page, rect, VIEW), page.theme, round_.fit
    line, width = fit.flat.towards(fit.line, 0.6), min(1.5 + rect.height / 100, 3.5)
    plot.residuals(round_.points, line, theme.player)
    plot.line(line, theme.player, width)
    plot.line(fit.line, theme.best, width, 3 * width)
    plot.points(round_.points, radius=1.5 * width)


def campaign(page: Page, rect: Rect, progress: PlayerProgress) -> None:
    cells = _squares(rect, len(CHAPTERS))
    for chapter, cell in zip(CHAPTERS, cells, strict=True):
        share = sum(progress.levels.get(level.name, 0) for level in chapter) / (
            TOP_STARS * len(chapter)
        )
        icon(page, "star", cell.centre, cell.width / 2, page.theme.player.faded(0.25))
        with page.clipped(cell._replace(width=cell.width * share)):
            icon(page, "star", cell.centre, cell.width / 2, page.theme.player)


def week(page: Page, rect: Rect, progress: PlayerProgress, today: date) -> None:
    theme = page.theme
    for days_ago, cell in zip(range(6, -1, -1), _squares(rect, 7), strict=True):
        day = today - timedelta(days_ago)
        done = progress.finished_daily(day)
        outline = None if days_ago or done else theme.player
        page.box(cell, theme.player if done else theme.control, cell.width / 4, outline, 2)
        if cell.width > 18:
            ink = theme.on_accent if done else theme.quiet
            page.text("MTWTFSS"[day.weekday()], cell.centre, page.sizes.small, ink, align="centre")


def party(page: Page, rect: Rect) -> None:
    area = Rect.around(rect.centre, rect.width, min(rect.height * 0.8, 70))
    ends = (0.9, 0.1), (0.6, 0.3), (1.0, 0.45), (0.72, 0.0)
    for colour, (left, right) in zip(team_colours(page.theme), ends, strict=True):
        start, end = area.top + left * area.height, area.top + right * area.height
        page.stroke((area.left, start), (area.right, end), colour=colour, width=2.5)


def empty_code(page: Page, rect: Rect) -> None:
    for place, cell in enumerate(_squares(rect, 8)):
        page.box(cell, page.theme.control, cell.width / 4, None if place else page.theme.best, 2)


def podium(page: Page, rect: Rect) -> None:
    area = Rect.around(rect.centre, rect.width * 0.6, min(rect.height * 0.8, 90))
    for share, cell in zip((0.65, 1.0, 0.4), grid(area, 3, 3, 5), strict=True):
        colour = page.theme.player if share == 1 else page.theme.control
        page.box(cell.split_y(-cell.height * share)[1], colour, 5)


def record(page: Page, rect: Rect, progress: PlayerProgress) -> None:
    """The last few Par rounds: the taller, the nearer to par."""
    area = Rect.around(rect.centre, rect.width, min(rect.height * 0.8, 56))
    recent = progress.placed_lines[-14:]
    for index, cell in enumerate(grid(area, 14, 14, 5)):
        page.box(cell, page.theme.control.faded(0.7), 3)
        if index < len(recent):
            stars = Score.graded(recent[index].over_par).stars
            page.box(cell.split_y(-cell.height * (stars + 0.5) / 3.5)[1], page.theme.player, 3)


def _squares(rect: Rect, count: int) -> list[Rect]:
    pitch = min(rect.width / (count - 0.15), rect.height, 52)
    top = rect.centre[1] - pitch * 0.425
    return [Rect(rect.left + n * pitch, top, pitch * 0.85, pitch * 0.85) for n in range(count)]
