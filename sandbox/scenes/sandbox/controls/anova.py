"""The analysis of variance: as a table, and as the flat line's square split in two."""

from functools import partial
from math import sqrt

from sandbox.engine.models.fitted import Anova, FittedModel
from sandbox.engine.undefined import Undefined
from sandbox.scenes.sandbox.controls.output import why_not
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.sentences import IS
from sandbox.scenes.sandbox.verdicts import p_statement
from sandbox.ui import Page, Rect, text_width
from sandbox.ui.numbers import NO_VALUE, number
from sandbox.ui.report import statistic
from sandbox.ui.rounding import sums_of_squares
from sandbox.ui.spoken import Spoken
from sandbox.ui.widgets import Column, Drawing, Label, Text, Whole, Widget
from sandbox.ui.widgets.scroll import Scroll

Cells = list[tuple[str, ...]]
TERMS = {"SSR": "anova", "df": "df"}
LARGEST_SQUARE = 190.0


def anova_tab(editor: Editor, page: Page, visible: VisibleResults) -> Widget:
    fit = visible.figures
    if not isinstance(fit, FittedModel):
        return why_not(page, visible)
    return Scroll("anova.table", anova_table(page, fit))


def anova_table(page: Page, fit: FittedModel) -> Widget:
    anova, size, quiet = fit.anova, page.sizes.small, page.theme.quiet
    if isinstance(anova, Undefined):
        return Text(f"No analysis of variance: {anova.reason}.", size, quiet)
    f, p, (model_df, error_df) = anova.f, anova.p, anova[2:]
    page.readouts_of(ssr=anova.ssr, sse=anova.sse, sst=fit.sst, f=f, p_f=p)
    page.readouts_of(df_model=model_df, df=error_df)
    ssr, sse, sst = sums_of_squares(anova.ssr, anova.sse)
    mean_error = number(anova.sse / error_df, 5) if error_df else NO_VALUE
    cells: Cells = [
        ("", "SS", "df", "MS"),
        ("SSR", ssr, f"{model_df}", ssr if model_df == 1 else number(anova.ssr / model_df, 5)),
        ("SSE", sse, f"{error_df:,}", mean_error),
        ("SST", sst, f"{model_df + error_df:,}", ""),
    ]
    test: Widget = Whole(
        f"F{IS}{statistic(f)}    {p_statement(p)}", page.sizes.body, bold=True, term="f"
    )
    if isinstance(f, Undefined):
        test = Text(f"No F test: {f.reason}.", size, quiet)
    square = Drawing(partial(_split_square, anova), size * 4.4, grows=True) if fit.sst else None
    table = Drawing(partial(_table, cells), len(cells) * _pitch(page))
    return Column(table, test, square, gap=page.sizes.gap * 0.7)


def _pitch(page: Page) -> float:
    return page.sizes.small * (1.25 if page.compact else 1.5)


def _table(cells: Cells, page: Page, rect: Rect) -> None:
    """Short of room it gives up MS, which is only SS over df."""
    size, theme, since = page.sizes.small, page.theme, len(page.reading)
    widths = [
        max(text_width(text, size, True) for text in each) for each in zip(*cells, strict=True)
    ]
    if sum(widths) + 3 * page.sizes.gap > rect.width:
        widths.pop()
    gap = (rect.width - sum(widths)) / (len(widths) - 1)
    inks = theme.quiet, theme.rival, theme.best, theme.text
    for index, ((name, *figures), ink) in enumerate(zip(cells, inks, strict=True)):
        middle, right = rect.top + (index + 0.5) * _pitch(page), rect.left + widths[0]
        cell = Rect(rect.left, middle - size / 2, widths[0] + 0.1, size)
        Label(name, size, ink, bold=True, term=TERMS.get(name, "")).place(page, cell)
        for text, width in zip(figures, widths[1:], strict=False):
            right += gap + width
            link, cell = (
                TERMS.get(text, ""),
                cell._replace(left=right - width - 0.1, width=width + 0.1),
            )
            Label(text, size, None if index else ink, align="right", term=link).place(page, cell)
    page.box(Rect(rect.left, rect.bottom - _pitch(page), rect.width, 1), theme.rule)
    rows = [("Source", *cells[0][1:]), *cells[1:]]
    page.speak(Spoken("table", "Analysis of variance", place=rect, rows=rows), since)


def _split_square(anova: Anova, page: Page, rect: Rect) -> None:
    """SSE is a square in SST's corner, and SSR is the rest. Areas are in proportion."""
    size, theme = page.sizes.small, page.theme
    labels = (
        ("SST: the flat line’s", theme.text),
        ("SSR: accounted for", theme.rival),
        ("SSE: left over", theme.best),
    )
    words = max(text_width(text, size) for text, _ in labels) + page.sizes.gap * 1.5
    side = min(rect.height, rect.width - words, LARGEST_SQUARE)
    whole, share = Rect(rect.left, rect.top, side, side), anova.sse / (anova.ssr + anova.sse)
    inner = side * sqrt(share)
    page.box(whole, theme.card.mixed(theme.rival, 0.35))
    if share:
        left_over = Rect(whole.left, whole.bottom - inner, inner, inner)
        page.box(left_over, theme.card.mixed(theme.best, 0.35), 0, theme.best, 1.5)
    page.box(whole, None, 0, theme.text, 1.5)
    for index, (text, ink) in enumerate(labels):
        middle = whole.top + size * 0.6 + index * (side - size * 1.2) / 2
        page.text(text, (whole.right + page.sizes.gap * 1.5, middle), size, ink)
