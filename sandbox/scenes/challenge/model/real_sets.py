"""The real data that the daily and the bets are played on. Nothing is read until one is dealt."""

import json
import tomllib
from dataclasses import dataclass
from datetime import date
from functools import cache
from typing import Any

from sandbox.assets import asset_path
from sandbox.engine import Bounds, Dataset, Points, SeededRandom, Variable

# Codes of version 2 deal from just these, in this order. More sets need a new version.
_KEYS = """
    warming flippers late longer-lives hurricanes diamonds new-york-autumn engines sunspots
    engel gusts nile protein evening-delays families seattle-spring gentoo air-time
    pacific school carbon dreams two-airports okun bills next-day air-speed richer july-day
    water job-hunt storm-life town-and-road night-and-day wealth adelie westbound interest dew
    towns two-coasts trades barometer
"""
SET_KEYS = tuple(_KEYS.split())


@dataclass(frozen=True, slots=True)
class HiddenStrip:
    """A range of x whose points are held back."""

    left: float
    right: float
    arrivals: Points
    view: Bounds

    @property
    def middle(self) -> float:
        return (self.left + self.right) / 2


@dataclass(frozen=True, slots=True)
class RealSet:
    data: Dataset  # the points that show, with the story as its note
    credit: str
    inside: HiddenStrip
    beyond: HiddenStrip


@cache
def real_set(key: str) -> RealSet:
    words, numbers = _files()
    about, parts = words["sets"][key], numbers[key]
    axes = Variable(*about["x"]), Variable(*about["y"])
    data = Dataset(Points.of(*parts["shown"]), about["title"], *axes, about["story"])
    credit = words["sources"][about["source"]]["credit"]
    return RealSet(data, credit, _strip(parts["inside"]), _strip(parts["beyond"]))


def key_of_the_day(day: date) -> str:
    """They go round, so any run of days sees them all before it sees one again."""
    return SET_KEYS[day.toordinal() % len(SET_KEYS)]


def key_in_game(game: str, step: int) -> str:
    """No set comes twice in a game, where its first bet would give away its second."""
    return SeededRandom("sets", game).shuffled(SET_KEYS)[step]


def _strip(part: dict[str, Any]) -> HiddenStrip:
    left, right = part["strip"]
    view = Bounds(*map(float, part["view"]))
    return HiddenStrip(left, right, Points.of(*part["arrivals"]), view)


@cache
def _files() -> tuple[dict[str, Any], dict[str, Any]]:
    words = tomllib.loads(asset_path("daily", "sets.toml").read_text("utf-8"))
    return words, json.loads(asset_path("daily", "points.json").read_bytes())
