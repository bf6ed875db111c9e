"""The message under the top bar: news that passes, or errors that stay until they are dismissed."""

from sandbox.input.events import Position
from sandbox.ui import Notify, Page, Rect, text_width
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets.text import Text

LONGEST = 600  # characters
MOST_ERRORS = 3


class Notices:
    """News does not push aside an error that is still unread, and nor does another error."""

    def __init__(self) -> None:
        self.errors: list[str] = []
        self._news = ""
        self._seconds_left = 0.0  # until news goes, or until errors can be dismissed

    @property
    def busy(self) -> bool:
        return self._seconds_left > 0

    def show(self, notice: Notify) -> None:
        text = notice.text if len(notice.text) < LONGEST else notice.text[:LONGEST] + "…"
        if notice.error:
            if not self.errors:
                self._news, self._seconds_left = "", 0.0
            if text not in self.errors:
                self.errors = [*self.errors, text][-MOST_ERRORS:]
        elif not self.errors:
            self._news, self._seconds_left = text, 2.5 + len(text) / 18

    def withdraw(self, error: str) -> None:
        """It is no longer true."""
        self.errors = [each for each in self.errors if each != error]

    def hold_errors(self, seconds: float) -> None:
        """For an error that came unasked, which a key already on its way would dismiss unread."""
        self._seconds_left = seconds

    def step(self, seconds: float) -> None:
        self._seconds_left -= seconds
        if not self.busy:
            self._news = ""

    def acknowledge(self, at_once: bool = False) -> bool:
        """Take the message away. Returns whether that dismissed an error."""
        if self.errors and self.busy and not at_once:
            return False
        errors, self.errors, self._news, self._seconds_left = self.errors, [], "", 0.0
        return bool(errors)

    def covers(self, page: Page, position: Position) -> bool:
        return bool(self.words) and _framed(page, self._text_rect(page)).contains(position)

    def place(self, page: Page) -> None:
        if self.words:
            page.begin_layer()
            rect, theme = self._text_rect(page), page.theme
            edge = theme.failed if self.errors else theme.best
            page.box(_framed(page, rect), theme.page, page.sizes.radius, edge, 2)
            since = len(page.reading)
            Text(self.words, align="centre").place(page, rect)
            page.speak(Spoken("news", self.words), since)

    @property
    def words(self) -> str:
        return "\n".join(self.errors) or self._news

    def _text_rect(self, page: Page) -> Rect:
        sizes = page.sizes
        most = page.rect.width - 6 * sizes.padding
        width = min(text_width(self.words, sizes.body) + 1, 760, most)
        height = Text(self.words).height(page, width)
        return Rect(page.rect.centre[0] - width / 2, sizes.bar + 1.6 * sizes.padding, width, height)


def _framed(page: Page, text: Rect) -> Rect:
    return text.inset(-page.sizes.padding, -page.sizes.gap)
