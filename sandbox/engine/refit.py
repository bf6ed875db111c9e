"""What removing points does to any model. `engine.influence` has the line's own rule."""

from typing import NamedTuple

import numpy as np

from sandbox.engine.influence import R_LIMIT, influence
from sandbox.engine.models import Model, fit_model
from sandbox.engine.models.fitted import FittedModel
from sandbox.engine.numbering import Rows
from sandbox.engine.points import Points
from sandbox.engine.undefined import Undefined, or_none


class Refit(NamedTuple):
    before: FittedModel
    after: FittedModel | Undefined
    x: float  # of the removed point at which the prediction moves most
    influential: bool  # only one point can be


def refit_without(kind: Model, points: Points, rows: Rows) -> Refit:
    """For a cloud that has this model."""
    before, after = fit_model(kind, points), fit_model(kind, points.removed(rows))
    assert isinstance(before, FittedModel)
    gone = points.subset(rows)
    unusual = len(rows) == 1 and before.minimises_squares and influence(before, *gone[0]).unusual
    if isinstance(after, Undefined):
        return Refit(before, after, gone[0][0], unusual)
    moves = np.abs(after.at(gone.x) - before.at(gone.x))
    x = gone[int(moves.argmax())][0]
    s, leverage = after.s, after.leverage(np.array([x]))
    moved = not (isinstance(s, Undefined) or isinstance(leverage, Undefined)) and bool(
        moves.max() > s * np.sqrt(leverage[0])
    )
    old, new = or_none(before.r2), or_none(after.r2)
    moved |= old is not None and new is not None and abs(new - old) > R_LIMIT
    return Refit(before, after, x, unusual and moved and not before.perfect)
