"""The view for each round."""

from sandbox.scenes.challenge.model.new_rules import NewRules
from sandbox.scenes.challenge.model.par import Par
from sandbox.scenes.challenge.model.recipes import Round
from sandbox.scenes.challenge.model.saboteur import Saboteur
from sandbox.scenes.challenge.model.tomorrow import Tomorrow
from sandbox.scenes.challenge.model.whodunit import Whodunit
from sandbox.scenes.challenge.round_views.base import RoundView
from sandbox.scenes.challenge.round_views.new_rules import NewRulesView
from sandbox.scenes.challenge.round_views.par import ParView
from sandbox.scenes.challenge.round_views.saboteur import SaboteurView
from sandbox.scenes.challenge.round_views.tomorrow import TomorrowView
from sandbox.scenes.challenge.round_views.whodunit import WhodunitView


def view_for(round_: Round) -> RoundView[Round]:
    match round_:
        case Par():
            return ParView(round_)
        case Tomorrow():
            return TomorrowView(round_)
        case Saboteur():
            return SaboteurView(round_)
        case Whodunit():
            return WhodunitView(round_)
        case NewRules():
            return NewRulesView(round_)
