"""The models that can be fitted, each behind one interface. A new one is a file and a line here."""

from collections.abc import Callable
from enum import StrEnum
from functools import partial

from sandbox.engine.models.curve import fit_curve
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.models.origin import fit_through_origin
from sandbox.engine.models.other_lines import fit_least_absolute, fit_x_on_y
from sandbox.engine.models.straight import fit_line
from sandbox.engine.points import Points
from sandbox.engine.undefined import Undefined
from sandbox.memo import memoised


class Model(StrEnum):
    """The values are keys in saved files and on the command line, and are never shown."""

    LINE = "line"
    ORIGIN = "origin"
    QUADRATIC = "quadratic"
    CUBIC = "cubic"
    X_ON_Y = "x on y"
    ABSOLUTE = "least absolute"

    @property
    def shape(self) -> str:
        return "curve" if self in (Model.QUADRATIC, Model.CUBIC) else "line"


LEAST_SQUARES = Model.LINE, Model.ORIGIN, Model.QUADRATIC, Model.CUBIC
_FITTERS: dict[Model, Callable[[Points], FittedModel | Undefined]] = {
    Model.LINE: fit_line,
    Model.ORIGIN: fit_through_origin,
    Model.QUADRATIC: partial(fit_curve, 2),
    Model.CUBIC: partial(fit_curve, 3),
    Model.X_ON_Y: fit_x_on_y,
    Model.ABSOLUTE: fit_least_absolute,
}


@memoised
def fit_model(model: Model, points: Points) -> FittedModel | Undefined:
    return _FITTERS[model](points)
