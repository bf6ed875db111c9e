import tracemalloc
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from sandbox.engine.dataset import Dataset
from sandbox.engine.points import Points
from sandbox.engine.undefined import Undefined
from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.workspace import Workspace
from sandbox.scenes.sandbox.saving.gallery import file_document, first_document, gallery_document

row_sets = st.sets(st.integers(0, 70))


@given(row_sets, row_sets)
def test_row_sets_behave_as_sets(first, second):
    one, other = RowSet.of(list(first)), RowSet.of(list(second))
    assert (one | other) == RowSet.of(list(first | second))
    assert (one - other).rows.tolist() == sorted(first - second)
    assert [row in one for row in range(80)] == [row in first for row in range(80)]
    survivors = [row for row in range(80) if row not in second]
    assert {survivors[row] for row in one.after_deleting(other).rows} == first - second


@given(st.lists(st.tuples(st.integers(-2, 5), st.integers(-2, 5)), max_size=12), row_sets)
def test_every_point_is_used_excluded_or_named_as_refused(pairs, rows):
    excluded = [row for row in rows if row < len(pairs)]
    document = Document(Dataset(Points.of(*pairs)), excluded=RowSet.of(excluded))
    analysis = analyse(document.rescaled(Transform.LN, Transform.SQRT))
    plotted = [row for row, (x, y) in enumerate(pairs) if x > 0 and y >= 0]
    assert sorted([*plotted, *analysis.refused]) == list(range(len(pairs)))
    assert analysis.rows_of(np.arange(len(plotted))).tolist() == plotted
    used = [pairs[row][0] for row in plotted if row not in excluded]
    assert analysis.used.x == pytest.approx(np.log(used))


def test_plain_data_is_fitted_without_a_copy():
    document = gallery_document("cars")
    assert analyse(document).used is document.points


def test_a_negative_root_is_not_squared_back():
    assert isinstance(Transform.SQRT.back(-2.0), Undefined)
    assert Transform.SQRT.back(3.0) == 9


def test_deleting_keeps_names_and_exclusions_with_their_points():
    document = gallery_document("mammals")
    human = document.names.index("Human")
    document = replace(
        document, excluded=RowSet.of(human), selected=RowSet.of([0, 1])
    ).without_selected()
    assert [document.name_of(row) for row in document.excluded.rows] == ["Human"]
    assert document.points[human - 2] == (62, 1320)
    assert document.data.title == "Mammals’ brains (edited)"


def test_browsing_never_pushes_hand_made_points_off_the_shelf():
    mine = first_document().with_added(1, 1)
    workspace = Workspace(mine)
    for key, entry in gallery().items():
        workspace = workspace.opening(gallery_document(key).with_added(0, 0))
        workspace = workspace.opening(file_document(entry.dataset))
    assert any(document is mine for document in workspace.saved)


def test_a_written_lesson_survives_opening_another():
    workspace = Workspace(gallery_document("cars")).with_step_added().with_lesson_title("Monday")
    workspace = workspace.without_lesson().with_step_added()
    assert [draft.title for draft in workspace.drafts] == ["My lesson", "Monday"]


def test_a_long_history_of_a_large_cloud_is_smaller_than_two_copies_of_it():
    count, random = 200_000, np.random.default_rng(1)
    history = [Document(Dataset(Points(random.random(count), random.random(count))))]
    tracemalloc.start()
    for step in range(15):
        document = history[-1].with_moved([step], 0.5, 0.5)
        history += [document, document.selecting(RowSet.where(random.random(count) < 0.02))]
        history.append(history[-1].with_exclusion_toggled().selecting(RowSet.of(step)))
        history.append(history[-1].without_selected())
    held = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
    assert held < 2 * 16 * count


@pytest.mark.parametrize(
    ("key", "n", "slope", "intercept"),
    [
        ("cars", 50, 3.9324, -17.5791),
        ("elmhurst", 50, -0.0431, 24.3193),
        ("galton", 928, 0.6463, 23.9415),
        ("faithful", 272, 10.7296, 33.4744),
        ("stars", 47, -0.4133, 6.7935),
        ("anscombe-1", 11, 0.5001, 3.0001),
    ],
)
def test_the_gallery_gives_the_textbook_fits(key, n, slope, intercept):
    fit = analyse(gallery_document(key)).fit
    assert (fit.n, fit.slope, fit.intercept) == pytest.approx((n, slope, intercept), abs=5e-5)


def test_every_exhibit_is_told_and_credited():
    assert len(gallery()) >= 15
    for entry in gallery().values():
        assert entry.dataset.note and entry.question and entry.source
        if entry.real:
            assert entry.dataset.y.unit and entry.source != "Made-up data"
