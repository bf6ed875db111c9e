"""What the glossary says."""

from typing import NamedTuple


class Term(NamedTuple):
    title: str
    formula: str
    meaning: str
    scene: str  # where it can be seen at work


TERMS = {
    "slope": Term(
        "Slope",
        "rise ÷ run",
        "How much the predicted y changes for each extra 1 of x. It is the coefficient of x, and "
        "is in units of y for each unit of x.",
        "playground",
    ),
    "intercept": Term(
        "Intercept",
        "ŷ at x = 0",
        "The predicted y where x is 0. It sets the height of the line, and may mean nothing by "
        "itself if no point has an x near 0.",
        "playground",
    ),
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
    "s": Term(
        "s",
        "s = √(SSE / df)",
        "The standard deviation of the residuals: the size of a typical miss, in the units of y.",
        "sandbox",
    ),
    "mean": Term(
        "Mean point",
        "(x̄, ȳ)",
        "The average x and the average y. The least-squares line always passes through it.",
        "lever",
    ),
    "spread": Term(
        "sx and sy",
        "sx = √(Σ(x − x̄)² / (n − 1))",
        "The standard deviations of x and of y: how far a value typically is from its mean. The "
        "slope is r × sy / sx.",
        "sandbox",
    ),
    "r": Term(
        "r",
        "r = slope × sx / sy",
        "The correlation: the direction and strength of a linear pattern, from −1 to 1. Here 0.8 "
        "is called strong, 0.5 moderate and 0.2 weak. A curve can have a high r too, so look at "
        "the plot.",
        "sandbox",
    ),
    "r2": Term(
        "R²",
        "R² = 1 − SSE / SST",
        "The share of the flat line’s squares (SST) that a line gets rid of. It is 1 for a perfect "
        "fit, 0 for the flat line at ȳ, and negative for a line that is worse than flat.",
        "playground",
    ),
    "extrapolation": Term(
        "Extrapolation",
        "A prediction outside the data",
        "Using the line beyond the smallest or largest x. No point there says that the pattern "
        "goes on.",
        "sandbox",
    ),
    "bands": Term(
        "Bands",
        "ŷ ± t* × its standard error",
        "At each x, the narrow confidence band is an interval for the mean y. The wide prediction "
        "band is for one new point, which has its own scatter too.",
        "sandbox",
    ),
    "histogram": Term(
        "Histogram",
        "Residuals, counted by size",
        "The t test assumes roughly normal residuals: one hump near 0, with no long tail and no "
        "outlier.",
        "sandbox",
    ),
    "normal": Term(
        "Normal plot",
        "Sorted residuals against normal scores",
        "Normal residuals lie near a straight line. A bend means skew, and a stray end is an "
        "outlier.",
        "sandbox",
    ),
    "scale": Term(
        "Transforming",
        "ln, log₁₀, √, squared or 1/x",
        "A new scale can straighten a curve. The log of y straightens y = a·bˣ, and logs of both "
        "straighten a power law. R² on one scale of y does not compare with R² on another.",
        "sandbox",
    ),
    "simpson": Term(
        "Simpson’s paradox",
        "The groups and the whole disagree",
        "The line rises within every group, yet falls when they are pooled, or the other way "
        "round. The pooled line also follows the gaps between the groups.",
        "sandbox",
    ),
    "se": Term(
        "Standard error",
        "SE = s / √Σ(x − x̄)²",
        "How far the slope of a sample like this typically is from the true slope. More points, "
        "less scatter and a wider range of x all make it smaller.",
        "samples",
    ),
    "df": Term(
        "df",
        "df = n − 2 for a line",
        "Degrees of freedom: the number of points, less the coefficients that were fitted. A line "
        "can always pass through two points, so only the rest tell of the scatter.",
        "sandbox",
    ),
    "interval": Term(
        "Confidence interval",
        "slope ± t* × SE",
        "The true slopes that the data make plausible. At the 95% level, about 95 samples in 100 "
        "give an interval that holds the true slope.",
        "samples",
    ),
    "t": Term(
        "t",
        "t = slope / SE",
        "How many standard errors the slope is from 0. The further, the harder it is to put down "
        "to chance.",
        "sandbox",
    ),
    "p": Term(
        "p-value",
        "How often chance does as much",
        "If the true slope were 0, the chance of a slope at least as extreme as this one. A "
        "two-sided test counts both directions, and a one-sided test only the one that you chose "
        "beforehand.",
        "sandbox",
    ),
    "shuffle": Term(
        "Shuffle test",
        "Deal y out again, and refit",
        "Shuffling y breaks any link with x, so the slopes that it gives are only chance. The "
        "share that are as extreme as yours estimates p.",
        "sandbox",
    ),
    "resample": Term(
        "Bootstrap",
        "Resample the points, and refit",
        "Draw n of your n points at random, with repeats, many times. The middle 95% of their "
        "slopes is a 95% interval for the true slope.",
        "sandbox",
    ),
    "anova": Term(
        "ANOVA",
        "SST = SSR + SSE",
        "The analysis of variance splits sums of squares (SS). The flat line’s total, SST, is the "
        "part that the model accounts for, SSR, plus the part left over, SSE.",
        "sandbox",
    ),
    "f": Term(
        "F and MS",
        "F = MSR / MSE, where MS = SS / df",
        "The mean square that the model accounts for, over the one that is left. Chance alone "
        "gives about 1. For a line, F = t².",
        "sandbox",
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
