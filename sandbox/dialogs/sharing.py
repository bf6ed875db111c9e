"""A link to hand to a class: to copy, or to scan from the screen."""

from collections.abc import Sequence
from itertools import groupby

from sandbox.ui import Notify, Outcome, Page, Rect
from sandbox.ui.page import part
from sandbox.ui.requests import Copy
from sandbox.ui.theme import LIGHT
from sandbox.ui.widgets import Button, Column, Dialog, Drawing, Text, Widget

LONGEST_SCANNED = 900  # characters; a denser code cannot be scanned from a desk
QUIET_ZONE = 4  # modules, as the standard asks


class Sharing(Dialog):
    width = 640

    def __init__(self, title: str, link: str, contents: Sequence[str] = ()) -> None:
        self.title, self.link, self.contents = title, link, contents

    def body(self, page: Page) -> Widget:
        page.readout("link", self.link)
        size, quiet = page.sizes.small, page.theme.quiet
        scannable = len(self.link) <= LONGEST_SCANNED
        code = Drawing(lambda page, rect: _place_code(page, rect, self.link), 120, grows=True)
        return Column(
            code if scannable else Text("It is too long for a QR code, so copy it."),
            Text(self.link, size, quiet, align="centre") if len(self.link) < 100 else None,
            Text("\n".join(self.contents), size, quiet, most_lines=4 if scannable else 1000)
            if self.contents
            else None,
        )

    def footer(self, page: Page) -> Widget:
        return Button("link.copy", "Copy the link", self._copy, "primary")

    def _copy(self) -> Outcome:
        return [Notify("Copied the link."), Copy(self.link)]


@part
def _place_code(page: Page, rect: Rect, link: str) -> None:
    """Dark on white in either theme, which is what every scanner reads."""
    from segno import make_qr

    rows = make_qr(link, error="l").matrix
    modules = len(rows) + 2 * QUIET_ZONE
    step = min(rect.width, rect.height) / modules
    whole = Rect.around(rect.centre, step * modules, step * modules)
    page.box(whole, LIGHT.card, step)
    for down, row in enumerate(rows, QUIET_ZONE):
        across = QUIET_ZONE
        for dark, run in groupby(row):
            length = len(list(run))
            if dark:
                page.box(
                    Rect(whole.left + across * step, whole.top + down * step, length * step, step),
                    LIGHT.text,
                )
            across += length
