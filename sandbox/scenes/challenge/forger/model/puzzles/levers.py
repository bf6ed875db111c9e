"""What one point can do to the line."""

from sandbox.scenes.challenge.forger.model import conditions as c
from sandbox.scenes.challenge.forger.model.puzzle import Measured, Puzzle, Trick

PUZZLES = (
    Puzzle(
        key="thumb",
        title="Thumb on the scale",
        brief="A tutor wants proof that lessons raise marks. Make the machine’s line climb, "
        "with as small a change as you can.",
        x=Measured("Tutoring", "hours", 0, 12, "1 2 2.5 3 4 4.5 5 6 11"),
        y=Measured("Exam mark", "%", 0, 100, "55 48 60 52 57 46 58 51 54"),
        trick=Trick.LIFT,
        most=1,
        wanted=(c.at_least(c.SLOPE, 2),),
        nudge="Try the same small move on different points. Which has the longest arm?",
        idea="Leverage",
        moral="The further a point is from the mean x, the more it turns the line. One unusual "
        "pupil, patient or country can supply a whole trend.",
    ),
    Puzzle(
        key="lift",
        title="A rising tide",
        brief="A landlord wants every predicted rent to go up, with no change in the price of "
        "an extra square metre.",
        x=Measured("Floor area", "m²", 20, 120, "30 38 46 52 70 86 96 102 110"),
        y=Measured("Rent", "£ a month", 0, 2000, "480 590 610 730 800 1010 1060 1170 1200"),
        trick=Trick.LIFT,
        most=1,
        wanted=(c.at_least(c.MEAN_Y, 930), c.kept(c.SLOPE, 0.4)),
        nudge="A see-saw does not tip when you push on its middle.",
        idea="The point of means",
        moral="The line passes through (x̄, ȳ), so a point at x̄ lifts it without turning it. A"
        " typo there leaves the slope looking right and shifts every prediction.",
    ),
    Puzzle(
        key="bad-day",
        title="One bad week",
        brief="An agency wants a tight link between adverts and sales. Lose one week’s figures.",
        x=Measured("Adverts", "£100s", 0, 14, "1 2 3 4 5 6 7 8 9 13"),
        y=Measured("Sales", "£1,000s", 0, 60, "12 17 17 24 45 29 35 36 43 27"),
        trick=Trick.DELETE,
        most=1,
        wanted=(c.at_least(c.R, 0.8),),
        nudge="The longest miss is not always the one that does most harm.",
        idea="Dropping the outlier",
        moral="One awkward point can hold r down, and it need not be the biggest miss. Dropping"
        " it is honest only with a reason other than the result, and if you say so.",
    ),
    Puzzle(
        key="see-saw",
        title="Rewrite the past",
        brief="Investors want a big forecast for month 14, but the recent months are sealed. "
        "Only the old books are yours.",
        x=Measured("Month", "since launch", 0, 15, "1 2 3 4 5 6 7 8"),
        y=Measured("Customers", "hundreds", 0, 100, "40 44 42 47 46 51 50 54"),
        trick=Trick.LIFT,
        most=1,
        wanted=(c.at_least(c.forecast(14, "Month 14 forecast"), 80),),
        nudge="To raise the far end of a see-saw, what do you do to the near end?",
        idea="The low base",
        moral="Making the past worse makes the future look better, and the effect grows the "
        "further you extrapolate. Beware of growth measured from a bad year.",
        sealed=(4, 5, 6, 7),
    ),
    Puzzle(
        key="far-point",
        title="A friend far away",
        brief="This blob shows next to nothing. Invent one town that makes it look like a law, "
        "and leave the slope alone.",
        x=Measured("Cafés", "per town", 0, 50, "3 4 5 6 7 8 9 10 11"),
        y=Measured("Patents", "a year", 0, 50, "7 11 4 9 13 6 12 8 13"),
        trick=Trick.ADD,
        most=1,
        wanted=(c.at_least(c.R2, 0.8), c.kept(c.SLOPE, 0.1)),
        nudge="A point on the line does not turn it. How far along it can you go?",
        idea="R² from one point",
        moral="A far point on the trend leaves the line alone and inflates R². One capital city"
        " among villages makes almost any two totals look linked.",
    ),
    Puzzle(
        key="about-face",
        title="About face",
        brief="The fertiliser seems to help. Its rival wants the opposite, and a better fit "
        "than the truth has.",
        x=Measured("Fertiliser", "g per pot", 0, 40, "3 4 5 6 7 8 9 10"),
        y=Measured("Height", "cm", 0, 60, "41 46 40 47 44 50 45 49"),
        trick=Trick.MOVE,
        most=1,
        wanted=(c.at_most(c.SLOPE, -0.3), c.at_least(c.R2, 0.65)),
        nudge="From far enough away, the whole cloud is a single dot, and two dots make a line.",
        idea="An influential point",
        moral="Take this point out and the slope changes sign. A high R² does not say that most"
        " points follow the line, so look at the plot before you trust it.",
    ),
)
