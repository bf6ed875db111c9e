"""The daily on the home screen."""

from sandbox.scenes.challenge.model import game
from sandbox.scenes.challenge.model.game import Mode
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.way import Way
from sandbox.ui import Outcome, Page, Rect
from sandbox.ui.numbers import count


class DailyWay(Way):
    name = "daily"
    title = "Daily"
    blurb = "Real data: fit a line, then bet twice."

    @property
    def status(self) -> str:
        progress, today = self.hub.store.progress, self.hub.context.today
        stars, streak = progress.daily_stars(today), progress.streak(today)
        if progress.finished_daily(today):
            return f"★ {sum(stars)} · streak {streak}"
        return "Continue" if stars else f"Streak: {count(streak, 'day')}" if streak else "New today"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.week(page, rect, self.hub.store.progress, self.hub.context.today)

    def open(self) -> Outcome:
        progress, today = self.hub.store.progress, self.hub.context.today
        daily = game.daily(today, progress.daily_stars(today), progress.daily_version(today))
        waiting = self.hub.left_off(Mode.DAILY)
        if waiting and (waiting.recipes, waiting.stars) == (daily.recipes, daily.stars):
            return self.hub.resume(Mode.DAILY)
        return self.hub.finish(daily) if daily.finished else self.hub.play(daily)
