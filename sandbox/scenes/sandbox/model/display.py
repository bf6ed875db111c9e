"""How a document is shown: none of it changes the fit."""

from dataclasses import dataclass, field
from enum import Enum, StrEnum

from sandbox.engine.inference import Side
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds
from sandbox.engine.rows import RowSet
from sandbox.scenes.sandbox.model.spec import Fitting

LEVELS = 0.5, 0.9999  # the least and the most
MOST_PINS = 4
LONGEST_PROMPT = 300  # as typed; the caption has room for it at every window size


class Layer(StrEnum):
    """Something that can be hidden. The values are its keys in saved files, and are never shown."""

    BEST = "best-fit line"
    MINE = "my line"
    RESIDUALS = "residuals"
    SQUARES = "squares"
    MEAN = "mean point"
    RESIDUAL_PLOT = "residual plot"
    POINTS = "points"
    NUMBERS = "numbers"
    CONFIDENCE = "confidence band"
    PREDICTION = "prediction band"


USUAL_LAYERS = frozenset(
    {Layer.POINTS, Layer.BEST, Layer.RESIDUALS, Layer.SQUARES, Layer.RESIDUAL_PLOT, Layer.NUMBERS}
)


class Sizing(Enum):
    EQUAL = "equal"
    LEVERAGE = "leverage"
    COOKS = "cook"


class Tab(Enum):
    SHOW = "show"
    TABLE = "table"
    PREDICT = "predict"
    OUTPUT = "output"
    WORDS = "words"
    TEST = "test"
    ANOVA = "anova"


class LowerPlot(Enum):
    """How the residuals are shown."""

    AGAINST_X = "x"
    AGAINST_FITTED = "fitted"
    HISTOGRAM = "histogram"
    NORMAL = "normal"


@dataclass(frozen=True, slots=True)
class Sort:
    key: int  # of a column
    descending: bool = False


@dataclass(frozen=True, slots=True)
class Display:
    prompt: str = ""
    locked: bool = False
    selected: RowSet = field(default_factory=RowSet)
    ticked: frozenset[int] = frozenset()  # columns not in use that lessons and exports take along
    layers: frozenset[Layer] = USUAL_LAYERS
    sizing: Sizing = Sizing.EQUAL
    tab: Tab = Tab.SHOW
    level: float = 0.95  # of every band and interval
    side: Side = Side.BOTH  # of the slope's test
    lower: LowerPlot = LowerPlot.AGAINST_X
    sort: Sort | None = None  # of the table's rows; None: as they came
    predict_at: float | None = None  # in the data's own units
    predict_from_y: float | None = None  # likewise; while it is set, x is what is predicted
    pins: tuple[Fitting, ...] = ()  # other models, drawn for comparison
    plain_axes: bool = False  # a fit on other scales is drawn as a curve on the data's own
    named: bool = False  # equations use the variables' names
    fine_grid: bool = False
    # The view is in the axes' units, and the lines in the fit's.
    view: Bounds | None = None  # None: around the data
    my_line: Line | None = None  # None: flat across the view
    pinned: Line | None = None
