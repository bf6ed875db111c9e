"""Version 1 of lessons and the autosave, field for field. docs/file-formats.md describes them.

People have these files, so nothing here may change or depend on the scene's own types.
"""

from dataclasses import dataclass
from datetime import datetime
from math import inf
from typing import Annotated, Any, Literal

from sandbox.files.fields import Constraint, SavedAs

MOST_STEPS = 200

LayerV1 = Literal[
    "best-fit line", "my line", "residuals", "squares", "mean point", "residual plot", "points",
    "numbers", "confidence band", "prediction band", "x-on-y line", "least-absolute line",
]  # fmt: skip
ScaleV1 = Literal["plain", "ln", "sqrt"]
ArrayV1 = tuple[float, ...] | str  # the numbers, or the name of the file that holds them

_UNITS = ("second", "minute", "hour", "day", "year")
_SPAN = Constraint(
    lambda ends: len(ends) == 2 and 0 < ends[1] - ends[0] < inf,
    "must be two numbers, the lower first",
)
_MODEST = Constraint(lambda x: abs(x) <= 1e150, "is too large")
_STEP_COUNT = Constraint(
    lambda s: 0 < len(s) <= MOST_STEPS, f"must list from 1 to {MOST_STEPS} steps"
)


@dataclass(frozen=True)
class CalendarV1:
    origin: Annotated[str, Constraint(datetime.fromisoformat, "must be a date such as 2024-01-31")]
    unit: Annotated[str, Constraint(_UNITS.__contains__, f"must be one of: {', '.join(_UNITS)}")]
    clock_only: bool = False


@dataclass(frozen=True)
class AxisV1:
    name: str = ""
    unit: str = ""
    calendar: CalendarV1 | None = None


@dataclass(frozen=True)
class LineV1:
    slope: float
    x: float
    y: float


@dataclass(frozen=True)
class ViewV1:
    x: Annotated[tuple[float, ...], _SPAN]
    y: Annotated[tuple[float, ...], _SPAN]


@dataclass(frozen=True)
class LabelsV1:
    """What a data set's numbers mean."""

    title: str = ""
    story: str = ""
    source: str = ""
    subject: str = "point"
    x_axis: Annotated[AxisV1, SavedAs("x axis")] = AxisV1()
    y_axis: Annotated[AxisV1, SavedAs("y axis")] = AxisV1()
    names: tuple[str, ...] = ()


@dataclass(frozen=True)
class DisplayV1:
    """How a data set is shown. None leaves a choice to the data set."""

    prompt: str = ""
    data: Any = None
    view: ViewV1 | None = None
    x_scale: Annotated[ScaleV1, SavedAs("x scale")] = "plain"
    y_scale: Annotated[ScaleV1, SavedAs("y scale")] = "plain"
    size_by: Annotated[Literal["equal", "leverage", "cook"], SavedAs("size by")] = "equal"
    tab: Literal["show", "table", "predict", "output", "words", "more"] | None = None
    my_line: Annotated[LineV1 | None, SavedAs("my line")] = None
    pinned_line: Annotated[LineV1 | None, SavedAs("pinned line")] = None
    predict_at: Annotated[float | None, SavedAs("predict at"), _MODEST] = None
    locked: bool | None = None
    show: tuple[LayerV1, ...] | None = None


@dataclass(frozen=True)
class LessonDataV1(LabelsV1):
    x: tuple[float, ...] = ()
    y: tuple[float, ...] = ()


@dataclass(frozen=True)
class StepV1(DisplayV1):
    data: str = ""  # a key of the lesson's data, or of the gallery
    excluded: tuple[float, ...] = ()  # row numbers, from 1
    selected: tuple[float, ...] = ()


@dataclass(frozen=True, kw_only=True)
class LessonV1:
    title: str = "Lesson"
    steps: Annotated[tuple[StepV1, ...], _STEP_COUNT]
    data: dict[str, LessonDataV1] | None = None


@dataclass(frozen=True)
class EditsV1:
    slots: ArrayV1
    gone: ArrayV1
    x: ArrayV1
    y: ArrayV1


@dataclass(frozen=True, kw_only=True)
class SavedDataV1(LabelsV1):
    x: ArrayV1
    y: ArrayV1
    edits: EditsV1 | None = None


@dataclass(frozen=True, kw_only=True)
class DocumentV1(DisplayV1):
    data: SavedDataV1
    rows: dict[str, str]  # "excluded" and "selected": a bit a row, compressed, in base64
    origin: Literal["gallery or lesson", "edited from the gallery or a lesson", "file", "hand"]


@dataclass(frozen=True)
class SavedLessonV1:
    title: str
    open: bool
    steps: tuple[DocumentV1, ...]


@dataclass(frozen=True)
class AutosaveV1:
    stamp: str
    document: Annotated[DocumentV1, SavedAs("board")]
    saved: Annotated[tuple[DocumentV1, ...], SavedAs("shelf")]
    lessons: tuple[SavedLessonV1, ...]
    drafts: int  # how many of the lessons, from the first, were written here
    step: int | None
