"""Getting past the checks that are meant to catch a forger."""

from sandbox.scenes.challenge.forger.model import conditions as c
from sandbox.scenes.challenge.forger.model.puzzle import Measured, Puzzle, Trick

PUZZLES = (
    Puzzle(
        key="bend",
        title="Straight enough",
        brief="The auditor passes any straight line with a high R². Slip a plain curve past her.",
        x=Measured("Load", "kg", 0, 8, "1 2 3 4 5 6 7"),
        y=Measured("Stretch", "mm", 0, 100, "21 29 40 49 60 69 81"),
        trick=Trick.LIFT,
        most=3,
        wanted=(c.Condition(c.R2, 0.9, 0.93), c.at_least(c.CURVE_GAIN, 85)),
        nudge="A curve’s misses run above, below, above. Start at an end.",
        idea="High R², wrong shape",
        moral="A line can score over 0.9 on points that clearly curve. R² does not test the "
        "shape; a residual plot does. Forecasts beyond the ends suffer most.",
    ),
    Puzzle(
        key="frame",
        title="The frame-up",
        brief="The auditor arrests the point with the biggest miss. Plant one that reverses the"
        " trend, and let an honest one take the blame.",
        x=Measured("Price", "£", 0, 40, "4 5 6 7 8 9 10 11"),
        y=Measured("Rating", "points", 0, 100, "48 53 52 59 60 66 65 74"),
        trick=Trick.ADD,
        most=1,
        wanted=(
            c.at_most(c.SLOPE, -0.3),
            c.at_most(c.FORGED_MISS, 6),
            c.at_least(c.HONEST_MISS, 14),
        ),
        nudge="The longer your lever, the closer the line comes to you.",
        idea="Leverage hides its own miss",
        moral="A far point pulls the line to itself, so its residual is small and honest points"
        " look wrong. Cleaning data by the biggest residual can keep the one real error.",
    ),
    Puzzle(
        key="robust",
        title="The unbreakable line",
        brief="The auditor now uses the robust line, with the least absolute error, which "
        "shrugs off wild values. Turn it downhill anyway.",
        x=Measured("Engine age", "years", 0, 40, "2 3 4 5 6 7 8 9"),
        y=Measured("Oil used", "ml a week", 0, 100, "44 49 50 56 57 63 63 69"),
        trick=Trick.ADD,
        most=1,
        wanted=(c.at_most(c.ROBUST_SLOPE, -0.2),),
        nudge="It does not care how far above or below you are. Try the other direction.",
        idea="Robust only in y",
        moral="The least-absolute line resists a wild y, but one point far enough out in x "
        "still captures it. A slipped decimal point in x gets past this “robust” fit.",
    ),
    Puzzle(
        key="mask",
        title="The accomplice",
        brief="Your fake reading on the right has a huge Cook’s distance. It is sealed in. Hide"
        " it with a second one, and keep the line low.",
        x=Measured("Distance from works", "km", 0, 20, "1 2 3 4 5 6 7 8 9 10 16"),
        y=Measured("Fish caught", "a day", 0, 80, "26 31 30 37 36 43 42 49 48 54 24"),
        trick=Trick.ADD,
        most=1,
        wanted=(c.at_most(c.COOKS, 0.7), c.at_most(c.SLOPE, 0.5), c.at_most(c.S, 11)),
        nudge="Cook’s D asks what changes if one point leaves. What if another stayed in its "
        "place?",
        idea="Masking",
        moral="Remove either fake and the other holds the line, so neither looks decisive. "
        "Checks that drop one point at a time can miss a batch of bad readings.",
    ),
    Puzzle(
        key="little-lies",
        title="Many little lies",
        brief="Conjure a significant trend out of small changes, and leave no point that the "
        "auditor can call an outlier or influential.",
        x=Measured("Mozart heard", "hours", 0, 13, "1 2 3 4 5 6 7 8 9 10 11 12"),
        y=Measured("Puzzle score", "points", 30, 70, "52 45 55 48 46 54 47 53 45 55 48 52"),
        trick=Trick.LIFT,
        most=5,
        wanted=(
            c.at_most(c.P, 0.049),
            c.at_most(c.LONGEST_MOVE, 20),
            c.at_most(c.ODDEST, 2),
            c.at_most(c.INFLUENTIAL, 0),
        ),
        nudge="Look near the ends for points that argue against you, and put them among the rest.",
        idea="Bias leaves no outlier",
        moral="A few modest changes that all lean one way pass every check on single points. "
        "Rechecking only the results that you dislike does the same, with no wish to "
        "cheat.",
    ),
    Puzzle(
        key="anscombe",
        title="The perfect forgery",
        brief="The summary is already in print. Give these data a glaring outlier, and keep "
        "every printed figure.",
        x=Measured("Rainfall", "cm", 2, 16, "4 6 8 9 10 12 14"),
        y=Measured("Harvest", "tonnes", 2, 13, "4.9 7.6 5.2 7.5 9.7 7.4 10.2"),
        trick=Trick.LIFT,
        most=5,
        wanted=(
            c.at_least(c.ODDEST, 5),
            c.kept(c.SLOPE, 0.04),
            c.kept(c.MEAN_Y, 0.1),
            c.kept(c.R, 0.03),
        ),
        nudge="The total of the squares is fixed. Take misses from the others, and give them "
        "all to one.",
        idea="Anscombe’s quartet",
        moral="Very different clouds can share their means, line and r, as Frank Anscombe "
        "showed in 1973. A table of figures cannot stand in for the plot: always look.",
    ),
)
