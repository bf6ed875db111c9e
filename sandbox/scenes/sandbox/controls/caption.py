"""Under the plot: the question for the class, a sentence that follows the work, and one point."""

from functools import partial

from sandbox.engine.undefined import Undefined
from sandbox.scenes.common.stage import say
from sandbox.scenes.sandbox import sentences
from sandbox.scenes.sandbox.controls.figure import Figures, figure
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.scenes.sandbox.verdicts import verdict
from sandbox.ui.font import LINE_HEIGHT
from sandbox.ui.geometry import Rect
from sandbox.ui.numbers import decimal
from sandbox.ui.page import Page
from sandbox.ui.widgets import Button, Row, Widget
from sandbox.ui.widgets.text import Text

PROMPT_LINES = 8  # enough for LONGEST_PROMPT in the widest letters, on the narrowest projector


class Caption:
    def __init__(self, editor: Editor, page: Page) -> None:
        self.editor, self.page, self.visible = editor, page, editor.visible
        document, sizes = editor.visible_before_drag.document, page.sizes
        self.lead: Widget | None = None
        if document.display.prompt:
            self.lead = Text(
                document.display.prompt, sizes.sentence, bold=True, most_lines=PROMPT_LINES
            )
        elif document.file and document.file.note:
            self.lead = Text(document.file.note, sizes.small, page.theme.quiet, most_lines=4)
            if document.file.has_source:
                link = Button(
                    "preview", "Preview…", editor.show_reading, "link", hug=True, small=True
                )
                self.lead = Row(self.lead, link, top=True)

    def height(self, width: float) -> float:
        sizes = self.page.sizes
        lead = self.lead.height(self.page, width) if self.lead else 0.0
        return max(
            lead + (4 if self.page.narrow else 2) * sizes.sentence * LINE_HEIGHT + sizes.gap,
            sizes.caption,
        )

    def place(self, rect: Rect) -> None:
        page, visible = self.page, self.visible
        if self.lead:
            top, rect = rect.trimmed(top=page.sizes.gap * 0.7).split_y(
                self.lead.height(page, rect.width)
            )
            self.lead.place(page, top)
        row = visible.document.only_selected
        if row is not None and visible.sees(Layer.POINTS, Layer.NUMBERS) and visible.line:
            figures = _point_figures(page, visible, row)
            if page.narrow:
                rect, side = rect.split_y(-figures.height(page, rect.width) - 4)
            else:
                rect, side = rect.split_x(page.sizes.padding - page.sizes.panel, page.sizes.padding)
            figures.place(page, side)
        refusal, dragging = self.editor.refusal, page.interaction.drag is not None
        told = (
            refusal
            or verdict(visible, self.editor.pile)
            or sentences.caption(visible, self.editor.state, self.editor.tool, dragging)
        )
        is_story = visible.document.story and told.startswith(visible.document.story)
        say(
            page,
            rect,
            told if is_story else page.settings.notation.worded(told),
            page.theme.failed if refusal else None,
            abridge=not refusal and bool(visible.document.display.selected),
        )


def _point_figures(page: Page, visible: VisibleResults, row: int) -> Figures:
    point, pull, size = visible.analysis.point(row), visible.influence_of(row), page.sizes.body
    residual = visible.residual(*point) if point else Undefined("it is not plotted")
    missing = None if visible.figures is None else Undefined("there is no line")
    share = partial(decimal, decimals=3)
    return Figures(
        figure("Residual", "residual", residual, size=size, term="residual"),
        figure(
            "Leverage",
            "leverage",
            pull.leverage if pull else missing,
            share,
            size=size,
            term="leverage",
        ),
        figure(
            "Cook’s D",
            "cooks",
            pull.cooks_distance if pull else missing,
            share,
            size=size,
            term="influential",
        ),
        gap=page.sizes.gap,
    )
