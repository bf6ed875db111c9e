"""A table, an analysis of it and a display, and the edits that make one document from another."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from sandbox.engine.dataset import Dataset, Variable
from sandbox.engine.models import Model
from sandbox.engine.points import Bounds
from sandbox.engine.rows import RowSet
from sandbox.engine.table import DataColumn, Table
from sandbox.scenes.sandbox.model.display import MOST_PINS, Display, Layer, Sort
from sandbox.scenes.sandbox.model.groups import Group, grouping
from sandbox.scenes.sandbox.model.spec import Fitting, Spec
from sandbox.scenes.sandbox.model.transform import PLAIN_SCALES, Scales, Transform

OWN_TITLE = "My points"
EDITED = " (edited)"


class Origin(Enum):
    SHIPPED = "shipped"  # from the gallery or a lesson
    FILE = "file"
    HAND = "hand"  # drawn, typed or pasted


@dataclass(frozen=True, slots=True)
class FileLink:
    """The file or paste that a table was read from. No lesson or export ever holds any of this."""

    name: str
    note: str = ""  # one line on how it was read
    handle: str = ""  # by which the host may open it again
    digest: str = ""  # of its bytes; with none, the table is the only copy of its values
    choices: tuple[tuple[str, str | int], ...] = ()  # what the reader was told
    left_behind: tuple[DataColumn, ...] = ()  # not saved, and yet to be read again; no values
    source: object = field(default=None, compare=False)  # the reader's, while it is open

    @property
    def has_source(self) -> bool:
        return bool(self.source or self.handle)


@dataclass(frozen=True, slots=True)
class Document:
    table: Table
    spec: Spec = field(default_factory=Spec)
    display: Display = field(default_factory=Display)
    title: str = ""
    story: str = ""
    credit: str = ""
    subject: str = "point"  # what one row is
    origin: Origin = Origin.HAND
    file: FileLink | None = None
    edited: bool = False  # its cells are no longer the published ones, or its file's
    yours: bool = False  # someone has put work into it, so it is kept until they remove it
    id: str = ""  # the same through every edit, and different at every opening
    _hash: int = field(default=0, init=False, compare=False, repr=False)

    def __hash__(self) -> int:
        """Kept, since a frame asks the memo about one document many times."""
        if not self._hash:
            object.__setattr__(self, "_hash", hash((self.table, self.spec, self.display)))
        return self._hash

    @staticmethod
    def of(data: Dataset, names: tuple[str, ...] = ()) -> Document:
        """From one x and one y, and perhaps the names of the first points."""
        x, y = data.points.x, data.points.y
        columns = [DataColumn.of_numbers(0, data.x, x), DataColumn.of_numbers(1, data.y, y)]
        columns += [DataColumn.of_texts(2, Variable("Name"), names)] if names else []
        table, spec = Table(tuple(columns), len(x)), Spec(label=2 if names else None)
        return Document(table, spec, title=data.title, story=data.note)

    @property
    def heading(self) -> str:
        """What its owner's screen calls it."""
        return self._marked(self.title or (self.file.name if self.file else self.public_title))

    @property
    def public_title(self) -> str:
        """What a lesson or an export calls it, which is never its file's name."""
        x, y = self.x.variable.name, self.y.variable.name
        return self.own_title or (f"{y} against {x}" if x and y else "Data")

    @property
    def own_title(self) -> str:
        """Empty if it has none, and so is called after whichever columns are on its axes."""
        return self.title and self._marked(self.title)

    def column_name(self, key: int) -> str:
        """What a lesson or an export calls a column, even one with no name."""
        letters = {self.spec.x: "x", self.spec.y: "y"}
        return self.table[key].variable.name or letters.get(key, f"Column {key + 1}")

    @property
    def x(self) -> DataColumn:
        return self.table[self.spec.x]

    @property
    def y(self) -> DataColumn:
        return self.table[self.spec.y]

    def point(self, row: int) -> tuple[float, float]:
        """In the data's own units; NaN for an empty cell."""
        return self.x.value(row), self.y.value(row)

    def name_of(self, row: int) -> str:
        label = self.spec.label
        return "" if label is None else self.table[label].texts(np.array([row]))[0]

    @property
    def sort(self) -> Sort | None:
        """The display's, while the table has that column's values."""
        sort, table = self.display.sort, self.table
        return sort if sort and sort.key in table and table[sort.key].unread is None else None

    @property
    def only_selected(self) -> int | None:
        selected = self.display.selected
        return int(selected.rows[0]) if len(selected) == 1 else None

    @property
    def selection_is_excluded(self) -> bool:
        return bool(self.display.selected) and self.display.selected <= self.spec.excluded

    @property
    def shared_columns(self) -> set[int]:
        """The keys of the only columns that a lesson or an export may hold."""
        return self.spec.in_use | self.display.ticked

    def ticking_all(self) -> Document:
        return self.showing(ticked=frozenset(column.key for column in self.table.columns))

    def as_step(self) -> Document:
        """Nothing of a file goes into a lesson but the columns in use and those ticked."""
        table = self.table.keeping_columns(self.shared_columns)
        step = Document(table, self.spec, self.display, self.own_title, self.story, self.credit)
        return replace(step, subject=self.subject, origin=Origin.SHIPPED).ticking_all()

    def showing(self, **changes: Any) -> Document:
        """With these fields of the display changed."""
        return replace(self, display=replace(self.display, **changes))

    def toggled(self, layer: Layer) -> Document:
        return self.showing(layers=self.display.layers ^ {layer})

    def selecting(self, rows: RowSet) -> Document:
        """Reaching outside the picked group goes back to all the points."""
        group = self.group_in_focus
        document = self.focusing(None) if group and not rows <= group.rows else self
        return document.showing(selected=rows)

    @property
    def group_in_focus(self) -> Group | None:
        key, focus = self.spec.group, self.spec.focus
        return None if key is None or focus is None else grouping(self.table, key).named(focus)

    def grouped_by(self, key: int | None) -> Document:
        """Choosing a column for the groups is asking to see it."""
        if key == self.spec.group:
            return self
        return replace(
            self, table=self._revealing(key), spec=replace(self.spec, group=key, focus=None)
        )

    def focusing(self, name: str | None) -> Document:
        if name == self.spec.focus:
            return self
        return replace(self, spec=replace(self.spec, focus=name)).showing(selected=RowSet())

    def excluding(self, rows: RowSet) -> Document:
        return replace(self, spec=replace(self.spec, excluded=rows), yours=True)

    def with_exclusion_toggled(self) -> Document:
        """Exclude the selection, or else the picked group. If all are out, bring them back."""
        excluded, rows, group = self.spec.excluded, self.display.selected, self.group_in_focus
        if rows or group is None:
            return self.excluding(excluded - rows if rows <= excluded else excluded | rows)
        if group.rows <= excluded:
            return self.excluding(excluded - group.rows)
        return self.excluding(excluded | group.rows).focusing(None)

    def rescaled(self, x_scale: Transform, y_scale: Transform) -> Document:
        return self._replotted(replace(self.spec, x_scale=x_scale, y_scale=y_scale))

    def modelled(self, model: Model) -> Document:
        return replace(self, spec=replace(self.spec, model=model))

    def with_pin_toggled(self, pin: Fitting) -> Document:
        """One pin too many takes the place of the oldest."""
        others = tuple(each for each in self.display.pins if each != pin)
        return self.showing(
            pins=others if pin in self.display.pins else (*others, pin)[-MOST_PINS:]
        )

    def on_plain_axes(self, plain: bool) -> Document:
        return self.showing(plain_axes=plain, view=None)

    @property
    def turned_back(self) -> bool:
        """Whether the fit is made on other scales than the axes have."""
        return self.display.plain_axes and self.spec.transformed

    @property
    def axis_scales(self) -> Scales:
        return PLAIN_SCALES if self.display.plain_axes else self.spec.scales

    def swapped(self) -> Document:
        old, view = self.spec, self.display.view
        spec = replace(old, x=old.y, y=old.x, x_scale=old.y_scale, y_scale=old.x_scale)
        turned = view and Bounds(view.y_min, view.y_max, view.x_min, view.x_max)
        pins = tuple(Fitting(model, (y, x)) for model, (x, y) in self.display.pins)
        return self._replotted(spec).showing(view=turned, pins=pins)

    def plotting(self, x: int, y: int) -> Document:
        """Other columns on the axes. A column that is new to its axis starts on a plain scale."""
        old = self.spec
        if (x, y) == (old.y, old.x):
            return self.swapped()
        x_scale = old.x_scale if x == old.x else Transform.PLAIN
        y_scale = old.y_scale if y == old.y else Transform.PLAIN
        spec = replace(old, x=x, y=y, x_scale=x_scale, y_scale=y_scale)
        spec = replace(spec, group=None, focus=None) if spec.group in (x, y) else spec
        pins = tuple(pin for pin in self.display.pins if pin.scales == spec.scales)
        return self._replotted(spec).showing(pins=pins)

    def named_by(self, key: int | None) -> Document:
        """Choosing a column to name the points is asking to see it."""
        return replace(self, table=self._revealing(key), spec=replace(self.spec, label=key))

    def renamed(self, title: str) -> Document:
        return self if title == self.title else replace(self, title=title, yours=True)

    def with_variable(self, key: int, variable: Variable) -> Document:
        if variable == self.table[key].variable:
            return self
        renamed = replace(self.table[key], variable=variable)
        return replace(self, table=self.table.with_columns(renamed), yours=True)

    def with_added(self, x: ArrayLike, y: ArrayLike) -> Document:
        """New points join the picked group."""
        table, rows = self.table.with_new_rows(np.size(x))
        if self.spec.group is not None and (group := self.group_in_focus):
            table = table.with_columns(table[self.spec.group].with_values(rows, group.value))
        return replace(self, table=table).with_moved(rows, x, y)

    def with_moved(self, rows: ArrayLike, x: ArrayLike, y: ArrayLike) -> Document:
        moved = self.x.with_values(rows, x), self.y.with_values(rows, y)
        return self.with_table(self.table.with_columns(*moved))

    def without_selected(self) -> Document:
        gone = self.display.selected
        edited = self.with_table(self.table.without_rows(gone))
        return edited.excluding(self.spec.excluded - gone).selecting(RowSet())

    def cleared(self) -> Document:
        """A new document on the same axes. The old one is not changed by it."""
        empty = Document.of(Dataset(title=OWN_TITLE, x=self.x.variable, y=self.y.variable))
        empty = empty.rescaled(self.spec.x_scale, self.spec.y_scale).modelled(self.spec.model)
        return replace(
            empty,
            display=replace(
                self.display, prompt="", selected=RowSet(), ticked=frozenset(), sort=None
            ),
        )

    def with_table(self, table: Table) -> Document:
        """Every change to the cells comes through here."""
        if self.origin is Origin.HAND:
            return replace(self, table=table, yours=True)
        # Changed numbers must not pass for the published ones, and the story may no longer hold.
        return replace(self, table=table, story="", edited=True, yours=True)

    def _revealing(self, key: int | None) -> Table:
        table = self.table
        return (
            table
            if key is None or not table[key].hidden
            else table.with_columns(replace(table[key], hidden=False))
        )

    def _marked(self, title: str) -> str:
        return title.removesuffix(EDITED) + EDITED if self.edited else title

    def _replotted(self, spec: Spec) -> Document:
        """What was placed on the old axes means nothing on the new."""
        if spec == self.spec:
            return self
        predict_at = self.display.predict_at if spec.x == self.spec.x else None
        fresh = self.showing(view=None, my_line=None, pinned=None, predict_at=predict_at)
        from_y = self.display.predict_from_y if spec.y == self.spec.y else None
        plain_axes = self.display.plain_axes and spec.transformed
        return replace(fresh.showing(predict_from_y=from_y, plain_axes=plain_axes), spec=spec)
