import json
from dataclasses import replace
from datetime import datetime

import numpy as np
import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from sandbox.engine.dataset import Calendar, Dataset, Variable
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, Points
from sandbox.files.lesson_file import LessonError
from sandbox.files.local import file_at
from sandbox.scenes.sandbox.model.document import Document, Layer, Origin, Sizing, Tab
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.model.workspace import Lesson, Workspace
from sandbox.scenes.sandbox.saving.autosave import Autosave
from sandbox.scenes.sandbox.saving.gallery import first_document, gallery_document
from sandbox.scenes.sandbox.saving.lessons import lesson_file_content, read_lesson, shipped_lessons
from sandbox.shell.desktop.disk.storage import DiskStorage

FULL = Document(
    Dataset(
        Points([0.1, 2, 3], [1 / 3, 5, 4]),
        'A "title"',
        Variable("Day", "days", Calendar(datetime(2024, 1, 1), "day")),
        Variable("高さ", "cm"),
        "A story",
    ),
    *(("a", "b"), "plant", "Us", "Why?\nReally?", Origin.SHIPPED, True, RowSet.of(1)),
    *(
        RowSet.of([0, 2]),
        Transform.SQRT,
        Transform.LN,
        frozenset(Layer),
        Sizing.COOKS,
        Tab.WORDS,
        0.0,
    ),
    *(Bounds(0, 4, -1, 6), Line(1.5, 2, 3), Line(0, 0, 0)),
)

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
    points = document.points.x.tolist(), document.points.y.tolist()
    return points, replace(document, data=replace(document.data, points=None))


def opened(tmp_path, content):
    path = tmp_path / "a.lesson"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return read_lesson(file_at(path))


def test_a_lesson_comes_back_exactly(tmp_path):
    for lesson in (
        Lesson("Full", (FULL, replace(FULL, layers=frozenset()))),
        *shipped_lessons().values(),
    ):
        again = opened(tmp_path, lesson_file_content(lesson))
        assert again.title == lesson.title
        assert list(map(comparable, again.steps)) == list(map(comparable, lesson.steps))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_version_1_lesson_opens(tmp_path, encoding):
    first, second = opened(tmp_path, VERSION_1_LESSON.encode(encoding)).steps
    assert (first.prompt, first.data.x.label, first.my_line.intercept) == ("P", "A (m)", 1)
    assert (first.excluded, first.layers) == (RowSet.of(2), {Layer.POINTS, Layer.MINE})
    assert (len(second.points), second.locked) == (50, True)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ('"version": 1', '"version": 2', "needs a newer Least Squares"),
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
        if not isinstance(holder[key], dict | list) or data.draw(st.integers(0, 4)) == 0:
            break
        holder = holder[key]
    holder[key] = value
    try:
        assert len(opened(tmp_path, json.dumps(content)).steps) == 1
    except LessonError as error:
        assert str(error).startswith("Could not open a.lesson: ")


def test_the_workspace_comes_back_exactly(tmp_path):
    workspace = (
        Workspace(first_document())
        .opening(gallery_document("galton"))
        .with_step_added()
        .opening(FULL)
    )
    Autosave(DiskStorage(tmp_path)).save(workspace.with_step_added())
    again, message = Autosave(DiskStorage(tmp_path)).load()
    assert (comparable(again.document), again.step, message) == (comparable(FULL), 1, "")
    assert [len(document.points) for document in (*again.saved, *again.lesson.steps)] == [9, 928, 3]
    assert again.drafts == (again.lesson,)


def test_a_version_1_autosave_opens(tmp_path):
    (tmp_path / "sandbox.json").write_text(VERSION_1_AUTOSAVE)
    document = Autosave(DiskStorage(tmp_path)).load()[0].document
    assert (document.points.x.tolist(), document.excluded) == ([2, 3, 5], RowSet.of(1))


def test_an_edit_to_a_large_cloud_does_not_write_it_again(tmp_path):
    autosave, document = (
        Autosave(DiskStorage(tmp_path)),
        Document(Dataset(Points(np.arange(5000), np.ones(5000)))),
    )
    autosave.save(Workspace(document))
    files = {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/*")}
    autosave.save(Workspace(document.with_moved([7], 1.5, 2.5)))
    assert {path: path.stat().st_mtime_ns for path in tmp_path.glob("*/*")} == files
    assert Autosave(DiskStorage(tmp_path)).load()[0].document.points[7] == (1.5, 2.5)
    for _ in range(2):
        autosave.save(Workspace(first_document()))
    assert not list(tmp_path.glob("*/*"))


def test_a_damaged_autosave_is_set_aside_with_its_arrays(tmp_path):
    Autosave(DiskStorage(tmp_path)).save(Workspace(gallery_document("galton")))
    (tmp_path / "sandbox.json").write_text('{"version": 1, "sta')
    autosave = Autosave(DiskStorage(tmp_path))
    workspace, message = autosave.load()
    autosave.save(Workspace(first_document()))
    assert workspace is None and "damaged" in message
    assert len(list(tmp_path.glob("*damaged*/*.npy"))) == 2


def test_two_windows_keep_each_other_s_work(tmp_path):
    one, other = Autosave(DiskStorage(tmp_path)), Autosave(DiskStorage(tmp_path))
    one.save(Workspace(first_document().with_added(1, 1)))
    for _ in range(2):
        other.save(Workspace(first_document().with_added([2, 3], [2, 3])))
    workspace = Autosave(DiskStorage(tmp_path)).load()[0]
    assert [len(document.points) for document in (workspace.document, *workspace.saved)] == [11, 10]
