"""A recipe names a round. The same recipe deals the same round on every computer."""

from dataclasses import dataclass, field

from sandbox.engine.seeded_random import SeededRandom
from sandbox.memo import memoised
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

LineRound = Par | Tomorrow | NewRules
Round = LineRound | Saboteur | Whodunit | Bet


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


@memoised
def deal(recipe: Recipe) -> Round:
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
            return deal_saboteur(rng, difficulty, variety)
        case RoundKind.WHODUNIT:
            return deal_whodunit(rng, difficulty, variety)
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
