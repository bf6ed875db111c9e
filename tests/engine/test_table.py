from math import isnan, nan

import numpy as np
from hypothesis import given
from hypothesis import strategies as st

from sandbox.engine.dataset import Variable
from sandbox.engine.rows import RowSet
from sandbox.engine.table import DataColumn, Table

row_sets = st.sets(st.integers(0, 70))


@given(row_sets, row_sets)
def test_row_sets_behave_as_sets(first, second):
    one, other = RowSet.of(list(first)), RowSet.of(list(second))
    assert (one | other) == RowSet.of(list(first | second))
    assert (one - other).rows.tolist() == sorted(first - second)
    assert [row in one for row in range(80)] == [row in first for row in range(80)]
    assert (one <= other) == (first <= second)


@given(st.sampled_from([0, 5, 400]), st.lists(st.integers(0, 410), max_size=60))
def test_a_column_matches_a_plain_list_and_leaves_earlier_ones_alone(length, edited_rows):
    plain = [*map(float, range(length)), *[nan] * (420 - length)]
    history = [(DataColumn.of_numbers(0, Variable(), plain[:length]), plain)]
    for step, row in enumerate(edited_rows):
        column, plain = history[-1][0], list(history[-1][1])
        plain[row] = -step if step % 5 else nan
        history.append((column.with_values(row, plain[row]), plain))
    for column, plain in history:
        assert np.array_equal(column.values.at(np.arange(420)), plain, equal_nan=True)


def test_text_is_kept_by_row():
    names = DataColumn.of_texts(0, Variable("Name"), ["Ada", "", "Ada", "Bo"])
    names = names.with_texts([0, 5], ["Cy", "Bo"])
    assert names.texts(np.arange(7)) == ["Cy", "", "Ada", "Bo", "", "Bo", ""]


def test_rows_keep_their_ids_when_others_come_and_go():
    table = Table((DataColumn.of_numbers(7, Variable(), [10, 11, 12, 13]),), 4)
    table, (new,) = table.without_rows(RowSet.of([0, 3])).with_new_rows(1)
    assert (len(table), table.rows.tolist(), new) == (3, [1, 2, 4], 4)
    assert table.rows_at(np.arange(3)).tolist() == [1, 2, 4]
    assert table.positions_of(table.rows).tolist() == [0, 1, 2]
    assert table[7].value(2) == 12 and isnan(table[7].value(new))
