"""However a table is edited, the plot holds what a plain list of its rows would give."""

from math import isnan, log, nan

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.engine.dataset import Variable
from sandbox.engine.rows import RowSet
from sandbox.engine.table import DataColumn, Table
from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.transform import Transform

KINDS = ["x", "y", "add", "empty row", "delete", "delete many", "exclude"]
edits = st.tuples(st.sampled_from(KINDS), st.integers(-6, 6), st.sampled_from([nan, -1, 2.5, 7]))


@given(st.sampled_from([12, 900]), st.booleans(), st.lists(edits, max_size=10))
def test_the_plot_follows_the_table(count, logged, steps):
    rows = {
        row: [nan if row == 2 else row - 1.0, nan if row == 4 else row / 2] for row in range(count)
    }
    columns = (DataColumn.of_numbers(k, Variable(), [v[k] for v in rows.values()]) for k in (0, 1))
    document, excluded = Document(Table(tuple(columns), count)), set()
    document = document.rescaled(Transform.LN if logged else Transform.PLAIN, Transform.PLAIN)
    for kind, place, value in steps:
        table, row = document.table, list(rows)[place % len(rows)]
        if kind in ("x", "y"):
            rows[row]["xy".index(kind)] = value
            column = getattr(document, kind).with_values(row, value)
            document = document.with_table(table.with_columns(column))
        elif kind == "add":
            rows[table.size], document = [value, 3.0], document.with_added(value, 3.0)
        elif kind == "empty row":
            rows[table.size], document = [nan, nan], document.with_table(table.with_new_rows(1)[0])
        elif kind == "exclude":
            excluded ^= {row}
            document = document.selecting(RowSet.of(row)).with_exclusion_toggled()
        elif len(rows) > 2:
            gone = [row] if kind == "delete" else list(rows)[place % 2 :: 2]
            rows = {key: values for key, values in rows.items() if key not in gone}
            document = document.selecting(RowSet.of(gone)).without_selected()

    analysis = analyse(document)
    whole = [row for row, values in rows.items() if not any(map(isnan, values))]
    plotted = [row for row in whole if rows[row][0] > 0 or not logged]
    used = [rows[row] for row in plotted if row not in excluded]
    assert analysis.rows_of(np.arange(len(analysis.plotted))).tolist() == plotted
    assert analysis.places_of(np.arange(document.table.size)).tolist() == list(range(len(plotted)))
    assert sorted([*plotted, *analysis.refused]) == whole
    assert analysis.incomplete == len(rows) - len(whole)
    assert analysis.used.x == pytest.approx([log(x) if logged else x for x, _ in used])
    assert analysis.used.y.tolist() == [y for _, y in used]


def test_a_large_selection_finds_the_same_places_as_its_rows_one_by_one():
    y = np.where(np.arange(90_000) % 7 == 3, nan, 1.0)
    columns = (
        DataColumn.of_numbers(k, Variable(), v) for k, v in enumerate([np.arange(len(y)), y])
    )
    document = Document(Table(tuple(columns), len(y)))
    analysis = analyse(document.selecting(RowSet.of([0, 10, 89_998])).without_selected())
    rows = np.arange(0, 80_000, 2)
    wanted = [row for row in rows.tolist() if row % 7 != 3 and row not in (0, 10)]
    assert analysis.plotted.x[analysis.places_of(rows)].tolist() == wanted
