"""The view for each round."""

from typing import Any

from sandbox.scenes.challenge.model.bet import RealPar
from sandbox.scenes.challenge.model.recipes import Round
from sandbox.scenes.challenge.model.rules import RoundKind
from sandbox.scenes.challenge.round_views.base import RoundView
from sandbox.scenes.challenge.round_views.bet import BetView, RealParView
from sandbox.scenes.challenge.round_views.new_rules import NewRulesView
from sandbox.scenes.challenge.round_views.par import ParView
from sandbox.scenes.challenge.round_views.saboteur import SaboteurView
from sandbox.scenes.challenge.round_views.tomorrow import TomorrowView
from sandbox.scenes.challenge.round_views.whodunit import WhodunitView

_VIEWS: dict[RoundKind, type[RoundView[Any]]] = {
    RoundKind.PAR: ParView,
    RoundKind.TOMORROW: TomorrowView,
    RoundKind.SABOTEUR: SaboteurView,
    RoundKind.WHODUNIT: WhodunitView,
    RoundKind.NEW_RULES: NewRulesView,
    RoundKind.BET: BetView,
}


def view_for(round_: Round) -> RoundView[Round]:
    return RealParView(round_) if isinstance(round_, RealPar) else _VIEWS[round_.kind](round_)
