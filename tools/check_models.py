"""Compare every model's figures with statsmodels', on random data and every pair of scales.

    uv run --with statsmodels tools/check_models.py [CLOUDS]

It prints the fewest digits on which each figure agrees, and fails if any has under nine. R² through
the origin is measured from the flat line on purpose, so it and that model's F are left out.
"""

import sys
from collections import defaultdict
from itertools import product
from math import log10

import numpy as np
import statsmodels.api as sm

from sandbox.engine import Dataset, Points
from sandbox.engine.influence import cooks_distances, influence
from sandbox.engine.models import Model
from sandbox.fit_answer import fit_keys
from sandbox.scenes.sandbox.model.analysis import analyse
from sandbox.scenes.sandbox.model.document import Document
from sandbox.scenes.sandbox.model.transform import Transform

POWERS = {
    Model.LINE: [0, 1],
    Model.ORIGIN: [1],
    Model.QUADRATIC: [0, 1, 2],
    Model.CUBIC: [0, 1, 2, 3],
}
SCALES = {
    "plain": lambda values: values,
    "ln": np.log,
    "log10": np.log10,
    "sqrt": np.sqrt,
    "square": np.square,
    "reciprocal": lambda values: 1 / values,
}
NEEDED = 9


def pairs(model, x, y, x_scale, y_scale, level):
    """Each figure's name, our value and theirs."""
    document = Document.of(Dataset(Points(x, y))).modelled(model)
    named = analyse(document.rescaled(Transform(x_scale), Transform(y_scale))).picked
    ours, keys, powers = named.model, fit_keys(named, level), POWERS[model]
    x, y = SCALES[x_scale](x), SCALES[y_scale](y)
    theirs = sm.OLS(y, x[:, None] ** powers).fit(method="qr")
    terms = ours.terms.values()
    yield "coefficients", [keys["coefficients"][power] for power in powers], theirs.params
    yield "standard errors", [term.se for term in terms], theirs.bse
    yield "t", [term.t for term in terms], theirs.tvalues
    yield "p", [term.p for term in terms], theirs.pvalues
    yield "intervals", [term.interval(level) for term in terms], theirs.conf_int(1 - level)
    yield "df", keys["df"], theirs.df_resid
    yield "SSE and s", [keys["sse"], keys["s"]], [theirs.ssr, theirs.scale**0.5]
    if model is not Model.ORIGIN:
        yield "R²", keys["r2"], theirs.rsquared
        anova = [ours.anova.ssr, keys["f"], ours.anova.p]
        yield "SSR, F and its p", anova, [theirs.ess, theirs.fvalue, theirs.f_pvalue]
    at = np.linspace(x.min(), x.max(), 5)
    predicted = theirs.get_prediction(at[:, None] ** powers)
    yield "predictions", ours.at(at), predicted.predicted_mean
    for new_point in False, True:
        low, high = predicted.conf_int(new_point, 1 - level).T
        yield "bands", ours.band(at, level, new_point=new_point), (high - low) / 2
    pull, far = theirs.get_influence(), int(np.abs(theirs.resid).argmax())
    yield "leverage", ours.leverage(x), pull.hat_matrix_diag
    yield "Cook's distance", cooks_distances(ours, named.points)[far], pull.cooks_distance[0][far]
    deleted = influence(ours, x[far], y[far]).deleted_residual
    without = sm.OLS(np.delete(y, far), np.delete(x, far)[:, None] ** powers).fit(method="qr")
    spread = (without.scale * (1 - pull.hat_matrix_diag[far])) ** 0.5
    yield "deleted residual", deleted, theirs.resid[far] / spread
    if ours.line:
        yield "slope's interval", keys["ci_slope"], theirs.conf_int(1 - level)[-1]
        found = ours.x_from_y(y[0])
        there = theirs.get_prediction(np.array([[found.estimate]]) ** powers)
        yield (
            "x from y",
            [y[0], found.se],
            [*there.predicted_mean, *there.se_obs / abs(keys["slope"])],
        )


def digits(ours, theirs):
    ours, theirs = np.ravel(ours), np.ravel(theirs)
    errors = np.abs(ours - theirs) / np.maximum(np.abs(theirs), 1e-290)
    return -log10(max(errors.max(), 1e-16)) if np.isfinite(errors).all() else 0.0


def main(clouds):
    rng, worst, fits = np.random.default_rng(1), defaultdict(lambda: 16.0), 0
    for _ in range(clouds):
        x = rng.uniform(0.5, 10, rng.integers(8, 200))
        trend = np.polyval(rng.normal(size=4), (x - 5) / 5) + rng.normal(size=len(x))
        y, level = trend - trend.min() + 1, rng.choice([0.8, 0.9, 0.95, 0.99])
        for model, x_scale, y_scale in product(POWERS, SCALES, SCALES):
            fits += 1
            for name, ours, theirs in pairs(model, x, y, x_scale, y_scale, float(level)):
                worst[name] = min(worst[name], digits(ours, theirs))
    for name, agreed in worst.items():
        print(f"{name:20}{agreed:5.1f}")
    print(f"The worst of {fits:,} fits agrees to {min(worst.values()):.1f} digits.")
    return min(worst.values()) < NEEDED


if __name__ == "__main__":
    sys.exit(main(int(sys.argv[1]) if sys.argv[1:] else 20))
