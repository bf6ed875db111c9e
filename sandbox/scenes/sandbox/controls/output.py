"""The Output tab: the table that statistics packages print, and what its numbers mean."""

from collections.abc import Sequence
from functools import partial

import numpy as np

from sandbox.engine.fit import Fit, least_squares
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.points import Floats
from sandbox.engine.undefined import Measure, Undefined
from sandbox.scenes.sandbox import exports
from sandbox.scenes.sandbox.controls.figure import Figures, figure, whole
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.meanings import meanings
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model_words import r2_label
from sandbox.scenes.sandbox.printing import digits_of
from sandbox.ui.font import text_width
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import decimal
from sandbox.ui.page import Page
from sandbox.ui.report import HEADINGS, report
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets.buttons import Button
from sandbox.ui.widgets.layout import Column, Drawing, Row, Rule, Widget
from sandbox.ui.widgets.scroll import Scroll
from sandbox.ui.widgets.text import Label, Stat, Text, Whole

COLUMN_GAP = 6
HEADING_TERMS = {"Coef": "slope", "SE": "se", "t": "t", "p": "p"}


def output_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    fit, small = visible.figures, page.sizes.small
    if not isinstance(fit, FittedModel):
        summary = _summary(page, visible) if visible.sees(Layer.NUMBERS) else None
        return Scroll("output", Column(why_not(page, visible), summary))
    table = report(fit, visible.x_axis.name, digits_of(visible))
    for power, row in fit.terms.items():
        name = ("intercept", "slope")[power] if fit.line else f"b{power}"
        for key, value in ("se", row.se), ("t", row.t), ("p", row.p):
            page.readout(f"{key}_{name}", value)
    foot = "    ".join(f"{label}\u00a0=\u00a0{value}" for label, value in table.summary[:2])
    copy = Button(
        "copy", "Copy", partial(exports.copy_output, editor), "link", hug=True, small=True
    )
    content = Column(
        Coefficients(table.rows),
        Row(Whole(foot, small), copy),
        Text(table.remark, small, page.theme.quiet) if table.remark else None,
        Rule(),
        _summary(page, visible),
        gap=page.sizes.gap * 0.8,
    )
    return Scroll("output", content)


def words_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    fit = visible.figures
    if not isinstance(fit, FittedModel):
        return why_not(page, visible)
    size, colour = page.sizes.small, page.theme.best
    told = (
        Text(f"{name}: {text}", size)  # a column of headings would push most out of view
        if page.compact
        else Row(
            Drawing(
                Label(name, size, colour, bold=True, term=term).place, size * 1.3, width=size * 4.6
            ),
            Text(text, size),
            top=True,
        )
        for name, text, term in meanings(visible, fit, page.settings.notation)
    )
    return Scroll("words.list", Column(*told, gap=page.sizes.gap * 0.7))


class Coefficients(Widget):
    """Where the room is short, each term's name gets its own line, and then its figures wrap."""

    def __init__(self, rows: Sequence[tuple[str, ...]]) -> None:
        self.rows = [HEADINGS, *rows]

    def height(self, page: Page, width: float) -> float:
        if wrapping := self._wrapping(page, width):
            return wrapping.height(page, width)
        terms = len(self.rows) - 1
        return (1 + terms * (2 if self._stacked(page, width) else 1)) * page.sizes.small * 1.6

    def place(self, page: Page, rect: Rect) -> None:
        since = len(page.reading)
        if wrapping := self._wrapping(page, rect.width):
            wrapping.place(page, rect)
        else:
            self._place_rows(page, rect)
        page.speak(Spoken("table", "Coefficients", place=rect, rows=self.rows), since)

    def _place_rows(self, page: Page, rect: Rect) -> None:
        size, stacked = page.sizes.small, self._stacked(page, rect.width)
        widths, pitch, middle = self._widths(page), size * 1.6, rect.top + size * 0.8
        name_room = 0.0 if stacked else self._name_room(page, rect.width)
        gap = (rect.width - name_room - sum(widths)) / 4
        for index, (term, *figures) in enumerate(self.rows):
            ink = page.theme.text if index else page.theme.quiet
            if index or not stacked:
                page.text(term, (rect.left, middle), size, ink, room=name_room or rect.width)
                middle += pitch * stacked
            right = rect.left + name_room
            for text, width in zip(figures, widths, strict=True):
                right += width + gap
                room = width + min(gap - 4, 0.1)
                cell = Rect(right - room, middle - size / 2, room, size)
                link = "" if index else HEADING_TERMS.get(text, "")
                Label(text, size, ink, align="right", term=link).place(page, cell)
            middle += pitch

    def _wrapping(self, page: Page, width: float) -> Widget | None:
        if sum(self._widths(page)) + 4 * COLUMN_GAP <= width:
            return None
        size, parts = page.sizes.small, list[Widget]()
        for term, *texts in self.rows[1:]:
            stats = [
                Stat(heading, "", 0.0, text, size=size)
                for heading, text in zip(HEADINGS[1:], texts, strict=True)
            ]
            parts += [Label(term, size, page.theme.best, bold=True), Figures(*stats, gap=12)]
        return Column(*parts, gap=3)

    def _widths(self, page: Page) -> list[float]:
        columns = list(zip(*self.rows, strict=True))[1:]
        return [max(text_width(text, page.sizes.small) for text in column) for column in columns]

    def _name_room(self, page: Page, width: float) -> float:
        return max(text_width(row[0], page.sizes.small) for row in self.rows) + 0.1

    def _stacked(self, page: Page, width: float) -> bool:
        return self._name_room(page, width) + sum(self._widths(page)) + 4 * COLUMN_GAP > width


def why_not(page: Page, visible: VisibleResults) -> Widget:
    text = "The best-fit line or the numbers are hidden."
    if isinstance(fit := visible.figures, Undefined):
        text = f"No {visible.document.spec.model.shape}: {fit.reason}."
    return Text(text, colour=page.theme.quiet)


def _summary(page: Page, visible: VisibleResults) -> Widget:
    """r would give the slope away, so it is hidden with the line; the rest describe the data."""
    fit, analysis = visible.figures, visible.analysis
    none = Undefined("there are too few points")
    x, y = analysis.mean or (none, none)
    spreads: Sequence[Measure] = none, none
    points = analysis.picked.points
    if isinstance(line := least_squares(points), Fit):
        spreads = line.sx, line.sy
    elif len(points) > 1:
        spreads = [_spread(points.x), _spread(points.y)]
    r = fit.r if isinstance(fit, FittedModel) else fit
    r2, sse = (fit.r2, fit.sse) if isinstance(fit, FittedModel) else (fit, fit)
    stat = partial(figure, size=page.sizes.body + (0 if page.compact else 2))
    row = partial(Figures, gap=page.sizes.gap)
    return Column(
        row(
            stat("x̄", "mean_x", x, digits_of(visible).x_mean, term="mean"),
            stat("ȳ", "mean_y", y, digits_of(visible).y_mean),
            stat("sx", "sx", spreads[0], term="spread"),
            stat("sy", "sy", spreads[1]),
        ),
        row(
            stat("n", "n", len(points), whole),
            stat("r", "r", r, decimal),
            stat(r2_label(visible), "r2", r2, decimal),
            stat("SSE", "sse", sse),
        ),
        gap=page.sizes.gap * 0.8,
    )


def _spread(values: Floats) -> float:
    gaps = values - values[0]
    unit = float(np.abs(gaps).max()) or 1.0  # so that no square overflows or vanishes
    return unit * float((gaps / unit).std(ddof=1))
