from dataclasses import replace
from hashlib import sha256
from unittest.mock import Mock

import numpy as np
import pytest

from sandbox.engine.dataset import Dataset
from sandbox.engine.fit import SAME_X, TOO_FEW_POINTS
from sandbox.engine.line import Line
from sandbox.engine.points import Points
from sandbox.engine.seeded_random import SeededRandom
from sandbox.scenes.challenge.model import saboteur
from sandbox.scenes.challenge.model.campaign import LEVELS
from sandbox.scenes.challenge.model.codes import ClassCode
from sandbox.scenes.challenge.model.par import NO_PAR, RuleOfThumb, par_from, thumb_line
from sandbox.scenes.challenge.model.recipes import Recipe, deal
from sandbox.scenes.challenge.model.rules import (
    FIRST_KINDS,
    VIEW,
    PointMove,
    PointPick,
    RoundKind,
    Score,
    handle_xs,
)
from sandbox.scenes.challenge.model.variety import FIRST, VARIED
from sandbox.steps import finish


@pytest.mark.parametrize(
    ("over", "stars", "tie"),
    [(-1e-16, 3, True), (0.001, 3, True), (0.02, 3, False), (0.021, 2, False), (0.26, 0, False)],
)
def test_stars_and_ties(over, stars, tie):
    score = Score.graded(over)
    assert (score.stars, score.tie) == (stars, tie)
    assert score.over_par >= 0


def test_every_campaign_level_can_be_won_and_none_by_doing_nothing():
    for level in LEVELS:
        round_ = deal(level.recipe)
        assert (round_.score(round_.best).stars, round_.score(round_.start).stars) == (3, 0)


def test_each_rule_of_thumb_has_a_level_where_it_earns_nothing():
    rounds = [deal(level.recipe) for level in LEVELS[5::5]]
    assert {round_.thumb for round_ in rounds} == set(RuleOfThumb)
    for round_ in rounds:
        assert round_.score(thumb_line(round_.thumb, round_.points)).stars == 0


def test_the_rules_of_thumb_do_what_they_say():
    def misses(thumb):
        points = deal(Recipe(RoundKind.PAR, "thumb", thumb=thumb)).points
        return thumb_line(thumb, points).residuals(points)

    assert (abs(misses(RuleOfThumb.MOST_HITS)) < 0.02).sum() >= 6
    assert np.sign(misses(RuleOfThumb.HALF_AND_HALF).round(9)).sum() == 0
    assert misses(RuleOfThumb.ENDS)[[0, -1]] == pytest.approx([0, 0], abs=1e-9)


def varied(kind, key, difficulty=0.5, **settings):
    return deal(Recipe(kind, key, difficulty, variety=replace(VARIED, **settings)))


@pytest.mark.parametrize("real", [(0, 0), (0, 1), (1, 1)])
def test_tomorrows_expected_error_is_what_many_days_average(real):
    round_ = varied(RoundKind.TOMORROW, "long run", pair_share=1, real_shares=real)
    days = round_.source.day(SeededRandom("days"), round_.returning, 40_000)
    for line in round_.best, round_.start, round_.fit.line:
        assert round_.expected.sse_of(line) == pytest.approx(line.sse(days) / 40_000, rel=0.02)


def test_real_strays_recur_in_the_same_place_and_share():
    round_ = varied(RoundKind.TOMORROW, "share", pair_share=0, real_shares=(1, 1))
    far = abs(round_.source.trend.residuals(round_.arrivals)) > 7.5
    assert len(round_.arrivals) >= 30
    assert far.mean() == len(round_.strays[0]) / len(round_.points)
    assert round_.arrivals.x[far].mean() == pytest.approx(round_.strays[0].x.mean(), abs=0.5)


@pytest.mark.parametrize("flip", [False, True])
def test_no_saboteur_move_is_shorter_than_par(flip):
    round_ = varied(RoundKind.SABOTEUR, "search", 0.2, flip_share=flip)
    assert round_.reaches_goal(round_.best)
    for row in round_.free:
        x, y = round_.points[row]
        for angle in np.linspace(0, 2 * np.pi, 120):
            across, up = 0.998 * round_.par * np.array([np.cos(angle), np.sin(angle)])
            move = PointMove(row, *VIEW.clamp(x + across * VIEW.x_span, y + up * VIEW.y_span))
            assert not round_.reaches_goal(move)


@pytest.mark.parametrize("difficulty", [0.0, 0.5, 1.0])
def test_a_fair_flip_is_found_after_few_searches(difficulty, monkeypatch):
    search = Mock(wraps=saboteur.shortest_moves)
    monkeypatch.setattr(saboteur, "shortest_moves", search)
    for key in range(20):
        finish(saboteur.deal_saboteur(SeededRandom(key), difficulty, replace(FIRST, flip_share=1)))
    assert 20 <= search.call_count < 20 * 12


def test_the_culprit_is_often_not_the_biggest_residual():
    rounds = [deal(Recipe(RoundKind.WHODUNIT, str(key), version=1)) for key in range(30)]
    assert 12 < sum(each.best != PointPick(each.biggest_residual) for each in rounds) < 28


def test_a_code_deals_the_same_rounds_in_every_release():
    rounds = [deal(recipe) for recipe in ClassCode.read("AZF0C1SE").recipes]
    hundredths = [np.rint([each.points.x * 100, each.points.y * 100]) for each in rounds]
    digest = sha256(np.hstack(hundredths).astype("<i4").tobytes()).hexdigest()
    assert [each.kind for each in rounds] == 3 * list(FIRST_KINDS)
    assert digest[:16] == "bf5c2dc028fbccc1"
    assert rounds[1].arrivals[39] == (9.41, 13.83)
    assert rounds[2].par == pytest.approx(0.2672065, abs=1e-6)


@pytest.mark.parametrize(
    ("pairs", "reason"),
    [
        ([], TOO_FEW_POINTS),
        ([(0.7, 1), (0.7, 2), (0.7, 4)], SAME_X),
        ([(1, 1), (2, 3)], NO_PAR),
        ([(1, 5), (2, 5), (3, 5)], NO_PAR),
        ([(0.1, 0.3), (0.2, 0.6), (0.3, 0.9)], NO_PAR),
    ],
)
def test_data_with_no_par_say_why(pairs, reason):
    assert par_from(Dataset(Points.of(*pairs))) == reason


@pytest.mark.parametrize(
    "pairs",
    [
        [(1, 1), (1, 2), (2, 1), (2, 2)],
        [(1.7e9, 1e-9), (1.7e9 + 1, 5e-9), (1.7e9 + 2, 4e-9)],
        [(0, 0), (1, 10), (1.1, 10), (0.9, 10), (3, 10)],
    ],
)
def test_own_data_can_be_won_but_not_by_doing_nothing(pairs):
    round_ = par_from(Dataset(Points.of(*pairs)))
    assert round_.score(round_.start).stars == 0
    grips = [(x, round_.best.at(x)) for x in handle_xs(round_.view)]
    assert all(round_.view.contains(*place) for place in grips + pairs)
    assert round_.score(Line.through(*grips)).tie
