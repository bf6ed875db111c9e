"""Lessons to and from their files, and the ones that ship with the product."""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import cache
from typing import Annotated

import numpy as np

from sandbox.assets import asset_path
from sandbox.engine.points import LARGEST_VALUE
from sandbox.engine.rows import RowSet
from sandbox.engine.table import ColumnKind, DataColumn, Table
from sandbox.files.fields import Constraint, decode, encode, field_error
from sandbox.files.gallery import gallery
from sandbox.files.lesson_file import SUFFIX, LessonError, lesson_bytes, read_lesson_file
from sandbox.files.local import file_at
from sandbox.files.store import Json
from sandbox.input.file import File
from sandbox.scenes.sandbox.model.display import Sort
from sandbox.scenes.sandbox.model.document import Document, Origin
from sandbox.scenes.sandbox.model.spec import Spec
from sandbox.scenes.sandbox.model.workspace import Lesson
from sandbox.scenes.sandbox.saving import records
from sandbox.scenes.sandbox.saving.gallery import gallery_document
from sandbox.ui.numbers import count

MOST_CELLS = 600_000  # in all of a lesson's data; this keeps a saved file under the size limit
MOST_STEPS = 200
SHIPPED = (
    "first-fit",
    "outliers-and-influence",
    "always-plot-the-residuals",
    "groups",
    "straightening-a-curve",
    "pendulum-lab",
    "testing-a-slope",
)
_STEP_COUNT = Constraint(
    lambda s: 0 < len(s) <= MOST_STEPS, f"must list from 1 to {MOST_STEPS} steps"
)


@dataclass(frozen=True)
class ColumnRecord(records.VariableRecord):
    values: tuple[float | None, ...] = ()
    text: tuple[str | None, ...] | None = None


@dataclass(frozen=True)
class DataRecord(records.AboutRecord):
    columns: tuple[ColumnRecord, ...] = ()


@dataclass(frozen=True)
class StepRecord(records.DisplayRecord):
    data: str = ""  # a key of the lesson's data, or of the gallery
    x: int | str | None = None  # a column's number, from 1, or its name
    y: int | str | None = None
    label: int | str | None = None
    group: int | str | None = None
    focus: str | None = None  # a group's name
    sort: int | str | None = None
    descending: bool | None = None
    excluded: tuple[float, ...] = ()  # row numbers, from 1
    selected: tuple[float, ...] = ()


@dataclass(frozen=True, kw_only=True)
class LessonRecord:
    title: str = "Lesson"
    steps: Annotated[tuple[StepRecord, ...], _STEP_COUNT]
    data: Json | None = None  # each is a DataRecord, or version 1's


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
    tables = {_data_key(step): step.table for step in lesson.steps}.values()
    marked = sum(len(step.spec.excluded) + len(step.display.selected) for step in lesson.steps)
    if max(sum(len(table) * len(table.columns) for table in tables), marked) > MOST_CELLS:
        raise LessonError(f"A lesson holds at most {MOST_CELLS:,} cells in all.")


def lesson_file_content(lesson: Lesson) -> bytes:
    """Steps that share their data share one copy of it."""
    keys: dict[Hashable, str] = {}
    data, steps = {}, []
    for step in lesson.steps:
        key = keys.setdefault(_data_key(step), f"data {len(keys) + 1}")
        if key not in data:
            data[key] = _data_record(step)
        steps.append(_step_record(step, key))
    return lesson_bytes(encode(LessonRecord(title=lesson.title, steps=tuple(steps), data=data)))


def lesson_contents(lesson: Lesson) -> list[str]:
    """A line for the lesson, and one for each copy of data in its file."""
    data = {_data_key(step): step for step in lesson.steps}
    heading = f"“{lesson.title}”, with {count(len(lesson.steps), 'step')}."
    return [heading, *map(step_contents, data.values())]


def step_contents(document: Document) -> str:
    table = document.table.keeping_columns(document.shared_columns)
    names = ", ".join(document.column_name(column.key) for column in table.columns)
    return f"“{document.public_title}”: {count(len(table), 'row')} of {names}."


def _data_key(step: Document) -> Hashable:
    """Short columns are compared by value, since saved work gives each step its own copy."""
    table = step.table
    long = table.size > records.MOST_INLINE
    columns = tuple(
        (
            column.variable,
            column.labels,
            id(column.values.original.array),
            column.values.changed_rows.tobytes(),
            column.values.changes.tobytes(),
        )
        if long
        else (column.variable, column.labels, column.values.at(table.rows).tobytes())
        for column in table.columns
    )
    return columns, table.size, table.deleted, _about(step)


def _about(step: Document) -> tuple[str, str, str, str]:
    return step.own_title, step.story, step.credit, step.subject


def _data_record(step: Document) -> DataRecord:
    rows = step.table.rows
    columns = (
        records.variable_record(ColumnRecord, column.variable, text=tuple(column.texts(rows)))
        if column.kind is ColumnKind.TEXT
        else records.variable_record(
            ColumnRecord, column.variable, values=records.listed(column.values.at(rows))
        )
        for column in step.table.columns
    )
    return DataRecord(*_about(step), tuple(columns))


def _step_record(step: Document, data: str) -> StepRecord:
    table, spec = step.table, step.spec
    numbers: dict[int | None, int] = {c.key: at for at, c in enumerate(table.columns, 1)}
    excluded, selected = (
        tuple((table.positions_of(rows.rows) + 1).tolist())
        for rows in (spec.excluded, step.display.selected)
    )
    x, y, label, group = map(numbers.get, (spec.x, spec.y, spec.label, spec.group))
    record = records.display_record(
        StepRecord,
        step,
        data=data,
        x=x,
        y=y,
        label=label,
        group=group,
        focus=spec.focus,
        excluded=excluded,
        selected=selected,
    )
    sort = step.sort
    return replace(record, sort=numbers[sort.key], descending=sort.descending) if sort else record


def _decoded(content: Json, version: int) -> Lesson:
    from sandbox.scenes.sandbox.saving import version1  # late, for a quick launch

    lesson = decode(LessonRecord, content, "the lesson", strict=True)
    read = version1.lesson_data if version == 1 else _read_data
    data = {}
    for key, record in (lesson.data or {}).items():
        place = f"“{key:.40}” of “data” of the lesson"
        data[key] = read(record, place)
        for column in data[key].table.columns:
            if (np.abs(column.values.original.array) > LARGEST_VALUE * 1e10).any():
                name = column.variable.name or f"column {column.key + 1}"
                raise field_error(name, place, "holds a value so large that its square overflows")
    steps = (_read_step(step, f"step {at}", data) for at, step in enumerate(lesson.steps, 1))
    return Lesson(lesson.title, tuple(steps))


def _read_data(content: object, place: str) -> Document:
    record = decode(DataRecord, content, place, strict=True)
    columns = tuple(
        DataColumn.of_numbers(key, column.variable(), np.array(column.values, float))
        if column.text is None
        else DataColumn.of_texts(key, column.variable(), (text or "" for text in column.text))
        for key, column in enumerate(record.columns)
    )
    if both := [
        at
        for at, column in enumerate(record.columns, 1)
        if column.values and column.text is not None
    ]:
        raise field_error("text", f"column {both[0]}", "cannot stand beside “values”")
    numeric = [column.key for column in columns if column.kind is not ColumnKind.TEXT]
    if len(numeric) < 2:
        raise field_error("columns", place, "must have two with “values”")
    sizes = [len(column.values.original.array) for column in columns]
    if odd := [at for at, size in enumerate(sizes) if size != sizes[0]]:
        problem = f"differ: column 1 has {sizes[0]} rows, column {odd[0] + 1} has {sizes[odd[0]]}"
        raise field_error("columns", place, problem)
    return record.describing(Document(Table(columns, sizes[0]), Spec(numeric[0], numeric[1])))


def _read_step(step: StepRecord, place: str, data: dict[str, Document]) -> Document:
    if step.data not in data and step.data not in gallery():
        raise field_error("data", place, "must name one of the lesson’s data sets or the gallery’s")
    document = data.get(step.data) or gallery_document(step.data)
    table, usual = document.table, document.spec

    def column(field: str, text: bool | None = False) -> int | None:
        """With `text` None, of any kind."""
        if (wanted := getattr(step, field)) is None:
            return None
        for number, each in enumerate(table.columns, 1):
            if wanted in (number, each.variable.name) and text in (
                None,
                each.kind is ColumnKind.TEXT,
            ):
                return each.key
        kind = {True: "text", False: "numbers or dates", None: "the data"}[text]
        raise field_error(field, place, f"must be the name or number of a column of {kind}")

    def rows(field: str) -> RowSet:
        numbers = np.array(getattr(step, field), float)
        if ((numbers < 1) | (numbers > len(table)) | (numbers % 1 != 0)).any():
            raise field_error(field, place, f"must hold row numbers from 1 to {len(table)}")
        return RowSet.of(table.rows_at(numbers.astype(np.intp) - 1))

    x, y, label = column("x"), column("y"), column("label", text=True)
    x, y = usual.x if x is None else x, usual.y if y is None else y
    if x == y:
        raise field_error("y", place, "must be another column than “x”")
    document = document.plotting(x, y).named_by(usual.label if label is None else label)
    if (group := column("group", text=None)) in (x, y):
        raise field_error("group", place, "must be another column than “x” and “y”")
    document = document.grouped_by(group).focusing(step.focus)
    document = step.displaying(document).excluding(rows("excluded")).selecting(rows("selected"))
    if (sort := column("sort", text=None)) is not None:
        document = document.showing(sort=Sort(sort, bool(step.descending)))
    return replace(document.ticking_all(), origin=Origin.SHIPPED, yours=False)
