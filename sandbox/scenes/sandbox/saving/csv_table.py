"""The columns of an exported table. x and y come first, so that it opens again as the same plot."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from sandbox.engine.dataset import SECONDS_IN, Variable
from sandbox.engine.models.fitted import Trend
from sandbox.engine.numbering import Rows, among
from sandbox.engine.points import Floats, Points
from sandbox.engine.table import ColumnKind, DataColumn
from sandbox.files.csv_export import EXCLUDED, Numbers, csv_bytes, number_column, text_column
from sandbox.scenes.sandbox.model.display import Layer
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.visible import VisibleResults
from sandbox.steps import Steps


class ExportedColumn(NamedTuple):
    variable: Variable
    numbers: Numbers | None = None
    texts: Callable[[Rows], list[str]] = lambda _: []  # if it has no numbers


def table_bytes(visible: VisibleResults) -> Steps[bytes]:
    rows, columns = visible.document.table.rows, []
    for variable, numbers, texts in exported_columns(visible):
        if numbers:
            columns.append((yield from number_column(variable, numbers, rows)))
        else:
            columns.append(text_column(variable.label, texts))
    return (yield from csv_bytes(columns, rows))


def exported_columns(visible: VisibleResults) -> Iterator[ExportedColumn]:
    """No cell is worked out until it is written, so listing them costs nothing."""
    document, spec = visible.document, visible.document.spec
    others = document.table.keeping_columns(document.shared_columns - {spec.x, spec.y})
    for column in document.x, document.y, *others.columns:
        variable = replace(column.variable, name=document.column_name(column.key))
        if column.kind is ColumnKind.TEXT:
            yield ExportedColumn(variable, texts=column.texts)
        else:
            yield ExportedColumn(variable, column.values.at)
    x, y = partial(_scaled, document.x, spec.x_scale), partial(_scaled, document.y, spec.y_scale)
    for scale, axis, numbers in (
        (spec.x_scale, visible.x_axis, x),
        (spec.y_scale, visible.y_axis, y),
    ):
        if scale is not Transform.PLAIN:
            yield ExportedColumn(axis, numbers)
    if visible.line and visible.sees(Layer.NUMBERS):
        group = visible.analysis.focus
        whose = " by my line" if not visible.best else f" by {group.name}’s fit" if group else ""
        yield from _worked(visible.line, x, y, visible.y_axis, whose)
    left_out = spec.excluded.rows

    def marks(rows: Rows) -> list[str]:
        return ["yes" if out else "no" for out in among(rows, left_out).tolist()]

    # Even with none excluded: the reader knows an export, and so its x and y, by this column.
    yield ExportedColumn(Variable(EXCLUDED), texts=marks)


def _scaled(column: DataColumn, scale: Transform, rows: Rows) -> Floats:
    with np.errstate(all="ignore"):
        values = scale.forward(column.values.at(rows))
    return np.where(np.isfinite(values), values, np.nan)


def _worked(
    line: Trend, x: Numbers, y: Numbers, axis: Variable, whose: str
) -> Iterator[ExportedColumn]:
    dates, name = axis.calendar, f"{axis.name or 'y'}{whose}"

    @np.errstate(all="ignore")
    def predicted(rows: Rows) -> Floats:
        values = line.at(x(rows))
        if dates and dates.unit != "second":  # to the second is fine enough to read
            return np.round(values * SECONDS_IN[dates.unit]) / SECONDS_IN[dates.unit]
        return values

    @np.errstate(all="ignore")
    def misses(power: int, rows: Rows) -> Floats:
        return line.residuals(Points(x(rows), y(rows))) ** power

    unit = f"{dates.unit}s" if dates else axis.unit
    squared = unit and (f"{unit}²" if unit.isalpha() else f"({unit})²")
    yield ExportedColumn(replace(axis, name=f"Predicted {name}"), predicted)
    yield ExportedColumn(Variable(f"Residual of {name}", unit), partial(misses, 1))
    yield ExportedColumn(Variable(f"Squared residual of {name}", squared), partial(misses, 2))
