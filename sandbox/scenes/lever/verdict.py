"""What the free point is, and why."""

from sandbox.engine.influence import high_leverage_limit
from sandbox.engine.undefined import or_none
from sandbox.scenes.common.removal import effect
from sandbox.scenes.lever.model import Lever
from sandbox.ui.digits import Digits
from sandbox.ui.numbers import fixed


def verdict(lever: Lever) -> str:
    point = lever.influence
    without = f"Without it, {effect(lever.removal, Digits.of(lever.points))}."
    if lever.influential:
        kinds = ["an outlier"] * point.outlier + ["high leverage"] * point.high_leverage
        return f"Influential ({' with '.join(kinds)}). {without}"
    if point.outlier:
        errors = fixed(abs(or_none(point.deleted_residual) or 0.0), 1)
        return f"An outlier, {errors} standard errors off the rest, but not influential. {without}"
    if point.high_leverage:
        limit = fixed(high_leverage_limit(len(lever.points)), 2)
        return f"High leverage (over 4/n = {limit}), but not influential. {without}"
    return "Ordinary: near the trend, and not far out in x. Drag the pink point anywhere."
