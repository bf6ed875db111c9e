"""What lessons and saved work write alike. docs/file-formats.md describes the fields."""

from dataclasses import astuple, dataclass, replace
from datetime import UTC, datetime
from math import inf
from typing import TYPE_CHECKING, Annotated, Any, Literal, TypeVar

from sandbox.engine.dataset import SECONDS_IN, Calendar, Variable
from sandbox.engine.inference import Side
from sandbox.engine.line import Line
from sandbox.engine.models import Model
from sandbox.engine.points import LARGEST_VALUE, Bounds, Floats
from sandbox.files.fields import Constraint, SavedAs
from sandbox.scenes.sandbox.model.display import LEVELS, MOST_PINS, Layer, LowerPlot, Sizing, Tab
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.spec import Fitting
from sandbox.scenes.sandbox.model.transform import Transform

MOST_INLINE = 1000  # in saved work, a longer list is an attachment
_SPAN = Constraint(
    lambda ends: len(ends) == 2 and 0 < ends[1] - ends[0] < inf,
    "must be two numbers, the lower first",
)
_MODEST = Constraint(lambda x: abs(x) <= LARGEST_VALUE, "is too large")
_LEVEL = Constraint(
    lambda level: LEVELS[0] <= level <= LEVELS[1], f"must be from {LEVELS[0]} to {LEVELS[1]}"
)
# Version 1 had a tab for the scales and other lines, which are now on the plot itself.
_TABS = {tab.value: tab for tab in Tab} | {"more": Tab.SHOW}
_TAB = Constraint(_TABS.__contains__, f"must be one of: {', '.join(tab.value for tab in Tab)}")
_TIME_UNIT = Constraint(SECONDS_IN.__contains__, f"must be one of: {', '.join(SECONDS_IN)}")
_FEW_PINS = Constraint(lambda pins: len(pins) <= MOST_PINS, f"can have at most {MOST_PINS}")
_SHOWN_MODELS = {"x-on-y line": Model.X_ON_Y, "least-absolute line": Model.ABSOLUTE}  # are pinned
if TYPE_CHECKING:
    Shown = str
else:
    Shown = Literal[(*(layer.value for layer in Layer), *_SHOWN_MODELS)]


def _moment(text: str) -> datetime:
    """With no time zone, as every date in a table is: one that names its zone becomes UTC."""
    moment = datetime.fromisoformat(text)
    return moment.astimezone(UTC).replace(tzinfo=None) if moment.tzinfo else moment


@dataclass(frozen=True)
class CalendarRecord:
    origin: Annotated[str, Constraint(_moment, "must be a date such as 2024-01-31")]
    unit: Annotated[str, _TIME_UNIT]
    clock_only: bool = False


@dataclass(frozen=True)
class VariableRecord:
    name: str = ""
    unit: str = ""
    calendar: CalendarRecord | None = None

    def variable(self) -> Variable:
        dates = self.calendar
        calendar = Calendar(_moment(dates.origin), dates.unit, dates.clock_only) if dates else None
        return Variable(self.name, self.unit, calendar)


@dataclass(frozen=True)
class AboutRecord:
    title: str = ""
    story: str = ""
    source: str = ""
    subject: str = "point"

    def describing(self, document: Document) -> Document:
        return replace(
            document, title=self.title, story=self.story, credit=self.source, subject=self.subject
        )


@dataclass(frozen=True)
class LineRecord:
    slope: float
    x: float
    y: float


@dataclass(frozen=True)
class ViewRecord:
    x: Annotated[tuple[float, ...], _SPAN]
    y: Annotated[tuple[float, ...], _SPAN]


@dataclass(frozen=True)
class PinRecord:
    model: Model = Model.LINE
    x_scale: Annotated[Transform, SavedAs("x scale")] = Transform.PLAIN
    y_scale: Annotated[Transform, SavedAs("y scale")] = Transform.PLAIN


@dataclass(frozen=True)
class DisplayRecord:
    """The scales and the display. None leaves a choice to the data set."""

    prompt: str = ""
    view: ViewRecord | None = None
    x_scale: Annotated[Transform, SavedAs("x scale")] = Transform.PLAIN
    y_scale: Annotated[Transform, SavedAs("y scale")] = Transform.PLAIN
    model: Model = Model.LINE
    level: Annotated[float, _LEVEL] = 0.95
    side: Side = Side.BOTH
    lower_plot: Annotated[LowerPlot, SavedAs("lower plot")] = LowerPlot.AGAINST_X
    size_by: Annotated[Sizing, SavedAs("size by")] = Sizing.EQUAL
    tab: Annotated[str, _TAB] | None = None
    my_line: Annotated[LineRecord | None, SavedAs("my line")] = None
    pinned_line: Annotated[LineRecord | None, SavedAs("pinned line")] = None
    predict_at: Annotated[float | None, SavedAs("predict at"), _MODEST] = None
    locked: bool | None = None
    show: tuple[Shown, ...] | None = None
    predict_from_y: Annotated[float | None, SavedAs("predict from y"), _MODEST] = None
    pins: Annotated[tuple[PinRecord, ...], SavedAs("pinned models"), _FEW_PINS] = ()
    plain_axes: Annotated[bool, SavedAs("plain axes")] = False
    named: Annotated[bool, SavedAs("named equation")] = False
    fine_grid: Annotated[bool, SavedAs("fine grid")] = False

    def displaying(self, data: Document) -> Document:
        document = data.rescaled(self.x_scale, self.y_scale).modelled(self.model)
        usual, shown = document.display, self.show or ()
        pins = [Fitting(pin.model, (pin.x_scale, pin.y_scale)) for pin in self.pins]
        pins += [
            Fitting(m, document.spec.scales) for key, m in _SHOWN_MODELS.items() if key in shown
        ]
        layers = frozenset(layer for layer in Layer if layer in shown)
        return document.showing(
            prompt=self.prompt,
            layers=usual.layers if self.show is None else layers,
            pins=tuple(dict.fromkeys(pins))[-MOST_PINS:],
            plain_axes=self.plain_axes and document.spec.transformed,
            predict_from_y=self.predict_from_y,
            named=self.named,
            fine_grid=self.fine_grid,
            view=Bounds(*map(float, self.view.x + self.view.y)) if self.view else usual.view,
            locked=usual.locked if self.locked is None else self.locked,
            sizing=self.size_by,
            tab=_TABS[
                self.tab
                or ("show" if self.predict_at is self.predict_from_y is None else "predict")
            ],
            level=self.level,
            side=self.side,
            lower=self.lower_plot,
            my_line=Line(*astuple(self.my_line)) if self.my_line else None,
            pinned=Line(*astuple(self.pinned_line)) if self.pinned_line else None,
            predict_at=self.predict_at,
        )


V = TypeVar("V", bound=VariableRecord)
D = TypeVar("D", bound=DisplayRecord)


def variable_record(record: type[V], variable: Variable, **more: Any) -> V:
    dates = variable.calendar
    calendar = (
        CalendarRecord(dates.origin.isoformat(), dates.unit, dates.clock_only) if dates else None
    )
    return record(variable.name, variable.unit, calendar, **more)


def display_record(record: type[D], document: Document, **more: Any) -> D:
    display, view = document.display, document.display.view
    return record(
        prompt=display.prompt,
        view=ViewRecord((view.x_min, view.x_max), (view.y_min, view.y_max)) if view else None,
        x_scale=document.spec.x_scale,
        y_scale=document.spec.y_scale,
        size_by=display.sizing,
        tab=display.tab.value,
        model=document.spec.model,
        level=display.level,
        side=display.side,
        lower_plot=display.lower,
        my_line=LineRecord(*astuple(display.my_line)) if display.my_line else None,
        pinned_line=LineRecord(*astuple(display.pinned)) if display.pinned else None,
        predict_at=display.predict_at,
        locked=display.locked,
        show=tuple(layer for layer in Layer if layer in display.layers),
        predict_from_y=display.predict_from_y,
        pins=tuple(PinRecord(pin.model, *pin.scales) for pin in display.pins),
        plain_axes=display.plain_axes,
        named=display.named,
        fine_grid=display.fine_grid,
        **more,
    )


def listed(values: Floats) -> tuple[float | None, ...]:
    """JSON has no NaN, so an empty cell is null."""
    return tuple(value if value == value else None for value in values.tolist())
