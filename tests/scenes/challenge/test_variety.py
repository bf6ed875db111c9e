"""No trick wins, every round has a subject, and the faults that players met stay mended."""

import json
import re
from collections import Counter
from dataclasses import replace
from hashlib import sha256
from math import nextafter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.fairness import simulate
from sandbox.engine import Line
from sandbox.scenes.challenge.model import campaign
from sandbox.scenes.challenge.model.campaign import LEVELS
from sandbox.scenes.challenge.model.classroom import RankedResult, Ranking, mark
from sandbox.scenes.challenge.model.codes import ClassCode, ResultCode
from sandbox.scenes.challenge.model.recipes import deal, possible
from sandbox.scenes.challenge.model.rules import FIRST_KINDS, PointMove, RoundKind, Score
from sandbox.scenes.challenge.model.subjects import ENDINGS, FALLING, LASTINGS, RISING
from sandbox.steps import finish
from sandbox.testing import Driver
from tests.looks import assert_looks_finished
from tests.scenes.challenge.playing import current_round, give, reveal
from tests.scenes.challenge.test_modes import at_level
from tests.scenes.challenge.test_saving import FIRST_VERSION


@pytest.mark.parametrize("kind", FIRST_KINDS)
def test_the_rounds_are_fair_and_no_trick_wins_most_of_them(kind):
    """In so few rounds the luckiest trick is well over its true share. The benchmark holds 35%."""
    findings = simulate(kind, 40)
    assert findings.broken == []
    assert len(findings.aced) >= 10
    assert max(findings.aced.values()) <= 20


@pytest.mark.parametrize(
    ("kind", "trick"),
    [
        (RoundKind.PAR, "only tilt"),
        (RoundKind.TOMORROW, "ignore every stray"),
        (RoundKind.SABOTEUR, "try both ends"),
        (RoundKind.WHODUNIT, "the end with the longer stick"),
        (RoundKind.NEW_RULES, "drop the strays and play Par"),
    ],
)
def test_the_simulated_tricks_do_win_the_first_versions_rounds(kind, trick):
    findings = simulate(kind, 20, version=1)
    assert findings.broken == []
    assert f"a trick wins: {trick}" in findings.winning_tricks


def test_no_word_tells_a_glitch_from_a_real_stray():
    def words(fates):
        return Counter(word for fate in fates for word in set(re.findall(r"\w+", fate.lower())))

    ending, lasting = words(ENDINGS), words(LASTINGS)
    assert len(ENDINGS) == len(LASTINGS)
    assert {word for word in ending | lasting if abs(ending[word] - lasting[word]) > 2} == set()


def test_a_second_version_code_deals_the_same_rounds_everywhere():
    code = ClassCode(FIRST_KINDS, 15, 1)
    rounds = [deal(recipe) for recipe in code.recipes]
    hundredths = np.hstack([np.rint([r.points.x * 100, r.points.y * 100]) for r in rounds])
    rest = repr([(r.subject.title, getattr(r, "stories", 0)) for r in rounds])
    digest = sha256(hundredths.astype("<i4").tobytes() + rest.encode()).hexdigest()
    assert (str(code)[0], digest[:16]) == ("B", "d15bb38b7779ba51")


def test_the_axes_and_the_figures_are_in_the_subjects_units():
    for seed in range(6):
        app = Driver("challenge", seed=seed)
        app.click("quick")
        subject, points = current_round(app).subject, current_round(app).points
        assert all(map(app.says, (subject.title, "Made-up", subject.y.variable.label)))
        (slope, _), (sse,), *_ = np.polyfit(
            subject.x.at(points.x), subject.y.at(points.y), 1, full=True
        )
        assert subject in (RISING if slope > 0 else FALLING)
        assert reveal(app)["par"] == pytest.approx(sse)


def test_a_line_through_the_origin_is_only_tried_on_axes_from_zero():
    for key in range(20):
        subject = deal(replace(LEVELS[10].recipe, key=str(key))).subject
        assert subject.x.start == subject.y.start == 0


def test_every_level_has_its_own_idea_and_can_be_dealt_again():
    assert len({level.idea for level in LEVELS}) == len({level.name for level in LEVELS}) == 30
    for level in LEVELS:
        round_ = deal(replace(level.recipe, key="again"))
        assert round_.score(round_.best).stars == 3


@given(st.dictionaries(st.sampled_from([level.name for level in LEVELS]), st.integers(0, 3)))
def test_a_level_that_the_first_release_had_opened_stays_open(stars):
    for level in LEVELS:
        kind, step = map(int, level.name.split("-"))
        cleared = sum(stars.get(f"{kind - 1}-{n}", 0) > 0 for n in range(1, 7)) >= 4
        was_open = f"{kind}-{step - 1}" in stars if step > 1 else kind == 1 or cleared
        assert campaign.is_open(level, stars) or not (was_open or level.name in stars)


def test_a_nailed_point_stays_put_and_says_why():
    app = at_level("3-4")
    round_ = current_round(app)
    row = min(round_.nailed)
    home = app.targets[f"point.{row}"]
    app.drag(f"point.{row}", by=(0, 60))
    assert app.targets[f"point.{row}"] == home and app.says("That point is nailed down")
    assert not possible(PointMove(row, *round_.points[row]), round_)


def test_overshooting_the_band_is_called_that_and_marked():
    app = at_level("3-3")
    round_ = current_round(app)
    moves = (round_.allowed(round_.scaled(round_.best, 1 + n / 10)) for n in range(10, 0, -1))
    give(app, next(filter(round_.overshoots, moves)))
    assert app.says("Too far")
    app.click("lock")
    app.advance(3)
    assert app.says("you overshot") and (app.says("too high") or app.says("too low"))
    assert not round_.overshoots(round_.scaled(round_.best, 0.0))


def test_any_move_that_goes_on_past_the_best_one_is_on_target_or_overshoots():
    for key in range(6):
        round_ = deal(replace(LEVELS[27].recipe, key=str(key)))
        for factor in 1.3, 1.6, 2.0:
            move = round_.scaled(round_.best, factor)
            assert round_.overshoots(move) != round_.reaches_goal(move)


def test_a_round_off_the_records_scale_shows_its_figure(tmp_path):
    shots = [[0.05, 0.1, 0.0], [2.69, 0.5, 0.1], [0.1, 0.0, 0.0]]
    (tmp_path / "progress.json").write_text(json.dumps(FIRST_VERSION | {"shots": shots}))
    app = Driver("challenge", data_folder=tmp_path)
    app.click("record")
    assert app.says("269%")
    assert_looks_finished(app)


@pytest.mark.parametrize("names", [("Sam", "sam", "Sam (2)"), ("Sam (2)", "SAM", "Sam", "sam")])
def test_no_two_rows_differ_only_in_letter_case(names):
    code = ClassCode((RoundKind.PAR,), 1, 1)
    codes = [str(ResultCode(code, name, (Line.of(0, 5),))) for name in names]
    rows = [entry.nickname for entry in finish(mark(codes)).entries]
    assert len({row.casefold() for row in rows}) == len(names)
    assert rows[names.index("Sam (2)")] == "Sam (2)"


def test_the_last_bits_of_a_score_do_not_split_a_tie():
    overs = 0.0123, nextafter(0.0123, 1), 0.0124
    entries = tuple(RankedResult("", (), (Score(3, over),)) for over in overs)
    assert list(map(Ranking(None, entries, ()).rank, entries)) == [1, 1, 3]
