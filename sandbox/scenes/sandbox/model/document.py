"""Everything on show in the sandbox, and the edits that make one document from another."""

from __future__ import annotations

from dataclasses import dataclass, field, replace
from enum import Enum, StrEnum

from numpy.typing import ArrayLike

from sandbox.engine.dataset import Dataset
from sandbox.engine.line import Line
from sandbox.engine.points import Bounds, Points
from sandbox.memo import memoised
from sandbox.scenes.sandbox.model.rows import RowSet
from sandbox.scenes.sandbox.model.transform import Transform

LARGEST_VALUE = 1e150  # the square of anything much larger overflows
OWN_TITLE = "My points"
EDITED = " (edited)"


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
    X_ON_Y = "x-on-y line"
    ABSOLUTE = "least-absolute line"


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
    MORE = "more"


class Origin(Enum):
    """Where the data can be had again, which decides how carefully a document is kept."""

    SHIPPED = "gallery or lesson"
    EDITED = "edited from the gallery or a lesson"
    FILE = "file"
    HAND = "hand"


@dataclass(frozen=True, slots=True)
class Document:
    data: Dataset = field(default_factory=Dataset)
    names: tuple[str, ...] = ()  # of the first points; later ones have none
    subject: str = "point"
    source: str = ""
    prompt: str = ""
    origin: Origin = Origin.HAND
    locked: bool = False
    excluded: RowSet = field(default_factory=RowSet)
    selected: RowSet = field(default_factory=RowSet)
    x_scale: Transform = Transform.PLAIN
    y_scale: Transform = Transform.PLAIN
    layers: frozenset[Layer] = USUAL_LAYERS
    sizing: Sizing = Sizing.EQUAL
    tab: Tab = Tab.SHOW
    predict_at: float | None = None  # in the data's own units
    # These three are in plotted units, which differ from the data's under ln or √.
    view: Bounds | None = None  # None: around the data
    my_line: Line | None = None  # None: flat across the view
    pinned: Line | None = None

    @property
    def points(self) -> Points:
        return self.data.points

    @property
    def transformed(self) -> bool:
        return (self.x_scale, self.y_scale) != (Transform.PLAIN, Transform.PLAIN)

    @property
    def only_selected(self) -> int | None:
        return int(self.selected.rows[0]) if len(self.selected) == 1 else None

    def name_of(self, row: int) -> str:
        return self.names[row] if row < len(self.names) else ""

    def toggled(self, layer: Layer) -> Document:
        return replace(self, layers=self.layers ^ {layer})

    def selecting(self, rows: RowSet) -> Document:
        return replace(self, selected=rows)

    def with_added(self, x: ArrayLike, y: ArrayLike) -> Document:
        return self._edited(self.points.added(x, y))

    def with_moved(self, rows: ArrayLike, x: ArrayLike, y: ArrayLike) -> Document:
        return self._edited(self.points.moved(rows, x, y))

    def without_selected(self) -> Document:
        gone = self.selected
        return replace(
            self._edited(self.points.removed(gone.rows)),
            names=tuple(name for row, name in enumerate(self.names) if row not in gone),
            excluded=self.excluded.after_deleting(gone),
            selected=RowSet(),
        )

    def cleared(self) -> Document:
        """The axes stay; all that told of the old points goes with them."""
        data = Dataset(Points(), OWN_TITLE, self.data.x, self.data.y)
        bare = replace(self, data=data, names=(), subject="point", source="", prompt="")
        return replace(bare, origin=Origin.HAND, excluded=RowSet(), selected=RowSet())

    @property
    def selection_is_excluded(self) -> bool:
        return bool(self.selected) and _within(self.selected, self.excluded)

    def with_exclusion_toggled(self) -> Document:
        """Exclude the selected points or, if all of them are excluded, bring them back."""
        if self.selection_is_excluded:
            return replace(self, excluded=self.excluded - self.selected)
        return replace(self, excluded=self.excluded | self.selected)

    def rescaled(self, x_scale: Transform, y_scale: Transform) -> Document:
        if (x_scale, y_scale) == (self.x_scale, self.y_scale):
            return self
        return replace(self, x_scale=x_scale, y_scale=y_scale, view=None, my_line=None, pinned=None)

    def swapped(self) -> Document:
        data, view = self.data, self.view
        return replace(
            self,
            data=replace(data, points=data.points.swapped(), x=data.y, y=data.x),
            x_scale=self.y_scale,
            y_scale=self.x_scale,
            view=view and Bounds(view.y_min, view.y_max, view.x_min, view.x_max),
            my_line=None,
            pinned=None,
            predict_at=None,
        )

    def _edited(self, points: Points) -> Document:
        data = replace(self.data, points=points)
        if self.origin in (Origin.HAND, Origin.EDITED):
            return replace(self, data=data)
        # Changed numbers must not pass for the published ones, and the story may no longer hold.
        title = (data.title.removesuffix(EDITED) or "Data") + EDITED
        if self.origin is Origin.FILE:
            return replace(self, data=replace(data, title=title), origin=Origin.HAND)
        return replace(self, data=replace(data, title=title, note=""), origin=Origin.EDITED)


@memoised
def _within(inner: RowSet, outer: RowSet) -> bool:
    return len(inner) <= len(outer) and not inner - outer
