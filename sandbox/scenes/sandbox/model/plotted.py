"""Two columns of a table as the points of a plot."""

import numpy as np

from sandbox.engine.numbering import Rows, after_removal, all_but, among, before_removal, union
from sandbox.engine.points import EditedPoints, Floats, Points, worth_a_patch
from sandbox.engine.rows import NO_ROWS, RowSet
from sandbox.engine.table import ColumnValues, Original
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.transform import Transform, Unscaled

Scaling = Transform | Unscaled
Axis = tuple[Original, Scaling]
MOST_SEARCHED = 3000  # for more rows than this, one pass beats a search for each


class PlottedRows:
    """Every row that has both values, on scales that can take them. A place numbers a point.

    The unedited values become one cloud that outlasts a drag, and the edits a patch on it, so
    that moving one point of a million touches only that point.
    """

    def __init__(
        self,
        x: ColumnValues,
        y: ColumnValues,
        scales: tuple[Scaling, Scaling],
        size: int,
        deleted: RowSet,
    ) -> None:
        axes = (x.original, scales[0]), (y.original, scales[1])
        length = max(len(x.original.array), len(y.original.array))
        length = length if worth_a_patch(length, size - length) else size
        if length == size and not (len(x.changes) or len(y.changes) or deleted):
            self.points, self._dropped = _steady(*axes, length, b"", deleted)
            self._refused = _unedited(*axes, length)[2]
            self._gone = self._newly_refused = NO_ROWS
            return
        changed = union(union(x.changed_rows, y.changed_rows), np.arange(length, size))
        filled_in = changed[among(changed, _unedited(*axes, length)[1])]
        in_bulk = RowSet() if worth_a_patch(length, len(deleted)) else deleted
        cloud, self._dropped = _steady(*axes, length, filled_in.tobytes(), in_bulk)

        changed = _apart_from(changed, self._dropped)
        values, unplottable, refused = _scaled(x.at(changed), y.at(changed), *scales)
        self._refused = _still_refused(*axes, length, filled_in.tobytes(), deleted)
        self._newly_refused = _apart_from(changed[refused], deleted.rows)
        gone = union(changed[unplottable], NO_ROWS if in_bulk else deleted.rows)
        self._gone = _renumbered(gone, self._dropped)
        if len(changed) or len(self._gone):
            slots = after_removal(changed, self._dropped)
            cloud = EditedPoints(cloud, slots, values, self._gone).compacted()
        self.points = cloud

    @property
    def refused(self) -> Rows:
        """The rows that have both values, one of which its scale cannot take."""
        new = self._newly_refused
        return union(self._refused, new) if len(new) else self._refused

    def places_of(self, rows: Rows) -> Rows:
        """For rows in rising order. Those that have no point are skipped."""
        return _renumbered(_renumbered(rows, self._dropped), self._gone)

    def rows_of(self, places: Rows) -> Rows:
        return before_removal(before_removal(places, self._gone), self._dropped)


def _apart_from(rows: Rows, others: Rows) -> Rows:
    return rows[~among(rows, others)] if len(rows) and len(others) else rows


def _renumbered(rows: Rows, removed: Rows) -> Rows:
    if not len(removed):
        return rows
    if len(rows) < MOST_SEARCHED:
        return after_removal(_apart_from(rows, removed), removed)
    kept = all_but(removed, max(rows.max(), removed[-1]) + 1)
    return np.flatnonzero(~all_but(rows, len(kept))[kept])


def _scaled(x: Floats, y: Floats, x_scale: Scaling, y_scale: Scaling) -> tuple[Points, Rows, Rows]:
    """The values as plotted, the places that cannot be, and those of them with no empty cell."""
    with np.errstate(all="ignore"):
        across, up = x_scale.forward(x), y_scale.forward(y)
    across.flags.writeable = up.flags.writeable = False  # spares them a copy
    finite = np.isfinite(across) & np.isfinite(up)
    if finite.all():
        return Points(across, up), NO_ROWS, NO_ROWS
    refused = ~(finite | np.isnan(x) | np.isnan(y))
    return Points(across, up), np.flatnonzero(~finite), np.flatnonzero(refused)


@memoised
def _unedited(x: Axis, y: Axis, length: int) -> tuple[Points, Rows, Rows]:
    across, up = (
        original.array
        if len(original.array) == length
        else ColumnValues(original).at(np.arange(length))
        for original, _ in (x, y)
    )
    return _scaled(across, up, x[1], y[1])


@memoised
def _steady(
    x: Axis, y: Axis, length: int, filled_in: bytes, deleted: RowSet
) -> tuple[Points, Rows]:
    """The unedited cloud less the rows that stay out of it, and those rows."""
    points, unplottable, _ = _unedited(x, y, length)
    if not (len(unplottable) or deleted):
        return points, NO_ROWS
    keep = all_but(unplottable, length)
    keep[np.frombuffer(filled_in, np.intp)] = True
    keep &= ~deleted.mask(length)
    later = deleted.rows[deleted.rows.searchsorted(length) :]
    return points.subset(np.flatnonzero(keep)), np.concatenate([np.flatnonzero(~keep), later])


@memoised
def _still_refused(x: Axis, y: Axis, length: int, filled_in: bytes, deleted: RowSet) -> Rows:
    refused = _apart_from(_unedited(x, y, length)[2], np.frombuffer(filled_in, np.intp))
    return refused[~deleted.mask(length)[refused]] if deleted and len(refused) else refused
