"""Thirty levels in six chapters. A chapter has one level of each kind, and a level one new idea."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from .par import RuleOfThumb
from .recipes import Recipe
from .rules import FIRST_KINDS, Aid, RoundKind
from .variety import VARIED, CloudShape, StrayPattern, Variety

CHAPTER_TITLES = ("Five games", "First doubts", "Where it sits", "Second looks", "By eye", "Finals")
OPENS_NEXT_KIND = 4  # levels of a kind with a star


@dataclass(frozen=True, slots=True)
class Level:
    chapter: int
    step: int  # in its chapter, which is also the place of its kind
    title: str
    idea: str
    recipe: Recipe

    @property
    def name(self) -> str:
        """Its key in the progress file: the kind, then the chapter."""
        return f"{self.step + 1}-{self.chapter + 1}"

    @property
    def number(self) -> int:
        return self.chapter * len(FIRST_KINDS) + self.step + 1


_EVEN = replace(VARIED, shapes=(CloudShape.EVEN,))
_ONE_CLUMP = replace(VARIED, pair_share=0.0, stray_arms=(2.8, 3.8))
_PAIR = replace(VARIED, pair_share=1.0)
_BAND = replace(VARIED, flip_share=0.0, nails=(0,))
_FLIP = replace(VARIED, flip_share=1.0, nails=(0,), sideways_share=0.0)
_DECOY = replace(VARIED, decoy_share=1.0, end_share=1.0, shortcut_share=1.0)
_STICKS = replace(_EVEN, shortcut_share=1.0, stray_patterns=(StrayPattern.ONE_END,))
_AIDS = (Aid.NUMBER, Aid.NUMBER, Aid.SHAPES, Aid.SHAPES, Aid.NONE, Aid.NONE)
_PLAN: dict[RoundKind, tuple[tuple[str, str, Variety | RuleOfThumb], ...]] = {
    RoundKind.PAR: (
        ("Shrink the squares", "The best line has the least total square.", _EVEN),
        ("First and last", "Every point has a say, not just the ends.", RuleOfThumb.ENDS),
        ("From zero", "A line need not start at zero.", RuleOfThumb.ORIGIN),
        ("Bullseyes", "Hitting points is worth little.", RuleOfThumb.MOST_HITS),
        ("Half and half", "Balance the misses, not the points.", RuleOfThumb.HALF_AND_HALF),
        ("The long axis", "The line is flatter than its cloud.", RuleOfThumb.LONG_AXIS),
    ),
    RoundKind.TOMORROW: (
        ("A glitch", "Ignore what will not come back.", replace(_ONE_CLUMP, real_shares=(0, 0))),
        ("Here to stay", "Odd points that return count.", replace(_ONE_CLUMP, real_shares=(1, 0))),
        (
            "In the middle",
            "Central strays lift more than they tilt.",
            replace(_ONE_CLUMP, real_shares=(1, 0), stray_arms=(0.0, 0.5)),
        ),
        ("Two stories", "Judge each clump by its own story.", replace(_PAIR, real_shares=(0, 1))),
        ("Two wrongs", "Two glitches do not cancel out.", replace(_PAIR, real_shares=(0, 0))),
        (
            "Nobody’s line",
            "The best forecast may suit no group.",
            replace(_PAIR, real_shares=(1, 1)),
        ),
    ),
    RoundKind.SABOTEUR: (
        (
            "Find the lever",
            "A far point tilts the line most.",
            replace(_BAND, shapes=(CloudShape.EVEN,), depths=(0,), band_heights=(1.4, 1.4)),
        ),
        ("Turn it over", "One point can reverse a trend.", _FLIP),
        (
            "Dead lift",
            "A central point lifts the whole line.",
            replace(_BAND, shapes=(CloudShape.EVEN,), depths=(2,), crew=(6, 6)),
        ),
        (
            "Nailed down",
            "With a lever gone, find the next best.",
            replace(_BAND, nails=(2,), depths=(0,)),
        ),
        ("Sideways", "A high or low point works by sliding.", replace(_FLIP, sideways_share=1.0)),
        ("The perfect crime", "The longest lever can tilt too much.", replace(_BAND, depths=(1,))),
    ),
    RoundKind.WHODUNIT: (
        (
            "Caught in the act",
            "A big miss pulls hard.",
            replace(_DECOY, decoy_share=0.0, visible_turn=0.35),
        ),
        ("The loud one", "A miss near x̄ has little lever.", replace(_DECOY, visible_turn=0.25)),
        (
            "An alibi",
            "A far point near the line pulls little.",
            replace(_DECOY, end_share=0.0),
        ),
        (
            "Off centre",
            "Levers start at x̄, not mid-plot.",
            replace(
                _DECOY,
                shapes=(CloudShape.TAIL,),
                crowd_span=(0.5, 5.0),
                suspects=((-3.5, 1.0, 9.0), (-2.0, 1.0, 13.0), (0.5, 1.0, 9.0), (3.0, 1.0, 4.0)),
            ),
        ),
        (
            "In plain sight",
            "A loner drags the line, and hides its miss.",
            replace(
                _DECOY,
                loner_did_it=True,
                crowd_span=(0.5, 5.5),
                suspects=((-3.0, 1.0, 9.0), (-2.0, 1.0, 11.0), (-1.0, 1.0, 9.0), (4.0, 0.5, 12.0)),
            ),
        ),
        (
            "The last suspect",
            "Pull is miss and lever together.",
            replace(VARIED, decoy_share=1.0, end_share=0.0, shortcut_share=0.0),
        ),
    ),
    RoundKind.NEW_RULES: (
        ("Sticks", "“Best” depends on how misses count.", _STICKS),
        (
            "Two pins",
            "The best line runs through two points.",
            replace(_STICKS, shapes=(CloudShape.CLUMPS,)),
        ),
        (
            "Let them go",
            "A far stray pulls no harder than a near one.",
            replace(_STICKS, stray_patterns=(StrayPattern.ANYWHERE,)),
        ),
        (
            "The pincer",
            "Opposite strays twist squares, not sticks.",
            replace(_STICKS, stray_patterns=(StrayPattern.BOTH_ENDS,)),
        ),
        (
            "Count heads",
            "With sticks, half above and half below.",
            replace(_STICKS, shapes=(CloudShape.LOPSIDED,)),
        ),
        ("Every vote counts", "Even a stray has one vote.", replace(VARIED, shortcut_share=0.0)),
    ),
}


def _level(chapter: int, step: int) -> Level:
    kind = FIRST_KINDS[step]
    title, idea, special = _PLAN[kind][chapter]
    recipe = Recipe(kind, f"campaign/{chapter}", chapter / (len(_AIDS) - 1), _AIDS[chapter])
    if isinstance(special, RuleOfThumb):
        return Level(chapter, step, title, idea, replace(recipe, thumb=special))
    return Level(chapter, step, title, idea, replace(recipe, variety=special))


CHAPTERS = tuple(
    tuple(_level(chapter, step) for step in range(len(FIRST_KINDS)))
    for chapter in range(len(CHAPTER_TITLES))
)
LEVELS = tuple(level for chapter in CHAPTERS for level in chapter)


def is_open(level: Level, stars: Mapping[str, int]) -> bool:
    """Playing a level opens the next, and the next of its kind, so that no kind blocks a player."""
    if level.number == 1 or level.name in stars or LEVELS[level.number - 2].name in stars:
        return True
    if level.chapter:
        return CHAPTERS[level.chapter - 1][level.step].name in stars
    # The first release opened a kind this way, and what it opened stays open.
    before = (chapter[level.step - 1] for chapter in CHAPTERS)
    return sum(stars.get(each.name, 0) > 0 for each in before) >= OPENS_NEXT_KIND
