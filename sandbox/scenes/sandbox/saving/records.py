"""Documents to and from the parts that lessons and the autosave share."""

from dataclasses import astuple, replace
from datetime import datetime
from typing import Any, TypeVar

from sandbox.engine.dataset import Calendar, Dataset, Variable
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, Points
from sandbox.scenes.sandbox.model.document import Document, Layer, Origin, Sizing, Tab
from sandbox.scenes.sandbox.model.transform import Transform
from sandbox.scenes.sandbox.saving import version1 as v1

ROW_SETS = ("excluded", "selected")
L = TypeVar("L", bound=v1.LabelsV1)
D = TypeVar("D", bound=v1.DisplayV1)


def data_record(kind: type[L], document: Document, **numbers: Any) -> L:
    data = document.data
    x, y = _axis_record(data.x), _axis_record(data.y)
    about = data.title, data.note, document.source, document.subject
    return kind(*about, x, y, document.names, **numbers)


def read_data(record: v1.LabelsV1, points: Points) -> Document:
    x, y = _read_axis(record.x_axis), _read_axis(record.y_axis)
    data, names = Dataset(points, record.title, x, y, record.story), record.names[: len(points)]
    return Document(data, names, record.subject, record.source, origin=Origin.SHIPPED)


def display_record(kind: type[D], document: Document, **more: Any) -> D:
    view = document.view
    return kind(
        prompt=document.prompt,
        view=v1.ViewV1((view.x_min, view.x_max), (view.y_min, view.y_max)) if view else None,
        x_scale=document.x_scale.value,
        y_scale=document.y_scale.value,
        size_by=document.sizing.value,
        tab=document.tab.value,
        my_line=v1.LineV1(*astuple(document.my_line)) if document.my_line else None,
        pinned_line=v1.LineV1(*astuple(document.pinned)) if document.pinned else None,
        predict_at=document.predict_at,
        locked=document.locked,
        show=tuple(layer.value for layer in Layer if layer in document.layers),
        **more,
    )


def read_display(record: v1.DisplayV1, data: Document) -> Document:
    document = data.rescaled(Transform(record.x_scale), Transform(record.y_scale))
    return replace(
        document,
        prompt=record.prompt,
        layers=document.layers if record.show is None else frozenset(map(Layer, record.show)),
        view=Bounds(*map(float, record.view.x + record.view.y)) if record.view else document.view,
        locked=document.locked if record.locked is None else record.locked,
        sizing=Sizing(record.size_by),
        tab=Tab(record.tab or ("show" if record.predict_at is None else "predict")),
        my_line=Line(*astuple(record.my_line)) if record.my_line else None,
        pinned=Line(*astuple(record.pinned_line)) if record.pinned_line else None,
        predict_at=record.predict_at,
    )


def _axis_record(axis: Variable) -> v1.AxisV1:
    if (dates := axis.calendar) is None:
        return v1.AxisV1(axis.name, axis.unit)
    calendar = v1.CalendarV1(dates.origin.isoformat(), dates.unit, dates.clock_only)
    return v1.AxisV1(axis.name, axis.unit, calendar)


def _read_axis(axis: v1.AxisV1) -> Variable:
    if (dates := axis.calendar) is None:
        return Variable(axis.name, axis.unit)
    origin = datetime.fromisoformat(dates.origin)
    return Variable(axis.name, axis.unit, Calendar(origin, dates.unit, dates.clock_only))
