"""Five chapters of six levels, one kind of round a chapter."""

from collections.abc import Mapping
from dataclasses import dataclass

from sandbox.scenes.challenge.model.par import RuleOfThumb
from sandbox.scenes.challenge.model.recipes import Recipe
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, Aid, RoundKind

LEVELS_A_CHAPTER = 6
OPENS_NEXT_CHAPTER = 4  # levels with a star, so that one hard level blocks nobody


@dataclass(frozen=True, slots=True)
class Level:
    chapter: int
    step: int
    title: str
    recipe: Recipe

    @property
    def name(self) -> str:
        return f"{self.chapter + 1}-{self.step + 1}"


_AIDS = (Aid.NUMBER, Aid.NUMBER, Aid.SHAPES, Aid.SHAPES, Aid.NONE, Aid.NONE)
_PLAN: dict[RoundKind, tuple[tuple[str, RuleOfThumb | bool | None], ...]] = {
    RoundKind.PAR: (
        ("Shrink the squares", None),
        ("First and last", RuleOfThumb.ENDS),
        ("From zero", RuleOfThumb.ORIGIN),
        ("Bullseyes", RuleOfThumb.MOST_HITS),
        ("Half and half", RuleOfThumb.HALF_AND_HALF),
        ("The long axis", RuleOfThumb.LONG_AXIS),
    ),
    RoundKind.TOMORROW: (
        ("A glitch", False),
        ("Here to stay", True),
        ("Read the story", False),
        ("Trust it or not", False),
        ("No squares", True),
        ("The forecast", False),
    ),
    RoundKind.SABOTEUR: (
        ("A gentle push", False),
        ("Find the lever", False),
        ("Turn it over", True),
        ("A tighter band", False),
        ("Safety in numbers", True),
        ("The perfect crime", False),
    ),
    RoundKind.WHODUNIT: (
        ("Caught in the act", False),
        ("The loud one", True),
        ("A quiet word", True),
        ("Double bluff", False),
        ("A crowded room", True),
        ("The last suspect", True),
    ),
    RoundKind.NEW_RULES: (
        ("Sticks", None),
        ("Let them go", None),
        ("By eye", None),
        ("Three strays", None),
        ("No sticks", None),
        ("Beat the machine", None),
    ),
}


def _level(chapter: int, kind: RoundKind, step: int) -> Level:
    title, special = _PLAN[kind][step]
    thumb = special if isinstance(special, RuleOfThumb) else None
    twist = special if isinstance(special, bool) else None
    difficulty = step / (LEVELS_A_CHAPTER - 1)
    recipe = Recipe(kind, f"campaign/{step}", difficulty, _AIDS[step], thumb, twist)
    return Level(chapter, step, title, recipe)


CHAPTERS = tuple(
    tuple(_level(chapter, kind, step) for step in range(LEVELS_A_CHAPTER))
    for chapter, kind in enumerate(FIRST_KINDS)
)
LEVELS = tuple(level for chapter in CHAPTERS for level in chapter)


def is_open(level: Level, stars: Mapping[str, int]) -> bool:
    """Playing a level opens the next; stars open the next chapter."""
    if level.name in stars:
        return True
    if level.step:
        return CHAPTERS[level.chapter][level.step - 1].name in stars
    return level.chapter == 0 or cleared(level.chapter - 1, stars)


def cleared(chapter: int, stars: Mapping[str, int]) -> bool:
    return sum(stars.get(level.name, 0) > 0 for level in CHAPTERS[chapter]) >= OPENS_NEXT_CHAPTER
