"""A game is a run of rounds. Each is answered, revealed and left behind, and never changes."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from datetime import date
from enum import Enum
from functools import cached_property

from sandbox.scenes.challenge.model.campaign import CHAPTERS, Level
from sandbox.scenes.challenge.model.codes import ClassCode, as_sent
from sandbox.scenes.challenge.model.par import Par
from sandbox.scenes.challenge.model.real_sets import key_of_the_day
from sandbox.scenes.challenge.model.recipes import Recipe, Round, deal, possible
from sandbox.scenes.challenge.model.rules import (
    FIRST_KINDS,
    LINE_KINDS,
    VERSION,
    Aid,
    Answer,
    RoundKind,
    Score,
)

DAILY_ROUNDS = 3
TEAM_COUNTS = (2, 3, 4)


class Mode(Enum):
    """The values are shown to the player."""

    QUICK = "Quick five"
    CAMPAIGN = "Campaign"
    DAILY = "Daily"
    PARTY = "Party"
    CLASS = "Class"
    OWN_DATA = "Your data"


@dataclass(frozen=True)
class Played:
    """One round and each team's answer to it."""

    round: Round
    answers: tuple[Answer, ...]

    @cached_property
    def scores(self) -> tuple[Score, ...]:
        return tuple(self.round.score(answer) for answer in self.answers)

    @property
    def closest(self) -> list[int]:
        """The teams nearest to par, among those with a star."""
        overs = {team: round(s.over_par or 0.0, 8) for team, s in enumerate(self.scores) if s.stars}
        return [team for team, over in overs.items() if over == min(overs.values())]

    def points(self, team: int) -> int:
        return self.scores[team].stars + (team in self.closest)


@dataclass(frozen=True)
class Game:
    mode: Mode
    key: str
    recipes: tuple[Recipe, ...]
    teams: int = 1
    index: int = 0
    played: tuple[Played, ...] = ()
    waiting: tuple[Answer, ...] = ()  # locked and hidden, in the order the teams took their turns
    earlier: tuple[int, ...] = ()  # the stars of rounds played before this sitting
    own: Par | None = None

    @property
    def length(self) -> int:
        return len(self.recipes)

    @property
    def recipe(self) -> Recipe:
        return self.recipes[self.index]

    @property
    def round(self) -> Round:
        return self.own or deal(self.recipe)

    @property
    def rounds_so_far(self) -> tuple[Played, ...]:
        """Those from before this sitting have no answers."""
        earlier = (Played(deal(recipe), ()) for recipe in self.recipes[: len(self.earlier)])
        return *earlier, *self.played

    @property
    def level(self) -> Level:
        """In the campaign, where the key is the chapter."""
        return CHAPTERS[int(self.key)][self.index]

    @property
    def team(self) -> int:
        """Whose turn it is. The teams take it in turns to go first."""
        return (self.index + len(self.waiting)) % self.teams

    @property
    def stars(self) -> tuple[int, ...]:
        return self.earlier + tuple(played.scores[0].stars for played in self.played)

    @property
    def answers(self) -> tuple[Answer, ...]:
        return tuple(played.answers[0] for played in self.played)

    @property
    def revealed(self) -> bool:
        return len(self.stars) > self.index

    @property
    def finished(self) -> bool:
        return len(self.stars) == self.length

    def points(self, team: int) -> int:
        return sum(played.points(team) for played in self.played)

    def as_scored(self, answer: Answer) -> Answer:
        """In a class, the player and the teacher must score the very same answer."""
        return as_sent(answer, self.round.kind) if self.mode is Mode.CLASS else answer

    def locked(self, answer: Answer) -> Game:
        waiting = (*self.waiting, self.as_scored(answer))
        if len(waiting) < self.teams:
            return replace(self, waiting=waiting)
        answers = tuple(waiting[(team - self.index) % self.teams] for team in range(self.teams))
        return replace(self, waiting=(), played=(*self.played, Played(self.round, answers)))

    def advanced(self) -> Game:
        return replace(self, index=self.index + 1)

    def unrevealed(self) -> Game:
        return replace(self, played=self.played[:-1])

    def retried(self, key: str) -> Game:
        """The same level on a new cloud, because the answer to this one has been seen."""
        recipes = list(self.recipes)
        recipes[self.index] = replace(self.recipe, key=key)
        return replace(self.unrevealed(), recipes=tuple(recipes))


def quick_five(key: str) -> Game:
    recipes = tuple(Recipe(RoundKind.PAR, f"quick/{key}/{step}", step / 4) for step in range(5))
    return Game(Mode.QUICK, key, recipes)


def campaign(level: Level, stars: Mapping[str, int], key: str) -> Game:
    """From `level` to its chapter's end. A level that was played before gets a new cloud."""
    chapter = CHAPTERS[level.chapter]
    recipes = tuple(
        replace(each.recipe, key=f"{key}/{each.name}") if each.name in stars else each.recipe
        for each in chapter
    )
    earlier = tuple(stars.get(each.name, 0) for each in chapter[: level.step])
    return Game(Mode.CAMPAIGN, str(level.chapter), recipes, index=level.step, earlier=earlier)


def daily(day: date, stars: tuple[int, ...] = (), version: int = VERSION) -> Game:
    """`stars` are those of the rounds already played that day."""
    key, real = f"daily/{day.isoformat()}", key_of_the_day(day)
    if version == 1:
        recipes = tuple(Recipe(kind, key, version=1) for kind in FIRST_KINDS)
    else:
        bets = (Recipe(RoundKind.BET, key, real=real, beyond=far) for far in (False, True))
        recipes = Recipe(RoundKind.PAR, key, real=real), *bets
    index = min(len(stars), len(recipes) - 1)
    return Game(Mode.DAILY, day.isoformat(), recipes, index=index, earlier=stars)


def party(key: str, teams: int) -> Game:
    kinds = (RoundKind.PAR, RoundKind.BET, *LINE_KINDS[1:], RoundKind.PAR)
    recipes = tuple(
        Recipe(kind, f"party/{key}/{step}", step / 4, Aid.NONE if step == 4 else Aid.SHAPES)
        for step, kind in enumerate(kinds)
    )
    return Game(Mode.PARTY, key, recipes, teams)


def class_game(code: ClassCode, answers: tuple[Answer, ...] = ()) -> Game:
    """`answers` are those already given. The game goes on from the round after them."""
    game = Game(Mode.CLASS, str(code), code.recipes)
    for answer in answers:
        if not possible(answer, game.round):
            break
        game = game.locked(answer)
        game = game if game.finished else game.advanced()
    return game


def own_data(round_: Par) -> Game:
    return Game(Mode.OWN_DATA, "", (Recipe(RoundKind.PAR, ""),), own=round_)
