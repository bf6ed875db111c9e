"""The sandbox's screen and keys."""

from collections.abc import Sequence
from functools import partial

from sandbox.engine.dataset import Dataset
from sandbox.engine.points import Points
from sandbox.engine.rows import RowSet
from sandbox.scenes.common.stage import TALLEST_PANEL, parted, say
from sandbox.scenes.sandbox import exports
from sandbox.scenes.sandbox.controls.axis_titles import place_axis_titles
from sandbox.scenes.sandbox.controls.caption import Caption
from sandbox.scenes.sandbox.controls.grips import place_grips
from sandbox.scenes.sandbox.controls.legend import legend
from sandbox.scenes.sandbox.controls.lower_plot import place_lower_head
from sandbox.scenes.sandbox.controls.panel import panel, panel_width
from sandbox.scenes.sandbox.controls.table.spoken import spoken_table
from sandbox.scenes.sandbox.controls.toolbar import TOOL_WORDS, ZOOM_STEP, toolbar
from sandbox.scenes.sandbox.dialogs.gallery import GalleryDialog
from sandbox.scenes.sandbox.dialogs.lesson import write_lesson
from sandbox.scenes.sandbox.dialogs.rescue import offer_rescue
from sandbox.scenes.sandbox.editor import Editor
from sandbox.scenes.sandbox.model.display import Tab
from sandbox.scenes.sandbox.model.tools import LAYER_KEYS, PIN_KEYS, TOOL_KEYS
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.model_words import MODEL_NAMES
from sandbox.scenes.sandbox.saving.gallery import given_document
from sandbox.scenes.sandbox.sentences import LAYER_NAMES
from sandbox.scenes.sandbox.view.plots import PlotPainter
from sandbox.ui.geometry import Rect
from sandbox.ui.page import Page
from sandbox.ui.requests import Focus, Notify, Outcome
from sandbox.ui.screen import Shortcut, ShowOverlay
from sandbox.ui.widgets.layout import Column

LEAST_PANEL = 280  # upright, for its title, numbers and tabs
LEAST_PLOT = 130  # any lower, and it cannot be read
LEAST_ABOVE_PANEL = 285  # for such a plot, its tools and its sentence


class SandboxScene(Editor):
    help = (
        "Click to add a point, drag to move one, and drag a box to select several. "
        "The title opens the gallery and the lessons; the button beside it saves and exports."
    )

    @property
    def cloud(self) -> Points:
        return self.visible.analysis.used

    @property
    def cloud_is_moving(self) -> bool:
        return self.state.document.table is not self.history.committed.document.table

    def receive(self, data: Dataset) -> Outcome:
        return self.open(given_document(data))

    def rescue(self, error: OSError) -> Outcome:
        return offer_rescue(self, error)

    def open_document(self, document: object) -> Outcome:
        from sandbox.dialogs.opening.attempt import LoadResult  # late, for a quick launch
        from sandbox.scenes.sandbox.saving.file_columns import file_document

        if isinstance(document, LoadResult):
            old, new = self.state.document, file_document(document)
            again = old.file and new.file and old.file.digest and old.file.digest == new.file.digest
            kept = Notify("Your edited copy is under Yours.") if again and old.yours else None
            return [self.open(new), kept]
        assert isinstance(document, Lesson)
        return self.resume(document)

    def layout(self, page: Page, rect: Rect) -> None:
        sizes, visible = page.sizes, self.visible
        caption, indent = Caption(self, page), sizes.padding * 0.4
        lines = caption.height(rect.width - 2 * sizes.margin - 2 * indent)
        width = panel_width(page, visible.document.display.tab)
        height: float = TALLEST_PANEL if visible.analysis.grouping else LEAST_PANEL
        if visible.document.display.tab is Tab.TABLE:
            height = max(height, min(TALLEST_PANEL, rect.height - LEAST_ABOVE_PANEL))
        share = max(0.42, height / rect.height)
        card, side, under = parted(page, rect, width, lines, share if page.narrow else None)
        self._place_plots(page, card)
        panel(self, page, visible).place(page, side)
        caption.place(under.inset(indent, 0))
        page.speak(spoken_table(visible, self.speech_memo))

    def _place_plots(self, page: Page, card: Rect) -> None:
        sizes, visible = page.sizes, self.visible
        page.card(card)
        inner = card.inset(sizes.gap)
        others = legend(self, page, inner.width, card.height * 0.27)
        strip = Column(toolbar(self, page), others, gap=sizes.gap / 2)
        top, _ = inner.split_y(strip.height(page, inner.width))
        room = card.trimmed(top=top.height + sizes.gap - sizes.padding * 0.3)
        if page.upright and room.height < LEAST_PLOT:
            strip.place(page, top)
            say(page, room.inset(sizes.padding, 0), "Turn the phone sideways to see this plot.")
            return
        painter = PlotPainter(
            page, visible, self.visible_before_drag, self.arrival, choosing=True, pile=self.pile
        )
        plots = painter.paint(room)
        place_grips(self, visible, plots)
        painter.label(plots.main)
        strip.place(page, top)
        place_axis_titles(self, page, plots.titles)
        if plots.lower:
            place_lower_head(self, page, plots.lower, painter.pile)

    def shortcuts(self) -> Sequence[Shortcut]:
        layers = [
            Shortcut(key, f"Show or hide: {LAYER_NAMES[layer]}", partial(self.toggle, layer))
            for layer, key in LAYER_KEYS.items()
        ]
        tools = [
            Shortcut(key, f"{TOOL_WORDS[tool]} tool", partial(self.choose_tool, tool))
            for tool, key in TOOL_KEYS.items()
        ]
        pins = [
            Shortcut(key, f"Pin or unpin: {MODEL_NAMES[model]}", partial(self.pin_model, model))
            for model, key in PIN_KEYS.items()
        ]
        in_lesson = self.state.step is not None  # a clicker then turns it, even from a list
        return [
            *layers,
            *pins,
            *tools,
            Shortcut("n", "Type a new point", self._type_point),
            Shortcut("delete backspace", "Delete the selected points", self.delete),
            Shortcut("x", "Exclude or include them", self.exclude),
            Shortcut("ctrl+a", "Select every point", self._select_all),
            Shortcut("escape", "Select none, or leave a shuffle", self._escape),
            Shortcut("l", "Lock or unlock the data", self.toggle_lock),
            Shortcut("k", "Pin my line", self.pin),
            Shortcut("w", "The numbers in words", self._toggle_words),
            Shortcut("+ =", "Zoom in", partial(self.zoom, ZOOM_STEP)),
            Shortcut("-", "Zoom out", partial(self.zoom, 1 / ZOOM_STEP)),
            Shortcut("f", "Fit the axes to the data", self.fit_view),
            Shortcut("d", "Gallery of data and lessons", lambda: ShowOverlay(GalleryDialog(self))),
            Shortcut("pagedown", "The lesson’s next step", partial(self.turn, 1), in_lesson),
            Shortcut("pageup", "The step before", partial(self.turn, -1), in_lesson),
            Shortcut("ctrl+s", "Write or save a lesson", partial(write_lesson, self)),
            Shortcut("ctrl+c", "Copy the output table", partial(exports.copy_output, self)),
        ]

    def _type_point(self) -> Outcome:
        return None if self.refuses() else [self.show_tab(Tab.TABLE), Focus("new.x")]

    def _escape(self) -> Outcome:
        if (pile := self.pile) and pile.flight and pile.flight.end is not None:
            self.simulator.go_back()
        elif pile and pile.pouring:
            self.simulator.stop()
        else:
            return self.select(RowSet())
        return None

    def _select_all(self) -> Outcome:
        return self.select(RowSet.of(self.state.document.table.rows))

    def _toggle_words(self) -> Outcome:
        return self.show_tab(
            Tab.SHOW if self.state.document.display.tab is Tab.WORDS else Tab.WORDS
        )
