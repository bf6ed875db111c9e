"""Lessons to and from their files, and the ones that ship with the product."""

from functools import cache

import numpy as np

from sandbox.assets import asset_path
from sandbox.engine.points import Points
from sandbox.files.fields import Fields
from sandbox.files.gallery import gallery
from sandbox.files.lesson_file import SUFFIX, LessonError, lesson_bytes, read_lesson_file
from sandbox.files.local import file_at
from sandbox.files.store import Json
from sandbox.input.file import File
from sandbox.scenes.sandbox.model.document import LARGEST_VALUE, Document
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving import records
from sandbox.scenes.sandbox.saving.gallery import gallery_document

MOST_POINTS = 200_000  # in all of a lesson's data; this keeps a saved file under the size limit
MOST_STEPS = 200
SHIPPED = ("first-fit", "outliers-and-influence", "always-plot-the-residuals")


@cache
def shipped_lessons() -> dict[str, Lesson]:
    return {key: read_lesson(file_at(asset_path("lessons", key + SUFFIX))) for key in SHIPPED}


def read_lesson(file: File) -> Lesson:
    """Raises LessonError."""
    return read_lesson_file(file, _decoded)


def check_size(lesson: Lesson) -> None:
    """Raises LessonError for a lesson that could be written but not opened again."""
    if len(lesson.steps) > MOST_STEPS:
        raise LessonError(f"A lesson holds at most {MOST_STEPS} steps.")
    clouds = {(step.points, repr(records.data_record(step))) for step in lesson.steps}
    marked = sum(len(step.excluded) + len(step.selected) for step in lesson.steps)
    if max(sum(len(points) for points, _ in clouds), marked / 4) > MOST_POINTS:
        raise LessonError(f"A lesson holds at most {MOST_POINTS:,} points in all.")


def lesson_file_content(lesson: Lesson) -> bytes:
    """Steps that share their data share one copy of it."""
    keys: dict[tuple[Points, str], str] = {}
    data: Json = {}
    steps = []
    for document in lesson.steps:
        record, points = records.data_record(document), document.points
        key = keys.setdefault((points, repr(record)), f"data {len(keys) + 1}")
        if key not in data:
            data[key] = {**record, "x": points.x.tolist(), "y": points.y.tolist()}
        steps.append(records.step_record(document, key))
    return lesson_bytes({"title": lesson.title, "steps": steps, "data": data})


def _decoded(content: Json) -> Lesson:
    lesson = Fields(content, "the lesson", ("title", "steps", "data"))
    tables = lesson.group("data")
    data = {key: _read_table(tables.group(key, records.DATA_FIELDS)) for key in tables.content}
    written: list[object] = lesson.get("steps", [])
    if not 0 < len(written) <= MOST_STEPS:
        raise lesson.error("steps", f"must list from 1 to {MOST_STEPS} steps")
    steps = []
    for number, step in enumerate(written, 1):
        fields = Fields(step, f"step {number}", records.STEP_FIELDS)
        key = fields.get("data", "")
        if key not in data and key not in gallery():
            raise fields.error("data", "must name one of the lesson’s data sets or the gallery’s")
        steps.append(records.read_step(fields, data[key] if key in data else gallery_document(key)))
    return Lesson(lesson.get("title", "Lesson"), tuple(steps))


def _read_table(fields: Fields) -> Document:
    x, y = fields.numbers("x"), fields.numbers("y")
    if len(x) != len(y):
        raise fields.error("y", f"has {len(y)} values, but “x” has {len(x)}")
    for key, values in ("x", x), ("y", y):
        if np.abs(values).max(initial=0) > LARGEST_VALUE * 1e10:
            raise fields.error(key, "holds a value so large that its square overflows")
    return records.read_data(fields, Points(x, y))
