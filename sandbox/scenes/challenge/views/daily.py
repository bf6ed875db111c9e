"""The daily on the home screen."""

from sandbox.scenes.challenge.model import game
from sandbox.scenes.challenge.model.game import Mode
from sandbox.scenes.challenge.views import emblems
from sandbox.scenes.challenge.views.way import Way
from sandbox.ui import Outcome, Page, Rect
from sandbox.ui.numbers import count


class DailyWay(Way):
    name = "daily"
    title = "Daily five"
    blurb = "The same puzzle for everyone."

    @property
    def status(self) -> str:
        progress, today = self.hub.store.progress, self.hub.context.today
        stars, streak = progress.dailies.get(today.isoformat(), ()), progress.streak(today)
        if progress.finished_daily(today):
            return f"★ {sum(stars)} · streak {streak}"
        return "Continue" if stars else f"Streak: {count(streak, 'day')}" if streak else "New today"

    def emblem(self, page: Page, rect: Rect) -> None:
        emblems.week(page, rect, self.hub.store.progress, self.hub.context.today)

    def open(self) -> Outcome:
        today = self.hub.context.today
        stars = self.hub.store.progress.dailies.get(today.isoformat(), ())
        daily, waiting = game.daily(today, stars), self.hub.left_off(Mode.DAILY)
        if waiting and waiting.stars == stars:
            return self.hub.resume(Mode.DAILY)
        return self.hub.finish(daily) if daily.finished else self.hub.play(daily)
