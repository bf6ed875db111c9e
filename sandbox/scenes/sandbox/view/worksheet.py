"""The plot laid out for paper: light, titled and credited, with nothing to grab."""

from functools import partial

from sandbox.engine.models.fitted import FittedModel
from sandbox.scenes.sandbox.model.pile import Pile
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.model_words import r2_label
from sandbox.scenes.sandbox.printing import digits_for, equation_of
from sandbox.scenes.sandbox.verdicts import tally
from sandbox.scenes.sandbox.view.groups import colour_of, marker_of, place_marker
from sandbox.scenes.sandbox.view.legend import entries
from sandbox.scenes.sandbox.view.plots import PlotPainter
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import Notation, decimal
from sandbox.ui.page import Page
from sandbox.ui.settings import Settings
from sandbox.ui.shapes import Shape
from sandbox.ui.widgets.layout import Column, Drawing, Row, Widget
from sandbox.ui.widgets.text import Label, Text, Whole, unbroken

SIZE = (960.0, 680.0)


def worksheet(visible: VisibleResults, notation: Notation, pile: Pile | None = None) -> list[Shape]:
    page = Page(Rect(0, 0, *SIZE), Settings(theme="light", notation=notation))
    sizes, theme, document, fit = page.sizes, page.theme, visible.document, visible.figures
    page.box(page.rect, theme.card)
    line = None
    if isinstance(fit, FittedModel):
        of = f" of {document.spec.y_scale.written('y')}" if document.turned_back else ""
        r2 = f"{r2_label(visible)}{of} {decimal(fit.r2)}"
        text = f"{equation_of(visible, fit, notation)}  ·  {r2}  ·  n = {fit.n:,}"
        line = Whole(text, sizes.body, theme.best, bold=True)
    groups = _groups(page, visible, notation) if visible.analysis.grouping else None
    others = entries(page.settings, visible, visible).values()
    heading = Column(
        Label(document.public_title, sizes.heading, bold=True),
        groups or line,
        *(Text(entry.text, sizes.small, entry.colour, bold=True, most_lines=2) for entry in others),
        gap=4,
    )
    inner = page.rect.inset(sizes.padding, sizes.gap)
    top, rest = inner.split_y(heading.height(page, inner.width))
    heading.place(page, top)
    if document.credit:
        rest, foot = rest.split_y(-sizes.small)
        Label(f"Source: {document.credit}", sizes.least, theme.quiet).place(page, foot)
    painter = PlotPainter(page, visible, visible, pile=pile)
    main, lower, _ = painter.paint(rest.inset(-sizes.gap, 0))
    painter.label(main)
    if lower:
        result = tally(pile, document.display) if pile else ""
        title = f"{lower.title}: {result}" if result else lower.title
        Label(title, sizes.small).place(page, lower.head)
    return page.shapes


def _groups(page: Page, visible: VisibleResults, notation: Notation) -> Widget:
    """The key to the colours and shapes, with each fit's figures unless they are hidden."""
    size, cells = page.sizes.small, []
    for fit in visible.analysis.fits:
        text, colour = f"{fit.name} (n = {len(fit.points):,})", colour_of(page.theme, fit)
        if visible.figures is not None and isinstance(model := fit.model, FittedModel):
            text += f": {equation_of(visible, model, notation, digits_for(visible, fit))}"
        mark = Drawing(partial(place_marker, marker_of(fit), colour), size, width=size)
        cells.append(
            Row(
                None if fit.look is None else mark,
                Text(unbroken(text), size, colour, bold=True),
                gap=6,
            )
        )
    return Column(*(Row(*cells[at : at + 2], top=True) for at in range(0, len(cells), 2)), gap=3)
