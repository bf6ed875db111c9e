"""Lessons to and from their files, and the ones that ship with the product."""

from dataclasses import replace
from functools import cache

import numpy as np

from sandbox.assets import asset_path
from sandbox.engine.points import Points
from sandbox.files.fields import decode, encode, field_error
from sandbox.files.gallery import gallery
from sandbox.files.lesson_file import SUFFIX, LessonError, lesson_bytes, read_lesson_file
from sandbox.files.local import file_at
from sandbox.files.store import Json
from sandbox.input.file import File
from sandbox.scenes.sandbox.model.document import LARGEST_VALUE, Document
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving import records
from sandbox.scenes.sandbox.saving.gallery import gallery_document
from sandbox.scenes.sandbox.saving.version1 import (
    MOST_STEPS,
    LabelsV1,
    LessonDataV1,
    LessonV1,
    StepV1,
)

MOST_POINTS = 200_000  # in all of a lesson's data; this keeps a saved file under the size limit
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
    clouds = {_data_key(step) for step in lesson.steps}
    marked = sum(len(step.excluded) + len(step.selected) for step in lesson.steps)
    if max(sum(len(points) for points, _ in clouds), marked / 4) > MOST_POINTS:
        raise LessonError(f"A lesson holds at most {MOST_POINTS:,} points in all.")


def lesson_file_content(lesson: Lesson) -> bytes:
    """Steps that share their data share one copy of it."""
    keys: dict[tuple[Points, LabelsV1], str] = {}
    data, steps = {}, []
    for step in lesson.steps:
        key = keys.setdefault(_data_key(step), f"data {len(keys) + 1}")
        if key not in data:
            x, y = tuple(step.points.x.tolist()), tuple(step.points.y.tolist())
            data[key] = records.data_record(LessonDataV1, step, x=x, y=y)
        rows = {name: tuple((getattr(step, name).rows + 1).tolist()) for name in records.ROW_SETS}
        steps.append(records.display_record(StepV1, step, data=key, **rows))
    return lesson_bytes(encode(LessonV1(title=lesson.title, steps=tuple(steps), data=data)))


def _data_key(step: Document) -> tuple[Points, LabelsV1]:
    return step.points, records.data_record(LabelsV1, step)


def _decoded(content: Json) -> Lesson:
    lesson = decode(LessonV1, content, "the lesson", strict=True)
    data = {key: _read_table(key, table) for key, table in (lesson.data or {}).items()}
    steps = (_read_step(step, f"step {at}", data) for at, step in enumerate(lesson.steps, 1))
    return Lesson(lesson.title, tuple(steps))


def _read_table(key: str, table: LessonDataV1) -> Document:
    place = f"“{key:.40}” of “data” of the lesson"
    if len(table.x) != len(table.y):
        raise field_error("y", place, f"has {len(table.y)} values, but “x” has {len(table.x)}")
    points = Points(table.x, table.y)
    for axis, values in ("x", points.x), ("y", points.y):
        if np.abs(values).max(initial=0) > LARGEST_VALUE * 1e10:
            raise field_error(axis, place, "holds a value so large that its square overflows")
    return records.read_data(table, points)


def _read_step(step: StepV1, place: str, data: dict[str, Document]) -> Document:
    if step.data not in data and step.data not in gallery():
        raise field_error("data", place, "must name one of the lesson’s data sets or the gallery’s")
    document = records.read_display(step, data.get(step.data) or gallery_document(step.data))

    def rows(key: str) -> RowSet:
        numbers, count = np.array(getattr(step, key), float), len(document.points)
        if ((numbers < 1) | (numbers > count) | (numbers % 1 != 0)).any():
            raise field_error(key, place, f"must hold row numbers from 1 to {count}")
        return RowSet.of(numbers - 1)

    return replace(document, excluded=rows("excluded"), selected=rows("selected"))
