import tracemalloc

import numpy as np
import pytest

from sandbox.engine.dataset import Dataset
from sandbox.engine.points import Points
from sandbox.engine.rows import RowSet
from sandbox.engine.undefined import Undefined
from sandbox.files.gallery import gallery
from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.saving.gallery import gallery_document


def test_plain_data_is_fitted_without_a_copy():
    document = gallery_document("cars")
    assert analyse(document).used.x is document.x.values.original.array


def test_a_negative_root_is_not_squared_back():
    assert isinstance(Transform.SQRT.back(-2.0), Undefined)
    assert Transform.SQRT.back(3.0) == 9


def test_deleting_keeps_names_and_exclusions_with_their_points():
    document = gallery_document("mammals")
    human = document.table[2].labels.index("Human")
    document = document.excluding(RowSet.of(human)).selecting(RowSet.of([0, 1])).without_selected()
    assert [document.name_of(row) for row in document.spec.excluded.rows] == ["Human"]
    assert document.point(human) == analyse(document).plotted[human - 2] == (62, 1320)
    assert document.heading == "Mammals’ brains (edited)"


def test_a_long_history_of_a_large_cloud_is_smaller_than_two_copies_of_it():
    count, random = 200_000, np.random.default_rng(1)
    history = [Document.of(Dataset(Points(random.random(count), random.random(count))))]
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
    fit = analyse(gallery_document(key)).fit.fit
    assert (fit.n, fit.slope, fit.intercept) == pytest.approx((n, slope, intercept), abs=5e-5)


def test_every_exhibit_is_told_and_credited():
    assert len(gallery()) >= 15
    for entry in gallery().values():
        assert entry.dataset.note and entry.question and entry.source
        if entry.real:
            assert entry.dataset.y.unit and entry.source != "Made-up data"
