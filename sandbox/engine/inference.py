"""How far to trust a fit: standard errors, t, p, and confidence and prediction bands."""

from dataclasses import dataclass
from enum import Enum
from functools import lru_cache
from math import exp, lgamma, log, log1p, pi

from sandbox.engine.fit import PERFECT_FIT
from sandbox.engine.undefined import Measure, Undefined


class Side(Enum):
    """Which results a test counts as extreme. The values are keys in saved files."""

    BOTH = "two-sided"
    LOWER = "lower"
    HIGHER = "higher"


@dataclass(frozen=True, slots=True)
class Coefficient:
    """One row of the output table."""

    estimate: float
    se: Measure
    degrees_of_freedom: int

    @property
    def t(self) -> Measure:
        if isinstance(self.se, Undefined):
            return self.se
        return self.estimate / self.se if self.se else PERFECT_FIT

    @property
    def p(self) -> Measure:
        t = self.t
        return t if isinstance(t, Undefined) else two_sided_p(t, self.degrees_of_freedom)

    def p_on(self, side: Side) -> Measure:
        p = self.p
        if side is Side.BOTH or isinstance(p, Undefined):
            return p
        return p / 2 if (self.estimate > 0) == (side is Side.HIGHER) else 1 - p / 2

    def interval(self, level: float) -> tuple[float, float] | Undefined:
        if isinstance(self.se, Undefined):
            return self.se
        half = critical_t(level, self.degrees_of_freedom) * self.se
        return self.estimate - half, self.estimate + half


def two_sided_p(t: float, degrees_of_freedom: int) -> float:
    return upper_f(t * t, 1, degrees_of_freedom)


@lru_cache(maxsize=64)
def upper_f(f: float, model_df: int, error_df: int) -> float:
    """The chance of an F at least this large."""
    import mpmath

    if error_df / 2 * log1p(f * model_df / error_df) > 750:
        return 0.0  # below the smallest float, where the series would not finish
    share = error_df / (error_df + model_df * mpmath.mpf(f))
    return float(mpmath.betainc(error_df / 2, model_df / 2, 0, share, regularized=True))


@lru_cache(maxsize=64)
def critical_t(level: float, degrees_of_freedom: int) -> float:
    """The t that holds `level` of Student's distribution between −t and t."""
    df = degrees_of_freedom
    log_peak = lgamma((df + 1) / 2) - lgamma(df / 2) - log(df * pi) / 2
    t = 0.0
    for _ in range(100):  # Newton's method climbs to the root from below, because p is convex
        density = exp(log_peak - (df + 1) / 2 * log1p(t * t / df))
        step = (two_sided_p(t, df) - (1 - level)) / (2 * density)
        t += step
        if abs(step) <= 1e-7 * t:
            break
    return t
