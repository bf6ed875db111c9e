"""What the glossary says."""

from typing import NamedTuple


class Term(NamedTuple):
    title: str
    formula: str
    meaning: str
    scene: str  # where it can be seen at work


TERMS = {
    "residual": Term(
        "Residual",
        "e = y − ŷ",
        "One point’s miss: its y, less the y that the line predicts at its x. It is measured "
        "straight up or down, and is positive above the line and negative below.",
        "playground",
    ),
    "sse": Term(
        "SSE",
        "SSE = Σe²",
        "The sum of squared errors: draw a square on every residual and add up the areas. The "
        "least-squares line is the line that makes this total smallest.",
        "playground",
    ),
    "r2": Term(
        "R²",
        "R² = 1 − SSE / SST",
        "The share of the flat line’s squares (SST) that a line gets rid of. It is 1 for a perfect "
        "fit, 0 for the flat line at ȳ, and negative for a line that is worse than flat.",
        "playground",
    ),
    "normal_equations": Term(
        "Normal equations",
        "Σe = 0  and  Σxe = 0",
        "The two conditions that hold where SSE is least: the residuals add up to zero, and have "
        "no tilt left along x. Solving them gives the slope and intercept with no searching.",
        "witness",
    ),
    "leverage": Term(
        "Leverage",
        "h = 1/n + (x − x̄)² / Σ(x − x̄)²",
        "How hard a point can pull the line towards itself. It depends on x alone: the further "
        "from x̄, the longer the lever. Here, above 4/n counts as high.",
        "lever",
    ),
    "influential": Term(
        "Influential point",
        "Remove it, and compare the fits",
        "Removing it changes the slope, the intercept or r substantially. Here: an outlier or "
        "high-leverage point that moves the slope or the height at x̄ by over one standard error, "
        "or r by over 0.1. Cook’s D measures the line’s move, but can miss such a point.",
        "lever",
    ),
}

CREDIT = "Legendre published least squares in 1805. Gauss tied it to probability in 1809."
