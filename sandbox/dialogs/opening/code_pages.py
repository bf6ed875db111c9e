"""The preview's list of code pages, each with the names as it reads them."""

import re
from collections.abc import Callable
from functools import partial
from math import ceil

from sandbox.dialogs.opening.attempt import LoadAttempt
from sandbox.dialogs.opening.preview_rows import PreviewRows
from sandbox.files.tables import TableSource
from sandbox.files.tables.choices import one_line
from sandbox.files.tables.formats.decoding import CODE_PAGES
from sandbox.ui import Outcome, Page, Rect
from sandbox.ui.font import shortened
from sandbox.ui.widgets import Column, Drawing, Label, Row, Tile, Widget, rows_of

BYTES_SEARCHED = 65_536
LONGEST_SAMPLE = 80


def code_page_list(
    page: Page,
    attempt: LoadAttempt,
    rows: PreviewRows | None,
    shows_text: bool,
    choose: Callable[[str], Outcome],
) -> Widget:
    pages, sample = list(CODE_PAGES), _sample(attempt, rows, shows_text)

    def tile(at: int) -> Widget:
        name = Label(CODE_PAGES[pages[at]], page.sizes.small, page.theme.quiet)
        text = one_line(sample.decode(pages[at], "replace").replace("\ufffd", "?"))
        names = Drawing(partial(_place_names, text), page.sizes.small * 1.2) if text else None
        chosen = rows is not None and pages[at] == attempt.code_page
        content = Column(names, name, gap=0)
        return Tile(f"encoding.{pages[at]}", content, partial(choose, pages[at]), chosen)

    across = 1 if rows else 4  # with no grid beside it, every page is in view

    def row(at: int) -> Widget:
        return Row(*map(tile, range(len(pages))[at * across : (at + 1) * across]))

    return rows_of(page, "encodings", ceil(len(pages) / across), row, 1 + bool(sample))


def _place_names(text: str, page: Page, rect: Rect) -> None:
    size = page.sizes.small
    page.text(shortened(text, rect.width, size, True), (rect.left, rect.centre[1]), size, bold=True)


def _sample(attempt: LoadAttempt, rows: PreviewRows | None, shows_text: bool) -> bytes:
    """The names that tell code pages apart. Other text is private until it is asked for."""
    if rows and rows.table:
        columns = range(min(rows.grid.width, LONGEST_SAMPLE))
        cells = (rows.text(r, c, shows_text) for r in rows.table.heading.rows for c in columns)
        if names := ", ".join(cell for cell in cells if cell and not cell.isascii()):
            return names.encode(attempt.code_page, "replace")[:LONGEST_SAMPLE]
    assert isinstance(attempt.origin, TableSource) and isinstance(attempt.origin.content, bytes)
    lines = attempt.origin.content[:BYTES_SEARCHED].splitlines()
    if not shows_text:
        has_values = re.compile(rb"(^|[,;\t ])\"?-?\d").search
        lines = [] if rows and rows.table else [line for line in lines[:1] if not has_values(line)]
    return next((line for line in lines if not line.isascii()), b"")[:LONGEST_SAMPLE]
