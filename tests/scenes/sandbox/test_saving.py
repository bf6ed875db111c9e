import json
from dataclasses import replace
from datetime import datetime
from math import nan

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sandbox.engine.dataset import Calendar, Dataset, Variable
from sandbox.engine.line import Line
from sandbox.engine.models import Model
from sandbox.engine.points import Bounds, Points
from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind, DataColumn, Table
from sandbox.files.lesson_file import LessonError
from sandbox.files.local import file_at
from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.display import Display, Layer, Sizing, Tab
from sandbox.scenes.sandbox.model.document import Document, Origin
from sandbox.scenes.sandbox.model.spec import Fitting, Spec
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.workspace import Lesson, Workspace
from sandbox.scenes.sandbox.saving.gallery import first_document, gallery_document
from sandbox.scenes.sandbox.saving.lessons import lesson_file_content, read_lesson, shipped_lessons
from sandbox.scenes.sandbox.saving.saved_work import SavedWork
from sandbox.shell.desktop.disk.storage import DiskStorage
from sandbox.steps import finish

DAY = Variable("Day", "days", Calendar(datetime(2024, 1, 1), "day"))
COLUMNS = (
    DataColumn.of_texts(0, Variable("Plant"), ["a", "b", ""]),
    DataColumn.of_numbers(1, Variable("高さ", "cm"), [1 / 3, 5, 4]),
    DataColumn.of_numbers(2, DAY, [0.1, 2, 3]),
    DataColumn.of_numbers(3, Variable("Leaves"), [4, nan, 6]),
)
FULL = Document(
    Table(COLUMNS, 3),
    Spec(2, 1, 0, None, None, Transform.SQRT, Transform.LN, Model.CUBIC, RowSet.of(1)),
    Display(
        prompt="Why?\nReally?",
        locked=True,
        selected=RowSet.of([0, 2]),
        layers=frozenset(Layer),
        sizing=Sizing.COOKS,
        tab=Tab.WORDS,
        predict_at=0.0,
        view=Bounds(0, 4, -1, 6),
        my_line=Line(1.5, 2, 3),
        pinned=Line(0, 0, 0),
        level=0.9,
        predict_from_y=2.5,
        pins=(Fitting(Model.ORIGIN, (Transform.RECIPROCAL, Transform.LOG10)),),
        plain_axes=True,
    ),
    title='A "title"',
    story="A story",
    credit="Us",
    subject="plant",
    origin=Origin.SHIPPED,
).ticking_all()

VERSION_1_LESSON = """{"format": "least-squares lesson", "version": 1, "title": "T", "steps": [
 {"prompt": "P", "data": "d", "view": {"x": [0, 4], "y": [0, 9]}, "excluded": [3], "selected": [1],
  "x scale": "sqrt", "y scale": "ln", "size by": "leverage", "predict at": 2, "locked": true,
  "my line": {"slope": 2, "x": 1, "y": 3}, "show": ["points", "my line"]}, {"data": "cars"}],
 "data": {"d": {"title": "D", "x axis": {"name": "A", "unit": "m"}, "x": [1,2,3], "y": [2,4,7]}}}"""

VERSION_1_AUTOSAVE = """{"version": 1, "stamp": "a-1", "shelf": [], "lessons": [], "drafts": 0,
 "step": null, "board": {"origin": "hand", "rows": {"excluded": "eAFzAAAAQQBB"}, "show": ["points"],
 "data": {"title": "Mine", "x": [1, 2, 3], "y": [2, 4, 7],
          "edits": {"slots": [3], "gone": [0], "x": [5], "y": [6]}}}}"""


def comparable(document):
    rows = document.table.rows
    columns = [
        (
            c.variable,
            c.texts(rows) if c.kind is ColumnKind.TEXT else repr(c.values.at(rows).tolist()),
        )
        for c in document.table.columns
    ]
    return columns, replace(document, table=None, id="")


def opened(tmp_path, content):
    path = tmp_path / "a.lesson"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_lesson(file_at(path))


def test_a_lesson_comes_back_exactly(tmp_path):
    for lesson in (
        Lesson("Full", (FULL, FULL.showing(layers=frozenset()))),
        *shipped_lessons().values(),
    ):
        again = opened(tmp_path, lesson_file_content(lesson))
        assert again.title == lesson.title
        assert list(map(comparable, again.steps)) == list(map(comparable, lesson.steps))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_lesson_opens(tmp_path, encoding):
    first, second = opened(tmp_path, VERSION_1_LESSON.encode(encoding)).steps
    assert (first.display.prompt, first.x.variable.label, first.display.my_line.intercept) == (
        "P",
        "A (m)",
        1,
    )
    assert (first.spec.excluded, first.display.layers) == (RowSet.of(2), {Layer.POINTS, Layer.MINE})
    assert (len(second.table), second.display.locked) == (50, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 3', "needs a newer Least Squares"),
        ("least-squares lesson", "recipe", "not a Least Squares lesson"),
        ("[2,4,7]}}}", "[2,4", "stops early"),
        ('"P",', '"P"', "damaged at line 2"),
        ("[2,4,7]", "[2,4]", "has 2 values, but “x” has 3"),
        ("[2,4,7]", "[2,NaN,7]", "must be a list of numbers"),
        ('"excluded": [3]', '"excluded": [4]', "“excluded” in step 1 must hold row numbers"),
        ('"prompt"', '"promt"', "“promt” in step 1 is not a known field"),
        ('["points"', '["pints"', "“pints”, which is not one of: best-fit line"),
        ('"cars"', '"trucks"', "“data” in step 2"),
        ("[0, 4]", "[4, 4]", "the lower first"),
        (VERSION_1_LESSON, "", "it is empty"),
    ],
)
def test_a_bad_lesson_gets_its_cause(tmp_path, old, new, cause):
    with pytest.raises(LessonError, match=cause):
        opened(tmp_path, VERSION_1_LESSON.replace(old, new))


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture], deadline=None)
@given(st.data(), st.sampled_from([None, -1, 1e308, 10**400, "", "x", [], [[1]], {}, True]))
def test_any_one_wrong_value_opens_or_is_explained(tmp_path, data, value):
    content = json.loads(lesson_file_content(Lesson("Full", (FULL,))))
    holder = content
    while True:
        key = data.draw(
            st.sampled_from(list(holder if type(holder) is dict else range(len(holder))))
        )
        if (
            not (holder[key] and isinstance(holder[key], dict | list))
            or data.draw(st.integers(0, 4)) == 0
        ):
            break
        holder = holder[key]
    holder[key] = value
    try:
        assert len(opened(tmp_path, json.dumps(content)).steps) == 1
    except LessonError as error:
        assert str(error).startswith("Could not open a.lesson: ")


def saved(folder, *workspaces):
    work = SavedWork(DiskStorage(folder))
    for workspace in workspaces:
        work.note(workspace)
        work.write()
    return work


def restored(folder):
    work = SavedWork(DiskStorage(folder))
    return work.restore(first_document()), work


def showing(document):
    return Workspace(document).opening(document)


def test_the_workspace_comes_back_exactly(tmp_path):
    first = showing(first_document().with_added(1, 1))
    second = first.opening(gallery_document("galton")).with_step_added()
    saved(tmp_path, first, second, second.opening(FULL).with_step_added())
    again, work = restored(tmp_path)
    assert (comparable(again.document), again.step, work.problems) == (comparable(FULL), 1, [])
    assert [len(step.table) for step in again.lesson.steps] == [928, 3]
    lesson, points = (work.item_of(each) for each in finish(work.listing()))
    assert lesson is again.lesson and len(points.table) == 10


def test_a_version_1_autosave_opens(tmp_path):
    (tmp_path / "sandbox.json").write_text(VERSION_1_AUTOSAVE)
    document = restored(tmp_path)[0].document
    assert analyse(document).plotted.x.tolist() == [2, 3, 5]
    assert document.spec.excluded == RowSet.of(1)


def test_an_edit_to_a_large_cloud_does_not_write_it_again(tmp_path):
    def arrays():
        return {path: path.stat().st_mtime_ns for path in tmp_path.rglob("*.npy")}

    cloud = Document.of(Dataset(Points(np.arange(5000), np.ones(5000))))
    workspace = showing(cloud.with_moved([3], 1, 1))
    work, before = saved(tmp_path, workspace), arrays()
    work.note(replace(workspace, document=workspace.document.with_moved([7], 1.5, 2.5)))
    work.write()
    assert arrays() == before and len(before) == 2
    assert restored(tmp_path)[0].document.point(7) == (1.5, 2.5)


def test_what_was_only_looked_at_leaves_the_disk_with_the_screen(tmp_path):
    cloud = showing(Document.of(Dataset(Points(np.arange(5000), np.ones(5000)))))
    work = saved(tmp_path, cloud)
    assert len(list(tmp_path.rglob("*.npy"))) == 2
    work.note(cloud.opening(first_document()))
    work.write()
    assert not list(tmp_path.rglob("*.npy"))


def test_a_damaged_version_1_autosave_is_set_aside_with_its_arrays(tmp_path):
    (tmp_path / "sandbox-arrays").mkdir()
    (tmp_path / "sandbox-arrays" / "a.npy").write_text("precious")
    (tmp_path / "sandbox.json").write_text('{"version": 1, "sta')
    workspace, work = restored(tmp_path)
    work.note(workspace)
    work.write()
    assert "damaged" in work.problems[0]
    assert [path.read_text() for path in tmp_path.glob("*damaged*/*.npy")] == ["precious"]


def test_one_damaged_item_is_set_aside_and_costs_no_other(tmp_path):
    saved(tmp_path, *(showing(first_document().with_added(at, 1)) for at in range(3)))
    next((tmp_path / "work").glob("*.json")).write_text("{")
    work = restored(tmp_path)[1]
    assert len(finish(work.listing())) == 2 and "damaged" in work.problems[0]
    assert [path.read_text() for path in tmp_path.glob("work/*damaged*")] == ["{"]


def test_two_windows_that_change_one_item_keep_both_versions(tmp_path):
    saved(tmp_path, showing(first_document().with_added(1, 1)))
    windows = [restored(tmp_path), restored(tmp_path)]
    for turn in 1, 2, 3:
        for extra, (workspace, work) in enumerate(windows):
            added = [5] * (turn + 10 * extra)
            work.note(replace(workspace, document=workspace.document.with_added(added, added)))
            work.write()
    assert [len(each.item.table) for each in finish(restored(tmp_path)[1].listing())] == [23, 13]
