"""A recipe names a round. The same recipe deals the same round on every computer."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from sandbox.engine.seeded_random import SeededRandom
from sandbox.scenes.challenge.model.bet import Bet, deal_bet, deal_real_par
from sandbox.scenes.challenge.model.new_rules import NewRules, deal_new_rules
from sandbox.scenes.challenge.model.par import Par, RuleOfThumb, deal_par
from sandbox.scenes.challenge.model.rules import (
    VERSION,
    Aid,
    Answer,
    PointMove,
    PointPick,
    RoundKind,
    Wager,
)
from sandbox.scenes.challenge.model.saboteur import Saboteur, deal_saboteur
from sandbox.scenes.challenge.model.tomorrow import Tomorrow, deal_tomorrow
from sandbox.scenes.challenge.model.variety import BY_VERSION, Variety
from sandbox.scenes.challenge.model.whodunit import Whodunit, deal_whodunit
from sandbox.steps import Steps, finish, stage

LineRound = Par | Tomorrow | NewRules
Round = LineRound | Saboteur | Whodunit | Bet
SLOW_KINDS = RoundKind.SABOTEUR, RoundKind.WHODUNIT  # few clouds make a fair one
MOST_KEPT = 100  # rounds: every game that is under way, and a class's


@dataclass(frozen=True, slots=True)
class Recipe:
    kind: RoundKind
    key: str
    difficulty: float = 0.5  # from 0 to 1
    aid: Aid = Aid.SHAPES
    real: str = field(default="", kw_only=True)  # the key of a real set to play on
    beyond: bool | None = field(default=None, kw_only=True)  # a bet's strip; None is by chance
    thumb: RuleOfThumb | None = None
    version: int = VERSION
    variety: Variety | None = None  # in place of that version's


# Not the memo, which serves only frames: these are dealt between frames, and wanted much later.
_dealt: dict[Recipe, Round] = {}


def deal(recipe: Recipe) -> Round:
    return _dealt.get(recipe) or finish(dealing([recipe]))[0]


def takes_long(recipe: Recipe) -> bool:
    """Whether `deal` could hold up a frame. After `dealing` it cannot."""
    return recipe.kind in SLOW_KINDS and recipe not in _dealt


def dealing(recipes: Sequence[Recipe]) -> Steps[list[Round]]:
    rounds = []
    for at, recipe in enumerate(recipes):
        start, end = at / len(recipes), (at + 1) / len(recipes)
        yield start
        known = _dealt.pop(recipe, None)
        _dealt[recipe] = round_ = known or (yield from stage(_new_round(recipe), start, end))
        rounds.append(round_)
        for oldest in list(_dealt)[:-MOST_KEPT]:
            _dealt.pop(oldest, None)
    return rounds


def _new_round(recipe: Recipe) -> Steps[Round]:
    rng, difficulty = SeededRandom("round", recipe.kind.name, recipe.key), recipe.difficulty
    variety = recipe.variety or BY_VERSION[recipe.version]
    match recipe.kind:
        case RoundKind.BET:
            return deal_bet(rng, recipe.real, recipe.beyond)
        case RoundKind.PAR if recipe.real:
            return deal_real_par(rng, recipe.real)
        case RoundKind.PAR:
            return deal_par(rng, difficulty, variety, recipe.thumb)
        case RoundKind.TOMORROW:
            return deal_tomorrow(rng, difficulty, variety)
        case RoundKind.SABOTEUR:
            return (yield from deal_saboteur(rng, difficulty, variety))
        case RoundKind.WHODUNIT:
            return (yield from deal_whodunit(rng, difficulty, variety))
        case RoundKind.NEW_RULES:
            return deal_new_rules(rng, difficulty, variety)


def possible(answer: Answer, round_: Round) -> bool:
    """Whether an answer from a code or a file could have been given in the game."""
    if isinstance(answer, Wager):
        return answer.low < answer.high
    if isinstance(answer, PointMove | PointPick) and answer.row >= len(round_.points):
        return False
    if isinstance(answer, PointMove) and isinstance(round_, Saboteur):
        return answer.row in round_.free and round_.length(answer) <= round_.budget + 0.001
    return True
