"""What follows from a document's data: the points as plotted, the ones that count, and the fits."""

from __future__ import annotations

from dataclasses import dataclass
from functools import cached_property
from math import isfinite

import numpy as np

from sandbox.engine.fit import TOO_LARGE, Fit, least_squares
from sandbox.engine.models import Model, fit_model
from sandbox.engine.models.fitted import FittedModel, Trend
from sandbox.engine.points import Points, Rows
from sandbox.engine.rows import RowSet
from sandbox.engine.table import Table
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.document import Document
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

    @cached_property
    def model(self) -> FittedModel | Undefined:
        return fit_model(self.kind, self.points)


class Analysis:
    """A row is an id in the table; a place numbers a point of `plotted`."""

    def __init__(self, table: Table, spec: Spec, unscaled: bool = False) -> None:
        self._table, self._spec = table, spec
        x, y = table[spec.x].values, table[spec.y].values
        scales = (Unscaled(spec.x_scale), Unscaled(spec.y_scale)) if unscaled else spec.scales
        self._rows = _plotted_rows(x, y, scales, table.size, table.deleted)
        self.plotted = self._rows.points
        self.places_of, self.rows_of = self._rows.places_of, self._rows.rows_of
        self.excluded, self.used = _parted(self._rows, spec.excluded)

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
        """The first is of all the points that count."""
        return (NamedFit("all", "All", self.used, self._spec.model),)

    @property
    def picked(self) -> NamedFit:
        """The fit that the panel tells of."""
        return self.fits[0]

    @property
    def fit(self) -> FittedModel | Undefined:
        return self.picked.model

    @cached_property
    def fit_of_all(self) -> FittedModel | Undefined:
        """The fit with the excluded points put back."""
        return fit_model(self._spec.model, self.plotted)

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
