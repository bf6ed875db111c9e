"""What to fit: which columns, on which scales, with which model, and without which rows."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from sandbox.engine.models import Model
from sandbox.engine.rows import RowSet
from sandbox.scenes.sandbox.model.transform import PLAIN_SCALES, Scales, Transform


class Fitting(NamedTuple):
    """A model on a pair of scales."""

    model: Model
    scales: Scales


@dataclass(frozen=True, slots=True)
class Spec:
    x: int = 0  # these four are keys of the table's columns
    y: int = 1
    label: int | None = None  # the text that names the points
    group: int | None = None  # the category that parts them
    focus: str | None = None  # the name of the group that is picked
    x_scale: Transform = Transform.PLAIN
    y_scale: Transform = Transform.PLAIN
    model: Model = Model.LINE
    excluded: RowSet = field(default_factory=RowSet)

    @property
    def in_use(self) -> set[int]:
        return {key for key in (self.x, self.y, self.label, self.group) if key is not None}

    @property
    def transformed(self) -> bool:
        return self.scales != PLAIN_SCALES

    @property
    def scales(self) -> Scales:
        return self.x_scale, self.y_scale

    @property
    def fitting(self) -> Fitting:
        return Fitting(self.model, self.scales)

    def fitted_by(self, fitting: Fitting) -> "Spec":
        x_scale, y_scale = fitting.scales
        return replace(self, model=fitting.model, x_scale=x_scale, y_scale=y_scale)
