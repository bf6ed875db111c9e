"""What r and R² do not say."""

from sandbox.scenes.challenge.forger.model import conditions as c
from sandbox.scenes.challenge.forger.model.puzzle import Measured, Puzzle, Trick

PUZZLES = (
    Puzzle(
        key="steep",
        title="Steep, but weak",
        brief="A gym wants a bigger gain from each session. Its lawyer wants the link too loose"
        " to be a promise.",
        x=Measured("Sessions", "a week", 0, 10, "1 2 3 4 5 6 7 8 9"),
        y=Measured("Weight lifted", "kg", 0, 120, "41 42 46 47 50 53 53 57 58"),
        trick=Trick.LIFT,
        most=1,
        wanted=(c.at_least(c.SLOPE, 3.5), c.at_most(c.R, 0.55)),
        nudge="The end points turn the line too easily. You need a big miss for a small turn.",
        idea="Slope is not strength",
        moral="The slope says how much, and r how consistently. A steep line can be loose and a"
        " shallow one tight, yet headlines call either a “strong effect”.",
    ),
    Puzzle(
        key="blur",
        title="Shaky ruler",
        brief="A snack maker wants salt to matter less. The blood pressures are on file, but "
        "who remembers what they ate?",
        x=Measured("Salt", "g a day", 0, 18, "6 6.5 7.5 8 9 10 10.5 11.5 12"),
        y=Measured("Blood pressure", "mmHg", 100, 150, "113 117 118 123 124 130 129 135 137"),
        trick=Trick.SLIDE,
        most=3,
        wanted=(c.at_most(c.SLOPE, 2), c.kept(c.MEAN_X, 0.1)),
        nudge="Spread x out, by as much to the left as to the right.",
        idea="Regression dilution",
        moral="Errors in x spread the points sideways and flatten the slope, even if they "
        "average zero. Studies that rely on remembered diets can understate a link this "
        "way.",
    ),
    Puzzle(
        key="pause",
        title="The pause",
        brief="The lake is warming. Lose a few years, so that a pundit can say it has stopped.",
        x=Measured("Time", "years", 0, 13, "1 2 3 4 5 6 7 8 9 10 11 12"),
        y=Measured(
            "Lake temperature", "°C", 9, 13, "9.8 10 10.1 12 11.1 10.9 11.3 11 11.5 11.2 11.6 11.5"
        ),
        trick=Trick.DELETE,
        most=4,
        wanted=(c.at_most(c.FINE_SLOPE, 0.01),),
        nudge="Which year would you most like the chart to start in?",
        idea="Cherry-picking the start",
        moral="Begin at a freak high and a rising series can look flat for years. When a chart "
        "starts at an odd date, ask what came just before it.",
    ),
    Puzzle(
        key="range",
        title="Too good to keep",
        brief="Discredit the entrance test: lower r. You may delete only students whom the "
        "original line predicted well.",
        x=Measured("Entrance test", "points", 0, 100, "10 20 38 42 46 50 53 57 60 64 80 92"),
        y=Measured("Final mark", "%", 0, 100, "21 27 52 35 48 61 41 56 67 51 73 81"),
        trick=Trick.DELETE,
        most=5,
        wanted=(c.at_most(c.R, 0.5), c.at_most(c.DELETED_MISS, 3)),
        nudge="r compares the misses with the whole spread. Who supplies the spread?",
        idea="Restricted range",
        moral="Narrow the range of x and r tends to fall, though the link is the same. A test "
        "can look useless when it is judged only on the people who passed it.",
    ),
    Puzzle(
        key="extremes",
        title="No middle ground",
        brief="Make R² look better by deleting sleepers, while the predictions get no more "
        "accurate at all.",
        x=Measured("Sleep", "hours", 3, 11, "4 4.5 5 6 6.4 6.8 7.2 7.6 8 9 9.5 10"),
        y=Measured("Memory score", "points", 20, 90, "46 31 48 41 58 47 61 50 67 58 77 64"),
        trick=Trick.DELETE,
        most=6,
        wanted=(c.at_least(c.R2, 0.73), c.at_least(c.S, 8.3), c.kept(c.SLOPE, 0.3)),
        nudge="Which points add misses, but hardly any spread?",
        idea="Extreme groups",
        moral="Keep only the extremes of x and R² tends to rise, though the misses are no "
        "smaller. Comparing the top with the bottom makes a modest link look strong.",
    ),
    Puzzle(
        key="arch",
        title="Nothing to see",
        brief="A ball flies in a perfect arc. Make the machine report no correlation, with the "
        "pattern still plain to see.",
        x=Measured("Distance", "m", 0, 22, "2 4 6 8 10 12 14"),
        y=Measured("Height", "m", 0, 12, "3.6 6.4 8.4 9.6 10 9.6 8.4"),
        trick=Trick.MOVE,
        most=1,
        wanted=(c.near_zero(c.R, 0.05), c.at_least(c.CURVE_R2, 0.97)),
        nudge="What goes up must come down. Where would the ball be next?",
        idea="r sees only straight lines",
        moral="The rise and the fall cancel, so r is near 0 although x all but fixes y. "
        "Anything with a best amount, such as a dose or a temperature, can hide like "
        "this.",
    ),
)
