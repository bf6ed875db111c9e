"""What follows from a document's data: the points as plotted, the ones that count, and the fits."""

from __future__ import annotations

from functools import cached_property
from math import isfinite

import numpy as np

from sandbox.engine.absolute import least_absolute_line
from sandbox.engine.fit import SAME_X, TOO_LARGE, Fit, least_squares
from sandbox.engine.line import Line
from sandbox.engine.points import Points, Rows, after_removal, before_removal
from sandbox.engine.undefined import Measure, Undefined
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.transform import Transform

NO_ROWS: Rows = np.empty(0, np.intp)


class Analysis:
    """A row numbers a point of the data; a place numbers a point of `plotted`."""

    def __init__(
        self, points: Points, excluded: RowSet, x_scale: Transform, y_scale: Transform
    ) -> None:
        self.plotted = points
        self.refused = NO_ROWS  # the rows that ln or √ cannot take
        if (x_scale, y_scale) != (Transform.PLAIN, Transform.PLAIN):
            self.refused = np.flatnonzero(~(x_scale.accepts(points.x) & y_scale.accepts(points.y)))
            with np.errstate(all="ignore"):  # from the refused rows, which go at once
                self.plotted = _less(points.mapped(_transformed, x_scale, y_scale), self.refused)
        self.excluded_places = self.places_of(excluded.rows)
        self.excluded = self.plotted.subset(self.excluded_places)
        self.used = _less(self.plotted, self.excluded_places)

    def places_of(self, rows: Rows) -> Rows:
        """Rows that are not plotted have no place, and are skipped."""
        if not len(self.refused):
            return rows
        rows = rows[np.isin(rows, self.refused, invert=True)]
        return after_removal(rows, self.refused)

    def rows_of(self, places: Rows) -> Rows:
        return before_removal(places, self.refused)

    def point(self, row: int) -> tuple[float, float] | None:
        places = self.places_of(np.array([row]))
        return self.plotted[int(places[0])] if len(places) else None

    @property
    def fit(self) -> Fit | Undefined:
        return least_squares(self.used)

    @property
    def fit_of_all(self) -> Fit | Undefined:
        """The fit with the excluded points put back."""
        return least_squares(self.plotted)

    @cached_property
    def x_on_y(self) -> Fit | Undefined:
        """The fit that predicts x from y: its `line.at` takes a y."""
        fit = least_squares(self.used.swapped())
        return Undefined("every y is the same") if fit is SAME_X else fit

    @cached_property
    def absolute(self) -> Line | Undefined:
        return least_absolute_line(self.used)

    @cached_property
    def mean(self) -> tuple[float, float] | None:
        if isinstance(self.fit, Fit):
            return self.fit.mean_x, self.fit.mean_y
        return (float(self.used.x.mean()), float(self.used.y.mean())) if len(self.used) else None

    def sse(self, line: Line) -> Measure:
        fit = self.fit
        with np.errstate(all="ignore"):
            sse = fit.sse_of(line) if isinstance(fit, Fit) else line.sse(self.used)
        return sse if isfinite(sse) else TOO_LARGE

    def outside(self, x: float) -> bool:
        """Whether a prediction at this plotted x is an extrapolation."""
        return not (len(self.used) and self.used.bounds.x_min <= x <= self.used.bounds.x_max)


def _transformed(points: Points, x_scale: Transform, y_scale: Transform) -> Points:
    return Points(x_scale.forward(points.x), y_scale.forward(points.y))


def _less(points: Points, rows: Rows) -> Points:
    return points.removed(rows) if len(rows) else points


_analysis = memoised(Analysis)


def analyse(document: Document) -> Analysis:
    return _analysis(document.points, document.excluded, document.x_scale, document.y_scale)
