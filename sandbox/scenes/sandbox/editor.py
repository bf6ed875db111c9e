"""The sandbox's history, and the actions that its keys, buttons and gestures share."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from functools import partial, reduce
from typing import TYPE_CHECKING

from sandbox.engine.dataset import Dataset
from sandbox.engine.line import Line
from sandbox.engine.models import Model
from sandbox.engine.points import Bounds
from sandbox.engine.rows import RowSet
from sandbox.engine.seeded_random import SeededRandom
from sandbox.engine.table import DataColumn, UnreadCells
from sandbox.memo import Memo, memoised
from sandbox.scenes.common.scene import Context, UndoableScene
from sandbox.scenes.sandbox.model import views
from sandbox.scenes.sandbox.model.analysis import analyse, analyse_by, as_drawn
from sandbox.scenes.sandbox.model.display import Layer, Tab
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.pile import Pile
from sandbox.scenes.sandbox.model.sorting import HeldOrder
from sandbox.scenes.sandbox.model.spec import Fitting
from sandbox.scenes.sandbox.model.tools import LAYER_KEYS, Tool
from sandbox.scenes.sandbox.model.visible import NEEDS, VisibleResults
from sandbox.scenes.sandbox.model.workspace import Item, Lesson, Workspace, new_id
from sandbox.scenes.sandbox.saving.gallery import blank_document, first_document
from sandbox.scenes.sandbox.saving.saved_work import Listed, SavedWork
from sandbox.scenes.sandbox.sentences import LAYER_NAMES, LOCKED, POINTS_HIDDEN
from sandbox.scenes.sandbox.simulator import Simulator
from sandbox.ui.plot.ticks import view_around
from sandbox.ui.requests import Action, ChooseColumns, Notify, Outcome, Save, Work

if TYPE_CHECKING:  # the table reader is imported where it is used, for a quick launch
    from sandbox.files.tables import Reading
    from sandbox.scenes.sandbox.saving import file_columns

EASE = 0.3
NOT_KEPT = "Your work cannot be kept for next time"


@memoised
def visible_results(document: Document) -> VisibleResults:
    view, analysis = document.display.view, as_drawn(document)
    analyse(document)  # the memo keeps it for as long as these results
    for pin in document.display.pins:
        analyse_by(document, pin)
    return VisibleResults(
        document, view if view and views.drawable(view) else view_around(analysis.plotted)
    )


class Editor(UndoableScene[Workspace]):
    def __init__(self, context: Context) -> None:
        self.saved_work = SavedWork(context.storage)
        super().__init__(context, self.saved_work.restore(otherwise=first_document()))
        self._id_on_show = ""
        self.speech_memo = Memo()
        self.tool = Tool.ADD
        self.refusal = ""  # why the last attempt to change the points did nothing
        self.rng = SeededRandom("spray", context.seed)
        self.simulator = Simulator(context.seed, self.animate)
        self.held_order: HeldOrder | None = None  # a sorted table keeps still while it is typed in
        # The cell that Tab has reached, and the key of the column where the run of Tabs began.
        self.tab_run: tuple[tuple[int | None, int], int] | None = None

    @property
    def visible(self) -> VisibleResults:
        return visible_results(self.state.document)

    @property
    def visible_before_drag(self) -> VisibleResults:
        """As it was before the drag in hand: whatever must not move under a drag comes from it."""
        return visible_results(self.history.committed.document)

    @property
    def pile(self) -> Pile | None:
        """The shuffles or resamples on show."""
        return self.simulator.seen(self.visible)

    @property
    def arrival(self) -> tuple[VisibleResults, float] | None:
        """While a change eases in, what came before it and how far it has got."""
        return (
            (visible_results(self._eased_from.document), self._easing.eased)
            if self.easing
            else None
        )

    @property
    def document(self) -> Document:
        return self.visible.editable

    def enter(self) -> Outcome:
        return [self.problems(), self.changed() if self.saved_work.is_migrating else self._reopen()]

    def leave(self) -> Outcome:
        self.simulator.stop()
        return None

    def problems(self) -> Outcome:
        """Tell of any saved work that could not be read."""
        problems = self.saved_work.problems
        return [Notify(problems.pop(0), error=True) for _ in range(len(problems))]

    def changed(self) -> Outcome:
        self.refusal = ""
        self.simulator.follow(self.history.committed.document)
        self.saved_work.note(self.history.committed)
        return [Save(self.saved_work.write, NOT_KEPT, rescue=self.rescue), self._reopen()]

    @abstractmethod
    def rescue(self, error: OSError) -> Outcome:
        """What to offer when the work cannot be kept."""

    def edit(self, document: Document, ease: float = 0.0, merge_key: str = "") -> Outcome:
        if document == self.document:
            return None
        return self.commit(replace(self.state, document=document), ease, merge_key)

    def reading(self, keys: Iterable[int], then: Action) -> Outcome:
        """Call `then` once the document holds these columns' values. It is not a step to undo."""
        from sandbox.dialogs.opening.attempt import consulting
        from sandbox.files.tables.whole import FileCells
        from sandbox.scenes.sandbox.saving import file_columns

        table = self.state.document.table
        unread = [cells for key in keys if isinstance(cells := table[key].unread, FileCells)]
        if not unread:
            return then()

        def done(columns: dict[UnreadCells, DataColumn]) -> Outcome:
            return [self._rewrite(file_columns.filling_in(columns)), then()]

        return consulting(unread[0].reader, partial(file_columns.read_columns, unread), done)

    def plot(self, x: int, y: int) -> Outcome:
        """Put these columns on the axes."""
        from sandbox.dialogs.opening.attempt import consulting
        from sandbox.scenes.sandbox.saving import file_columns

        def show(reading: Reading | None) -> Outcome:
            return self.edit(file_columns.as_read(self.document.plotting(x, y), reading))

        def look_again() -> Outcome:
            if reader := file_columns.reader_of(self.state.document):
                return consulting(reader, partial(file_columns.read_pair, reader, x, y), show)
            return show(None)

        spec = self.state.document.spec
        return None if (x, y) == (spec.x, spec.y) else self.reading((x, y), look_again)

    def name_points(self, key: int | None) -> Outcome:
        def name() -> Outcome:
            return self.edit(self.document.named_by(key))

        if key == self.state.document.spec.label:
            return None
        return self.reading(() if key is None else (key,), name)

    def show_reading(self) -> Outcome:
        from sandbox.scenes.sandbox.saving import file_columns

        attempt = file_columns.attempt_at(self.state.document, self.context.reopen)
        return ChooseColumns(Dataset(source=attempt)) if attempt else None

    def _reopen(self) -> Outcome:
        """When a document comes on show, fetch the columns that were left in its file."""
        document, before = self.history.committed.document, self._id_on_show
        link, self._id_on_show = document.file, document.id
        if document.id == before or link is None or not link.left_behind:
            return None

        from sandbox.dialogs.opening.attempt import TITLE
        from sandbox.scenes.sandbox.saving import file_columns

        def done(found: file_columns.Reopened | str) -> Outcome:
            if not isinstance(found, str):
                return [self._rewrite(file_columns.rejoining(document.id, found)), self._resort()]
            lost = f"Opened without the other columns of {link.name}: {found}."
            return Notify(lost, error=True) if self._id_on_show == document.id else None

        return Work(file_columns.reopen(link, self.context.reopen(link.handle)), done, TITLE)

    def _resort(self) -> Outcome:
        """The column that orders the table may be one that has just come back from its file."""
        document = self.state.document
        sort = document.display.sort
        return (
            self.reading([sort.key], lambda: None) if sort and sort.key in document.table else None
        )

    def _rewrite(self, change: file_columns.DocumentChange) -> Outcome:
        self.history.rewrite(lambda workspace: workspace.with_each(change))
        return self.changed()

    def drag_to(self, document: Document) -> None:
        self.preview(replace(self.state, document=document))

    def placing(self, **lines: Line | None) -> Document:
        """With my line or the pinned one changed. In a lesson, that is work to keep."""
        document = self.document.showing(**lines)
        return document if self.state.step is None else replace(document, yours=True)

    def select(self, rows: RowSet) -> Outcome:
        return self._amend(self.state.document.selecting(rows))

    def show_tab(self, tab: Tab) -> Outcome:
        return self._amend(self.state.document.showing(tab=tab))

    def open(self, document: Document) -> Outcome:
        """New data keeps the present reveal, so that opening it gives no answer away."""
        now = self.state.document
        if self.state.step is None:
            pins = tuple(pin for pin in now.display.pins if pin.scales == document.spec.scales)
            document = document.showing(
                layers=now.display.layers | {Layer.POINTS},
                tab=now.display.tab,
                pins=pins,
                named=now.display.named,
            )
        return self.commit(self.state.opening(document))

    def resume(self, item: Item) -> Outcome:
        """Open it just as it was left."""
        workspace = self.state
        return self.commit(
            workspace.starting(item) if isinstance(item, Lesson) else workspace.opening(item)
        )

    def rename(self, item: Item) -> Outcome:
        self.saved_work.keep(item)
        self.history.rewrite(lambda workspace: workspace.with_title_of(item))
        return self.changed()

    def remove(self, listed: Listed) -> Outcome:
        """For good: undo cannot bring it back either."""
        blank = replace(blank_document(), id=new_id())
        gone = self.saved_work.forget(listed)
        self.history.rewrite(lambda state: reduce(lambda w, i: w.without(i, blank), gone, state))
        return self.changed()

    def turn(self, by: int) -> Outcome:
        if self.state.lesson is None:
            return Notify(
                "No lesson is open. Choose one in the gallery: click the title, or press D."
            )
        return self.commit(self.state.turned(by), EASE)

    def toggle(self, layer: Layer) -> Outcome:
        document, needed = self.document.toggled(layer), NEEDS.get(layer)
        unseen = (
            needed and layer in document.display.layers and needed not in document.display.layers
        )
        hint = f"That shows together with the {LAYER_NAMES[needed]}." if needed and unseen else ""
        if layer is Layer.MINE and document.turned_back:
            hint = "My line is on the scales of the fit. Switch off the plain axes to see it."
        return [self.edit(document, EASE), Notify(hint) if hint else None]

    def toggle_pin(self, pin: Fitting) -> Outcome:
        document = self.document.with_pin_toggled(pin)
        unseen = pin in document.display.pins and not self.visible.sees(Layer.BEST)
        hint = Notify(f"That shows together with the {LAYER_NAMES[Layer.BEST]}.")
        return [self.edit(document), hint if unseen else None]

    def pin_model(self, model: Model) -> Outcome:
        return self.toggle_pin(Fitting(model, self.state.document.spec.scales))

    def show_on_plain_axes(self, plain: bool) -> Outcome:
        return self.edit(self.document.on_plain_axes(plain))

    def toggle_lock(self) -> Outcome:
        return self.edit(self.document.showing(locked=not self.document.display.locked))

    def choose_tool(self, tool: Tool) -> None:
        self.tool, self.refusal = tool, ""

    def refuses(self) -> bool:
        """Whether the points cannot be changed now. If so, the caption says why."""
        if Layer.POINTS not in self.state.document.display.layers:
            self.refusal = POINTS_HIDDEN
        elif self.state.document.display.locked:
            self.refusal = LOCKED
        return bool(self.refusal)

    def add(self, x: float, y: float) -> Outcome:
        """At a place on the plot."""
        document = self.document.selecting(RowSet())
        across, up = document.axis_scales
        added = document.with_added(across.nearest_back(x), up.nearest_back(y))
        return None if self.refuses() else self.edit(added)

    def delete(self) -> Outcome:
        if not self.document.display.selected:
            return Notify("Select a point first.")
        return None if self.refuses() else self.edit(self.document.without_selected(), EASE)

    def clear(self) -> Outcome:
        return None if self.refuses() else self.commit(self.state.opening(self.document.cleared()))

    def exclude(self) -> Outcome:
        if not (self.document.display.selected or self.document.group_in_focus):
            return Notify("Select a point first.")
        return self.edit(self.document.with_exclusion_toggled(), EASE)

    def pin(self) -> Outcome:
        pinned, mine = self.state.document.display.pinned, self.visible.mine
        if mine is None:
            return Notify(
                f"Show my line first: switch it on under Show, or press {LAYER_KEYS[Layer.MINE]}."
            )
        return self.edit(self.placing(pinned=None if pinned == mine else mine))

    def zoom(self, factor: float, about: tuple[float, float] | None = None) -> Outcome:
        return self.look_at(views.zoomed(self.visible.view, factor, about))

    def look_at(self, view: Bounds) -> Outcome:
        return self.edit(self.document.showing(view=view), merge_key="view")

    def fit_view(self) -> Outcome:
        return self.edit(self.document.showing(view=view_around(self.visible.drawn.plotted)))

    def following(self, document: Document) -> Document:
        """The document with axes that suit its points, after some were typed."""
        if not len(points := as_drawn(document).plotted):
            return document
        view = views.following(self.visible.view, points.bounds, view_around(points), len(points))
        return document.showing(view=view)

    def holding(self, document: Document, x: float, y: float) -> Document:
        """The document with a typed place in view."""
        view = self.visible.view
        return document if view.contains(x, y) else document.showing(view=views.holding(view, x, y))

    def _amend(self, document: Document) -> Outcome:
        self.history.amend(replace(self.history.committed, document=document))
        return self.changed()
