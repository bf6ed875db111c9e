"""Significance, groups and selection."""

from sandbox.scenes.challenge.forger.model import conditions as c
from sandbox.scenes.challenge.forger.model.puzzle import Measured, Puzzle, Trick

PUZZLES = (
    Puzzle(
        key="bury",
        title="Reasonable doubt",
        brief="The noise does cost sleep, and the airport knows it. Keep the slope, but make it"
        " “not significant”.",
        x=Measured("Night flights", "an hour", 0, 10, "1 2 3 4 5 6 7 8 9"),
        y=Measured("Sleep lost", "minutes", 0, 90, "22 28 26 34 35 36 44 43 49"),
        trick=Trick.LIFT,
        most=1,
        wanted=(c.at_least(c.P, 0.06), c.kept(c.SLOPE, 0.2)),
        nudge="p weighs the slope against the scatter. Add scatter where it cannot turn the line.",
        idea="No proof is not no effect",
        moral="The estimated effect is as big as ever; only the noise grew. “Not significant” "
        "is often reported as “no effect”, when it may mean a small or noisy study.",
    ),
    Puzzle(
        key="copies",
        title="Copy and paste",
        brief="The trial just missed significance. Pad it with look-alike patients, without "
        "making the link any stronger.",
        x=Measured("Dose", "mg", 0, 100, "12 28 42 58 72 88"),
        y=Measured("Relief", "points", 0, 100, "36 55 34 62 52 74"),
        trick=Trick.ADD,
        most=4,
        wanted=(c.at_most(c.P, 0.049), c.at_most(c.R, 0.74), c.at_most(c.FURTHEST, 3)),
        nudge="Click on real points to copy them. Some copies raise r and some lower it.",
        idea="Counting twice",
        moral="At the same r, more points give a smaller p, and the machine takes each as new "
        "evidence. Treating ten readings of one mouse as ten mice is this mistake.",
    ),
    Puzzle(
        key="cancel",
        title="It all evens out",
        brief="Make the tonic lift the young and floor the old, while the trial as a whole "
        "finds nothing.",
        x=Measured("Tonic", "ml a day", 0, 10, "1 2.5 4 6 7.5 9 3 3.8 4.6 5.4 6.2 7"),
        y=Measured("Energy", "points", 0, 100, "56 61 57 62 58 61 45 41 46 42 46 43"),
        trick=Trick.LIFT,
        most=3,
        wanted=(
            c.at_least(c.group_slope(0, "Young"), 2),
            c.at_most(c.group_slope(1, "Old"), -2),
            c.near_zero(c.SLOPE, 0.2),
        ),
        nudge="The group that is spread wider in x has more say. The other must slope harder.",
        idea="Effects that cancel",
        moral="A flat line overall can hide groups that go opposite ways, which is called an "
        "interaction. “No effect on average” does not mean no effect on anyone.",
        groups=("Young", "Old"),
    ),
    Puzzle(
        key="berkson",
        title="The casting call",
        brief="Looks and talent are unrelated here. Send some actors home, so that both "
        "averages rise and the two seem opposed.",
        x=Measured("Looks", "out of 100", 0, 100, "15 18 22 32 38 48 52 55 68 78 82 86"),
        y=Measured("Talent", "out of 100", 0, 100, "20 78 46 28 88 58 14 76 44 86 22 56"),
        trick=Trick.DELETE,
        most=5,
        wanted=(c.at_most(c.R, -0.4), c.at_least(c.MEAN_X, 55), c.at_least(c.MEAN_Y, 55)),
        nudge="An agent keeps anyone with looks or with talent. Who is left out?",
        idea="Berkson’s paradox",
        moral="Select on either of two merits and they look opposed among those chosen. "
        "Hospital patients, admitted students and film stars are all samples of this "
        "kind.",
    ),
    Puzzle(
        key="galton",
        title="Back to average",
        brief="Make tall parents’ children look far more ordinary, while children are as tall, "
        "and as varied, as before.",
        x=Measured("Parents’ height", "cm", 150, 190, "156 160 163 167 170 173 177 180 184"),
        y=Measured("Child’s height", "cm", 150, 190, "157 159 165 166 171 172 178 179 183"),
        trick=Trick.LIFT,
        most=3,
        wanted=(c.at_most(c.SLOPE, 0.55), c.kept(c.SPREAD_Y, 0.3), c.kept(c.MEAN_Y, 0.4)),
        nudge="What if two children changed places?",
        idea="Regression to the mean",
        moral="With equal spreads the slope is r, so extremes predict less extreme values "
        "though nothing shrinks. Cures and scoldings get the credit when a bad spell "
        "ends.",
    ),
    Puzzle(
        key="simpson",
        title="Up, up and down",
        brief="Make longer treatment look good for mild cases and good for severe ones, while "
        "for everyone together it looks worse than ever.",
        x=Measured("Treatment", "days", 0, 12, "1 2 3 4 5 7 8 9 10 11"),
        y=Measured("Recovery", "points", 0, 100, "68 64 69 66 64 38 35 39 34 35"),
        trick=Trick.LIFT,
        most=3,
        wanted=(
            c.at_least(c.group_slope(0, "Mild"), 3),
            c.at_least(c.group_slope(1, "Severe"), 3),
            c.at_most(c.SLOPE, -4.3),
        ),
        nudge="Find a point that is on the right of its own group, but on the left of the whole.",
        idea="Simpson’s paradox",
        moral="Each group rises, yet the whole falls, because the group with more x sits lower."
        " A good treatment can look harmful when the sickest get most of it.",
        groups=("Mild", "Severe"),
    ),
)
