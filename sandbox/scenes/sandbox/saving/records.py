"""Documents as JSON, for lessons and the autosave. docs/file-formats.md describes the fields."""

from dataclasses import asdict, replace
from datetime import datetime

import numpy as np

from sandbox.engine.dataset import SECONDS_IN, Calendar, Dataset, Variable
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, Points
from sandbox.files.fields import Fields
from sandbox.files.store import Json
from sandbox.scenes.sandbox.model.document import (
    LARGEST_VALUE,
    Document,
    Layer,
    Origin,
    Sizing,
    Tab,
)
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.transform import Transform

DATA_FIELDS = ("title", "story", "source", "subject", "x axis", "y axis", "names", "x", "y")
STEP_FIELDS = (
    *("prompt", "data", "show", "tab", "view", "locked", "excluded", "selected"),
    *("x scale", "y scale", "size by", "my line", "pinned line", "predict at"),
)


def data_record(document: Document) -> Json:
    """What the numbers mean. The caller adds the numbers."""
    data = document.data
    return _said(
        {
            "title": data.title,
            "story": data.note,
            "source": document.source,
            "subject": document.subject,
            "x axis": _variable_record(data.x),
            "y axis": _variable_record(data.y),
            "names": list(document.names),
        }
    )


def read_data(fields: Fields, points: Points) -> Document:
    x, y = _read_variable(fields, "x axis"), _read_variable(fields, "y axis")
    return Document(
        Dataset(points, fields.get("title", ""), x, y, fields.get("story", "")),
        fields.texts("names")[: len(points)],
        fields.get("subject", "point"),
        fields.get("source", ""),
        origin=Origin.SHIPPED,
    )


def step_record(document: Document, data: object) -> Json:
    """How the data is shown."""
    view = document.view
    record = {
        "prompt": document.prompt,
        "data": data,
        "view": view and {"x": [view.x_min, view.x_max], "y": [view.y_min, view.y_max]},
        "excluded": (document.excluded.rows + 1).tolist(),
        "selected": (document.selected.rows + 1).tolist(),
        "x scale": document.x_scale.value if document.transformed else None,
        "y scale": document.y_scale.value if document.transformed else None,
        "size by": None if document.sizing is Sizing.EQUAL else document.sizing.value,
        "tab": document.tab.value,
        "my line": _line_record(document.my_line),
        "pinned line": _line_record(document.pinned),
        "predict at": document.predict_at,
        "locked": document.locked,
    }
    return {**_said(record), "show": [layer.value for layer in Layer if layer in document.layers]}


def read_step(fields: Fields, data: Document) -> Document:
    count = len(data.points)
    x_scale, y_scale = (
        fields.choice("x scale", Transform.PLAIN),
        fields.choice("y scale", Transform.PLAIN),
    )
    document = data.rescaled(x_scale, y_scale)
    return replace(
        document,
        prompt=fields.get("prompt", ""),
        layers=fields.choices("show", Layer) if fields.has("show") else document.layers,
        view=_read_view(fields.group("view", "xy")) if fields.has("view") else document.view,
        locked=fields.get("locked", document.locked),
        excluded=_read_rows(fields, "excluded", count),
        selected=_read_rows(fields, "selected", count),
        sizing=fields.choice("size by", Sizing.EQUAL),
        tab=fields.choice("tab", Tab.PREDICT if fields.has("predict at") else Tab.SHOW),
        my_line=_read_line(fields, "my line"),
        pinned=_read_line(fields, "pinned line"),
        predict_at=_modest(fields, "predict at") if fields.has("predict at") else None,
    )


def _said(record: Json) -> Json:
    return {key: value for key, value in record.items() if value not in (None, "", [], {})}


def _variable_record(variable: Variable) -> Json:
    record: Json = {"name": variable.name, "unit": variable.unit}
    if calendar := variable.calendar:
        record["calendar"] = {**asdict(calendar), "origin": calendar.origin.isoformat()}
    return _said(record)


def _read_variable(data: Fields, key: str) -> Variable:
    fields = data.group(key, ("name", "unit", "calendar"))
    calendar = None
    if fields.has("calendar"):
        dates = fields.group("calendar", ("origin", "unit", "clock_only"))
        if dates.get("unit", "") not in SECONDS_IN:
            raise dates.error("unit", f"must be one of: {', '.join(SECONDS_IN)}")
        try:
            origin = datetime.fromisoformat(dates.get("origin", ""))
        except ValueError:
            raise dates.error("origin", "must be a date such as 2024-01-31") from None
        calendar = Calendar(origin, dates.get("unit", ""), dates.get("clock_only", False))
    return Variable(fields.get("name", ""), fields.get("unit", ""), calendar)


def _line_record(line: Line | None) -> Json | None:
    return {"slope": line.slope, "x": line.anchor_x, "y": line.anchor_y} if line else None


def _read_line(step: Fields, key: str) -> Line | None:
    if not step.has(key):
        return None
    fields = step.group(key, ("slope", "x", "y"))
    return Line(fields.number("slope"), fields.number("x"), fields.number("y"))


def _modest(fields: Fields, key: str) -> float:
    if abs(fields.number(key)) > LARGEST_VALUE:
        raise fields.error(key, "is too large")
    return fields.number(key)


def _read_view(fields: Fields) -> Bounds:
    ends: list[float] = []
    for axis in "xy":
        pair = fields.numbers(axis).tolist()
        if len(pair) != 2 or not 0 < pair[1] - pair[0] < np.inf:
            raise fields.error(axis, "must be two numbers, the lower first")
        ends += pair
    return Bounds(*ends)


def _read_rows(fields: Fields, key: str, count: int) -> RowSet:
    numbers = fields.numbers(key)
    if ((numbers < 1) | (numbers > count) | (numbers % 1 != 0)).any():
        raise fields.error(key, f"must hold row numbers from 1 to {count}")
    return RowSet.of(numbers - 1)
