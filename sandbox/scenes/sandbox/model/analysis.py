"""What follows from a document's data: the points as plotted, the ones that count, and the fits."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property, partial
from math import isfinite

import numpy as np

from sandbox.engine.fit import TOO_LARGE, Fit, least_squares
from sandbox.engine.models import Model, fit_model
from sandbox.engine.models.fitted import FittedModel, Trend
from sandbox.engine.numbering import Rows, after_removal, all_but
from sandbox.engine.points import Points
from sandbox.engine.rows import RowSet
from sandbox.engine.table import Table
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.groups import Group, grouping
from sandbox.scenes.sandbox.model.plotted import PlottedRows
from sandbox.scenes.sandbox.model.spec import Fitting, Spec
from sandbox.scenes.sandbox.model.transform import Unscaled


@dataclass(frozen=True)
class NamedFit:
    """One model of some of the points."""

    key: str  # for targets and readouts
    name: str
    points: Points  # as plotted, without the excluded ones
    kind: Model
    look: int | None = None  # a group's place among the colours and markers

    @cached_property
    def model(self) -> FittedModel | Undefined:
        return fit_model(self.kind, self.points)


class Analysis:
    """A row is an id in the table; a place numbers a point of `plotted`.

    While a group is picked, `used` and `excluded` hold only its points.
    """

    def __init__(self, table: Table, spec: Spec, unscaled: bool = False) -> None:
        self._table, self._spec = table, spec
        x, y = table[spec.x].values, table[spec.y].values
        scales = (Unscaled(spec.x_scale), Unscaled(spec.y_scale)) if unscaled else spec.scales
        self._rows_but = partial(_plotted_rows, x, y, scales, table.size)
        self._rows = self._rows_but(table.deleted)
        self.plotted = self._rows.points
        self.places_of, self.rows_of = self._rows.places_of, self._rows.rows_of
        self.grouping = None if spec.group is None else grouping(table, spec.group)
        self.focus = self.grouping.named(spec.focus) if self.grouping else None
        self._picked_rows = self._rows_but(self.focus.outsiders) if self.focus else self._rows
        self.excluded, self.used = _parted(self._picked_rows, spec.excluded)
        self.with_excluded = self._picked_rows.points

    def places_in_use(self, rows: RowSet) -> Rows:
        """Where these rows are in `used`. Those that do not count are skipped."""
        excluded, places_of = self._spec.excluded, self._picked_rows.places_of
        counted = places_of((rows - excluded if excluded else rows).rows)
        return after_removal(counted, places_of(excluded.rows))

    def points_of(self, group: Group | None) -> Points:
        """Those that count, of one group or of all."""
        rows = self._rows_but(group.outsiders) if group else self._rows
        return _parted(rows, self._spec.excluded)[1]

    @cached_property
    def picked_places(self) -> Rows:
        """Where each point of `with_excluded` is in `plotted`."""
        return self.places_of(self.focus.rows.rows) if self.focus else np.arange(len(self.plotted))

    @cached_property
    def used_places(self) -> Rows:
        """Where each point of `used` is in `plotted`."""
        excluded = self._picked_rows.places_of(self._spec.excluded.rows)
        return self.picked_places[all_but(excluded, len(self.with_excluded))]

    @cached_property
    def refused(self) -> Rows:
        return self._rows.refused

    @property
    def incomplete(self) -> int:
        """How many rows lack x or y."""
        return len(self._table) - len(self.plotted) - len(self.refused)

    def point(self, row: int) -> tuple[float, float] | None:
        places = self.places_of(np.array([row]))
        return self.plotted[int(places[0])] if len(places) else None

    @cached_property
    def fits(self) -> tuple[NamedFit, ...]:
        """The first is of all the points that count, and the others are the groups'."""
        model, groups = self._spec.model, self.grouping.groups if self.grouping else ()
        own = (
            NamedFit(f"group{at + 1}", g.name, self.points_of(g), model, at)
            for at, g in enumerate(groups)
        )
        return NamedFit("all", "All", self.points_of(None), model), *own

    @property
    def picked(self) -> NamedFit:
        """The fit that the panel tells of."""
        return self.fits[
            self.grouping.groups.index(self.focus) + 1 if self.grouping and self.focus else 0
        ]

    @property
    def fit(self) -> FittedModel | Undefined:
        return self.picked.model

    @cached_property
    def fit_of_all(self) -> FittedModel | Undefined:
        """The fit with the excluded points put back."""
        return fit_model(self._spec.model, self.with_excluded)

    @cached_property
    def mean(self) -> tuple[float, float] | None:
        points = self.picked.points
        if isinstance(fit := least_squares(points), Fit):
            return fit.mean_x, fit.mean_y
        return (float(points.x.mean()), float(points.y.mean())) if len(points) else None

    def sse(self, line: Trend) -> Measure:
        if isinstance(line, FittedModel):
            return line.sse
        fit = least_squares(self.picked.points)
        with np.errstate(all="ignore"):
            sse = fit.sse_of(line) if isinstance(fit, Fit) else line.sse(self.picked.points)
        return sse if isfinite(sse) else TOO_LARGE

    def outside(self, x: float) -> bool:
        """Whether a prediction at this plotted x is an extrapolation."""
        points = self.picked.points
        return not (len(points) and points.bounds.x_min <= x <= points.bounds.x_max)


_plotted_rows = memoised(PlottedRows)
_analysis = memoised(Analysis)


@memoised
def _parted(rows: PlottedRows, excluded: RowSet) -> tuple[Points, Points]:
    """The points that are excluded, and those that count."""
    places = rows.places_of(excluded.rows)
    return rows.points.subset(places), rows.points.removed(places) if len(places) else rows.points


def analyse(document: Document) -> Analysis:
    return _analysis(document.table, document.spec, False)


def analyse_by(document: Document, fitting: Fitting) -> Analysis:
    return _analysis(document.table, document.spec.fitted_by(fitting), False)


def as_given(document: Document) -> Analysis:
    """The same points in the same places, but in the data's own units. Its fits mean nothing."""
    return _analysis(document.table, document.spec, document.spec.transformed)


def as_drawn(document: Document) -> Analysis:
    """The points in the axes' units."""
    return as_given(document) if document.turned_back else analyse(document)
